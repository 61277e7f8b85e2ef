package org.bloomscope.view.cuckoo;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bloomscope.common.text.LabelAbbreviator;
import org.bloomscope.view.cuckoo.CuckooTableSnapshot.Fingerprint;
import org.bloomscope.view.graphics.BitArray;
import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.graphics.FontSpec;
import org.bloomscope.view.graphics.GraphicNode;
import org.bloomscope.view.graphics.GraphicNode.Box;
import org.bloomscope.view.graphics.GraphicNode.Group;
import org.bloomscope.view.graphics.GraphicNode.Line;
import org.bloomscope.view.graphics.GraphicNode.Text;
import org.bloomscope.view.graphics.PathBuilder;
import org.bloomscope.view.graphics.Point;
import org.bloomscope.view.graphics.Rect;
import org.bloomscope.view.graphics.Stroke;
import org.bloomscope.view.interactive.model.FigureBuilder;
import org.bloomscope.view.interactive.model.InteractiveFigure;

/**
 * Draws the buckets side by side, the pending fingerprint above them, and an arrow below them for each completed move.
 */
final class BucketsRenderer {
    static final String SLOT_ID_PREFIX = "slot-";

    private static final int MAX_BUCKETS = 10;
    private static final int MAX_ARROWS = 6;

    private final EvictionAnimation animation;
    private final CuckooTableSnapshot table;
    private final LabelAbbreviator names;
    private final List<Integer> visibleBuckets;
    private final FigureBuilder builder;
    private final double em;
    private final Rect pendingArea;
    private final Rect bucketArea;
    private final double slotHeight;
    private final boolean showsTags;

    /**
     * If not all buckets fit, draws those involved in {@code animation} and those of {@code selectedCells}.
     *
     * @param showsTags whether each fingerprint is tagged with its alternate bucket
     */
    BucketsRenderer(
            EvictionAnimation animation,
            List<Integer> selectedCells,
            boolean showsTags,
            String caption,
            double width,
            double height,
            double textSize) {
        this.animation = animation;
        table = animation.getCurrentTable();
        names = table.getKeyLabels();
        this.showsTags = showsTags;
        em = FigureBuilder.scaleTextSize(width, height, textSize);
        int maxVisibleCount = (int) Math.max(2, Math.min(MAX_BUCKETS, width / computeMinBucketWidth()));
        List<Integer> recentCells = new ArrayList<>(table.visitedCells());
        Collections.reverse(recentCells);
        visibleBuckets = Stream.of(
                        table.candidateBuckets().stream(),
                        animation.getActiveSlot().stream().mapToObj(table::getBucket),
                        selectedCells.stream()
                                .flatMap(cell -> Stream.of(table.getBucket(cell), table.getAlternateBucket(cell))),
                        recentCells.stream().map(table::getBucket),
                        table.candidateBuckets().stream()
                                .flatMapToInt(table::getCells)
                                .filter(cell -> !table.isFree(cell))
                                .mapToObj(table::getAlternateBucket),
                        IntStream.range(0, Math.min(maxVisibleCount, table.getBucketCount()))
                                .boxed())
                .flatMap(buckets -> buckets)
                .distinct()
                .limit(maxVisibleCount)
                .sorted()
                .toList();
        builder = new FigureBuilder(
                width,
                height,
                textSize,
                table.formatSubtitle()
                        + (showsTags ? ". → shows a fingerprint’s other bucket" : "")
                        + (maxVisibleCount < table.getBucketCount()
                                ? ". Only " + maxVisibleCount + " buckets are shown"
                                : ""),
                caption);
        Rect bounds = builder.getContentBounds();
        double rowWidth = Math.min(bounds.width(), 10 * em * visibleBuckets.size());
        double pendingHeight = Math.min(bounds.height() * 0.26, 4.6 * em);
        double reservedHeight = pendingHeight + (showsTags ? Math.min(bounds.height() * 0.12, 2.6 * em) : 0);
        double labelHeight = 1.5 * em;
        slotHeight = Math.min(5.4 * em, (bounds.height() - reservedHeight - labelHeight) / table.slotsPerBucket());
        double bucketHeight = slotHeight * table.slotsPerBucket() + labelHeight;
        double top = bounds.y() + (bounds.height() - reservedHeight - bucketHeight) / 2;
        pendingArea = new Rect(bounds.getCenter().x() - rowWidth / 2, top, rowWidth, pendingHeight);
        bucketArea = new Rect(pendingArea.x(), pendingArea.getBottom(), rowWidth, bucketHeight);
    }

