package org.bloomscope.desktop.explore.present;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.transform.Scale;
import org.bloomscope.common.markup.Markup;
import org.bloomscope.common.text.Notation;
import org.bloomscope.desktop.controls.ChangeDetector;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.desktop.explore.ExploreModel;
import org.bloomscope.desktop.figure.FigureView;
import org.bloomscope.desktop.screen.ScreenServices;
import org.bloomscope.desktop.screen.SlideView;
import org.bloomscope.lesson.slide.SlideLayout;
import org.bloomscope.lesson.slide.SlideRenderer;
import org.bloomscope.lesson.viewmodel.CardViewModel;
import org.bloomscope.lesson.viewmodel.ComputationCache;
import org.bloomscope.lesson.viewmodel.LessonViewModel;
import org.bloomscope.lesson.viewmodel.QuestionViewModel;
import org.bloomscope.lesson.viewmodel.SceneViewModel;
import org.bloomscope.script.model.StepDisplay;
import org.bloomscope.view.graphics.ExportImage;
import org.bloomscope.view.graphics.Figure;
import org.bloomscope.view.graphics.Rect;
import org.bloomscope.view.messages.GradeFeedback;

/**
 * Shows the Explore screen as a slide, with the same {@link SlideLayout} as the audience's display and exported images.
 * The board and the interactive figure are the screen's own nodes, so they animate and accept input as usual.
 */
public final class PresentView extends Region {

    private static final double MIN_SLIDE_WIDTH = 1024;
    private static final double MIN_SLIDE_HEIGHT = 720;
    private static final double SETTINGS_GAP = 16;

    private final ExploreModel model;
    private final PresentControls controls;
    private final Region scenes;
    private final Region sidePanel;
    private final NodeMover mover = new NodeMover();
    private final FigureView frameView = new FigureView();
    private final SlideView staticView;
    private final Pane sceneBox = new StackPane();
    private final Pane figurePane = new Pane();
    private final Pane choicePane = new Pane();
    private final VBox notificationColumn = NodeUtils.withStyleClasses(new VBox(), "present-notifications");
    private final HBox settingsBox = NodeUtils.withStyleClasses(new HBox(), "present-settings");
    private final Pane layers = new Pane() {
        @Override
        protected void layoutChildren() {
            if (getWidth() > 0 && PresentView.this.isVisible()) {
                layOutSlide(getWidth(), getHeight());
            }
        }
    };
    private final Scale scale = new Scale();
    private final Scale barScale = new Scale();
    private final ChangeDetector layoutChanges = new ChangeDetector();
    private final ChangeDetector staticChanges = new ChangeDetector();
    private final ChangeDetector cacheChanges = new ChangeDetector();
    private ComputationCache cache = new ComputationCache();

