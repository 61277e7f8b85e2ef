package org.bloomscope.view.interactive;

import java.util.Comparator;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.NumberParser;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.script.model.Scene;
import org.bloomscope.view.interactive.TuningParameters.Quantity;
import org.bloomscope.view.interactive.model.GoalResult;
import org.bloomscope.view.interactive.model.InteractiveFigure;

/**
 * An interactive figure with a filter's array and a chart of its false positive rate against the quantity being
 * dragged. The chart plots only the values that have been tried, so that it does not reveal the answer to a question.
 */
public final class TuningFigure implements InteractiveFigure {
    static final double TARGET_RATE = 0.01;
    private static final int MAX_FIXED_KEYS = 1_000;
    private static final String ALL_SLIDERS = "all";

    /** Rates within this ratio are indistinguishable at three significant digits. */
    private static final double RATE_TOLERANCE = 1.005;

    private static final Goal MIN_RATE_GOAL = new Goal("least-rate", "Minimise the rate", false);
    private static final Goal ONE_PERCENT_GOAL = new Goal("one-percent", "Find the limit at a rate of 1%", false);

    private final Scene.Tuning inputs;

    /** The parameters before {@link #sweep} starts. */
    private final TuningParameters initialParameters;

    /** The quantity on the chart's x-axis. */
    private final Quantity quantity;

    /** The values of {@link #quantity} that were tried before {@link #sweep}. */
    private final Set<Integer> triedValues;

    /** A sweep over slider positions. It has one position if the slider does not move by itself. */
    private final SliderSweep sweep;

    private TuningFigure(
            Scene.Tuning inputs,
            TuningParameters initialParameters,
            Quantity quantity,
            Set<Integer> triedValues,
            SliderSweep sweep) {
        this.inputs = inputs;
        this.initialParameters = initialParameters;
        this.quantity = quantity;
        this.triedValues = triedValues;
        this.sweep = sweep;
    }

    /** Creates the figure from {@code inputs}, using defaults for missing entries. */
    public static TuningFigure of(Scene.Tuning inputs) {
        String slider = inputs.slider().orElse(Quantity.HASHES.getId());
        Quantity quantity = slider.equals(ALL_SLIDERS) ? Quantity.HASHES : Quantity.parse(slider);
        // The slider limits apply to the bit and key counts only if one of them is adjustable.
        boolean fixed = slider.equals(Quantity.HASHES.getId());
        TuningParameters parameters = new TuningParameters(
                (int) NumberParser.parseBits(
                        inputs.bits().orElse("256"), fixed ? FilterConfig.MAX_BITS : TuningParameters.MAX_BITS),
                (int) NumberParser.parseCount(
                        "keys", inputs.keys().orElse("40"), fixed ? MAX_FIXED_KEYS : TuningParameters.MAX_KEYS),
                (int) NumberParser.parseCount("hashes", inputs.hashes().orElse("1"), TuningParameters.MAX_HASHES));
        int start = quantity.toPosition(parameters.getValue(quantity));
        return new TuningFigure(
                inputs,
                parameters,
                quantity,
                inputs.plottedRange().map(range -> parseRange(range, quantity)).orElse(Set.of()),
                SliderSweep.of(
                        start,
                        inputs.target()
                                .map(text -> parsePosition("to", text, quantity))
                                .orElse(start)));
    }

    /** Returns the scene with as many sliders as these counts allow, or empty if they exceed every limit. */
    public static Optional<Scene.Tuning> findScene(int bitCount, int keyCount, int hashCount) {
        if (keyCount > MAX_FIXED_KEYS || hashCount > TuningParameters.MAX_HASHES) {
            return Optional.empty();
        }
        boolean fitsAllSliders = bitCount <= TuningParameters.MAX_BITS && keyCount <= TuningParameters.MAX_KEYS;
        return Optional.of(new Scene.Tuning(
                Optional.of("" + bitCount),
                Optional.of("" + keyCount),
                Optional.of("" + hashCount),
                Optional.of(fitsAllSliders ? ALL_SLIDERS : Quantity.HASHES.getId()),
                Optional.empty(),
                Optional.empty()));
    }

