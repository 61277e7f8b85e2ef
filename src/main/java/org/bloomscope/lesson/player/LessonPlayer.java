package org.bloomscope.lesson.player;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.bloomscope.common.markup.SymbolMapping;
import org.bloomscope.common.text.Notation;
import org.bloomscope.lesson.question.CellsAnswer;
import org.bloomscope.lesson.question.ChoiceAnswer;
import org.bloomscope.lesson.question.FigureGoalAnswer;
import org.bloomscope.lesson.question.FilterGoalAnswer;
import org.bloomscope.lesson.question.NumericAnswer;
import org.bloomscope.lesson.question.SpokenAnswer;
import org.bloomscope.lesson.viewmodel.ControlsViewModel;
import org.bloomscope.lesson.viewmodel.LessonViewModel;
import org.bloomscope.lesson.viewmodel.PanelSelection;
import org.bloomscope.script.editor.Branch;
import org.bloomscope.script.editor.DeferredEdit;
import org.bloomscope.script.editor.LessonEditor;
import org.bloomscope.script.editor.ScriptDocument;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.playback.ExecutionHistory;
import org.bloomscope.script.playback.Frame;
import org.bloomscope.script.playback.PlaybackSnapshot;
import org.bloomscope.script.playback.ScriptPlayer;
import org.bloomscope.view.interactive.model.GoalResult;
import org.bloomscope.view.interactive.model.InteractiveFigure;
import org.bloomscope.view.messages.GradeFeedback;

/**
 * Handles a learner's actions and builds the view model. A potentially slow action returns a {@link DeferredEdit},
 * which the front end applies, on a background thread if it has one. {@link FilterActions} has the actions on the
 * filter.
 */
public final class LessonPlayer {
    private static final double NANOS_PER_SECOND = 1e9;

    private final LessonEditor editor;
    private final ScriptPlayer scriptPlayer;
    private final ViewModelBuilder viewModelBuilder = new ViewModelBuilder();
    private final AnswerHistory answers = new AnswerHistory();
    private final ActiveFigure activeFigure = new ActiveFigure();
    private final PanelOverride panelOverride = new PanelOverride();
    private final MemoizedValue<ExecutionHistory> lessonHistory = new MemoizedValue<>();
    private final MemoizedValue<QuestionIndex> questionIndex = new MemoizedValue<>();
    private final FeedbackGuard guard = new FeedbackGuard();
    private Optional<GradeFeedback> lastFeedback = Optional.empty();
    private final MemoizedValue<LessonViewModel> mappedView = new MemoizedValue<>();
    private final MemoizedValue<LessonViewModel> openedFigureView = new MemoizedValue<>();
    private Notation notation = Notation.DEFAULT;
    private SymbolMapping symbolMapping = SymbolMapping.IDENTITY;
    private ScriptDocument document;
    private List<Integer> revisitedSteps = List.of();
    private boolean allControls;
    private boolean bitsOnly;
    private boolean previewing;
    private boolean animationEnabled = true;
    private boolean reopensMissedQuestions = true;

    public LessonPlayer(LessonEditor editor) {
        this.editor = editor;
        scriptPlayer = editor.getPlayer();
        document = editor.getDocument();
    }

    public LessonEditor getEditor() {
        return editor;
    }

    /** Sets the symbols for the app's own text. */
    public void setNotation(Notation newNotation) {
        notation = newNotation;
    }

    /** Sets the mapping from the symbols in the open script's text to those that students see. */
    public void setSymbolMapping(SymbolMapping mapping) {
        symbolMapping = mapping;
    }

    public SymbolMapping getSymbolMapping() {
        return symbolMapping;
    }

    /**
     * Returns the view model. Outside Present mode, the script's text keeps the symbols of its file, as the editor's
     * fields do.
     */
    public LessonViewModel getViewModel() {
        return isPresenting() ? getMappedViewModel() : buildViewModel();
    }

    /** Returns the view in the symbols that students see. */
    public LessonViewModel getMappedViewModel() {
        LessonViewModel view = buildViewModel();
        return mappedView.getOrCompute(List.of(view, symbolMapping), () -> view.mapSymbols(symbolMapping));
    }

