package org.bloomscope.view.derivation;

import java.util.List;
import org.bloomscope.view.graphics.BitArray;
import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.graphics.FontSpec;
import org.bloomscope.view.graphics.GraphicNode.Box;
import org.bloomscope.view.graphics.GraphicNode.Line;
import org.bloomscope.view.graphics.GraphicNode.Text;
import org.bloomscope.view.graphics.Point;
import org.bloomscope.view.graphics.Rect;
import org.bloomscope.view.graphics.Stroke;

/**
 * Draws filters of the same keys with different hash counts, one in each column: the tests that a non-member must
 * pass, the array that decides each test, and the resulting rate.
 */
final class TradeOffRenderer {
    private final HalfFullModel model;
    private final DerivationCanvas canvas;
    private final double progress;
    private final double labelSize;
    private final double formulaSize;
    private double top;

    TradeOffRenderer(HalfFullModel model, DerivationCanvas canvas, double progress) {
        this.model = model;
        this.canvas = canvas;
        this.progress = progress;
        labelSize = canvas.scaleFontSize(canvas.isWide() ? 26 : 24);
        formulaSize = canvas.isWide() ? canvas.scaleFontSize(42) : Math.min(19, canvas.scaleFontSize(32));
    }

    void draw() {
        double formulaHeight = (canvas.isWide() ? 1.6 : 2.9) * formulaSize;
        Rect bounds = canvas.getBounds();
        double maxArrayHeight = Math.max(1, bounds.height() - 7.4 * labelSize - formulaHeight);
        double columnWidth = getColumn(bounds, 0).width();
        BitArray array = BitArray.fitWithin(
                model.getBitCount(), new Rect(0, 0, columnWidth, maxArrayHeight), canvas.getMinFontSize());
        double spacing = Math.max(0, maxArrayHeight - array.getBounds().height()) / 4;

        drawArrow("More tests to pass: fewer false positives", allocateRow(1.5 * labelSize), ColorRole.COLOR_0);
        Rect hashCountRow = allocateRow(1.5 * labelSize);
        Rect testsRow = allocateRow(0.9 * labelSize);
        top += 0.3 * labelSize + spacing;
        drawArrow("A fuller array: each test is easier", allocateRow(1.7 * labelSize), ColorRole.COLOR_1);
        Rect arrayRow = allocateRow(array.getBounds().height());
        top += spacing;
        Rect formulaRow = allocateRow(formulaHeight);
        top += spacing;
        canvas.addFormula(
                "\\orange{\\text{Fill}}\\text{ to the power }\\blue{k}\\quad "
                        + model.formatInputs(HalfFullModel.Stage.TRADE_OFF),
                allocateRow(1.5 * labelSize),
                0.5,
                canvas.scaleFontSize(22),
                ColorRole.MUTED);

        if (progress == 1) {
            // The middle column has the optimal hash count.
            Rect area = getColumn(formulaRow, 1);
            canvas.add(new Box(
                    Rect.fromCenter(area.getCenter(), 1.08 * area.width(), area.height() - 0.2 * labelSize),
                    0.4 * labelSize,
                    ColorRole.NONE,
                    new Stroke(ColorRole.COLOR_3, 0.12 * labelSize)));
        }
        List<HashedKeys> examples = model.getExamples();
        for (int index = 0; index < examples.size(); index++) {
            HashedKeys example = examples.get(index);
            double columnProgress = DerivationCanvas.getProgress(progress * examples.size(), index, index + 1);
            canvas.addFormula(
                    "\\blue{k = " + example.getHashCount() + "}",
                    getColumn(hashCountRow, index),
                    0.5,
                    labelSize,
                    ColorRole.FOREGROUND);
            drawTests(example.getHashCount(), getColumn(testsRow, index), columnProgress);
            Rect column = getColumn(arrayRow, index);
            canvas.add(array.moveTo(column.getCenter().x() - array.getBounds().width() / 2, column.y())
                    .drawCells(bit -> example.getFilter().getCell(bit) != 0));
            drawRate(example, getColumn(formulaRow, index), columnProgress == 1);
        }
    }

    /** Draws one marker for each test, filled as the animation reaches it. */
    private void drawTests(int hashCount, Rect area, double columnProgress) {
        double pitch = Math.min(
                area.height(), area.width() / model.getExamples().getLast().getHashCount());
        double left = area.getCenter().x() - hashCount * pitch / 2;
        for (int hash = 0; hash < hashCount; hash++) {
            Point center =
                    new Point(left + (hash + 0.5) * pitch, area.getCenter().y());
            canvas.add(new Box(
                    Rect.fromCenter(center, 0.55 * pitch, 0.9 * area.height()),
                    0.27 * pitch,
                    hash < columnProgress * hashCount ? ColorRole.COLOR_0 : ColorRole.EDGE));
        }
    }

    private void drawRate(HashedKeys example, Rect area, boolean isRevealed) {
        String power = "\\orange{"
                + DerivationCanvas.toTex(model.formatExpectedFill(example))
                + "}^{\\blue{" + example.getHashCount() + "}}";
        String rate = model.formatRate(example);
        // The layout uses the final text, so that nothing moves when the rate is revealed.
        FontSpec font =
                canvas.fitFont(FontSpec.ofBold(formulaSize), "≈ " + rate, (canvas.isWide() ? 0.5 : 1) * area.width());
        Rect powerArea = canvas.isWide()
                ? new Rect(area.x(), area.y(), 0.5 * area.width(), area.height())
                : new Rect(area.x(), area.y(), area.width(), 0.58 * area.height());
        canvas.addFormula(power, powerArea, canvas.isWide() ? 0.75 : 0.5, formulaSize, ColorRole.FOREGROUND);
        String text = "≈ " + (isRevealed ? rate : "?");
        boolean isLowest = progress == 1 && model.getExamples().indexOf(example) == 1;
        ColorRole color = isLowest ? ColorRole.COLOR_3 : isRevealed ? ColorRole.FOREGROUND : ColorRole.MUTED;
        canvas.add(
                canvas.isWide()
                        ? Text.ofLeftAligned(
                                text,
                                powerArea.getRight(),
                                area.getCenter().y() + 0.364 * (formulaSize - font.size()),
                                font,
                                color)
                        : Text.ofCentered(text, area.getCenter().x(), area.y() + 0.77 * area.height(), font, color));
    }

    private void drawArrow(String label, Rect row, ColorRole color) {
        FontSpec font = canvas.fitFont(FontSpec.ofBold(labelSize), label, 0.88 * row.width());
        double y = row.getCenter().y();
        double head = 0.4 * labelSize;
        Point tip = new Point(row.getRight() - 2, y);
        Stroke stroke = new Stroke(color, 0.12 * labelSize);
        canvas.add(Text.ofLeftAligned(label, row.x(), y, font, color));
        canvas.add(new Line(font.measureWidth(label) + 0.6 * labelSize, y, tip.x(), y, stroke));
        canvas.add(new Line(
                List.of(new Point(tip.x() - head, y - head), tip, new Point(tip.x() - head, y + head)), stroke));
    }

    private Rect allocateRow(double height) {
        Rect row = new Rect(0, top, canvas.getBounds().width(), height);
        top += height;
        return row;
    }

    private Rect getColumn(Rect row, int index) {
        double gap = 0.03 * row.width();
        double width = (row.width() - 2 * gap) / 3;
        return new Rect(row.x() + index * (width + gap), row.y(), width, row.height());
    }
}
