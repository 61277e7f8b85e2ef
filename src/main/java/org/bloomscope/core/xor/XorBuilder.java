package org.bloomscope.core.xor;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.DoubleConsumer;
import org.bloomscope.core.TraceEvent;
import org.bloomscope.core.Tracer;
import org.bloomscope.core.hash.StrongScheme;

/**
 * Computes the slot values of an xor filter. It repeatedly peels a key that is the only one in some slot, then assigns
 * the slots in reverse order.
 */
final class XorBuilder {
    static final int BYTES_PER_SLOT = Long.BYTES + Byte.BYTES + Integer.BYTES;
    private static final int PROGRESS_INTERVAL_MASK = (1 << 18) - 1;

    private static final int PREFETCH_COUNT = 128;

    private final SlotHasher slots;
    private final long[] keyHashes;
    private final int keyCount;
    private final DoubleConsumer progress;
    /**
     * For each slot, the number of unpeeled keys and the xor of their initial states. If the count is 1, the xor is
     * that key's state.
     */
    private final byte[] degrees;

    private final long[] states;
    /** The peeled slots in order, followed by the slots that are queued for peeling. */
    private final int[] queue;

    /** Stores prefetched values, so that the JIT compiler does not eliminate the reads. */
    private final long[] prefetched = new long[PREFETCH_COUNT];

    private int queuedCount;
    private int peeledCount;

    private XorBuilder(SlotHasher slots, long[] keyHashes, int keyCount, DoubleConsumer progress) {
        this.slots = slots;
        this.keyHashes = keyHashes;
        this.keyCount = keyCount;
        this.progress = progress;
        degrees = new byte[Math.multiplyExact(SlotHasher.ROW_COUNT, slots.rowLength())];
        states = new long[degrees.length];
        queue = new int[degrees.length + 1];
    }

    /**
     * Builds the slots for {@code keyHashes}, which must be distinct unseeded hashes, and reports every attempt to
     * {@code tracer}.
     */
    static SlotHasher buildTraced(long[] keyHashes, int fingerprintBits, StrongScheme firstScheme, Tracer tracer) {
        StrongScheme scheme = firstScheme;
        for (int attempt = 0; ; attempt++, scheme = scheme.withNextSeed()) {
            XorBuilder builder = new XorBuilder(
                    SlotHasher.createEmpty(scheme, keyHashes.length, fingerprintBits),
                    keyHashes,
                    keyHashes.length,
                    _ -> {});
            boolean succeeded = builder.tryBuild();
            if (!tracer.equals(Tracer.NONE)) {
                builder.emitEvents(attempt, tracer);
            }
            if (succeeded) {
                return builder.slots;
            }
        }
    }

    /**
     * Builds the slots for {@code keyHashes}, which may contain duplicates and may be reordered. A duplicate always
     * makes peeling fail, so duplicates are removed only after a failure.
     */
    static SlotHasher build(long[] keyHashes, int fingerprintBits, StrongScheme firstScheme, DoubleConsumer progress) {
        int keyCount = keyHashes.length;
        StrongScheme scheme = firstScheme;
        for (boolean distinct = false; ; distinct = true) {
            SlotHasher slots = SlotHasher.createEmpty(scheme, keyCount, fingerprintBits);
            if (new XorBuilder(slots, keyHashes, keyCount, progress).tryBuild()) {
                return slots;
            }
            int distinctCount = distinct ? keyCount : removeDuplicates(keyHashes);
            scheme = distinctCount == keyCount ? scheme.withNextSeed() : scheme;
            keyCount = distinctCount;
        }
    }

    private static int removeDuplicates(long[] keyHashes) {
        Arrays.sort(keyHashes);
        int keptCount = 1;
        for (int i = 1; i < keyHashes.length; i++) {
            if (keyHashes[i] != keyHashes[keptCount - 1]) {
                keyHashes[keptCount++] = keyHashes[i];
            }
        }
        return keptCount;
    }

    private boolean tryBuild() {
        if (linkAllKeys()) {
            peelAll();
        }
        if (peeledCount == keyCount) {
            assignSlots();
        }
        return peeledCount == keyCount;
    }

    /**
     * Adds every key to its three slots. Returns false if a slot's counter overflows, which requires many duplicates of
     * a key.
     */
    private boolean linkAllKeys() {
        int overflowFlags = 0;
        for (int keyIndex = 0; keyIndex < keyCount; keyIndex++) {
            reportProgress(0, keyIndex);
            long state = slots.scheme().computeFirstState(keyHashes[keyIndex]);
            overflowFlags |= linkKey(slots.getFirstSlot(state), state)
                    | linkKey(slots.getSecondSlot(state), state)
                    | linkKey(slots.getThirdSlot(state), state);
        }
        return overflowFlags >= 0;
    }

