package org.bloomscope.view.messages.verdict;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.core.CheckOutcome;
import org.bloomscope.core.hash.ClassicScheme;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.playback.ExecutedStep;
import org.bloomscope.script.state.CommandResult;
import org.bloomscope.script.state.FilterState;
import org.bloomscope.script.state.GroundTruth;
import org.bloomscope.view.messages.BoardMessages;
import org.bloomscope.view.messages.filter.FilterMessages;
import org.bloomscope.view.messages.filter.RejectionReason;
import org.bloomscope.view.messages.verdict.Verdict.Tone;
import org.bloomscope.view.registry.KindViews;

/** Creates the verdict of each step, for both the desktop app and the command line. */
public final class StepVerdicts {
    static final String FULL = "The filter is full, so it says “possibly” to everything.";

    private final ExecutedStep step;
    private final FilterMessages messages;

    private StepVerdicts(ExecutedStep step) {
        this.step = step;
        messages = KindViews.getMessages(step.getStateAfter().getConfig());
    }

    public static Verdict createVerdict(ExecutedStep step) {
        return new StepVerdicts(step).describeCommand();
    }

    private Verdict describeCommand() {
        return switch (step.getCommand()) {
            case Command.Add _ -> new KeyVerdicts(step).describeAdd();
            case Command.Check _ -> new KeyVerdicts(step).describeCheck();
            case Command.Remove _ -> new KeyVerdicts(step).describeRemoval();
            case Command.AddAll list -> describeAddAll(list);
            case Command.CheckAll list -> describeCheckAll(list);
            case Command.Configure configure -> describeConfigure(configure);
            case Command.Define define -> describeDefine(define);
            case Command.Load _ -> ArrayVerdicts.describeLoad(step.getStateAfter());
            case Command.Combine _ -> ArrayVerdicts.describeCombination(step);
            case Command.Reset _ -> describeReset();
            case Command.Clear _ -> describeClear();
            case Command.ShowNote _ -> describeShowNote();
        };
    }

    private Verdict describeDefine(Command.Define define) {
        return Verdict.of(
                Tone.CHANGED,
                step.createAbbreviator().quote(define.key()) + " goes to " + TextUtils.formatList(define.indexes()),
                "It is in the table now, but not yet in the filter.");
    }

    private Verdict describeReset() {
        return new Verdict(
                Tone.CHANGED,
                "Back to the start",
                "",
                TextUtils.formatList(FilterState.SAMPLE_KEYS) + " are in. Try mango, then kiwi.",
                false,
                describeFill(step.getStateAfter()));
    }

    private Verdict describeClear() {
        return Verdict.of(
                Tone.QUIET,
                "The filter is empty",
                messages.explainEmptyFilter(
                                step.getStateAfter().getConfig().kind().getCellName())
                        + ", so every key is “definitely not”. Add one to begin.");
    }

    /** Called only for a note step that has no earlier verdict to show. */
    private Verdict describeShowNote() {
        int keyCount = step.getStateAfter().getGroundTruth().size();
        if (step.getStateAfter().hasUnknownKeys() && keyCount == 0) {
            return ArrayVerdicts.describeLoad(step.getStateAfter());
        }
        return keyCount == 0 && step.getStateAfter().getFilter().isEmpty()
                ? describeClear()
                : Verdict.of(
                        Tone.QUIET,
                        NumberFormats.formatCount(keyCount, "key") + " added",
                        describeFill(step.getStateAfter()));
    }

    public static String formatAnswer(boolean isPositive) {
        return isPositive ? "possibly in the set" : "definitely not in the set";
    }

    public static String formatOutcome(CheckOutcome outcome) {
        return switch (outcome) {
            case TRUE_POSITIVE -> "True positive";
            case FALSE_POSITIVE -> "False positive";
            case TRUE_NEGATIVE -> "True negative";
            case FALSE_NEGATIVE -> "False negative";
            case UNKNOWN -> "Unknown";
        };
    }

    static String describeFill(FilterState state) {
        long set = state.getFilter().countSetCells();
        return state.getFilter().isFull()
                ? FULL
                : NumberFormats.formatCount(set) + " of "
                        + NumberFormats.formatCount(
                                state.getFilter().getShape().cellCount(),
                                state.getConfig().kind().getCellName())
                        + (set == 1 ? " is set." : " are set.");
    }

