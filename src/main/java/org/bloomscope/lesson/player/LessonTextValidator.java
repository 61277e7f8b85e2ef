package org.bloomscope.lesson.player;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bloomscope.common.markup.MarkupValidator;
import org.bloomscope.script.model.StepDefinition;
import org.bloomscope.script.model.StepTexts;
import org.bloomscope.script.playback.ExecutionHistory;

/** Finds markup errors and missing alternative text in a lesson, to warn its author. */
public final class LessonTextValidator {
    private LessonTextValidator() {}

    /** Returns one warning per error, prefixed with its step number. */
    public static List<String> findWarnings(ExecutionHistory history) {
        return IntStream.rangeClosed(1, history.getLastAnnotatedStep())
                .boxed()
                .flatMap(step ->
                        findWarnings(history.getDefinition(step)).map(warning -> "Step " + step + ": " + warning))
                .toList();
    }

    private static Stream<String> findWarnings(StepDefinition definition) {
        return Stream.concat(
                StepTexts.collectTexts(definition).stream()
                        .flatMap(text -> MarkupValidator.findWarnings(text).stream())
                        .distinct(),
                definition
                        .display()
                        .image()
                        .filter(image -> image.alt().isEmpty())
                        .map(_ -> "The picture has no alternative text.")
                        .stream());
    }
}