    private static int parsePosition(String inputName, String text, Quantity quantity) {
        int value = (int) NumberParser.parseCount(inputName, text, quantity.getMax());
        if (quantity.toValue(quantity.toPosition(value)) != value) {
            throw new InvalidInputException(TextUtils.capitalize(inputName) + " must be a multiple of "
                    + quantity.toValue(1) + " " + quantity.getId() + ", but is " + value + ".");
        }
        return quantity.toPosition(value);
    }

    private static Set<Integer> parseRange(String range, Quantity quantity) {
        String[] bounds = range.split("[-–]", -1);
        if (bounds.length != 2) {
            throw new InvalidInputException(
                    "Tried must be a range such as 1-4, but is " + TextUtils.quote(range) + ".");
        }
        return SliderSweep.of(parsePosition("tried", bounds[0], quantity), parsePosition("tried", bounds[1], quantity))
                .values()
                .stream()
                .map(quantity::toValue)
                .collect(Collectors.toSet());
    }

    TuningParameters getParameters() {
        return getParametersAfter(sweep.getVisitedValues());
    }

    /** Returns the parameters once the sweep has finished. */
    private TuningParameters getFinalParameters() {
        return getParametersAfter(sweep.values());
    }

    /** An initial bit count need not be a slider position, so it is kept until the slider moves. */
    private TuningParameters getParametersAfter(List<Integer> positions) {
        return positions.size() == 1
                ? initialParameters
                : initialParameters.withValue(quantity, quantity.toValue(positions.getLast()));
    }

    Quantity getQuantity() {
        return quantity;
    }

    /** Returns every value of {@link #getQuantity} that has been tried, including the current one. */
    NavigableSet<Integer> getTriedValues() {
        NavigableSet<Integer> values = new TreeSet<>(triedValues);
        values.add(initialParameters.getValue(quantity));
        sweep.getVisitedValues().stream().skip(1).map(quantity::toValue).forEach(values::add);
        return values;
    }

    /** Returns the value at which the sweep will end, if the sweep has not started and the value is not plotted. */
    Optional<Integer> findPendingValue() {
        return Optional.of(getFinalParameters().getValue(quantity))
                .filter(value -> sweep.getVisitedValues().size() == 1
                        && inputs.target().isPresent()
                        && !getTriedValues().contains(value));
    }

    /**
     * Returns the hash count with the lowest rate, once a scripted sweep has passed it. Without a sweep it is empty,
     * because finding the minimum is then the learner's task.
     */
    Optional<Integer> findSweepMinimum() {
        if (quantity != Quantity.HASHES || inputs.target().isEmpty() || isAnimating()) {
            return Optional.empty();
        }
        return getParameters()
                .streamVariants(quantity)
                .min(Comparator.comparingDouble(TuningParameters::computeRate))
                .map(best -> best.getValue(quantity))
                .filter(value -> getTriedValues().containsAll(List.of(value - 1, value, value + 1)));
    }

    boolean isAdjustable(Quantity candidate) {
        return candidate == quantity || hasAllSliders();
    }

    private boolean hasAllSliders() {
        return inputs.slider().equals(Optional.of(ALL_SLIDERS));
    }

    @Override
    public Scene.Tuning toInputMap() {
        return new Scene.Tuning(
                Optional.of("" + initialParameters.bits()),
                Optional.of("" + initialParameters.keys()),
                Optional.of("" + initialParameters.hashes()),
                Optional.of(hasAllSliders() ? ALL_SLIDERS : quantity.getId()),
                inputs.plottedRange(),
                inputs.target());
    }

    @Override
    public List<Slider> getSliders() {
        TuningParameters parameters = getParameters();
        return Stream.of(Quantity.values())
                .filter(this::isAdjustable)
                .map(adjustable -> new Slider(
                        adjustable.getId(),
                        adjustable.getLabel(),
                        1,
                        adjustable.toPosition(adjustable.getMax()),
                        adjustable.toPosition(parameters.getValue(adjustable)),
                        NumberFormats.formatCount(parameters.getValue(adjustable))))
                .toList();
    }

    /** Ends any sweep. Moving a different slider starts a new chart, since the plotted rates no longer apply. */
    @Override
    public TuningFigure withSliderValue(String sliderId, int value) {
        Quantity dragged = Quantity.parse(sliderId);
        return new TuningFigure(
                inputs,
                getParameters().withValue(dragged, dragged.toValue(value)),
                dragged,
                dragged == quantity ? getTriedValues() : Set.of(getParameters().getValue(dragged)),
                SliderSweep.of(value));
    }

