package org.bloomscope.view.messages.filter;

import java.util.List;
import org.bloomscope.common.text.TextUtils;

/**
 * Formats the labels of the board and of slides. A {@code hash} parameter is 0-based, and a {@code number} is the
 * displayed hash number.
 */
public final class FigureLabels {
    public static final String CELLS = "The filter’s cells. The arrow keys visit them.";
    public static final String CHIP_HELP = "Shows this hash’s calculation";

    private FigureLabels() {}

    /** Returns the alternative names of a hash, from longest to shortest. */
    public static List<String> getHashNames(int number) {
        return List.of("hash" + number, "h" + number);
    }

    /** Returns a formula such as "h1(x) = x mod 7". */
    public static String formatFormula(int hash, String normalizedFormula) {
        return "h" + (hash + 1) + "(x) = " + normalizedFormula;
    }

    /** Returns the title of the legend for cells that are too small to show their values. */
    public static String formatLegendTitle(String cell) {
        return TextUtils.capitalize(TextUtils.withArticle(cell)) + " holds";
    }
}
