package org.bloomscope.desktop;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.PopupControl;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.DragEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.bloomscope.common.text.EnumNames;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.desktop.controls.DialogLayer;
import org.bloomscope.desktop.controls.FxmlViews;
import org.bloomscope.desktop.controls.Menus;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.desktop.controls.SegmentedControl;
import org.bloomscope.desktop.controls.Visibility;
import org.bloomscope.desktop.controls.WindowMode;
import org.bloomscope.desktop.explore.ExploreModel;
import org.bloomscope.desktop.explore.ExploreScreen;
import org.bloomscope.desktop.explore.files.FileActions;
import org.bloomscope.desktop.explore.files.ImageExportActions;
import org.bloomscope.desktop.figure.ImageChooser;
import org.bloomscope.desktop.host.FilePrompts;
import org.bloomscope.desktop.host.HostEnvironment;
import org.bloomscope.desktop.screen.ImageEncoder;
import org.bloomscope.desktop.screen.LazyView;
import org.bloomscope.desktop.screen.ScreenServices;
import org.bloomscope.desktop.speaker.AudienceOptions;
import org.bloomscope.desktop.speaker.SpeakerView;
import org.bloomscope.desktop.theme.Appearance;
import org.bloomscope.io.course.CourseFiles;
import org.bloomscope.io.script.BloomFormat;
import org.bloomscope.script.model.DemoScript;

/** The main window. Holds the toolbar with its tabs and menus, and dispatches shortcuts. */
public final class MainWindow {
    private static final double EDGE_TRIGGER_HEIGHT = 4;

    @FXML
    private Region contentPane;

    @FXML
    private Region toolbar;

    @FXML
    private HBox tabBar;

    @FXML
    private StackPane toolbarSpacer;

    @FXML
    private Button fileMenuButton;

    @FXML
    private Button editMenuButton;

    @FXML
    private Button viewMenuButton;

    @FXML
    private Button presentButton;

    @FXML
    private StackPane screenContainer;

    @FXML
    private Region blankCover;

    private final StackPane layers = FxmlViews.load(this, StackPane.class);
    private final Stage stage;
    private final ScreenServices services;
    private final Appearance appearance;
    private final ScreenManager screenManager;
    private final FileActions fileActions;
    private final NotificationBar notificationBar;
    private final ScaledPane scaledPane;
    private final PresentationManager presentationManager;
    private boolean pointerAtEdge;

    public MainWindow(Stage stage, HostEnvironment host, double width, double height) {
        this.stage = stage;
        services = ScreenServices.create(host);
        appearance = services.appearance();
        screenManager = new ScreenManager(services, screenContainer, this::editLesson);
        notificationBar = new NotificationBar(host.clock(), toolbarSpacer, screenManager);
        services.dialogLayer().setToastHandler(notificationBar::show);
        fileActions = new FileActions(
                services, screenManager.getExploreScreen().getModel(), screenManager::showExploreScreen);
        layers.getChildren().add(1, services.dialogLayer());
        contentPane.disableProperty().bind(services.dialogLayer().modalProperty());
        scaledPane = new ScaledPane(layers, appearance);
        Scene scene = new Scene(scaledPane, width, height);
        stage.setScene(scene);

        SegmentedControl.bind(tabBar, ScreenId::getTitle, screenManager.currentScreenId);
        AudienceOptions audienceOptions = new AudienceOptions();
        presentationManager = new PresentationManager(
                stage, services, audienceOptions, new LazyView<>(() -> createSpeakerView(audienceOptions)));
        MainMenus menus = new MainMenus(
                services, screenManager, fileActions, this::performShortcut, presentationManager::presentInWindow);

        Menus.attach(fileMenuButton, Side.BOTTOM, menus::createFileMenuItems);
        Menus.attach(editMenuButton, Side.BOTTOM, menus::createEditMenuItems);
        Menus.attach(viewMenuButton, Side.BOTTOM, menus::createViewMenuItems);
        NodeUtils.setOnAction(presentButton, () -> appearance.presenting.set(!appearance.presenting.get()));
        NodeUtils.runAndObserve(
                () -> NodeUtils.selectPseudoClass(scaledPane, appearance.theme.get()), appearance.theme);
        scene.addEventFilter(MouseEvent.MOUSE_MOVED, this::updateToolbarVisibility);
        presentationManager.fullScreen.addListener((_, _, enabled) -> setProjected(enabled));
        presentationManager.speakerViewActive.addListener((_, _, enabled) -> {
            Visibility.setMode(scaledPane, WindowMode.SPEAKER, enabled);
            scaledPane.reservedWidth.set(enabled ? SpeakerView.WIDTH : 0);
            StackPane.setMargin(contentPane, new Insets(0, scaledPane.reservedWidth.get(), 0, 0));
        });
        presentationManager.attach();
        appearance.presenting.addListener((_, _, enabled) -> applyPresentMode(enabled));
        blankCover.visibleProperty().bind(audienceOptions.blanked.and(presentationManager.speakerViewActive.not()));
        blankCover.setOnMouseClicked(_ -> audienceOptions.blanked.set(false));
        new KeyDispatcher(scene, services, audienceOptions.blanked, screenManager, this::performShortcut).attach();
        installDropHandlers(scene);
        ExploreModel model = screenManager.getExploreScreen().getModel();
        NodeUtils.runAndObserve(
                () -> stage.setTitle(model.title.get().isEmpty() ? "Bloomscope" : model.title.get() + " – Bloomscope"),
                model.title);
        // Editing ends Present mode, so that the audience does not see notes being edited.
        model.editing.addListener(
                (_, _, enabled) -> appearance.presenting.set(appearance.presenting.get() && !enabled));
        stage.setOnHidden(_ -> {
            presentationManager.close();
            fileActions.close();
        });
        stage.setOnCloseRequest(event -> {
            event.consume();
            performShortcut(Shortcut.QUIT);
        });
    }

