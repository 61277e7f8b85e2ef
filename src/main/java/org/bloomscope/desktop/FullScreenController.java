package org.bloomscope.desktop;

import java.util.function.IntSupplier;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.geometry.Rectangle2D;
import javafx.scene.input.KeyCombination;
import javafx.stage.Stage;
import org.bloomscope.common.platform.OperatingSystem;
import org.bloomscope.desktop.controls.WindowBounds;

/** Makes the window full screen on its current display, and keeps it so when it loses focus. */
final class FullScreenController {
    private final Stage stage;
    private final BooleanProperty presenting;
    private final OperatingSystem operatingSystem;
    private final IntSupplier displayCount;
    private Rectangle2D savedBounds = Rectangle2D.EMPTY;

    FullScreenController(Stage stage, BooleanProperty presenting) {
        // An explicitly selected toolkit, such as Headless, has no platform-specific window behavior.
        this(
                stage,
                presenting,
                System.getProperty("glass.platform") == null ? OperatingSystem.CURRENT : OperatingSystem.OTHER,
                () -> javafx.stage.Screen.getScreens().size());
    }

    FullScreenController(
            Stage stage, BooleanProperty presenting, OperatingSystem operatingSystem, IntSupplier displayCount) {
        this.stage = stage;
        this.presenting = presenting;
        this.operatingSystem = operatingSystem;
        this.displayCount = displayCount;
    }

    void attach() {
        stage.setFullScreenExitHint("");
        stage.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);
        if (operatingSystem == OperatingSystem.MAC) {
            bindToFullScreen();
        } else {
            enforceFullScreen();
        }
    }

    /**
     * Synchronizes {@code presenting} with the full-screen state. macOS positions the window itself, and changes that
     * state only on request, such as from the title bar button.
     */
    private void bindToFullScreen() {
        stage.fullScreenProperty().addListener((_, _, enabled) -> presenting.set(enabled));
        presenting.addListener((_, _, enabled) -> {
            if (stage.isFullScreen() != enabled) {
                stage.setFullScreen(enabled);
            }
        });
    }

    private void enforceFullScreen() {
        presenting.addListener((_, _, enabled) -> {
            if (enabled) {
                enterFullScreen();
            } else {
                exitFullScreen();
            }
        });
        stage.focusedProperty().addListener((_, _, focused) -> {
            if (focused && presenting.get()) {
                // Some platforms exit full screen on focus loss. The window still covers the display, so re-enter full
                // screen.
                stage.setFullScreen(true);
            } else if (!focused && operatingSystem == OperatingSystem.WINDOWS) {
                Platform.runLater(this::raiseWindow);
            }
        });
    }

    /**
     * Raises the window if there are several displays. On Windows, JavaFX lowers a full-screen window that loses focus.
     * That is correct for one display, but with two the audience must still see the presentation.
     */
    private void raiseWindow() {
        if (presenting.get() && !stage.isFocused() && displayCount.getAsInt() > 1) {
            // Unlike toFront, this does not take the keyboard focus, and other windows can still be raised above this
            // one.
            stage.setAlwaysOnTop(true);
            stage.setAlwaysOnTop(false);
        }
    }

    private void enterFullScreen() {
        savedBounds = WindowBounds.getBounds(stage);
        if (!stage.isMaximized()) {
            WindowBounds.setBounds(
                    stage,
                    javafx.stage.Screen.getScreensForRectangle(
                                    savedBounds.getMinX() + savedBounds.getWidth() / 2,
                                    savedBounds.getMinY() + savedBounds.getHeight() / 2,
                                    1,
                                    1)
                            .stream()
                            .findFirst()
                            .orElse(javafx.stage.Screen.getPrimary())
                            .getBounds());
        }
        stage.setFullScreen(true);
    }

    private void exitFullScreen() {
        stage.setFullScreen(false);
        if (!stage.isMaximized()) {
            WindowBounds.setBounds(stage, savedBounds);
        }
    }
}
