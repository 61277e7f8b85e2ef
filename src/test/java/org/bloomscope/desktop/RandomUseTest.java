package org.bloomscope.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.stage.PopupWindow;
import javafx.stage.Window;
import javax.imageio.ImageIO;
import org.bloomscope.common.text.TextResources;
import org.bloomscope.core.Filter;
import org.bloomscope.desktop.explore.board.BoardView;
import org.bloomscope.desktop.host.FilePrompts;
import org.bloomscope.io.script.BloomFormat;
import org.bloomscope.io.script.BloomReader;
import org.bloomscope.script.playback.ExecutionHistory;
import org.bloomscope.script.playback.PlaybackSnapshot;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Sends random input to the whole window. {@code -Devents} sets the event count and {@code -Dseed} the random seed. */
class RandomUseTest extends WindowTest {
    private static final int MAX_ANIMATED_CELLS = 32;
    private static final int REPORTED_EVENT_COUNT = 25;
    private static final Map<String, String> SMALL_MEASUREMENT = Map.of("items", "200", "trials", "2", "probes", "500");

    private static final int EVENTS_PER_SEED_FILE = 40;

    /** The files of a course whose lessons cover states that random input rarely reaches. */
    private static final List<String> SEED_FILES = List.of(
            "goals.bloom",
            "slides.bloom",
            "exhibits.bloom",
            "arrays.bloom",
            "close-ups.bloom",
            "course.json",
            "table.bloom",
            "cuckoo-by-hand.bloom");

    private final Random random = new Random(Long.getLong("seed", 1));
    private final Thread.UncaughtExceptionHandler originalHandler = Thread.getDefaultUncaughtExceptionHandler();
    private final List<String> eventLog = new ArrayList<>();
    private final Set<List<Integer>> observedStates = new HashSet<>();

    @BeforeEach
    void installExceptionHandlerAndCreateFixtures() throws IOException {
        Thread.setDefaultUncaughtExceptionHandler((_, error) -> errors.add(error));
        Files.writeString(tempDirectory.resolve("file.txt"), "fig\nkiwi\n7\n");
        Files.writeString(tempDirectory.resolve("file.csv"), "name,age\nAnn,7\n\"Lee, B\",9\n");
        Files.createDirectory(tempDirectory.resolve("course"));
        for (String seed : SEED_FILES) {
            Files.writeString(
                    tempDirectory.resolve("course").resolve(seed),
                    TextResources.readText(BloomReader.class, "seeds/" + seed));
        }
        ImageIO.write(
                new BufferedImage(3, 2, BufferedImage.TYPE_INT_RGB),
                "png",
                tempDirectory.resolve("file.png").toFile());
        Files.write(tempDirectory.resolve("broken"), new byte[] {'{', 0, -1, -2});
        Files.createDirectory(tempDirectory.resolve("exports"));
    }

    @AfterEach
    void restoreExceptionHandler() {
        workerGate.complete(true);
        Thread.setDefaultUncaughtExceptionHandler(originalHandler);
    }

    @Test
    void randomEventsThrowNothingAndCellsMatchModel() {
        // Skip software rendering, which would dominate the run time. Only nodes are inspected.
        runOnFxThread(() -> stage.getScene().getRoot().setOpacity(0));
        RandomUser user = callOnFxThread(() -> new RandomUser(stage, random));
        for (int event = 0; event < Integer.getInteger("events", 600); event++) {
            try {
                if (event % EVENTS_PER_SEED_FILE == 0) {
                    openSeedFile(event / EVENTS_PER_SEED_FILE);
                }
                runRandomEvent(user);
                runOnFxThread(this::assertBoardMatchesModel);
            } catch (RuntimeException failure) {
                errors.add(failure);
            }
            if (!errors.isEmpty()) {
                List<String> recentEvents =
                        eventLog.subList(Math.max(0, eventLog.size() - REPORTED_EVENT_COUNT), eventLog.size());
                throw new AssertionError(
                        "Event " + event + " failed, after:\n" + String.join("\n", recentEvents), errors.getFirst());
            }
        }
        assertThat(observedStates).hasSizeGreaterThan(10);
        assertThat(callOnFxThread(user::getUsedControls)).hasSizeGreaterThan(60);
    }

    /** Opens the seed file for {@code round} at a random step, in either playback or editing mode. */
    private void openSeedFile(int round) {
        String seed = SEED_FILES.get(round % SEED_FILES.size());
        eventLog.add("open " + seed);
        workerGate.complete(true);
        runOnFxThread(() -> List.copyOf(Window.getWindows()).stream()
                .filter(PopupWindow.class::isInstance)
                .forEach(Window::hide));
        press(KeyCode.ESCAPE);
        runOnFxThread(
                () -> mainWindow.openDroppedFile(tempDirectory.resolve("course").resolve(seed)));
        awaitBackgroundTasksWithoutFrame();
        if (BloomFormat.isBloomFile(seed)) {
            runOnFxThread(() -> mainWindow
                    .getExploreModel()
                    .runPlayerAction(player -> player.goToStep(1
                            + random.nextInt(
                                    player.getEditor().getPlayer().getHistory().size() + 1))));
            awaitBackgroundTasksWithoutFrame();
            advanceClock(2_000);
        }
        if (random.nextInt(3) == 0) {
            eventLog.add(callOnFxThread(() -> new RandomUser(stage, random).pressKeys(Shortcut.EDIT_LESSON)));
        }
    }

