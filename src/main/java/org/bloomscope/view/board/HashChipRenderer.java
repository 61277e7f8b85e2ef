package org.bloomscope.view.board;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bloomscope.core.CellTable;
import org.bloomscope.core.TraceEvent;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.playback.HashProgress;
import org.bloomscope.script.playback.PlaybackSnapshot;
import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.graphics.FontSpec;
import org.bloomscope.view.graphics.GraphicNode;
import org.bloomscope.view.graphics.GraphicNode.Box;
import org.bloomscope.view.graphics.GraphicNode.Group;
import org.bloomscope.view.graphics.GraphicNode.Line;
import org.bloomscope.view.graphics.GraphicNode.Text;
import org.bloomscope.view.graphics.Point;
import org.bloomscope.view.graphics.Rect;
import org.bloomscope.view.graphics.Stroke;
import org.bloomscope.view.messages.BoardMessages;
import org.bloomscope.view.messages.filter.FigureLabels;

/** Draws one chip per hash function of the current key: its name, its value and what it read or wrote. */
record HashChipRenderer(PlaybackSnapshot snapshot, KeyLayout layout, CellRenderer cells) {
    List<HashChip> createChips(int selectedHash) {
        return snapshot.getHashProgress().stream()
                .map(progress -> createChip(progress, progress.getHashIndex() == selectedHash))
                .toList();
    }

    private HashChip createChip(HashProgress progress, boolean selected) {
        int hash = progress.getHashIndex();
        Rect slot = layout.chipSlots().get(hash);
        Rect box = layout.getChipBox(hash);
        ColorRole color =
                progress.status() == HashProgress.Status.NEVER_READ ? ColorRole.MUTED : ColorRole.forSeries(hash);
        Stroke outline = switch (progress.status()) {
            case WAITING -> new Stroke(color, 1.5);
            case NEVER_READ -> new Stroke(color, 1.5).withDashes(5, 4);
            case MOVING, READ_PENDING, ARRIVED -> Stroke.NONE;
        };
        boolean filled = outline.equals(Stroke.NONE);
        ColorRole textColor = filled ? ColorRole.SURFACE : color;
        double radius = Math.rint(box.height() * 0.24);
        List<String> names = getNames(progress);
        String value = BoardMessages.formatHashValue(progress, snapshot);
        // An owner that does not fit in its cell is named here instead. After an add, a shortened label would read as
        // that add's result.
        boolean isCheck = snapshot.displayedStep().getCommand() instanceof Command.Check;
        String result = progress.event()
                .flatMap(_ -> cells.findOmittedOwner(progress.index()))
                .filter(_ -> !progress.isCellChanged())
                .flatMap(owner -> (isCheck
                                ? Stream.of("set by " + owner, "by " + owner, owner)
                                : Stream.of("set by " + owner))
                        .filter(text -> FontSpec.ofRegular(layout.labelSize()).measureWidth(text) <= slot.width())
                        .findFirst())
                .orElseGet(() -> BoardMessages.describeHashResult(progress, snapshot));
        FontSpec nameFont = FontSpec.ofBold(layout.labelSize());
        FontSpec valueFont = FontSpec.ofBold(Math.max(layout.labelSize(), Math.floor(box.height() * 0.56)))
                .shrinkToFit(
                        getWidestValue(progress),
                        box.width() * (layout.hasNameLine() ? 0.86 : 0.42),
                        layout.labelSize());
        Point center = box.getCenter();
        List<GraphicNode> nodes = new ArrayList<>();
        nodes.add(new Box(box.expand(-outline.width() / 2), radius, filled ? color : ColorRole.SURFACE, outline));
        double valueX = center.x();
        if (layout.hasNameLine()) {
            nodes.add(Text.ofCentered(names.getFirst(), center.x(), (slot.y() + box.y()) / 2, nameFont, color));
        } else {
            FontSpec font = FontSpec.ofRegular(layout.labelSize());
            double spacing = 0.4 * font.size();
            double valueWidth = valueFont.measureWidth(getWidestValue(progress));
            // Every numbered hash uses the variant that fits the last one.
            List<String> widestNames = progress.getTarget() == TraceEvent.Target.CELL
                    ? getNames(snapshot.getHashProgress().getLast())
                    : names;
            Optional<String> name = IntStream.range(0, names.size())
                    .filter(variant ->
                            font.measureWidth(widestNames.get(variant)) + valueWidth + 2.2 * spacing <= box.width())
                    .mapToObj(names::get)
                    .findFirst();
            if (name.isPresent()) {
                double left = center.x() - (font.measureWidth(name.get()) + spacing + valueWidth) / 2;
                nodes.add(Text.ofLeftAligned(name.get(), left, center.y(), font, textColor));
                valueX = left + font.measureWidth(name.get()) + spacing + valueWidth / 2;
            }
        }
        Text valueLabel = Text.ofCentered(value, valueX, center.y(), valueFont, textColor);
        nodes.add(valueLabel);
        boolean isStop = CellRenderer.isStop(snapshot, progress);
        FontSpec resultFont = new FontSpec(layout.labelSize(), isStop);
        if (layout.hasResultLine() && !result.isEmpty() && resultFont.measureWidth(result) <= slot.width()) {
            nodes.add(Text.ofCentered(
                    result,
                    center.x(),
                    (box.getBottom() + slot.getBottom()) / 2,
                    resultFont,
                    isStop ? ColorRole.NOT : ColorRole.MUTED));
        }
        if (selected) {
            nodes.add(new Box(box.expand(1.5), radius + 1.5, ColorRole.NONE, new Stroke(ColorRole.FOREGROUND, 3)));
        }
        Rect valueBounds = valueLabel.getBounds();
        double underlineY = valueBounds.getBottom() + Math.max(2, 0.13 * valueFont.size());
        return new HashChip(
                slot,
                Group.of(nodes),
                new Line(valueBounds.x(), underlineY, valueBounds.getRight(), underlineY, new Stroke(textColor, 1)),
                names.getFirst() + " = " + value + ". " + result);
    }

    /** Returns the alternative names of a hash, from longest to shortest. */
    private List<String> getNames(HashProgress progress) {
        return BoardMessages.describeHashRole(progress, snapshot)
                .map(role -> List.of(role, role.substring(0, 1)))
                .orElseGet(
                        () -> FigureLabels.getHashNames(snapshot.getFilter().getHashNumber(progress.getHashIndex())));
    }

    /** Returns a string as wide as the largest possible value, so that the layout is the same for every key. */
    private String getWidestValue(HashProgress progress) {
        List<CellTable> tables = snapshot.getFilter().getTables();
        return "0"
                .repeat(
                        switch (progress.getTarget()) {
                            case CELL -> ("" + (tables.getLast().cellCount() - 1)).length();
                            case TABLE -> ("" + (tables.size() - 1)).length();
                            case NOTHING -> CellRenderer.getReservedDigitCount(snapshot);
                        });
    }
}
