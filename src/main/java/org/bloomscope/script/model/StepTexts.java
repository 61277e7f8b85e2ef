package org.bloomscope.script.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Collects and transforms the markup fields of a step. */
public final class StepTexts {
    private StepTexts() {}

    public static List<String> collectTexts(StepDefinition definition) {
        List<String> texts = new ArrayList<>();
        mapTexts(definition, text -> {
            texts.add(text);
            return text;
        });
        return texts;
    }

    public static StepDefinition mapTexts(StepDefinition definition, UnaryOperator<String> rewrite) {
        Question question = definition.question();
        return definition
                .withDisplay(definition
                        .display()
                        .withTitle(rewrite.apply(definition.display().title())))
                .withNote(rewrite.apply(definition.note()))
                .withQuestion(question == null ? null : mapTexts(question, rewrite))
                .withSpeakerNote(rewrite.apply(definition.speakerNote()));
    }

    private static Question mapTexts(Question question, UnaryOperator<String> rewrite) {
        Map<String, String> byAnswer = new HashMap<>();
        question.hints().byAnswer().forEach((answer, hint) -> byAnswer.put(rewrite.apply(answer), rewrite.apply(hint)));
        return new Question(
                rewrite.apply(question.text()),
                question.choices().stream().map(rewrite).toList(),
                rewrite.apply(question.answer()),
                rewrite.apply(question.explanation()),
                question.tolerance(),
                question.cells(),
                question.goal(),
                new Hints(rewrite.apply(question.hints().general()), byAnswer));
    }
}
