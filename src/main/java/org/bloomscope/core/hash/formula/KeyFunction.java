package org.bloomscope.core.hash.formula;

import java.util.stream.Collectors;
import org.bloomscope.common.text.EnumNames;
import org.bloomscope.common.text.NamedConstant;
import org.bloomscope.common.text.TextUtils;

/** The functions that convert a string key to a number. A character is one Unicode code point. */
enum KeyFunction implements NamedConstant {
    LEN("len"),
    SUM("sum"),
    FIRST("first"),
    LAST("last"),
    ASCII("ascii"),
    LETTER("letter");

    private final String storedName;

    KeyFunction(String storedName) {
        this.storedName = storedName;
    }

    @Override
    public String getStoredName() {
        return storedName;
    }

    private static final int MAX_LISTED_TERMS = 6;

    /** Returns whether this function selects a character that can be passed to another function. */
    boolean isCharacterSelector() {
        return this == FIRST || this == LAST;
    }

    boolean isSingleCharacterOnly() {
        return this == ASCII || this == LETTER;
    }

    long apply(String key) {
        int first = key.codePointAt(0);
        if (isSingleCharacterOnly() && Character.charCount(first) < key.length()) {
            throw new ArithmeticException("needs a single character for " + EnumNames.format(this)
                    + "(x). For a word, try " + EnumNames.format(this) + "(first(x))");
        }
        if (this == LETTER && !key.matches("[a-zA-Z]")) {
            throw new ArithmeticException("needs a letter from a to z");
        }
        return switch (this) {
            case LEN -> key.codePointCount(0, key.length());
            case SUM -> key.codePoints().asLongStream().sum();
            case FIRST, ASCII -> first;
            case LAST -> key.codePointBefore(key.length());
            case LETTER -> Character.toLowerCase(first) - 'a' + 1L;
        };
    }

    String describeCalculation(String key) {
        if (this == SUM && key.length() <= MAX_LISTED_TERMS) {
            return key.codePoints().mapToObj(Integer::toString).collect(Collectors.joining(" + "));
        }
        return isCharacterSelector()
                ? "the code of " + TextUtils.quote(Character.toString((int) apply(key)))
                : EnumNames.format(this) + "(" + TextUtils.quote(key) + ")";
    }
}
