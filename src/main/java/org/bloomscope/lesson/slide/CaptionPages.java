package org.bloomscope.lesson.slide;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.bloomscope.lesson.viewmodel.CardViewModel;
import org.bloomscope.lesson.viewmodel.LessonViewModel;
import org.bloomscope.lesson.viewmodel.QuestionViewModel;
import org.bloomscope.script.playback.Frame;
import org.bloomscope.script.playback.PlaybackSnapshot;
import org.bloomscope.view.messages.verdict.Verdict;

/**
 * Selects the parts of a card that a slide shows, and splits them into pages that each fit under a full-size figure.
 * The pages are measured at both aspect ratios, so that every display has the same ones.
 */
public final class CaptionPages {

    private CaptionPages() {}

    /** Returns the captions that Present shows for {@code view}, one for each click. There is at least one. */
    public static List<CardViewModel> split(LessonViewModel view) {
        CardViewModel card = shortenVerdict(selectParts(view, false));
        if (card.feedback().isPresent() && (!isPending(card) || card.verdict().isPresent())) {
            // The feedback replaces the question, unless another attempt is required and both fit.
            card = card.withQuestion(card.question().map(QuestionViewModel::withoutText));
        }
        if (fits(card)) {
            return List.of(card);
        }
        List<CardViewModel> pages = new ArrayList<>();
        CardViewModel empty = card.withoutParts();
        CardViewModel note = empty.withNote(card.note());
        CardViewModel verdict = empty.withVerdict(card.verdict());
        CardViewModel question = shortenQuestion(card.withNote("").withVerdict(Optional.empty()));
        CardViewModel result = shortenQuestion(card.withNote(""));
        CardViewModel briefResult =
                shortenQuestion(card.withNote("").withVerdict(card.verdict().map(CaptionPages::toHeadline)));
        pages.add(note);
        if (fits(result) || isPending(card)) {
            pages.add(result);
        } else if (fits(briefResult) && card.verdict().filter(Verdict::isError).isEmpty()) {
            pages.add(briefResult);
        } else if (view.snapshot().frame().phase() == Frame.Phase.ANSWER) {
            // The answer to an authored question precedes the verdict that explains it.
            pages.addAll(List.of(question, verdict));
        } else {
            pages.addAll(List.of(verdict, question));
        }
        pages.removeIf(CardViewModel::isEmpty);
        return pages;
    }

    /** Returns the one caption of an exported slide. At the end of a step it includes the note, whatever its length. */
    static CardViewModel merge(LessonViewModel view) {
        CardViewModel card = selectParts(view, view.snapshot().isFinished());
        return fits(card) || isPending(card)
                ? card
                : card.withQuestion(card.question().map(QuestionViewModel::withoutPlainOptions));
    }

    /**
     * Removes a verdict that duplicates the figure, and a note that was already displayed and is followed by other
     * text.
     */
    private static CardViewModel selectParts(LessonViewModel view, boolean keepsNote) {
        CardViewModel card = view.controls().onBranch() ? view.card().withNote("") : view.card();
        PlaybackSnapshot snapshot = view.snapshot();
        boolean hasOtherText = !card.withVerdict(Optional.empty()).isEmpty();
        Optional<Verdict> verdict = card.verdict()
                .filter(candidate -> !hasOtherText || isEssential(candidate, snapshot))
                // A goal attempt is on the same page as its feedback, so its verdict contains only the filter's result.
                .map(full -> isPending(card) ? toHeadline(full) : full);
        boolean hasResponse = card.feedback().isPresent()
                || card.question()
                        .filter(question -> !question.response().isBlank())
                        .isPresent();
        boolean wasNoteShown = snapshot.step().getFrames().indexOf(snapshot.frame()) > 0
                && !snapshot.step().getDefinition().noteAfter();
        CardViewModel withoutNote = card.withVerdict(verdict).withNote("");
        return !keepsNote && !withoutNote.isEmpty() && (wasNoteShown || (hasResponse && isPending(card)))
                ? withoutNote
                : card.withVerdict(verdict);
    }

    /** Returns whether {@code verdict} is shown even if the step has a note or a question. */
    private static boolean isEssential(Verdict verdict, PlaybackSnapshot snapshot) {
        return !snapshot.step().isNoteOnly()
                && switch (verdict.tone()) {
                    // An eviction or a build is narrated, because no hash explains it.
                    case QUIET ->
                        snapshot.getCurrentEvent()
                                .filter(event -> event.hash() == PlaybackSnapshot.NO_HASH)
                                .isPresent();
                    case CHANGED -> verdict.isError();
                    case POSSIBLY, DEFINITELY_NOT, ANSWER -> true;
                };
    }

    /**
     * Removes the last sentences of a verdict's explanation until the verdict fits on a page. The first sentence is
     * removed only if it would shrink the figure and the verdict has a label.
     */
    private static CardViewModel shortenVerdict(CardViewModel card) {
        CardViewModel verdictPage = card.withoutParts().withVerdict(card.verdict());
        if (card.verdict().isEmpty() || fits(verdictPage)) {
            return card;
        }
        Verdict verdict = card.verdict().get();
        String detail = verdict.groundTruth().substring(0, verdict.groundTruth().lastIndexOf(". ") + 1);
        CardViewModel shortened = card.withVerdict(Optional.of(new Verdict(
                verdict.tone(),
                verdict.headline(),
                verdict.label(),
                detail,
                verdict.isError(),
                verdict.isCaptioned() ? verdict.cellsOnlyDetail() : detail)));
        if (!detail.isEmpty()) {
            return shortenVerdict(shortened);
        }
        return verdict.label().isEmpty() || SlideLayout.fitsUnderFigure(verdictPage) ? card : shortened;
    }

    private static Verdict toHeadline(Verdict verdict) {
        return Verdict.of(verdict.tone(), verdict.headline(), "");
    }

    /** Lets the feedback replace the question's text, and then the choices that it does not concern, until it fits. */
    private static CardViewModel shortenQuestion(CardViewModel card) {
        if (fits(card) || card.feedback().isEmpty()) {
            return card;
        }
        CardViewModel withoutText = card.withQuestion(card.question().map(QuestionViewModel::withoutText));
        return fits(withoutText) || isPending(card)
                ? withoutText
                : withoutText.withQuestion(withoutText.question().map(QuestionViewModel::withoutPlainOptions));
    }

    private static boolean isPending(CardViewModel card) {
        return card.question().filter(QuestionViewModel::isPending).isPresent();
    }

    private static boolean fits(CardViewModel card) {
        return SlideLayout.fitsOnPage(card);
    }
}
