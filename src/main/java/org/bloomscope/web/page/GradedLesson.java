package org.bloomscope.web.page;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.bloomscope.common.text.Notation;
import org.bloomscope.lesson.player.ActiveQuestion;
import org.bloomscope.lesson.player.GradedAttempt;
import org.bloomscope.lesson.viewmodel.ControlsViewModel;
import org.bloomscope.web.dom.Element;
import org.bloomscope.web.scorm.Gradebook;
import org.bloomscope.web.scorm.GradedQuestion;
import org.bloomscope.web.scorm.QuestionStatus;
import org.bloomscope.web.scorm.SectionRecord;

/** A lesson with graded questions. Later steps may reveal an answer, so navigation cannot pass an open question. */
final class GradedLesson implements LessonHost, PageSession.GradingPolicy {
    /** The 0-based index of a lesson in its package, and its links to the index and the next lesson. */
    record Navigation(int sectionIndex, Supplier<Optional<Element>> indexLink, Supplier<Optional<Element>> nextLink) {}

    private final List<GradedQuestion> questions;
    private final Navigation navigation;
    private final Gradebook gradebook;
    private final PageSession session;
    private final LessonPage page;
    private final int stepCount;
    /** Whether an answer is being revealed, which for a goal operates on the filter. */
    private boolean revealing;

    GradedLesson(
            PageData.Content lesson,
            List<GradedQuestion> questions,
            Navigation navigation,
            Gradebook gradebook,
            PageHost host,
            Notation notation) {
        this.questions = questions;
        this.navigation = navigation;
        this.gradebook = gradebook;
        stepCount = lesson.script().size();
        session = new PageSession(host, lesson.script(), notation);
        page = new LessonPage(lesson, session, this);
        session.setGradingPolicy(this);
        session.player.setReopensMissedQuestions(false);
        session.player.setAttemptListener(this::recordAttempt);
    }

    LivePage getPage() {
        return page;
    }

    /** Describes the points available for the current step's question, if it has one. */
    Optional<String> describePoints() {
        return isQuestionOpen() && getControls().tool().isPresent()
                ? Optional.of("For 1 mark, in any number of attempts")
                : getQuestionStatus().map(GradeBar::describePoints);
    }

    private Optional<QuestionStatus> getQuestionStatus() {
        return findCurrentQuestion().map(getSectionRecord()::getStatus);
    }

    /**
     * Returns the index of this step's question. If the step also has a prediction, returns that once the step's
     * question is finalized.
     */
    private Optional<Integer> findCurrentQuestion() {
        return IntStream.range(0, questions.size())
                .filter(index -> questions.get(index).step() == session.player.getStepNumber())
                .boxed()
                .reduce((first, second) -> getSectionRecord().getStatus(first).isFinalized() ? second : first);
    }

    private void recordAttempt(GradedAttempt attempt) {
        ActiveQuestion activeQuestion = attempt.activeQuestion();
        String answer = AnswerNormalizer.normalize(activeQuestion.question().format(), attempt.response());
        IntStream.range(0, questions.size())
                .filter(index -> questions.get(index).step() == activeQuestion.step()
                        && questions.get(index).prediction() != activeQuestion.isAuthored())
                .forEach(index -> updateRecord(section -> section.withResult(index, attempt.result(), answer)));
    }

    @Override
    public int getInitialStep() {
        return getSectionRecord().step();
    }

    @Override
    public void savePosition(int step) {
        findCurrentQuestion().ifPresent(index -> updateRecord(section -> section.withSeen(index)));
        // The hash steps panel would reveal the cell index.
        if (isFilterLocked() && session.player.hasPanelOverride()) {
            session.player.closePanel();
            session.showNotice("A question for marks is waiting, so the panel stays shut until you have answered.");
        }
        boolean ended = getControls().primaryAction() == ControlsViewModel.PrimaryAction.END;
        updateRecord(section -> section.withPosition(Math.max(1, step), ended && step == stepCount));
    }

    @Override
    public int getMaxReachableStep() {
        SectionRecord section = getSectionRecord();
        return IntStream.range(0, questions.size())
                .filter(questionIndex -> !section.getStatus(questionIndex).isFinalized())
                .map(index -> questions.get(index).step())
                .findFirst()
                .orElse(stepCount);
    }

    @Override
    public Optional<Element> createIndexLink() {
        return navigation.indexLink().get();
    }

    @Override
    public Optional<Element> createNextLink() {
        return navigation.nextLink().get();
    }

    /**
     * The lock covers every step, since earlier steps use the same hashes. It is released while a goal on the filter is
     * open.
     */
    @Override
    public boolean isFilterLocked() {
        return !revealing
                && getSectionRecord().grades().stream()
                        .anyMatch(grade -> grade.status().isPending())
                && !(isQuestionOpen() && getControls().tool().isPresent());
    }

    @Override
    public void confirmForfeit(Runnable action) {
        if (isQuestionOpen()) {
            GradeBar.confirmReveal(session.dialogs, () -> runReveal(action));
        } else {
            runReveal(action);
        }
    }

    private void runReveal(Runnable action) {
        revealing = true;
        action.run();
        revealing = false;
    }

    private boolean isQuestionOpen() {
        return getQuestionStatus().filter(status -> !status.isFinalized()).isPresent();
    }

    private ControlsViewModel getControls() {
        return session.player.getViewModel().controls();
    }

    private SectionRecord getSectionRecord() {
        return gradebook.getRecord().sections().get(navigation.sectionIndex());
    }

    private void updateRecord(UnaryOperator<SectionRecord> updater) {
        gradebook.update(record -> record.withUpdatedSection(navigation.sectionIndex(), updater));
    }
}