    private int linkKey(int slot, long state) {
        states[slot] ^= state;
        return ++degrees[slot];
    }

    private void peelAll() {
        for (int slot = 0; slot < degrees.length; slot++) {
            enqueueIfSingleton(slot);
        }
        for (int next = 0; next < queuedCount; ) {
            int end = Math.min(queuedCount, next + PREFETCH_COUNT);
            prefetchSlots(next, end);
            for (; next < end; next++) {
                if (degrees[queue[next]] == 1) {
                    peelSlot(queue[next]);
                }
            }
        }
    }

    /** Prefetches the slots of a range of the queue, since peeling itself must be sequential. */
    private void prefetchSlots(int from, int to) {
        for (int i = from; i < to; i++) {
            prefetched[i - from] = states[queue[i]];
        }
        for (int i = 0; i < to - from; i++) {
            int first = slots.getFirstSlot(prefetched[i]);
            int second = slots.getSecondSlot(prefetched[i]);
            int third = slots.getThirdSlot(prefetched[i]);
            prefetched[i] =
                    states[first] + states[second] + states[third] + degrees[first] + degrees[second] + degrees[third];
        }
    }

    private void peelSlot(int slot) {
        reportProgress(1, peeledCount);
        long state = states[slot];
        queue[peeledCount++] = slot;
        unlinkKey(slots.getFirstSlot(state), state);
        unlinkKey(slots.getSecondSlot(state), state);
        unlinkKey(slots.getThirdSlot(state), state);
        states[slot] = state;
    }

    private void unlinkKey(int slot, long state) {
        states[slot] ^= state;
        degrees[slot]--;
        enqueueIfSingleton(slot);
    }

    private void enqueueIfSingleton(int slot) {
        queue[queuedCount] = slot;
        queuedCount += ((degrees[slot] ^ 1) - 1) >>> 31;
    }

    private void assignSlots() {
        for (int completedCount = 0; completedCount < keyCount; completedCount += PREFETCH_COUNT) {
            reportProgress(2, completedCount);
            int last = keyCount - 1 - completedCount;
            int count = Math.min(PREFETCH_COUNT, keyCount - completedCount);
            for (int i = 0; i < count; i++) {
                prefetched[i] = states[queue[last - i]];
            }
            for (int i = 0; i < count; i++) {
                slots.cells().xorCell(queue[last - i], slots.computeResidual(prefetched[i]));
            }
        }
    }

    private void reportProgress(int pass, int completedCount) {
        if ((completedCount & PROGRESS_INTERVAL_MASK) == 0) {
            progress.accept((pass + (double) completedCount / keyCount) / 3);
        }
    }

    /** Reconstructs the events of an attempt from the queue. This is possible because no slot is assigned twice. */
    private void emitEvents(int attempt, Tracer tracer) {
        Map<Long, Integer> keyIndexByState = new HashMap<>();
        for (int keyIndex = 0; keyIndex < keyCount; keyIndex++) {
            long state = slots.scheme().computeFirstState(keyHashes[keyIndex]);
            keyIndexByState.put(state, keyIndex);
            for (long slot : slots.getSlots(state)) {
                tracer.recordInfo(XorEvent.LINKED, TraceEvent.NO_HASH, slot, keyIndex);
            }
        }
        tracer.recordInfo(XorEvent.SEEDED, TraceEvent.NO_HASH, 0, attempt);
        int[] order = Arrays.stream(queue, 0, peeledCount)
                .map(slot -> Objects.requireNonNull(keyIndexByState.get(states[slot])))
                .toArray();
        for (int i = 0; i < peeledCount; i++) {
            tracer.recordInfo(XorEvent.PEELED, TraceEvent.NO_HASH, queue[i], order[i]);
        }
        if (peeledCount < keyCount) {
            tracer.recordInfo(XorEvent.PEELING_FAILED, TraceEvent.NO_HASH, 0, keyCount - peeledCount);
            return;
        }
        for (int i = keyCount - 1; i >= 0; i--) {
            tracer.recordEvent(
                    XorEvent.ASSIGNED,
                    TraceEvent.NO_HASH,
                    queue[i],
                    0,
                    slots.cells().getAsInt(queue[i]),
                    order[i]);
        }
    }
}
