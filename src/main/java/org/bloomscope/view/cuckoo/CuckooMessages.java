package org.bloomscope.view.cuckoo;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.core.TraceEvent;
import org.bloomscope.core.cuckoo.CuckooEvent;
import org.bloomscope.core.cuckoo.FormulaCuckooFilter;
import org.bloomscope.core.hash.formula.FormulaScheme;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.playback.ExecutedStep;
import org.bloomscope.script.playback.PlaybackSnapshot;
import org.bloomscope.script.state.FilterState;
import org.bloomscope.view.messages.filter.CellNames;
import org.bloomscope.view.messages.filter.FilterMessages;
import org.bloomscope.view.messages.filter.RejectionReason;
import org.bloomscope.view.messages.filter.ResultExplanations;

final class CuckooMessages implements FilterMessages {
    /** Below this load factor, a rejection is attributed to the key's buckets instead of a full filter. */
    private static final double FULL_LOAD_FACTOR = 0.75;

    @Override
    public ResultExplanations createExplanations(ExecutedStep step) {
        return new CuckooExplanations(step);
    }

    @Override
    public String getDefaultCaption(PlaybackSnapshot snapshot) {
        return hasFormulaScheme(snapshot.getState())
                ? "The formulas give a fingerprint and a bucket. An xor gives its other bucket."
                : "Its hashes give a fingerprint, and the locations for it.";
    }

    private static boolean hasFormulaScheme(FilterState state) {
        return state.getConfig().scheme() instanceof FormulaScheme;
    }

    /**
     * Returns the alternate bucket calculation, such as ": 5 xor 4 = 1", or an empty string for the strong scheme,
     * whose calculation is in its hash steps.
     */
    private static String formatXorSuffix(PlaybackSnapshot snapshot, long cell, int fingerprint) {
        return snapshot.getFilter() instanceof FormulaCuckooFilter filter
                ? ": " + filter.formatXorCalculation(cell, fingerprint)
                : "";
    }

    @Override
    public Optional<String> getSchemeNote() {
        return Optional.of("Your own uses xor, which needs 2, 4, 8… buckets.");
    }

    @Override
    public String getFormulaHelp() {
        return "h1 is the fingerprint of the key x, h2 its first bucket, and h3 a hash of h1. The other bucket is h2 xor h3, so m, the number of buckets, must be a power of two.";
    }

    @Override
    public List<String> formatFormulas(List<String> canonicalTexts) {
        return List.of(
                "h1 = " + canonicalTexts.getFirst(),
                "h2 = " + canonicalTexts.get(1),
                "h2 xor (" + canonicalTexts.get(2) + ")");
    }

    @Override
    public String formatCaption(PlaybackSnapshot snapshot, TraceEvent event, boolean includeKeyNames) {
        CellNames cells = CellNames.of(snapshot);
        String bucket = cells.getTable(event.cell()).name();
        int fingerprint = snapshot.step()
                .getResult()
                .getTrace()
                .orElseThrow()
                .getFingerprint()
                .orElseThrow();
        EvictionChain chain = EvictionChain.of(snapshot, snapshot.getStartedEvents());
        String ownerSuffix = includeKeyNames && chain.getPendingKeys().size() == 1
                ? " ("
                        + snapshot.step()
                                .createAbbreviator()
                                .abbreviate(chain.getPendingKeys().getFirst()) + ")"
                : "";
        return switch ((CuckooEvent) event.type()) {
            case FINGERPRINTED ->
                "Its fingerprint is " + fingerprint
                        + (snapshot.step().getCommand() instanceof Command.Add
                                ? ". That is all that the filter will keep."
                                : ". Is that in either of its two buckets?");
            case BUCKET_FULL ->
                TextUtils.capitalize(bucket)
                        + (event.hash() == 1
                                ? " is full, so it tries its other bucket"
                                        + formatXorSuffix(snapshot, event.cell(), fingerprint) + "."
                                : " is full too.");
            case PLACED ->
                event.hash() == TraceEvent.NO_HASH
                        ? "Fingerprint " + event.after() + ownerSuffix + " finds a free slot in its other bucket, "
                                + cells.getTableIndex(event.cell()) + ". The chain ends."
                        : TextUtils.capitalize(bucket) + " has a free slot, so fingerprint " + fingerprint
                                + " goes there.";
            case EVICTED ->
                "Move " + NumberFormats.formatCount(chain.getMoves().size()) + ": fingerprint " + event.after()
                        + " takes a slot in " + bucket + ". Now fingerprint " + event.before() + ownerSuffix
                        + " must go to its other bucket" + formatXorSuffix(snapshot, event.cell(), event.before())
                        + ".";
            case RESTORED -> "";
            case REJECTED ->
                event.detail() == 0
                        ? "Both hold nothing but fingerprint " + fingerprint + ", so no move could help."
                        : "No free slot after " + NumberFormats.formatCount(event.detail(), "move")
                                + ". Every move is undone.";
            case MATCHED -> TextUtils.capitalize(bucket) + " holds fingerprint " + fingerprint + ".";
            case NO_MATCH ->
                TextUtils.capitalize(bucket) + " has no fingerprint " + fingerprint
                        + (event.hash() == 1
                                ? ", so it tries the other bucket"
                                        + formatXorSuffix(snapshot, event.cell(), fingerprint) + "."
                                : " either.");
            case ERASED -> "The fingerprint is taken out, and its slot is free again.";
        };
    }

