package org.bloomscope.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.javafx.stage.WindowHelper;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Dimension2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.scene.layout.Pane;
import javafx.stage.Stage;
import org.bloomscope.common.platform.OperatingSystem;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Tests the platform-specific full-screen behavior of a presentation window. */
class PlatformWindowTest extends WindowTest {
    private final BooleanProperty presenting = new SimpleBooleanProperty();
    private Stage presentationStage;

    @AfterEach
    void closePresentation() {
        if (presentationStage != null) {
            runOnFxThread(presentationStage::hide);
        }
    }

    @Test
    void fullScreenAndPresentationModeStayInSyncOnMacOs() {
        openPresentation(OperatingSystem.MAC, 1);
        for (boolean enabled : List.of(true, false)) {
            runOnFxThread(() -> presentationStage.setFullScreen(enabled));
            assertThat(callOnFxThread(presenting::get)).isEqualTo(enabled);
        }
        for (boolean enabled : List.of(true, false)) {
            runOnFxThread(() -> presenting.set(enabled));
            assertThat(callOnFxThread(presentationStage::isFullScreen)).isEqualTo(enabled);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"WINDOWS", "LINUX"})
    void presentationModeSurvivesFocusLossOnWindowsAndLinux(OperatingSystem os) {
        openPresentation(os, 2);
        runOnFxThread(() -> presenting.set(true));
        setPresentationFocused(false);
        runOnFxThread(() -> presentationStage.setFullScreen(false));
        assertThat(callOnFxThread(presenting::get)).isTrue();
        setPresentationFocused(true);
        assertThat(callOnFxThread(presentationStage::isFullScreen)).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"WINDOWS, 2, true, true", "WINDOWS, 1, true, false", "WINDOWS, 2, false, false", "LINUX, 2, true, false"
    })
    void focusLossRaisesWindowOnlyWhenPresentingOnWindowsWithTwoDisplays(
            OperatingSystem os, int displayCount, boolean enabled, boolean expectedRaised) {
        openPresentation(os, displayCount);
        List<Boolean> onTop = new CopyOnWriteArrayList<>();
        runOnFxThread(() -> {
            presenting.set(enabled);
            presentationStage.alwaysOnTopProperty().addListener((_, _, newValue) -> onTop.add(newValue));
        });
        setPresentationFocused(false);
        assertThat(callOnFxThread(presentationStage::isFocused)).isFalse();
        assertThat(onTop).isEqualTo(expectedRaised ? List.of(true, false) : List.of());
    }

    /**
     * The work areas are 1366x768 and 1080p at 150%, both minus a task bar, a projector without a task bar, and a large
     * display.
     */
    @ParameterizedTest
    @CsvSource({"1366, 728, 1180, 688", "1280, 672, 1180, 632", "1024, 768, 1024, 728", "1440, 875, 1180, 768"})
    void initialSizeReservesTitleBarHeight(int availableWidth, int availableHeight, int width, int height) {
        assertThat(Launcher.computeContentSize(new Rectangle2D(0, 0, availableWidth, availableHeight)))
                .isEqualTo(new Dimension2D(width, height));
    }

    /** Sets the focus state directly, because the headless platform does not report focus loss to a window. */
    private void setPresentationFocused(boolean focused) {
        runOnFxThread(() -> WindowHelper.setFocused(presentationStage, focused));
    }

    private void openPresentation(OperatingSystem os, int displayCount) {
        runOnFxThread(() -> {
            presentationStage = new Stage();
            presentationStage.setScene(new Scene(new Pane(), 400, 300));
            new FullScreenController(presentationStage, presenting, os, () -> displayCount).attach();
            presentationStage.show();
            presentationStage.requestFocus();
        });
    }
}
