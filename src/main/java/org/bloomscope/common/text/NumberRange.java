package org.bloomscope.common.text;

import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.RandomAccess;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** An inclusive range of integers, as a list of keys. */
public final class NumberRange extends AbstractList<String> implements RandomAccess {
    public static final int MAX_SIZE = 500_000;

    private static final long MAX_MAGNITUDE = 1_000_000_000_000_000L;
    private static final String BOUND = "([-−+]?\\p{Nd}(?:[\\p{Nd},' ]|\\.(?=\\p{Nd}))*?)";
    private static final Pattern RANGE = Pattern.compile(BOUND + "\\h*(?:\\.{2,3}|…|(?i:to))\\h*" + BOUND);

    private static final Pattern ELLIPSIS_RANGE =
            Pattern.compile("((?:[0-9]{1,15} *, *)+)(?:\\.\\.\\.|…|\\\\[lc]?dots) *, *([0-9]{1,15})");

    private final long start;
    private final long end;

    public NumberRange(long start, long end) {
        if (start < -MAX_MAGNITUDE || end > MAX_MAGNITUDE || start > end || end - start >= MAX_SIZE) {
            throw new InvalidInputException(
                    "A range goes upward, such as 1..100, and has up to " + NumberFormats.formatCount(MAX_SIZE)
                            + " numbers within ±10¹⁵. " + start + ".." + end + " does not.");
        }
        this.start = start;
        this.end = end;
    }

    /** Parses "1..100", "1 to 100" or "{1, 2, …, 100}". Returns empty if {@code input} is not a range. */
    public static Optional<NumberRange> parse(String input) {
        if (input.length() > 100) {
            return Optional.empty();
        }
        String text = SetLiteralParser.extractContents(TextUtils.trim(input)).orElse(TextUtils.trim(input));
        Matcher matcher = RANGE.matcher(text);
        return !matcher.matches()
                ? parseEllipsisRange(text)
                : Optional.of(new NumberRange(
                        NumberParser.parseLong("whole number", matcher.group(1)),
                        NumberParser.parseLong("whole number", matcher.group(2))));
    }

    /** Parses "1, 2, …, 100", which is a range only if its leading numbers are consecutive. */
    private static Optional<NumberRange> parseEllipsisRange(String text) {
        Matcher matcher = ELLIPSIS_RANGE.matcher(text);
        if (!matcher.matches()) {
            return Optional.empty();
        }
        List<Long> leadingNumbers =
                Stream.of(matcher.group(1).split("[, ]+")).map(Long::valueOf).toList();
        return IntStream.range(0, leadingNumbers.size())
                        .allMatch(index -> leadingNumbers.get(index) == leadingNumbers.getFirst() + index)
                ? Optional.of(new NumberRange(leadingNumbers.getFirst(), Long.parseLong(matcher.group(2))))
                : Optional.empty();
    }

    public long getStart() {
        return start;
    }

    public long getEnd() {
        return end;
    }

    /** Returns the total length of all keys, without creating them. */
    public long countCharacters() {
        long total = size() + countWithin(-MAX_MAGNITUDE, -1);
        for (long power = 10; power <= MAX_MAGNITUDE; power *= 10) {
            total += countWithin(power, MAX_MAGNITUDE) + countWithin(-MAX_MAGNITUDE, -power);
        }
        return total;
    }

    private long countWithin(long low, long high) {
        return Math.max(0, Math.min(end, high) - Math.max(start, low) + 1);
    }

    @Override
    public String get(int index) {
        return Long.toString(start + Objects.checkIndex(index, size()));
    }

    @Override
    public int size() {
        return (int) (end - start + 1);
    }
}
