package org.bloomscope.core.xor;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bloomscope.core.CellTable;
import org.bloomscope.core.Filter;
import org.bloomscope.core.TraceEvent;
import org.bloomscope.core.Tracer;
import org.bloomscope.core.hash.BatchProcessor;
import org.bloomscope.core.hash.HashScheme;
import org.bloomscope.core.hash.StrongScheme;
import org.bloomscope.core.math.FilterShape;
import org.jspecify.annotations.Nullable;

/**
 * An xor filter, in which a key is possibly present if the xor of its three slots equals its fingerprint. The structure
 * is static; an instance that starts empty retains the key hashes, so that each insertion can rebuild it.
 */
public final class XorFilter implements Filter {
    private static final double HASHING_PROGRESS_FRACTION = 0.25;

    private final StrongScheme firstScheme;
    private final long maxCells;
    private SlotHasher slots;
    /**
     * The distinct unseeded key hashes in insertion order. Like the slots, the array is replaced instead of modified.
     */
    private long @Nullable [] keyHashes;
    /** The slot assigned for each key hash, computed lazily. */
    private Map<Long, Long> slotByKeyHash = Map.of();

    XorFilter(int fingerprintBits, StrongScheme scheme, long maxCells) {
        this(scheme, maxCells, SlotHasher.createEmpty(scheme, 0, fingerprintBits), new long[0]);
    }

    private XorFilter(StrongScheme firstScheme, long maxCells, SlotHasher slots, long @Nullable [] keyHashes) {
        this.firstScheme = firstScheme;
        this.maxCells = maxCells;
        this.slots = slots;
        this.keyHashes = keyHashes;
    }

    static XorFilter build(
            int fingerprintBits, StrongScheme scheme, List<String> keys, int threadCount, DoubleConsumer progress) {
        long[] keyHashes = new long[keys.size()];
        int[] offset = {0};
        BatchProcessor.forEachChunk(keys, fraction -> progress.accept(fraction * HASHING_PROGRESS_FRACTION), chunk -> {
            int partitionCount = new BatchProcessor(scheme, chunk, threadCount).getPartitionCount();
            BatchProcessor.streamPartitions(partitionCount).forEach(partition -> {
                int end = (int) BatchProcessor.getPartitionStart(chunk.size(), partition + 1, partitionCount);
                for (int i = (int) BatchProcessor.getPartitionStart(chunk.size(), partition, partitionCount),
                                start = offset[0];
                        i < end;
                        i++) {
                    keyHashes[start + i] = StrongScheme.hashUnseeded(chunk.get(i));
                }
            });
            offset[0] += chunk.size();
        });
        SlotHasher slots = XorBuilder.build(
                keyHashes,
                fingerprintBits,
                scheme,
                fraction -> progress.accept(HASHING_PROGRESS_FRACTION + fraction * (1 - HASHING_PROGRESS_FRACTION)));
        progress.accept(1);
        return new XorFilter(scheme, 0, slots, keys.isEmpty() ? keyHashes : null);
    }

    private long[] requireKeyHashes() {
        if (keyHashes == null) {
            throw new UnsupportedOperationException("It was built once, and kept no keys.");
        }
        return keyHashes;
    }

    /** Tests the key count, because the slots of an empty filter would still match the fingerprint 0. */
    @Override
    public boolean isEmpty() {
        return keyHashes != null && keyHashes.length == 0;
    }

    private boolean hasCapacityFor(int count) {
        return SlotHasher.ROW_COUNT * SlotHasher.computeRowLength(count) <= maxCells;
    }

    @Override
    public FilterShape getShape() {
        return new FilterShape((long) SlotHasher.ROW_COUNT * slots.rowLength(), SlotHasher.ROW_COUNT);
    }

    /** Returns the scheme with the seed for which peeling succeeded. */
    @Override
    public HashScheme getScheme() {
        return slots.scheme();
    }

    @Override
    public int getCell(long index) {
        return slots.cells().getAsInt(index);
    }

    @Override
    public long[] computeIndexes(String key) {
        return slots.getSlots(slots.scheme().computeFirstState(key));
    }

    @Override
    public long[] getWrittenCells(String key) {
        long[] hashes = requireKeyHashes();
        if (slotByKeyHash.isEmpty()) {
            Map<Long, Long> assignedSlots = new HashMap<>();
            XorBuilder.buildTraced(hashes, slots.fingerprintBits(), firstScheme, (type, _, cell, _, _, keyIndex) -> {
                if (type.equals(XorEvent.ASSIGNED)) {
                    assignedSlots.put(hashes[keyIndex], cell);
                }
            });
            slotByKeyHash = Map.copyOf(assignedSlots);
        }
        return Stream.ofNullable(slotByKeyHash.get(StrongScheme.hashUnseeded(key)))
                .mapToLong(Long::longValue)
                .toArray();
    }

