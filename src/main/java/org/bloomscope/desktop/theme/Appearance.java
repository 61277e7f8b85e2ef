package org.bloomscope.desktop.theme;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.application.Application;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ChangeListener;
import javafx.scene.text.Font;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.NamedConstant;
import org.bloomscope.io.AtomicFiles;
import org.jspecify.annotations.Nullable;

/** The appearance settings of the window. The theme, zoom and reduced-motion settings persist between launches. */
public final class Appearance {
    public static final List<Integer> ZOOM_LEVELS = List.of(80, 90, 100, 110, 120);

    public enum Theme implements NamedConstant {
        LIGHT("light", "Light"),
        DARK("dark", "Dark"),
        PROJECTOR("projector", "High-contrast projector");

        private final String storedName;

        private final String title;

        Theme(String storedName, String title) {
            this.storedName = storedName;
            this.title = title;
        }

        @Override
        public String getStoredName() {
            return storedName;
        }

        public String getTitle() {
            return title;
        }
    }

    public final ObjectProperty<Theme> theme = new SimpleObjectProperty<>(Theme.LIGHT);
    public final ObjectProperty<Integer> zoom = new SimpleObjectProperty<>(100);
    public final BooleanProperty reducedMotion = new SimpleBooleanProperty();
    public final BooleanProperty presenting = new SimpleBooleanProperty();

    public Appearance(Path file, Consumer<String> errorHandler) {
        Properties properties = readProperties(file);
        restoreValue(theme, List.of(Theme.values()), Appearance::formatTheme, properties.getProperty("theme"));
        restoreValue(zoom, ZOOM_LEVELS, String::valueOf, properties.getProperty("zoom"));
        reducedMotion.set(Boolean.parseBoolean(properties.getProperty("reducedMotion")));
        ChangeListener<Object> saveListener = (_, _, _) -> {
            try {
                AtomicFiles.write(
                        file,
                        ("theme=" + formatTheme(theme.get()) + "\nzoom=" + zoom.get() + "\nreducedMotion="
                                        + reducedMotion.get() + "\n")
                                .getBytes(UTF_8));
            } catch (InvalidInputException e) {
                errorHandler.accept(e.getUserMessage());
            }
        };
        theme.addListener(saveListener);
        zoom.addListener(saveListener);
        reducedMotion.addListener(saveListener);
    }

    /** Loads the fonts and replaces the JavaFX user agent style sheet. Must be called before any control is created. */
    public static void installFontsAndStyles() {
        for (String font : List.of("Inter-Regular.otf", "Inter-SemiBold.otf")) {
            // Load from a stream, because JavaFX does not decode spaces in a file URL.
            try (InputStream in = Appearance.class.getResourceAsStream(font)) {
                Font.loadFont(in, 16);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        Application.setUserAgentStylesheet(
                requireNonNull(Appearance.class.getResource("bloomscope.css")).toExternalForm());
    }

    public void zoomBy(int steps) {
        zoom.set(ZOOM_LEVELS.get(Math.clamp(ZOOM_LEVELS.indexOf(zoom.get()) + steps, 0, ZOOM_LEVELS.size() - 1)));
    }

    /** Returns the value that represents {@code theme} in the settings file, such as "DARK". */
    private static String formatTheme(Theme theme) {
        return theme.getStoredName().toUpperCase(Locale.ROOT);
    }

    private static <T> void restoreValue(
            ObjectProperty<T> property, List<T> choices, Function<T, String> formatter, @Nullable String savedValue) {
        for (T choice : choices) {
            if (formatter.apply(choice).equals(savedValue)) {
                property.set(choice);
            }
        }
    }

    private static Properties readProperties(Path file) {
        Properties properties = new Properties();
        try (InputStream in = Files.newInputStream(file)) {
            properties.load(in);
        } catch (IOException | IllegalArgumentException _) {
            // Use the defaults if the file is missing, as on first launch, or corrupt.
            properties.clear();
        }
        return properties;
    }
}
