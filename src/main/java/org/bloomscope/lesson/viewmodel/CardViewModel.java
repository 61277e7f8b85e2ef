package org.bloomscope.lesson.viewmodel;

import java.util.Optional;
import org.bloomscope.common.markup.SymbolMapping;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.view.messages.GradeFeedback;
import org.bloomscope.view.messages.verdict.Verdict;

/**
 * The text below the scene. Every component is optional.
 *
 * @param title the script's title, which may be empty
 * @param positionLabel the position label, such as "step 5 of 10"
 * @param stepNumber the 1-based step of the script, or the step from which a branch started
 * @param note the note, in {@link org.bloomscope.common.markup.Markup}
 */
public record CardViewModel(
        String title,
        String positionLabel,
        int stepNumber,
        int stepCount,
        String note,
        Optional<QuestionViewModel> question,
        Optional<GradeFeedback> feedback,
        Optional<Verdict> verdict) {

    /** Returns a heading such as "Add and check · step 5 of 10". */
    public String formatHeading() {
        return title.isEmpty() ? TextUtils.capitalize(positionLabel) : title + "  ·  " + positionLabel;
    }

    public boolean isEmpty() {
        return note.isEmpty() && question.isEmpty() && feedback.isEmpty() && verdict.isEmpty();
    }

    public CardViewModel withNote(String newNote) {
        return new CardViewModel(title, positionLabel, stepNumber, stepCount, newNote, question, feedback, verdict);
    }

    public CardViewModel withQuestion(Optional<QuestionViewModel> newQuestion) {
        return new CardViewModel(title, positionLabel, stepNumber, stepCount, note, newQuestion, feedback, verdict);
    }

    public CardViewModel withVerdict(Optional<Verdict> newVerdict) {
        return new CardViewModel(title, positionLabel, stepNumber, stepCount, note, question, feedback, newVerdict);
    }

    /** Returns a card with only this card's title and position. */
    public CardViewModel withoutParts() {
        return new CardViewModel(
                title, positionLabel, stepNumber, stepCount, "", Optional.empty(), Optional.empty(), Optional.empty());
    }

    CardViewModel mapSymbols(SymbolMapping mapping) {
        return new CardViewModel(
                title,
                positionLabel,
                stepNumber,
                stepCount,
                mapping.mapMarkup(note),
                question.map(questionModel -> questionModel.mapSymbols(mapping)),
                feedback.map(original -> new GradeFeedback(
                        original.result(), original.headline(), mapping.mapMarkup(original.reason()))),
                verdict);
    }
}
