package org.bloomscope.view.cuckoo;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.bloomscope.core.TraceEvent;
import org.bloomscope.core.cuckoo.CuckooEvent;
import org.bloomscope.script.playback.PlaybackSnapshot;
import org.bloomscope.script.state.CellOwners;

/**
 * Tracks which keys own each cell as an insertion relocates fingerprints.
 *
 * @param initialOwners the owners before the insertion
 * @param insertedKeys a list that holds the key being inserted
 */
record EvictionChain(List<TraceEvent> events, CellOwners initialOwners, List<String> insertedKeys) {
    static EvictionChain of(PlaybackSnapshot snapshot, List<TraceEvent> events) {
        return new EvictionChain(
                events,
                snapshot.displayedStep().getStateBefore().getOwners(),
                snapshot.getKey().stream().toList());
    }

    /** The move of one fingerprint into a cell. {@code from} is its previous cell, or empty for the inserted key. */
    record Move(OptionalLong from, TraceEvent arrival) {}

    /** Returns the moves in order, or an empty list if the chain was rolled back. */
    List<Move> getMoves() {
        List<Move> moves = new ArrayList<>();
        OptionalLong from = OptionalLong.empty();
        for (TraceEvent event : events) {
            if (event.hasType(CuckooEvent.RESTORED)) {
                return List.of();
            }
            if (event.hasType(CuckooEvent.EVICTED) || event.hasType(CuckooEvent.PLACED)) {
                moves.add(new Move(from, event));
                from = OptionalLong.of(event.cell());
            }
        }
        return moves;
    }

    List<String> getOwners(long cell) {
        return computeOwnersByCell().getOrDefault(cell, initialOwners.getOwners(cell));
    }

    /** Returns the keys that own the pending fingerprint, or the most recently placed one if none is pending. */
    List<String> getPendingKeys() {
        return computeOwnersByCell().getOrDefault(PENDING_CELL, insertedKeys);
    }

    private static final long PENDING_CELL = -1;

    private Map<Long, List<String>> computeOwnersByCell() {
        Map<Long, List<String>> ownersByCell = new HashMap<>();
        List<String> pendingKeys = insertedKeys;
        for (Move move : getMoves()) {
            long cell = move.arrival().cell();
            List<String> evictedKeys = ownersByCell.getOrDefault(cell, initialOwners.getOwners(cell));
            ownersByCell.put(cell, pendingKeys);
            pendingKeys = move.arrival().hasType(CuckooEvent.EVICTED) ? evictedKeys : pendingKeys;
        }
        ownersByCell.put(PENDING_CELL, pendingKeys);
        return ownersByCell;
    }
}