    public void start(Optional<Path> initialFile) {
        // The scene fill is visible until the first frame, and at the window edges during a resize.
        scaledPane.applyCss();
        stage.getScene()
                .fillProperty()
                .bind(scaledPane
                        .backgroundProperty()
                        .map(background -> background.getFills().getFirst().getFill()));
        stage.show();
        screenManager.getExploreScreen().start();
        screenManager.getActiveCourse().start();
        fileActions.start(initialFile.filter(path -> !CourseFiles.isCourse(path)));
        initialFile.filter(CourseFiles::isCourse).ifPresent(screenManager.getActiveCourse()::openCourse);
    }

    /** Opens {@code droppedFile} as a course, a script or a word list, depending on its file name. */
    public void openDroppedFile(Path droppedFile) {
        if (CourseFiles.isCourse(droppedFile)) {
            screenManager.getActiveCourse().openCourse(droppedFile);
            return;
        }
        ExploreScreen exploreScreen = screenManager.showExploreScreen();
        if (BloomFormat.isBloomFile(droppedFile.toString())) {
            fileActions.open(droppedFile);
        } else {
            exploreScreen.openWordList(Optional.of(droppedFile));
        }
    }

    public ExploreModel getExploreModel() {
        return screenManager.getExploreScreen().getModel();
    }

    /** Shows a dialog that reports {@code error}, unless another dialog is open. The document is unchanged. */
    public void reportUnexpectedError(Throwable error) {
        DialogLayer dialogLayer = services.dialogLayer();
        if (!dialogLayer.modalProperty().get()) {
            dialogLayer.openDialog(
                    "Something went wrong",
                    DialogLayer.createParagraph((error instanceof OutOfMemoryError
                                    ? "Bloomscope ran out of memory"
                                    : "Bloomscope hit an error ("
                                            + error.getClass().getSimpleName() + ")")
                            + " and could not finish that. Your keys and notes are still here."),
                    dialogLayer.createDialogButton("Save my work…", () -> performShortcut(Shortcut.SAVE_AS)),
                    dialogLayer.createDialogButton("Continue", () -> {}, "primary"));
        }
    }

    /**
     * Scales the font of {@code window} if it is a menu or tooltip. Popups are separate windows, so {@link ScaledPane}
     * does not scale them.
     */
    void scalePopup(Window window) {
        if (window instanceof PopupControl popup) {
            popup.setStyle("-fx-font-size: "
                    + Math.round((presentationManager.fullScreen.get() ? 20 : 15) * scaledPane.getScaleFactor())
                    + "px");
        }
    }

    private void performShortcut(Shortcut shortcut) {
        switch (shortcut) {
            case FORWARD -> screenManager.getCurrentScreen().stepForward();
            case BACK -> screenManager.getCurrentScreen().stepBack();
            case PAUSE -> screenManager.getCurrentScreen().togglePause();
            case PRESENT -> appearance.presenting.set(true);
            case UNDO -> runIfExploreActive(ExploreModel::undo);
            case REDO -> runIfExploreActive(ExploreModel::redo);
            case FOCUS_KEY_INPUT -> screenManager.showExploreScreen().focusKeyField();
            case EDIT_LESSON -> {
                appearance.presenting.set(false);
                screenManager
                        .showExploreScreen()
                        .getModel()
                        .setEditing(!getExploreModel().editing.get());
            }
            case NEW -> screenManager.showExploreScreen().getModel().open(() -> DemoScript.EMPTY);
            case OPEN ->
                services.host()
                        .filePrompts()
                        .chooseFileToOpen(FilePrompts.FileType.SCRIPT)
                        .ifPresent(this::openSelectedFile);
            case SAVE -> fileActions.save(false);
            case SAVE_AS -> fileActions.save(true);
            case COPY_IMAGE -> {
                Clipboard.getSystemClipboard()
                        .setContent(Map.of(
                                DataFormat.IMAGE,
                                ImageEncoder.captureRegion(
                                        screenManager.getCurrentScreen().getRoot())));
                services.dialogLayer().showToast("Picture copied");
            }
            case EXPORT_IMAGES -> exportImages();
            case EXPLORE -> screenManager.currentScreenId.set(ScreenId.EXPLORE);
            case SIZE -> screenManager.currentScreenId.set(ScreenId.SIZE);
            case MEASURE -> screenManager.currentScreenId.set(ScreenId.MEASURE);
            case PRACTICE -> screenManager.currentScreenId.set(ScreenId.PRACTICE);
            case LEARN -> screenManager.currentScreenId.set(ScreenId.LEARN);
            case ZOOM_IN -> appearance.zoomBy(1);
            case ZOOM_OUT -> appearance.zoomBy(-1);
            case ZOOM_RESET -> appearance.zoom.set(100);
            case SHOW_SHORTCUTS -> ShortcutsDialog.open(services.dialogLayer());
            case QUIT -> fileActions.confirmClose(stage::hide);
        }
    }

