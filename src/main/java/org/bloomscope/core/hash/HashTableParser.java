package org.bloomscope.core.hash;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.SyntaxException;
import org.bloomscope.common.text.TextUtils;

/**
 * Parses the text of a {@link TableScheme}. Each line has a key and its indexes, such as "cat 1 4 7" or "cat: 1, 4, 7".
 */
public final class HashTableParser {
    public static final int MAX_LENGTH = 50_000;

    private static final Pattern KEY_WITH_DELIMITER = Pattern.compile("(.+?)(?:\t|:|=|->|→)([^\\p{L}:=>→]*)");
    private static final Pattern SEPARATOR = Pattern.compile("[\\h,;|(){}\\[\\]]+");
    private static final Pattern NUMBER = Pattern.compile("[-−]?\\p{Nd}{1,80}");
    private static final Pattern NOT_DECIMAL =
            Pattern.compile("(?i)[-−]?(?:0[xbo][0-9a-f]+|[0-9]+[a-f][0-9a-f]*|[0-9]*\\.[0-9]+)");

    /** A parsed row whose indexes have not been range-checked. */
    private record ParsedRow(String key, List<BigInteger> indexes) {}

    private HashTableParser() {}

    /**
     * Parses {@code text}, skipping the first line as a header if it has no indexes.
     *
     * @throws SyntaxException if a line is invalid
     */
    public static TableScheme parse(String text) {
        if (text.length() > MAX_LENGTH) {
            throw new SyntaxException(
                    "A table can have up to " + NumberFormats.formatCount(MAX_LENGTH) + " characters, but has "
                            + NumberFormats.formatCount(text.length()) + ".",
                    0,
                    0);
        }
        List<MatchResult> lines = Pattern.compile(".+")
                .matcher(text)
                .results()
                .filter(line -> !splitTokens(line.group()).isEmpty())
                .toList();
        TableScheme table = TableScheme.EMPTY;
        for (MatchResult line : lines) {
            List<String> tokens = splitTokens(line.group());
            if (line.start() == lines.getFirst().start()
                    && lines.size() > 1
                    && tokens.size() > 1
                    && tokens.stream().noneMatch(NUMBER.asMatchPredicate().or(NOT_DECIMAL.asMatchPredicate()))) {
                continue;
            }
            try {
                table = withRow(table, line.group());
            } catch (InvalidInputException e) {
                throw new SyntaxException(e.getUserMessage(), line.start(), line.end());
            }
        }
        return table;
    }

    public static TableScheme withRow(TableScheme table, String row) {
        ParsedRow parsedRow = parseRow(row);
        return table.withRow(parsedRow.key(), toIntIndexes(parsedRow.indexes()));
    }

    public static List<Integer> parseIndexes(String text) {
        return toIntIndexes(parseNumbers(splitTokens(text)));
    }

    /**
     * Returns {@code text} with every index reduced modulo {@code size}. Lines that are already in range or cannot be
     * parsed are unchanged.
     */
    public static String wrapIndexes(String text, long size) {
        return Stream.of(text.split("\n", -1))
                .map(line -> wrapLineIndexes(line, BigInteger.valueOf(size)))
                .collect(Collectors.joining("\n"));
    }

    private static String wrapLineIndexes(String line, BigInteger size) {
        try {
            ParsedRow row = parseRow(line);
            List<BigInteger> wrapped =
                    row.indexes().stream().map(index -> index.mod(size)).toList();
            return wrapped.equals(row.indexes()) ? line : formatRow(row.key(), wrapped);
        } catch (InvalidInputException _) {
            return line;
        }
    }

