package org.bloomscope.view.derivation;

import java.util.Arrays;
import java.util.List;
import org.bloomscope.core.Filter;

/** A filter with the index of every hash of its keys, in insertion order. */
final class HashedKeys {
    private final Filter filter;
    private final List<String> keys;
    private final int[] indexes;

    /** {@code filter} must contain {@code keys}, and is not modified. */
    HashedKeys(Filter filter, List<String> keys) {
        this.filter = filter;
        this.keys = keys;
        indexes = keys.stream()
                .flatMapToLong(key -> Arrays.stream(filter.computeIndexes(key)))
                .mapToInt(index -> (int) index)
                .toArray();
    }

    Filter getFilter() {
        return filter;
    }

    int getBitCount() {
        return (int) filter.getShape().cellCount();
    }

    int getHashCount() {
        return filter.getShape().hashCount();
    }

    int getKeyCount() {
        return keys.size();
    }

    /** Returns kn, the number of hashes of all keys. */
    int getTotalHashCount() {
        return indexes.length;
    }

    /** Returns the bit index of the zero-based {@code hash}, counted across all keys. */
    int getIndex(int hash) {
        return indexes[hash];
    }

    /** Returns the key that the zero-based {@code hash} belongs to. */
    String getKey(int hash) {
        return keys.get(hash / getHashCount());
    }

    /** Returns, for each bit, how many of the first {@code hashCount} hashes selected it. */
    int[] countHits(int hashCount) {
        int[] hitCounts = new int[getBitCount()];
        for (int hash = 0; hash < hashCount; hash++) {
            hitCounts[indexes[hash]]++;
        }
        return hitCounts;
    }

    int countZeros() {
        return getBitCount() - (int) filter.countSetCells();
    }

    /** Returns e^(−kn/m), the textbook fraction of bits that are 0. */
    double predictZeroFraction() {
        return Math.exp(-(double) indexes.length / getBitCount());
    }

    /** Returns TeX that states m, k and n, each in its symbol's color. */
    String formatInputs() {
        return "m = " + DerivationCanvas.formatCount(getBitCount(), "bit") + "\\quad \\blue{k = "
                + DerivationCanvas.formatCount(getHashCount(), "hash") + "}\\quad \\purple{n = "
                + DerivationCanvas.formatCount(getKeyCount(), "key") + "}";
    }
}
