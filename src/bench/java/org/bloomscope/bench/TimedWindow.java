package org.bloomscope.bench;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.PrimitiveIterator;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.bloomscope.desktop.MainWindow;
import org.bloomscope.desktop.host.FilePrompts;
import org.bloomscope.desktop.host.HostEnvironment;
import org.bloomscope.desktop.host.PulseLoop;

/** A real window of a projector's size, 1920x1080, with methods to drive it and to time its frames. */
final class TimedWindow implements FilePrompts {
    static final String TABLE_HEADER =
            "| feature | frames a second | longest hold, ms | longest work, ms | result after, ms |";

    private static final int WIDTH = 1920;
    private static final int HEIGHT = 1080;
    private static final int TIMEOUT_MILLIS = 180_000;
    private static final int MOVES_PER_DRAG = 40;
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    final Path directory;
    final Stage stage;
    final MainWindow mainWindow;

    private final ThreadPoolExecutor workers =
            new ThreadPoolExecutor(0, Integer.MAX_VALUE, 1, TimeUnit.SECONDS, new SynchronousQueue<>());
    private final List<Long> frameTimes = new ArrayList<>();
    private final long fxThreadId = Thread.currentThread().threadId();

    /** Opens the window. It must be called on the JavaFX thread. */
    TimedWindow(Path directory) {
        this.directory = directory;
        Rectangle2D screenBounds = javafx.stage.Screen.getPrimary().getBounds();
        if (screenBounds.getWidth() < WIDTH || screenBounds.getHeight() < HEIGHT) {
            throw new IllegalStateException("The screen must be at least %dx%d, but is %.0fx%.0f."
                    .formatted(WIDTH, HEIGHT, screenBounds.getWidth(), screenBounds.getHeight()));
        }
        stage = new Stage();
        mainWindow =
                new MainWindow(stage, new HostEnvironment(PulseLoop::new, workers, this, directory), WIDTH, HEIGHT);
        mainWindow.start(Optional.empty());
        new AnimationTimer() {
            @Override
            public void handle(long now) {
                frameTimes.add(System.nanoTime());
            }
        }.start();
    }

    /**
     * Runs {@code action}, waits until {@code done} is true and at least {@code minMillis} have passed, and prints a
     * result row.
     */
    void timeAction(String name, Runnable action, int minMillis, BooleanSupplier done) throws InterruptedException {
        long start = System.nanoTime();
        StallMonitor stalls = new StallMonitor();
        stalls.run(() -> {
            frameTimes.clear();
            frameTimes.add(System.nanoTime());
            action.run();
        });
        long resultMillis = -1;
        long endMillis = TIMEOUT_MILLIS;
        AtomicBoolean finished = new AtomicBoolean();
        for (long millis = 0; millis < endMillis; millis = (System.nanoTime() - start) / 1_000_000) {
            stalls.run(() -> finished.set(finished.get() || done.getAsBoolean()));
            if (finished.get() && resultMillis < 0) {
                resultMillis = (System.nanoTime() - start) / 1_000_000;
                endMillis = Math.max(minMillis, resultMillis + 300);
            }
            Thread.sleep(2);
        }
        if (resultMillis < 0) {
            throw new IllegalStateException("It never finished: " + name);
        }
        printRow(name, stalls, resultMillis);
        Thread.sleep(100);
    }

    /** Times {@code action}, repeated every {@code intervalMillis} until it returns false. */
    void timeRepeated(String name, int intervalMillis, BooleanSupplier action) throws InterruptedException {
        long[] dueNanos = {0};
        timeAction(name, () -> {}, 0, () -> {
            if (dueNanos[0] != 0 && System.nanoTime() < dueNanos[0]) {
                return false;
            }
            boolean shouldContinue = action.getAsBoolean();
            dueNanos[0] = System.nanoTime() + intervalMillis * 1_000_000L;
            return !shouldContinue;
        });
    }

    void timeTyping(String name, String id, String text) throws InterruptedException {
        PrimitiveIterator.OfInt characters = text.chars().iterator();
        timeRepeated(name, 40, () -> {
            ((TextInputControl) findNode(id)).appendText(Character.toString(characters.nextInt()));
            return characters.hasNext();
        });
    }

