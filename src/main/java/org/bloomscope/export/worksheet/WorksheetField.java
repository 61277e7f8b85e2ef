package org.bloomscope.export.worksheet;

import java.util.List;
import org.bloomscope.common.markup.Markup;
import org.bloomscope.exercise.grading.AnswerField;
import org.bloomscope.lesson.question.CellsAnswer;
import org.bloomscope.lesson.question.ChoiceAnswer;
import org.bloomscope.lesson.question.FigureGoalAnswer;
import org.bloomscope.lesson.question.FilterGoalAnswer;
import org.bloomscope.lesson.question.NumericAnswer;
import org.bloomscope.lesson.question.ResolvedQuestion;
import org.bloomscope.lesson.question.SpokenAnswer;
import org.bloomscope.view.messages.exercise.ProblemText;

/** One answer field of a worksheet problem. */
sealed interface WorksheetField {
    WorksheetText getQuestion();

    /** Returns the options of a multiple-choice field, or else an empty list. */
    List<WorksheetText> getOptions();

    /** Returns the answer for the answer key. */
    WorksheetText answer();

    /** A field of a problem generated from a seed. */
    record Generated(ProblemText.Prompt prompt, AnswerField field) implements WorksheetField {
        @Override
        public WorksheetText getQuestion() {
            return WorksheetText.ofPlainText(prompt.question());
        }

        @Override
        public List<WorksheetText> getOptions() {
            return prompt.options().stream().map(WorksheetText::ofPlainText).toList();
        }

        @Override
        public WorksheetText answer() {
            return WorksheetText.ofPlainText(prompt.answer());
        }
    }

    /**
     * A question written by the teacher.
     *
     * @param answer empty if there is neither a fixed answer nor a sample answer
     * @param isOpenEnded whether it takes a free-text answer, which requires manual grading
     */
    record Custom(ResolvedQuestion resolvedQuestion, WorksheetText answer, boolean isOpenEnded)
            implements WorksheetField {
        static Custom of(ResolvedQuestion resolvedQuestion) {
            return switch (resolvedQuestion.format()) {
                case FilterGoalAnswer _, FigureGoalAnswer _ ->
                    new Custom(
                            resolvedQuestion,
                            WorksheetText.ofMarkup(Markup.joinSentences(
                                    "Any way of meeting the goal is correct.", resolvedQuestion.formatAnswer())),
                            true);
                case ChoiceAnswer choice ->
                    new Custom(
                            resolvedQuestion,
                            WorksheetText.ofMarkup(choice.correctChoice()),
                            !resolvedQuestion.isGraded() || choice.choices().size() < 2);
                case SpokenAnswer _, NumericAnswer _, CellsAnswer _ ->
                    new Custom(
                            resolvedQuestion,
                            WorksheetText.ofMarkup(resolvedQuestion.format().answer()),
                            !resolvedQuestion.isGraded());
            };
        }

        @Override
        public WorksheetText getQuestion() {
            return WorksheetText.ofMarkup(resolvedQuestion.text());
        }

        @Override
        public List<WorksheetText> getOptions() {
            return resolvedQuestion.format() instanceof ChoiceAnswer choice
                    ? choice.choices().stream().map(WorksheetText::ofMarkup).toList()
                    : List.of();
        }

        /** Returns a sentence that states the tolerance of a numeric answer, or "" if there is none. */
        String describeTolerance() {
            return resolvedQuestion.format() instanceof NumericAnswer number && number.tolerance() > 0
                    ? number.getInputHint().orElseThrow()
                    : "";
        }
    }
}
