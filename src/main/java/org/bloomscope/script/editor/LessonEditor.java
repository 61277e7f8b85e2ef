package org.bloomscope.script.editor;

import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.script.editor.UndoStack.Snapshot;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.StepDefinition;
import org.bloomscope.script.playback.ExecutionHistory;
import org.bloomscope.script.playback.ScriptPlayer;
import org.bloomscope.script.state.FilterState;

/**
 * Manages the active document, its branch and the undo history. Each edit creates a new script and one undo entry, and
 * moving the playhead creates neither. {@link StepEdits} and {@link ConfigEdits} modify existing steps. Each {@link
 * DeferredEdit} must be applied or discarded before the next is requested.
 */
public final class LessonEditor {
    private static final DemoScript WELCOME_SCRIPT = DemoScript.EMPTY.withStepsInserted(
            0,
            FilterState.SAMPLE_KEYS.stream()
                    .map(key -> new StepDefinition(new Command.Add(key)))
                    .toList());

    private final UndoStack undoStack = new UndoStack();
    private final ScriptPlayer player = new ScriptPlayer(ExecutionHistory.empty(FilterConfig.DEFAULT));
    private final Set<ScriptDocument> inactiveDocuments = new LinkedHashSet<>();
    private final Consumer<DemoScript> saveValidator;
    private final QuestionIdAssigner idAssigner;
    private final ScriptDocument initialDocument;
    private ScriptDocument document;
    private boolean editMode;

    /** Generates question ids from a fixed seed, for a caller that saves no lesson. */
    public LessonEditor(Consumer<DemoScript> saveValidator) {
        this(saveValidator, new Random(0)::nextLong);
    }

    /**
     * Creates an editor that starts by playing the addition of the three sample keys.
     *
     * @param saveValidator receives the result of each edit before it is committed, and throws {@link InvalidInputException} if it could
     *     not be saved
     * @param random supplies the bits of new question ids
     */
    public LessonEditor(Consumer<DemoScript> saveValidator, LongSupplier random) {
        idAssigner = new QuestionIdAssigner(random);
        this.saveValidator = saveValidator;
        initialDocument = ScriptDocument.of(WELCOME_SCRIPT);
        document = initialDocument;
        ExecutionHistory history = ExecutionHistory.of(WELCOME_SCRIPT);
        for (int step = 0; step < WELCOME_SCRIPT.size(); step++) {
            undoStack.push(new Snapshot(
                    initialDocument,
                    new BranchedScript(WELCOME_SCRIPT.truncateAfter(step)),
                    history.getLastFrameOf(step)));
        }
        player.playAll(history);
    }

    public ScriptPlayer getPlayer() {
        return player;
    }

    public StepEdits getStepEdits() {
        return new StepEdits(this, undoStack, idAssigner);
    }

    public ConfigEdits getConfigEdits() {
        return new ConfigEdits(this, undoStack);
    }

    public ScriptDocument getDocument() {
        return document;
    }

    /** Returns the documents with unsaved changes, starting with the active one. */
    public List<ScriptDocument> getUnsavedDocuments() {
        return Stream.concat(Stream.of(document), inactiveDocuments.stream())
                .distinct()
                .filter(ScriptDocument::isUnsaved)
                .toList();
    }

    /** Returns whether the playhead is on the last step of the welcome script. */
    public boolean isAtWelcome() {
        ExecutionHistory history = player.getHistory();
        return document.equals(initialDocument)
                && history.findStepAtFrame(player.getFrame()) == WELCOME_SCRIPT.size()
                && document.getContent().script().config().equals(WELCOME_SCRIPT.config())
                && history.getDefinitions(0, WELCOME_SCRIPT.size()).equals(WELCOME_SCRIPT.definitions());
    }

    /** Returns the state that the next command acts on. */
    public FilterState getState() {
        return player.getHistory().getStep(player.getCurrentStep()).getStateAfter();
    }

    public boolean isEditMode() {
        return editMode;
    }