    void timeDragging(String name, String id) throws InterruptedException {
        int[] moves = {0};
        timeRepeated(name, 16, () -> {
            Slider slider = (Slider) findNode(id);
            slider.setValue(slider.getMin() + (slider.getMax() - slider.getMin()) * ++moves[0] / MOVES_PER_DRAG);
            return moves[0] < MOVES_PER_DRAG;
        });
    }

    private void printRow(String name, StallMonitor stalls, long resultMillis) {
        runOnFxThread(() -> System.out.printf(
                Locale.ROOT,
                "| %s | %.0f | %.0f | %.0f | %d |%n",
                name,
                (frameTimes.size() - 1) * 1e9 / (frameTimes.getLast() - frameTimes.getFirst()),
                stalls.maxWaitNanos / 1e6,
                stalls.maxCpuNanos / 1e6,
                resultMillis));
    }

    /**
     * Records the longest wait of a small task for the JavaFX thread, and that thread's longest CPU time. Machine load
     * increases only the wait.
     */
    private final class StallMonitor {
        private long maxWaitNanos;
        private long maxCpuNanos;

        void run(Runnable task) {
            long start = System.nanoTime();
            long startCpuNanos = THREADS.getThreadCpuTime(fxThreadId);
            runOnFxThread(task);
            maxWaitNanos = Math.max(maxWaitNanos, System.nanoTime() - start);
            maxCpuNanos = Math.max(maxCpuNanos, THREADS.getThreadCpuTime(fxThreadId) - startCpuNanos);
        }
    }

    void timeAction(String name, Runnable action, int millis) throws InterruptedException {
        timeAction(name, action, millis, () -> true);
    }

    void timeClick(String name, String id) throws InterruptedException {
        timeAction(name, () -> fireButton(id), 500);
    }

    void timeKey(String name, KeyCode key, boolean control) throws InterruptedException {
        timeAction(name, () -> pressKey(key, control), 500);
    }

    Node findNode(String query) {
        return Objects.requireNonNull(stage.getScene().lookup(query), query);
    }

    /** Opens a file as if it were dropped on the window, and waits for its title. */
    void timeOpening(String name, Path file, String title) throws InterruptedException {
        timeAction(
                name,
                () -> mainWindow.openDroppedFile(file),
                500,
                () -> stage.getTitle().startsWith(title) && isExploreIdle());
    }

    /** Returns whether the Explore screen has no pending edits. */
    boolean isExploreIdle() {
        return !mainWindow.getExploreModel().transport.get().busy();
    }

    void fireButton(String id) {
        ((ButtonBase) findNode(id)).fire();
    }

    void pressKey(KeyCode key, boolean control) {
        stage.getScene()
                .getRoot()
                .fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", key, false, control, false, false));
    }

    void selectMenuItem(String menu, String prefix) {
        fireButton(menu);
        selectMenuItem(prefix);
    }

    /** Fires the first item of the open menu whose text starts with {@code prefix}. */
    void selectMenuItem(String prefix) {
        ContextMenu menu = (ContextMenu)
                Window.getWindows().filtered(ContextMenu.class::isInstance).getFirst();
        menu.hide();
        menu.getItems()
                .filtered(item -> item.getText() != null && item.getText().startsWith(prefix))
                .getFirst()
                .fire();
    }

    boolean isIdle() {
        return workers.getActiveCount() == 0;
    }

    TextField findTextField(String query) {
        return (TextField) findNode(query);
    }

    boolean hasLabelText(String id, String text) {
        return stage.getScene().lookup(id) instanceof Label label
                && label.getText().contains(text);
    }

    @Override
    public Optional<Path> chooseFileToOpen(FileType type) {
        return chooseFileToSave(type, "");
    }

    @Override
    public Optional<Path> chooseFileToSave(FileType type, String name) {
        return Optional.of(directory.resolve("saved" + type.getExtension()));
    }

    @Override
    public Optional<Path> chooseDirectory() {
        return Optional.of(directory);
    }

    static void waitUntil(BooleanSupplier done) throws InterruptedException {
        while (!CompletableFuture.supplyAsync(done::getAsBoolean, Platform::runLater)
                .join()) {
            Thread.sleep(5);
        }
    }

    static void runOnFxThread(Runnable action) {
        CompletableFuture.runAsync(action, Platform::runLater).join();
    }
}