    private LessonViewModel buildViewModel() {
        syncState();
        Optional<ActiveQuestion> activeQuestion = findActiveQuestion();
        LessonViewModel view = viewModelBuilder.build(
                new ViewModelBuilder.PlaybackContext(
                        document.getTitle(),
                        document.getContent(),
                        scriptPlayer.getHistory(),
                        scriptPlayer.getSnapshot(),
                        notation),
                new ViewModelBuilder.LearnerState(
                        activeQuestion,
                        activeQuestion.map(answers::getState).orElse(AnswerState.NONE),
                        activeFigure.getFigure(),
                        panelOverride.getSelection(),
                        bitsOnly),
                buildControls());
        // A prompt on a pending question is excluded: nothing dismisses it, and it must not delay the answer.
        Optional<GradeFeedback> feedback = view.card()
                .feedback()
                .filter(candidate -> candidate.result() != GradeFeedback.Result.UNGRADED
                        || activeQuestion.filter(ActiveQuestion::isPending).isEmpty());
        if (feedback.isPresent() && !feedback.equals(lastFeedback)) {
            guard.start();
        }
        lastFeedback = feedback;
        return activeFigure
                .findOpenedFigure()
                .map(opened -> openedFigureView.getOrCompute(List.of(view, opened), () -> opened.applyTo(view)))
                .orElse(view);
    }

    /** Returns whether {@link #advance} would change the view. */
    public boolean isAnimating() {
        return scriptPlayer.isMoving() || isFigurePlaying() || guard.isActive();
    }

    /** Whether feedback appeared so recently that {@link #goForward} is ignored as the second half of a double tap. */
    public boolean isDebouncing() {
        getViewModel();
        return guard.isActive();
    }

    public void advance(long nanos) {
        scriptPlayer.advance(nanos);
        syncState();
        if (isFigurePlaying()) {
            activeFigure.updateFigure(
                    current -> current.advanceTime(animationEnabled ? nanos / NANOS_PER_SECOND : Double.MAX_VALUE));
        }
        if (isDebouncing()) {
            guard.advance(nanos);
        }
    }

    /** Enables or disables animation. When it is disabled, every animation jumps to its final state. */
    public void setAnimationEnabled(boolean enabled) {
        animationEnabled = enabled;
        scriptPlayer.setAnimationEnabled(enabled);
    }

    /**
     * Sets Present mode, in which {@link #goForward} reveals an unanswered question and incorrect answers are not scored.
     */
    public void setPresenting(boolean enabled) {
        answers.setPresenting(enabled);
    }

    boolean isPresenting() {
        return answers.isPresenting();
    }

    /**
     * Submits the response, or else plays to the next note or question. An incorrect response can be retried. Outside
     * Present mode, this never skips a graded question.
     */
    public DeferredEdit goForward() {
        if (isDebouncing()) {
            return DeferredEdit.NONE;
        }
        Optional<ActiveQuestion> unanswered = findPendingQuestion()
                .filter(activeQuestion -> isSkippable(activeQuestion)
                        && !answers.getState(activeQuestion).hasPendingInput());
        if (unanswered.isEmpty()) {
            return submitOrAdvance(true, this::playToNextStop);
        }
        if (editor.getBranch().isPresent()
                && unanswered.get().isGoal()
                && scriptPlayer.getFrame() < scriptPlayer.getHistory().getLastFrame()) {
            return editor.movePlayhead(ScriptPlayer::playToNextStop);
        }
        answers.promptForAnswer(unanswered.get());
        return DeferredEdit.NONE;
    }

    /** Skips the pending question, if there is one, and shows its answer. An unsubmitted response is discarded. */
    public DeferredEdit skipQuestion() {
        Optional<ActiveQuestion> activeQuestion = findPendingQuestion();
        if (activeQuestion.isEmpty()) {
            return DeferredEdit.NONE;
        }
        answers.setState(
                activeQuestion.get(), answers.getState(activeQuestion.get()).withoutPendingInput());
        return revealAnswer();
    }

    /** Shows the answer to the pending question, and grades any response without allowing a retry. */
    public DeferredEdit revealAnswer() {
        return submitOrAdvance(false, this::playToNextStop);
    }

