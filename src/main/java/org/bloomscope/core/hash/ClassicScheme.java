package org.bloomscope.core.hash;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.core.math.FilterShape;

/** The three tutorial hash functions. They are not independent, but are simple enough to compute by hand. */
public record ClassicScheme() implements HashScheme {
    public static final int HASH_COUNT = 3;

    /** The coefficients of {@link #hash1}, {@link #hash2} and {@link #hash3}, from which {@link #explainHash} prints each step. */
    private static final List<Recurrence> RECURRENCES = List.of(
            new Recurrence(0, 1, 7, false), new Recurrence(5381, 33, 1, false), new Recurrence(0, 131, 1, true));

    /** Returns the sum of 7 times each UTF-16 code unit of {@code key}, modulo {@code bitCount}. */
    public static long hash1(String key, long bitCount) {
        long hash = 0;
        for (int i = 0; i < key.length(); i++) {
            hash = (hash + 7L * key.charAt(i)) % bitCount;
        }
        return hash;
    }

    /** Returns the djb2 hash of {@code key}, modulo {@code bitCount}. */
    public static long hash2(String key, long bitCount) {
        long hash = 5381 % bitCount;
        for (int i = 0; i < key.length(); i++) {
            hash = (33 * hash + key.charAt(i)) % bitCount;
        }
        return hash;
    }

    /** Returns a base-131 polynomial hash of each code unit of {@code key} plus its index, modulo {@code bitCount}. */
    public static long hash3(String key, long bitCount) {
        long hash = 0;
        for (int i = 0; i < key.length(); i++) {
            hash = (131 * hash + key.charAt(i) + i) % bitCount;
        }
        return hash;
    }

    @Override
    public String getName() {
        return "classic";
    }

    @Override
    public int getMaxHashCount() {
        return HASH_COUNT;
    }

    @Override
    public long[] computeIndexes(String key, FilterShape shape) {
        requireCompatible(shape);
        long bitCount = shape.cellCount();
        long[] indexes = {hash1(key, bitCount), hash2(key, bitCount), hash3(key, bitCount)};
        return Arrays.copyOf(indexes, shape.hashCount());
    }

    @Override
    public Calculation explainHash(String key, int hash, long bitCount) {
        Recurrence recurrence = RECURRENCES.get(hash);
        List<Row> rows = new ArrayList<>();
        long h = recurrence.start();
        for (int i = 0; i < key.length(); i++) {
            char c = key.charAt(i);
            long sum = recurrence.computeNext(h, c, i);
            String expression = recurrence.formatExpression("" + h, "" + (int) c, "" + i) + " = " + sum;
            h = sum % bitCount;
            rows.add(new Row(TextUtils.sanitize(String.valueOf(c)), expression, "" + h));
        }
        return new Calculation(
                "Start at h = " + recurrence.start() + ". For each letter’s code c"
                        + (recurrence.addsIndex() ? " at index i" : "") + ", h becomes ("
                        + recurrence.formatExpression("h", "c", "i") + ") mod " + bitCount + ".",
                rows);
    }

    private record Recurrence(long start, int hashFactor, int codeFactor, boolean addsIndex) {
        long computeNext(long h, char c, int i) {
            return hashFactor * h + (long) codeFactor * c + (addsIndex ? i : 0);
        }

        String formatExpression(String h, String c, String i) {
            return formatProduct(hashFactor, h) + " + " + formatProduct(codeFactor, c) + (addsIndex ? " + " + i : "");
        }

        private static String formatProduct(int factor, String node) {
            return factor == 1 ? node : factor + "×" + node;
        }
    }
}
