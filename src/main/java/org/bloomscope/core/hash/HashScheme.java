package org.bloomscope.core.hash;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.core.math.FilterShape;

/** Maps a key to cell indexes. Saved files refer to schemes by name, so the output of a scheme must never change. */
public interface HashScheme {
    /** Returns the name used in files and on the command line. */
    String getName();

    /** Returns whether the indexes are effectively uniform and independent, as all rate predictions assume. */
    default boolean isIdeal() {
        return false;
    }

    int getMaxHashCount();

    default void requireCompatible(FilterShape shape) {
        if (shape.hashCount() > getMaxHashCount()) {
            throw new InvalidInputException(
                    "The " + getName() + " scheme has only " + NumberFormats.formatCount(getMaxHashCount(), "hash")
                            + ", not " + shape.hashCount() + ". Use fewer, or the strong scheme.");
        }
    }

    long[] computeIndexes(String key, FilterShape shape);

    /** Returns the hash count closest to {@code requestedCount} to use when switching to this scheme. */
    default int adjustHashCount(int requestedCount) {
        return Math.min(requestedCount, getMaxHashCount());
    }

    /**
     * Returns whether every key can be hashed. If not, {@link #computeIndexes} throws an exception with the reason for some
     * keys.
     */
    default boolean isAnyKeySupported() {
        return true;
    }

    /** Returns the canonical form of {@code key}, such as 7 for 007. */
    default String normalizeKey(String key) {
        return key;
    }

    /** Returns a possibly infinite stream of valid keys, or empty if ordinary words are valid keys. */
    default Optional<Stream<String>> getCandidateKeys() {
        return Optional.empty();
    }

    /**
     * Returns the step-by-step calculation of the index that the zero-based hash function {@code hash} gives for {@code
     * key}.
     */
    Calculation explainHash(String key, int hash, long bitCount);

    /**
     * A hash rule and the steps that apply it. The result of the last row is the index.
     *
     * @param resultName the label of that result, if it is not the hash value itself
     */
    record Calculation(String rule, List<Row> rows, Optional<String> resultName) {
        public Calculation(String rule, List<Row> rows) {
            this(rule, rows, Optional.empty());
        }
    }

    record Row(String subject, String expression, String result) {}
}