    /** Advances by one click, which is one hash at a time. An incorrect response cannot be retried. */
    public DeferredEdit stepForward() {
        return activeFigure.close() || panelOverride.tryStepDerivation(1, scriptPlayer.getSnapshot())
                ? DeferredEdit.NONE
                : submitOrAdvance(false, this::moveToNextClick);
    }

    public DeferredEdit stepBack() {
        return activeFigure.close() || panelOverride.tryStepDerivation(-1, scriptPlayer.getSnapshot())
                ? DeferredEdit.NONE
                : withControlsReset(editor.movePlayhead(this::seekPreviousClick))
                        .andThen(this::cancelDebounce);
    }

    /** In Present mode, one click plays from a question to its answer, and a duplicate frame takes no click. */
    private DeferredEdit moveToNextClick() {
        if (!isPresenting()) {
            return editor.stepForward();
        }
        if (scriptPlayer.getSnapshot().frame().phase() == Frame.Phase.QUESTION) {
            return editor.movePlayhead(ScriptPlayer::playToNextStop);
        }
        int nextFrame = scriptPlayer.getFrame() + 1;
        if (nextFrame < scriptPlayer.getHistory().getLastFrame()
                && DuplicateFrames.isDuplicate(scriptPlayer.getHistory(), nextFrame)) {
            return editor.movePlayhead(player -> {
                player.seek(nextFrame);
                player.stepForward();
            });
        }
        return editor.stepForward();
    }

    private void seekPreviousClick(ScriptPlayer player) {
        if (isPresenting() && DuplicateFrames.isDuplicate(player.getHistory(), player.getFrame())) {
            player.stepBack();
        }
        player.stepBack();
    }

    /** Sets whether {@link #goBack} reopens a missed question. Disable it where a missed question's grade is final. */
    public void setReopensMissedQuestions(boolean enabled) {
        reopensMissedQuestions = enabled;
    }

    /**
     * Discards the branch if there is one, or else seeks to the previous stop. It is the inverse of {@link #goForward},
     * except that it reopens a missed question instead of showing its answer.
     */
    public DeferredEdit goBack() {
        return withControlsReset(
                        editor.getBranch().isPresent()
                                ? editor.discardBranch()
                                : editor.movePlayhead(player -> player.seek(findBackTarget(player))))
                .andThen(this::cancelDebounce);
    }

    /** Returns the previous stop, or the frame that asks a missed question if that stop shows its answer. */
    private int findBackTarget(ScriptPlayer player) {
        ExecutionHistory history = player.getHistory();
        int previousStop = history.findPreviousStop(player.getFrame());
        if (!reopensMissedQuestions || isPresenting() || previousStop <= 1) {
            return previousStop;
        }
        Optional<ActiveQuestion> missed =
                ActiveQuestion.from(history.createSnapshot(previousStop, true)).filter(answers::isMissed);
        if (missed.isEmpty()) {
            return previousStop;
        }
        // The stops of a prediction may lie between the frames that ask and answer an authored question.
        Frame.Phase askingPhase = missed.get().isAuthored() ? Frame.Phase.QUESTION : Frame.Phase.ASK;
        int stop = previousStop;
        while (stop > 1 && history.createSnapshot(stop, true).frame().phase() != askingPhase) {
            stop = history.findPreviousStop(stop);
        }
        return stop;
    }

    /** Seeks to the first frame of the 1-based {@code step}, clamped to the script's range. */
    public DeferredEdit goToStep(int step) {
        return withControlsReset(editor.discardBranch().andThen(() -> scriptPlayer.seekStep(step)))
                .andThen(this::cancelDebounce);
    }

    /** Returns to the first step and clears all answers. */
    public DeferredEdit restartLesson() {
        return goToStep(1).andThen(() -> {
            answers.clear();
            revisitedSteps = List.of();
        });
    }

    /** Repeats only the questions of {@code steps}, in order. The lesson ends after the last one. */
    public void revisitQuestions(List<Integer> steps) {
        syncState();
        answers.clear();
        revisitedSteps = steps.stream()
                .filter(step -> step >= 1 && step <= scriptPlayer.getHistory().size())
                .sorted()
                .toList();
        revisitedSteps.stream().findFirst().ifPresent(scriptPlayer::seekStep);
        cancelDebounce();
    }

    public boolean isRevisiting() {
        return !revisitedSteps.isEmpty();
    }

