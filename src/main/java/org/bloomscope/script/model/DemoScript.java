package org.bloomscope.script.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.bloomscope.core.registry.FilterConfig;

/**
 * The contents of a {@code .bloom} file: the initial filter configuration and the steps to execute. Step numbers start
 * at 1.
 */
public record DemoScript(String title, FilterConfig config, List<StepDefinition> definitions) {
    public static final DemoScript EMPTY = new DemoScript("", FilterConfig.DEFAULT, List.of());

    public DemoScript {
        definitions = List.copyOf(definitions);
    }

    public int size() {
        return definitions.size();
    }

    public StepDefinition getDefinition(int step) {
        return definitions.get(step - 1);
    }

    /** Returns the number of the last annotated step, or 0 if there is none. */
    public int findLastAnnotatedStep() {
        int step = size();
        while (step > 0 && !getDefinition(step).isAnnotated()) {
            step--;
        }
        return step;
    }

    public DemoScript withTitle(String newTitle) {
        return new DemoScript(newTitle, config, definitions);
    }

    public DemoScript withInitialConfig(FilterConfig newConfig) {
        return new DemoScript(title, newConfig, definitions);
    }

    /** Returns a copy without speaker notes, for distribution to students. */
    public DemoScript withoutSpeakerNotes() {
        return copyAndEdit(steps -> steps.replaceAll(definition -> definition.withSpeakerNote("")));
    }

    /**
     * Returns this script with a unique id for every question and prediction. A missing id is derived from the
     * question's text or the predicted key, so it does not depend on the step number.
     */
    public DemoScript withQuestionIds() {
        Set<String> usedIds = new HashSet<>();
        definitions.forEach(definition -> usedIds.addAll(
                List.of(definition.ids().question(), definition.ids().prediction())));
        Map<String, Integer> occurrenceCounts = new HashMap<>();
        UnaryOperator<String> deriveUnusedId = text -> {
            String base = QuestionIds.deriveId(text);
            String id = base;
            while (!usedIds.add(id)) {
                id = (occurrenceCounts.merge(base, 1, Integer::sum) + 1) + "-" + base;
            }
            return id;
        };
        return copyAndEdit(steps -> steps.replaceAll(definition -> fillMissingIds(definition, deriveUnusedId)));
    }

    private static StepDefinition fillMissingIds(StepDefinition definition, UnaryOperator<String> deriveId) {
        QuestionIds ids = definition.ids();
        Question question = definition.question();
        if (question != null && ids.question().isEmpty()) {
            ids = ids.withQuestion(
                    deriveId.apply(question.text().isEmpty() ? question.goal() : question.text()), ids.legacyStep());
        }
        if (definition.hasPrediction() && ids.prediction().isEmpty()) {
            ids = ids.withPrediction(
                    deriveId.apply("ask " + definition.command().keys().getFirst()));
        }
        return ids.equals(definition.ids()) ? definition : definition.withIds(ids);
    }

    public DemoScript truncateAfter(int step) {
        return new DemoScript(title, config, definitions.subList(0, step));
    }

    public DemoScript withStepsInserted(int afterStep, List<StepDefinition> newSteps) {
        return copyAndEdit(steps -> steps.addAll(afterStep, newSteps));
    }

    public DemoScript withStepReplaced(int step, StepDefinition definition) {
        return copyAndEdit(steps -> steps.set(step - 1, definition));
    }

    public DemoScript withoutStep(int step) {
        return copyAndEdit(steps -> steps.remove(step - 1));
    }

    private DemoScript copyAndEdit(Consumer<List<StepDefinition>> edit) {
        List<StepDefinition> steps = new ArrayList<>(definitions);
        edit.accept(steps);
        return new DemoScript(title, config, steps);
    }
}