    /** Adds {@code key} by rebuilding the filter. A key that is already present is only checked. */
    @Override
    public boolean add(String key, Tracer tracer) {
        long[] oldHashes = requireKeyHashes();
        long keyHash = StrongScheme.hashUnseeded(key);
        if (Arrays.stream(oldHashes).anyMatch(existingHash -> existingHash == keyHash)) {
            return check(key, tracer);
        }
        if (!hasCapacityFor(oldHashes.length + 1)) {
            tracer.recordInfo(XorEvent.CELL_LIMIT_REACHED, TraceEvent.NO_HASH, 0, 0);
            return false;
        }
        long[] newHashes = Arrays.copyOf(oldHashes, oldHashes.length + 1);
        newHashes[oldHashes.length] = keyHash;
        rebuild(newHashes, tracer);
        computeTracedState(key, tracer);
        return true;
    }

    @Override
    public BitSet tryAddAll(List<String> keys) {
        Set<Long> acceptedHashes =
                Arrays.stream(requireKeyHashes()).boxed().collect(Collectors.toCollection(LinkedHashSet::new));
        BitSet skippedIndexes = new BitSet();
        for (int i = 0; i < keys.size(); i++) {
            long keyHash = StrongScheme.hashUnseeded(keys.get(i));
            if (hasCapacityFor(acceptedHashes.size() + 1)) {
                acceptedHashes.add(keyHash);
            } else if (!acceptedHashes.contains(keyHash)) {
                skippedIndexes.set(i);
            }
        }
        if (acceptedHashes.size() > requireKeyHashes().length) {
            rebuild(acceptedHashes.stream().mapToLong(Long::longValue).toArray(), Tracer.NONE);
        }
        return skippedIndexes;
    }

    @Override
    public void addAll(List<String> keys, int threadCount) {
        tryAddAll(keys);
    }

    private void rebuild(long[] hashes, Tracer tracer) {
        keyHashes = hashes;
        slotByKeyHash = Map.of();
        slots = XorBuilder.buildTraced(hashes, slots.fingerprintBits(), firstScheme, tracer);
    }

    /** Replays the events of the build that produced the current slots to {@code tracer}. */
    public boolean replayBuild(Tracer tracer) {
        XorBuilder.buildTraced(requireKeyHashes(), slots.fingerprintBits(), firstScheme, tracer);
        return true;
    }

    private long computeTracedState(String key, Tracer tracer) {
        long state = slots.scheme().computeFirstState(key);
        tracer.recordInfo(TraceEvent.HashRole.TO_FINGERPRINT, 0, 0, slots.getFingerprint(state));
        long[] cells = slots.getSlots(state);
        for (int row = 0; row < cells.length; row++) {
            tracer.recordInfo(TraceEvent.HashRole.TO_CELL, row + 1, cells[row], 0);
        }
        return state;
    }

    @Override
    public boolean check(String key, Tracer tracer) {
        long state = computeTracedState(key, tracer);
        tracer.recordInfo(XorEvent.FINGERPRINTED, 0, 0, slots.getFingerprint(state));
        if (isEmpty()) {
            return false;
        }
        long[] cells = slots.getSlots(state);
        long sum = 0;
        for (int row = 0; row < cells.length; row++) {
            sum ^= slots.cells().get(cells[row]);
            tracer.recordEvent(
                    XorEvent.XORED, row + 1, cells[row], getCell(cells[row]), getCell(cells[row]), (int) sum);
        }
        return sum == slots.getFingerprint(state);
    }

    @Override
    public boolean mightContain(String key) {
        return slots.computeResidual(slots.scheme().computeFirstState(key)) == 0 && !isEmpty();
    }

    @Override
    public long countPositives(List<String> keys, int threadCount) {
        if (isEmpty()) {
            return 0;
        }
        return new BatchProcessor(slots.scheme(), keys, threadCount).sumCounts(() -> {
            long[] residuals = new long[Math.min(BatchProcessor.BATCH_SIZE, keys.size())];
            long[] indexes = new long[residuals.length];
            return (states, size) -> slots.countPositiveStates(states, size, residuals, indexes);
        });
    }

    @Override
    public Filter copy(HashScheme newScheme) {
        return new XorFilter(firstScheme, maxCells, slots, keyHashes);
    }

    @Override
    public boolean isSaturated() {
        return keyHashes == null || !hasCapacityFor(keyHashes.length + 1);
    }

    /** Estimates from the nonzero slots: each key has one assigned slot, which is occasionally 0. */
    @Override
    public OptionalDouble estimateKeyCount() {
        return OptionalDouble.of(countSetCells() / (1 - Math.pow(0.5, slots.fingerprintBits())));
    }

    @Override
    public List<TraceEvent.HashRole> getHashRoles() {
        return List.of(
                TraceEvent.HashRole.TO_FINGERPRINT,
                TraceEvent.HashRole.TO_CELL,
                TraceEvent.HashRole.TO_CELL,
                TraceEvent.HashRole.TO_CELL);
    }

    @Override
    public List<CellTable> getTables() {
        return IntStream.range(0, SlotHasher.ROW_COUNT)
                .mapToObj(
                        row -> new CellTable("row " + (row + 1), (long) row * slots.rowLength(), slots.rowLength(), 0))
                .toList();
    }

    @Override
    public HashScheme.Calculation explainHash(String key, int hash) {
        return slots.scheme().explainHash(key, hash, hash == 0 ? 1L << slots.fingerprintBits() : slots.rowLength());
    }
}
