package org.bloomscope.script.state;

import java.util.AbstractList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The immutable multiset of keys that were actually added. Each instance is a prefix of a shared log, so a long history
 * costs one entry per change.
 */
public final class GroundTruth {
    private final KeyLog log;
    private final int logLength;
    private final int insertionCount;
    private final int size;

    /** The set including the keys that rebuilds dropped, or null if none was dropped. */
    private final @Nullable GroundTruth undropped;

    private GroundTruth(KeyLog log, int logLength, int insertionCount, int size, @Nullable GroundTruth undropped) {
        this.undropped = undropped;
        this.insertionCount = insertionCount;
        this.log = log;
        this.logLength = logLength;
        this.size = size;
    }

    static GroundTruth empty() {
        return new GroundTruth(new KeyLog(), 0, 0, 0, null);
    }

    /** Returns the number of distinct keys. */
    public int size() {
        return size;
    }

    public boolean contains(String key) {
        return getOccurrenceCount(key) > 0;
    }

    /** Returns how many times {@code key} was added and not removed. */
    public int getOccurrenceCount(String key) {
        KeyLog.Entry change = log.findLatest(key, logLength);
        return change == null ? 0 : change.copies;
    }

    public boolean wasEverAdded(String key) {
        return log.findLatest(key, logLength) != null || (undropped != null && undropped.wasEverAdded(key));
    }

    /** Returns whether {@code key} is absent only because a rebuild lacked capacity for it. */
    public boolean isDropped(String key) {
        return !contains(key) && withDropped().contains(key);
    }

    /** Returns the keys for which {@link #isDropped} is true, in insertion order. */
    public Stream<String> streamDroppedKeys() {
        return undropped == null ? Stream.empty() : undropped.streamKeys().filter(key -> !contains(key));
    }

    public int getDroppedCount() {
        return withDropped().size - size;
    }

    /** Returns the set with its dropped keys restored in their original order. */
    GroundTruth withDropped() {
        return undropped == null ? this : undropped;
    }

    /** Returns a set with only the counts in {@code copies}, recording the rest as dropped. */
    GroundTruth retainCounts(Map<String, Integer> copies) {
        if (copies.size() == size
                && streamKeys().allMatch(entry -> copies.getOrDefault(entry, 0) == getOccurrenceCount(entry))) {
            return this;
        }
        GroundTruth result = empty();
        for (Map.Entry<String, Integer> entry : copies.entrySet()) {
            result = result.withOccurrenceCount(entry.getKey(), entry.getValue());
        }
        return result.withUndropped(withDropped());
    }

    /** Returns a set in which each key's count is capped by {@code maxCount}, which may return 0. */
    GroundTruth limitCounts(ToIntFunction<String> maxCount) {
        GroundTruth result = empty();
        for (String key : toList()) {
            result = result.withOccurrenceCount(key, Math.min(getOccurrenceCount(key), maxCount.applyAsInt(key)));
        }
        return result;
    }

    /** Returns whether any copy of {@code key} was removed. */
    boolean wasEverRemoved(String key) {
        for (KeyLog.Entry change = log.findLatest(key, logLength); change != null; change = change.previous) {
            if (change.previous != null && change.copies < change.previous.copies) {
                return true;
            }
        }
        return false;
    }

    private GroundTruth withUndropped(@Nullable GroundTruth newUndropped) {
        return new GroundTruth(log, logLength, insertionCount, size, newUndropped);
    }

    /** Returns the set with one more copy of {@code key}. If the key was dropped, this replaces the dropped copy. */
    GroundTruth withKeyAdded(String key) {
        GroundTruth after = withOccurrenceCount(key, getOccurrenceCount(key) + 1);
        return undropped == null
                ? after
                : after.withUndropped(undropped.withOccurrenceCount(
                        key, Math.max(undropped.getOccurrenceCount(key), after.getOccurrenceCount(key))));
    }

    GroundTruth withKeyRemoved(String key, boolean oneCopy) {
        return withOccurrenceCount(key, oneCopy ? Math.max(0, getOccurrenceCount(key) - 1) : 0)
                .withUndropped(undropped == null ? null : undropped.withKeyRemoved(key, oneCopy));
    }

    /** Returns a member that equals {@code key} ignoring case, if any. */
    public Optional<String> findIgnoreCase(String key) {
        return log.getCaseVariants(key).stream().filter(this::contains).findFirst();
    }

    public Stream<String> streamKeys() {
        return streamKeysFrom(0);
    }

    /** Returns the keys inserted since {@code earlier}. */
    Stream<String> streamKeysAddedSince(GroundTruth earlier) {
        return streamKeysFrom(earlier.insertionCount);
    }

    private Stream<String> streamKeysFrom(int index) {
        return IntStream.range(index, insertionCount)
                .mapToObj(log::getInsertion)
                .filter(insertion -> insertion.removalIndex >= logLength)
                .map(insertion -> insertion.key);
    }

    /**
     * Returns a view of the keys in insertion order. The cost of creating it depends only on the number of removed
     * keys.
     */
    public List<String> toList() {
        int[] removedIndexes = log.findRemovedBefore(logLength);
        return new AbstractList<>() {
            @Override
            public String get(int index) {
                Objects.checkIndex(index, size);
                // Binary search for the number of removed keys that precede this index.
                int low = 0;
                int high = removedIndexes.length;
                while (low < high) {
                    int middle = (low + high) >>> 1;
                    if (removedIndexes[middle] - middle <= index) {
                        low = middle + 1;
                    } else {
                        high = middle;
                    }
                }
                return log.getInsertion(index + low).key;
            }

            @Override
            public int size() {
                return size;
            }
        };
    }

    /** Applies {@code normalizer} to each key, merging the counts of keys that become equal. */
    GroundTruth normalizeKeys(UnaryOperator<String> normalizer) {
        if (streamKeys().allMatch(rawKey -> normalizer.apply(rawKey).equals(rawKey))) {
            return this;
        }
        GroundTruth normalized = empty();
        for (String rawKey : toList()) {
            String key = normalizer.apply(rawKey);
            normalized = normalized.withOccurrenceCount(
                    key, normalized.getOccurrenceCount(key) + getOccurrenceCount(rawKey));
        }
        for (int index : log.findRemovedBefore(logLength)) {
            // Adding and removing it again keeps the record that it was removed.
            String rawKey = log.getInsertion(index).key;
            normalized = normalized.wasEverAdded(rawKey)
                    ? normalized
                    : normalized.withOccurrenceCount(rawKey, 1).withOccurrenceCount(rawKey, 0);
        }
        return normalized.withUndropped(
                undropped == null
                        ? null
                        : undropped.normalizeKeys(rawKey -> contains(rawKey) ? normalizer.apply(rawKey) : rawKey));
    }

    private GroundTruth withOccurrenceCount(String key, int copies) {
        int previousCount = getOccurrenceCount(key);
        if (copies == previousCount) {
            return this;
        }
        return new GroundTruth(
                log.appendAt(logLength, key, copies),
                logLength + 1,
                insertionCount + (previousCount == 0 ? 1 : 0),
                size + Integer.signum(copies) - Integer.signum(previousCount),
                null);
    }
}