    /**
     * Returns the minimum bucket width. With more than two slots, a fingerprint and its alternate bucket share a line.
     */
    private double computeMinBucketWidth() {
        int maxFingerprint = animation.getFinalTable().slots().stream()
                .mapToInt(Fingerprint::value)
                .max()
                .orElseThrow();
        String line = maxFingerprint + (table.slotsPerBucket() > 2 ? " → " + table.getBucketCount() : "");
        return Math.max(
                3.9 * em,
                FontSpec.ofBold(em).measureWidth(line.replaceAll("[0-9]", "0")) * 1.2
                        + (table.slotsPerBucket() > 2 ? em : 4));
    }

    private Rect getBucketBounds(int bucket) {
        return FigureBuilder.getColumnBounds(
                bucketArea,
                visibleBuckets.indexOf(bucket),
                visibleBuckets.size(),
                bucketArea.width() / visibleBuckets.size() / 12,
                bucketArea.width());
    }

    /** Returns the slots of {@code bucket} as one column. */
    private BitArray getBucketArray(int bucket) {
        Rect bounds = getBucketBounds(bucket);
        double gap = Math.min(bounds.width() / 24, slotHeight / 8);
        return new BitArray(
                table.slotsPerBucket(),
                1,
                new Point(bounds.x() + gap, bounds.y() + gap),
                bounds.width() - 2 * gap,
                slotHeight - gap,
                gap,
                BitArray.IndexMode.NONE,
                builder.getSmallestFont().size());
    }

    private Rect getSlotBounds(int cell) {
        return getBucketArray(table.getBucket(cell)).getCellBounds(cell % table.slotsPerBucket());
    }

    BucketsRenderer drawBuckets() {
        boolean fullLabel = builder.getBoldFont().measureWidth("bucket " + visibleBuckets.getLast())
                <= getBucketBounds(visibleBuckets.getFirst()).width() - 4;
        for (int bucket : visibleBuckets) {
            Rect bounds = getBucketBounds(bucket);
            boolean candidate = table.candidateBuckets().contains(bucket);
            BitArray array = getBucketArray(bucket);
            builder.add(new Box(
                    bounds,
                    array.getCornerRadius() + array.gap(),
                    ColorRole.NONE,
                    candidate ? new Stroke(ColorRole.ACCENT, em / 6) : new Stroke(ColorRole.LINE, 1.5)));
            builder.add(Text.ofCentered(
                    (fullLabel ? "bucket " : "") + bucket,
                    bounds.getCenter().x(),
                    bounds.getBottom() - 0.8 * em,
                    builder.getBoldFont(),
                    ColorRole.FOREGROUND));
            table.getCells(bucket).forEach(this::drawSlot);
        }
        List<Integer> visitedCells = table.visitedCells();
        for (int move = Math.max(1, visitedCells.size() - MAX_ARROWS); move < visitedCells.size(); move++) {
            drawArrow(table.getBucket(visitedCells.get(move - 1)), table.getBucket(visitedCells.get(move)), "" + move);
        }
        return this;
    }

    private void drawSlot(int cell) {
        Rect bounds = getSlotBounds(cell);
        builder.add(getBucketArray(table.getBucket(cell)).drawCell(cell % table.slotsPerBucket(), !table.isFree(cell)));
        if (table.isFree(cell)) {
            builder.add(builder.createFittedText(
                    "free", bounds.getCenter(), bounds.width(), builder.getLabelFont(), ColorRole.MUTED));
            return;
        }
        Fingerprint fingerprint = table.slots().get(cell);
        if (table.visitedCells().contains(cell)) {
            drawOutline(cell, ColorRole.HIGHLIGHT);
        }
        builder.add(drawTaggedFingerprint(fingerprint, table.getAlternateBucket(cell), bounds)
                .withId("print-" + cell));
        builder.addTarget(
                SLOT_ID_PREFIX + cell,
                table.formatFingerprint(fingerprint) + " in bucket " + table.getBucket(cell) + ". Its other bucket is "
                        + table.getAlternateBucket(cell),
                bounds);
    }

