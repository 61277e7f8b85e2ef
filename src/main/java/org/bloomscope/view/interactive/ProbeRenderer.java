package org.bloomscope.view.interactive;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.bloomscope.common.text.LabelAbbreviator;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.view.graphics.BitArray;
import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.graphics.Figure;
import org.bloomscope.view.graphics.FontSpec;
import org.bloomscope.view.graphics.GraphicNode;
import org.bloomscope.view.graphics.GraphicNode.Box;
import org.bloomscope.view.graphics.GraphicNode.Group;
import org.bloomscope.view.graphics.GraphicNode.Text;
import org.bloomscope.view.graphics.PathBuilder;
import org.bloomscope.view.graphics.Point;
import org.bloomscope.view.graphics.Rect;
import org.bloomscope.view.interactive.model.FigureBuilder;

/** Lays out a {@link ProbeFigure}: the array, the keys rejected at each probe, and the keys that passed. */
final class ProbeRenderer {
    private static final int MAX_LABELED_KEYS = 12;
    private static final double MAX_LABEL_EMS = 6;
    /**
     * Exceeds the width of a phone in portrait orientation, where the layout would otherwise switch as the card below
     * grows.
     */
    private static final double MIN_SIDE_BY_SIDE_EMS = 36;

    private final ProbedFilter filter;
    private final ProbeAnimation animation;
    private final Optional<QueryMix> mix;
    private final double em;
    private final FontSpec regularFont;
    private final FontSpec boldFont;
    private final double lineHeight;
    private final List<String> labeledKeys;
    private final List<GraphicNode> nodes = new ArrayList<>();

    /** One group of dots in the results area. {@code keys} is empty for the predicted group. */
    private record ResultGroup(String title, ColorRole color, int size, Optional<Predicate<CheckedKey>> keys) {}

    ProbeRenderer(ProbedFilter filter, ProbeAnimation animation, Optional<QueryMix> mix, double textSize) {
        this.filter = filter;
        this.animation = animation;
        this.mix = mix;
        em = textSize;
        regularFont = FontSpec.ofRegular(textSize);
        boldFont = FontSpec.ofBold(textSize);
        lineHeight = regularFont.getLineHeight();
        labeledKeys = animation.keys().size() > MAX_LABELED_KEYS
                ? List.of()
                : animation.keys().stream().map(CheckedKey::key).toList();
    }

    Figure draw(ArrayThumbnail thumbnail, double width, double height) {
        boolean sideBySide = width >= MIN_SIDE_BY_SIDE_EMS * em;
        FontSpec headingFont = FontSpec.ofBold(sideBySide ? Math.floor(1.3 * em) : em);
        double headingHeight = 1.5 * headingFont.size();
        double columnWidth = Math.floor(width * (sideBySide ? 0.41 : 0.4));
        Rect arrayArea = sideBySide
                ? new Rect(
                        0.3 * em,
                        headingHeight + 1.2 * lineHeight,
                        columnWidth - 0.3 * em,
                        height - headingHeight - 3.9 * lineHeight)
                : new Rect(0.3 * em, 0.3 * em, columnWidth - 0.3 * em, Math.max(4 * lineHeight, height * 0.27));
        BitArray array = fitArray(arrayArea);
        boolean isDimmed = array.cellCount() > ExampleKeyRenderer.MAX_SMALL_ARRAY_SIZE
                && animation.findCurrentExample().isPresent();
        nodes.add(thumbnail.draw(array).withOpacity(isDimmed ? 0.4 : 1));
        double textLeft = sideBySide ? 0 : columnWidth + 0.6 * em;
        double textWidth = sideBySide ? columnWidth : width - textLeft;
        addText(
                filter.describeContents(),
                textLeft,
                headingHeight / 2 - 2,
                textWidth,
                headingFont,
                ColorRole.FOREGROUND);
        addText(
                filter.describeFill(),
                textLeft,
                headingHeight + 0.3 * lineHeight,
                textWidth,
                regularFont,
                ColorRole.MUTED);
        drawExampleResults(
                new Rect(
                        textLeft,
                        sideBySide
                                ? array.getBounds().getBottom() + 0.5 * lineHeight
                                : headingHeight + 1.1 * lineHeight,
                        textWidth,
                        sideBySide ? 1.1 * lineHeight : lineHeight),
                array);
        drawProbes(
                Rect.fromCorners(
                        sideBySide
                                ? new Point(columnWidth + 2 * em, 0)
                                : new Point(0, arrayArea.getBottom() + 0.3 * em),
                        new Point(width, height)),
                array,
                headingFont,
                sideBySide);
        return new Figure(width, height, nodes);
    }

    /** Returns the array at the top left of {@code area}, with indexes if each cell has space for one. */
    private BitArray fitArray(Rect area) {
        int cellCount = (int) filter.getFilter().getShape().cellCount();
        double minFontSize = FigureBuilder.getMinFontSize(em);
        BitArray indexed = BitArray.fitWithIndexes(cellCount, area, minFontSize);
        return (indexed.indexMode() == BitArray.IndexMode.PER_CELL
                        ? indexed
                        : BitArray.fitWithin(cellCount, area, minFontSize))
                .moveTo(area.x(), area.y());
    }

