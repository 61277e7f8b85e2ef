package org.bloomscope.desktop.speaker;

import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.layout.Region;
import javafx.stage.Stage;
import org.bloomscope.desktop.controls.DialogLayer;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.desktop.explore.ExploreModel;
import org.bloomscope.desktop.host.FrameClock;
import org.bloomscope.desktop.screen.Screen;
import org.bloomscope.desktop.screen.ScreenServices;

/** The audience window and the speaker panel. While open, both are synchronized with the main window on every frame. */
public final class SpeakerView {
    /** The width of the panel before scaling. */
    public static final double WIDTH = 380;

    private final DialogLayer dialogLayer;
    private final AudienceView audienceView;
    private final AudienceWindow audienceWindow;
    private final SpeakerPanel panel;
    private final FrameClock.Loop frameLoop;
    private boolean open;
    private boolean refreshScheduled;

    public SpeakerView(
            Stage stage,
            ScreenServices services,
            ExploreModel model,
            Supplier<Screen> currentScreen,
            Supplier<String> courseTitle,
            AudienceOptions audienceOptions) {
        dialogLayer = services.dialogLayer();
        audienceView = new AudienceView(services, model, currentScreen, courseTitle, audienceOptions.blanked);
        audienceWindow = new AudienceWindow(
                stage,
                audienceView.getRoot(),
                () -> services.appearance().presenting.set(false));
        panel = new SpeakerPanel(services, model, audienceOptions);
        panel.getRoot().setMaxWidth(WIDTH);
        frameLoop = services.host().clock().createLoop(_ -> scheduleRefresh());
    }

    public Region getPanel() {
        return panel.getRoot();
    }

    public void restartClock() {
        panel.restartClock();
    }

    /** Shows the audience view covering {@code displayBounds}. */
    public void showOnDisplay(Rectangle2D displayBounds) {
        audienceWindow.coverDisplay(displayBounds);
        setOpen(true);
    }

    /** Shows the audience view as a normal window in {@code workArea}. */
    public void showInWindow(Rectangle2D workArea) {
        audienceWindow.openWindowed(workArea);
        dialogLayer.showToast("Share the window “" + AudienceWindow.TITLE + "”. It may be behind this one.");
        setOpen(true);
    }

    public void close() {
        audienceWindow.close();
        setOpen(false);
    }

    private void setOpen(boolean open) {
        this.open = open;
        frameLoop.setRunning(open);
        NodeUtils.setVisible(panel.getRoot(), open);
        scheduleRefresh();
    }

    /** Schedules a refresh for after the current frame, when the main window has been laid out. */
    private void scheduleRefresh() {
        if (!refreshScheduled) {
            refreshScheduled = true;
            Platform.runLater(() -> {
                refreshScheduled = false;
                if (open) {
                    audienceView.refresh();
                    panel.refresh(audienceView.getAspect());
                }
            });
        }
    }
}
