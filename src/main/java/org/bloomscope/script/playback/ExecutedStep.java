package org.bloomscope.script.playback;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.bloomscope.common.markup.Markup;
import org.bloomscope.common.markup.RevealSchedule;
import org.bloomscope.common.text.LabelAbbreviator;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.PublicStepDefinition;
import org.bloomscope.script.model.Scene;
import org.bloomscope.script.model.StepDefinition;
import org.bloomscope.script.playback.Frame.Phase;
import org.bloomscope.script.state.CommandExecutor;
import org.bloomscope.script.state.CommandResult;
import org.bloomscope.script.state.FilterState;

/** An executed command and its animation frames. */
public final class ExecutedStep {
    private final PublicStepDefinition definition;
    private final FilterState stateBefore;
    private final CommandResult result;
    private final List<Frame> frames;

    public ExecutedStep(StepDefinition definition, FilterState stateBefore) {
        this(definition, stateBefore, new CommandExecutor(stateBefore).execute(definition.command()));
    }

    private ExecutedStep(StepDefinition definition, FilterState stateBefore, CommandResult result) {
        this.definition = definition.toPublicDefinition();
        this.stateBefore = stateBefore;
        this.result = result;
        frames = buildFrames();
    }

    /** Returns a copy with the definition {@code other}, which must have the same command. */
    ExecutedStep withDefinition(StepDefinition other) {
        return new ExecutedStep(other, stateBefore, result);
    }

    /** Excludes the speaker note, because the view model exposes steps. {@link ExecutionHistory#getDefinition} includes it. */
    public PublicStepDefinition getDefinition() {
        return definition;
    }

    public Command getCommand() {
        return definition.command();
    }

    public FilterState getStateBefore() {
        return stateBefore;
    }

    public FilterState getStateAfter() {
        return result.after();
    }

    public CommandResult getResult() {
        return result;
    }

    public List<Frame> getFrames() {
        return frames;
    }

    /** Returns an abbreviator that distinguishes the command's keys and the keys in the set. */
    public LabelAbbreviator createAbbreviator() {
        return stateBefore.createAbbreviator(getCommand().keys());
    }

    /** Returns whether the step is only a note, which keeps the previous step's display. */
    public boolean isNoteOnly() {
        return getCommand().equals(new Command.ShowNote());
    }

    /** Returns whether the audience is asked to predict the result of the check. */
    public boolean hasPrediction() {
        return getCommand() instanceof Command.Check check && check.ask();
    }

    private List<Frame> buildFrames() {
        List<Frame> frameList = new ArrayList<>();
        // A note that is deferred until the answer is not revealed line by line.
        if (definition.display().reveal()
                && definition.display().scene() instanceof Scene.Slide
                && !definition.noteAfter()) {
            IntStream.range(
                            0,
                            RevealSchedule.of(Markup.parse(definition.note())).lastClick())
                    .forEach(click -> frameList.add(new Frame(Phase.LINE, click)));
        }
        if (definition.question() != null) {
            frameList.add(new Frame(Phase.QUESTION, 0));
        } else if (definition.isAnnotated()
                && (result.getTrace().isPresent()
                        || !result.intermediateStates().isEmpty()
                        || result.combination().isPresent())) {
            frameList.add(new Frame(Phase.START, 0));
        }
        result.getTrace().ifPresent(trace -> {
            if (hasPrediction()) {
                appendFrames(frameList, Phase.AIM, trace.hashes().size() - 1);
                frameList.add(new Frame(Phase.ASK, trace.hashes().size()));
            } else {
                Arrays.stream(EventFrameSelector.selectEventCounts(trace.events()))
                        .forEach(eventCount -> frameList.add(new Frame(Phase.EVENT, eventCount)));
            }
        });
        appendFrames(frameList, Phase.SWEEP, result.combination().isPresent() ? Frame.SWEEP_COUNT : 0);
        appendFrames(frameList, Phase.INTERMEDIATE, result.intermediateStates().size());
        if (definition.question() == null || hasPrediction()) {
            frameList.add(Frame.DONE);
        }
        if (definition.question() != null) {
            frameList.add(new Frame(Phase.ANSWER, 0));
        }
        return List.copyOf(frameList);
    }

    private static void appendFrames(List<Frame> frameList, Phase phase, int frameCount) {
        for (int count = 1; count <= frameCount; count++) {
            frameList.add(new Frame(phase, count));
        }
    }
}
