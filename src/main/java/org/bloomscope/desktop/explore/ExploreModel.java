package org.bloomscope.desktop.explore;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.binding.ObjectBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.bloomscope.common.markup.SymbolMapping;
import org.bloomscope.common.text.Notation;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.desktop.host.FrameClock;
import org.bloomscope.desktop.screen.BackgroundActionRunner;
import org.bloomscope.desktop.screen.KeyInputField;
import org.bloomscope.desktop.screen.LazyView;
import org.bloomscope.desktop.screen.ScreenServices;
import org.bloomscope.lesson.player.FilterActions;
import org.bloomscope.lesson.player.FilterFigure;
import org.bloomscope.lesson.player.LessonPlayer;
import org.bloomscope.lesson.player.LessonSession;
import org.bloomscope.lesson.player.SpeakerNotes;
import org.bloomscope.lesson.slide.CaptionPager;
import org.bloomscope.lesson.viewmodel.ControlsViewModel;
import org.bloomscope.lesson.viewmodel.LessonViewModel;
import org.bloomscope.lesson.viewmodel.PanelSelection;
import org.bloomscope.lesson.viewmodel.SceneViewModel;
import org.bloomscope.script.editor.BranchedScript;
import org.bloomscope.script.editor.ConfigEditor;
import org.bloomscope.script.editor.DeferredEdit;
import org.bloomscope.script.editor.LessonEditor;
import org.bloomscope.script.editor.ScriptDocument;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.StepDisplay;
import org.bloomscope.script.playback.PlaybackSnapshot;
import org.bloomscope.script.playback.ScriptPlayer;

/** Runs the lesson player's actions sequentially and exposes its view model as observable properties for the panels. */
public final class ExploreModel {
    public final ReadOnlyObjectProperty<LessonViewModel> view;

    /** In Present mode, {@link #view} with only the visible page of its caption. It is not updated outside that mode. */
    public final ReadOnlyObjectProperty<LessonViewModel> slideView;

    public final ObjectBinding<PlaybackSnapshot> snapshot;
    public final ReadOnlyObjectProperty<TransportState> transport;

    /** The animation progress of the current snapshot, from 0 to 1. */
    public final ReadOnlyDoubleProperty progress;

    /** The open script together with its branch, if any. */
    public final ReadOnlyObjectProperty<BranchedScript> branchedScript;

    /** The command that is pending because the hash table has no indexes for its key. */
    public final ReadOnlyObjectProperty<Optional<Command.KeyCommand>> pendingCommand;

    public final ObjectBinding<String> title;
    public final BooleanBinding editing;
    public final BooleanBinding guided;

    /** The panel selected beside the board. Its type is {@code NONE} while the scene is not the board. */
    public final ObjectBinding<PanelSelection> panel;

    public final WindowState window = new WindowState();
    public final ArrayPrompts arrayPrompts;
    public final ReadOnlyObjectProperty<Notation> notation;

    private final ObjectProperty<LessonViewModel> mutableView;
    private final ObjectProperty<LessonViewModel> mutableSlideView;
    private final BooleanProperty presenting;
    private final LazyView<CaptionPager> captionPager;
    private final ObjectProperty<TransportState> mutableTransport;
    private final DoubleProperty mutableProgress = new SimpleDoubleProperty(1);
    private final ObjectProperty<BranchedScript> mutableBranchedScript;
    private final ObjectProperty<Optional<Command.KeyCommand>> mutablePendingCommand =
            new SimpleObjectProperty<>(Optional.empty());
    private final BooleanProperty animating = new SimpleBooleanProperty();
    private final List<IntConsumer> cellListeners = new CopyOnWriteArrayList<>();
    private final List<Runnable> actionListeners = new ArrayList<>();
    private final LessonEditor editor;
    private final LessonPlayer player;
    private final FilterActions actions;
    private final BackgroundActionRunner actionQueue;
    private boolean opening;

    /** The playhead position and the playback and undo operations that are available. */
    public record TransportState(
            int frame,
            int lastFrame,
            int stepCount,
            boolean paused,
            boolean animating,
            boolean canUndo,
            boolean canRedo,
            boolean onBranch,
            boolean busy) {}

