package org.bloomscope.desktop.speaker;

import java.util.Objects;
import javafx.event.Event;
import javafx.event.EventTarget;
import javafx.geometry.Rectangle2D;
import javafx.scene.Cursor;
import javafx.scene.Scene;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import javafx.stage.Stage;
import javafx.stage.StageStyle;
import org.bloomscope.desktop.controls.WindowBounds;
import org.jspecify.annotations.Nullable;

/** The audience window, which either covers a display or is a normal window for screen sharing. */
final class AudienceWindow {
    static final String TITLE = "Bloomscope: audience view";
    private static final double WINDOWED_WIDTH = 960;
    private static final double WINDOWED_HEIGHT = 540;

    private final Stage speakerStage;
    private final Scene scene;
    private final Runnable onClosed;
    private @Nullable Stage stage;

    /** Creates a window for {@code content}. {@code onClosed} runs when the user closes it. */
    AudienceWindow(Stage speakerStage, Region content, Runnable onClosed) {
        this.speakerStage = speakerStage;
        this.onClosed = onClosed;
        scene = new Scene(content, WINDOWED_WIDTH, WINDOWED_HEIGHT);
        // A clicker sends keys to the focused window, so forward them to the speaker's window.
        scene.addEventFilter(KeyEvent.ANY, keyEvent -> {
            EventTarget target =
                    Objects.requireNonNullElse(speakerStage.getScene().getFocusOwner(), speakerStage.getScene());
            keyEvent.consume();
            Event.fireEvent(target, keyEvent.copyFor(target, target));
        });
    }

    /**
     * Covers {@code displayBounds} with an undecorated window. Full-screen mode is not used, because some platforms
     * exit it when the speaker's window gains focus.
     */
    void coverDisplay(Rectangle2D displayBounds) {
        Stage undecoratedStage = getOrCreateStage(StageStyle.UNDECORATED);
        undecoratedStage.setAlwaysOnTop(true);
        scene.setCursor(Cursor.NONE);
        WindowBounds.setBounds(undecoratedStage, displayBounds);
        undecoratedStage.show();
        speakerStage.requestFocus();
    }

    /**
     * Opens a normal window in the corner of {@code workArea}, behind the speaker's window. An open window is not
     * moved.
     */
    void openWindowed(Rectangle2D workArea) {
        Stage windowedStage = getOrCreateStage(StageStyle.DECORATED);
        if (!windowedStage.isShowing()) {
            scene.setCursor(null);
            WindowBounds.setBounds(
                    windowedStage,
                    new Rectangle2D(workArea.getMinX(), workArea.getMinY(), WINDOWED_WIDTH, WINDOWED_HEIGHT));
            windowedStage.show();
            speakerStage.toFront();
            speakerStage.requestFocus();
        }
    }

    void close() {
        if (stage != null) {
            stage.hide();
            stage.setScene(null);
            stage = null;
        }
    }

    /**
     * Returns a stage with {@code style}, replacing the current one if necessary, because the style of a stage is
     * immutable.
     */
    private Stage getOrCreateStage(StageStyle style) {
        if (stage == null || stage.getStyle() != style) {
            close();
            stage = new Stage(style);
            stage.setTitle(TITLE);
            stage.getIcons().setAll(speakerStage.getIcons());
            stage.setScene(scene);
            stage.setOnCloseRequest(event -> {
                event.consume();
                onClosed.run();
            });
        }
        return stage;
    }
}