    /** Draws one line per decided example, starting at {@code row}. During the batch, their cells stay marked. */
    private void drawExampleResults(Rect row, BitArray array) {
        for (int index = 0; index < animation.examples().size(); index++) {
            ExampleKey example = animation.examples().get(index);
            if (!example.isDecided(animation.getExampleSeconds(index))) {
                return;
            }
            String suffix = "” " + filter.describeResult(example);
            FontSpec smallestFont = FontSpec.ofBold(FigureBuilder.getMinFontSize(em));
            String key = LabelAbbreviator.STANDALONE.abbreviateToFit(
                    example.result().key(), label -> smallestFont.measureWidth("“" + label + suffix) <= row.width());
            addText(
                    "“" + key + suffix,
                    row.x(),
                    row.getCenter().y() + index * row.height(),
                    row.width(),
                    FontSpec.ofBold(Math.floor(row.height() / 1.25)),
                    ExampleKeyRenderer.getResultColor(example.result()));
            if (animation.findCurrentExample().isEmpty()) {
                nodes.add(new ExampleKeyRenderer(example, filter, array, em).drawDecidingCells());
            }
        }
    }

    private void drawProbes(Rect bounds, BitArray array, FontSpec headingFont, boolean sideBySide) {
        Optional<Integer> exampleIndex = animation.findCurrentExample();
        double headingHeight = 1.5 * headingFont.size();
        double headingY = bounds.y() + headingHeight / 2 - 2;
        String title = animation.showsBatch() && exampleIndex.isEmpty()
                ? animation.title()
                : animation.examples().get(exampleIndex.orElse(0)).result().isNonMember()
                        ? "One non-member"
                        : "One key";
        Text heading = Text.ofLeftAligned(
                title, bounds.x(), headingY, fitFont(headingFont, title, bounds.width()), ColorRole.FOREGROUND);
        nodes.add(heading.withId("poured"));
        String rejected = NumberFormats.formatCount(animation.countKeys(key -> !key.hasPassed())) + " "
                + filter.describeRejection();
        boolean showsRejected = animation.hasTotals()
                && heading.getBounds().width() + em + regularFont.measureWidth(rejected) <= bounds.width();
        nodes.add(Text.ofRightAligned(
                        showsRejected ? rejected : "", bounds.getRight(), headingY, regularFont, ColorRole.NOT)
                .withId("stopped"));

        double resultsHeight = Math.max(3.7 * lineHeight, bounds.height() * 0.31);
        Rect resultsBounds = new Rect(bounds.x(), bounds.getBottom() - resultsHeight, bounds.width(), resultsHeight);
        nodes.add(new Box(resultsBounds, 0.7 * em, ColorRole.POSSIBLY_BACKGROUND));
        // Rows are sized for non-members only, so they do not move when members replace some of them.
        ProbeRows rows = new ProbeRows(
                filter,
                animation,
                mix.map(QueryMix::nonMembers).orElse(animation.keys()),
                Rect.fromCorners(
                        new Point(bounds.x(), bounds.y() + headingHeight),
                        new Point(bounds.getRight(), resultsBounds.y() - 0.7 * em)),
                getKeyLabelWidth(),
                em);
        DotBatch dots = new DotBatch(
                animation, rows.getDotGrid(), regularFont, LabelAbbreviator.forKeyLists(List.of(labeledKeys)));
        nodes.add(rows.draw(dots));
        drawResults(resultsBounds.expand(-0.4 * em), headingFont, dots);
        nodes.add(dots.toNode().withId("dots"));
        exampleIndex.ifPresent(
                index -> nodes.add(new ExampleKeyRenderer(animation.examples().get(index), filter, array, em)
                        .drawCheck(
                                animation.getExampleSeconds(index),
                                rows,
                                resultsBounds.getRelativePoint(0.5, 0.64),
                                sideBySide)));
    }

