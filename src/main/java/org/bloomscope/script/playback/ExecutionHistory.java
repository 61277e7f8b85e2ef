package org.bloomscope.script.playback;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.Scene;
import org.bloomscope.script.model.StepDefinition;
import org.bloomscope.script.model.StepDisplay;
import org.bloomscope.script.state.FilterState;

/**
 * An immutable sequence of executed steps. Steps and frames are numbered from 1, and number 0 is the initial empty
 * filter.
 */
public final class ExecutionHistory implements Timeline {

    private static final int MAX_DURATION_MULTIPLIER = 6;
    private static final int STEP_DURATION_BUDGET = 60;
    private static final int SWEEP_DURATION_MULTIPLIER = 2;

    private final List<ExecutedStep> steps;
    private final List<StepDefinition> definitions;
    private final int[] lastFrames;
    private final int lastAnnotatedStep;

    private ExecutionHistory(List<ExecutedStep> steps, List<StepDefinition> definitions) {
        this.steps = steps;
        this.definitions = definitions;
        lastFrames = new int[steps.size()];
        int annotated = 0;
        for (int step = 1; step < steps.size(); step++) {
            lastFrames[step] =
                    lastFrames[step - 1] + steps.get(step).getFrames().size();
            annotated = steps.get(step).getDefinition().isAnnotated() ? step : annotated;
        }
        lastAnnotatedStep = annotated;
    }

    public static ExecutionHistory empty(FilterConfig config) {
        StepDefinition start = new StepDefinition(new Command.ShowNote());
        return new ExecutionHistory(List.of(new ExecutedStep(start, FilterState.empty(config))), List.of(start));
    }

    public static ExecutionHistory of(DemoScript script) {
        return empty(script.config()).replaceStepsAfter(0, script.definitions());
    }

    /** Returns a history of the first {@code retainedCount} steps, followed by {@code newDefinitions}. */
    public ExecutionHistory replaceStepsAfter(int retainedCount, List<StepDefinition> newDefinitions) {
        return replayScript(
                new DemoScript("", getStep(0).getStateAfter().getConfig(), getDefinitions(0, retainedCount))
                        .withStepsInserted(retainedCount, newDefinitions),
                _ -> {});
    }

    /**
     * Executes {@code script}, reusing the leading steps that this history has already computed.
     *
     * @param progress receives the completed fraction, and may throw to cancel
     */
    public ExecutionHistory replayScript(DemoScript script, DoubleConsumer progress) {
        if (!hasSameInitialConfig(script)) {
            return empty(script.config()).replayScript(script, progress);
        }
        int commonCount = countCommonSteps(script);
        List<ExecutedStep> newSteps = new ArrayList<>(List.of(getStep(0)));
        for (int number = 1; number <= commonCount; number++) {
            // Any edit, even of only the speaker note, creates a new ExecutedStep, so that snapshot observers are
            // notified.
            StepDefinition definition = script.getDefinition(number);
            newSteps.add(
                    definition.equals(getDefinition(number))
                            ? getStep(number)
                            : getStep(number).withDefinition(definition));
        }
        ReplayCost cost = ReplayCost.estimate(script.truncateAfter(commonCount));
        long start = cost.getTotal();
        double remainingCost = (double) (ReplayCost.estimate(script).getTotal() - start);
        for (StepDefinition definition : script.definitions().subList(commonCount, script.size())) {
            progress.accept((cost.getTotal() - start) / remainingCost);
            cost.addCommand(definition.command());
            try {
                newSteps.add(new ExecutedStep(definition, newSteps.getLast().getStateAfter()));
            } catch (InvalidInputException e) {
                throw e.withStepNumber(newSteps.size());
            }
        }
        return new ExecutionHistory(
                newSteps,
                Stream.concat(Stream.of(getDefinition(0)), script.definitions().stream())
                        .toList());
    }

    /** Returns whether {@link #replayScript} could take longer than one frame for {@code script}. */
    public boolean isSlowToReplay(DemoScript script) {
        return ReplayCost.isSlow(script, hasSameInitialConfig(script) ? countCommonSteps(script) : 0);
    }

    private boolean hasSameInitialConfig(DemoScript script) {
        return getStep(0).getStateAfter().getConfig().equals(script.config());
    }