    public DeferredEdit togglePause() {
        return activeFigure.isAnimating() && scriptPlayer.getFrame() == scriptPlayer.getTargetFrame()
                ? DeferredEdit.NONE.andThen(activeFigure::togglePause)
                : editor.movePlayhead(ScriptPlayer::togglePause);
    }

    /** Returns the current step number, or the step from which the current branch started. */
    public int getStepNumber() {
        return editor.getBranch().map(Branch::afterStep).orElse(scriptPlayer.getCurrentStep());
    }

    /** Returns the result of each graded question, by step number. */
    public Map<Integer, QuestionResult> getResults() {
        syncState();
        return answers.getResults();
    }

    /** Returns the index of the open script's questions, excluding any branch. */
    public QuestionIndex getQuestionIndex() {
        DemoScript lesson = editor.getDocument().getContent().script();
        return questionIndex.getOrCompute(List.of(lesson), () -> QuestionIndex.of(lesson));
    }

    /** Sets the listener that is notified of each graded attempt before the view shows its feedback. */
    public void setAttemptListener(Consumer<GradedAttempt> listener) {
        answers.setAttemptListener(listener);
    }

    /** Sets the response to the pending question. For a choice, {@code text} is that choice's text. */
    public void setResponse(String text) {
        findPendingQuestion().filter(activeQuestion -> !activeQuestion.isGoal()).ifPresent(activeQuestion -> {
            answers.setState(activeQuestion, answers.getState(activeQuestion).withText(text, !text.isBlank()));
            cancelDebounce();
        });
    }

    /** Toggles {@code cell} in the response. Returns false if no pending question accepts cells. */
    public boolean toggleCell(int cell) {
        Optional<ActiveQuestion> activeQuestion = findPendingQuestion();
        if (activeQuestion.isEmpty() || !(activeQuestion.get().question().format() instanceof CellsAnswer format)) {
            return false;
        }
        setResponse(format.toggleCell(answers.getState(activeQuestion.get()).text(), cell));
        return true;
    }

    /** Sets {@code slider} of the step's interactive figure to {@code value}. */
    public void setSliderValue(String slider, int value) {
        applyFigureAction(current -> current.withSliderValue(slider, value));
    }

    /** Presses the button or region {@code id} of the step's interactive figure. */
    public void pressControl(String id) {
        if (id.equals(OpenedFigure.CLOSE_BUTTON_ID)) {
            activeFigure.close();
        } else {
            applyFigureAction(current -> current.handleClick(id));
        }
    }

    /** Returns the figures that can represent the current filter. There are none in edit mode or during a question. */
    public List<FilterFigure> listFilterFigures() {
        return editor.isEditMode() || findPendingQuestion().isPresent()
                ? List.of()
                : Stream.of(FilterFigure.values())
                        .filter(type -> type.isSupported(editor.getState()))
                        .toList();
    }

    /** Shows {@code type} in place of the board until the step changes, if {@link #listFilterFigures} includes it. */
    public void openFilterFigure(FilterFigure type) {
        if (listFilterFigures().contains(type)) {
            scriptPlayer.seek(scriptPlayer.getHistory().getLastFrameOf(scriptPlayer.getCurrentStep()));
            syncState();
            activeFigure.open(new OpenedFigure(type, type.createFigure(editor.getState())));
        }
    }

    /** Opens a panel or changes its options. The override lasts until a step specifies a panel. */
    public void changePanel(UnaryOperator<PanelSelection> updater) {
        syncState();
        panelOverride.updateSelection(updater, scriptPlayer.getSnapshot());
    }

    /** Returns whether the user has opened a panel or a filter figure. */
    public boolean hasPanelOverride() {
        return activeFigure.findOpenedFigure().isPresent()
                || panelOverride.getSelection().isPresent();
    }

    /** Closes the opened filter figure, or else the visible panel. Closing an override restores the step's panel. */
    public void closePanel() {
        if (!activeFigure.close()) {
            panelOverride.close(scriptPlayer.getSnapshot());
        }
    }

    /** Sets whether the controls that a lesson hides are visible. This resets when the step changes. */
    public void setAllControlsVisible(boolean visible) {
        allControls = visible;
    }

