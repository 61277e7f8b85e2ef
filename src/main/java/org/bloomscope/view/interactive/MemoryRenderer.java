package org.bloomscope.view.interactive;

import java.util.ArrayList;
import java.util.List;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.script.suggestion.CommonWords;
import org.bloomscope.view.graphics.BitArray;
import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.graphics.Figure;
import org.bloomscope.view.graphics.FontSpec;
import org.bloomscope.view.graphics.GraphicNode;
import org.bloomscope.view.graphics.GraphicNode.Box;
import org.bloomscope.view.graphics.GraphicNode.Group;
import org.bloomscope.view.graphics.GraphicNode.Text;
import org.bloomscope.view.graphics.PathBuilder;
import org.bloomscope.view.graphics.Rect;
import org.bloomscope.view.interactive.model.FigureBuilder;
import org.bloomscope.view.scene.SizeScene;

/** Lays out a {@link MemoryFigure}, drawing each memory size as squares on a common scale. */
final class MemoryRenderer {
    /** The bytes per key that one square represents when the key slider is at its maximum. */
    private static final double BYTES_PER_SQUARE_PER_KEY = 0.1;

    private final MemoryFigure model;
    private final double width;
    private final FontSpec regularFont;
    private final FontSpec headingFont;
    private final double minFontSize;
    private final double lineHeight;
    private final double bytesPerSquare;
    private final List<GraphicNode> nodes = new ArrayList<>();

    MemoryRenderer(MemoryFigure model, double width, double textSize) {
        this.model = model;
        this.width = width;
        regularFont = FontSpec.ofRegular(textSize);
        minFontSize = FigureBuilder.getMinFontSize(textSize);
        headingFont = FontSpec.ofBold(Math.floor(textSize * (isNarrow(width, textSize) ? 1.3 : 1.8)));
        lineHeight = regularFont.getLineHeight();
        bytesPerSquare = model.getScale().maxKeys() * BYTES_PER_SQUARE_PER_KEY;
    }

    Figure draw(double height) {
        boolean narrow = isNarrow(width, regularFont.size());
        FontSpec boldFont = FontSpec.ofBold(regularFont.size());
        String scaleLabel = "Each square is " + NumberFormats.formatBytes(bytesPerSquare);
        nodes.add(Text.ofLeftAligned(model.describeInputs(), 0, lineHeight / 2, boldFont, ColorRole.FOREGROUND)
                .withId("memory-inputs"));
        double inputsWidth = narrow ? 0 : boldFont.measureWidth(model.describeInputs());
        double availableWidth =
                narrow ? width : width - inputsWidth - regularFont.measureWidth(scaleLabel) - 2 * lineHeight;
        String example = (narrow ? "" : ", ") + "such as " + createExampleKey();
        if (regularFont.measureWidth(example) <= availableWidth) {
            nodes.add(Text.ofLeftAligned(
                    example, inputsWidth, (narrow ? 1.5 : 0.5) * lineHeight, regularFont, ColorRole.MUTED));
        }
        nodes.add(
                narrow
                        ? Text.ofLeftAligned(scaleLabel, 0, height - lineHeight / 2, regularFont, ColorRole.MUTED)
                        : Text.ofRightAligned(scaleLabel, width, lineHeight / 2, regularFont, ColorRole.MUTED));

        double headingHeight = headingFont.getLineHeight() + (narrow ? 2.2 : 1.3) * lineHeight;
        double top = (narrow ? 2.3 : 1.6) * lineHeight;
        double filterHeight = 1.6 * lineHeight;
        double filterTop = height - (narrow ? 1.1 * lineHeight : 0) - filterHeight - headingHeight;
        Rect setBounds = new Rect(
                0,
                top + headingHeight,
                width,
                Math.max(lineHeight, filterTop - top - headingHeight - 0.6 * lineHeight));
        int maxSquareCount =
                (int) ((MemoryFigure.MAX_KEY_LENGTH + SizeScene.HASH_SET_OVERHEAD) / BYTES_PER_SQUARE_PER_KEY);
        // A whole-pixel pitch keeps the squares sharp.
        double pitch = Math.max(
                1,
                Math.floor(DotGridLayout.findMaxPitch(
                        lineHeight,
                        candidate ->
                                Math.floor(setBounds.width() / candidate) * Math.floor(setBounds.height() / candidate)
                                        >= maxSquareCount)));

        drawHeading(
                "Hash set: " + NumberFormats.formatBytes(model.getHashSetBytes()),
                "",
                ColorRole.FOREGROUND,
                top,
                "set-size");
        String keyBytesLabel = "the keys, 1 byte per letter: " + NumberFormats.formatBytes(model.getKeyBytes());
        double y = top + headingFont.getLineHeight() + lineHeight / 2;
        drawLegendEntry(keyBytesLabel, ColorRole.HIGHLIGHT, 0, y);
        drawLegendEntry(
                "overhead, " + SizeScene.HASH_SET_OVERHEAD + " bytes per key in Java",
                ColorRole.EDGE,
                narrow ? 0 : regularFont.measureWidth("the keys, 1 byte per letter: 000 bytes") + 1.5 * lineHeight,
                narrow ? y + lineHeight : y);
        nodes.add(drawSquares(setBounds, pitch, model.getHashSetBytes(), ColorRole.EDGE));
        nodes.add(drawSquares(setBounds, pitch, model.getKeyBytes(), ColorRole.HIGHLIGHT));

        drawHeading(
                model.getFilterName() + ": " + NumberFormats.formatBytes(model.getFilterBytes()),
                narrow ? "" : "The hash set takes " + model.formatSizeRatio() + " as much",
                ColorRole.ACCENT,
                filterTop,
                "filter-size");
        y = filterTop + headingFont.getLineHeight() + lineHeight / 2;
        drawLegendEntry(
                NumberFormats.formatSignificant(Byte.SIZE * model.getFilterBytes() / model.getAddedCount(), 3)
                        + " bits per key, sized for a rate of "
                        + NumberFormats.formatRate(model.getScale().rate()) + (narrow ? "" : ", and no letters"),
                ColorRole.ACCENT,
                0,
                y);
        if (narrow) {
            nodes.add(Text.ofLeftAligned(
                    "The hash set takes " + model.formatSizeRatio() + " as much",
                    0,
                    y + lineHeight,
                    boldFont,
                    ColorRole.FOREGROUND));
        }
        nodes.add(drawSquares(
                new Rect(0, filterTop + headingHeight, width, filterHeight),
                pitch,
                model.getFilterBytes(),
                ColorRole.ACCENT));
        return new Figure(width, height, nodes);
    }

