package org.bloomscope.common.text;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Parses cell arrays such as {@code 0110 1000}, {@code [0, 1, 1]} or {@code | 0 | 2 | f |}. */
public final class CellArrayParser {
    /** A cell is stored as one hex digit. */
    public static final int MAX_CELL_VALUE = 15;

    private static final int RADIX = MAX_CELL_VALUE + 1;
    private static final int MAX_INPUT_LENGTH = 100_000;
    private static final String SEPARATORS = ",;|&";
    private static final String DELIMITERS = "[](){}$\"'";

    private CellArrayParser() {}

    /**
     * Parses each digit of {@code input} as one cell. If {@code maxValue} exceeds 1, a number between commas or bars is
     * one cell, so that 12 can be written in decimal.
     */
    public static List<Integer> parse(String input, int maxValue) {
        if (input.length() > MAX_INPUT_LENGTH) {
            throw new InvalidInputException("The array is too long: it has " + input.length()
                    + " characters, and can have up to " + MAX_INPUT_LENGTH + ".");
        }
        List<String> groups = splitGroups(input);
        if (groups.isEmpty()) {
            throw new InvalidInputException("The array is blank. Give a digit for each cell, such as 0110.");
        }
        boolean separated = input.chars().anyMatch(c -> SEPARATORS.indexOf(c) >= 0);
        if (maxValue > 1 && separated) {
            return groups.stream().map(CellArrayParser::parseCell).toList();
        }
        if (maxValue > 1
                && groups.size() > 1
                && groups.stream().allMatch(group -> group.length() <= 2)
                && groups.stream().anyMatch(group -> group.matches("[1-9][0-9]"))) {
            throw new InvalidInputException(
                    "Two digits side by side could be one cell or two. Put commas between the cells.");
        }
        return parseDigits(String.join("", groups));
    }

    /** Parses {@code digits}, which must contain exactly one hex digit per cell. */
    public static List<Integer> parseDigits(String digits) {
        return digits.codePoints().mapToObj(CellArrayParser::parseDigit).toList();
    }

    public static String formatDigits(List<Integer> cells) {
        return cells.stream().map(Integer::toHexString).collect(Collectors.joining());
    }

    private static List<String> splitGroups(String input) {
        StringBuilder spaced = new StringBuilder();
        for (int offset = 0; offset < input.length(); offset++) {
            char c = input.charAt(offset);
            boolean isSeparator = (SEPARATORS + DELIMITERS).indexOf(c) >= 0 || TextUtils.isSpace(c);
            spaced.append(isSeparator ? ' ' : c);
        }
        return Stream.of(spaced.toString().split(" ", -1))
                .filter(group -> !group.isEmpty())
                .toList();
    }

    private static int parseCell(String group) {
        if (group.length() == 1) {
            return parseDigit(group.charAt(0));
        }
        if (!group.matches("0[0-9]|1[0-5]")) {
            throw new InvalidInputException("A cell of a given array can hold up to " + MAX_CELL_VALUE + ", not "
                    + TextUtils.abbreviate(group) + ".");
        }
        return Integer.parseInt(group);
    }

    private static int parseDigit(int character) {
        int value = Character.digit(character, RADIX);
        if (value < 0) {
            throw new InvalidInputException(TextUtils.quote(Character.toString(character))
                    + " cannot be a cell. Give a digit for each, with a to f for 10 to 15.");
        }
        return value;
    }
}