    /** Sets whether a lesson in edit mode is displayed as learners will see it. */
    public void setPreviewing(boolean enabled) {
        previewing = enabled;
    }

    /** Sets whether to hide all information that the filter itself does not store. */
    public void setBitsOnly(boolean enabled) {
        bitsOnly = enabled;
    }

    /** Returns the edit that rejects {@code command} if the pending goal forbids it, or empty if it may run. */
    Optional<DeferredEdit> findRejection(Command command) {
        return findPendingQuestion().filter(_ -> !editor.isEditMode()).flatMap(activeQuestion -> {
            Optional<GoalResult> rejection = switch (activeQuestion.question().format()) {
                case FilterGoalAnswer goal -> goal.findRejection(command, editor.getState());
                case FigureGoalAnswer _
                when !allControls ->
                    Optional.of(
                            GoalResult.ofInProgress("Use the interactive figure for this goal, not the word field."));
                default -> Optional.empty();
            };
            return rejection.map(goalResult -> DeferredEdit.NONE.andThen(() -> {
                // An earlier attempt may still be playing, and its feedback must not replace this feedback.
                scriptPlayer.seek(scriptPlayer.getTargetFrame());
                if (findPendingQuestion().isPresent()) {
                    answers.applyGoalResult(activeQuestion, goalResult);
                }
            }));
        });
    }

    /** Returns the history of the script without its branch. It is replayed once per script. */
    ExecutionHistory getLessonHistory() {
        DemoScript lesson = editor.getDocument().getContent().script();
        return lessonHistory.getOrCompute(
                List.of(lesson), () -> scriptPlayer.getHistory().replayScript(lesson, _ -> {}));
    }

    boolean isShowingGoal() {
        return findActiveQuestion().filter(ActiveQuestion::isGoal).isPresent();
    }

    private boolean isSkippable(ActiveQuestion activeQuestion) {
        return activeQuestion.question().isGraded() && !isPresenting();
    }

    /** Ends the timeout, and treats the feedback now on screen as already seen. */
    private void cancelDebounce() {
        getViewModel();
        guard.cancel();
    }

    /** Returns the active question. A filter goal is attempted on a branch, and stays active throughout it. */
    private Optional<ActiveQuestion> findActiveQuestion() {
        return findGoalInProgress().or(() -> viewModelBuilder.findQuestion(scriptPlayer.getSnapshot()));
    }

    Optional<ActiveQuestion> findGoalInProgress() {
        return editor.getBranch()
                .filter(branch -> branch.afterStep() > 0
                        && document.getContent()
                                .script()
                                .getDefinition(branch.afterStep())
                                .hasGoal())
                .flatMap(branch ->
                        viewModelBuilder.findGoal(scriptPlayer.getHistory().createSnapshot(branch.returnFrame(), true)))
                .filter(activeQuestion ->
                        activeQuestion.isPending() && activeQuestion.question().format() instanceof FilterGoalAnswer)
                .map(activeQuestion -> activeQuestion.withPending(
                        !answers.getState(activeQuestion).finalized()));
    }

    private Optional<ActiveQuestion> findPendingQuestion() {
        syncState();
        return findActiveQuestion().filter(ActiveQuestion::isPending);
    }

    private DeferredEdit submitOrAdvance(boolean allowsRetry, Supplier<DeferredEdit> move) {
        Optional<ActiveQuestion> activeQuestion = findPendingQuestion();
        if (activeQuestion.isEmpty()) {
            return withControlsReset(findGoalInProgress().isPresent() ? leaveGoal(move) : move.get());
        }
        guard.start();
        return switch (activeQuestion.get().question().format()) {
            case FilterGoalAnswer goal -> showSolution(activeQuestion.get(), goal);
            case FigureGoalAnswer goal -> {
                submitFigureGoal(activeQuestion.get(), goal, allowsRetry);
                yield DeferredEdit.NONE;
            }
            case SpokenAnswer _, ChoiceAnswer _, NumericAnswer _, CellsAnswer _ ->
                answers.submitAnswer(activeQuestion.get(), allowsRetry)
                        ? withControlsReset(
                                editor.getBranch().isPresent()
                                        ? editor.movePlayhead(ScriptPlayer::playToNextStop)
                                        : move.get())
                        : DeferredEdit.NONE;
        };
    }

