package org.bloomscope.view.messages;

import java.util.ArrayList;
import java.util.List;
import org.bloomscope.common.markup.Markup;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.bloomscope.script.editor.SceneOption;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.PublicStepDefinition;
import org.bloomscope.script.model.Question;
import org.bloomscope.script.playback.ExecutedStep;
import org.bloomscope.script.playback.ExecutionHistory;

/**
 * The two lines that identify a step in the editor's list.
 *
 * @param title the action, such as "check mango" or "rebuild: 64 bits"
 * @param detail the step's question or note, on one line
 */
public record StepListEntry(String title, String detail) {
    /** Returns the entry for step {@code number}. Step 0 is the initial filter. */
    public static StepListEntry of(ExecutionHistory history, int number) {
        ExecutedStep step = history.getStep(number);
        if (number == 0) {
            FilterConfig start = step.getStateAfter().getConfig();
            return new StepListEntry(
                    "Starting filter",
                    (start.kind().equals(FilterKindRegistry.DEFAULT)
                                    ? ""
                                    : start.kind().getName() + ", ")
                            + BoardMessages.describeConfig(start));
        }
        PublicStepDefinition definition = step.getDefinition();
        Question question = definition.question();
        String text = question == null || question.text().isEmpty() ? definition.note() : question.text();
        SceneOption sceneOption = SceneOption.of(definition.display());
        String detail = !text.isEmpty()
                ? toSingleLine(text)
                : step.isNoteOnly() || sceneOption.equals(SceneOption.DEFAULT) ? "" : sceneOption.getTitle();
        return new StepListEntry(formatTitle(history, step, sceneOption), detail);
    }

    private static String formatTitle(ExecutionHistory history, ExecutedStep step, SceneOption sceneOption) {
        PublicStepDefinition definition = step.getDefinition();
        if (step.getCommand() instanceof Command.Configure configure) {
            return "rebuild: " + describeChanges(step.getStateBefore().getConfig(), configure.config());
        }
        if (!step.isNoteOnly()) {
            return StepTitles.formatTitle(step.getCommand(), history.getDefinitions(0, history.size()));
        }
        if (sceneOption.equals(SceneOption.SLIDE)) {
            return definition.display().title().isEmpty()
                    ? "slide"
                    : toSingleLine(definition.display().title());
        }
        return !sceneOption.equals(SceneOption.DEFAULT)
                ? sceneOption.getTitle()
                : definition.hasQuestionOrPrediction() ? "question" : StepTitles.formatTitle(step.getCommand());
    }

    private static String describeChanges(FilterConfig before, FilterConfig after) {
        List<String> changes = new ArrayList<>();
        if (!after.kind().equals(before.kind())) {
            changes.add(after.kind().getName());
        }
        FilterKindRegistry.getParameterSpecs().stream()
                .filter(parameter -> after.get(parameter) != before.get(parameter))
                .forEach(parameter -> changes.add(NumberFormats.formatCount(after.get(parameter), parameter.unit())));
        if (!after.scheme().getName().equals(before.scheme().getName())) {
            changes.add(after.scheme().getName());
        } else if (after.seed() != before.seed()) {
            changes.add("seed " + after.seed());
        } else if (!after.scheme().equals(before.scheme())) {
            changes.add("edited " + after.scheme().getName());
        }
        return changes.isEmpty() ? "no change" : String.join(", ", changes);
    }

    private static String toSingleLine(String markup) {
        return Markup.toPlainText(markup).replaceAll("\\s+", " ").strip();
    }
}
