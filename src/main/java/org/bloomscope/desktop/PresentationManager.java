package org.bloomscope.desktop;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Rectangle2D;
import javafx.stage.Stage;
import org.bloomscope.desktop.controls.WindowBounds;
import org.bloomscope.desktop.host.Displays;
import org.bloomscope.desktop.host.Displays.Display;
import org.bloomscope.desktop.screen.LazyView;
import org.bloomscope.desktop.screen.ScreenServices;
import org.bloomscope.desktop.speaker.AudienceOptions;
import org.bloomscope.desktop.speaker.SpeakerView;

/**
 * Arranges the windows when Present mode starts or ends and when a display is added or removed. With one display, the
 * main window is full screen. With several, or if the audience view is windowed, the main window becomes the speaker
 * view.
 */
final class PresentationManager {
    /** Whether the audience sees the main window in full screen. */
    final BooleanProperty fullScreen = new SimpleBooleanProperty();

    /** Whether the audience has a separate window, and the main window shows the speaker view. */
    final BooleanProperty speakerViewActive = new SimpleBooleanProperty();

    private final Stage stage;
    private final Displays displays;
    private final BooleanProperty presenting;
    private final AudienceOptions audienceOptions;
    private final LazyView<SpeakerView> speakerView;
    private Optional<Placement> savedPlacement = Optional.empty();
    private Optional<Display> speakerDisplay = Optional.empty();
    private Rectangle2D initialBounds = Rectangle2D.EMPTY;
    private boolean arranging;
    private boolean fullScreenBySystem;
    private boolean clockStarted;

    private record Placement(Rectangle2D bounds, boolean maximized) {}

    PresentationManager(
            Stage stage, ScreenServices services, AudienceOptions audienceOptions, LazyView<SpeakerView> speakerView) {
        this.stage = stage;
        this.audienceOptions = audienceOptions;
        this.speakerView = speakerView;
        displays = services.host().displays();
        presenting = services.appearance().presenting;
    }

    void attach() {
        new FullScreenController(stage, fullScreen).attach();
        // On macOS, the full-screen button of the title bar starts and ends Present mode.
        fullScreen.addListener((_, _, enabled) -> {
            if (!arranging) {
                fullScreenBySystem = enabled;
                presenting.set(enabled);
                arrangeWindows();
            }
        });
        presenting.addListener((_, _, enabled) -> {
            initialBounds = WindowBounds.getBounds(stage);
            clockStarted = false;
            fullScreenBySystem &= enabled;
            audienceOptions.blanked.set(false);
            audienceOptions.windowed.set(enabled && audienceOptions.windowed.get());
            arrangeWindows();
        });
        audienceOptions.windowed.addListener((_, _, _) -> arrangeWindows());
        audienceOptions.displaysSwapped.addListener((_, _, _) -> arrangeWindows());
        displays.addChangeListener(stage, this::arrangeWindows);
    }

    /** Starts or continues Present mode with the audience view in a normal window. */
    void presentInWindow() {
        fullScreenBySystem = false;
        audienceOptions.windowed.set(true);
        presenting.set(true);
    }

    /** Closes the speaker view, if it was created. Call this when the main window closes. */
    void close() {
        speakerView.getIfCreated().ifPresent(SpeakerView::close);
    }

    private void arrangeWindows() {
        List<Display> connectedDisplays = displays.getDisplays();
        if (connectedDisplays.isEmpty() || !stage.isShowing()) {
            return;
        }
        boolean separateAudienceWindow = presenting.get()
                && !fullScreenBySystem
                && (audienceOptions.windowed.get() || connectedDisplays.size() > 1);
        arranging = true;
        if (separateAudienceWindow) {
            fullScreen.set(false);
            showSpeakerView(connectedDisplays);
        } else {
            close();
            speakerViewActive.set(false);
            restorePlacement(connectedDisplays);
            fullScreen.set(presenting.get());
        }
        arranging = false;
    }

    private void showSpeakerView(List<Display> connectedDisplays) {
        if (audienceOptions.windowed.get()) {
            // Prefer a display that does not contain the speaker's window.
            Rectangle2D speakerBounds = WindowBounds.getBounds(stage);
            speakerView
                    .get()
                    .showInWindow(connectedDisplays.stream()
                            .filter(display -> !WindowBounds.isOnDisplay(speakerBounds, display.bounds()))
                            .findFirst()
                            .orElse(connectedDisplays.getFirst())
                            .workArea());
        } else {
            // If there are several secondary displays, the projector is the one that contained the window.
            Display secondaryDisplay = connectedDisplays.stream()
                    .skip(1)
                    .filter(display -> WindowBounds.isOnDisplay(initialBounds, display.bounds()))
                    .findFirst()
                    .orElse(connectedDisplays.get(1));
            boolean swapped = audienceOptions.displaysSwapped.get();
            speakerView.get().showOnDisplay((swapped ? connectedDisplays.getFirst() : secondaryDisplay).bounds());
            moveToDisplay(swapped ? secondaryDisplay : connectedDisplays.getFirst());
        }
        if (!clockStarted) {
            clockStarted = true;
            speakerView.get().restartClock();
        }
        speakerViewActive.set(true);
    }

    private void moveToDisplay(Display display) {
        if (!speakerDisplay.equals(Optional.of(display))) {
            speakerDisplay = Optional.of(display);
            savedPlacement = savedPlacement.or(
                    () -> Optional.of(new Placement(WindowBounds.getBounds(stage), stage.isMaximized())));
            stage.setMaximized(false);
            WindowBounds.setBounds(stage, display.workArea());
        }
    }

    /**
     * Restores the saved window bounds, or moves the window to the first of {@code connectedDisplays} if its display
     * was removed.
     */
    private void restorePlacement(List<Display> connectedDisplays) {
        savedPlacement.ifPresent(placement -> {
            boolean displayConnected = connectedDisplays.stream()
                    .anyMatch(display -> WindowBounds.isOnDisplay(placement.bounds(), display.bounds()));
            WindowBounds.setBounds(
                    stage,
                    displayConnected
                            ? placement.bounds()
                            : connectedDisplays.getFirst().workArea());
            stage.setMaximized(placement.maximized());
        });
        savedPlacement = Optional.empty();
        speakerDisplay = Optional.empty();
    }
}