    private static ParsedRow parseRow(String row) {
        Matcher matcher = KEY_WITH_DELIMITER.matcher(TextUtils.trim(row));
        if (row.length() <= 2 * TextUtils.MAX_KEY_LENGTH && matcher.matches()) {
            return new ParsedRow(TextUtils.normalizeKey(matcher.group(1)), parseNumbers(splitTokens(matcher.group(2))));
        }
        // Otherwise an index such as 0x1F would be parsed as the last word of the key.
        splitTokens(row.replaceAll("[:=→]|->", " ")).stream()
                .skip(1)
                .filter(NOT_DECIMAL.asMatchPredicate())
                .findFirst()
                .ifPresent(token -> {
                    throw createInvalidIndexError(token);
                });
        List<String> tokens = splitTokens(row);
        int keyTokenCount = tokens.size();
        while (keyTokenCount > 1
                && NUMBER.matcher(tokens.get(keyTokenCount - 1)).matches()) {
            keyTokenCount--;
        }
        if (keyTokenCount > 1 && keyTokenCount == tokens.size()) {
            throw createInvalidIndexError(tokens.get(keyTokenCount - 1));
        }
        return new ParsedRow(
                TextUtils.normalizeKey(String.join(" ", tokens.subList(0, keyTokenCount))),
                parseNumbers(tokens.subList(keyTokenCount, tokens.size())));
    }

    private static List<BigInteger> parseNumbers(List<String> tokens) {
        return tokens.stream()
                .map(token -> {
                    if (!NUMBER.matcher(token).matches()) {
                        throw createInvalidIndexError(token);
                    }
                    return new BigInteger(token.replace('−', '-'));
                })
                .toList();
    }

    private static List<Integer> toIntIndexes(List<BigInteger> indexes) {
        return indexes.stream()
                .map(index -> {
                    if (index.bitLength() >= Integer.SIZE) {
                        throw new InvalidInputException(
                                "The index " + TextUtils.abbreviate(index.toString()) + " is outside the filter.");
                    }
                    return index.intValue();
                })
                .toList();
    }

    private static InvalidInputException createInvalidIndexError(String token) {
        return new InvalidInputException(
                TextUtils.quote(token) + " is not an index. Use whole decimal numbers, from 0.");
    }

    /**
     * Returns {@code text} updated from {@code oldTable} to {@code newTable}. Only the lines of changed rows are
     * rewritten.
     */
    public static String updateText(String text, TableScheme oldTable, TableScheme newTable) {
        List<String> lines = new ArrayList<>();
        Map<String, List<Integer>> pendingRows = new LinkedHashMap<>(newTable.rows());
        pendingRows.entrySet().removeAll(oldTable.rows().entrySet());
        for (String line : text.isEmpty() ? new String[0] : text.split("\n")) {
            Optional<Map.Entry<String, List<Integer>>> row = tryParseRow(line);
            if (row.isEmpty()) {
                lines.add(line);
                continue;
            }
            String key = row.get().getKey();
            List<Integer> indexes = newTable.rows().get(key);
            if (row.get().getValue().equals(indexes)) {
                lines.add(line);
                pendingRows.remove(key);
            } else if (!row.get().getValue().equals(oldTable.rows().get(key))) {
                lines.add(line);
            } else if (indexes != null) {
                lines.add(formatRow(key, indexes));
                pendingRows.remove(key);
            }
        }
        if (pendingRows.isEmpty() && lines.equals(List.of(text.split("\n")))) {
            return text;
        }
        pendingRows.forEach((key, indexes) -> lines.add(formatRow(key, indexes)));
        return String.join("\n", lines);
    }

    private static Optional<Map.Entry<String, List<Integer>>> tryParseRow(String line) {
        try {
            return splitTokens(line).isEmpty()
                    ? Optional.empty()
                    : withRow(TableScheme.EMPTY, line).rows().entrySet().stream()
                            .findFirst();
        } catch (InvalidInputException _) {
            return Optional.empty();
        }
    }

    private static String formatRow(String key, List<? extends Number> indexes) {
        return key + ": " + indexes.stream().map(String::valueOf).collect(Collectors.joining(" "));
    }

    private static List<String> splitTokens(String text) {
        return SEPARATOR
                .splitAsStream(TextUtils.trim(text))
                .filter(token -> !token.isEmpty())
                .toList();
    }
}
