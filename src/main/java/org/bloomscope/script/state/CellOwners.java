package org.bloomscope.script.state;

import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * An immutable map from each cell to the first few keys that map to it, which is all that a message lists. Adding a key
 * creates a copy that shares the unchanged blocks.
 */
public final class CellOwners {
    public static final int MAX_LISTED = 3;

    private static final int BLOCK_SIZE = 64;

    private final Function<String, long[]> cellsByKey;
    private final String[][][] blocks;
    /** The number of cells whose owner list is not full. */
    private final int nonFullCellCount;

    private CellOwners(Function<String, long[]> cellsByKey, String[][][] blocks, int nonFullCellCount) {
        this.cellsByKey = cellsByKey;
        this.blocks = blocks;
        this.nonFullCellCount = nonFullCellCount;
    }

    static CellOwners compute(int cellCount, Function<String, long[]> cellsByKey, GroundTruth groundTruth) {
        String[][][] blocks = new String[(cellCount + BLOCK_SIZE - 1) / BLOCK_SIZE][][];
        Arrays.fill(blocks, new String[BLOCK_SIZE][0]);
        return new CellOwners(cellsByKey, blocks, cellCount).withKeys(groundTruth.streamKeys());
    }

    /**
     * Assigns each cell to one copy of one key. Keys with equal fingerprints and buckets are indistinguishable, so they
     * are assigned cells in insertion order.
     */
    static Function<String, long[]> assignExclusiveCells(Function<String, long[]> cellsByKey, GroundTruth groundTruth) {
        Set<Long> assignedCells = new HashSet<>();
        Map<String, long[]> exclusiveCells = new HashMap<>();
        groundTruth.streamKeys().forEach(key -> {
            long[] cells = Arrays.stream(cellsByKey.apply(key))
                    .filter(cell -> !assignedCells.contains(cell))
                    .limit(groundTruth.getOccurrenceCount(key))
                    .toArray();
            Arrays.stream(cells).forEach(assignedCells::add);
            exclusiveCells.put(key, cells);
        });
        return key -> exclusiveCells.getOrDefault(key, new long[0]);
    }

    /** Returns a copy with {@code keys} added. They must be new to the set, and must not have relocated other keys. */
    @SuppressWarnings("ReferenceEquality") // Copy-on-write: a block is cloned only while it is still shared.
    CellOwners withKeys(Stream<String> keys) {
        String[][][] changed = blocks.clone();
        int remaining = nonFullCellCount;
        for (Iterator<String> iterator = keys.iterator(); remaining > 0 && iterator.hasNext(); ) {
            String key = iterator.next();
            for (long index : cellsByKey.apply(key)) {
                int block = (int) index / BLOCK_SIZE;
                String[] owners = changed[block][(int) index % BLOCK_SIZE];
                if (owners.length <= MAX_LISTED && !Arrays.asList(owners).contains(key)) {
                    String[] newOwners = Arrays.copyOf(owners, owners.length + 1);
                    newOwners[owners.length] = key;
                    changed[block] = changed[block] == blocks[block] ? blocks[block].clone() : changed[block];
                    changed[block][(int) index % BLOCK_SIZE] = newOwners;
                    remaining -= newOwners.length > MAX_LISTED ? 1 : 0;
                }
            }
        }
        return new CellOwners(cellsByKey, changed, remaining);
    }

    boolean isListedOwner(String key) {
        return Arrays.stream(cellsByKey.apply(key))
                .anyMatch(index -> getOwners(index).contains(key));
    }

    /**
     * Returns the first members that hash to the cell at {@code index}, regardless of its value: at most {@link #MAX_LISTED}
     * plus one.
     */
    public List<String> getOwners(long index) {
        return List.of(getOwnerArray((int) index));
    }

    /** Groups {@code indexes} by the first key that set each cell. Cells with no owner are under the empty string. */
    public Map<String, List<Long>> groupCellsByOwner(List<Long> indexes) {
        return indexes.stream()
                .distinct()
                .collect(Collectors.groupingBy(
                        index -> getOwners(index).isEmpty()
                                ? ""
                                : getOwners(index).getFirst(),
                        LinkedHashMap::new,
                        Collectors.toList()));
    }

    private String[] getOwnerArray(int index) {
        return blocks[index / BLOCK_SIZE][index % BLOCK_SIZE];
    }
}
