package org.bloomscope.view.cuckoo;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.core.CheckOutcome;
import org.bloomscope.core.Filter;
import org.bloomscope.core.Trace;
import org.bloomscope.core.cuckoo.CuckooEvent;
import org.bloomscope.script.model.Scene;
import org.bloomscope.script.state.FilterState;
import org.bloomscope.script.suggestion.FillKeyGenerator;
import org.bloomscope.script.suggestion.NonMemberGenerator;
import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.interactive.model.InteractiveFigure;

/**
 * An interactive cuckoo filter that animates insertions and checks, and labels each fingerprint with its alternate
 * bucket.
 *
 * @param initialState the filter state of the step
 * @param state the filter state after the current animation ends
 */
record BucketsFigure(FilterState initialState, FilterState state, EvictionAnimation animation, DisplayMode mode)
        implements InteractiveFigure {
    private static final String EVICT_ID = "evict";
    private static final String FALSE_POSITIVE_ID = "fool";
    private static final String RESET_ID = "again";
    private static final double SECONDS_PER_CHECK = 1.2;
    private static final int MAX_MOVES_ON_REJECTION = 8;
    private static final int MAX_EVICTION_CANDIDATES = 60;
    private static final int MAX_FALSE_POSITIVE_CANDIDATES = 5_000;

    sealed interface DisplayMode {}

    record Idle(String caption) implements DisplayMode {}

    /** The fingerprint in {@code cell} was clicked. */
    record Selected(int cell) implements DisplayMode {}

    /** An insertion of {@code key}. {@code fillKeyCount} keys were added first to force an eviction. */
    record Adding(String key, Trace trace, int fillKeyCount) implements DisplayMode {}

    record Checking(String key, double elapsedSeconds) implements DisplayMode {}

    static InteractiveFigure createCloseUp(FilterState state, Scene.CloseUp inputs) {
        List<String> actions = Stream.of(
                        inputs.add().map(_ -> "add"),
                        inputs.check().map(_ -> "check"),
                        inputs.evictFor().map(_ -> "evict-for"))
                .flatMap(Optional::stream)
                .toList();
        if (actions.size() > 1) {
            throw new InvalidInputException(
                    "This figure shows one action at a time, not " + TextUtils.formatList(actions) + ".");
        }
        if (actions.isEmpty()) {
            return of(state);
        }
        String key = state.normalizeKey(TextUtils.normalizeKey(
                inputs.add().or(inputs::check).or(inputs::evictFor).orElseThrow()));
        if (inputs.evictFor().isPresent()) {
            return EvictionFigure.of(state, key);
        }
        return inputs.add().isPresent()
                ? of(state).startAdd(state, key, 0)
                : of(state).startCheck(key);
    }

    private static BucketsFigure of(FilterState state) {
        return new BucketsFigure(
                state,
                state,
                EvictionAnimation.of(CuckooTableSnapshot.of(state)),
                new Idle("Each fingerprint sits in one of its two buckets. Select one to see where it would go."));
    }

    private BucketsFigure withStaticMode(DisplayMode newMode) {
        return new BucketsFigure(initialState, state, EvictionAnimation.of(CuckooTableSnapshot.of(state)), newMode);
    }

    private static Trace traceAddOnCopy(Filter filter, String key) {
        return Trace.of(tracer -> filter.copy().add(key, tracer));
    }

    private BucketsFigure startAdd(FilterState before, String key, int fillKeyCount) {
        Trace trace = traceAddOnCopy(before.getFilter(), key);
        List<Integer> cells = trace.events().stream()
                .filter(event -> event.hasType(CuckooEvent.EVICTED) || event.hasType(CuckooEvent.PLACED))
                .limit(trace.succeeded() ? Integer.MAX_VALUE : MAX_MOVES_ON_REJECTION)
                .map(event -> (int) event.cell())
                .toList();
        return new BucketsFigure(
                initialState,
                before.withKeysAdded(List.of(key)),
                EvictionAnimation.of(CuckooTableSnapshot.ofPendingKey(before, key))
                        .withMoves(cells),
                new Adding(key, trace, fillKeyCount));
    }

    private BucketsFigure startCheck(String key) {
        return new BucketsFigure(
                initialState,
                state,
                EvictionAnimation.of(CuckooTableSnapshot.ofPendingKey(state, key)),
                new Checking(key, 0));
    }

    /**
     * Inserts a key that succeeds after an eviction. If none is found, fills the filter until an insertion evicts or
     * fails.
     */
    private BucketsFigure forceEviction() {
        Optional<String> evictingKey = NonMemberGenerator.streamNonMembers(state)
                .limit(state.getFilter().isSaturated() ? 0 : MAX_EVICTION_CANDIDATES)
                .filter(key -> {
                    Trace trace = traceAddOnCopy(state.getFilter(), key);
                    return trace.succeeded() && trace.hasEvent(CuckooEvent.EVICTED);
                })
                .findFirst();
        if (evictingKey.isPresent()) {
            return startAdd(state, evictingKey.get(), 0);
        }
        Filter filterCopy = state.getFilter().copy();
        List<String> fillKeys = new ArrayList<>();
        for (String key : FillKeyGenerator.generateKeys(
                state, (int) (filterCopy.getShape().cellCount() - filterCopy.countSetCells()) + 1)) {
            Trace trace = Trace.of(tracer -> filterCopy.add(key, tracer));
            if (!trace.succeeded() || trace.hasEvent(CuckooEvent.EVICTED)) {
                return startAdd(state.withKeysAdded(fillKeys), key, fillKeys.size());
            }
            fillKeys.add(key);
        }
        return withStaticMode(new Idle("These formulas have too few keys to fill both of a key’s buckets."));
    }

    /** Checks the next false positive after the one that is displayed. */
    private BucketsFigure checkNextFalsePositive() {
        List<String> falsePositives = NonMemberGenerator.streamNonMembers(state)
                .limit(MAX_FALSE_POSITIVE_CANDIDATES)
                .filter(key -> state.computeOutcome(key) == CheckOutcome.FALSE_POSITIVE)
                .limit(10)
                .toList();
        int currentIndex = mode instanceof Checking check ? falsePositives.indexOf(check.key()) : -1;
        return falsePositives.isEmpty()
                ? withStaticMode(new Idle("None of the non-members that were tried is a false positive."))
                : startCheck(falsePositives.get((currentIndex + 1) % falsePositives.size()));
    }

    @Override
    public Scene.CloseUp toInputMap() {
        return switch (mode) {
            case Adding add -> Scene.CloseUp.DEFAULT.withAdd(add.key());
            case Checking check -> Scene.CloseUp.DEFAULT.withCheck(check.key());
            case Idle _, Selected _ -> Scene.CloseUp.DEFAULT;
        };
    }

    @Override
    public List<Button> getButtons() {
        return List.of(
                new Button(EVICT_ID, "Force an eviction"),
                new Button(FALSE_POSITIVE_ID, "Find a false positive"),
                new Button(RESET_ID, "Reset"));
    }

    @Override
    public InteractiveFigure handleClick(String id) {
        if (id.startsWith(BucketsRenderer.SLOT_ID_PREFIX)) {
            int cell = Integer.parseInt(id.substring(BucketsRenderer.SLOT_ID_PREFIX.length()));
            return withStaticMode(new Selected(cell));
        }
        return id.equals(EVICT_ID)
                ? forceEviction()
                : id.equals(FALSE_POSITIVE_ID) ? checkNextFalsePositive() : of(initialState);
    }

    @Override
    public boolean isAnimating() {
        return mode instanceof Checking check ? check.elapsedSeconds() < SECONDS_PER_CHECK : animation.isMoving();
    }

    @Override
    public InteractiveFigure advanceTime(double seconds) {
        return mode instanceof Checking check
                ? new BucketsFigure(
                        initialState,
                        state,
                        animation,
                        new Checking(check.key(), Math.min(SECONDS_PER_CHECK, check.elapsedSeconds() + seconds)))
                : new BucketsFigure(initialState, state, animation.advance(seconds), mode);
    }

    private boolean isInsertionRejected() {
        return mode instanceof Adding add && !add.trace().succeeded() && !animation.isMoving();
    }

    private String formatCaption() {
        CuckooTableSnapshot table = animation.getInitialTable();
        return switch (mode) {
            case Idle(String caption) -> caption;
            case Selected(int cell) ->
                "If it is evicted, " + table.formatFingerprint(table.slots().get(cell)) + " goes to bucket "
                        + table.getAlternateBucket(cell)
                        + ". The filter calculates that from the fingerprint alone, without the key.";
            case Checking _
            when isAnimating() ->
                "Is " + table.formatFingerprint(table.pending().orElseThrow()) + " in " + table.formatCandidateBuckets()
                        + "?";
            case Checking check -> formatVerdict(check.key());
            case Adding add
            when isInsertionRejected() -> {
                int moveCount = add.trace().getLastEvent().detail();
                yield (moveCount == 0
                                ? "No eviction could make room"
                                : "After " + NumberFormats.formatCount(moveCount, "eviction")
                                        + " it gave up, and undid them all")
                        + ". " + table.getKeyLabels().quote(add.key()) + " is rejected, and no key was lost.";
            }
            case Adding add ->
                (add.fillKeyCount() > 0
                                        && animation
                                                .getCurrentTable()
                                                .visitedCells()
                                                .isEmpty()
                                ? NumberFormats.formatCount(add.fillKeyCount(), "more key") + " went in first. "
                                : "")
                        + animation.formatCaption();
        };
    }

    private Optional<Integer> findMatchingCell(String key) {
        return state.getFilter().check(key).getCells(CuckooEvent.MATCHED).stream()
                .map(Long::intValue)
                .findFirst();
    }

    private String formatVerdict(String key) {
        CuckooTableSnapshot table = animation.getInitialTable();
        String quoted = table.getKeyLabels().quote(key);
        return findMatchingCell(key)
                .map(cell -> state.computeOutcome(key) == CheckOutcome.FALSE_POSITIVE
                        ? quoted + " is not in the set, but finds "
                                + table.formatFingerprint(table.slots().get(cell)) + " in bucket "
                                + table.getBucket(cell)
                                + ": a false positive."
                        : "Bucket " + table.getBucket(cell) + " holds its fingerprint, so " + quoted
                                + " is possibly in the set.")
                .orElse("Its fingerprint is not there, so the filter says “definitely not” to " + quoted + ".");
    }

    @Override
    public String getDescription() {
        return animation.getCurrentTable().formatSubtitle() + ". " + formatCaption();
    }

    @Override
    public Layout layOut(double width, double height, double textSize) {
        List<Integer> selectedCells = mode instanceof Selected selected ? List.of(selected.cell()) : List.of();
        BucketsRenderer renderer = new BucketsRenderer(
                        isInsertionRejected() ? EvictionAnimation.of(animation.getInitialTable()) : animation,
                        selectedCells,
                        !(mode instanceof Checking),
                        formatCaption(),
                        width,
                        height,
                        textSize)
                .drawBuckets();
        for (int cell : selectedCells) {
            renderer.drawOutline(cell, ColorRole.HIGHLIGHT);
            renderer.drawArrow(
                    animation.getInitialTable().getBucket(cell),
                    animation.getInitialTable().getAlternateBucket(cell),
                    "");
        }
        if (mode instanceof Checking check && !isAnimating()) {
            findMatchingCell(check.key()).ifPresent(cell -> renderer.drawOutline(cell, ColorRole.HIGHLIGHT));
        }
        return renderer.drawPendingFingerprint().buildLayout();
    }
}
