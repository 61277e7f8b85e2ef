package org.bloomscope.desktop.explore.panels;

import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Slider;
import javafx.scene.layout.Region;
import org.bloomscope.common.text.EnumNames;
import org.bloomscope.common.text.NamedConstant;
import org.bloomscope.desktop.controls.FxmlViews;
import org.bloomscope.desktop.controls.Icon;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.desktop.controls.SegmentedControl;
import org.bloomscope.desktop.explore.ExploreModel;
import org.bloomscope.lesson.player.LessonPlayer;
import org.bloomscope.script.playback.ScriptPlayer;

/** The playback controls. “Predict first” appears here while it is enabled, and a click disables it. */
public final class TransportBar {
    /** The current action of the play/pause button. */
    private enum PlayAction implements NamedConstant {
        PLAY("play"),
        PAUSE("pause"),
        REPLAY("replay");

        private final String storedName;

        PlayAction(String storedName) {
            this.storedName = storedName;
        }

        @Override
        public String getStoredName() {
            return storedName;
        }
    }

    @FXML
    private Button stepBack;

    @FXML
    private Button pause;

    @FXML
    private Icon pauseIcon;

    @FXML
    private Button stepForward;

    @FXML
    private Slider scrubber;

    @FXML
    private CheckBox predictFirst;

    private final Region root = FxmlViews.load(this, Region.class);
    private final ExploreModel model;
    private boolean updating;

    public TransportBar(ExploreModel model) {
        this.model = model;
        NodeUtils.setOnAction(stepBack, () -> model.runPlayerAction(LessonPlayer::stepBack));
        NodeUtils.setOnAction(stepForward, () -> model.runPlayerAction(LessonPlayer::stepForward));
        NodeUtils.setOnAction(
                pause,
                () -> model.movePlayhead(
                        getPlayAction() == PlayAction.REPLAY ? ScriptPlayer::replayStep : ScriptPlayer::togglePause));
        List.of(stepBack, stepForward).forEach(NodeUtils::installAccessibleTooltip);
        predictFirst.selectedProperty().bindBidirectional(model.window.predictFirst);
        NodeUtils.runAndObserve(
                () -> NodeUtils.setVisible(predictFirst, predictFirst.isSelected()), predictFirst.selectedProperty());
        // Hidden while editing, where the step list replaces it.
        NodeUtils.runAndObserve(() -> NodeUtils.setVisible(root, !model.editing.get()), model.editing);
        scrubber.valueProperty().addListener((_, _, newValue) -> {
            if (!updating) {
                model.movePlayhead(player -> player.seek((int) Math.round(newValue.doubleValue())));
            }
        });
        // Hide the slider until the first edit. It keeps its layout space, so other controls do not shift.
        model.branchedScript.addListener((_, _, _) -> scrubber.setVisible(true));
        NodeUtils.runAndObserve(() -> updateView(model.transport.get()), model.transport);
    }

    public Region getRoot() {
        return root;
    }

    private PlayAction getPlayAction() {
        ExploreModel.TransportState transport = model.transport.get();
        return transport.paused() ? PlayAction.PLAY : transport.animating() ? PlayAction.PAUSE : PlayAction.REPLAY;
    }

    private void updateView(ExploreModel.TransportState transport) {
        updating = true;
        scrubber.setMax(Math.max(1, transport.lastFrame()));
        scrubber.setValue(transport.frame());
        updating = false;
        scrubber.setVisible(scrubber.isVisible() || transport.paused());
        pauseIcon.setName(EnumNames.format(getPlayAction()));
        pause.setText(SegmentedControl.formatCapitalizedName(getPlayAction()));
        // Dimmed but never disabled, so that the buttons keep the focus and accept clicks during background tasks.
        NodeUtils.setPseudoClass(pause, "idle", transport.lastFrame() == 0);
        NodeUtils.setPseudoClass(stepBack, "idle", transport.frame() == 0);
        NodeUtils.setPseudoClass(
                stepForward, "idle", transport.frame() == transport.lastFrame() && !transport.onBranch());
    }
}
