package org.bloomscope.view.cuckoo;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.script.model.Scene;
import org.bloomscope.script.state.FilterState;
import org.bloomscope.view.interactive.model.GoalResult;
import org.bloomscope.view.interactive.model.InteractiveFigure;

/**
 * An insertion in which the learner chooses each fingerprint to evict, and the filter determines where it must move.
 *
 * @param rejectedCell the last clicked slot, if the pending fingerprint cannot be stored there
 */
record EvictionFigure(EvictionAnimation animation, OptionalInt rejectedCell) implements InteractiveFigure {
    private static final Goal INSERT_GOAL = new Goal("make-room", "Evict until every key has a slot", true);
    private static final Goal MIN_EVICTIONS_GOAL =
            new Goal("fewest-evictions", "Make room with the fewest evictions", true);
    private static final String UNDO_ID = "undo";

    static EvictionFigure of(FilterState state, String key) {
        CuckooTableSnapshot initialTable = CuckooTableSnapshot.ofPendingKey(state, key);
        if (initialTable.findFreeSlot().isPresent()) {
            throw new InvalidInputException(TextUtils.quote(key) + " has a free slot in bucket "
                    + initialTable.getBucket(initialTable.findFreeSlot().getAsInt())
                    + ", so no eviction is needed. Choose a key whose buckets are both full.");
        }
        return new EvictionFigure(EvictionAnimation.of(initialTable), OptionalInt.empty());
    }

    private String getKey() {
        return animation.getInitialTable().pending().orElseThrow().key();
    }

    @Override
    public Scene.CloseUp toInputMap() {
        return Scene.CloseUp.DEFAULT.withEvictFor(getKey());
    }

    @Override
    public List<Button> getButtons() {
        return List.of(new Button(UNDO_ID, "Undo a move"));
    }

    @Override
    public InteractiveFigure handleClick(String id) {
        if (id.equals(UNDO_ID)) {
            return new EvictionFigure(animation.undoLastEviction(), OptionalInt.empty());
        }
        int cell = Integer.parseInt(id.substring(BucketsRenderer.SLOT_ID_PREFIX.length()));
        CuckooTableSnapshot table = animation.getFinalTable();
        if (table.pending().isEmpty()) {
            return this;
        }
        if (!table.candidateBuckets().contains(table.getBucket(cell))) {
            return new EvictionFigure(animation.advance(Double.MAX_VALUE), OptionalInt.of(cell));
        }
        List<Integer> cells = IntStream.concat(
                        IntStream.of(cell), table.withPendingStoredAt(cell).findFreeSlot().stream())
                .boxed()
                .toList();
        return new EvictionFigure(animation.withImmediateMoves(cells), OptionalInt.empty());
    }

    @Override
    public boolean isAnimating() {
        return animation.isMoving();
    }

    @Override
    public InteractiveFigure advanceTime(double seconds) {
        return new EvictionFigure(animation.advance(seconds), rejectedCell);
    }

    @Override
    public List<Goal> getGoals() {
        return animation.getInitialTable().findShortestPath().isPresent()
                ? List.of(INSERT_GOAL, MIN_EVICTIONS_GOAL)
                : List.of();
    }

    @Override
    public GoalResult evaluateGoal(Goal goal) {
        CuckooTableSnapshot table = animation.getFinalTable();
        if (rejectedCell.isPresent()) {
            return GoalResult.ofFailed(explainRejection(rejectedCell.getAsInt()));
        }
        Optional<List<Integer>> path = table.findShortestPath();
        if (path.isEmpty()) {
            return GoalResult.ofFailed("The arrows from " + table.formatCandidateBuckets()
                    + " lead only to full buckets. Undo a move, and evict another.");
        }
        int optimalEvictionCount =
                animation.getInitialTable().findShortestPath().orElseThrow().size() - 1;
        int achievableEvictionCount = table.visitedCells().size() + path.get().size() - 1;
        if (goal.equals(MIN_EVICTIONS_GOAL) && achievableEvictionCount > optimalEvictionCount) {
            return GoalResult.ofFailed("That is not the shortest path: it can be done with "
                    + NumberFormats.formatCount(optimalEvictionCount, "eviction")
                    + ". Undo a move, and follow the arrows towards a free slot.");
        }
        return table.pending().isPresent()
                ? GoalResult.IN_PROGRESS
                : GoalResult.ofMet(table.getKeyLabels().quote(getKey()) + " is in after "
                        + NumberFormats.formatCount(achievableEvictionCount, "eviction")
                        + ", and every fingerprint is in one of its own two buckets.");
    }

    @Override
    public InteractiveFigure solveGoal(Goal goal) {
        return new EvictionFigure(
                EvictionAnimation.of(animation.getInitialTable())
                        .withMoves(
                                animation.getInitialTable().findShortestPath().orElseThrow()),
                OptionalInt.empty());
    }

    private String explainRejection(int cell) {
        CuckooTableSnapshot table = animation.getFinalTable();
        return table.formatFingerprint(table.pending().orElseThrow()) + " cannot go in bucket " + table.getBucket(cell)
                + ". Evict a fingerprint from "
                + table.formatCandidateBuckets() + ".";
    }

    private String formatCaption() {
        if (rejectedCell.isPresent()) {
            return explainRejection(rejectedCell.getAsInt());
        }
        return animation.formatCaption()
                + (animation.getFinalTable().pending().isEmpty() ? "" : " Select a fingerprint to evict it.");
    }

    @Override
    public String getDescription() {
        return animation.getCurrentTable().formatSubtitle() + ". " + formatCaption();
    }

    @Override
    public Layout layOut(double width, double height, double textSize) {
        return new BucketsRenderer(animation, List.of(), true, formatCaption(), width, height, textSize)
                .drawBuckets()
                .drawPendingFingerprint()
                .buildLayout();
    }
}
