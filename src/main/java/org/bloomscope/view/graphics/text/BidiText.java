package org.bloomscope.view.graphics.text;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.bloomscope.common.markup.Markup;
import org.bloomscope.view.graphics.FontSpec;

/** Measures and reorders bidirectional text, such as Hebrew or Arabic mixed with formulas and left-to-right text. */
final class BidiText {
    private static final String NARROW_LETTERS = "וזיןנגأإآالر";
    private static final String WIDE_LETTERS = "سشصض";

    enum Direction {
        LEFT_TO_RIGHT,
        RIGHT_TO_LEFT,
        NEUTRAL
    }

    private BidiText() {}

    /**
     * Returns the width of {@code text}, using typical advances for right-to-left letters, which Inter lacks. The text
     * is scaled to this width whichever font renders it.
     */
    static double measureWidth(String text, FontSpec font) {
        if (!Markup.hasRightToLeft(text)) {
            return font.measureWidth(text);
        }
        return text.codePoints()
                .mapToObj(Character::toString)
                .mapToDouble(letter -> font.measureWidth(letter) == 0 || !Markup.hasRightToLeft(letter)
                        ? font.measureWidth(letter)
                        : font.size()
                                * (NARROW_LETTERS.contains(letter)
                                        ? 0.33
                                        : WIDE_LETTERS.contains(letter)
                                                ? 0.85
                                                : letter.charAt(0) < 0x600 ? 0.62 : 0.52))
                .sum();
    }

    /**
     * Splits {@code text} into runs of one direction, with the spaces and punctuation between them as separate runs. If
     * {@code rightToLeft} is true, punctuation also ends a right-to-left run, because JavaFX would order the adjacent
     * words incorrectly.
     */
    static List<String> splitByDirection(String text, boolean rightToLeft) {
        List<String> runs = new ArrayList<>();
        Direction current = Direction.NEUTRAL;
        int start = 0;
        int end = 0;
        for (int index = 0; index < text.length(); index += Character.charCount(text.codePointAt(index))) {
            String letter = Character.toString(text.codePointAt(index));
            boolean inheritsDirection = index == end
                    && (letter.equals("%") || Character.getType(letter.charAt(0)) == Character.NON_SPACING_MARK);
            Direction direction = inheritsDirection ? current : getDirection(letter);
            if (direction != Direction.NEUTRAL) {
                if (direction != current
                        || (rightToLeft
                                && current == Direction.RIGHT_TO_LEFT
                                && !text.substring(end, index).isBlank())) {
                    runs.addAll(List.of(text.substring(start, end), text.substring(end, index)));
                    start = index;
                    current = direction;
                }
                end = index + letter.length();
            }
        }
        runs.addAll(List.of(text.substring(start, end), text.substring(end)));
        runs.removeIf(String::isEmpty);
        return runs;
    }

    /** Reverses {@code punctuation} and mirrors its brackets for a right-to-left line. */
    static String mirrorPunctuation(String punctuation) {
        StringBuilder mirrored = new StringBuilder();
        for (int index = 0;
                index < punctuation.length();
                index += Character.charCount(punctuation.codePointAt(index))) {
            int bracket = "()[]«»".indexOf(punctuation.charAt(index));
            mirrored.insert(
                    0, Character.toString(bracket < 0 ? punctuation.codePointAt(index) : ")(][»«".charAt(bracket)));
        }
        return mirrored.toString();
    }

    static Direction getDirection(String text) {
        return Markup.hasRightToLeft(text)
                ? Direction.RIGHT_TO_LEFT
                : text.codePoints().anyMatch(Character::isLetterOrDigit) ? Direction.LEFT_TO_RIGHT : Direction.NEUTRAL;
    }

    /**
     * Returns {@code runs} in left-to-right visual order. A sequence opposite to the line's direction keeps its
     * internal order.
     */
    static <T> List<T> toVisualOrder(List<T> runs, Function<T, Direction> direction, boolean rightToLeft) {
        List<T> ordered = new ArrayList<>(runs);
        Direction oppositeDirection = rightToLeft ? Direction.LEFT_TO_RIGHT : Direction.RIGHT_TO_LEFT;
        for (int start = 0, end = 0; start < runs.size(); start = ++end) {
            while (end < runs.size() && direction.apply(runs.get(end)) == oppositeDirection) {
                end++;
            }
            Collections.reverse(ordered.subList(start, end));
        }
        if (rightToLeft) {
            Collections.reverse(ordered);
        }
        return ordered;
    }
}
