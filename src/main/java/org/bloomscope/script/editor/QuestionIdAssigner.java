package org.bloomscope.script.editor;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bloomscope.common.text.Base62;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.Question;
import org.bloomscope.script.model.QuestionIds;
import org.bloomscope.script.model.StepDefinition;

/**
 * Decides the question ids of an edited step. A reworded question keeps its id, and a new or replaced one gets a random id. An
 * id derived from content could repeat that of a deleted question, whose grades are still stored.
 */
final class QuestionIdAssigner {
    private final LongSupplier random;
    /** Maps each id that replaced a saved one to the saved id, so that typing the old value again restores it. */
    private final Map<String, String> replacedIds = new HashMap<>();

    QuestionIdAssigner(LongSupplier random) {
        this.random = random;
    }

    /** Returns {@code definition} with a new id for each of its questions. */
    StepDefinition assignNewIds(StepDefinition definition) {
        return definition.hasQuestionOrPrediction()
                ? definition.withIds(new QuestionIds(generateId(), generateId(), 0))
                : definition;
    }

    /**
     * Returns {@code edited} with its ids.
     *
     * @param previous the step before this edit, with ids assigned
     * @param saved the script as last opened or saved. Edits arrive one keystroke at a time, so replacement is detected
     *     against it.
     */
    StepDefinition assignIds(StepDefinition previous, StepDefinition edited, Optional<DemoScript> saved) {
        if (!edited.hasQuestionOrPrediction()) {
            return edited;
        }
        List<StepDefinition> savedDefinitions =
                saved.map(script -> script.withQuestionIds().definitions()).orElse(List.of());
        return edited.withIds(chooseQuestionId(previous, edited, savedDefinitions)
                .withPrediction(choosePredictionId(previous, edited)));
    }

    private QuestionIds chooseQuestionId(
            StepDefinition previous, StepDefinition edited, List<StepDefinition> savedDefinitions) {
        String id = previous.ids().question();
        if (id.isEmpty()) {
            return QuestionIds.NONE.withQuestion(generateId(), 0);
        }
        StepDefinition original = findQuestion(savedDefinitions, id)
                .or(() -> Optional.ofNullable(replacedIds.get(id))
                        .flatMap(savedId -> findQuestion(savedDefinitions, savedId)))
                .orElse(null);
        if (original == null || original.question() == null || edited.question() == null) {
            return previous.ids();
        }
        if (!isReplacement(original.question(), edited.question())) {
            return original.ids();
        }
        if (!id.equals(original.ids().question())) {
            return previous.ids();
        }
        String newId = generateId();
        replacedIds.put(newId, id);
        return QuestionIds.NONE.withQuestion(newId, 0);
    }

    /** A prediction has no text to reword, so one about another key is another question. */
    private String choosePredictionId(StepDefinition previous, StepDefinition edited) {
        return previous.hasPrediction() && previous.command().equals(edited.command())
                ? previous.ids().prediction()
                : generateId();
    }

    private static Optional<StepDefinition> findQuestion(List<StepDefinition> definitions, String id) {
        return definitions.stream()
                .filter(definition -> definition.ids().question().equals(id))
                .findFirst();
    }

    /**
     * A question is replaced when it has a different correct answer and retains at most half of the words of its text.
     */
    private static boolean isReplacement(Question original, Question edited) {
        if (original.answer().equals(edited.answer())
                && original.cells().equals(edited.cells())
                && original.goal().equals(edited.goal())) {
            return false;
        }
        Set<String> originalWords = splitWords(original.text());
        long retainedCount = splitWords(edited.text()).stream()
                .filter(originalWords::contains)
                .count();
        return 2 * retainedCount <= originalWords.size();
    }

    private static Set<String> splitWords(String text) {
        return Stream.of(text.toLowerCase(Locale.ROOT).split("[^\\p{L}\\p{N}]+"))
                .filter(token -> !token.isEmpty())
                .collect(Collectors.toSet());
    }

    private String generateId() {
        return Base62.encode(random.getAsLong() >>> 1, QuestionIds.DEFAULT_LENGTH);
    }
}
