package org.bloomscope.view.cuckoo;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.bloomscope.common.text.NumberFormats;

/**
 * The animation of an eviction chain.
 *
 * @param snapshots the table before the first move and after each move
 * @param clock the number of completed moves, plus the completed fraction of the next
 */
record EvictionAnimation(List<CuckooTableSnapshot> snapshots, double clock) {
    private static final double SECONDS_PER_MOVE = 2.2;
    private static final double MAX_ANIMATION_SECONDS = 20;

    /** The fractions of a move at which the pending fingerprint starts to move and reaches its slot. */
    private static final double DEPARTURE_FRACTION = 0.3;

    private static final double ARRIVAL_FRACTION = 0.6;

    static EvictionAnimation of(CuckooTableSnapshot initialTable) {
        return new EvictionAnimation(List.of(initialTable), 0);
    }

    EvictionAnimation withMoves(List<Integer> cells) {
        List<CuckooTableSnapshot> newSnapshots = new ArrayList<>(snapshots);
        cells.forEach(cell -> newSnapshots.add(newSnapshots.getLast().withPendingStoredAt(cell)));
        return new EvictionAnimation(newSnapshots, clock);
    }

    /**
     * Appends moves into {@code cells}, skips the rest of the earlier moves, and starts the first new move without a
     * delay.
     */
    EvictionAnimation withImmediateMoves(List<Integer> cells) {
        return new EvictionAnimation(withMoves(cells).snapshots, snapshots.size() - 1 + DEPARTURE_FRACTION);
    }

    /** Returns the animation truncated to just before its last eviction. */
    EvictionAnimation undoLastEviction() {
        int keptCount = Math.max(1, getFinalTable().getEvictionCount());
        return new EvictionAnimation(snapshots.subList(0, keptCount), keptCount - 1);
    }

    CuckooTableSnapshot getInitialTable() {
        return snapshots.getFirst();
    }

    CuckooTableSnapshot getFinalTable() {
        return snapshots.getLast();
    }

    CuckooTableSnapshot getCurrentTable() {
        return snapshots.get((int) clock + (clock % 1 >= ARRIVAL_FRACTION ? 1 : 0));
    }

    boolean isMoving() {
        return clock < snapshots.size() - 1;
    }

    EvictionAnimation advance(double seconds) {
        double secondsPerMove = Math.min(SECONDS_PER_MOVE, MAX_ANIMATION_SECONDS / snapshots.size());
        return new EvictionAnimation(snapshots, Math.min(snapshots.size() - 1, clock + seconds / secondsPerMove));
    }

    /** Returns the destination cell of the current move, or empty if the animation has ended. */
    OptionalInt getActiveSlot() {
        return isMoving() ? OptionalInt.of(getFinalTable().visitedCells().get((int) clock)) : OptionalInt.empty();
    }

    /** Returns the proximity of the pending fingerprint to the active slot, from 0 to 1. */
    double getProximity() {
        double fraction = clock % 1;
        double linear = fraction < ARRIVAL_FRACTION
                ? Math.max(0, (fraction - DEPARTURE_FRACTION) / (ARRIVAL_FRACTION - DEPARTURE_FRACTION))
                : (1 - fraction) / (1 - ARRIVAL_FRACTION);
        return linear * linear * (3 - 2 * linear);
    }

    /** Returns a caption that describes the last move and the next one. */
    String formatCaption() {
        CuckooTableSnapshot table = getCurrentTable();
        if (table.pending().isEmpty()) {
            int lastCell = table.visitedCells().getLast();
            return table.formatFingerprint(table.slots().get(lastCell)) + " found a free slot in bucket "
                    + table.getBucket(lastCell)
                    + (table.getEvictionCount() == 0
                            ? "."
                            : ". That took " + NumberFormats.formatCount(table.getEvictionCount(), "eviction")
                                    + ", and no key was lost.");
        }
        String pendingLabel = table.formatFingerprint(table.pending().get());
        boolean hasFreeSlot = table.findFreeSlot().isPresent();
        if (table.visitedCells().isEmpty()) {
            return pendingLabel + " may go in " + table.formatCandidateBuckets()
                    + (hasFreeSlot
                            ? ", where there is room."
                            : table.candidateBuckets().size() == 1 ? ", which is full." : ", but both are full.");
        }
        return pendingLabel + " is evicted, and must go to " + table.formatCandidateBuckets()
                + (hasFreeSlot ? ", which has room." : ", which is full too.");
    }
}
