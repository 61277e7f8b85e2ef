package org.bloomscope.view.derivation;

import java.util.ArrayList;
import java.util.List;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.view.derivation.RateModel.Stage;
import org.bloomscope.view.graphics.BitArray;
import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.graphics.FontSpec;
import org.bloomscope.view.graphics.GraphicNode.Circle;
import org.bloomscope.view.graphics.GraphicNode.Line;
import org.bloomscope.view.graphics.GraphicNode.Text;
import org.bloomscope.view.graphics.PathBuilder;
import org.bloomscope.view.graphics.Point;
import org.bloomscope.view.graphics.Rect;
import org.bloomscope.view.graphics.Stroke;

/** Draws the array of a {@link RateFigure}, with the hashes that move from their key to their bits. */
final class RateArrayRenderer {
    private static final int MAX_MOVING_HASHES = 40;
    private static final int MAX_DOTS_PER_CELL = 9;
    private static final double MIN_CELL_SIZE_FOR_DOTS = 10;

    private final RateFigure figure;
    private final DerivationCanvas canvas;
    private final DerivationPanel panel;
    private final HashedKeys members;
    private final HashSchedule schedule;
    private final int arrivedCount;
    private final BitArray array;

    RateArrayRenderer(RateFigure figure, DerivationCanvas canvas, DerivationPanel panel) {
        this.figure = figure;
        this.canvas = canvas;
        this.panel = panel;
        members = figure.model().getHashedKeys();
        schedule = figure.model().createSchedule(figure.stage());
        arrivedCount = schedule.countArrived(figure.seconds());
        Rect area = panel.getArrayArea();
        BitArray centered = BitArray.fitWithin(members.getBitCount(), area, canvas.getMinFontSize());
        array = centered.moveTo(area.x(), centered.getBounds().y());
    }

    void draw() {
        canvas.addFormula(
                members.formatInputs(), panel.getInputsRow(), 0, canvas.scaleFontSize(22), ColorRole.FOREGROUND);
        int[] hitCounts = members.countHits(figure.stage() == Stage.RATE ? members.getTotalHashCount() : arrivedCount);
        canvas.add(array.drawCells(bit -> hitCounts[bit] > 0));
        if (figure.stage() == Stage.RATE) {
            figure.model().findExampleKey().ifPresent(this::highlightReadCells);
        }
        if (figure.stage() == Stage.FILL || figure.stage() == Stage.RATE) {
            canvas.add(array.drawValues(bit -> Math.min(1, hitCounts[bit])));
        } else {
            drawHits(hitCounts);
        }
        switch (figure.stage()) {
            case ONE_HASH, ALL_HASHES -> drawMemberHashes();
            case EXPONENTIAL -> drawTitle("The bits that every hash missed", ColorRole.COLOR_3);
            case FILL -> drawTitle("The bits that a hash hit", ColorRole.COLOR_1);
            case RATE -> figure.model().findExampleKey().ifPresent(this::drawNonMemberHashes);
        }
    }

    /** Draws a dot for each hash in its cell, and a ring around the watched bit. */
    private void drawHits(int[] hitCounts) {
        List<Point> dots = new ArrayList<>();
        double pitch = 0.27 * array.cellHeight();
        for (int bit = 0; bit < hitCounts.length; bit++) {
            int count = hitCounts[bit];
            if (count > MAX_DOTS_PER_CELL
                    || (count == 0 && (bit == figure.watchedBit() || figure.stage() == Stage.EXPONENTIAL))) {
                canvas.add(array.drawValue(bit, count == 0 ? 0 : 1));
            } else if (array.cellHeight() >= MIN_CELL_SIZE_FOR_DOTS) {
                Point center = array.getCellBounds(bit).getCenter();
                int rowCount = (count + 2) / 3;
                for (int dot = 0; dot < count; dot++) {
                    int row = dot / 3;
                    int rowLength = Math.min(3, count - 3 * row);
                    dots.add(new Point(
                            center.x() + (dot % 3 - (rowLength - 1) / 2.0) * pitch,
                            center.y() + (row - (rowCount - 1) / 2.0) * pitch));
                }
            }
        }
        if (!dots.isEmpty()) {
            canvas.add(PathBuilder.ofDots(dots, 0.84 * pitch, ColorRole.ON_SET));
        }
        canvas.add(array.drawRing(figure.watchedBit(), new Stroke(ColorRole.HIGHLIGHT, 1.5 * array.getRingWidth())));
    }

