package org.bloomscope.lesson.player;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.bloomscope.common.markup.RevealSchedule;
import org.bloomscope.common.text.Notation;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.lesson.question.CellsAnswer;
import org.bloomscope.lesson.question.FigureGoalAnswer;
import org.bloomscope.lesson.question.ResolvedQuestion;
import org.bloomscope.lesson.viewmodel.CardViewModel;
import org.bloomscope.lesson.viewmodel.ControlsViewModel;
import org.bloomscope.lesson.viewmodel.LessonViewModel;
import org.bloomscope.lesson.viewmodel.PanelSelection;
import org.bloomscope.lesson.viewmodel.QuestionViewModel;
import org.bloomscope.lesson.viewmodel.SceneViewModel;
import org.bloomscope.lesson.viewmodel.SceneViewModel.PanelWidth;
import org.bloomscope.script.editor.Branch;
import org.bloomscope.script.editor.BranchedScript;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.PublicStepDefinition;
import org.bloomscope.script.model.Question;
import org.bloomscope.script.model.Scene;
import org.bloomscope.script.model.StepDisplay;
import org.bloomscope.script.playback.ExecutionHistory;
import org.bloomscope.script.playback.Frame;
import org.bloomscope.script.playback.PlaybackSnapshot;
import org.bloomscope.view.board.BoardOptions;
import org.bloomscope.view.interactive.model.FigureOptions;
import org.bloomscope.view.interactive.model.InteractiveFigure;
import org.bloomscope.view.messages.GradeFeedback;
import org.bloomscope.view.messages.course.RateComparison;
import org.bloomscope.view.messages.course.WelcomeMessage;
import org.bloomscope.view.messages.verdict.Captions;
import org.bloomscope.view.messages.verdict.Verdict;

/**
 * Builds the view model of a frame. It is called for every animation frame, so each component is memoized on its
 * inputs.
 */
public final class ViewModelBuilder {
    private static final String BRANCH_NOTE =
            "Try whatever you like. Your own steps are discarded when you go back to the lesson.";

    /** A playback position in a script. On a branch, {@code history} is the branch's history. */
    record PlaybackContext(
            String title,
            BranchedScript branchedScript,
            ExecutionHistory history,
            PlaybackSnapshot snapshot,
            Notation notation) {}

    /** The learner's state: the answer to the active question, the interactive figure, and any panel override. */
    record LearnerState(
            Optional<ActiveQuestion> activeQuestion,
            AnswerState answerState,
            Optional<InteractiveFigure> figure,
            Optional<PanelSelection> panelOverride,
            boolean bitsOnly) {}

    private final MemoizedValue<Optional<ActiveQuestion>> question = new MemoizedValue<>();
    private final MemoizedValue<Optional<ActiveQuestion>> goal = new MemoizedValue<>();
    private final MemoizedValue<LessonViewModel> view = new MemoizedValue<>();
    private final MemoizedValue<PanelWidth> reservedWidth = new MemoizedValue<>();
    private final MemoizedValue<Verdict> verdict = new MemoizedValue<>();
    private final MemoizedValue<List<Integer>> derivedCells = new MemoizedValue<>();

    /** The latest history of the lesson, excluding any branch. */
    private ExecutionHistory lesson = ExecutionHistory.empty(FilterConfig.DEFAULT);

    /** Builds the view model of {@code frame} with no learner input, for a slide or a handout. */
    public LessonViewModel buildStatic(String title, ExecutionHistory history, int frame, Notation notation) {
        ControlsViewModel controls = new ControlsViewModel(
                history.getLastAnnotatedStep() > 0 ? ControlsViewModel.Mode.GUIDED : ControlsViewModel.Mode.FREE,
                frame == history.getLastFrame()
                        ? ControlsViewModel.PrimaryAction.END
                        : ControlsViewModel.PrimaryAction.NEXT,
                Optional.empty(),
                ControlsViewModel.Tool.CHECK,
                Optional.empty(),
                frame > 1,
                false,
                false,
                false,
                false);
        PlaybackSnapshot snapshot = history.createSnapshot(frame, true);
        Optional<ActiveQuestion> activeQuestion = findQuestion(snapshot);
        Optional<InteractiveFigure> figure = SceneResolver.createInitialFigure(snapshot)
                .map(initialFigure ->
                        activeQuestion.isPresent() && activeQuestion.get().isPending()
                                ? initialFigure
                                : (activeQuestion.isPresent()
                                                        && activeQuestion
                                                                        .get()
                                                                        .question()
                                                                        .format()
                                                                instanceof FigureGoalAnswer figureGoal
                                                ? initialFigure.solveGoal(figureGoal.goal())
                                                : initialFigure)
                                        .advanceTime(Double.MAX_VALUE));
        return build(
                new PlaybackContext(title, new BranchedScript(DemoScript.EMPTY), history, snapshot, notation),
                new LearnerState(activeQuestion, AnswerState.NONE, figure, Optional.empty(), false),
                controls);
    }

