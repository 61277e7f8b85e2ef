package org.bloomscope.lesson.player;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.QuestionIds;

/**
 * Maps between the stable ids of a lesson's questions and their current step numbers.
 *
 * @param entries in step order
 */
public record QuestionIndex(List<Entry> entries) {
    /** {@code legacyStep} is as in {@link QuestionIds}. */
    public record Entry(int step, String id, int legacyStep) {}

    public static QuestionIndex of(DemoScript script) {
        DemoScript identified = script.withQuestionIds();
        return new QuestionIndex(IntStream.rangeClosed(1, identified.size())
                .filter(step -> identified.getDefinition(step).question() != null)
                .mapToObj(step -> {
                    QuestionIds ids = identified.getDefinition(step).ids();
                    return new Entry(step, ids.question(), ids.legacyStep());
                })
                .toList());
    }

    public Optional<Entry> findFirst(Predicate<Entry> condition) {
        return entries.stream().filter(condition).findFirst();
    }
}