    private void drawMemberHashes() {
        if (figure.stage() == Stage.ALL_HASHES && !figure.isAnimating()) {
            drawTitle(NumberFormats.formatCount(arrivedCount, "hash") + " landed", ColorRole.COLOR_0);
            return;
        }
        // Before the animation starts, the title still names the hash of the previous line.
        int hash = figure.seconds() == 0 ? 0 : Math.min(arrivedCount, schedule.end() - 1);
        String suffix = "hash" + (hash % members.getHashCount() + 1);
        drawMovingHashes(members, drawKey(members.getKey(hash), suffix, ColorRole.COLOR_2));
    }

    private void highlightReadCells(HashedKeys nonMember) {
        for (int hash = 0; hash < arrivedCount; hash++) {
            int bit = nonMember.getIndex(hash);
            if (members.getFilter().getCell(bit) != 0) {
                canvas.add(array.drawCell(bit, ColorRole.COLOR_0));
            }
            canvas.add(array.drawRing(bit, ColorRole.COLOR_0));
        }
    }

    private void drawNonMemberHashes(HashedKeys nonMember) {
        String key = nonMember.getKey(0);
        String suffix = figure.isAnimating()
                ? "was never added"
                : members.getFilter().mightContain(key) ? "is a false positive" : "finds a 0";
        drawMovingHashes(nonMember, drawKey(key, suffix, ColorRole.FOREGROUND));
    }

    private void drawMovingHashes(HashedKeys keys, Point origin) {
        double radius = Math.max(3.5, 0.17 * array.cellHeight());
        for (int hash = arrivedCount; hash < Math.min(schedule.end(), arrivedCount + MAX_MOVING_HASHES); hash++) {
            double progress = schedule.getProgress(hash, figure.seconds());
            if (progress > 0) {
                Point position = origin.interpolate(
                        array.getCellBounds(keys.getIndex(hash)).getCenter(), DerivationCanvas.easeInOut(progress));
                if (hash < schedule.slowEnd()) {
                    canvas.add(new Line(List.of(origin, position), new Stroke(ColorRole.COLOR_0, radius / 3)));
                }
                canvas.add(new Circle(position, radius, ColorRole.COLOR_0, new Stroke(ColorRole.SURFACE, radius / 4)));
            }
        }
    }

    /** Draws {@code key} and {@code suffix} above the array, and returns the point from which its hashes start. */
    private Point drawKey(String key, String suffix, ColorRole color) {
        Rect row = panel.getTitleRow();
        FontSpec suffixFont = FontSpec.ofRegular(canvas.scaleFontSize(24));
        double maxWidth = row.width() - suffixFont.measureWidth("  " + suffix) - 4;
        FontSpec font = canvas.fitFont(FontSpec.ofBold(canvas.scaleFontSize(28)), key, maxWidth);
        Text label = Text.ofLeftAligned(
                font.ellipsize(TextUtils.sanitize(key), maxWidth),
                row.x(),
                row.getCenter().y(),
                font,
                color);
        canvas.add(label);
        canvas.add(Text.ofLeftAligned(
                suffix,
                label.getBounds().getRight() + 0.45 * suffixFont.size(),
                label.getBaseline() - 0.364 * suffixFont.size(),
                suffixFont,
                figure.stage() == Stage.RATE ? ColorRole.MUTED : ColorRole.COLOR_0));
        return new Point(label.getBounds().getCenter().x(), row.getBottom());
    }

    private void drawTitle(String title, ColorRole color) {
        Rect row = panel.getTitleRow();
        FontSpec font = canvas.fitFont(FontSpec.ofBold(canvas.scaleFontSize(26)), title, row.width());
        canvas.add(Text.ofLeftAligned(title, row.x(), row.getCenter().y(), font, color));
    }
}
