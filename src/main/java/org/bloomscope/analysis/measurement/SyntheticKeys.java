package org.bloomscope.analysis.measurement;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.StandardCharsets;
import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;

/**
 * Generates distinct word-like keys. Members and non-members come from opposite halves of the index space, so they
 * never overlap.
 *
 * @param hasTrailingSpace whether each key ends in a space, which no user-supplied key does
 */
public record SyntheticKeys(long salt, boolean hasTrailingSpace) {
    private static final int SYLLABLES = 7;
    private static final int BITS = 6 * SYLLABLES;
    private static final long MASK = (1L << BITS) - 1;
    private static final byte[] CONSONANTS = "bcdghjklmnprstvz".getBytes(UTF_8);
    // The character codes of a, e, i, o and u are all odd, which would bias the classic hashes.
    private static final byte[] VOWELS = "aior".getBytes(UTF_8);

    public List<String> getMembers(long from, int count) {
        return new Range(this, from, count);
    }

    public List<String> getNonMembers(long from, int count) {
        return new Range(this, (MASK >>> 1) + 1 + from, count);
    }

    private String generateKey(long index) {
        // Every step is invertible, so distinct indexes give distinct keys.
        long code = ((index + salt) * 0x9e3779b97f4a7c15L) & MASK;
        code = ((code ^ (code >>> (BITS / 2))) * 0xbf58476d1ce4e5b9L) & MASK;
        code ^= code >>> (BITS / 2);
        // Lengths vary like those of real words, because the classic hashes depend on length.
        long extra = code * 0x94d049bb133111ebL;
        int length = 2 * SYLLABLES + (int) (extra >>> 62);
        byte[] letters = new byte[2 * SYLLABLES + 4];
        for (int syllable = 0; syllable < SYLLABLES; syllable++, code >>>= 6) {
            letters[2 * syllable] = CONSONANTS[(int) code & 15];
            letters[2 * syllable + 1] = VOWELS[(int) (code >>> 4) & 3];
        }
        letters[2 * SYLLABLES] = CONSONANTS[(int) (extra >>> 58) & 15];
        letters[2 * SYLLABLES + 1] = 'u';
        letters[2 * SYLLABLES + 2] = CONSONANTS[(int) (extra >>> 54) & 15];
        letters[length] = ' ';
        return new String(letters, 0, hasTrailingSpace ? length + 1 : length, StandardCharsets.ISO_8859_1);
    }

    private static final class Range extends AbstractList<String> implements RandomAccess {
        private final SyntheticKeys keys;
        private final long from;
        private final int size;

        Range(SyntheticKeys keys, long from, int size) {
            this.keys = keys;
            this.from = from;
            this.size = size;
        }

        @Override
        public String get(int index) {
            return keys.generateKey(from + index);
        }

        @Override
        public int size() {
            return size;
        }
    }
}
