package org.bloomscope.view.xor;

import java.util.List;
import java.util.stream.Stream;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.core.Trace;
import org.bloomscope.core.TraceEvent;
import org.bloomscope.core.xor.XorEvent;
import org.bloomscope.script.playback.ExecutedStep;
import org.bloomscope.script.playback.PlaybackSnapshot;
import org.bloomscope.view.messages.filter.CellNames;
import org.bloomscope.view.messages.filter.FilterMessages;
import org.bloomscope.view.messages.filter.RejectionReason;
import org.bloomscope.view.messages.filter.ResultExplanations;

final class XorMessages implements FilterMessages {
    @Override
    public ResultExplanations createExplanations(ExecutedStep step) {
        return new XorExplanations(step);
    }

    @Override
    public String getDefaultCaption(PlaybackSnapshot snapshot) {
        return "Its hashes give a fingerprint, and the locations for it.";
    }

    @Override
    public String formatCaption(PlaybackSnapshot snapshot, TraceEvent event, boolean includeKeyNames) {
        Trace trace = snapshot.step().getResult().getTrace().orElseThrow();
        return switch ((XorEvent) event.type()) {
            case LINKED -> "";
            case SEEDED ->
                event.detail() == 0
                        ? "A real one cannot add, so we build it again from "
                                + NumberFormats.formatCount(
                                        snapshot.step()
                                                .getStateAfter()
                                                .getGroundTruth()
                                                .size(),
                                        "word")
                                + ". Each uses one slot in every row."
                        : "Attempt " + (event.detail() + 1) + ", with seed "
                                + (snapshot.getState().getConfig().seed() + event.detail())
                                + ": every key gets new slots.";
            case PEELING_FAILED ->
                "Stuck: " + NumberFormats.formatCount(event.detail(), "key")
                        + " are left, and none has a slot to itself. It needs a new seed.";
            case PEELED, ASSIGNED -> describeBuildStep(snapshot, event, includeKeyNames);
            case CELL_LIMIT_REACHED -> RejectionReason.CELL_LIMIT_MESSAGE;
            case FINGERPRINTED -> "Its fingerprint is " + event.detail() + ". Do its three slots xor to that?";
            case XORED ->
                (event.hash() == 1
                                ? "The first slot holds " + event.before()
                                : XorExplanations.formatXor(
                                        trace.getEventsOfType(XorEvent.XORED).subList(0, event.hash())))
                        + ". The fingerprint is " + trace.getFingerprint().orElseThrow() + ".";
        };
    }

    /** Describes the peeling of one key, or the assignment of its slot. */
    private static String describeBuildStep(PlaybackSnapshot snapshot, TraceEvent event, boolean includeKeyNames) {
        BuildProgress build = BuildProgress.of(snapshot).orElseThrow();
        String keyLabel =
                includeKeyNames ? snapshot.step().createAbbreviator().quote(build.getKey(event.detail())) : "one key";
        if (event.hasType(XorEvent.PEELED)) {
            return "Peel " + NumberFormats.formatCount(build.getPeelEvents().size()) + " of "
                    + NumberFormats.formatCount(build.getKeys().size()) + ": only " + keyLabel + " uses "
                    + CellNames.of(snapshot).formatCell(event.cell()) + ", so it is set aside with that slot.";
        }
        int[] cells = snapshot.computeCells();
        List<Integer> otherValues = build.getCells(event.detail()).stream()
                .filter(cell -> cell != event.cell())
                .map(cell -> cells[cell.intValue()])
                .toList();
        int fingerprint = otherValues.stream().reduce(event.after(), (a, b) -> a ^ b);
        return "In reverse: " + keyLabel + " has fingerprint " + fingerprint + ", so its own slot gets " + fingerprint
                + " xor " + otherValues.getFirst() + " xor " + otherValues.get(1) + " = " + event.after() + ".";
    }

    @Override
    public String describeHashResult(TraceEvent event) {
        if (!event.hasType(XorEvent.XORED)) {
            return "";
        }
        return event.hash() == 1 ? "reads " + event.before() : "xor " + event.before() + " = " + event.detail();
    }

    @Override
    public List<String> getOwners(PlaybackSnapshot snapshot, int cell) {
        return BuildProgress.of(snapshot)
                .map(build -> build.getOwners(cell))
                .orElseGet(() -> FilterMessages.super.getOwners(snapshot, cell));
    }

    @Override
    public String explainEmptyFilter(String cell) {
        return "It was built from nothing";
    }

    @Override
    public String describeBulkAdd() {
        return "A real one cannot add, so we built it again.";
    }

    @Override
    public List<String> formatVariables(PlaybackSnapshot snapshot) {
        Stream<String> fingerprint = snapshot.getCompletedEvents().stream()
                .filter(event -> event.hasType(XorEvent.FINGERPRINTED))
                .map(event -> "f = " + event.detail());
        Stream<String> read = snapshot.getCompletedEvents().stream()
                .filter(event -> event.hasType(XorEvent.XORED))
                .reduce((_, later) -> later)
                .stream()
                .flatMap(event -> Stream.of("i = " + (event.hash() - 1), "x = " + event.detail()));
        return Stream.concat(fingerprint, read).toList();
    }
}
