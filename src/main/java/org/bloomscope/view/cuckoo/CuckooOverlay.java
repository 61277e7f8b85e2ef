package org.bloomscope.view.cuckoo;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.core.cuckoo.CuckooEvent;
import org.bloomscope.core.cuckoo.CuckooFilter;
import org.bloomscope.script.playback.HashProgress;
import org.bloomscope.script.playback.PlaybackSnapshot;
import org.bloomscope.view.board.layout.BoardLayout;
import org.bloomscope.view.board.layout.BoardOverlay;
import org.bloomscope.view.cuckoo.EvictionChain.Move;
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

/**
 * Draws each fingerprint's alternate bucket and the eviction chain: an arrow below the buckets for each move, and the
 * fingerprint in transit.
 */
final class CuckooOverlay implements BoardOverlay {
    private static final double MAX_ARC_DEPTH = 46;
    private static final int MAX_RINGS = 3;
    private static final int MAX_ARROWS = 8;
    private static final int ARC_SEGMENT_COUNT = 24;
    private static final double ARROWHEAD_LENGTH = 11;

    private final PlaybackSnapshot snapshot;
    private final List<Move> moves;
    private final List<HashProgress> bucketHashes;

    CuckooOverlay(PlaybackSnapshot snapshot) {
        this.snapshot = snapshot;
        moves = EvictionChain.of(snapshot, snapshot.getStartedEvents()).getMoves();
        bucketHashes = snapshot.getHashProgress().stream()
                .filter(hash -> hash.hasTarget() && hash.hasArrived())
                .toList();
    }

    @Override
    public double getBottomInset(Rect area) {
        return Math.min(MAX_ARC_DEPTH, area.height() / 6);
    }

    /** Names the keys in the current key's buckets and the keys that it moved, or every key if there is no current one. */
    @Override
    public boolean shouldShowOwner(int cell) {
        int slotCount = ((CuckooFilter) snapshot.getFilter()).getSlotsPerBucket();
        return snapshot.getKey().isEmpty()
                || moves.stream().anyMatch(move -> move.arrival().cell() == cell)
                || bucketHashes.stream().anyMatch(hash -> hash.index() / slotCount == cell / slotCount);
    }

    @Override
    public boolean shouldReplaceFlyingIndex() {
        return !moves.isEmpty() && isCurrent(moves.getLast());
    }

    /** Returns the alternate bucket of the fingerprint {@code value}, such as "→3". */
    @Override
    public Optional<String> findCellNote(int cell, int value) {
        return value == 0 ? Optional.empty() : Optional.of("→" + formatAlternateBucket(cell, value));
    }

    /** Returns "?" if a custom formula is undefined for {@code fingerprint}, which can happen with an initial array. */
    private String formatAlternateBucket(int cell, int fingerprint) {
        CuckooFilter filter = (CuckooFilter) snapshot.getFilter();
        try {
            return Long.toString(filter.getAlternateBucket(cell / filter.getSlotsPerBucket(), fingerprint));
        } catch (InvalidInputException _) {
            return "?";
        }
    }

    /** Rings the last slots written by the eviction chain, except the one selected by the key's own hash. */
    @Override
    public GraphicNode drawAboveCells(BoardLayout board) {
        return Group.of(getRecentMoves().reversed().stream()
                .limit(MAX_RINGS)
                .filter(move -> snapshot.arrived() || !isCurrent(move))
                .map(move -> board.grid().drawRing((int) move.arrival().cell(), new Stroke(ColorRole.HIGHLIGHT, 3)))
                .toList());
    }

    private List<Move> getRecentMoves() {
        return moves.subList(Math.min(moves.size(), Math.max(1, moves.size() - MAX_ARROWS)), moves.size());
    }

    private boolean isCurrent(Move move) {
        return snapshot.getCurrentEvent().isPresent() && move.equals(moves.getLast());
    }

    @Override
    public GraphicNode drawAnimation(BoardLayout board, double progress) {
        List<GraphicNode> nodes = new ArrayList<>();
        getRecentMoves()
                .forEach(move -> nodes.add(drawArrow(board, move, isCurrent(move) ? progress * 2 : 1)
                        .withOpacity(snapshot.isFinished() || isCurrent(move) ? 1 : 0.35)));
        moves.stream().reduce((_, later) -> later).filter(this::isCurrent).ifPresent(move -> {
            Rect cell = board.grid().getCellBounds((int) move.arrival().cell());
            if (progress < 0.5) {
                List<Point> path =
                        new ArrayList<>(move.from().isPresent() ? computeArc(board, move) : board.flightPath());
                path.add(cell.getCenter());
                new Line(path, Stroke.NONE)
                        .truncate(progress * 2).points().stream()
                                .reduce((_, later) -> later)
                                .ifPresent(point -> nodes.add(
                                        drawToken(board, move.arrival().after(), point)));
            } else if (move.arrival().hasType(CuckooEvent.EVICTED)) {
                nodes.add(drawToken(
                        board,
                        move.arrival().before(),
                        cell.getCenter()
                                .interpolate(
                                        getRestPosition(board, move.arrival().cell()),
                                        Math.min(1, (progress - 0.5) * 3))));
            }
        });
        return Group.of(nodes);
    }

