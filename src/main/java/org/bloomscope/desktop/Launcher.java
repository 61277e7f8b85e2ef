package org.bloomscope.desktop;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.application.Platform;
import javafx.collections.ListChangeListener;
import javafx.geometry.Dimension2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.image.Image;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import org.bloomscope.common.platform.MacOpenFileHandler;
import org.bloomscope.common.platform.NativeLibraries;
import org.bloomscope.common.platform.OperatingSystem;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.desktop.host.FilePrompts;
import org.bloomscope.desktop.host.HostEnvironment;
import org.bloomscope.desktop.host.NativeFilePrompts;
import org.bloomscope.desktop.host.PulseLoop;
import org.bloomscope.desktop.screen.ImageEncoder;
import org.bloomscope.desktop.theme.Appearance;
import org.bloomscope.view.graphics.ExportImage;
import org.bloomscope.view.graphics.Palette;

/** Starts JavaFX, either to open the main window or to render one image. */
public final class Launcher {
    private static final double DECORATION_HEIGHT = 40;
    private static final double COLLAPSED_WIDTH = 240;
    // A strong reference, because a garbage-collected logger loses its level.
    private static final Logger TOOLKIT_LOGGER = Logger.getLogger("javafx");

    private Launcher() {}

    public static void openWindow(Optional<Path> scriptFile) {
        MacOpenFileHandler openFileHandler = new MacOpenFileHandler();
        openFileHandler.install();
        startAndRunOnFxThread(() -> {
            Stage stage = new Stage();
            Dimension2D size =
                    computeContentSize(javafx.stage.Screen.getPrimary().getVisualBounds());
            MainWindow mainWindow =
                    new MainWindow(stage, createHostEnvironment(stage), size.getWidth(), size.getHeight());

            Thread.setDefaultUncaughtExceptionHandler((_, error) -> {
                Logger.getLogger("bloomscope").log(Level.SEVERE, "Unexpected error", error);
                Platform.runLater(() -> mainWindow.reportUnexpectedError(error));
            });
            Window.getWindows().addListener((ListChangeListener<Window>)
                    change -> List.copyOf(change.getList()).forEach(mainWindow::scalePopup));
            preventCollapse(stage);
            stage.getIcons().add(new Image(requireNonNull(Launcher.class.getResourceAsStream("icon.png"))));
            mainWindow.start(scriptFile);
            keepJvmAliveWhileShowing(stage);
            openFileHandler.setHandlers(
                    file -> Platform.runLater(() -> mainWindow.openDroppedFile(file)),
                    () -> Platform.runLater(
                            () -> stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST))));
            return stage;
        });
    }

    /** Returns {@code image} encoded in {@code format}. Starts JavaFX only for PNG. */
    public static byte[] encodeImage(ExportImage image, ExportImage.Format format) {
        HostEnvironment host = new HostEnvironment(
                PulseLoop::new, Runnable::run, FilePrompts.NONE, Path.of(System.getProperty("user.home")));
        Palette palette = ImageEncoder.getPalette(new Appearance(host.getPreferencesFile(), _ -> {}));
        return format == ExportImage.Format.SVG
                ? image.toSvg(palette)
                : startAndRunOnFxThread(() -> ImageEncoder.createEncoder(image, format, palette))
                        .get();
    }

    /** Returns the content size of a window that fits in {@code workArea} with its title bar and borders. */
    static Dimension2D computeContentSize(Rectangle2D workArea) {
        double scale = Math.max(1, Math.min(workArea.getWidth() / 1600, workArea.getHeight() / 950));
        return new Dimension2D(
                Math.min(workArea.getWidth(), Math.rint(1180 * scale)),
                Math.min(workArea.getHeight() - DECORATION_HEIGHT, Math.rint(ScaledPane.HEIGHT * scale)));
    }

    /**
     * Starts a non-daemon thread that runs until {@code stage} is hidden. On macOS the JavaFX thread is the AppKit
     * thread, which is a daemon once AWT has started, so the JVM would otherwise exit when {@code main} returns.
     */
    private static void keepJvmAliveWhileShowing(Stage stage) {
        Semaphore closed = new Semaphore(0);
        stage.showingProperty().addListener((_, _, _) -> closed.release());
        Thread keepAliveThread = new Thread(closed::acquireUninterruptibly, "until the window closes");
        keepAliveThread.setDaemon(false);
        keepAliveThread.start();
    }

    /**
     * Restores the size of {@code stage} if GTK resets it to its default of 200 by 200, as it does under some window
     * managers.
     */
    private static void preventCollapse(Stage stage) {
        double width = stage.getScene().getWidth();
        double height = stage.getScene().getHeight();
        stage.widthProperty().addListener((_, _, newWidth) -> {
            if (newWidth.doubleValue() < COLLAPSED_WIDTH) {
                Platform.runLater(() -> {
                    stage.setWidth(width);
                    stage.setHeight(height);
                });
            }
        });
    }

    private static HostEnvironment createHostEnvironment(Stage stage) {
        Executor workers = Executors.newCachedThreadPool(task -> {
            Thread thread = new Thread(task, "worker");
            thread.setDaemon(true);
            return thread;
        });
        return new HostEnvironment(
                PulseLoop::new, workers, new NativeFilePrompts(stage), Path.of(System.getProperty("user.home")));
    }

    /**
     * Starts JavaFX, runs {@code task} on the JavaFX thread and returns its result. Can be called only once per JVM.
     */
    public static <T> T startAndRunOnFxThread(Supplier<T> task) {
        if (!Launcher.class.getModule().isNamed()) {
            // Suppresses the harmless warning that JavaFX logs when it is loaded from a single jar instead of the
            // module path.
            TOOLKIT_LOGGER.setLevel(Level.SEVERE);
        }
        // Some JDKs bundle JavaFX and its native libraries, in which case nothing needs unpacking.
        if (!Platform.class.getModule().isNamed()) {
            NativeLibraries.unpackForJavaFx();
        }
        // Cached region backgrounds overlap, which leaves artifacts beside controls that are not aligned to pixels.
        System.setProperty("prism.disableRegionCaching", "true");
        try {
            Platform.startup(Appearance::installFontsAndStyles);
        } catch (RuntimeException e) {
            String cause = OperatingSystem.CURRENT == OperatingSystem.LINUX
                    ? "There is no display, or no GTK 3 to draw on it."
                    : "JavaFX could not start (" + e.getMessage() + ").";
            throw new InvalidInputException(
                    cause + " These work without a window: run, size, measure and simulate. See --help.");
        }
        try {
            return CompletableFuture.supplyAsync(task, Platform::runLater).join();
        } catch (CompletionException e) {
            Platform.exit();
            throw e;
        }
    }
}