    LessonViewModel build(PlaybackContext context, LearnerState learner, ControlsViewModel controls) {
        if (context.branchedScript().branch().isEmpty()) {
            lesson = context.history();
        }
        return view.getOrCompute(
                List.of(context.title(), context.history(), context.snapshot(), context.notation(), learner, controls),
                () -> {
                    SceneViewModel scene = buildScene(context, learner, controls);
                    return new LessonViewModel(
                            context.snapshot(), scene, buildCard(context, learner, controls, scene), controls);
                });
    }

    Optional<ActiveQuestion> findQuestion(PlaybackSnapshot snapshot) {
        return question.getOrCompute(List.of(snapshot), () -> ActiveQuestion.from(snapshot));
    }

    /** Returns the goal from which a branch started. It is memoized separately from {@link #findQuestion}. */
    Optional<ActiveQuestion> findGoal(PlaybackSnapshot snapshot) {
        return goal.getOrCompute(List.of(snapshot), () -> ActiveQuestion.from(snapshot));
    }

    private SceneViewModel buildScene(PlaybackContext context, LearnerState learner, ControlsViewModel controls) {
        PlaybackSnapshot snapshot = context.snapshot();
        StepDisplay display = controls.mode() == ControlsViewModel.Mode.EDITING
                ? snapshot.step().getDefinition().display()
                : SceneResolver.resolveDisplay(context.history(), snapshot);
        Optional<Branch> branch = context.branchedScript().branch();
        if (branch.isPresent() && snapshot.stepNumber() > branch.get().afterStep()) {
            // Steps on a branch use the panel of the step from which the branch started.
            StepDisplay originDisplay = context.history()
                    .getStep(branch.get().afterStep())
                    .getDefinition()
                    .display();
            display = originDisplay.scene() instanceof Scene.Board
                    ? originDisplay.withCells(List.of())
                    : StepDisplay.DEFAULT;
        }
        if (display.scene() instanceof Scene.Slide) {
            boolean isRevealing =
                    snapshot.frame().phase() == Frame.Phase.LINE && controls.mode() != ControlsViewModel.Mode.EDITING;
            return new SceneViewModel.Slide(
                    display.title(),
                    getNote(snapshot),
                    display.image(),
                    isRevealing ? snapshot.frame().count() : RevealSchedule.ALL);
        }
        StepDisplay current = display;
        return learner.figure()
                .filter(_ -> !SceneResolver.isCheckedListVisible(snapshot))
                .map(figure -> figure.withOptions(
                        new FigureOptions(context.notation(), controls.mode() == ControlsViewModel.Mode.EDITING)))
                .<SceneViewModel>map(SceneViewModel.Interactive::new)
                .or(() -> SceneResolver.resolveFigureScene(snapshot.step()))
                .or(() -> SceneResolver.resolveScreen(current.scene()))
                .orElseGet(() -> buildBoardScene(context, current, learner, controls));
    }