    private static boolean isNarrow(double width, double textSize) {
        return width < 42 * textSize;
    }

    private String createExampleKey() {
        StringBuilder key = new StringBuilder();
        for (int wordIndex = (int) (model.getAddedCount() % CommonWords.ALL.size());
                key.length() < model.getKeyLength();
                wordIndex++) {
            key.append(CommonWords.ALL.get(wordIndex % CommonWords.ALL.size())).append('-');
        }
        return key.substring(0, model.getKeyLength());
    }

    private void drawHeading(String title, String annotation, ColorRole color, double top, String id) {
        double y = top + headingFont.getLineHeight() / 2;
        nodes.add(Text.ofLeftAligned(title, 0, y, headingFont, color).withId(id));
        nodes.add(Text.ofRightAligned(annotation, width, y, FontSpec.ofBold(regularFont.size()), ColorRole.FOREGROUND));
    }

    private void drawLegendEntry(String text, ColorRole color, double x, double y) {
        double side = regularFont.size() * 0.75;
        nodes.add(Group.of(
                new Box(new Rect(x, y - side / 2, side, side), 0, color),
                Text.ofLeftAligned(
                        text,
                        x + 1.5 * side,
                        y,
                        regularFont.shrinkToFit(text, width - x - 1.5 * side, minFontSize),
                        ColorRole.MUTED)));
    }

    /** Draws {@code bytes} as squares in column-major order. The last square is partial if there is a remainder. */
    private GraphicNode drawSquares(Rect bounds, double pitch, double bytes, ColorRole color) {
        int rowCount = Math.max(1, (int) (bounds.height() / pitch));
        double count = bytes / bytesPerSquare;
        int columnCount = (int) Math.ceil(count / rowCount);
        BitArray array = BitArray.ofPitch(
                        rowCount * columnCount, columnCount, pitch, BitArray.IndexMode.NONE, minFontSize)
                .moveTo(bounds.x(), bounds.y());
        List<Rect> squares = new ArrayList<>();
        for (int index = 0; index < count; index++) {
            Rect cell = array.getCellBounds(index % rowCount * columnCount + index / rowCount);
            squares.add(new Rect(
                    cell.x(), cell.y(), cell.width(), Math.max(1, cell.height() * Math.min(1, count - index))));
        }
        return PathBuilder.ofBoxes(squares, color);
    }
}
