package org.bloomscope.view.board;

import java.util.ArrayList;
import java.util.List;
import org.bloomscope.common.text.LabelAbbreviator;
import org.bloomscope.script.playback.HashProgress;
import org.bloomscope.script.playback.PlaybackSnapshot;
import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.graphics.FontSpec;
import org.bloomscope.view.graphics.GraphicNode;
import org.bloomscope.view.graphics.GraphicNode.Box;
import org.bloomscope.view.graphics.GraphicNode.Group;
import org.bloomscope.view.graphics.GraphicNode.Text;
import org.bloomscope.view.graphics.PathBuilder;
import org.bloomscope.view.graphics.Point;
import org.bloomscope.view.graphics.Rect;
import org.bloomscope.view.graphics.Stroke;
import org.bloomscope.view.messages.BoardMessages;
import org.bloomscope.view.messages.StepTitles;

/** Draws the current key with a link to each hash chip, or a summary of the filter if there is no key. */
record KeyRenderer(PlaybackSnapshot snapshot, KeyLayout layout) {
    private static final int MAX_KEY_LINES = 3;
    private static final int MAX_SUMMARY_LINES = 4;

    GraphicNode drawKey(String key) {
        Rect slot = layout.keySlot();
        FontSpec verbFont = FontSpec.ofRegular(Math.floor(layout.labelSize() * 1.2));
        String verb = StepTitles.getVerb(snapshot.displayedStep().getCommand());
        double maxFontSize = Math.floor(layout.isBesideArray() ? slot.width() / 4.4 : slot.height() * 0.64);
        double maxWidth =
                slot.width() - (layout.isBesideArray() ? 0 : 2 * (verbFont.measureWidth(verb) + verbFont.size()));
        double maxTextWidth = maxWidth - 0.9 * maxFontSize;
        LabelAbbreviator abbreviator = snapshot.displayedStep().createAbbreviator();
        FontSpec font =
                FontSpec.ofBold(maxFontSize).shrinkToFit(abbreviator.abbreviate(key), maxTextWidth, layout.labelSize());
        int maxLineCount = layout.isBesideArray() ? MAX_KEY_LINES : 1;
        List<String> lines = font.wrap(
                abbreviator.abbreviateToFit(
                        key, label -> font.wrap(label, maxTextWidth).size() <= maxLineCount),
                maxTextWidth);
        double height = layout.isBesideArray()
                ? Math.max(2 * maxFontSize, (lines.size() + 0.6) * font.getLineHeight())
                : slot.height();
        double textWidth = lines.stream().mapToDouble(font::measureWidth).max().orElse(0);
        double width = Math.min(maxWidth, Math.max(1.5 * height, textWidth + 1.1 * maxFontSize));
        Rect pill = Rect.fromCenter(slot.getCenter(), width, height);
        if (layout.isBesideArray()) {
            pill = new Rect(slot.getRight() - width, pill.y(), width, height);
        }
        Point center = pill.getCenter();
        double strokeWidth = Math.max(2, Math.rint(maxFontSize / 13));
        List<GraphicNode> nodes = new ArrayList<>(List.of(
                drawLinks(
                        layout.isBesideArray() ? pill.getRelativePoint(1, 0.5) : pill.getRelativePoint(0.5, 1),
                        strokeWidth),
                new Box(
                        pill,
                        Math.min(height / 2, maxFontSize),
                        ColorRole.SURFACE,
                        new Stroke(ColorRole.FOREGROUND, strokeWidth)),
                layout.isBesideArray()
                        ? Text.ofCentered(verb, center.x(), pill.y() - verbFont.size(), verbFont, ColorRole.MUTED)
                        : Text.ofRightAligned(
                                verb, pill.x() - 0.6 * verbFont.size(), center.y(), verbFont, ColorRole.MUTED)));
        for (int line = 0; line < lines.size(); line++) {
            double centerY = center.y() - 0.05 * font.size() + (line - (lines.size() - 1) / 2.0) * font.getLineHeight();
            nodes.add(Text.ofCentered(lines.get(line), center.x(), centerY, font, ColorRole.FOREGROUND));
        }
        return Group.of(nodes).withId("board-key");
    }

    /** Draws the cell count and, unless {@code bitsOnly}, a sample of the keys that the filter holds. */
    GraphicNode drawSummary(boolean bitsOnly) {
        Rect area = layout.area();
        String title = BoardMessages.formatCellCount(snapshot);
        FontSpec titleFont = FontSpec.ofBold(Math.floor(2.4 * layout.labelSize()))
                .shrinkToFit(title, area.width(), layout.labelSize());
        FontSpec font = FontSpec.ofRegular(Math.floor(1.2 * layout.labelSize()));
        int maxLineCount =
                Math.min(MAX_SUMMARY_LINES, (int) ((area.height() - titleFont.getLineHeight()) / font.getLineHeight()));
        List<String> lines = (bitsOnly ? List.<String>of() : BoardMessages.getContentDescriptions(snapshot))
                .stream()
                        .map(description -> font.wrap(description, area.width() * 0.9))
                        .filter(wrapped -> wrapped.size() <= maxLineCount)
                        .findFirst()
                        .orElse(List.of());
        double centerX = area.getCenter().x();
        double titleY = area.getCenter().y() - lines.size() * font.getLineHeight() / 2;
        List<GraphicNode> nodes =
                new ArrayList<>(List.of(Text.ofCentered(title, centerX, titleY, titleFont, ColorRole.FOREGROUND)));
        for (int line = 0; line < lines.size(); line++) {
            double centerY = titleY + titleFont.getLineHeight() / 2 + (line + 0.5) * font.getLineHeight();
            nodes.add(Text.ofCentered(lines.get(line), centerX, centerY, font, ColorRole.MUTED));
        }
        return Group.of(nodes).withId("board-summary");
    }

    /** Draws a curve from {@code start} to each chip. Chips in a second row have none, since it would cross the first. */
    private GraphicNode drawLinks(Point start, double strokeWidth) {
        List<GraphicNode> inactiveLinks = new ArrayList<>();
        List<GraphicNode> activeLinks = new ArrayList<>();
        double width = layout.chipSlots().size() > 6 ? Math.max(1.5, strokeWidth / 2) : strokeWidth * 1.2;
        for (HashProgress progress : snapshot.getHashProgress()) {
            Rect box = layout.getChipBox(progress.getHashIndex());
            if (!layout.isBesideArray() && box.y() > layout.getChipBox(0).y()) {
                continue;
            }
            Point end = layout.isBesideArray() ? box.getRelativePoint(0, 0.5) : box.getRelativePoint(0.5, 0);
            Point middle = start.interpolate(end, 0.5);
            PathBuilder curve = PathBuilder.from(start.x(), start.y())
                    .curveTo(
                            layout.isBesideArray() ? new Point(middle.x(), start.y()) : new Point(start.x(), end.y()),
                            layout.isBesideArray() ? new Point(middle.x(), end.y()) : new Point(end.x(), start.y()),
                            end);
            switch (progress.status()) {
                case WAITING -> inactiveLinks.add(curve.buildOpen(new Stroke(ColorRole.EDGE, width / 2)));
                case NEVER_READ ->
                    inactiveLinks.add(curve.buildOpen(new Stroke(ColorRole.EDGE, width / 2).withDashes(5, 5)));
                case MOVING, READ_PENDING, ARRIVED ->
                    activeLinks.add(curve.buildOpen(new Stroke(ColorRole.forSeries(progress.getHashIndex()), width)));
            }
        }
        return Group.of(Group.of(inactiveLinks), Group.of(activeLinks));
    }
}
