package org.bloomscope.core.hash;

import com.dynatrace.hash4j.hashing.Hasher64;
import com.dynatrace.hash4j.hashing.Hashing;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.core.math.FilterShape;

/**
 * Computes one XXH3 hash of the key, mixes it with the seed, and derives each further index with one multiplication.
 */
public record StrongScheme(long seed) implements HashScheme {
    private static final Hasher64 XXH3 = Hashing.xxh3_64();
    private static final long GOLDEN_RATIO = 0x9e3779b97f4a7c15L;
    // Powers of this constant have no pattern in the high bits, which determine the index.
    private static final long MULTIPLIER = 0xf1357aea2e62a9c5L;

    @Override
    public String getName() {
        return "strong";
    }

    @Override
    public boolean isIdeal() {
        return true;
    }

    @Override
    public int getMaxHashCount() {
        return FilterShape.MAX_HASHES;
    }

    @Override
    public long[] computeIndexes(String key, FilterShape shape) {
        return fillIndexes(computeFirstState(key), shape.cellCount(), new long[shape.hashCount()]);
    }

    /** Fills {@code indexes} from {@code firstState} and returns the same array. */
    public static long[] fillIndexes(long firstState, long bitCount, long[] indexes) {
        long state = firstState;
        for (int hash = 0; hash < indexes.length; hash++) {
            indexes[hash] = toIndex(state, bitCount);
            state = advanceState(state);
        }
        return indexes;
    }

    @Override
    public Calculation explainHash(String key, int hash, long bitCount) {
        List<Row> rows = new ArrayList<>();
        rows.add(new Row("", "XXH3 of the key", toHex(XXH3.hashCharsToLong(key))));
        long state = computeFirstState(key);
        rows.add(new Row("s1", "mixed with the seed", toHex(state)));
        for (int i = 1; i <= hash; i++) {
            state = advanceState(state);
            rows.add(new Row("s" + (i + 1), "s" + i + " × constant", toHex(state)));
        }
        String fraction = NumberFormats.formatSignificant((state >>> 1) / 0x1p63, 9);
        rows.add(new Row("", "s" + (hash + 1) + " ÷ 2⁶⁴", fraction));
        rows.add(new Row("", "× " + bitCount + ", rounded down", "" + toIndex(state, bitCount)));
        return new Calculation(
                "The whole key is hashed to one 64-bit number. Each further hash multiplies it by " + toHex(MULTIPLIER)
                        + " (hex), mod 2⁶⁴.",
                rows);
    }

    public long computeFirstState(String key) {
        return computeFirstState(hashUnseeded(key));
    }

    /** Returns the seed-independent hash of {@code key}, from which the state for any seed can be derived. */
    public static long hashUnseeded(String key) {
        return XXH3.hashCharsToLong(key);
    }

    public long computeFirstState(long unseededHash) {
        return mix(unseededHash + seed * GOLDEN_RATIO);
    }

    public StrongScheme withNextSeed() {
        return new StrongScheme(seed + 1);
    }

    public static long advanceState(long state) {
        return state * MULTIPLIER;
    }

    /** Maps {@code state} to an index below {@code bitCount}, treating its top 63 bits as a fraction. */
    public static long toIndex(long state, long bitCount) {
        return Math.multiplyHigh(state >>> 1, bitCount << 1);
    }

    /** Applies the SplitMix64 finalizer to {@code value}. */
    public static long mix(long value) {
        long z = (value ^ (value >>> 30)) * 0xbf58476d1ce4e5b9L;
        z = (z ^ (z >>> 27)) * 0x94d049bb133111ebL;
        return z ^ (z >>> 31);
    }

    private static String toHex(long value) {
        return HexFormat.of().toHexDigits(value);
    }
}