    /** Draws the keys that passed. The counts and the prediction appear only once the batch animation has finished. */
    private void drawResults(Rect bounds, FontSpec headingFont, DotBatch dots) {
        String title = animation.hasTotals() ? formatTotal() : "Keys that pass get “possibly”";
        nodes.add(Text.ofCentered(
                        title,
                        bounds.getCenter().x(),
                        bounds.y() + 0.6 * headingFont.size(),
                        fitFont(animation.hasTotals() ? headingFont : regularFont, title, bounds.width()),
                        animation.hasTotals() ? ColorRole.FOREGROUND : ColorRole.POSSIBLY)
                .withId("passed"));
        List<ResultGroup> groups = createResultGroups();
        double width = bounds.width() / groups.size();
        int maxGroupSize = groups.stream().mapToInt(ResultGroup::size).max().orElseThrow();
        double top = 1.4 * headingFont.size();
        Rect firstBounds = new Rect(
                bounds.x() + em / 3, bounds.y() + top, width - 2 * em / 3, bounds.height() - top - 1.05 * lineHeight);
        DotGridLayout firstGrid = DotGridLayout.fit(
                firstBounds,
                lineHeight,
                getKeyLabelWidth(),
                grid -> grid.getHeight(maxGroupSize) <= firstBounds.height());
        for (int index = 0; index < groups.size(); index++) {
            ResultGroup group = groups.get(index);
            Rect groupBounds = new Rect(
                    firstBounds.x() + index * width, firstBounds.y(), firstBounds.width(), firstBounds.height());
            group.keys().ifPresent(keys -> dots.addAnimatedKeys(keys, firstGrid.withBounds(groupBounds)));
            if (!animation.hasTotals()) {
                continue;
            }
            nodes.add(Text.ofCentered(
                            group.title(),
                            groupBounds.getCenter().x(),
                            groupBounds.getBottom() + 0.6 * lineHeight,
                            fitFont(boldFont, group.title(), groupBounds.width()),
                            group.color())
                    .withId("pile-" + (index + 1)));
            if (group.keys().isEmpty()) {
                DotGridLayout grid = new DotGridLayout(groupBounds, firstGrid.pitch(), 0);
                List<Point> centers = IntStream.range(0, group.size())
                        .mapToObj(grid::getDotCenter)
                        .toList();
                nodes.add(Group.of(
                        PathBuilder.ofDots(centers, grid.getDotSize(), ColorRole.MUTED),
                        PathBuilder.ofDots(centers, grid.getDotSize() * 0.72, ColorRole.POSSIBLY_BACKGROUND)));
            }
        }
    }

    private String formatTotal() {
        int passedCount = animation.countKeys(CheckedKey::hasPassed);
        if (mix.isPresent() && passedCount > 0) {
            return NumberFormats.formatPercent((double) animation.countKeys(CheckedKey::isFalsePositive) / passedCount)
                    + " of the " + NumberFormats.formatCount(passedCount, "“possibly” answer")
                    + (passedCount == 1 ? " is" : " are") + " wrong";
        }
        int keyCount = animation.keys().size();
        return NumberFormats.formatCount(passedCount) + " of " + NumberFormats.formatCount(keyCount) + " passed"
                + (animation.countKeys(CheckedKey::isNonMember) == keyCount
                        ? ": " + NumberFormats.formatPercent((double) passedCount / keyCount)
                        : "");
    }

    private List<ResultGroup> createResultGroups() {
        List<ResultGroup> groups = new ArrayList<>();
        int nonMemberCount = animation.countKeys(CheckedKey::isNonMember);
        if (mix.isPresent() || animation.countKeys(CheckedKey::isMember) > 0) {
            groups.add(createResultGroup("member", ColorRole.ACCENT, key -> key.hasPassed() && key.isMember()));
        }
        if (animation.countKeys(key -> !key.isMember() && !key.isNonMember()) > 0) {
            groups.add(createResultGroup(
                    "unknown key",
                    ColorRole.POSSIBLY,
                    key -> key.hasPassed() && !key.isMember() && !key.isNonMember()));
        }
        if (nonMemberCount > 0) {
            groups.add(createResultGroup("false positive", ColorRole.ERROR, CheckedKey::isFalsePositive));
            filter.getPredictedRate().filter(_ -> mix.isEmpty()).ifPresent(rate -> {
                double expected = rate * nonMemberCount;
                groups.add(new ResultGroup(
                        (expected > 0 && expected < 0.1
                                        ? "under 0.1"
                                        : NumberFormats.formatSignificant(expected, expected < 100 ? 2 : 3))
                                + " predicted",
                        ColorRole.FOREGROUND,
                        (int) Math.floor(expected + 0.5),
                        Optional.empty()));
            });
        }
        return groups;
    }

    private ResultGroup createResultGroup(String noun, ColorRole color, Predicate<CheckedKey> keys) {
        int count = animation.countKeys(keys);
        return new ResultGroup(NumberFormats.formatCount(count, noun), color, count, Optional.of(keys));
    }

    /** Returns the width to reserve after each dot for its key, which is 0 if there are too many keys to label. */
    private double getKeyLabelWidth() {
        return labeledKeys.stream()
                .mapToDouble(key -> Math.min(regularFont.measureWidth(key), MAX_LABEL_EMS * em) + 0.8 * em)
                .max()
                .orElse(0);
    }

    /** Adds left-aligned {@code text}, unless it exceeds {@code maxWidth} even at the minimum font size. */
    private void addText(String text, double x, double centerY, double maxWidth, FontSpec font, ColorRole color) {
        FontSpec fittedFont = fitFont(font, text, maxWidth);
        if (fittedFont.measureWidth(text) <= maxWidth) {
            nodes.add(Text.ofLeftAligned(text, x, centerY, fittedFont, color));
        }
    }

    private FontSpec fitFont(FontSpec font, String text, double maxWidth) {
        return font.shrinkToFit(text, maxWidth, FigureBuilder.getMinFontSize(em));
    }
}
