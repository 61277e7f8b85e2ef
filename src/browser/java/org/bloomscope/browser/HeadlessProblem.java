package org.bloomscope.browser;

import java.util.List;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.Notation;
import org.bloomscope.exercise.grading.AnswerField;
import org.bloomscope.exercise.problem.Problem;
import org.bloomscope.view.messages.exercise.ProblemText;
import org.teavm.jso.JSExport;

/** The JavaScript binding of a {@link Problem}. */
public final class HeadlessProblem {
    private final Problem problem;
    private final List<AnswerField> fields;

    HeadlessProblem(Problem problem) {
        this.problem = problem;
        fields = problem.createFields();
    }

    @JSExport
    public String getText() {
        return ProblemText.of(problem, Notation.DEFAULT).toString();
    }

    /** Grades {@code answer}, and returns "right", the name of the error type, or the parse error message. */
    @JSExport
    public String gradeAnswer(int fieldIndex, String answer) {
        try {
            return fields.get(fieldIndex).findError(answer).map(Enum::name).orElse("right");
        } catch (InvalidInputException e) {
            return e.getUserMessage();
        }
    }
}
