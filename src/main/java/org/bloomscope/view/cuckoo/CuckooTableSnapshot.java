package org.bloomscope.view.cuckoo;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bloomscope.common.text.LabelAbbreviator;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.core.Trace;
import org.bloomscope.core.cuckoo.CuckooFilter;
import org.bloomscope.script.state.FilterState;

/**
 * The slots of a cuckoo filter during an eviction chain, with the key of each fingerprint.
 *
 * @param pending the fingerprint that has no slot, if any
 * @param candidateBuckets the buckets that can store the pending fingerprint
 * @param visitedCells the cells written by the chain, in order
 */
record CuckooTableSnapshot(
        List<Fingerprint> slots,
        int slotsPerBucket,
        Optional<Fingerprint> pending,
        List<Integer> candidateBuckets,
        List<Integer> visitedCells) {
    /** A fingerprint and its two buckets. {@code key} is empty if it is unknown. */
    record Fingerprint(int value, String key, int firstBucket, int secondBucket) {
        static final Fingerprint NONE = new Fingerprint(0, "", 0, 0);

        int getAlternateBucket(int bucket) {
            return bucket == firstBucket ? secondBucket : firstBucket;
        }
    }

    static CuckooTableSnapshot of(FilterState state) {
        CuckooFilter filter = (CuckooFilter) state.getFilter();
        int bucketSize = filter.getSlotsPerBucket();
        List<Fingerprint> slots = new ArrayList<>();
        for (int cell = 0; cell < filter.getShape().cellCount(); cell++) {
            int value = filter.getCell(cell);
            String key = state.getOwners().getOwners(cell).stream().findFirst().orElse("");
            slots.add(
                    value == 0
                            ? Fingerprint.NONE
                            : new Fingerprint(value, key, cell / bucketSize, (int)
                                    filter.getAlternateBucket(cell / bucketSize, value)));
        }
        return new CuckooTableSnapshot(slots, bucketSize, Optional.empty(), List.of(), List.of());
    }

    /** Returns a snapshot of {@code state} in which the fingerprint of {@code key} is pending. */
    static CuckooTableSnapshot ofPendingKey(FilterState state, String key) {
        CuckooTableSnapshot table = of(state);
        Trace check = state.getFilter().check(key);
        List<Integer> bucketPair = check.getIndexes().stream()
                .map(cell -> table.getBucket(cell.intValue()))
                .toList();
        Fingerprint fingerprint =
                new Fingerprint(check.getFingerprint().orElseThrow(), key, bucketPair.getFirst(), bucketPair.get(1));
        return new CuckooTableSnapshot(
                table.slots,
                table.slotsPerBucket,
                Optional.of(fingerprint),
                bucketPair.stream().distinct().toList(),
                List.of());
    }

    int getBucketCount() {
        return slots.size() / slotsPerBucket;
    }

    int getBucket(int cell) {
        return cell / slotsPerBucket;
    }

    IntStream getCells(int bucket) {
        return IntStream.range(bucket * slotsPerBucket, (bucket + 1) * slotsPerBucket);
    }

    boolean isFree(int cell) {
        return slots.get(cell).value() == 0;
    }

    /** Returns the bucket that the fingerprint in {@code cell} would move to if it were evicted. */
    int getAlternateBucket(int cell) {
        return slots.get(cell).getAlternateBucket(getBucket(cell));
    }

    /** Returns a free slot for the pending fingerprint, or empty if an eviction is required. */
    OptionalInt findFreeSlot() {
        return candidateBuckets.stream()
                .flatMapToInt(this::getCells)
                .filter(this::isFree)
                .findFirst();
    }

    /**
     * Returns the snapshot after the pending fingerprint is stored in {@code cell}. The previous occupant, if any,
     * becomes pending.
     */
    CuckooTableSnapshot withPendingStoredAt(int cell) {
        List<Fingerprint> newSlots = new ArrayList<>(slots);
        Fingerprint evicted = newSlots.set(cell, pending.orElseThrow());
        return new CuckooTableSnapshot(
                newSlots,
                slotsPerBucket,
                isFree(cell) ? Optional.empty() : Optional.of(evicted),
                isFree(cell) ? List.of() : List.of(getAlternateBucket(cell)),
                Stream.concat(visitedCells.stream(), Stream.of(cell)).toList());
    }

    int getEvictionCount() {
        return pending.isPresent() ? visitedCells.size() : Math.max(0, visitedCells.size() - 1);
    }

    /**
     * Returns the sequence of cells that completes the insertion with the fewest evictions, or empty if there is none.
     */
    Optional<List<Integer>> findShortestPath() {
        Map<Integer, List<Integer>> pathsByBucket = new HashMap<>();
        candidateBuckets.forEach(bucket -> pathsByBucket.put(bucket, List.of()));
        for (Deque<Integer> queue = new ArrayDeque<>(candidateBuckets); !queue.isEmpty(); ) {
            int bucket = queue.remove();
            for (int cell : getCells(bucket).toArray()) {
                List<Integer> path = new ArrayList<>(Objects.requireNonNull(pathsByBucket.get(bucket)));
                path.add(cell);
                if (isFree(cell)) {
                    return Optional.of(path);
                }
                if (pathsByBucket.putIfAbsent(getAlternateBucket(cell), path) == null) {
                    queue.add(getAlternateBucket(cell));
                }
            }
        }
        return pending.isEmpty() ? Optional.of(List.of()) : Optional.empty();
    }

    LabelAbbreviator getKeyLabels() {
        return LabelAbbreviator.forKeyLists(List.of(Stream.concat(pending.stream(), slots.stream())
                .map(Fingerprint::key)
                .filter(key -> !key.isEmpty())
                .toList()));
    }

    /** Returns a label such as "47 (apple)". */
    String formatFingerprint(Fingerprint fingerprint) {
        return fingerprint.value()
                + (fingerprint.key().isEmpty() ? "" : " (" + getKeyLabels().abbreviate(fingerprint.key(), 12) + ")");
    }

    /** Returns text such as "bucket 2" or "bucket 2 or 5". */
    String formatCandidateBuckets() {
        return "bucket "
                + candidateBuckets.stream().sorted().map(String::valueOf).collect(Collectors.joining(" or "));
    }

    /** Returns a summary such as "6 buckets of 2 slots, with 9 taken". */
    String formatSubtitle() {
        return NumberFormats.formatCount(getBucketCount(), "bucket") + " of "
                + NumberFormats.formatCount(slotsPerBucket, "slot")
                + ", with "
                + NumberFormats.formatCount(slots.stream()
                        .filter(fingerprint -> fingerprint.value() != 0)
                        .count()) + " taken";
    }
}