    private Verdict describeAddAll(Command.AddAll list) {
        List<String> keys = list.keys();
        FilterState after = step.getStateAfter();
        BitSet rejected = step.getResult().rejectedIndexes();
        if (!rejected.isEmpty()) {
            return describePartialAdd(
                    keys.size(), rejected.stream().mapToObj(keys::get).toList());
        }
        String cellsOnlyDetail = TextUtils.joinSentences(describeFill(after), messages.describeBulkAdd());
        int duplicateCount = keys.size()
                - (after.getGroundTruth().size()
                        - step.getStateBefore().getGroundTruth().size());
        return new Verdict(
                Tone.CHANGED,
                "Added " + NumberFormats.formatCount(keys.size(), "key"),
                "",
                step.createAbbreviator().formatSample(keys, keys.size(), keys.size() > 4 ? 3 : 4) + " went in"
                        + (duplicateCount == 0 ? "" : ", with " + NumberFormats.formatCount(duplicateCount, "repeat"))
                        + ". " + cellsOnlyDetail,
                false,
                cellsOnlyDetail);
    }

    private Verdict describePartialAdd(int requestedCount, List<String> rejected) {
        FilterState after = step.getStateAfter();
        String headline = "Added " + NumberFormats.formatCount(requestedCount - rejected.size()) + " of "
                + NumberFormats.formatCount(requestedCount, "key");
        RejectionReason reason = messages.getRejectionReason(after, rejected);
        String explanation = messages.explainRejectedKeys(reason.withoutGroundTruth()) + " " + describeFill(after);
        if (reason != RejectionReason.TOO_MANY_DUPLICATES) {
            return createRejection(
                    headline,
                    reason,
                    "It left out " + step.createAbbreviator().formatSample(rejected, rejected.size(), 3) + ". "
                            + explanation,
                    explanation);
        }
        List<String> missing = rejected.stream()
                .filter(key -> !after.getGroundTruth().contains(key))
                .distinct()
                .toList();
        return createRejection(
                headline,
                reason,
                messages.explainRejectedKeys(reason) + " "
                        + (missing.isEmpty()
                                ? "Every key is in, but not every repeat. "
                                : "That kept out " + step.createAbbreviator().formatSample(missing, missing.size(), 3)
                                        + ": add the list without its repeats. ")
                        + describeFill(after),
                explanation);
    }

    static Verdict createRejection(
            String headline, RejectionReason reason, String groundTruth, String cellsOnlyDetail) {

        return new Verdict(
                Tone.CHANGED,
                headline,
                reason.label,
                groundTruth,
                true,
                reason.withoutGroundTruth().label + ". " + cellsOnlyDetail);
    }

    private Verdict describeCheckAll(Command.CheckAll list) {
        CommandResult result = step.getResult();
        List<String> falsePositives = result.getKeys(CheckOutcome.FALSE_POSITIVE);
        List<String> unknown = result.getKeys(CheckOutcome.UNKNOWN);
        long positiveCount = result.getKeys(CheckOutcome.TRUE_POSITIVE).size()
                + falsePositives.size()
                + step.getStateAfter().getFilter().countPositives(unknown, 1);
        long negativeCount = list.keys().size() - positiveCount;
        List<String> counts = new ArrayList<>();
        List<String> lists = new ArrayList<>();
        for (CheckOutcome outcome : List.of(CheckOutcome.FALSE_POSITIVE, CheckOutcome.FALSE_NEGATIVE)) {
            List<String> keys = result.getKeys(outcome);
            if (!keys.isEmpty()) {
                counts.add(NumberFormats.formatCount(
                        keys.size(), formatOutcome(outcome).toLowerCase(Locale.ROOT)));
                lists.add((outcome == CheckOutcome.FALSE_POSITIVE ? "Not really in: " : "Really in: ")
                        + step.createAbbreviator().formatSample(keys, keys.size(), 5) + ".");
            }
        }
        boolean hasErrors = !counts.isEmpty();
        if (!unknown.isEmpty()) {
            counts.add(NumberFormats.formatCount(unknown.size()) + " unknown");
            lists.add("It is unknown whether the given array holds "
                    + step.createAbbreviator().formatSample(unknown, unknown.size(), 3) + ".");
        }
        return new Verdict(
                positiveCount > 0 ? Tone.POSSIBLY : Tone.DEFINITELY_NOT,
                "Checked " + NumberFormats.formatCount(positiveCount + negativeCount, "key") + ": "
                        + NumberFormats.formatCount(positiveCount) + " possibly, "
                        + NumberFormats.formatCount(negativeCount) + " definitely not",
                counts.isEmpty() ? "No false positives" : TextUtils.formatList(counts),
                counts.isEmpty() ? "Every answer was right." : String.join(" ", lists),
                hasErrors,
                "The bits cannot say which answers are wrong.");
    }