    ExploreModel(ScreenServices services, LessonEditor editor, KeyInputField field) {
        this.editor = editor;
        presenting = services.appearance().presenting;
        arrayPrompts = new ArrayPrompts(this, services);
        player = new LessonPlayer(editor);
        notation = services.notation();
        player.setNotation(notation.get());
        actions = new FilterActions(
                player, new WindowNotifier(services.dialogLayer(), field, edit -> applyEdit(_ -> edit.get())));
        actionQueue = new BackgroundActionRunner(services, () -> {
            publishState();
            actionListeners.forEach(Runnable::run);
        });
        ScriptPlayer scriptPlayer = editor.getPlayer();
        FrameClock.Loop loop = services.host().clock().createLoop(nanos -> {
            player.advance(nanos);
            publishState();
        });
        animating.addListener((_, _, newValue) -> loop.setRunning(newValue));
        BooleanProperty reducedMotion = services.appearance().reducedMotion;
        NodeUtils.runAndObserve(() -> player.setAnimationEnabled(!reducedMotion.get()), reducedMotion);

        view = mutableView = new SimpleObjectProperty<>(player.getViewModel());
        slideView = mutableSlideView = new SimpleObjectProperty<>(view.get());
        captionPager = new LazyView<>(() -> new CaptionPager(view.get()));
        transport = mutableTransport = new SimpleObjectProperty<>(createTransportState());
        branchedScript = mutableBranchedScript =
                new SimpleObjectProperty<>(editor.getDocument().getContent());
        pendingCommand = mutablePendingCommand;
        progress = mutableProgress;
        mutableProgress.set(scriptPlayer.getProgress());
        snapshot = Bindings.createObjectBinding(() -> view.get().snapshot(), view);
        title = Bindings.createObjectBinding(() -> view.get().card().title(), view);
        editing = Bindings.createBooleanBinding(
                () -> view.get().controls().mode() == ControlsViewModel.Mode.EDITING, view);
        guided = Bindings.createBooleanBinding(
                () -> view.get().controls().mode() == ControlsViewModel.Mode.GUIDED, view);
        panel = Bindings.createObjectBinding(
                () -> view.get().scene() instanceof SceneViewModel.BoardScene board
                        ? board.panel()
                        : PanelSelection.of(StepDisplay.DEFAULT).withType(StepDisplay.Panel.NONE),
                view);

        player.setPresenting(presenting.get());
        presenting.addListener((_, _, newValue) -> updateDisplay(target -> target.setPresenting(newValue)));
        notation.addListener((_, _, newValue) -> updateDisplay(target -> target.setNotation(newValue)));
        window.hashDurationMillis.addListener(
                (_, _, newValue) -> actionQueue.run(() -> scriptPlayer.setFrameMillis(newValue)));
        window.predictFirst.addListener((_, _, newValue) -> actionQueue.run(() -> actions.setPredictFirst(newValue)));
        window.fillChartOpen.addListener((_, _, _) -> {
            if (presenting.get()) {
                mutableSlideView.set(withFillChart(captionPager.get().getVisibleView()));
            }
        });
        window.bitsOnly.addListener((_, _, newValue) -> updateDisplay(target -> target.setBitsOnly(newValue)));
    }

    public LessonEditor getEditor() {
        return editor;
    }

    public FilterActions getActions() {
        return actions;
    }

    public Optional<LessonSession> findSession() {
        return LessonSession.of(player);
    }

    public SpeakerNotes getSpeakerNotes() {
        return SpeakerNotes.of(player);
    }

    public SymbolMapping getSymbolMapping() {
        return player.getSymbolMapping();
    }

    public void setSymbolMapping(SymbolMapping mapping) {
        if (!mapping.equals(player.getSymbolMapping())) {
            updateDisplay(target -> target.setSymbolMapping(mapping));
        }
    }

    /** Returns {@link #view} in the symbols that students see. */
    public LessonViewModel getMappedView() {
        return player.getMappedViewModel();
    }

    public boolean isDebouncing() {
        return player.isDebouncing();
    }

    public boolean hasOpenedPanel() {
        return player.hasPanelOverride();
    }

    public List<FilterFigure> listFilterFigures() {
        return player.listFilterFigures();
    }

    /** Registers {@code listener} to run after every action. It does not run for animation frames. */
    public void addActionListener(Runnable listener) {
        actionListeners.add(listener);
    }

    /** Starts playback of the script that {@code editor} holds. */
    void startPlayback() {
        animating.set(player.isAnimating());
    }

    public void addCellSelectionListener(IntConsumer listener) {
        cellListeners.add(listener);
    }

    public void selectCell(int index) {
        cellListeners.forEach(listener -> listener.accept(index));
    }

    public void open(String name, Supplier<ScriptDocument> source, Runnable onComplete) {
        actionQueue.run(() -> {
            actionQueue.continueWithProgress(
                    "Opening " + name,
                    editor.open(source, true).andThen(onComplete).prepare());
            opening = true;
        });
    }

    public void open(Supplier<DemoScript> source) {
        open("the demo", () -> ScriptDocument.of(source.get()), () -> {});
    }

    public void cancelOpening() {
        if (opening) {
            actionQueue.cancel();
        }
    }

    public void undo() {
        applyEdit(LessonEditor::undo);
    }

