package org.bloomscope.view.bloom;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.bloomscope.common.text.LabelAbbreviator;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.core.Filter;
import org.bloomscope.core.FilterParameters;
import org.bloomscope.core.bloom.BlockedKind;
import org.bloomscope.core.bloom.StandardKind;
import org.bloomscope.script.model.Scene;
import org.bloomscope.script.state.FilterState;
import org.bloomscope.script.suggestion.NonMemberGenerator;
import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.graphics.FontSpec;
import org.bloomscope.view.graphics.GraphicNode.Box;
import org.bloomscope.view.graphics.GraphicNode.Text;
import org.bloomscope.view.graphics.Point;
import org.bloomscope.view.graphics.Rect;
import org.bloomscope.view.graphics.Stroke;
import org.bloomscope.view.interactive.model.FigureBuilder;
import org.bloomscope.view.interactive.model.GoalResult;
import org.bloomscope.view.interactive.model.InteractiveFigure;

/**
 * Compares the memory accesses of a blocked filter and a standard filter that have the same size, hash count and keys.
 *
 * @param keys the clickable keys: a few members, then a few non-members
 * @param checks all checks so far, of which the last is displayed
 * @param clock the elapsed time of the last check, measured in memory accesses
 */
record MemoryAccessFigure(FilterState state, Filter standard, List<String> keys, List<Check> checks, double clock)
        implements InteractiveFigure {
    private static final Goal SINGLE_ACCESS_GOAL =
            new Goal("one-trip", "Find a check that costs both filters one memory access", true);
    private static final int SAMPLE_SIZE = 3;
    private static final double SECONDS_PER_ACCESS = 0.55;
    private static final String KEY_ID_PREFIX = "word-";
    private static final String RESET_ID = "again";

    record Check(String key, MemoryAccesses standard, MemoryAccesses blocked) {}

    static MemoryAccessFigure of(FilterState state, Optional<String> key) {
        Filter standard = new StandardKind()
                .createEmpty(
                        FilterParameters.of(state.getFilter().getShape()),
                        state.getConfig().scheme());
        standard.addAll(state.getGroundTruth().toList(), 1);
        List<String> keys = Stream.concat(
                        selectSample(
                                key.filter(state.getGroundTruth()::contains),
                                state.getGroundTruth().streamKeys()),
                        selectSample(
                                key.filter(candidate -> !state.getGroundTruth().contains(candidate)),
                                NonMemberGenerator.streamNonMembers(state)))
                .toList();
        MemoryAccessFigure initial = new MemoryAccessFigure(state, standard, keys, List.of(), 0);
        return key.map(initial::withCheck).orElse(initial);
    }

    private static Stream<String> selectSample(Optional<String> first, Stream<String> others) {
        return Stream.concat(first.stream(), others.limit(SAMPLE_SIZE))
                .distinct()
                .limit(SAMPLE_SIZE);
    }

    private int getBlockCount() {
        return state.getConfig().get(BlockedKind.BLOCKS);
    }

    private int getBitsPerLine() {
        return state.getConfig().getBitCount() / getBlockCount();
    }

    private Check runCheck(String key) {
        return new Check(
                key,
                MemoryAccesses.of(standard, key, getBitsPerLine()),
                MemoryAccesses.of(state.getFilter(), key, getBitsPerLine()));
    }

    private MemoryAccessFigure withCheck(String key) {
        return new MemoryAccessFigure(
                state,
                standard,
                keys,
                Stream.concat(checks.stream(), Stream.of(runCheck(key))).toList(),
                0);
    }

    private Optional<Check> getLastCheck() {
        return checks.isEmpty() ? Optional.empty() : Optional.of(checks.getLast());
    }

    private int getAnimationLength() {
        return getLastCheck().map(check -> check.standard().getCount()).orElse(0);
    }

    @Override
    public Scene.CloseUp toInputMap() {
        return getLastCheck()
                .map(check -> Scene.CloseUp.DEFAULT.withCheck(check.key()))
                .orElse(Scene.CloseUp.DEFAULT);
    }

    @Override
    public List<Button> getButtons() {
        return List.of(new Button(RESET_ID, "Clear the counts"));
    }

    @Override
    public InteractiveFigure handleClick(String id) {
        return id.equals(RESET_ID)
                ? new MemoryAccessFigure(state, standard, keys, List.of(), 0)
                : withCheck(keys.get(Integer.parseInt(id.substring(KEY_ID_PREFIX.length()))));
    }

    @Override
    public boolean isAnimating() {
        return clock < getAnimationLength();
    }

    @Override
    public InteractiveFigure advanceTime(double seconds) {
        return new MemoryAccessFigure(
                state, standard, keys, checks, Math.min(getAnimationLength(), clock + seconds / SECONDS_PER_ACCESS));
    }

    private Optional<String> findSingleAccessKey() {
        return keys.stream()
                .filter(key -> runCheck(key).standard().getCount() == 1)
                .findFirst();
    }

    @Override
    public List<Goal> getGoals() {
        return findSingleAccessKey().isPresent() ? List.of(SINGLE_ACCESS_GOAL) : List.of();
    }

    @Override
    public GoalResult evaluateGoal(Goal goal) {
        return getLastCheck()
                .map(check -> {
                    MemoryAccesses accesses = check.standard();
                    String cost = getKeyLabels().quote(check.key()) + " cost the standard filter "
                            + NumberFormats.formatCount(accesses.getCount(), "memory access");
                    if (accesses.getCount() == 1) {
                        return GoalResult.ofMet(cost
                                + (accesses.positive()
                                        ? ": by chance, all of its bits lie in one cache line."
                                        : ": it met a 0 in the first cache line, and stopped."));
                    }
                    return GoalResult.ofFailed(cost
                            + (state.getGroundTruth().contains(check.key())
                                    ? ". It was added, so every bit is 1 and must be read. Which checks can stop early?"
                                    : ": its first cache line held no 0 for it. Another non-member may stop sooner."));
                })
                .orElse(GoalResult.IN_PROGRESS);
    }

    @Override
    public InteractiveFigure solveGoal(Goal goal) {
        return withCheck(findSingleAccessKey().orElseThrow()).advanceTime(Double.MAX_VALUE);
    }

    private LabelAbbreviator getKeyLabels() {
        return LabelAbbreviator.forKeyLists(List.of(keys));
    }

    private String formatSubtitle() {
        return "Both hold " + NumberFormats.formatCount(state.getGroundTruth().size(), "key") + " in "
                + NumberFormats.formatCount(state.getConfig().getBitCount(), "bit") + ", with "
                + NumberFormats.formatCount(state.getConfig().getHashCount(), "hash")
                + ". A memory access fetches a cache line of "
                + NumberFormats.formatCount(getBitsPerLine(), "bit") + ".";
    }

    private String formatCaption() {
        return getLastCheck()
                .map(check -> {
                    String key = getKeyLabels().quote(check.key());
                    if (isAnimating()) {
                        return "Checking " + key + " in both filters.";
                    }
                    MemoryAccesses accesses = check.standard();
                    return "For " + key + ", the standard filter "
                            + (accesses.positive()
                                    ? "read "
                                            + NumberFormats.formatCount(
                                                    accesses.reads().size(), "bit") + " in "
                                    : "stopped at a 0 after ")
                            + NumberFormats.formatCount(accesses.getCount(), "memory access")
                            + ". The blocked filter took "
                            + check.blocked().getCount() + ".";
                })
                .orElse("Select a key to check it in both filters. The dashed ones were never added.");
    }

    @Override
    public String getDescription() {
        return formatSubtitle() + " " + formatCaption();
    }

    @Override
    public Layout layOut(double width, double height, double textSize) {
        FigureBuilder builder = new FigureBuilder(width, height, textSize, formatSubtitle(), formatCaption());
        Rect bounds = builder.getContentBounds();
        double em = builder.getTextSize();
        double rowWidth = Math.min(bounds.width(), 7.5 * em * keys.size());
        Rect row = new Rect(bounds.getCenter().x() - rowWidth / 2, bounds.y(), rowWidth, 1.8 * em);
        for (int index = 0; index < keys.size(); index++) {
            String key = keys.get(index);
            Rect label = FigureBuilder.getColumnBounds(row, index, keys.size(), rowWidth / 80, 7 * em);
            boolean nonMember = !state.getGroundTruth().contains(key);
            boolean selected =
                    getLastCheck().filter(check -> check.key().equals(key)).isPresent();
            builder.add(builder.createKeyLabel(key, getKeyLabels(), label, ColorRole.FOREGROUND, selected, nonMember));
            builder.addTarget(
                    KEY_ID_PREFIX + index,
                    "Check " + getKeyLabels().quote(key) + (nonMember ? ", which was never added" : ""),
                    label);
        }
        double panelHeight = (bounds.getBottom() - row.getBottom()) / 2;
        double gap = 0.5 * em;
        Rect upperPanel = new Rect(bounds.x(), row.getBottom() + gap, bounds.width(), panelHeight - gap);
        drawFilter(builder, upperPanel, "Standard", standard, Check::standard, ColorRole.forSeries(1));
        drawFilter(
                builder,
                new Rect(bounds.x(), upperPanel.getBottom() + gap, bounds.width(), panelHeight - gap),
                "Blocked",
                state.getFilter(),
                Check::blocked,
                ColorRole.forSeries(0));
        return builder.build();
    }

    /** Draws one filter: a processor, a connector to each fetched cache line, and the access count. */
    private void drawFilter(
            FigureBuilder builder,
            Rect panelBounds,
            String name,
            Filter filter,
            Function<Check, MemoryAccesses> selector,
            ColorRole color) {
        double em = builder.getTextSize();
        double counterWidth = builder.isWide() ? 9 * em : 0;
        double connectorHeight = Math.min(2.3 * em, panelBounds.height() * 0.44);
        Rect memory = new Rect(
                panelBounds.x(),
                panelBounds.y() + connectorHeight,
                panelBounds.width() - counterWidth,
                panelBounds.height() - connectorHeight);
        CacheLineLayout cacheLines = new CacheLineLayout(
                state.getConfig(),
                getBlockCount(),
                memory,
                0,
                builder.getSmallestFont().size());
        Rect processor =
                Rect.fromCenter(new Point(memory.getCenter().x(), panelBounds.y() + 0.7 * em), 5.4 * em, 1.4 * em);
        builder.add(cacheLines.drawLines(filter));
        MemoryAccesses accesses = getLastCheck().map(selector).orElse(new MemoryAccesses(List.of(), List.of(), false));
        int completedCount = Math.min(accesses.getCount(), (int) clock);
        for (int accessIndex = 0; accessIndex < Math.min(accesses.getCount(), Math.ceil(clock)); accessIndex++) {
            Point end = cacheLines
                    .getLineBounds(accesses.cacheLines().get(accessIndex))
                    .getRelativePoint(0.5, 0);
            builder.add(
                    FigureBuilder.createConnector(processor.getRelativePoint(0.5, 1), end, new Stroke(color, em / 6))
                            .truncate(clock - accessIndex));
        }
        List<Integer> fetched = accesses.cacheLines().subList(0, completedCount);
        fetched.forEach(lineIndex -> builder.add(cacheLines.createOutline(lineIndex, new Stroke(color, em / 5))));
        for (int bit : accesses.reads()) {
            if (fetched.contains(bit / getBitsPerLine())) {
                builder.add(cacheLines.drawRing(bit, ColorRole.HIGHLIGHT));
            }
        }
        builder.add(new Box(processor, 6, color));
        builder.add(builder.createFittedText(
                "processor", processor.getCenter(), processor.width(), builder.getLabelFont(), ColorRole.SURFACE));
        double centerY = processor.getCenter().y();
        builder.add(Text.ofLeftAligned(name + " filter", panelBounds.x(), centerY, builder.getBoldFont(), color));
        if (checks.isEmpty()) {
            return;
        }
        double right = panelBounds.getRight();
        double countY = builder.isWide() ? memory.getCenter().y() - 0.5 * em : centerY;
        builder.add(Text.ofRightAligned(
                        NumberFormats.formatCount(completedCount, "access"),
                        right,
                        countY,
                        FontSpec.ofBold(builder.isWide() ? 1.35 * em : em),
                        color)
                .withId("trips-" + name.toLowerCase(Locale.ROOT)));
        if (builder.isWide() && checks.size() > 1) {
            builder.add(Text.ofRightAligned(
                    (countEarlierAccesses(selector) + completedCount) + " in "
                            + NumberFormats.formatCount(checks.size(), "check"),
                    right,
                    countY + 1.5 * em,
                    builder.getRegularFont(),
                    ColorRole.FOREGROUND));
        }
    }

    private int countEarlierAccesses(Function<Check, MemoryAccesses> selector) {
        return checks.stream()
                .limit(Math.max(0, checks.size() - 1))
                .mapToInt(check -> selector.apply(check).getCount())
                .sum();
    }
}
