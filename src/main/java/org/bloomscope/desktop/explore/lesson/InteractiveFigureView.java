package org.bloomscope.desktop.explore.lesson;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.bloomscope.desktop.controls.ChangeDetector;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.desktop.controls.Visibility;
import org.bloomscope.desktop.controls.WindowMode;
import org.bloomscope.desktop.figure.FigureView;
import org.bloomscope.view.interactive.model.InteractiveFigure;

/** Displays an interactive figure with its sliders and buttons, and forwards user actions to the given callbacks. */
public final class InteractiveFigureView {
    private final ObjIntConsumer<String> onSlide;
    private final Consumer<String> onPress;
    private final FigureView figureView = new FigureView();
    private final Pane targets = Visibility.hideInModes(new Pane(), WindowMode.IMAGE_CAPTURE);
    private final HBox controlRow = Visibility.hideInModes(
            NodeUtils.withStyleClasses(new HBox(), "row", "figure-controls"), WindowMode.IMAGE_CAPTURE);
    private final VBox root = NodeUtils.withStyleClasses(
            new VBox(new StackPane(figureView, targets), controlRow), "card", "interactive-figure");
    private final Map<String, Slider> sliders = new HashMap<>();
    private final Map<String, Label> valueLabels = new HashMap<>();
    private final Map<String, Button> buttons = new HashMap<>();
    private final Map<String, Button> targetButtons = new HashMap<>();
    private final ChangeDetector figureChanges = new ChangeDetector();
    private final ChangeDetector controlChanges = new ChangeDetector();
    private boolean updating;

    public InteractiveFigureView(ObjIntConsumer<String> onSlide, Consumer<String> onPress) {
        this.onSlide = onSlide;
        this.onPress = onPress;
        root.setId("interactiveFigure");
        NodeUtils.setVisible(controlRow, false);
        root.setMinSize(0, 0);
        figureView.setAccessibleRole(AccessibleRole.TEXT);
        targets.setMinSize(0, 0);
        targets.setPrefSize(0, 0);
        controlRow.setMinHeight(Region.USE_PREF_SIZE);
        VBox.setVgrow(figureView.getParent(), Priority.ALWAYS);
    }

    public Region getRoot() {
        return root;
    }

    /** Returns the row of sliders and buttons, which is visible only if the figure has some. */
    public Region getControlRow() {
        return controlRow;
    }

    public void setFigure(InteractiveFigure figure) {
        if (!figureChanges.updateInputs(figure)) {
            return;
        }
        updating = true;
        List<InteractiveFigure.Slider> sliderSpecs = figure.getSliders();
        if (controlChanges.updateInputs(
                sliderSpecs.stream().map(InteractiveFigure.Slider::id).toList(),
                figure.getButtons().stream().map(InteractiveFigure.Button::id).toList())) {
            controlRow.getChildren().clear();
            sliderSpecs.forEach(this::addSlider);
            figure.getButtons()
                    .forEach(button ->
                            controlRow.getChildren().add(buttons.computeIfAbsent(button.id(), this::createButton)));
        }
        sliderSpecs.forEach(this::updateSlider);
        figure.getButtons()
                .forEach(button -> requireNonNull(buttons.get(button.id())).setText(button.label()));
        NodeUtils.setVisible(controlRow, !controlRow.getChildren().isEmpty());
        updating = false;
        figureView.setSource((width, height, textSize) -> {
            InteractiveFigure.Layout layout = figure.layOut(width, height, textSize);
            layOutTargets(layout.targets());
            return layout.figure();
        });
        if (!figure.isAnimating()) {
            NodeUtils.announceText(figureView, figure.getDescription());
        }
    }

    private void addSlider(InteractiveFigure.Slider spec) {
        Slider slider = new Slider();
        slider.setId("slider-" + spec.id());
        slider.setAccessibleText(spec.label());
        slider.setBlockIncrement(1);
        slider.valueProperty().addListener((_, oldValue, newValue) -> {
            int value = (int) Math.round(newValue.doubleValue());
            if (!updating && value != Math.round(oldValue.doubleValue())) {
                onSlide.accept(spec.id(), value);
            }
        });
        HBox.setHgrow(slider, Priority.ALWAYS);
        Label name = NodeUtils.createLabel(spec.label(), "muted");
        Label value = NodeUtils.createLabel("", "strong", "slider-value");
        List.of(name, value).forEach(label -> label.setMinWidth(Region.USE_PREF_SIZE));
        sliders.put(spec.id(), slider);
        valueLabels.put(spec.id(), value);
        controlRow.getChildren().addAll(name, slider, value);
    }

    private void updateSlider(InteractiveFigure.Slider spec) {
        Slider slider = requireNonNull(sliders.get(spec.id()));
        slider.setMin(spec.min());
        slider.setMax(spec.max());
        // Set the value only if it differs after rounding, so that dragging the thumb stays smooth.
        if (Math.round(slider.getValue()) != spec.value()) {
            slider.setValue(spec.value());
        }
        requireNonNull(valueLabels.get(spec.id())).setText(spec.formattedValue());
    }

    private Button createButton(String id) {
        Button button = NodeUtils.createButton("", () -> onPress.accept(id));
        button.setId(id);
        return button;
    }

    /**
     * Positions a transparent button over each of {@code targetSpecs}, which makes it accessible to the keyboard and to
     * screen readers.
     */
    private void layOutTargets(List<InteractiveFigure.Target> targetSpecs) {
        List<Node> activeButtons = new ArrayList<>();
        for (InteractiveFigure.Target target : targetSpecs) {
            Button button = targetButtons.computeIfAbsent(target.id(), id -> {
                Button newButton = createButton(id);
                newButton.getStyleClass().setAll("target");
                newButton.setManaged(false);
                return newButton;
            });
            button.setAccessibleText(target.label());
            button.resizeRelocate(
                    target.bounds().x(),
                    target.bounds().y(),
                    target.bounds().width(),
                    target.bounds().height());
            activeButtons.add(button);
        }
        if (!activeButtons.equals(targets.getChildren())) {
            targets.getChildren().retainAll(activeButtons);
            activeButtons.stream().filter(button -> button.getParent() == null).forEach(targets.getChildren()::add);
        }
    }
}