    public void redo() {
        applyEdit(LessonEditor::redo);
    }

    public void setEditing(boolean enabled) {
        applyEdit(target -> target.setEditMode(enabled));
    }

    public void submitCommand(Command command) {
        applyEdit(target -> target.execute(command));
    }

    public void movePlayhead(Consumer<ScriptPlayer> movement) {
        applyEdit(target -> target.movePlayhead(movement));
    }

    public void editConfig(Function<ConfigEditor, ConfigEditor.PendingConfig> configEdit) {
        runFilterAction(target -> target.changeConfig(configEdit));
    }

    public void runPlayerAction(Function<LessonPlayer, DeferredEdit> action) {
        applyEdit(_ -> action.apply(player));
    }

    public void runFilterAction(Function<FilterActions, DeferredEdit> action) {
        applyEdit(_ -> action.apply(actions));
    }

    /** Shows the next page of the caption in Present mode. If there is none, runs {@code action} instead. */
    public void turnPageOrRun(Function<LessonPlayer, DeferredEdit> action) {
        runPlayerAction(target ->
                presenting.get() && captionPager.get().tryNextPage() ? DeferredEdit.NONE : action.apply(target));
    }

    /** Goes back by one click: a page of the caption in Present mode, or else a frame. */
    public void stepBack() {
        runPlayerAction(target ->
                presenting.get() && captionPager.get().tryPreviousPage() ? DeferredEdit.NONE : target.stepBack());
    }

    /** Returns the next page of the caption in Present mode, or empty if the next click advances the lesson. */
    public Optional<LessonViewModel> findNextPage() {
        return presenting.get() ? captionPager.get().findNextView() : Optional.empty();
    }

    public void applyEdit(Function<LessonEditor, DeferredEdit> action) {
        actionQueue.run(() -> {
            DeferredEdit edit = action.apply(editor);
            if (edit.isSlow()) {
                opening = false;
                actionQueue.continueWithProgress("Calculating the steps", edit.prepare());
            } else {
                edit.apply();
            }
        });
    }

    /** Runs {@code action} immediately, bypassing the action queue. The action must change only display state. */
    public void updateDisplay(Consumer<LessonPlayer> action) {
        action.accept(player);
        publishState();
    }

    /** Queues {@code action} to run after all earlier actions have finished. */
    public void enqueue(Runnable action) {
        actionQueue.run(action);
    }

    /**
     * Queues {@code task} to run in the background and passes its result to {@code onComplete}. Queuing prevents
     * concurrent saves and makes window closing wait for the task.
     */
    public <T> void enqueue(Supplier<T> task, Consumer<T> onComplete) {
        actionQueue.run(() -> actionQueue.continueInBackground(task, onComplete));
    }

    private void publishState() {
        mutableBranchedScript.set(editor.getDocument().getContent());
        mutableView.set(player.getViewModel());
        if (presenting.get()) {
            captionPager.get().setView(view.get());
            mutableSlideView.set(withFillChart(captionPager.get().getVisibleView()));
        }
        mutablePendingCommand.set(actions.getPendingCommand());
        mutableProgress.set(editor.getPlayer().getProgress());
        mutableTransport.set(createTransportState());
        animating.set(player.isAnimating());
    }

    /** Returns {@code viewModel} with the fill chart as its panel if that tab is open, which the player does not track. */
    private LessonViewModel withFillChart(LessonViewModel viewModel) {
        if (window.fillChartOpen.get()
                && viewModel.scene() instanceof SceneViewModel.BoardScene board
                && !board.panel().isExplanatory()) {
            PanelSelection chart = board.panel().withType(StepDisplay.Panel.FILL);
            return new LessonViewModel(
                    viewModel.snapshot(),
                    new SceneViewModel.BoardScene(board.options(), chart, chart.getPanelWidth()),
                    viewModel.card(),
                    viewModel.controls());
        }
        return viewModel;
    }

    private TransportState createTransportState() {
        ScriptPlayer scriptPlayer = editor.getPlayer();
        return new TransportState(
                scriptPlayer.getFrame(),
                scriptPlayer.getHistory().getLastFrame(),
                scriptPlayer.getHistory().size(),
                scriptPlayer.isHalted(),
                scriptPlayer.isMoving(),
                editor.canUndo(),
                editor.canRedo(),
                editor.getBranch().isPresent(),
                actionQueue.isBusy());
    }

    /**
     * Submits the answer to the pending question. Outside a lesson nothing is graded, so an empty answer reveals the
     * solution.
     */
    public void submitAnswer() {
        turnPageOrRun(view.get().controls().isInLesson() ? LessonPlayer::goForward : LessonPlayer::revealAnswer);
    }
}