    private DeferredEdit playToNextStop() {
        return editor.getBranch().isPresent() ? editor.discardBranch() : resumePlayback();
    }

    private DeferredEdit resumePlayback() {
        int step = scriptPlayer.getCurrentStep();
        if (!isRevisiting()
                || scriptPlayer.getFrame() < scriptPlayer.getHistory().getLastFrameOf(step)) {
            return editor.movePlayhead(ScriptPlayer::playToNextStop);
        }
        return revisitedSteps.stream()
                .filter(candidate -> candidate > step)
                .findFirst()
                .map(this::goToStep)
                .orElse(DeferredEdit.NONE);
    }

    /** Discards the attempts at a goal, and applies {@code move} from the end of its step. */
    private DeferredEdit leaveGoal(Supplier<DeferredEdit> move) {
        int step = getStepNumber();
        return editor.discardBranch().andThen(() -> {
            scriptPlayer.seek(scriptPlayer.getHistory().getLastFrameOf(step));
            move.get().apply();
        });
    }

    /** Plays one solution of {@code goal}, starting from the step that set it. */
    private DeferredEdit showSolution(ActiveQuestion activeQuestion, FilterGoalAnswer goal) {
        List<Command> solution = goal.findSolution();
        return editor.discardBranch().andThen(() -> {
            answers.forfeitQuestion(activeQuestion);
            if (solution.isEmpty()) {
                scriptPlayer.playToNextStop();
            } else {
                editor.execute(solution).apply();
            }
            answers.setState(
                    activeQuestion,
                    answers.getState(activeQuestion)
                            .withFinalFeedback(activeQuestion.question().createFeedback("", false, false)));
        });
    }

    private void submitFigureGoal(ActiveQuestion activeQuestion, FigureGoalAnswer goal, boolean allowsRetry) {
        boolean hasPendingInput = answers.getState(activeQuestion).hasPendingInput();
        if (hasPendingInput
                && answers.applyGoalResult(
                        activeQuestion, activeFigure.getFigure().orElseThrow().evaluateGoal(goal.goal()))) {
            scriptPlayer.playToNextStop();
        } else if (!hasPendingInput || !allowsRetry) {
            answers.forfeitQuestion(activeQuestion);
            answers.setState(
                    activeQuestion,
                    answers.getState(activeQuestion)
                            .withFinalFeedback(activeQuestion.question().createFeedback("", false, false)));
            activeFigure.applyAction(_ -> goal.initialFigure().solveGoal(goal.goal()));
            scriptPlayer.playToNextStop();
        }
    }

    private void applyFigureAction(UnaryOperator<InteractiveFigure> updater) {
        Optional<ActiveQuestion> activeQuestion = findPendingQuestion();
        activeFigure.applyAction(updater);
        if (activeQuestion.isPresent() && activeQuestion.get().question().format() instanceof FigureGoalAnswer goal) {
            answers.setState(
                    activeQuestion.get(), answers.getState(activeQuestion.get()).withText("", true));
            if (goal.goal().evaluatesEachAction()) {
                submitFigureGoal(activeQuestion.get(), goal, true);
            } else {
                cancelDebounce();
            }
        }
    }

    /** Returns whether the figure is animating. It does not animate while a prediction is pending. */
    private boolean isFigurePlaying() {
        return activeFigure.isAnimating()
                && !activeFigure.isPaused()
                && findActiveQuestion()
                        .filter(activeQuestion -> activeQuestion.isPending() && !activeQuestion.isGoal())
                        .isEmpty();
    }

    /** Wraps {@code move} so that the extra controls are hidden again if the step changes. */
    private DeferredEdit withControlsReset(DeferredEdit move) {
        int previousStep = scriptPlayer.getCurrentStep();
        return move.andThen(() -> allControls &= previousStep == scriptPlayer.getCurrentStep());
    }

