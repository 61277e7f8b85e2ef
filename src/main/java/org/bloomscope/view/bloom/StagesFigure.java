package org.bloomscope.view.bloom;

import java.util.List;
import java.util.Optional;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.NumberParser;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.core.bloom.ScalableFilter;
import org.bloomscope.core.bloom.StageSpec;
import org.bloomscope.core.bloom.StageState;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.script.model.Scene;
import org.bloomscope.script.state.FilterState;
import org.bloomscope.script.suggestion.FillKeyGenerator;
import org.bloomscope.view.interactive.model.FigureBuilder;
import org.bloomscope.view.interactive.model.GoalResult;
import org.bloomscope.view.interactive.model.InteractiveFigure;

/**
 * Shows the fill ratio and rate of each stage as keys are added to a copy of the step's filter.
 *
 * @param extraKeys the keys that can be added, in order
 * @param addedCount the number added so far; the fractional part is the animation progress toward the next key
 * @param targetCount the number added when the animation ends
 */
record StagesFigure(
        FilterState state, List<String> extraKeys, ScalableFilter filter, double addedCount, int targetCount)
        implements InteractiveFigure {
    private static final Goal NEXT_STAGE_GOAL =
            new Goal("next-stage", "Add just enough keys to start a new stage", false);
    private static final String ADD = "add";

    /** The slider extends to the end of this stage number, or of the stage after the newest if that is later. */
    private static final int MIN_SLIDER_STAGES = 4;

    private static final double SECONDS_PER_KEY = 0.35;
    private static final double MAX_ANIMATION_SECONDS = 8;

    static StagesFigure of(FilterState state, Scene.CloseUp inputs) {
        ScalableFilter initialFilter = (ScalableFilter) state.getFilter();
        int stageCount = Math.max(MIN_SLIDER_STAGES, initialFilter.getStages().size() + 1);
        long remainingCapacity = -initialFilter.getKeyCount();
        long cellCount = 0;
        StageSpec spec = StageSpec.fromParameters(state.getConfig().parameters());
        for (int stage = 0;
                stage < stageCount && cellCount + spec.getShape().cellCount() <= FilterConfig.MAX_BITS;
                stage++) {
            remainingCapacity += spec.getCapacity();
            cellCount += spec.getShape().cellCount();
            spec = spec.createNextStage();
        }
        String text = inputs.add().orElse("0");
        int targetCount = TextUtils.trim(text).equals("0")
                ? 0
                : (int) NumberParser.parseCount("keys", text, FilterConfig.MAX_BITS);
        if (targetCount > remainingCapacity) {
            throw new InvalidInputException(
                    "This figure has room for " + NumberFormats.formatCount(remainingCapacity, "more key") + ", not "
                            + NumberFormats.formatCount(targetCount) + ".");
        }
        return new StagesFigure(
                state, FillKeyGenerator.generateKeys(state, (int) remainingCapacity), initialFilter, 0, targetCount);
    }

    private ScalableFilter getInitialFilter() {
        return (ScalableFilter) state.getFilter();
    }

    private StagesFigure withAddedCount(double count, int newTargetCount) {
        boolean increasing = (int) count >= (int) addedCount;
        ScalableFilter newFilter = (ScalableFilter) (increasing ? filter : getInitialFilter()).copy();
        extraKeys.subList(increasing ? (int) addedCount : 0, (int) count).forEach(newFilter::add);
        return new StagesFigure(state, extraKeys, newFilter, count, newTargetCount);
    }

    @Override
    public Scene.CloseUp toInputMap() {
        return targetCount == 0 ? Scene.CloseUp.DEFAULT : Scene.CloseUp.DEFAULT.withAdd("" + targetCount);
    }

    @Override
    public List<Slider> getSliders() {
        int minKeyCount = (int) getInitialFilter().getKeyCount();
        return extraKeys.isEmpty()
                ? List.of()
                : List.of(new Slider(
                        "keys",
                        "Keys",
                        minKeyCount,
                        minKeyCount + extraKeys.size(),
                        minKeyCount + (int) addedCount,
                        NumberFormats.formatCount(filter.getKeyCount())));
    }

    @Override
    public InteractiveFigure withSliderValue(String slider, int value) {
        int count = value - (int) getInitialFilter().getKeyCount();
        return withAddedCount(count, count);
    }

    @Override
    public List<Button> getButtons() {
        return extraKeys.isEmpty()
                ? List.of()
                : List.of(new Button(ADD, addedCount < extraKeys.size() ? "Add a key" : "Reset"));
    }

    @Override
    public InteractiveFigure handleClick(String id) {
        int count = ((int) addedCount + 1) % (extraKeys.size() + 1);
        return withAddedCount(count, count);
    }

    @Override
    public boolean isAnimating() {
        return addedCount < targetCount;
    }

    @Override
    public InteractiveFigure advanceTime(double seconds) {
        return isAnimating()
                ? withAddedCount(
                        Math.min(
                                targetCount,
                                addedCount + seconds / Math.min(SECONDS_PER_KEY, MAX_ANIMATION_SECONDS / targetCount)),
                        targetCount)
                : this;
    }

    /** Returns the number of additional keys that starts a new stage. */
    private int countKeysToNextStage() {
        StageState newest = getInitialFilter().getStages().getLast();
        return (int) (newest.spec().getCapacity() - newest.keyCount()) + 1;
    }

    @Override
    public List<Goal> getGoals() {
        return countKeysToNextStage() <= extraKeys.size() ? List.of(NEXT_STAGE_GOAL) : List.of();
    }

    @Override
    public GoalResult evaluateGoal(Goal goal) {
        int stage = getInitialFilter().getStages().size();
        if ((int) addedCount == countKeysToNextStage()) {
            return GoalResult.ofMet("Key " + NumberFormats.formatCount(filter.getKeyCount()) + " found stage " + stage
                    + " at its limit, and started stage " + (stage + 1) + ".");
        }
        if (addedCount > countKeysToNextStage()) {
            return GoalResult.ofFailed("Stage " + (stage + 1) + " began earlier. Go back until it holds just one key.");
        }
        return GoalResult.ofFailed(
                (int) addedCount == countKeysToNextStage() - 1
                        ? "Stage " + stage + " is at its limit, but a new one starts only when a key needs it."
                        : "Stage " + stage + " still has capacity for "
                                + NumberFormats.formatCount(countKeysToNextStage() - 1L - (int) addedCount, "key")
                                + ".");
    }

    @Override
    public InteractiveFigure solveGoal(Goal goal) {
        return withAddedCount(countKeysToNextStage(), countKeysToNextStage());
    }

    private String formatSubtitle() {
        return NumberFormats.formatCount(filter.getKeyCount(), "key") + ", "
                + NumberFormats.formatCount(filter.getShape().cellCount(), "bit") + ", "
                + NumberFormats.formatCount(filter.getStages().size(), "stage");
    }

    /** The first stage has a target rate of 2^-k, and each later stage has half the rate of its predecessor. */
    private String formatCaption() {
        double sum = filter.getStages().stream()
                .mapToDouble(StageState::computeActualRate)
                .sum();
        return "The stages’ rates add up to " + NumberFormats.formatRateOrZero(sum)
                + ". However many keys come, the plan is to stay under "
                + NumberFormats.formatRate(Math.pow(0.5, state.getConfig().getHashCount() - 1)) + ".";
    }

    @Override
    public String getDescription() {
        return formatSubtitle() + ". " + formatCaption();
    }

    @Override
    public Layout layOut(double width, double height, double textSize) {
        int hiddenCount = StagesRenderer.countHiddenStages(filter);
        FigureBuilder builder = new FigureBuilder(
                width,
                height,
                textSize,
                formatSubtitle()
                        + (hiddenCount > 0
                                ? " (the last " + (filter.getStages().size() - hiddenCount) + " are shown)"
                                : ""),
                formatCaption());
        new StagesRenderer(builder, filter)
                .draw(addedCount < 1 ? Optional.empty() : Optional.of(extraKeys.get((int) addedCount - 1)));
        return builder.build();
    }
}