    /** Returns the position of an evicted fingerprint: below the bucket of {@code cell}, beside the incoming arrow. */
    private Point getRestPosition(BoardLayout board, long cell) {
        Point bucketBottom = board.grid().getTableBounds((int) cell).getRelativePoint(0.75, 1);
        return new Point(
                bucketBottom.x(),
                Math.min(board.maxY() - getTokenHeight(board) / 2, bucketBottom.y() + 5 + getTokenHeight(board) / 2));
    }

    private static FontSpec getTokenFont(BoardLayout board) {
        return FontSpec.ofBold(Math.max(18, board.textSize()));
    }

    private static double getTokenHeight(BoardLayout board) {
        return getTokenFont(board).size() * 1.6;
    }

    private GraphicNode drawToken(BoardLayout board, int fingerprint, Point center) {
        FontSpec font = getTokenFont(board);
        String text = Integer.toString(fingerprint);
        return Group.of(
                        new Box(
                                Rect.fromCenter(center, font.measureWidth(text) + font.size(), getTokenHeight(board)),
                                8,
                                ColorRole.SET,
                                new Stroke(ColorRole.HIGHLIGHT, 3)),
                        Text.ofCentered(text, center.x(), center.y(), font, ColorRole.ON_SET))
                .withId("moving");
    }

    /**
     * Returns a curve between the bottom edges of the buckets of {@code move}. Longer curves sag lower, to reduce
     * overlap.
     */
    private List<Point> computeArc(BoardLayout board, Move move) {
        Point from =
                board.grid().getTableBounds((int) move.from().orElseThrow()).getRelativePoint(0.75, 1);
        Point to = board.grid().getTableBounds((int) move.arrival().cell()).getRelativePoint(0.25, 1);
        double bottomY = Math.max(from.y(), to.y());
        double depth = Math.min(board.maxY() - bottomY - 2, MAX_ARC_DEPTH * 1.2)
                * (0.45
                        + 0.55
                                * Math.min(
                                        1,
                                        1.3
                                                * from.distanceTo(to)
                                                / board.grid().getArea().width()));
        // A curve between different rows must cross buckets anyway, so it is nearly straight.
        double sag = from.y() == to.y() ? depth * 4 / 3 : Math.min(depth, 20);
        Point firstControlPoint = new Point(from.x(), from.y() + sag);
        Point secondControlPoint = new Point(to.x(), to.y() + (from.y() < to.y() ? 2 * sag : sag));
        return IntStream.rangeClosed(0, ARC_SEGMENT_COUNT)
                .mapToDouble(i -> (1 - Math.cos(Math.PI * i / ARC_SEGMENT_COUNT)) / 2)
                .mapToObj(t -> from.interpolateCubic(firstControlPoint, secondControlPoint, to, t))
                .toList();
    }

    private GraphicNode drawArrow(BoardLayout board, Move move, double fraction) {
        Stroke stroke = new Stroke(ColorRole.FOREGROUND, 2.5);
        List<Point> arc = computeArc(board, move);
        Line line = new Line(arc, stroke).truncate(fraction);
        Point tip = arc.get(ARC_SEGMENT_COUNT);
        Point arrowheadBase = tip.interpolate(
                arc.get(ARC_SEGMENT_COUNT - 3),
                ARROWHEAD_LENGTH / Math.max(0.1, tip.distanceTo(arc.get(ARC_SEGMENT_COUNT - 3))));
        double dx = (tip.y() - arrowheadBase.y()) * 0.55;
        double dy = (arrowheadBase.x() - tip.x()) * 0.55;
        Line arrowhead = new Line(
                fraction < 1
                        ? List.of()
                        : List.of(
                                new Point(arrowheadBase.x() + dx, arrowheadBase.y() + dy),
                                tip,
                                new Point(arrowheadBase.x() - dx, arrowheadBase.y() - dy)),
                stroke);
        return Group.of(new Line(line.points(), new Stroke(ColorRole.SURFACE, 5)), line, arrowhead)
                .withId("move-" + moves.indexOf(move));
    }
}