    private int countCommonSteps(DemoScript script) {
        int commonCount = 0;
        while (commonCount < Math.min(size(), script.size())
                && getStep(commonCount + 1)
                        .getCommand()
                        .equals(script.getDefinition(commonCount + 1).command())) {
            commonCount++;
        }
        return commonCount;
    }

    public int size() {
        return steps.size() - 1;
    }

    public ExecutedStep getStep(int number) {
        return steps.get(number);
    }

    /** Returns the complete definition of step {@code number}, including its speaker note. */
    public StepDefinition getDefinition(int number) {
        return definitions.get(number);
    }

    public FilterState getFinalState() {
        return getStep(size()).getStateAfter();
    }

    /** Returns the definitions from step {@code after}, exclusive, to step {@code through}, inclusive. */
    public List<StepDefinition> getDefinitions(int after, int through) {
        return definitions.subList(after + 1, through + 1);
    }

    /** Returns the number of the last annotated step, or 0 if there is none. */
    public int getLastAnnotatedStep() {
        return lastAnnotatedStep;
    }

    @Override
    public int getLastFrame() {
        return getLastFrameOf(size());
    }

    public int getLastFrameOf(int step) {
        return lastFrames[step];
    }

    public int findStepAtFrame(int frame) {
        int found = Arrays.binarySearch(lastFrames, frame);
        return found >= 0 ? found : -found - 1;
    }

    @Override
    public boolean isStepTarget(int frame) {
        return getFrame(frame).phase() != Frame.Phase.INTERMEDIATE;
    }

    /** Extends the frames of an annotated build or eviction, so that each caption can be read. */
    @Override
    public int getDurationMultiplier(int frame) {
        if (getFrame(frame).phase() == Frame.Phase.SWEEP) {
            return SWEEP_DURATION_MULTIPLIER;
        }
        ExecutedStep step = getStep(findStepAtFrame(frame));
        boolean isNarrated = step.getDefinition().isAnnotated()
                && createSnapshot(frame, true)
                        .getCurrentEvent()
                        .filter(event -> event.hash() == PlaybackSnapshot.NO_HASH)
                        .isPresent();
        return isNarrated
                ? Math.max(
                        1,
                        Math.min(
                                MAX_DURATION_MULTIPLIER,
                                STEP_DURATION_BUDGET / step.getFrames().size()))
                : 1;
    }

    Frame getFrame(int frame) {
        int step = findStepAtFrame(frame);
        List<Frame> frames = getStep(step).getFrames();
        return frames.get(frames.size() - 1 - (lastFrames[step] - frame));
    }

    /** Playback pauses at a question, at each line of a slide, and at the end of an annotated step. */
    @Override
    public int findNextStop(int after) {
        int frame = Math.min(after + 1, getLastFrame());
        while (frame < getLastFrame() && !isStop(frame)) {
            frame++;
        }
        return frame;
    }

    /** Returns the last frame before {@code before} at which playback pauses, or the first frame. */
    public int findPreviousStop(int before) {
        int frame = Math.max(Math.min(1, getLastFrame()), before - 1);
        while (frame > 1 && !isStop(frame)) {
            frame--;
        }
        return frame;
    }

    private boolean isStop(int frame) {
        return getFrame(frame).isAwaitingAnswer()
                || getFrame(frame).phase() == Frame.Phase.LINE
                || (getFrame(frame).isFinished() && shouldPauseAfter(getDefinition(findStepAtFrame(frame))));
    }

    /**
     * Returns whether playback pauses after the step. A clear with no note and no side panel only prepares the next
     * example.
     */
    private static boolean shouldPauseAfter(StepDefinition definition) {
        StepDefinition plainClear = new StepDefinition(new Command.Clear())
                .withDisplay(StepDisplay.DEFAULT.withScene(Scene.Board.DEFAULT, StepDisplay.Panel.NONE));
        return definition.isAnnotated() && !definition.equals(plainClear);
    }

    public PlaybackSnapshot createSnapshot(int frame, boolean arrived) {
        int number = findStepAtFrame(frame);
        int displayedStep = number;
        while (displayedStep > 0
                && getStep(displayedStep).isNoteOnly()
                && !getStep(displayedStep).getDefinition().hasHighlightedCells()) {
            displayedStep--;
        }
        Frame currentFrame = getFrame(frame);
        return new PlaybackSnapshot(
                number,
                getStep(number),
                currentFrame,
                getStep(displayedStep),
                arrived || !currentFrame.hasFlyingIndex());
    }
}