    @Override
    public String describeHashResult(TraceEvent event) {
        return switch ((CuckooEvent) event.type()) {
            case FINGERPRINTED, RESTORED, REJECTED -> "";
            case BUCKET_FULL -> "full";
            case PLACED -> "has room";
            case EVICTED -> "evicts " + event.before();
            case MATCHED -> "has " + event.before();
            case NO_MATCH -> "no match";
            case ERASED -> event.before() + " → 0";
        };
    }

    @Override
    public String getTableNoun() {
        return "bucket";
    }

    @Override
    public List<String> getOwners(PlaybackSnapshot snapshot, int cell) {
        return EvictionChain.of(snapshot, snapshot.getCompletedEvents()).getOwners(cell);
    }

    /** Returns a location such as "12 in bucket 3". */
    @Override
    public List<String> formatKeyLocations(FilterState state, String key) {
        return state.getCellIndexes(key).stream()
                .limit(1)
                .map(cell -> state.getFilter().getCell(cell) + " in "
                        + CellNames.of(state).getTable(cell).name())
                .toList();
    }

    @Override
    public RejectionReason getRejectionReason(FilterState state, List<String> rejectedKeys) {
        if (state.getFilter().countSetCells()
                >= FULL_LOAD_FACTOR * state.getFilter().getShape().cellCount()) {
            return RejectionReason.TOO_FULL;
        }
        return rejectedKeys.stream().anyMatch(state.getGroundTruth()::contains)
                ? RejectionReason.TOO_MANY_DUPLICATES
                : RejectionReason.NO_REACHABLE_CELL;
    }

    @Override
    public String explainRejectedKeys(RejectionReason reason) {
        return reason == RejectionReason.TOO_MANY_DUPLICATES
                ? "Each copy takes a slot, and a key has only two buckets."
                : "No key that was in has been lost.";
    }

    @Override
    public String explainSaturation() {
        return "Every slot is taken.";
    }

    @Override
    public List<String> formatVariables(PlaybackSnapshot snapshot) {
        CellNames cells = CellNames.of(snapshot);
        List<String> pendingVariable = List.of();
        List<String> bucket = List.of();
        for (TraceEvent event : snapshot.getCompletedEvents()) {
            if (event.hasType(CuckooEvent.FINGERPRINTED) || event.hasType(CuckooEvent.EVICTED)) {
                pendingVariable =
                        List.of("f = " + (event.hasType(CuckooEvent.EVICTED) ? event.before() : event.detail()));
            }
            if (event.getTarget() != TraceEvent.Target.NOTHING) {
                bucket = List.of("b = " + cells.getTableIndex(event.cell()));
            }
        }
        return Stream.concat(pendingVariable.stream(), bucket.stream()).toList();
    }
}
