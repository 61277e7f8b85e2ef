package org.bloomscope.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.javafx.scene.NodeHelper;
import java.nio.file.Path;
import java.time.ZonedDateTime;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Menu;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.text.Text;
import javafx.stage.Stage;
import javafx.stage.StageStyle;
import javafx.stage.Window;
import org.bloomscope.ElementIds;
import org.bloomscope.common.platform.OperatingSystem;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.desktop.host.Displays;
import org.bloomscope.desktop.host.FilePrompts;
import org.bloomscope.desktop.host.FrameClock;
import org.bloomscope.desktop.host.HostEnvironment;
import org.bloomscope.desktop.theme.Appearance;
import org.bloomscope.io.course.Course;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxRobot;
import org.testfx.framework.junit5.ApplicationExtension;
import org.testfx.robot.BaseRobot;

/** Base class for tests that run a real window with a manual clock and stubbed file dialogs. */
@ExtendWith(ApplicationExtension.class)
abstract class WindowTest {
    private static final int FRAME_MILLIS = 10;
    private static boolean stylesInstalled;

    @TempDir
    Path tempDirectory;

    final FxRobot robot = new FxRobot();
    final List<Throwable> errors = new CopyOnWriteArrayList<>();
    Stage stage;
    MainWindow mainWindow;
    /** The path that the next file dialog returns. */
    Optional<Path> chosenFile = Optional.empty();

    volatile ZonedDateTime currentTime = ZonedDateTime.parse("2030-03-04T09:05:00Z");

    @RegisterExtension
    final ElementIds elementIds = ElementIds.forWindow();

    private final Set<LongConsumer> activeLoops = new LinkedHashSet<>();
    // activeTaskCount and idle are confined to the JavaFX thread.
    private int activeTaskCount;
    private CompletableFuture<Boolean> idle = CompletableFuture.completedFuture(true);
    /** Background tasks do not start until this future completes. */
    volatile CompletableFuture<Boolean> workerGate = CompletableFuture.completedFuture(true);

    static {
        HeadlessPlatform.install();
    }

    @BeforeEach
    void launchWindow() {
        openWindow(1024, 768);
    }

    @AfterEach
    void closeWindowAndAssertNoErrors() {
        closeWindow();
        assertThat(errors).isEmpty();
    }

    void openWindow(int width, int height) {
        openWindow(width, height, Optional.empty());
    }

    void openWindow(int width, int height, Optional<Path> file) {
        runOnFxThread(() -> {
            if (!stylesInstalled) {
                Appearance.installFontsAndStyles();
                stylesInstalled = true;
            }
            Thread.currentThread().setUncaughtExceptionHandler((_, error) -> errors.add(error));
            stage = new Stage(StageStyle.UNDECORATED);
            stage.setX(0);
            stage.setY(0);
            mainWindow = new MainWindow(stage, createHost(), width, height);
            mainWindow.start(file);
            stage.requestFocus();
        });
        robot.targetWindow(stage);
        awaitBackgroundTasks();
    }

    void closeWindow() {
        runOnFxThread(() -> {
            activeLoops.clear();
            stage.hide();
        });
        awaitBackgroundTasks();
    }

    /** Resizes the stage and waits until the scene has the new size, which takes effect at the next frame. */
    void resize(int width, int height) {
        CompletableFuture<Boolean> resized = new CompletableFuture<>();
        runOnFxThread(() -> {
            Scene scene = stage.getScene();
            stage.setWidth(width);
            stage.setHeight(height);
            NodeUtils.runAndObserve(
                    () -> {
                        if (scene.getWidth() == width && scene.getHeight() == height) {
                            resized.complete(true);
                        }
                    },
                    scene.widthProperty(),
                    scene.heightProperty());
        });
        resized.orTimeout(60, TimeUnit.SECONDS).join();
        runOnFxThread(this::layOutScene);
    }

    void runOnFxThread(Runnable action) {
        callOnFxThread(() -> {
            action.run();
            return true;
        });
    }

