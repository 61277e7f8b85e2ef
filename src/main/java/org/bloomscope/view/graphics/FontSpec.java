package org.bloomscope.view.graphics;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.bloomscope.common.text.TextResources;

/** A size, weight and face of the bundled Inter font. Measures text from a table of advances, without a font system. */
public record FontSpec(double size, boolean bold, Face face) {
    public enum Face {
        UPRIGHT,
        /** A slanted version of the upright face, which needs no separate font file. */
        ITALIC,
        /** The system's monospace font. */
        CODE
    }

    /** The horizontal shear of italic text, as a fraction of its height. */
    public static final double SLANT = 0.2;

    private static final double CODE_ADVANCE = 0.602;

    private static final Pattern GRAPHEME = Pattern.compile("\\X");
    private static final String ELLIPSIS = "…";
    /** A generous advance in ems for letters that Inter lacks, since their fallback font is unknown. */
    private static final double FALLBACK_LETTER_ADVANCE = 1.1;

    private static final double FALLBACK_SYMBOL_ADVANCE = 1.4;

    /** The regular and bold advance of each code point, in thousandths of an em. */
    private static final Map<Integer, int[]> ADVANCES = TextResources.readText(FontSpec.class, "inter-advances.txt")
            .lines()
            .filter(line -> !line.startsWith("#"))
            .map(line -> line.split(" ", -1))
            .collect(Collectors.toMap(row -> Integer.parseInt(row[0], 16), row ->
                    new int[] {Integer.parseInt(row[1]), Integer.parseInt(row[2])}));

    public FontSpec(double size, boolean bold) {
        this(size, bold, Face.UPRIGHT);
    }

    public static FontSpec ofRegular(double size) {
        return new FontSpec(size, false);
    }

    public static FontSpec ofBold(double size) {
        return new FontSpec(size, true);
    }

    public FontSpec withFace(Face newFace) {
        return new FontSpec(size, bold, newFace);
    }

    public FontSpec withSize(double newSize) {
        return new FontSpec(newSize, bold, face);
    }

    /** Returns the distance between consecutive baselines. */
    public double getLineHeight() {
        return size * 1.3;
    }

    public double measureWidth(String text) {
        double ems = 0;
        for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
            ems += getAdvance(text.codePointAt(i));
        }
        return ems * size;
    }

    /**
     * Returns this font, reduced if necessary to fit {@code text} in {@code maxWidth}, but not below {@code minSize}.
     */
    public FontSpec shrinkToFit(String text, double maxWidth, double minSize) {
        double width = measureWidth(text);
        return width <= maxWidth
                ? this
                : withSize(Math.max(Math.min(size, minSize), Math.floor(4 * size * maxWidth / width) / 4));
    }

    /** Returns {@code text}, truncated with an ellipsis if it is wider than {@code maxWidth}. */
    public String ellipsize(String text, double maxWidth) {
        return measureWidth(text) <= maxWidth
                ? text
                : findFittingPrefix(text, maxWidth - measureWidth(ELLIPSIS)).stripTrailing() + ELLIPSIS;
    }

    /**
     * Wraps {@code text} to {@code maxWidth} at line breaks and spaces. A word is split only if it is wider than a
     * line.
     */
    public List<String> wrap(String text, double maxWidth) {
        List<String> lines = new ArrayList<>();
        text.lines().forEach(paragraph -> {
            String remaining = paragraph;
            do {
                int end = findFittingPrefix(remaining, maxWidth).length();
                int spaceIndex = end == remaining.length() ? -1 : remaining.lastIndexOf(' ', end);
                end = spaceIndex > 0 ? spaceIndex : end;
                lines.add(remaining.substring(0, end).stripTrailing());
                remaining = remaining.substring(end).stripLeading();
            } while (!remaining.isEmpty());
        });
        return lines;
    }

    /** Like {@link #wrap(String, double)}, but truncates the result to {@code maxLines} lines with an ellipsis. */
    public List<String> wrap(String text, double maxWidth, int maxLines) {
        List<String> lines = wrap(text, maxWidth);
        if (lines.size() <= maxLines) {
            return lines;
        }
        List<String> visibleLines = new ArrayList<>(lines.subList(0, maxLines - 1));
        visibleLines.add(ellipsize(lines.get(maxLines - 1) + ELLIPSIS, maxWidth));
        return visibleLines;
    }

    /**
     * Returns the longest prefix of whole graphemes that fits in {@code maxWidth}, including at least the first
     * grapheme.
     */
    private String findFittingPrefix(String text, double maxWidth) {
        int end = 0;
        double usedWidth = 0;
        for (Matcher grapheme = GRAPHEME.matcher(text); grapheme.find(); end = grapheme.end()) {
            usedWidth += measureWidth(grapheme.group());
            if (usedWidth > maxWidth + 1e-6 && end > 0) {
                break;
            }
        }
        return text.substring(0, end);
    }

    private double getAdvance(int codePoint) {
        int[] advances = ADVANCES.get(codePoint);
        if (advances != null) {
            return face == Face.CODE ? CODE_ADVANCE : advances[bold ? 1 : 0] / 1000.0;
        }
        int category = Character.getType(codePoint);
        if (category == Character.NON_SPACING_MARK || category == Character.FORMAT) {
            return 0;
        }
        return Character.isLetterOrDigit(codePoint) ? FALLBACK_LETTER_ADVANCE : FALLBACK_SYMBOL_ADVANCE;
    }
}
