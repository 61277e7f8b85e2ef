package org.bloomscope.desktop;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.desktop.controls.Visibility;
import org.bloomscope.desktop.controls.WindowMode;
import org.bloomscope.desktop.host.FrameClock;

/**
 * Shows temporary notifications without covering content. A message appears in the spacer of the toolbar if it fits,
 * and otherwise in a separate row.
 */
final class NotificationBar {
    private static final long BASE_DURATION_NANOS = 2_500_000_000L;
    private static final long NANOS_PER_CHARACTER = 35_000_000;

    private final Label label = Visibility.hideInModes(NodeUtils.createLabel("", "toast"), WindowMode.IMAGE_CAPTURE);
    private final StackPane toolbarSpacer;
    private final ScreenManager screenManager;
    private final FrameClock.Loop timer;
    private long remainingNanos;

    NotificationBar(FrameClock clock, StackPane toolbarSpacer, ScreenManager screenManager) {
        this.toolbarSpacer = toolbarSpacer;
        this.screenManager = screenManager;
        label.setId("toast");
        label.setMinHeight(Region.USE_PREF_SIZE);
        label.setMaxWidth(Double.MAX_VALUE);
        timer = clock.createLoop(elapsedNanos -> {
            remainingNanos -= elapsedNanos;
            if (remainingNanos <= 0) {
                hide();
            }
        });
        screenManager.currentScreenId.addListener((_, _, _) -> hide());
    }

    void show(String text) {
        hide();
        label.setText(text);
        toolbarSpacer.getChildren().add(label);
        label.applyCss();
        if (!toolbarSpacer.getParent().isVisible() || label.prefWidth(-1) > toolbarSpacer.getWidth()) {
            // Insert the label directly below the growing node, so that the controls do not move.
            List<Node> columnChildren =
                    screenManager.getCurrentScreen().getNotificationColumn().getChildren();
            int growingIndex =
                    columnChildren.stream().map(VBox::getVgrow).toList().indexOf(Priority.ALWAYS);
            columnChildren.add(growingIndex + 1, label);
        }
        NodeUtils.announceText(label, text);
        remainingNanos = BASE_DURATION_NANOS + NANOS_PER_CHARACTER * text.length();
        timer.setRunning(true);
    }

    void hide() {
        if (label.getParent() instanceof Pane parent) {
            parent.getChildren().remove(label);
        }
        timer.setRunning(false);
    }
}
