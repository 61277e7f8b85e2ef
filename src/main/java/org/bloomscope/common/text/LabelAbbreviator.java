package org.bloomscope.common.text;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Abbreviates keys so that distinct keys have distinct labels, by retaining the characters at which they differ. */
public final class LabelAbbreviator {
    public static final LabelAbbreviator STANDALONE = forKeyLists(List.of());

    private static final int MAX_SENTENCE_LABEL_LENGTH = 24;
    private static final int MAX_COLUMN_LABEL_LENGTH = 12;

    /** The number of characters that even a narrow column displays. */
    private static final int MIN_VISIBLE_LENGTH = 8;

    /** The number of keys compared from each end of a long list. Only the ends of such a list are displayed. */
    private static final int SAMPLE_SIZE_PER_END = 500;

    private final List<List<String>> keyLists;

    private LabelAbbreviator(List<List<String>> keyLists) {
        this.keyLists = keyLists;
    }

    /** Returns an abbreviator for the keys in {@code keyLists}, which are read only when a key is too long. */
    public static LabelAbbreviator forKeyLists(List<List<String>> keyLists) {
        return new LabelAbbreviator(keyLists);
    }

    /** Abbreviates {@code key} for a sentence, retaining its prefix, its suffix and any distinguishing characters. */
    public String abbreviate(String key) {
        return abbreviate(key, MAX_SENTENCE_LABEL_LENGTH);
    }

    public String abbreviate(String key, int maxLength) {
        return shortenKey(key, maxLength, maxLength / 2);
    }

    public String quote(String key) {
        return "“" + abbreviate(key) + "”";
    }

    /** Lists up to {@code maxCount} of {@code total} keys, followed by the count of the rest. */
    public String formatSample(List<String> keys, int total, int maxCount) {
        List<String> sample = keys.subList(0, Math.min(maxCount, keys.size()));
        LabelAbbreviator abbreviator =
                forKeyLists(Stream.concat(Stream.of(sample), keyLists.stream()).toList());
        List<String> labels =
                new ArrayList<>(sample.stream().map(abbreviator::abbreviate).toList());
        if (total > labels.size()) {
            labels.add(NumberFormats.formatCount(total - labels.size()) + " more");
        }
        return TextUtils.formatList(labels);
    }

    /**
     * Abbreviates {@code key} for a column that clips overflow. If another key shares its prefix, the label starts at
     * the difference.
     */
    public String abbreviateForColumn(String key) {
        boolean sharesPrefix = key.length() > MAX_COLUMN_LABEL_LENGTH
                && streamOtherKeys(key).anyMatch(other -> other.regionMatches(0, key, 0, MIN_VISIBLE_LENGTH));
        return sharesPrefix ? shortenKey(key, MIN_VISIBLE_LENGTH, 0) : abbreviate(key);
    }

    /** Returns the longest label that {@code fits} accepts, or a one-character label if it accepts none. */
    public String abbreviateToFit(String key, Predicate<String> fits) {
        if (fits.test(abbreviate(key))) {
            return abbreviate(key);
        }
        int maxLength = 1;
        while (maxLength < MAX_SENTENCE_LABEL_LENGTH && fits.test(TextUtils.truncate(key, maxLength + 1))) {
            maxLength++;
        }
        String label = shortenKey(key, maxLength, 0);
        while (maxLength > 1 && !fits.test(label)) {
            label = shortenKey(key, --maxLength, 0);
        }
        return label;
    }

    /**
     * Returns at most {@code maxLength} characters of {@code key}, ending with its last {@code suffixLength} unless
     * others are needed to distinguish it.
     */
    private String shortenKey(String key, int maxLength, int suffixLength) {
        if (key.length() <= maxLength || TextUtils.countGraphemes(key) <= maxLength) {
            return TextUtils.sanitize(key);
        }
        List<String> graphemes = TextUtils.splitGraphemes(key);
        String prefix = String.join("", graphemes.subList(0, maxLength - suffixLength));
        String suffix = String.join("", graphemes.subList(graphemes.size() - suffixLength, graphemes.size()));
        List<String> similarKeys = streamOtherKeys(key)
                .filter(other -> other.startsWith(prefix) && other.endsWith(suffix))
                .toList();
        if (similarKeys.isEmpty()) {
            return TextUtils.sanitize(prefix.stripTrailing() + "…" + suffix.stripLeading());
        }
        String label = abbreviateAroundMismatches(key, similarKeys, maxLength, suffixLength / 2);
        // Runs of one character that differ only in length have the same abbreviation, so the length is appended.
        boolean ambiguous = similarKeys.stream()
                .filter(other -> other.startsWith(key))
                .min(Comparator.comparingInt(String::length))
                .filter(longer -> abbreviateAroundMismatches(
                                longer,
                                Stream.concat(
                                                Stream.of(key),
                                                similarKeys.stream().filter(other -> !other.equals(longer)))
                                        .toList(),
                                maxLength,
                                suffixLength / 2)
                        .equals(label))
                .isPresent();
        return TextUtils.sanitize(label + (ambiguous ? " (" + graphemes.size() + ")" : ""));
    }

    /**
     * Retains the first {@code prefixLength} characters, and those nearest to each index at which {@code key} first
     * differs from one of {@code others}.
     */
    private static String abbreviateAroundMismatches(String key, List<String> others, int maxLength, int prefixLength) {
        List<String> graphemes = TextUtils.splitGraphemes(key);
        BitSet mismatches = new BitSet();
        others.forEach(other -> mismatches.set(findMismatchIndex(graphemes, other)));
        int[] distance = new int[graphemes.size()];
        int distanceToNext = graphemes.size() * 2;
        for (int index = graphemes.size() - 1; index >= 0; index--) {
            // Characters before a mismatch are useful only back to the preceding punctuation.
            distanceToNext = mismatches.get(index)
                    ? 0
                    : distanceToNext
                            + (Character.isLetterOrDigit(graphemes.get(index).codePointAt(0)) ? 1 : maxLength);
            int distanceFromPrevious =
                    mismatches.previousSetBit(index) < 0 ? distanceToNext : index - mismatches.previousSetBit(index);
            distance[index] = index < prefixLength ? 0 : Math.min(distanceToNext, distanceFromPrevious);
        }
        BitSet kept = new BitSet();
        IntStream.range(0, graphemes.size())
                .boxed()
                .sorted(Comparator.<Integer>comparingInt(index -> distance[index])
                        .thenComparing(Comparator.reverseOrder()))
                .limit(maxLength)
                .forEach(kept::set);
        return IntStream.range(0, graphemes.size())
                .mapToObj(
                        index -> kept.get(index) ? graphemes.get(index) : index == 0 || kept.get(index - 1) ? "…" : "")
                .collect(Collectors.joining());
    }

    /** Returns the index of the first grapheme that differs from {@code other}, or the last index if none differs. */
    private static int findMismatchIndex(List<String> graphemes, String other) {
        int index = 0;
        for (int offset = 0; index < graphemes.size() - 1 && other.startsWith(graphemes.get(index), offset); index++) {
            offset += graphemes.get(index).length();
        }
        return index;
    }

    private Stream<String> streamOtherKeys(String key) {
        return keyLists.stream()
                .flatMap(list -> list.size() <= 2 * SAMPLE_SIZE_PER_END
                        ? list.stream()
                        : Stream.concat(
                                list.subList(0, SAMPLE_SIZE_PER_END).stream(),
                                list.subList(list.size() - SAMPLE_SIZE_PER_END, list.size()).stream()))
                .filter(other -> !other.equals(key));
    }
}
