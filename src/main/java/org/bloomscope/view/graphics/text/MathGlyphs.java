package org.bloomscope.view.graphics.text;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.bloomscope.common.text.TextResources;
import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.graphics.GraphicNode;
import org.bloomscope.view.graphics.Stroke;
import org.bloomscope.view.graphics.SvgWriter;

/** The mathematical symbols that Inter lacks. They are drawn as paths, so exported images need no additional font. */
final class MathGlyphs {
    private static final Pattern NUMBER = Pattern.compile("-?[0-9]+");
    /** The stroke width in ems that makes the glyphs match Inter's weight. */
    private static final double STROKE_WIDTH = 0.012;

    private static final Map<String, List<String>> OUTLINES =
            TextResources.readRows(MathGlyphs.class, "signs.txt").stream()
                    .collect(Collectors.toMap(row -> row.getFirst(), row -> row));

    private MathGlyphs() {}

    static Optional<InlineBox> findGlyph(String symbol, double size, ColorRole color) {
        return Optional.ofNullable(OUTLINES.get(symbol)).map(row -> {
            StringBuilder data = new StringBuilder();
            Matcher number = NUMBER.matcher(row.get(4));
            int offset = 0;
            while (number.find()) {
                data.append(row.get(4), offset, number.start())
                        .append(SvgWriter.formatNumber(scaleToSize(number.group(), size)));
                offset = number.end();
            }
            return new InlineBox(
                    scaleToSize(row.get(1), size),
                    scaleToSize(row.get(2), size),
                    scaleToSize(row.get(3), size),
                    new GraphicNode.Path(data + "Z", color, new Stroke(color, size * STROKE_WIDTH)));
        });
    }

    private static double scaleToSize(String thousandths, double size) {
        return Integer.parseInt(thousandths) * size / 1000;
    }
}
