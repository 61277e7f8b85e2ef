package org.bloomscope.desktop.explore.present;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.desktop.controls.Visibility;
import org.bloomscope.desktop.controls.WindowMode;
import org.bloomscope.desktop.explore.ExploreModel;
import org.bloomscope.desktop.explore.card.CardPanel;
import org.bloomscope.desktop.host.FrameClock;
import org.bloomscope.desktop.screen.ScreenServices;
import org.bloomscope.lesson.viewmodel.ControlsViewModel;
import org.bloomscope.lesson.viewmodel.LessonViewModel;
import org.bloomscope.lesson.viewmodel.SceneViewModel;
import org.bloomscope.view.interactive.model.InteractiveFigure;

/**
 * The row of controls at the bottom of the slide. It appears on typing, Tab or pointer movement, and disappears after a
 * timeout or a clicker key. In the speaker view it is always visible.
 */
public final class PresentControls {

    private static final long IDLE_TIMEOUT_NANOS = 4_000_000_000L;

    final ToggleButton settingsToggle = new ToggleButton("Settings");

    private final HBox row = NodeUtils.withStyleClasses(new HBox(), "row");
    private final HBox figureControlsBox = new HBox();
    private final HBox footerBox = new HBox();
    private final VBox indexEntryBox = new VBox();
    private final VBox root = NodeUtils.withStyleClasses(new VBox(indexEntryBox, row), "present-controls");
    private final NodeMover mover = new NodeMover();
    private final ExploreModel model;
    private final CardPanel card;
    private final Region figureControls;
    private final Region keyRow;
    private final Region transportBar;
    private final List<TextInputControl> fields;
    private final ObservableValue<Set<WindowMode>> modes = Visibility.observeModes(root);
    private final FrameClock.Loop timer;
    private boolean active;
    private boolean requested;
    private long idleNanos;

    public PresentControls(
            ExploreModel model,
            ScreenServices services,
            CardPanel card,
            Region figureControls,
            Region keyRow,
            TextInputControl keyField,
            Region transportBar) {
        this.model = model;
        this.card = card;
        this.figureControls = figureControls;
        this.keyRow = keyRow;
        this.transportBar = transportBar;
        root.setId("presentControls");
        settingsToggle.setId("presentSettings");
        settingsToggle.setMinWidth(Region.USE_PREF_SIZE);
        timer = services.host().clock().createLoop(this::advanceTimer);
        fields = List.of(keyField, card.getAnswerField());
        fields.forEach(field -> field.textProperty().addListener((_, _, text) -> {
            // A number key also sets the answer's text, but does so while the question has no visible field.
            if (active && !text.isEmpty() && field.isVisible()) {
                show();
            }
        }));
        NodeUtils.runAndObserve(
                this::updateView, model.view, model.pendingCommand, modes, settingsToggle.selectedProperty());
    }

    Region getRoot() {
        return root;
    }

    /**
     * Moves the controls from the Explore screen to this row if {@code enabled} is true, and restores them otherwise.
     */
    void setActive(boolean enabled) {
        active = enabled;
        settingsToggle.setSelected(
                enabled && model.view.get().controls().mode() == ControlsViewModel.Mode.ALL_CONTROLS);
        if (enabled) {
            mover.moveNode(fields.getLast(), row);
            row.getChildren().add(figureControlsBox);
            mover.moveNode(figureControls, figureControlsBox);
            mover.moveNode(keyRow, row);
            mover.moveNode(transportBar, row);
            row.getChildren().addAll(settingsToggle, footerBox);
            mover.moveNode(card.getFooter(), footerBox);
            Stream.of(figureControls, figureControlsBox, transportBar, footerBox, card.getFooter())
                    .forEach(node -> HBox.setHgrow(node, Priority.ALWAYS));
            mover.moveNode(card.getRoot(), indexEntryBox);
        } else {
            mover.restoreNodes();
            row.getChildren().clear();
        }
        hide();
    }

    void show() {
        requested = true;
        idleNanos = 0;
        timer.setRunning(true);
        updateView();
    }

    void hide() {
        requested = false;
        timer.setRunning(false);
        updateView();
    }

    private void advanceTimer(long elapsedNanos) {
        idleNanos += elapsedNanos;
        if (idleNanos >= IDLE_TIMEOUT_NANOS) {
            boolean isTyping = fields.stream()
                    .anyMatch(field -> field.isFocused() && field.getSelection().getLength() < field.getLength());
            boolean hasKeyboardFocus = root.isFocusWithin() && NodeUtils.hasKeyboardFocus(root.getScene());
            boolean isMenuOpen = Window.getWindows().stream().anyMatch(ContextMenu.class::isInstance);
            idleNanos = 0;
            if (!root.isHover() && !isTyping && !hasKeyboardFocus && !isMenuOpen) {
                hide();
            }
        }
    }

    private void updateView() {
        boolean enteringIndexes = model.pendingCommand.get().isPresent();
        boolean visible = requested
                || enteringIndexes
                || settingsToggle.isSelected()
                || modes.getValue().contains(WindowMode.SPEAKER);
        if (!visible && root.isFocusWithin()) {
            // By default the focus would move to the next control, which would then receive the clicker's keys.
            root.getScene().getRoot().requestFocus();
        }
        root.setVisible(visible);
        NodeUtils.setVisible(indexEntryBox, enteringIndexes);
        LessonViewModel view = model.view.get();
        boolean hasFigureControls = view.scene() instanceof SceneViewModel.Interactive(InteractiveFigure figure)
                && !(figure.getSliders().isEmpty() && figure.getButtons().isEmpty());
        NodeUtils.setVisible(figureControlsBox, hasFigureControls);
        // The row is too narrow for both, and key input has no effect on an interactive figure.
        NodeUtils.setVisible(card.getKeyFieldContainer(), !(active && hasFigureControls));
        // With all controls visible, the playback buttons replace Back and Next.
        NodeUtils.setVisible(
                footerBox,
                view.controls().mode() == ControlsViewModel.Mode.GUIDED
                        || view.controls().onBranch());
        NodeUtils.setVisible(settingsToggle, view.scene() instanceof SceneViewModel.BoardScene);
    }
}
