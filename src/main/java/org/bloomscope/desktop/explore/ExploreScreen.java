package org.bloomscope.desktop.explore;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Cursor;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.core.FilterKind;
import org.bloomscope.core.hash.HashScheme;
import org.bloomscope.core.hash.formula.FormulaScheme;
import org.bloomscope.desktop.controls.ChangeDetector;
import org.bloomscope.desktop.controls.FxmlViews;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.desktop.controls.Visibility;
import org.bloomscope.desktop.controls.WindowMode;
import org.bloomscope.desktop.explore.board.ExploreBoard;
import org.bloomscope.desktop.explore.card.CardPanel;
import org.bloomscope.desktop.explore.card.LessonHeader;
import org.bloomscope.desktop.explore.editor.EditorLayout;
import org.bloomscope.desktop.explore.lesson.ScenePane;
import org.bloomscope.desktop.explore.panels.SidePanel;
import org.bloomscope.desktop.explore.panels.TransportBar;
import org.bloomscope.desktop.explore.present.PresentControls;
import org.bloomscope.desktop.explore.present.PresentView;
import org.bloomscope.desktop.learn.ActiveCourse;
import org.bloomscope.desktop.screen.KeyInputField;
import org.bloomscope.desktop.screen.LazyView;
import org.bloomscope.desktop.screen.Screen;
import org.bloomscope.desktop.screen.ScreenServices;
import org.bloomscope.lesson.player.FilterActions;
import org.bloomscope.lesson.player.LessonPlayer;
import org.bloomscope.lesson.viewmodel.ControlsViewModel;
import org.bloomscope.lesson.viewmodel.QuestionViewModel;
import org.bloomscope.lesson.viewmodel.SceneViewModel;
import org.bloomscope.script.editor.LessonEditor;
import org.bloomscope.script.model.Scene;
import org.bloomscope.script.suggestion.ExampleKeys;

/** Assembles the panels of the Explore screen and binds its control row. */
public final class ExploreScreen implements Screen {
    @FXML
    private TextField keyTextField;

    @FXML
    private Button add;

    @FXML
    private Button check;

    @FXML
    private Button remove;

    @FXML
    private Label tryLabel;

    @FXML
    private Button tryFalsePositive;

    @FXML
    private Button tryKiwi;

    @FXML
    private Button find;

    @FXML
    private HBox entry;

    @FXML
    private HBox keyGroup;

    @FXML
    private StackPane scenes;

    @FXML
    private VBox main;

    @FXML
    private HBox middle;

    @FXML
    private HBox editorRow;

    @FXML
    private VBox sceneColumn;

    private final VBox root = FxmlViews.load(this, VBox.class);
    private final ScreenServices services;
    private final ExploreModel model;
    private final KeyInputField keyInput;
    private final ActiveCourse course;
    private final CardPanel card;
    private final ScenePane scenePane;
    private final LazyView<PresentView> presentView;
    private final ObservableValue<Boolean> imageExportMode =
            Visibility.observeModes(root).map(modes -> modes.contains(WindowMode.IMAGE_CAPTURE));
    private final ChangeDetector scriptChanges = new ChangeDetector();