    private Verdict describeConfigure(Command.Configure configure) {
        FilterState before = step.getStateBefore();
        FilterConfig oldConfig = before.getConfig();
        FilterConfig newConfig = configure.config();
        String headline = (before.getGroundTruth().size() == 0 ? "Set up" : "Rebuilt")
                + (oldConfig.kind().equals(newConfig.kind())
                        ? ""
                        : " as " + TextUtils.withArticle(newConfig.kind().getName()) + " filter")
                + " with " + BoardMessages.describeConfig(newConfig)
                + (oldConfig.seed() == newConfig.seed() || !newConfig.scheme().isIdeal()
                        ? ""
                        : ", seed " + newConfig.seed());
        String switched = oldConfig.scheme() instanceof ClassicScheme
                        && newConfig.scheme().isIdeal()
                        && newConfig.getHashCount() > ClassicScheme.HASH_COUNT
                ? "Classic has only three hashes, so this switched to the strong scheme. "
                : !oldConfig.scheme().isIdeal() && !newConfig.kind().isAnySchemeSupported()
                        ? "It needs strong hashes. "
                        : "";
        GroundTruth newTruth = step.getStateAfter().getGroundTruth();
        GroundTruth oldTruth = before.getGroundTruth();
        if (!configure.restoresDropped() && oldTruth.getDroppedCount() > 0 && newTruth.size() == oldTruth.size()) {
            return Verdict.of(
                    Tone.CHANGED,
                    headline,
                    switched + "We added the keys again, without the "
                            + NumberFormats.formatCount(oldTruth.getDroppedCount())
                            + " that an earlier rebuild dropped.");
        }
        if (newTruth.getDroppedCount() > 0) {
            String dropped = "The rebuild dropped " + NumberFormats.formatCount(newTruth.getDroppedCount(), "key");
            String recoveryHint = ". A change back to a filter with room restores "
                    + (newTruth.getDroppedCount() == 1 ? "it." : "them.")
                    + (before.hasUnknownKeys() && step.getStateAfter().hasSuspendedArray()
                            ? " " + ArrayVerdicts.ARRAY_OMITTED_MESSAGE
                            : "");
            String droppedNames = step.createAbbreviator()
                    .formatSample(newTruth.streamDroppedKeys().limit(3).toList(), newTruth.getDroppedCount(), 3);
            return createRejection(
                    headline,
                    messages.getRejectionReason(step.getStateAfter(), List.of()),
                    dropped + ": " + droppedNames + recoveryHint,
                    dropped + recoveryHint);
        }
        if (step.getStateAfter().hasUnknownKeys() || before.hasUnknownKeys()) {
            return ArrayVerdicts.describeRebuild(headline, step.getStateAfter());
        }
        if (newConfig.kind().canRejectKeys()
                && newTruth.streamKeys()
                        .anyMatch(key -> newTruth.getOccurrenceCount(key) < oldTruth.getOccurrenceCount(key))) {
            return Verdict.of(
                    Tone.CHANGED, headline, switched + "Every key is in, but not every repeat of one would fit.");
        }
        String restored = oldTruth.getDroppedCount() == 0
                ? ""
                : ", with the " + NumberFormats.formatCount(oldTruth.getDroppedCount()) + " that a rebuild had dropped";
        return Verdict.of(
                Tone.CHANGED,
                headline,
                switched
                        + (newTruth.size() == 0
                                ? "It is empty, and ready for keys."
                                : "We added the keys again" + restored
                                        + ". A real filter could not do this without the originals."));
    }
}