    private SceneViewModel buildBoardScene(
            PlaybackContext context, StepDisplay display, LearnerState learner, ControlsViewModel controls) {
        PlaybackSnapshot snapshot = context.snapshot();
        boolean isEditing = controls.mode() == ControlsViewModel.Mode.EDITING;
        PanelSelection requestedPanel = learner.panelOverride().orElse(PanelSelection.of(display));
        PanelSelection panel = SceneResolver.clampPanel(
                isEditing ? requestedPanel : SceneResolver.withholdCalculation(requestedPanel, snapshot), snapshot);
        Optional<ActiveQuestion> activeQuestion = learner.activeQuestion();
        // A question's correct cells are highlighted once it is answered, and in edit mode.
        Optional<CellsAnswer> answer = (isEditing
                        ? ResolvedQuestion.from(snapshot.step())
                        : activeQuestion.filter(current -> !current.isPending()).map(ActiveQuestion::question))
                .flatMap(ViewModelBuilder::findCellsAnswer);
        List<Integer> highlightedCells = answer.map(CellsAnswer::correctCells)
                .orElseGet(() -> panel.type() == StepDisplay.Panel.RATE
                        ? derivedCells.getOrCompute(
                                List.of(snapshot.getState(), panel.lineCount()),
                                () -> new RateComparison(snapshot.getState(), context.notation())
                                        .getHighlightedCells(panel.lineCount()))
                        : display.cells());
        List<Integer> selectedCells = activeQuestion
                .map(ActiveQuestion::question)
                .flatMap(ViewModelBuilder::findCellsAnswer)
                .map(format -> format.getSelectedCells(learner.answerState().text()))
                .orElse(List.of());
        PanelWidth panelWidth = SceneResolver.getMaxWidth(
                panel.getPanelWidth(),
                controls.mode() == ControlsViewModel.Mode.GUIDED ? getReservedWidth(context) : PanelWidth.NARROW);
        return new SceneViewModel.BoardScene(
                new BoardOptions(
                        learner.bitsOnly(),
                        panel.type() == StepDisplay.Panel.HASH_STEPS ? panel.hashIndex() : PlaybackSnapshot.NO_HASH,
                        Set.copyOf(highlightedCells),
                        Set.copyOf(selectedCells),
                        false,
                        context.notation()),
                // Show the key list in space that is reserved for another step's panel.
                panel.type() == StepDisplay.Panel.NONE && panelWidth != PanelWidth.NONE
                        ? panel.withType(StepDisplay.Panel.KEYS)
                        : panel,
                panelWidth,
                // The checked list is hidden in edit mode, where the author clicks cells, and in bits-only mode, which
                // cannot distinguish members from non-members.
                learner.figure().filter(_ -> !isEditing && !learner.bitsOnly() && highlightedCells.isEmpty()));
    }

    /**
     * Returns the reserved panel width. A branch keeps the width of its starting step, although its history lacks the
     * later steps.
     */
    private PanelWidth getReservedWidth(PlaybackContext context) {
        int step = Math.min(
                lesson.size(),
                context.branchedScript()
                        .branch()
                        .map(Branch::afterStep)
                        .orElse(context.snapshot().stepNumber()));
        return reservedWidth.getOrCompute(List.of(lesson, step), () -> SceneResolver.findMaxPanelWidth(lesson, step));
    }

    private CardViewModel buildCard(
            PlaybackContext context, LearnerState learner, ControlsViewModel controls, SceneViewModel scene) {
        PlaybackSnapshot snapshot = context.snapshot();
        Optional<Branch> branch = context.branchedScript().branch();
        Optional<ActiveQuestion> activeQuestion = learner.activeQuestion();
        if (activeQuestion.isPresent() && activeQuestion.get().isGoal()) {
            return buildGoalCard(context, learner, activeQuestion.get());
        }
        AnswerState answerState = learner.answerState();
        Optional<Verdict> visibleVerdict = Optional.of(snapshot)
                .filter(candidate -> switch (scene) {
                    case SceneViewModel.BoardScene _ -> true;
                    case SceneViewModel.Interactive _ ->
                        !candidate.step().isNoteOnly()
                                && candidate.isFinished()
                                && !learner.figure().orElseThrow().isAnimating();
                    case SceneViewModel.Slide _, SceneViewModel.ScreenScene _, SceneViewModel.Invalid _ -> false;
                })
                .filter(candidate -> hasVerdict(candidate, activeQuestion))
                .map(candidate -> controls.showsWelcome() ? WelcomeMessage.VERDICT : createVerdict(candidate, scene))
                .map(full -> learner.bitsOnly() ? full.withoutGroundTruth() : full);
        // Once a step has played, its verdict replaces the question, and the feedback states the answer.
        Optional<QuestionViewModel> questionModel = activeQuestion
                .filter(_ -> visibleVerdict.isEmpty())
                .map(current -> isAnswerWithheld(current, learner) && !answerState.hasPendingInput()
                        ? current.toViewModel(answerState).withoutCorrectMark()
                        : current.toViewModel(answerState));
        boolean showsChoices =
                questionModel.filter(current -> !current.options().isEmpty()).isPresent();
        boolean isVerdictTheAnswer = snapshot.frame().phase() == Frame.Phase.DONE;
        Optional<GradeFeedback> feedback = activeQuestion
                .filter(current -> answerState.hasPendingInput() || !isAnswerWithheld(current, learner))
                .flatMap(current -> current.isPending()
                        ? answerState.feedback()
                        // An incorrect response has already been graded.
                        : current.question()
                                .createFeedback(
                                        answerState.hasPendingInput() ? answerState.text() : "",
                                        showsChoices || isVerdictTheAnswer,
                                        !showsChoices));
        return new CardViewModel(
                TextUtils.sanitize(context.title()),
                branch.map(activeBranch -> "your own steps, after step " + activeBranch.afterStep() + " of "
                                + context.branchedScript().script().size())
                        .orElse("step " + snapshot.stepNumber() + " of "
                                + context.history().size()),
                branch.map(Branch::afterStep).orElse(snapshot.stepNumber()),
                countSteps(context),
                branch.isPresent()
                        ? BRANCH_NOTE
                        : scene instanceof SceneViewModel.Slide
                                ? ""
                                : questionModel.isPresent() ? getNote(snapshot) : getNoteOrQuestion(snapshot),
                questionModel,
                feedback,
                visibleVerdict);
    }