    /** Creates an inactive view. While it is active, it holds {@code scenes} and {@code sidePanel}. */
    public PresentView(
            ExploreModel model, ScreenServices services, PresentControls controls, Region scenes, Region sidePanel) {
        this.model = model;
        this.controls = controls;
        this.scenes = scenes;
        this.sidePanel = sidePanel;
        getStyleClass().add("present-view");
        VBox.setVgrow(this, Priority.ALWAYS);
        NodeUtils.setVisible(this, false);
        staticView = new SlideView(services);
        staticView.setMouseTransparent(true);
        frameView.setAccessibleRole(AccessibleRole.TEXT);
        choicePane.setPickOnBounds(false);
        notificationColumn.setMouseTransparent(true);
        figurePane.getChildren().addAll(staticView, sceneBox);
        figurePane.getChildren().forEach(child -> child.setManaged(false));
        addLayers(frameView, figurePane, settingsBox, choicePane, controls.getRoot(), notificationColumn);
        settingsBox
                .visibleProperty()
                .bind(controls.settingsToggle.selectedProperty().and(controls.settingsToggle.visibleProperty()));
        NodeUtils.runAndObserve(
                layers::requestLayout,
                model.slideView,
                controls.getRoot().visibleProperty(),
                settingsBox.visibleProperty());
        controls.settingsToggle
                .selectedProperty()
                .addListener((_, _, selected) -> model.updateDisplay(player -> player.setAllControlsVisible(selected)));
        model.guided.addListener(
                (_, _, guided) -> controls.settingsToggle.setSelected(controls.settingsToggle.isSelected() && !guided));
        addEventFilter(MouseEvent.MOUSE_MOVED, _ -> controls.show());
        scenes.getScene().addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.TAB && isVisible()) {
                controls.show();
            }
        });
    }

    public void setActive(boolean active) {
        NodeUtils.setVisible(this, active);
        NodeUtils.setPseudoClass(getParent(), "slide-mode", active);
        // The id identifies the figure in its current layout.
        figurePane.setId(active ? "figure" : null);
        scenes.setId(active ? null : "figure");
        if (active) {
            mover.moveNode(scenes, sceneBox);
            mover.moveNode(sidePanel, settingsBox);
        } else {
            mover.restoreNodes();
        }
        controls.setActive(active);
        layers.requestLayout();
    }

    public void showControls() {
        controls.show();
    }

    public void hideControls() {
        controls.hide();
    }

    /** Returns the column for hints and notifications, which lies over the header so that the figure does not move. */
    public VBox getNotificationColumn() {
        return notificationColumn;
    }

    /** Scales the slide uniformly, so that it has the same proportions at every resolution. */
    @Override
    protected void layoutChildren() {
        double factor = Math.min(getWidth() / MIN_SLIDE_WIDTH, getHeight() / MIN_SLIDE_HEIGHT);
        if (factor > 0) {
            scale.setX(factor);
            scale.setY(factor);
            layers.resize(Math.rint(getWidth() / factor), Math.rint(getHeight() / factor));
        }
    }

    private void addLayers(Region... nodes) {
        layers.getTransforms().add(scale);
        controls.getRoot().getTransforms().add(barScale);
        layers.getChildren().addAll(nodes);
        layers.setManaged(false);
        getChildren().add(layers);
    }

    private static LessonViewModel withoutPanel(LessonViewModel view) {
        return view.scene() instanceof SceneViewModel.BoardScene board
                ? new LessonViewModel(
                        view.snapshot(),
                        new SceneViewModel.BoardScene(
                                board.options(), board.panel().withType(StepDisplay.Panel.NONE), board.panelWidth()),
                        view.card(),
                        view.controls())
                : view;
    }

    private void layOutSlide(double width, double height) {
        Region bar = controls.getRoot();
        // On a narrow screen, the widest combinations of controls are scaled down instead of being cut off.
        double barWidth = Math.max(width, bar.minWidth(-1));
        double barHeight = Math.ceil(bar.prefHeight(barWidth));
        barScale.setX(width / barWidth);
        barScale.setY(width / barWidth);
        bar.resizeRelocate(0, height - SlideLayout.PROGRESS_HEIGHT - barHeight, barWidth, barHeight);
        notificationColumn.resizeRelocate(width / 4, 4, width * 0.62, notificationColumn.prefHeight(width * 0.62));
        // The configuration panel replaces the slide's panel, and includes the same content with its controls.
        LessonViewModel view = settingsBox.isVisible() ? withoutPanel(model.slideView.get()) : model.slideView.get();
        double settingsWidth = settingsBox.isVisible() ? settingsBox.prefWidth(-1) : 0;
        double controlsHeight = bar.isVisible() ? barHeight : 0;
        if (!layoutChanges.updateInputs(
                view.snapshot(), view.card(), getStaticScene(view), width, height, controlsHeight, settingsWidth)) {
            return;
        }
        SlideLayout layout = new SlideLayout(view, width, height, controlsHeight);
        Figure frame = layout.drawFrame();
        frameView.resize(width, height);
        frameView.setSource((_, _, _) -> frame);
        NodeUtils.announceText(frameView, describeCaption(view));
        Rect band = layout.getFigureBounds();
        Rect sceneBounds = layout.getSceneBounds();
        figurePane.resizeRelocate(band.x(), band.y(), band.width(), band.height());
        settingsBox.resizeRelocate(width - SETTINGS_GAP - settingsWidth, band.y(), settingsWidth, band.height());
        double sceneRight = Math.min(sceneBounds.getRight(), width - 2 * SETTINGS_GAP - settingsWidth);
        sceneBox.resizeRelocate(
                sceneBounds.x(), sceneBounds.y() - band.y(), sceneRight - sceneBounds.x(), sceneBounds.height());
        sceneBox.setVisible(SlideRenderer.hasWindowView(view.scene()));
        staticView.resize(band.width(), band.height());
        updateStaticParts(view, layout);
        choicePane.resize(width, height);
        updateChoiceButtons(view.card(), layout.getChoiceBounds());
    }

    /** Returns the inputs of the scene's static parts. They do not change while a figure animates. */
    private static Object getStaticScene(LessonViewModel view) {
        return switch (view.scene()) {
            case SceneViewModel.BoardScene board ->
                List.of(
                        board.panel(),
                        board.options().bitsOnly(),
                        board.panel().isExplanatory() ? view.snapshot() : "");
            case SceneViewModel.Interactive _ -> SceneViewModel.Interactive.class;
            case SceneViewModel.Slide _, SceneViewModel.ScreenScene _, SceneViewModel.Invalid _ -> view.scene();
        };
    }

    private void updateStaticParts(LessonViewModel view, SlideLayout layout) {
        Rect band = layout.getFigureBounds();
        Notation notation = model.notation.get();
        if (!staticChanges.updateInputs(getStaticScene(view), band, notation)) {
            return;
        }
        if (cacheChanges.updateInputs(model.getEditor().getPlayer().getHistory(), notation)) {
            cache = new ComputationCache();
        }
        ComputationCache currentCache = cache;
        staticView.showSlide(() -> new ExportImage(
                "",
                new Figure(
                        band.width(),
                        band.height(),
                        List.of(SlideRenderer.renderStaticParts(view, layout, currentCache)
                                .translate(0, -band.y())))));
    }

    /** Positions a transparent button over each choice of a pending question. */
    private void updateChoiceButtons(CardViewModel card, List<Rect> choiceBounds) {
        List<QuestionViewModel.Option> options = card.question()
                .filter(QuestionViewModel::isPending)
                .map(QuestionViewModel::options)
                .orElse(List.of());
        List<Node> buttons = choicePane.getChildren();
        buttons.subList(Math.min(options.size(), buttons.size()), buttons.size())
                .clear();
        for (int index = 0; index < options.size(); index++) {
            if (index == buttons.size()) {
                Button button = new Button();
                button.getStyleClass().setAll("target");
                button.setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
                button.setMnemonicParsing(false);
                button.setManaged(false);
                buttons.add(button);
            }
            Button button = (Button) buttons.get(index);
            QuestionViewModel.Option option = options.get(index);
            Rect bounds = choiceBounds.get(index);
            button.setText(Markup.toPlainText(option.text()));
            NodeUtils.setOnAction(
                    button,
                    () -> model.updateDisplay(
                            player -> player.setResponse(option.selected() ? "" : option.response())));
            button.resizeRelocate(bounds.x(), bounds.y(), bounds.width(), bounds.height());
        }
    }

    private static String describeCaption(LessonViewModel view) {
        CardViewModel card = view.card();
        return Stream.of(
                        view.scene() instanceof SceneViewModel.Slide slide ? Markup.toPlainText(slide.note()) : "",
                        Markup.toPlainText(card.note()),
                        card.question()
                                .map(question -> Markup.toPlainText(question.text()))
                                .orElse(""),
                        card.feedback().map(GradeFeedback::toPlainText).orElse(""),
                        card.verdict()
                                .map(verdict -> verdict.headline() + ". " + verdict.formatSecondLine())
                                .orElse(""))
                .filter(text -> !text.isEmpty())
                .collect(Collectors.joining(" "));
    }
}