    private void openSelectedFile(Path selectedFile) {
        if (CourseFiles.isCourse(selectedFile)) {
            screenManager.getActiveCourse().openCourse(selectedFile);
        } else {
            fileActions.open(selectedFile);
        }
    }

    private void editLesson(Path lessonFile) {
        fileActions.openInEditor(
                lessonFile, script -> screenManager.getActiveCourse().isCopyOf(lessonFile, script));
    }

    private void runIfExploreActive(Consumer<ExploreModel> action) {
        if (screenManager.currentScreenId.get() == ScreenId.EXPLORE) {
            action.accept(getExploreModel());
        }
    }

    private SpeakerView createSpeakerView(AudienceOptions audienceOptions) {
        SpeakerView speakerView = new SpeakerView(
                stage,
                services,
                getExploreModel(),
                screenManager::getCurrentScreen,
                () -> screenManager.getActiveCourse().getCourse().title(),
                audienceOptions);
        StackPane.setAlignment(speakerView.getPanel(), Pos.CENTER_RIGHT);
        speakerView.getPanel().disableProperty().bind(contentPane.disableProperty());
        layers.getChildren().add(1, speakerView.getPanel());
        return speakerView;
    }

    private void applyPresentMode(boolean enabled) {
        services.dialogLayer().clearHint();
        notificationBar.hide();
        presentButton.setText(enabled ? "Leave" : "Present");
        if (enabled) {
            getExploreModel().setEditing(false);
            screenManager.focusScreen();
            services.dialogLayer().showToast("Arrows step. Esc leaves.");
        }
    }

    /** Switches to or from the projected appearance, which has larger fonts and fewer controls. */
    private void setProjected(boolean enabled) {
        scaledPane.projected.set(enabled);
        NodeUtils.setPseudoClass(scaledPane, "presenting", enabled);
        Visibility.setMode(scaledPane, WindowMode.PRESENT, enabled);
        Visibility.setMode(scaledPane, WindowMode.BOTTOM_BAR_HIDDEN, enabled);
        toolbar.setVisible(!enabled);
    }

    /** In full screen, shows the toolbar or the bottom controls when the pointer reaches the top or bottom edge. */
    private void updateToolbarVisibility(MouseEvent event) {
        if (presentationManager.fullScreen.get()) {
            double triggerHeight =
                    (pointerAtEdge ? toolbar.getHeight() : EDGE_TRIGGER_HEIGHT) * scaledPane.getScaleFactor();
            boolean atBottomEdge = event.getSceneY() > scaledPane.getHeight() - triggerHeight;
            toolbar.setVisible(event.getSceneY() < triggerHeight);
            Visibility.setMode(scaledPane, WindowMode.BOTTOM_BAR_HIDDEN, !atBottomEdge);
            pointerAtEdge = atBottomEdge || toolbar.isVisible();
        }
    }

    private static boolean isOverImageChooser(DragEvent event) {
        return event.getTarget() instanceof Node target
                && Stream.iterate(target, Objects::nonNull, Node::getParent).anyMatch(ImageChooser.class::isInstance);
    }

    private void installDropHandlers(Scene scene) {
        scene.addEventFilter(DragEvent.DRAG_OVER, event -> {
            if (event.getDragboard().hasFiles()) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        scene.addEventFilter(DragEvent.DRAG_DROPPED, event -> {
            if (isOverImageChooser(event)) {
                return;
            }
            List<File> droppedFiles = event.getDragboard().getFiles();
            event.setDropCompleted(droppedFiles.size() == 1);
            if (droppedFiles.size() == 1) {
                services.dialogLayer().close();
                openDroppedFile(droppedFiles.getFirst().toPath());
            } else {
                services.dialogLayer().showToast("Drop one file at a time.");
            }
        });
    }

    private void exportImages() {
        try {
            ImageExportActions.openExportDialog(
                    services,
                    screenManager
                            .getActiveCourse()
                            .mapSymbols(getExploreModel().getEditor().getDocument()),
                    getExploreModel(),
                    screenManager.getCurrentScreen().getRoot(),
                    EnumNames.format(screenManager.currentScreenId.get()),
                    screenManager.currentScreenId.get() == ScreenId.EXPLORE);
        } catch (InvalidInputException e) {
            services.dialogLayer().reportError(e);
        }
    }
}