    /**
     * Runs one random event. Background tasks are blocked during the event, and sometimes during the next, so that runs
     * are deterministic.
     */
    private void runRandomEvent(RandomUser user) {
        if (workerGate.isDone()) {
            workerGate = new CompletableFuture<>();
        }
        if (random.nextInt(150) == 0 && !callOnFxThread(stage::isFullScreen)) {
            int width = 400 + random.nextInt(1500);
            int height = 300 + random.nextInt(880);
            eventLog.add("resize to " + width + "×" + height);
            resize(width, height);
        } else {
            eventLog.add(callOnFxThread(user::performRandomAction));
        }
        // Drain the event queue twice: the robot queues an input, which then queues its event.
        runOnFxThread(() -> {});
        runOnFxThread(() -> {});
        runOnFxThread(this::limitMeasurementSize);
        if (random.nextInt(8) > 0) {
            workerGate.complete(true);
            awaitBackgroundTasksWithoutFrame();
        }
        advanceClock(random.nextInt(4) == 0 ? random.nextInt(1500) : 0);
    }

    /** Cancels running measurements, which can take hours, and randomly restarts them with small inputs. */
    private void limitMeasurementSize() {
        List<Node> enabledNodes = getVisibleNodes(stage.getScene().getRoot())
                .filter(node -> !node.isDisabled())
                .toList();
        for (Node node : stage.getScene().getRoot().lookupAll("#run")) {
            if (node instanceof ButtonBase run && run.getText().equals("Cancel")) {
                run.fire();
                List<TextInputControl> fields = SMALL_MEASUREMENT.keySet().stream()
                        .sorted()
                        .flatMap(id -> enabledNodes.stream().filter(element -> id.equals(element.getId())))
                        .map(TextInputControl.class::cast)
                        .toList();
                if (fields.size() == SMALL_MEASUREMENT.size() && random.nextBoolean()) {
                    fields.forEach(field -> field.setText(SMALL_MEASUREMENT.get(field.getId())));
                    run.fire();
                }
            }
        }
    }

    private void assertBoardMatchesModel() {
        ExecutionHistory history =
                mainWindow.getExploreModel().getEditor().getPlayer().getHistory();
        PlaybackSnapshot snapshot =
                mainWindow.getExploreModel().getEditor().getPlayer().getSnapshot();
        int[] cells = snapshot.computeCells();
        List<Integer> nonZeroCells = IntStream.range(0, cells.length)
                .filter(cell -> cells[cell] != 0)
                .boxed()
                .toList();
        getVisibleNodes(stage.getScene().getRoot())
                .filter(node -> node instanceof BoardView board && board.progress.isBound())
                .findFirst()
                .ifPresent(board -> {
                    List<Integer> displayedCells = findNumberedNodes(board, "bit")
                            .filter(node -> hasPseudoClass(node, "set"))
                            .map(cell -> Integer.valueOf(cell.getId().substring("bit-".length())))
                            .toList();
                    boolean combining =
                            snapshot.displayedStep().getResult().combination().isPresent();
                    if (combining && findNumberedNodes(board, "bit").findAny().isEmpty()) {
                        // Combined arrays whose cells are too small for digits are drawn as a single shape.
                        return;
                    }
                    if (combining && !snapshot.isFinished()) {
                        // During a combination the board shows the result, which is filled one column at a time.
                        Filter result = snapshot.step().getStateAfter().getFilter();
                        assertThat(displayedCells).as("the result so far").allMatch(cell -> result.getCell(cell) != 0);
                    } else if (snapshot.isFinished() || cells.length <= MAX_ANIMATED_CELLS) {
                        // Very small cells are updated only when the animation of a key has finished.
                        assertThat(displayedCells).as("the cells shown set").isEqualTo(nonZeroCells);
                    }
                    observedStates.add(displayedCells);
                });
        if (snapshot.isFinished() && snapshot.stepNumber() > 0) {
            ReferenceKeySet.fromHistory(history, snapshot.stepNumber())
                    .assertMatches(snapshot.getState(), nonZeroCells);
        }
    }

    @Override
    Optional<Path> pollFileToOpen(FilePrompts.FileType type) {
        return pickRandomFile(
                "file" + type.getExtension(),
                "file" + type.getExtension(),
                "course/table.bloom",
                "file.csv",
                "broken",
                "missing");
    }

    @Override
    Optional<Path> pollFileToSave(FilePrompts.FileType type) {
        return pickRandomFile(
                "file" + type.getExtension(), "file" + type.getExtension(), "missing/file" + type.getExtension());
    }

    /** Usually cancels the dialog, because exporting to a directory is slow. */
    @Override
    Optional<Path> chooseOutputDirectory() {
        return random.nextInt(3) == 0 ? pickRandomFile("exports", "course", "broken") : Optional.empty();
    }

    private Optional<Path> pickRandomFile(String... names) {
        int choice = random.nextInt(names.length + 1);
        return choice == names.length ? Optional.empty() : Optional.of(tempDirectory.resolve(names[choice]));
    }
}