    /**
     * Draws {@code fingerprint} with a tag for its alternate bucket, below it if the slot is tall and beside it
     * otherwise.
     */
    private GraphicNode drawTaggedFingerprint(Fingerprint fingerprint, int otherBucket, Rect bounds) {
        if (!showsTags) {
            return drawFingerprint(fingerprint, bounds, ColorRole.ON_SET, ColorRole.ON_SET_MUTED);
        }
        double width = Math.min(
                bounds.width() - 4,
                builder.getBoldFont().measureWidth("→ " + "0".repeat(("" + (table.getBucketCount() - 1)).length()))
                        + 0.6 * em);
        double height = Math.min(1.35 * em, bounds.height() - 2);
        boolean tagBelow = bounds.height() >= 4.4 * em || (bounds.height() >= 2.8 * em && bounds.width() < 6.5 * em);
        Rect tag = Rect.fromCenter(
                tagBelow
                        ? new Point(bounds.getCenter().x(), bounds.getBottom() - height / 2 - bounds.height() / 20)
                        : new Point(
                                bounds.getRight() - width / 2 - bounds.width() / 24,
                                bounds.getCenter().y()),
                width,
                height);
        Rect valueBounds = tagBelow
                ? new Rect(bounds.x(), bounds.y(), bounds.width(), tag.y() - bounds.y())
                : new Rect(bounds.x(), bounds.y(), tag.x() - bounds.x(), bounds.height());
        return Group.of(
                drawFingerprint(fingerprint, valueBounds, ColorRole.ON_SET, ColorRole.ON_SET_MUTED),
                new Box(tag, height / 2, ColorRole.SURFACE),
                builder.createFittedText(
                        "→ " + otherBucket, tag.getCenter(), width, builder.getBoldFont(), ColorRole.FOREGROUND));
    }

    /** Draws the value of {@code fingerprint}, with its key below it, or else beside it, if there is space. */
    private GraphicNode drawFingerprint(
            Fingerprint fingerprint, Rect bounds, ColorRole valueColor, ColorRole keyColor) {
        double maxWidth = bounds.width() - 3;
        boolean keyVisible = !fingerprint.key().isEmpty()
                && bounds.height() >= 1.9 * builder.getSmallestFont().size();
        String oneLine = (fingerprint.value() + " " + names.abbreviate(fingerprint.key())).strip();
        if (!keyVisible && FontSpec.ofBold(builder.getSmallestFont().size()).measureWidth(oneLine) <= maxWidth) {
            return builder.createFittedText(oneLine, bounds.getCenter(), maxWidth, builder.getBoldFont(), valueColor);
        }
        Text value = builder.createFittedText(
                "" + fingerprint.value(),
                bounds.getRelativePoint(0.5, keyVisible ? 0.31 : 0.5),
                maxWidth,
                FontSpec.ofBold(Math.clamp(
                        bounds.height() * 0.44, builder.getSmallestFont().size(), 1.6 * em)),
                valueColor);
        FontSpec font = FontSpec.ofRegular(
                Math.clamp(bounds.height() * 0.36, builder.getSmallestFont().size(), em));
        return keyVisible
                ? Group.of(
                        value,
                        builder.createKeyText(
                                fingerprint.key(), names, bounds.getRelativePoint(0.5, 0.75), maxWidth, font, keyColor))
                : value;
    }

