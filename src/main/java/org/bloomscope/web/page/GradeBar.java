package org.bloomscope.web.page;

import java.util.List;
import java.util.Optional;
import org.bloomscope.web.dom.Element;
import org.bloomscope.web.scorm.AttemptRecord;
import org.bloomscope.web.scorm.Gradebook;
import org.bloomscope.web.scorm.QuestionStatus;

/** The status bar of a graded page: the score, the points available, and whether the LMS is recording results. */
final class GradeBar {
    private GradeBar() {}

    static Element render(Gradebook gradebook, Optional<String> pointsText) {
        boolean recording = gradebook.getConnectionState() == Gradebook.ConnectionState.RECORDING;
        Element bar = Element.of("div.grade")
                .addClass("unrecorded", !recording)
                .add(
                        Element.of("p#score")
                                .add(Element.of("b", formatScore(gradebook)))
                                .addText(formatProgress(gradebook.getRecord())),
                        Element.of("p#points", pointsText.orElse("")).setAttribute("aria-live", "polite"));
        if (recording) {
            return bar.add(Element.of("p#recording", "✓ Recorded"));
        }
        return bar.add(Element.of("p#unrecorded")
                .setAttribute("role", "alert")
                .add(Element.of("b", "Your work is not being recorded. "))
                .addText(getConnectionMessage(gradebook.getConnectionState()))
                .add(
                        gradebook.getConnectionState() == Gradebook.ConnectionState.SAVE_FAILED
                                ? List.of(
                                        Element.createButton("save-again", "Try again", gradebook::save),
                                        Element.createButton("reopen", "Reopen", gradebook::reopen))
                                : List.of()));
    }

    /** Returns the view that replaces an expired page, so that it accepts no answer. */
    static Element createExpiredView(Gradebook gradebook) {
        return Element.of("div.course")
                .add(Element.of("main#expired")
                        .add(
                                Element.of("h1", "Welcome back"),
                                Element.of("p.lead", getConnectionMessage(Gradebook.ConnectionState.EXPIRED)),
                                Element.of("p.lead")
                                        .add(Element.createButton("reopen", "Reopen", gradebook::reopen)
                                                .addClass("primary"))));
    }

    static String describePoints(QuestionStatus status) {
        return switch (status) {
            case NOT_ATTEMPTED, SEEN -> "First attempt: 1 mark";
            case INCORRECT_ONCE -> "Second attempt: ½ mark";
            case CORRECT_FIRST_ATTEMPT -> "You earned 1 mark";
            case CORRECT_SECOND_ATTEMPT -> "You earned ½ mark";
            case NO_CREDIT -> "No mark for this one";
            case EXCUSED -> "Not for marks";
        };
    }

    /** Asks for confirmation before revealing an answer, so that an accidental key press forfeits no points. */
    static void confirmReveal(DialogHost dialogs, Runnable revealAction) {
        dialogs.show(
                "Show the answer?",
                Element.of("p", "Once you have seen the answer, this question earns no mark."),
                List.of(
                        Element.createButton("keep-trying", "Keep trying", dialogs::close)
                                .addClass("primary"),
                        Element.createButton("give-up", "Show the answer", () -> {
                            dialogs.close();
                            revealAction.run();
                        })));
    }

    private static String formatScore(Gradebook gradebook) {
        boolean completed = gradebook.getRecord().isComplete()
                && gradebook.getConnectionState() != Gradebook.ConnectionState.SAVE_FAILED;
        return (completed ? "Completed. " : "") + "Score " + gradebook.getScore() + "%";
    }

    private static String formatProgress(AttemptRecord record) {
        if (record.isComplete() || record.countQuestions() == 0) {
            return "";
        }
        return record.countFinalized() == record.countQuestions()
                ? " · Play to the end to finish"
                : " · " + record.countFinalized() + " of " + record.countQuestions() + " done";
    }

    private static String getConnectionMessage(Gradebook.ConnectionState state) {
        return switch (state) {
            case RECORDING -> "";
            case NO_LMS -> "No course site was found. Open this from your course site.";
            case INITIALIZATION_FAILED ->
                "The course site refused to start. Close this, and open it again from the site.";
            case NOT_FOR_CREDIT -> "The course site opened this only for a preview or a review.";
            case SAVE_FAILED ->
                "The course site did not confirm the last save. This browser keeps your answers: try again once you are online, or reopen if you were signed out. ";
            case EXPIRED -> "Reopen this page to load your latest answers, including any from another device.";
        };
    }
}
