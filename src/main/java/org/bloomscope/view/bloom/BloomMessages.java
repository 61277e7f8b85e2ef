package org.bloomscope.view.bloom;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.bloomscope.core.Filter;
import org.bloomscope.core.TraceEvent;
import org.bloomscope.core.bloom.BloomEvent;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.playback.ExecutedStep;
import org.bloomscope.script.playback.HashProgress;
import org.bloomscope.script.playback.PlaybackSnapshot;
import org.bloomscope.view.messages.filter.CellNames;
import org.bloomscope.view.messages.filter.FilterMessages;
import org.bloomscope.view.messages.filter.ResultExplanations;

/** The messages shared by all Bloom filter variants. */
abstract class BloomMessages implements FilterMessages {
    @Override
    public ResultExplanations createExplanations(ExecutedStep step) {
        return new BloomExplanations(step);
    }

    @Override
    public String getDefaultCaption(PlaybackSnapshot snapshot) {
        return "Each hash picks one " + snapshot.getState().getConfig().kind().getCellName()
                + switch (snapshot.step().getCommand()) {
                    case Command.Add _ -> " to set.";
                    case Command.Check _ -> " to read. A single 0 would rule it out.";
                    case Command _ -> " to decrement.";
                };
    }

    @Override
    public String describeHashResult(TraceEvent event) {
        return switch ((BloomEvent) event.type()) {
            case READ -> event.before() == 0 ? "reads 0: stop" : "reads " + event.before();
            case SET -> "new: 0 → 1";
            case ALREADY_SET -> "already 1";
            case INCREMENTED, DECREMENTED, ERASED -> event.before() + " → " + event.after();
            case SATURATED -> "saturated at " + event.before();
            case DUPLICATE -> "same cell";
        };
    }

    /** A cell that was 0 or did not exist before this step can only have been set by the current key. */
    @Override
    public List<String> getOwners(PlaybackSnapshot snapshot, int cell) {
        Filter before = snapshot.getState().getFilter();
        return cell >= before.getShape().cellCount() || before.getCell(cell) == 0
                ? snapshot.getKey().stream().toList()
                : FilterMessages.super.getOwners(snapshot, cell);
    }

    @Override
    public String getActiveTag(PlaybackSnapshot snapshot) {
        boolean hashing = snapshot.getActiveHashIndex() != PlaybackSnapshot.NO_HASH
                && (!snapshot.arrived() || snapshot.getCompletedEvents().isEmpty());
        return hashing ? "HASHED" : FilterMessages.super.getActiveTag(snapshot);
    }

    @Override
    public List<String> formatVariables(PlaybackSnapshot snapshot) {
        return findLatestHashProgress(snapshot)
                .map(hashProgress -> List.of(
                        "i = " + hashProgress.getHashIndex(),
                        "pos = " + getCurrentCell(snapshot).orElseThrow()))
                .orElse(List.of());
    }

    @Override
    public OptionalLong getCurrentCell(PlaybackSnapshot snapshot) {
        return findLatestHashProgress(snapshot).stream()
                .mapToLong(hashProgress -> CellNames.of(snapshot).getIndexInTable(hashProgress.index()))
                .findFirst();
    }

    private static Optional<HashProgress> findLatestHashProgress(PlaybackSnapshot snapshot) {
        return snapshot.getHashProgress().stream()
                .filter(hashProgress -> snapshot.getActiveHashIndex() == PlaybackSnapshot.NO_HASH
                        ? hashProgress.hasArrived()
                        : hashProgress.getHashIndex() == snapshot.getActiveHashIndex())
                .reduce((_, later) -> later);
    }
}
