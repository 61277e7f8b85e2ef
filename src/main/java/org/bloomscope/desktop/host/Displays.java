package org.bloomscope.desktop.host;

import java.util.List;
import java.util.stream.Stream;
import javafx.collections.ListChangeListener;
import javafx.collections.WeakListChangeListener;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Window;

/** Provides the connected displays. */
public interface Displays {
    /** A display. {@code workArea} is its {@code bounds} without the system's task and menu bars. */
    record Display(Rectangle2D bounds, Rectangle2D workArea) {}

    Displays SYSTEM = new Displays() {
        @Override
        public List<Display> getDisplays() {
            return Stream.concat(Stream.of(Screen.getPrimary()), Screen.getScreens().stream())
                    .map(screen -> new Display(screen.getBounds(), screen.getVisualBounds()))
                    .distinct()
                    .toList();
        }

        @Override
        public void addChangeListener(Window window, Runnable listener) {
            ListChangeListener<Screen> screenListener = _ -> listener.run();
            // The screen list is static, so a strong listener would keep a closed window in memory.
            window.getProperties().put(listener, screenListener);
            Screen.getScreens().addListener(new WeakListChangeListener<>(screenListener));
        }
    };

    /** Returns the connected displays, with the primary display first. Mirrored displays count as one. */
    List<Display> getDisplays();

    /** Registers {@code listener} for display changes, for the lifetime of {@code window}. */
    void addChangeListener(Window window, Runnable listener);
}