    <T> T callOnFxThread(Supplier<T> supplier) {
        // A test that has timed out must stop, or its input would reach the next test's window.
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("The test thread was interrupted");
        }
        return CompletableFuture.supplyAsync(supplier, Platform::runLater)
                .orTimeout(60, TimeUnit.SECONDS)
                .join();
    }

    void advanceClock(int millis) {
        runOnFxThread(() -> {
            for (int elapsedMillis = 0;
                    elapsedMillis < millis && !activeLoops.isEmpty();
                    elapsedMillis += FRAME_MILLIS) {
                List.copyOf(activeLoops).forEach(loop -> loop.accept(FRAME_MILLIS * 1_000_000L));
            }
            layOutScene();
        });
    }

    /**
     * Waits for all background tasks, including those they start, and then for one frame. Does not advance the clock.
     */
    void awaitBackgroundTasks() {
        do {
            callOnFxThread(() -> idle).orTimeout(120, TimeUnit.SECONDS).join();
            awaitFrame();
            // A layout pass can start more background tasks.
        } while (callOnFxThread(() -> activeTaskCount) > 0);
    }

    /**
     * Like {@link #awaitBackgroundTasks}, but does not wait for a frame. For tests that inspect only nodes and would be too slow
     * with rendering.
     */
    void awaitBackgroundTasksWithoutFrame() {
        do {
            callOnFxThread(() -> idle).orTimeout(120, TimeUnit.SECONDS).join();
            runOnFxThread(this::layOutScene);
        } while (callOnFxThread(() -> activeTaskCount) > 0);
    }

    private void awaitFrame() {
        CompletableFuture<Boolean> frameRendered = new CompletableFuture<>();
        runOnFxThread(() -> new AnimationTimer() {
            @Override
            public void handle(long newValue) {
                stop();
                frameRendered.complete(true);
            }
        }.start());
        frameRendered.orTimeout(60, TimeUnit.SECONDS).join();
        runOnFxThread(this::layOutScene);
    }

    /**
     * Sends {@code input} and drains the event queue twice, because TestFX queues an input that then queues its event.
     */
    private void sendInput(Consumer<BaseRobot> input) {
        input.accept(robot.robotContext().getBaseRobot());
        runOnFxThread(() -> {});
        runOnFxThread(() -> {});
    }

    /** Waits for background tasks and advances the clock until animations finish. */
    void waitUntilIdle() {
        awaitBackgroundTasks();
        advanceClock(30_000);
    }

    boolean isAnimating() {
        return callOnFxThread(() -> !activeLoops.isEmpty());
    }

    void click(String query) {
        runOnFxThread(this::layOutScene);
        Node target = getNode(query);
        Point2D center = callOnFxThread(() -> robot.point(target).query());
        sendInput(baseRobot -> baseRobot.moveMouse(center));
        sendInput(baseRobot -> baseRobot.pressMouse(MouseButton.PRIMARY));
        sendInput(baseRobot -> baseRobot.releaseMouse(MouseButton.PRIMARY));
        awaitBackgroundTasks();
    }

    /** Moves the pointer over the slide, which reveals the controls of Present mode. */
    void movePointer() {
        for (double x : new double[] {10, 12}) {
            Point2D point = callOnFxThread(() -> stage.getScene().getRoot().localToScreen(x, 200));
            sendInput(baseRobot -> baseRobot.moveMouse(point));
        }
        awaitBackgroundTasks();
    }

    /** Opens the side panel in Present mode, which also keeps the controls visible. */
    void openPresentSettings() {
        movePointer();
        click("#presentSettings");
    }

    void press(KeyCode... keys) {
        List<KeyCode> keyCodes = Stream.of(keys)
                .map(key -> key != KeyCode.SHORTCUT
                        ? key
                        : OperatingSystem.CURRENT == OperatingSystem.MAC ? KeyCode.COMMAND : KeyCode.CONTROL)
                .toList();
        keyCodes.forEach(key -> sendInput(baseRobot -> baseRobot.pressKeyboard(key)));
        IntStream.range(0, keyCodes.size())
                .forEach(index ->
                        sendInput(baseRobot -> baseRobot.releaseKeyboard(keyCodes.get(keyCodes.size() - 1 - index))));
        awaitBackgroundTasks();
    }

    /**
     * Replaces the text of the field matching {@code query} as a paste would, because the robot cannot type accented
     * characters.
     */
    void typeText(String query, String text) {
        TextInputControl field = (TextInputControl) getNode(query);
        runOnFxThread(() -> {
            field.requestFocus();
            field.selectAll();
            field.replaceSelection(text);
        });
        awaitBackgroundTasks();
    }

    void press(int count, KeyCode key) {
        for (int i = 0; i < count; i++) {
            press(key);
        }
    }

    void submitText(String query, String text) {
        typeText(query, text);
        press(KeyCode.ENTER);
        waitUntilIdle();
    }

    void selectMenuItem(String menu, String item) {
        fireMenuItem(menu, item);
        waitUntilIdle();
    }

    /** Fires {@code item} without advancing the clock, so that a toast does not expire. */
    void fireMenuItem(String menu, String item) {
        click(menu);
        ContextMenu contextMenu = callOnFxThread(() -> Window.getWindows().stream()
                .filter(ContextMenu.class::isInstance)
                .map(ContextMenu.class::cast)
                .findFirst()
                .orElseThrow());
        runOnFxThread(() -> {
            contextMenu.hide();
            contextMenu.getItems().stream()
                    .flatMap(element ->
                            element instanceof Menu submenu ? submenu.getItems().stream() : Stream.of(element))
                    .filter(element -> element.isVisible() && !element.isDisable())
                    .filter(element -> Objects.toString(element.getText()).contains(item))
                    .findFirst()
                    .orElseThrow()
                    .fire();
        });
        awaitBackgroundTasks();
    }

    void openLesson(String title) {
        press(KeyCode.SHORTCUT, KeyCode.DIGIT5);
        runOnFxThread(((ButtonBase) getNode("#lesson-"
                + Course.getBuiltIn().findLessonByTitle(title).orElseThrow().name()))::fire);
        waitUntilIdle();
    }

    /** Returns the visible node whose id selector or button text is {@code query}, and fails if there is none. */
    Node getNode(String query) {
        return findNode(query).orElseThrow(() -> new AssertionError("Nothing visible matches " + query));
    }

    /** Returns the visible match for {@code query}. The test fails if its id or label is unknown to {@link ElementIds}. */
    Optional<Node> findNode(String query) {
        Optional<Node> match = findVisible(query);
        if (!query.startsWith("#")) {
            if (match.isEmpty()) {
                ElementIds.assertKnownLabel(query);
            }
            return match;
        }
        if (match.isEmpty()) {
            callOnFxThread(() -> stage.getScene().getRoot().lookupAll("*").stream()
                            .map(Node::getId)
                            .filter(Objects::nonNull)
                            .toList())
                    .forEach(elementIds::recordSeen);
        }
        return elementIds.recordLookup(query.substring(1), match);
    }

    private Optional<Node> findVisible(String query) {
        return callOnFxThread(() -> getVisibleNodes(stage.getScene().getRoot())
                .filter(node -> query.equals("#" + node.getId())
                        || (node instanceof ButtonBase button
                                && !button.isDisabled()
                                && query.equals(button.getText())))
                .findFirst());
    }

    /** Returns all visible text under the node matching {@code query}, joined with spaces. */
    String getText(String query) {
        Node root = getNode(query);
        return callOnFxThread(() -> getVisibleNodes(root)
                .filter(Text.class::isInstance)
                .map(node -> ((Text) node).getText().strip())
                .filter(text -> !text.isEmpty())
                .collect(Collectors.joining(" ")));
    }

    List<Integer> getDisplayedSetBits() {
        return callOnFxThread(() -> getCellNodes()
                .filter(cell -> hasPseudoClass(cell, "set"))
                .map(cell -> Integer.valueOf(cell.getId().substring("bit-".length())))
                .toList());
    }

    Stream<Node> getCellNodes() {
        return findNumberedNodes("bit");
    }

    /** Returns the visible nodes whose id is {@code idPrefix}, a hyphen and a number, such as {@code bit-7}. */
    Stream<Node> findNumberedNodes(String idPrefix) {
        return findNumberedNodes(stage.getScene().getRoot(), idPrefix);
    }

    static Stream<Node> findNumberedNodes(Node root, String idPrefix) {
        ElementIds.forWindow().assertKnown(idPrefix + "-0");
        Pattern id = Pattern.compile(idPrefix + "-\\d+");
        return getVisibleNodes(root)
                .filter(node -> node.getId() != null && id.matcher(node.getId()).matches());
    }

    static boolean hasPseudoClass(Node node, String pseudoClass) {
        return node.getPseudoClassStates().contains(PseudoClass.getPseudoClass(pseudoClass));
    }

    static Stream<Node> getVisibleNodes(Node root) {
        if (!root.isVisible()) {
            return Stream.empty();
        }
        return Stream.concat(
                Stream.of(root),
                root instanceof Parent parent
                        ? parent.getChildrenUnmodifiable().stream().flatMap(WindowTest::getVisibleNodes)
                        : Stream.empty());
    }

    /**
     * Runs CSS and layout passes. Like a frame, it restyles only changed nodes, whereas {@code applyCss} restyles all
     * of them.
     */
    void layOutScene() {
        for (int pass = 0; pass < 2; pass++) {
            NodeHelper.processCSS(stage.getScene().getRoot());
            stage.getScene().getRoot().layout();
        }
    }

    Optional<Path> pollFileToOpen(FilePrompts.FileType type) {
        return chosenFile;
    }

    Optional<Path> pollFileToSave(FilePrompts.FileType type) {
        return chosenFile;
    }

    Optional<Path> chooseOutputDirectory() {
        return chosenFile;
    }

    Displays getDisplays() {
        return Displays.SYSTEM;
    }

    private HostEnvironment createHost() {
        FrameClock clock = onFrame -> run -> {
            if (run) {
                activeLoops.add(onFrame);
            } else {
                activeLoops.remove(onFrame);
            }
        };
        Executor workers = task -> {
            if (activeTaskCount++ == 0) {
                idle = new CompletableFuture<>();
            }
            CompletableFuture<Boolean> startGate = workerGate;
            Thread worker = new Thread(() -> {
                startGate.join();
                task.run();
                // Queued after the task's result, so tasks started by the result are counted before this one is
                // subtracted.
                Platform.runLater(() -> {
                    if (--activeTaskCount == 0) {
                        idle.complete(true);
                    }
                });
            });
            worker.setDaemon(true);
            worker.start();
        };
        FilePrompts files = new FilePrompts() {
            @Override
            public Optional<Path> chooseFileToOpen(FileType type) {
                return pollFileToOpen(type);
            }

            @Override
            public Optional<Path> chooseFileToSave(FileType type, String name) {
                return pollFileToSave(type);
            }

            @Override
            public Optional<Path> chooseDirectory() {
                return chooseOutputDirectory();
            }
        };
        return new HostEnvironment(clock, workers, files, tempDirectory, getDisplays(), () -> currentTime);
    }
}
