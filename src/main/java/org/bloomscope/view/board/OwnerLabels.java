package org.bloomscope.view.board;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.bloomscope.core.Trace;
import org.bloomscope.core.TraceEvent;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.playback.HashProgress;
import org.bloomscope.script.playback.PlaybackSnapshot;
import org.bloomscope.view.board.layout.BoardOverlay;
import org.bloomscope.view.board.layout.CellGrid;
import org.bloomscope.view.messages.BoardMessages;
import org.bloomscope.view.messages.CellSourceMessages;

/** Chooses the cells whose owner key explains the current result, and the name to show in each. */
final class OwnerLabels {
    private OwnerLabels() {}

    /** Returns the owner label by cell index. It is empty in bits-only mode. */
    static Map<Integer, String> findLabels(
            PlaybackSnapshot snapshot, int[] values, CellGrid grid, BoardOptions options, BoardOverlay overlay) {
        Map<Integer, String> labels = new HashMap<>();
        if (options.bitsOnly()) {
            return labels;
        }
        boolean namesHighlights =
                CellMarks.canUseRings(grid, options.highlightedCells().size());
        for (int index = 0; index < values.length; index++) {
            boolean isExplained = values[index] != 0
                    && ((namesHighlights && options.highlightedCells().contains(index))
                            || snapshot.getState().isStray(index));
            if (isExplained || overlay.shouldShowOwner(index)) {
                putLabel(labels, snapshot, index, values[index], _ -> true);
            }
        }
        String key = snapshot.getKey().orElse("");
        boolean isCheck = snapshot.displayedStep().getCommand() instanceof Command.Check;
        boolean isPositive = snapshot.isFinished()
                && snapshot.displayedStep()
                        .getResult()
                        .getTrace()
                        .filter(Trace::succeeded)
                        .isPresent();
        boolean isMember = snapshot.getState().getGroundTruth().contains(key);
        for (HashProgress progress : snapshot.getHashProgress()) {
            progress.event()
                    .filter(event -> event.getTarget() == TraceEvent.Target.CELL && event.before() != 0)
                    .filter(_ -> values[progress.index()] != 0 && (isPositive || !isCheck))
                    // Other keys explain a false positive or a shared cell. A member explains its own result.
                    .ifPresent(_ -> putLabel(
                            labels,
                            snapshot,
                            progress.index(),
                            values[progress.index()],
                            owner -> owner.equals(key) == (isCheck && isMember)));
        }
        return labels;
    }

    private static void putLabel(
            Map<Integer, String> labels,
            PlaybackSnapshot snapshot,
            int index,
            int value,
            Predicate<String> isRelevant) {
        List<String> owners = BoardMessages.getOwners(snapshot, index);
        if (owners.isEmpty() && value != 0) {
            labels.put(index, CellSourceMessages.getSourceLabel(snapshot, index));
        }
        owners.stream()
                .filter(isRelevant)
                .findFirst()
                .ifPresent(owner -> labels.put(
                        index, snapshot.displayedStep().createAbbreviator().abbreviate(owner)));
    }
}