    @Override
    public boolean isAnimating() {
        return !sweep.isFinished();
    }

    @Override
    public boolean isResultPending() {
        return isAnimating();
    }

    @Override
    public TuningFigure advanceTime(double seconds) {
        return new TuningFigure(inputs, initialParameters, quantity, triedValues, sweep.advanceTime(seconds));
    }

    @Override
    public String getDescription() {
        TuningParameters parameters = getParameters();
        return parameters.describeLoad() + ", with " + NumberFormats.formatCount(parameters.hashes(), "hash") + ". "
                + TextUtils.capitalize(describeFill(parameters)) + ". Predicted rate: " + parameters.formatRate() + ".";
    }

    @Override
    public List<Goal> getGoals() {
        if (hasAllSliders()) {
            return List.of();
        }
        return quantity == Quantity.HASHES
                ? List.of(MIN_RATE_GOAL)
                : findSolution(ONE_PERCENT_GOAL).map(_ -> ONE_PERCENT_GOAL).stream()
                        .toList();
    }

    @Override
    public GoalResult evaluateGoal(Goal goal) {
        TuningParameters actual = getFinalParameters();
        TuningParameters best = findSolution(goal).orElseThrow();
        if (goal.equals(MIN_RATE_GOAL)) {
            if (actual.computeRate() <= best.computeRate() * RATE_TOLERANCE) {
                return GoalResult.ofMet("With " + NumberFormats.formatCount(actual.hashes(), "hash") + " the rate is "
                        + actual.formatRate() + ", and " + describeFill(actual) + ".");
            }
            return GoalResult.ofFailed(
                    actual.hashes() < best.hashes()
                            ? "The rate is still falling: with so few hashes, a non-member is unlikely to meet a 0."
                            : "The rate is past its minimum: so many hashes fill the array.");
        }
        if (actual.computeRate() > TARGET_RATE) {
            return GoalResult.ofFailed("The rate is " + actual.formatRate() + ", which is still over 1%.");
        }
        // Allow an 8% tolerance, because a slider is hard to set exactly.
        return actual.getBitsPerKey() <= 1.08 * best.getBitsPerKey()
                ? GoalResult.ofMet(NumberFormats.formatCount(actual.bits(), "bit") + " for "
                        + NumberFormats.formatCount(actual.keys(), "key") + " is "
                        + NumberFormats.formatSignificant(actual.getBitsPerKey(), 3) + " bits per key.")
                : GoalResult.ofFailed("That is well under 1%. Go back until the rate is just under it.");
    }

    /** Returns a sweep to the solution. It first passes a minimum, to show that the rate rises again beyond it. */
    @Override
    public TuningFigure solveGoal(Goal goal) {
        int start = quantity.toPosition(getParameters().getValue(quantity));
        TuningParameters solution = findSolution(goal).orElseThrow();
        int end = quantity.toPosition(solution.getValue(quantity));
        int turningPoint = !goal.equals(MIN_RATE_GOAL) ? end : start <= end ? quantity.getMax() : 1;
        return new TuningFigure(
                inputs,
                start == end ? solution : getParameters(),
                quantity,
                getTriedValues(),
                SliderSweep.of(start, turningPoint, end));
    }

    private Optional<TuningParameters> findSolution(Goal goal) {
        Stream<TuningParameters> candidates = initialParameters.streamVariants(quantity);
        return goal.equals(MIN_RATE_GOAL)
                ? candidates.min(Comparator.comparingDouble(TuningParameters::computeRate))
                : candidates
                        .filter(candidate -> candidate.computeRate() <= TARGET_RATE)
                        .min(Comparator.comparingDouble(TuningParameters::getBitsPerKey));
    }

    @Override
    public Layout layOut(double width, double height, double textSize) {
        return new Layout(new TuningRenderer(this, textSize).draw(width, height), List.of());
    }

    private static String describeFill(TuningParameters parameters) {
        return "on average " + NumberFormats.formatPercent(parameters.computeFillRatio()) + " of the bits are set";
    }
}