    public ExploreScreen(
            ScreenServices services,
            LessonEditor editor,
            ActiveCourse course,
            Function<Scene.Screen, Screen> screenFactory) {
        this.services = services;
        this.course = course;
        keyInput = new KeyInputField(keyTextField, services);
        services.dialogLayer().setHintColumn(keyTextField, this::getNotificationColumn);
        model = new ExploreModel(services, editor, keyInput);
        scenePane = new ScenePane(
                model,
                services,
                scenes,
                new ExploreBoard(model).getRoot(),
                services.appearance().presenting,
                screenFactory);
        card = new CardPanel(model, services, course);
        Region sidePanel = new SidePanel(model, services).getRoot();
        middle.getChildren().add(sidePanel);
        new EditorLayout(
                        model,
                        services,
                        new EditorLayout.Containers(entry, editorRow, sceneColumn),
                        this::getCurrentInputs)
                .startObserving();
        Region transportBar = new TransportBar(model).getRoot();
        root.getChildren().addAll(card.getRoot(), transportBar);
        presentView = new LazyView<>(() -> {
            PresentControls controls = new PresentControls(
                    model, services, card, scenePane.getFigureControls(), entry, keyTextField, transportBar);
            PresentView view = new PresentView(model, services, controls, scenes, sidePanel);
            root.getChildren().add(view);
            return view;
        });
        services.appearance()
                .presenting
                .addListener((_, _, enabled) -> presentView.get().setActive(enabled));
        LazyView<Region> header = new LazyView<>(() -> new LessonHeader(model, course).getRoot());
        NodeUtils.runAndObserve(() -> updateLayout(header), model.guided);

        NodeUtils.setOnAction(
                add,
                () -> keyInput.submitKey().ifPresent(input -> model.runFilterAction(actions -> actions.add(input))));
        NodeUtils.setOnAction(
                check,
                () -> keyInput.submitKey().ifPresent(input -> model.runFilterAction(actions -> actions.check(input))));
        NodeUtils.setOnAction(
                remove,
                () -> (keyInput.isBlank() ? Optional.of("") : keyInput.submitKey())
                        .ifPresent(input -> model.runFilterAction(actions -> actions.remove(input))));
        NodeUtils.setOnAction(find, () -> model.runFilterAction(FilterActions::findFalsePositive));
        List.of(tryFalsePositive, tryKiwi)
                .forEach(chip -> NodeUtils.setOnAction(chip, () -> {
                    keyInput.setKey(chip.getText());
                    check.fire();
                }));
        GoalButtonHighlighter goalHighlighter = new GoalButtonHighlighter(
                model,
                keyInput,
                Map.of(
                        ControlsViewModel.Tool.ADD,
                        add,
                        ControlsViewModel.Tool.CHECK,
                        check,
                        ControlsViewModel.Tool.REMOVE,
                        remove));
        keyTextField.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER && !(keyInput.isBlank() && tryAdvance())) {
                (event.isShiftDown() ? add : goalHighlighter.getEnterButton()).fire();
            }
        });
        imageExportMode.addListener((_, _, newValue) -> model.updateDisplay(player -> player.setPreviewing(newValue)));
        model.view.addListener((_, _, _) -> recordProgress());
        // Clear leftover text: it belongs to the previous script or to the editor and must not be shown to the
        // audience.
        NodeUtils.runAndObserve(
                () -> {
                    if (scriptChanges.updateInputs(
                            editor.getDocument(),
                            services.appearance().presenting.get(),
                            model.guided.get())) {
                        keyInput.setKey("");
                    }
                },
                model.branchedScript,
                model.guided,
                services.appearance().presenting);
        // A key validation message applies only to the step at which the key was entered.
        ChangeDetector stepChanges = new ChangeDetector();
        model.view.addListener((_, _, newValue) -> {
            if (stepChanges.updateInputs(newValue.card().positionLabel())
                    && newValue.controls().isInLesson()) {
                services.dialogLayer().clearHint();
            }
        });
        NodeUtils.runAndObserve(this::updateControlsForFilter, model.view);
        model.transport.addListener((_, _, newValue) -> root.setCursor(newValue.busy() ? Cursor.WAIT : null));
    }

    public void start() {
        setActive(true);
        model.startPlayback();
    }

    public ExploreModel getModel() {
        return model;
    }

    public void openWordList(Optional<Path> file) {
        WordListActions.createDialog(model, services).open(file);
    }

    /** Removes the key in the key field, or explains why the filter's kind cannot. */
    public void removeInputKey() {
        remove.fire();
    }

    public void focusKeyField() {
        findPresentView().ifPresent(PresentView::showControls);
        keyTextField.requestFocus();
        keyTextField.selectAll();
    }

    @Override
    public Region getRoot() {
        return root;
    }

    @Override
    public Optional<TextInputControl> getKeyField() {
        return card.findAnswerField().or(() -> Optional.of(keyTextField));
    }

    @Override
    public VBox getNotificationColumn() {
        return findPresentView()
                .map(PresentView::getNotificationColumn)
                .orElseGet(() -> model.guided.get() ? card.getNotificationContainer() : main);
    }

    @Override
    public void stepForward() {
        services.dialogLayer().clearHint();
        findPresentView().ifPresent(PresentView::hideControls);
        if (isAtLessonEnd()) {
            card.performPrimaryAction();
        } else {
            model.turnPageOrRun(LessonPlayer::stepForward);
        }
    }

    @Override
    public void stepBack() {
        services.dialogLayer().clearHint();
        findPresentView().ifPresent(PresentView::hideControls);
        model.stepBack();
    }

    @Override
    public boolean dismiss() {
        if (model.pendingCommand.get().isPresent()) {
            model.enqueue(model.getActions()::cancelPendingCommand);
        } else if (model.hasOpenedPanel()) {
            model.updateDisplay(LessonPlayer::closePanel);
        } else if (model.window.customHashesOpen.get()) {
            model.window.customHashesOpen.set(false);
        } else {
            return false;
        }
        return true;
    }

    @Override
    public void togglePause() {
        model.runPlayerAction(LessonPlayer::togglePause);
    }

    @Override
    public void setActive(boolean visible) {
        if (visible && !services.appearance().presenting.get()) {
            focusKeyField();
        }
    }

    @Override
    public boolean handleAnswerKey(KeyCode key) {
        return card.handleKey(key)
                || (key == KeyCode.ENTER && !NodeUtils.hasKeyboardFocus(root.getScene()) && tryAdvance());
    }

    /**
     * Handles Enter: submits the pending answer or, outside presentation mode, advances the lesson. Returns whether the
     * key was handled.
     */
    private boolean tryAdvance() {
        if (model.view.get().controls().tool().isPresent()) {
            // An accidental Enter must not skip a pending goal.
            return false;
        }
        if (model.view
                .get()
                .card()
                .question()
                .filter(QuestionViewModel::isPending)
                .isPresent()) {
            model.submitAnswer();
        } else if (model.guided.get() && !services.appearance().presenting.get()) {
            card.performPrimaryAction();
        } else {
            return false;
        }
        return true;
    }

    /** In guided mode, adds {@code header} above the scene and moves the key field into the lesson card. */
    private void updateLayout(LazyView<Region> header) {
        boolean guided = model.guided.get();
        NodeUtils.setPseudoClass(root, "guided", guided);
        Visibility.setMode(root, WindowMode.LESSON, guided);
        if (guided && header.get().getParent() == null) {
            root.getChildren().add(0, header.get());
        }
        HBox container = guided ? card.getKeyFieldContainer() : entry;
        if (!container.getChildren().contains(keyGroup)) {
            boolean focused = keyTextField.isFocused();
            container.getChildren().add(0, keyGroup);
            if (focused) {
                keyTextField.requestFocus();
            }
        }
    }

    /** Returns whether the last click of a course's lesson has been shown, so that the next one opens the next lesson. */
    private boolean isAtLessonEnd() {
        ControlsViewModel controls = model.view.get().controls();
        return controls.isInLesson()
                && controls.primaryAction() == ControlsViewModel.PrimaryAction.END
                && !model.hasOpenedPanel()
                && !model.transport.get().busy()
                && course.findLesson(model.getEditor().getDocument()).isPresent();
    }

    private Optional<PresentView> findPresentView() {
        return presentView.getIfCreated().filter(PresentView::isVisible);
    }

    private Scene getCurrentInputs() {
        return model.view.get().scene() instanceof SceneViewModel.Interactive figureScene
                ? figureScene.figure().toInputMap()
                : scenePane
                        .getScreenInputs()
                        .map(Scene.class::cast)
                        .orElseGet(() -> model.panel.get().toScene());
    }

    private void recordProgress() {
        course.findLesson(model.getEditor().getDocument())
                .ifPresent(lesson -> model.findSession().ifPresent(session -> course.recordProgress(lesson, session)));
    }

    private void updateControlsForFilter() {
        HashScheme scheme = model.snapshot.get().getState().getConfig().scheme();
        String suggestedKey =
                ExampleKeys.getNextFalsePositive(model.getEditor().getPlayer().getHistory(), model.snapshot.get());
        tryFalsePositive.setText(suggestedKey);
        tryFalsePositive.setId("try" + TextUtils.capitalize(suggestedKey));
        tryFalsePositive.setAccessibleText("Check " + suggestedKey);
        List.of(tryLabel, tryFalsePositive, tryKiwi)
                .forEach(node ->
                        NodeUtils.setVisible(node, scheme.getCandidateKeys().isEmpty() && !model.editing.get()));
        // Hide the button for kinds that do not support removal. The item in the Edit menu explains the reason.
        NodeUtils.setVisible(
                remove,
                model.snapshot.get().getState().getConfig().kind().getRemoval() != FilterKind.Removal.NONE
                        && (!model.guided.get()
                                || model.view.get().controls().enterTool() == ControlsViewModel.Tool.REMOVE));
        boolean numeric = scheme instanceof FormulaScheme formulaScheme && formulaScheme.isNumeric();
        if (model.guided.get()) {
            keyTextField.setPromptText(numeric ? "Try a number" : "Try a word");
        } else {
            keyTextField.setPromptText(
                    !numeric
                            ? "Type a word"
                            : model.editing.get() ? "Type a number" : "Type a number, or a range such as 1..100");
        }
    }
}