    /** Updates this player's state after changes to the editor or the playhead. */
    private void syncState() {
        if (!document.equals(editor.getDocument())) {
            document = editor.getDocument();
            answers.clear();
            revisitedSteps = List.of();
            allControls = false;
            panelOverride.clear();
            guard.cancel();
        }
        PlaybackSnapshot snapshot = scriptPlayer.getSnapshot();
        panelOverride.syncWith(snapshot);
        if (editor.isEditMode()) {
            activeFigure.close();
        }
        activeFigure.syncWith(snapshot);
        Optional<ActiveQuestion> activeGoal = findGoalInProgress();
        if (activeGoal.isPresent() && activeGoal.get().question().format() instanceof FilterGoalAnswer goal) {
            answers.evaluateAttempts(activeGoal.get(), goal, scriptPlayer.getHistory(), scriptPlayer.getFrame());
        } else {
            answers.clearEvaluatedAttempts();
        }
        // Returning to a goal resets its answer state.
        findActiveQuestion()
                .filter(activeQuestion -> activeQuestion.isPending()
                        && answers.getState(activeQuestion).finalized())
                .ifPresent(activeQuestion -> answers.setState(activeQuestion, AnswerState.NONE));
    }

    private ControlsViewModel buildControls() {
        boolean onBranch = editor.getBranch().isPresent();
        boolean hasNotes = (onBranch
                        ? document.getContent().script().findLastAnnotatedStep()
                        : scriptPlayer.getHistory().getLastAnnotatedStep())
                > 0;
        ControlsViewModel.Mode mode = editor.isEditMode() && !previewing
                ? ControlsViewModel.Mode.EDITING
                : !hasNotes
                        ? ControlsViewModel.Mode.FREE
                        : allControls ? ControlsViewModel.Mode.ALL_CONTROLS : ControlsViewModel.Mode.GUIDED;
        Optional<ActiveQuestion> pendingQuestion = findActiveQuestion().filter(ActiveQuestion::isPending);
        boolean isBeforeTarget = scriptPlayer.getFrame() < scriptPlayer.getTargetFrame();
        return new ControlsViewModel(
                mode,
                pendingQuestion.map(this::getActionForQuestion).orElseGet(this::getPrimaryAction),
                pendingQuestion.flatMap(LessonPlayer::findTool),
                findActiveQuestion().flatMap(LessonPlayer::findTool).orElse(ControlsViewModel.Tool.CHECK),
                pendingQuestion.filter(this::isSkippable).map(answers::getSkipLabel),
                scriptPlayer.getFrame() > 1,
                (isBeforeTarget && !scriptPlayer.isHalted()) || isFigurePlaying(),
                (isBeforeTarget && scriptPlayer.isHalted()) || (activeFigure.isAnimating() && activeFigure.isPaused()),
                onBranch && findGoalInProgress().isEmpty(),
                editor.isAtWelcome() && scriptPlayer.getSnapshot().isFinished());
    }

    private static Optional<ControlsViewModel.Tool> findTool(ActiveQuestion activeQuestion) {
        return activeQuestion.question().format() instanceof FilterGoalAnswer goal
                ? Optional.of(goal.goal().getTool())
                : Optional.empty();
    }

    private ControlsViewModel.PrimaryAction getActionForQuestion(ActiveQuestion activeQuestion) {
        if (!answers.getState(activeQuestion).hasPendingInput() && !isSkippable(activeQuestion)) {
            return ControlsViewModel.PrimaryAction.REVEAL;
        }
        return activeQuestion.needsSubmit()
                ? ControlsViewModel.PrimaryAction.SUBMIT
                : ControlsViewModel.PrimaryAction.GOAL_PENDING;
    }

    private ControlsViewModel.PrimaryAction getPrimaryAction() {
        if (editor.getBranch().isPresent()) {
            return findGoalInProgress().isPresent()
                    ? ControlsViewModel.PrimaryAction.NEXT
                    : ControlsViewModel.PrimaryAction.END_BRANCH;
        }
        if (scriptPlayer.getSnapshot().frame().phase() == Frame.Phase.START
                && scriptPlayer.getFrame() == scriptPlayer.getTargetFrame()) {
            return ControlsViewModel.PrimaryAction.WATCH;
        }
        ExecutionHistory history = scriptPlayer.getHistory();
        int lastStep = isRevisiting() ? Math.min(history.size(), revisitedSteps.getLast()) : history.size();
        return scriptPlayer.getFrame() >= history.getLastFrameOf(lastStep)
                ? ControlsViewModel.PrimaryAction.END
                : ControlsViewModel.PrimaryAction.NEXT;
    }
}