    /** Draws the pending fingerprint above its candidate buckets, with a line to each. */
    BucketsRenderer drawPendingFingerprint() {
        table.pending().ifPresent(fingerprint -> {
            double x = table.candidateBuckets().stream()
                    .mapToDouble(bucket -> getBucketBounds(bucket).getCenter().x())
                    .average()
                    .orElseThrow();
            double height = Math.min(
                    3.2 * em, Math.max(pendingArea.height() * 0.66, Math.min(2.3 * em, pendingArea.height() - 4)));
            Point restPosition = new Point(x, pendingArea.y() + height / 2);
            double proximity = animation.getProximity();
            Point center = animation.getActiveSlot().isPresent()
                    ? restPosition.interpolate(
                            getSlotBounds(animation.getActiveSlot().getAsInt()).getCenter(), proximity)
                    : restPosition;
            Rect token = Rect.fromCenter(
                    center,
                    Math.min(
                            6 * em,
                            getSlotBounds(visibleBuckets.getFirst() * table.slotsPerBucket())
                                            .width()
                                    + em / 2),
                    height);
            if (proximity == 0) {
                Stroke stroke = new Stroke(ColorRole.ACCENT, 2.5);
                for (int bucket : table.candidateBuckets()) {
                    Point end = getBucketBounds(bucket).getRelativePoint(0.5, 0);
                    Point controlPoint = new Point(end.x(), center.y());
                    builder.add(FigureBuilder.createCurve(center, controlPoint, controlPoint, end, stroke));
                }
            }
            builder.add(Group.of(
                            new Box(
                                    token,
                                    0.18 * height,
                                    ColorRole.POSSIBLY_BACKGROUND,
                                    new Stroke(ColorRole.HIGHLIGHT, 3)),
                            drawFingerprint(fingerprint, token, ColorRole.FOREGROUND, ColorRole.FOREGROUND))
                    .withId("in-hand"));
        });
        return this;
    }

    void drawOutline(int cell, ColorRole color) {
        builder.add(getBucketArray(table.getBucket(cell))
                .drawRing(cell % table.slotsPerBucket(), new Stroke(color, em / 4)));
    }

    /** Draws an arrow below the buckets. Longer arrows curve lower, to reduce overlap. */
    void drawArrow(int from, int to, String label) {
        if (!visibleBuckets.contains(from) || !visibleBuckets.contains(to)) {
            return;
        }
        boolean leftToRight = to >= from;
        Point start = getBucketBounds(from).getRelativePoint(leftToRight ? 0.8 : 0.4, 1);
        Point tip = getBucketBounds(to).getRelativePoint(leftToRight ? 0.2 : 0.6, 1);
        double availableHeight =
                Math.min(3.2 * em, builder.getContentBounds().getBottom() - bucketArea.getBottom()) - 0.5 * em;
        double sag =
                availableHeight * 4 / 3 * (0.5 + 0.5 * Math.min(1, 1.3 * start.distanceTo(tip) / bucketArea.width()));
        Stroke stroke = new Stroke(ColorRole.FOREGROUND, 2);
        double arrowheadSize = 0.45 * em;
        Point arrowheadBase = new Point(tip.x(), tip.y() + arrowheadSize);
        Line curve = FigureBuilder.createCurve(
                start, new Point(start.x(), start.y() + sag), new Point(tip.x(), tip.y() + sag), arrowheadBase, stroke);
        builder.add(curve);
        builder.add(PathBuilder.from(tip.x(), tip.y())
                .lineTo(tip.x() - arrowheadSize * 0.7, tip.y() + arrowheadSize * 1.3)
                .lineTo(tip.x() + arrowheadSize * 0.7, tip.y() + arrowheadSize * 1.3)
                .buildFilled(ColorRole.FOREGROUND));
        if (!label.isEmpty()) {
            Point middle = curve.points().get(curve.points().size() / 2);
            Rect badge = Rect.fromCenter(
                    middle, Math.max(1.2 * em, builder.getLabelFont().measureWidth(label) + 6), 1.2 * em);
            builder.add(new Box(badge, 0.6 * em, ColorRole.FOREGROUND));
            builder.add(Text.ofCentered(
                    label,
                    middle.x(),
                    middle.y(),
                    FontSpec.ofBold(builder.getLabelFont().size()),
                    ColorRole.SURFACE));
        }
    }

    InteractiveFigure.Layout buildLayout() {
        return builder.build();
    }
}