    public Optional<Branch> getBranch() {
        return document.getContent().branch();
    }

    public DeferredEdit execute(Command command) {
        BranchedScript content = document.getContent();
        if (command instanceof Command.Reset
                && !editMode
                && (shouldBranch(content, player.getCurrentStep())
                        || content.script().findLastAnnotatedStep() > 0)) {
            // A reset leaves the lesson unchanged, and opens a new document.
            return open(
                    () -> ScriptDocument.of(
                            DemoScript.EMPTY.withStepsInserted(0, List.of(new StepDefinition(command)))),
                    false);
        }
        return execute(List.of(command));
    }

    /** Returns to the most recent document without annotations, or resets if there is none. */
    public DeferredEdit leaveLesson() {
        Snapshot before = createSnapshot();
        return undoStack.undoEntries.stream()
                .filter(snapshot -> !snapshot.document().equals(document)
                        && snapshot.document().getContent().script().findLastAnnotatedStep() == 0)
                .findFirst()
                .map(snapshot -> replayDocument(
                                snapshot.document(),
                                snapshot.content(),
                                history -> player.setTimeline(history, snapshot.frame()))
                        .andThen(() -> undoStack.push(before)))
                .orElseGet(() -> execute(new Command.Reset()));
    }

    /**
     * Executes {@code commands} as one edit. In edit mode they are inserted at the playhead. Otherwise, commands before
     * the end of the script form a branch.
     */
    public DeferredEdit execute(List<Command> commands) {
        Snapshot before = createSnapshot();
        return insertCommands(before, commands).andThen(() -> undoStack.push(before));
    }

    DeferredEdit insertCommands(Snapshot base, List<Command> commands) {
        BranchedScript content = base.content();
        int stepNumber = player.getHistory().findStepAtFrame(base.frame());
        List<StepDefinition> definitions = commands.stream()
                .map(StepDefinition::new)
                .map(definition -> editMode ? idAssigner.assignNewIds(definition) : definition)
                .toList();
        return validateAndReplay(
                shouldBranch(content, stepNumber)
                        ? content.withBranchSteps(definitions, stepNumber, base.frame())
                        : new BranchedScript(content.script().withStepsInserted(stepNumber, definitions)),
                history -> player.playSteps(history, stepNumber + 1, stepNumber + definitions.size()));
    }

    private boolean shouldBranch(BranchedScript content, int stepNumber) {
        return !editMode
                && (content.branch().isPresent()
                        || stepNumber < content.script().size()
                        || (stepNumber > 0
                                && content.script().getDefinition(stepNumber).hasGoal()));
    }

    /** Ends undo coalescing, so that the next keystroke starts a new undo entry. */
    public void endTyping() {
        undoStack.endCoalescing();
    }

    /** Sets edit mode. Entering it merges any branch, because branch steps cannot have notes. */
    public DeferredEdit setEditMode(boolean enabled) {
        return (enabled ? mergeBranch() : DeferredEdit.NONE).andThen(() -> {
            editMode = enabled;
            endTyping();
        });
    }

    public DeferredEdit mergeBranch() {
        int frame = player.getTargetFrame();
        return getBranch().isEmpty()
                ? DeferredEdit.NONE
                : createUndoableEdit(document.getContent().mergeBranch(), history -> player.setTimeline(history, frame))
                        .withErrorPrefix(
                                "Your own steps cannot be inserted into the demo, since a later step would fail.");
    }

    public DeferredEdit discardBranch() {
        return getBranch()
                .map(branch -> createUndoableEdit(
                        new BranchedScript(document.getContent().script()),
                        history -> player.setTimeline(history, branch.returnFrame())))
                .orElse(DeferredEdit.NONE);
    }

    /** Steps forward, or returns to the script at the end of a branch. */
    public DeferredEdit stepForward() {
        return getBranch().isPresent()
                        && player.getFrame() == player.getHistory().getLastFrame()
                ? discardBranch()
                : movePlayhead(ScriptPlayer::stepForward);
    }