    /** Returns the verdict of {@code snapshot}. The verdict of a bulk check is hidden until its animation finishes. */
    private Verdict createVerdict(PlaybackSnapshot snapshot, SceneViewModel scene) {
        if (scene instanceof SceneViewModel.BoardScene board
                && board.checkedList().filter(InteractiveFigure::isAnimating).isPresent()) {
            int keyCount = snapshot.displayedStep().getCommand().keys().size();
            return Verdict.of(Verdict.Tone.QUIET, "Checking " + NumberFormats.formatCount(keyCount, "key"), "");
        }
        return verdict.getOrCompute(List.of(snapshot), () -> Captions.createCaption(snapshot));
    }

    /** Returns whether the answer has been revealed, but the figure has not reached it yet. */
    private static boolean isAnswerWithheld(ActiveQuestion activeQuestion, LearnerState learner) {
        return !activeQuestion.isPending()
                && learner.figure().filter(InteractiveFigure::isResultPending).isPresent();
    }

    /** Returns the step's note. A note that would reveal the answer is empty until the step's last frame. */
    private static String getNote(PlaybackSnapshot snapshot) {
        PublicStepDefinition definition = snapshot.step().getDefinition();
        List<Frame> frames = snapshot.step().getFrames();
        return definition.noteAfter() && !snapshot.frame().equals(frames.getLast()) ? "" : definition.note();
    }

    /**
     * Returns the step's note, or the question's text if there is no note, for use once the verdict has replaced the
     * question.
     */
    private static String getNoteOrQuestion(PlaybackSnapshot snapshot) {
        Question question = snapshot.step().getDefinition().question();
        return question != null && snapshot.step().getDefinition().note().isEmpty()
                ? question.text()
                : getNote(snapshot);
    }

    /** Builds the card for a goal. During an attempt, the filter's verdict replaces the note. */
    private CardViewModel buildGoalCard(PlaybackContext context, LearnerState learner, ActiveQuestion activeQuestion) {
        PlaybackSnapshot snapshot = context.snapshot();
        AnswerState answerState = learner.answerState();
        boolean isAttempting = snapshot.stepNumber() > activeQuestion.step();
        return new CardViewModel(
                TextUtils.sanitize(context.title()),
                "step " + activeQuestion.step() + " of " + countSteps(context),
                activeQuestion.step(),
                countSteps(context),
                isAttempting ? "" : getNote(snapshot),
                Optional.of(activeQuestion.toViewModel(AnswerState.NONE)),
                // The previous attempt's feedback is hidden while the next attempt plays.
                (isAttempting && !snapshot.isFinished() && !answerState.finalized())
                                || isAnswerWithheld(activeQuestion, learner)
                        ? Optional.empty()
                        : activeQuestion.isPending() || answerState.finalized()
                                ? answerState.feedback()
                                : activeQuestion.question().createFeedback("", false, false),
                isAttempting
                        ? Optional.of(verdict.getOrCompute(List.of(snapshot), () -> Captions.createCaption(snapshot)))
                        : Optional.empty());
    }

    /**
     * Returns whether to show a verdict. A pending question hides it, and a note-only step has none unless it still
     * displays the previous key.
     */
    private static boolean hasVerdict(PlaybackSnapshot snapshot, Optional<ActiveQuestion> activeQuestion) {
        if (activeQuestion.isPresent()) {
            return !activeQuestion.get().isPending() && !snapshot.step().isNoteOnly();
        }
        return !(snapshot.step().getDefinition().isAnnotated()
                && snapshot.displayedStep().isNoteOnly());
    }

    /** Returns the number of steps in the script, excluding any branch. */
    private static int countSteps(PlaybackContext context) {
        return context.branchedScript().branch().isPresent()
                ? context.branchedScript().script().size()
                : context.history().size();
    }

    private static Optional<CellsAnswer> findCellsAnswer(ResolvedQuestion resolved) {
        return resolved.format() instanceof CellsAnswer format ? Optional.of(format) : Optional.empty();
    }
}
