package org.bloomscope.lesson.question;

import java.util.Optional;

/** An answer that the audience gives orally, and that is not graded. */
public record SpokenAnswer(String answer) implements AnswerFormat {
    @Override
    public Optional<Boolean> gradeResponse(String response) {
        return Optional.empty();
    }
}