    public DeferredEdit movePlayhead(Consumer<ScriptPlayer> move) {
        return DeferredEdit.ofAction(() -> move.accept(player)).andThen(this::endTyping);
    }

    /**
     * Opens a lesson at its start, or a script without annotations at its end. {@code source} is called in the prepare
     * phase.
     */
    public DeferredEdit open(Supplier<ScriptDocument> source, boolean isSlow) {
        return new DeferredEdit(isSlow, progress -> {
            ScriptDocument opened = source.get();
            BranchedScript content = opened.getContent();
            ExecutionHistory history =
                    ExecutionHistory.empty(content.script().config()).replayScript(content.getPlayedScript(), progress);
            return () -> {
                undoStack.push(createSnapshot());
                editMode = false;
                activateDocument(opened, content);
                player.setTimeline(
                        history,
                        history.getLastAnnotatedStep() > 0 && content.branch().isEmpty() ? 1 : history.getLastFrame());
            };
        });
    }

    /** Clears the undo history, so that a window launched with a file cannot undo to the welcome script. */
    public void clearUndoHistory() {
        undoStack.undoEntries.clear();
    }

    public boolean canUndo() {
        return !undoStack.undoEntries.isEmpty();
    }

    public boolean canRedo() {
        return !undoStack.redoEntries.isEmpty();
    }

    public DeferredEdit undo() {
        return restoreSnapshot(undoStack.undoEntries, undoStack.redoEntries);
    }

    public DeferredEdit redo() {
        return restoreSnapshot(undoStack.redoEntries, undoStack.undoEntries);
    }

    private DeferredEdit restoreSnapshot(Deque<Snapshot> from, Deque<Snapshot> to) {
        Snapshot target = from.peek();
        Snapshot currentSnapshot = createSnapshot();
        return target == null
                ? DeferredEdit.NONE
                : replayDocument(
                                target.document(),
                                target.content(),
                                history -> player.setTimeline(history, target.frame()))
                        .andThen(() -> {
                            from.pop();
                            to.push(currentSnapshot);
                        });
    }

    DeferredEdit createUndoableEdit(BranchedScript content, Consumer<ExecutionHistory> positionPlayhead) {
        Snapshot before = createSnapshot();
        return validateAndReplay(content, positionPlayhead).andThen(() -> undoStack.push(before));
    }

    DeferredEdit validateAndReplay(BranchedScript content, Consumer<ExecutionHistory> positionPlayhead) {
        DemoScript fullScript = content.appendBranch().withTitle(document.getTitle());
        DeferredEdit edit = replayDocument(document, content, positionPlayhead);
        return new DeferredEdit(edit.isSlow(), progress -> {
            saveValidator.accept(fullScript);
            return edit.prepare().apply(progress);
        });
    }

    private DeferredEdit replayDocument(
            ScriptDocument owner, BranchedScript content, Consumer<ExecutionHistory> positionPlayhead) {
        ExecutionHistory previousHistory = player.getHistory();
        DemoScript played = content.getPlayedScript();
        return new DeferredEdit(previousHistory.isSlowToReplay(played), progress -> {
            ExecutionHistory history = previousHistory.replayScript(played, progress);
            return () -> {
                activateDocument(owner, content);
                positionPlayhead.accept(history);
            };
        });
    }

    private void activateDocument(ScriptDocument owner, BranchedScript content) {
        inactiveDocuments.add(document);
        document = owner;
        owner.setContent(content);
        inactiveDocuments.removeIf(candidate -> !candidate.isUnsaved());
        editMode &= content.branch().isEmpty();
        endTyping();
    }

    Consumer<ExecutionHistory> createSeekAction(int step) {
        return history -> player.setTimeline(history, history.getLastFrameOf(step));
    }

    Snapshot createSnapshot() {
        return new Snapshot(document, document.getContent(), player.getTargetFrame());
    }
}
