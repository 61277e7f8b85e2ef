package org.bloomscope.bench;

import static org.bloomscope.bench.TimedWindow.runOnFxThread;
import static org.bloomscope.bench.TimedWindow.waitUntil;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import javafx.application.Platform;
import javafx.scene.input.KeyCode;
import org.apache.commons.io.file.PathUtils;
import org.bloomscope.analysis.measurement.SyntheticKeys;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.core.math.FilterShape;
import org.bloomscope.desktop.Launcher;
import org.bloomscope.io.course.LessonEntry;
import org.bloomscope.script.model.DemoScript;

/**
 * Exercises each feature in a real window, and reports its frame rate and the longest stall of the JavaFX thread. The
 * row "nothing moving" is the idle window, which is this machine's upper bound. Arguments, such as "editor", select
 * scenarios.
 */
public final class FrameRateBenchmark {
    private final TimedWindow window;

    private FrameRateBenchmark(TimedWindow window) {
        this.window = window;
    }

    public static void main(String[] args) throws Exception {
        try {
            Path directory = Files.createTempDirectory("bloomscope");
            FrameRateBenchmark benchmark =
                    new FrameRateBenchmark(Launcher.startAndRunOnFxThread(() -> new TimedWindow(directory)));
            Thread.sleep(700);
            System.out.println(TimedWindow.TABLE_HEADER);
            for (Map.Entry<String, Scenario> scenario : benchmark.listScenarios()) {
                if (args.length == 0 || List.of(args).contains(scenario.getKey())) {
                    scenario.getValue().run();
                }
            }
            PathUtils.deleteDirectory(directory);
        } finally {
            Platform.exit();
        }
    }

    private interface Scenario {
        void run() throws IOException, InterruptedException;
    }

    private List<Map.Entry<String, Scenario>> listScenarios() {
        LessonScenarios lessons = new LessonScenarios(window);
        return List.of(
                Map.entry("explore", this::runExploreScenario),
                Map.entry("teach", this::runTeachingScenario),
                Map.entry("present", this::runPresentScenario),
                Map.entry("course", lessons::runCourseScenario),
                Map.entry("figures", lessons::runFigureScenario),
                Map.entry("editor", lessons::runEditorScenario),
                Map.entry("homework", lessons::runHomeworkScenario),
                Map.entry("combine", this::runCombineScenario),
                Map.entry("parameters", this::runParameterScenario),
                Map.entry("lists", this::runLongListScenario),
                Map.entry("screens", this::runScreensScenario),
                Map.entry("memory", this::reportMemory));
    }

    private void runExploreScenario() throws InterruptedException {
        window.timeAction("the three fruit, just after launch", () -> {}, 3000);

        window.timeAction("nothing moving", () -> {}, 1000);
        window.timeAction("check a key", () -> window.fireButton("#tryMango"), 1200);
        window.timeAction(
                "find a false positive",
                () -> window.fireButton("#find"),
                1200,
                () -> !window.findTextField("#word").getText().equals("mango"));
        window.timeClick("show a hash's arithmetic", "#hash-1");
        window.timeClick("hide it", "#hash-1");
        window.timeAction("open Fill", () -> window.selectMenuItem("#side-explain", "Fill"), 500);
        window.timeAction("fill until full", () -> window.fireButton("#fillUp"), 1000);
        window.timeClick("open Settings", "#side-settings");
        window.timeClick("back to Words", "#side-words");
        window.timeAction("reset", () -> window.selectMenuItem("#edit", "Reset to the starting example"), 500);
    }

    private void runTeachingScenario() throws InterruptedException {
        window.timeClick("open a menu", "#view");
        window.timeAction("change the theme", () -> window.selectMenuItem("Dark"), 500);
        window.timeKey("list the keys", KeyCode.F1, false);
        window.timeKey("close them", KeyCode.ESCAPE, false);
        window.timeClick("open Learn", "#tab-learn");
        window.timeAction(
                "open a lesson",
                () -> window.fireButton("#lesson-" + LessonEntry.ALL.getFirst().name()),
                500,
                () -> window.stage.getScene().lookup("#note") != null);
        window.timeKey("step", KeyCode.PAGE_DOWN, false);
        window.timeKey("write notes", KeyCode.N, true);
        window.timeKey("present", KeyCode.F5, false);
        window.timeKey("leave", KeyCode.ESCAPE, false);
        window.timeKey("open the export dialog", KeyCode.E, true);
        window.timeAction(
                "save a picture",
                () -> {
                    window.fireButton("#exportEach-screen");
                    window.fireButton("#exportPictures");
                },
                0,
                () -> window.hasLabelText("#toast", "saved.png"));
        window.timeClick("open File", "#file");
        window.timeAction("open it from the menu", () -> window.selectMenuItem("Export pictures"), 500);
        window.timeAction(
                "export the lesson as pictures",
                () -> {
                    window.fireButton("#exportEach-step");
                    window.fireButton("#exportPictures");
                },
                0,
                () -> window.hasLabelText("#toast", "pictures in"));
        window.timeClick("leave the lesson", "#leaveLesson");
    }

    /** Times the flight of the indexes and the pulse of the cells at the size of a slide. */
    private void runPresentScenario() throws InterruptedException {
        resetScript();
        window.timeKey("present the board", KeyCode.F5, false);
        for (String button : List.of("add", "check")) {
            window.timeAction(
                    button + " a key in Present",
                    () -> {
                        window.findTextField("#word").setText("melon");
                        window.fireButton("#" + button);
                    },
                    1200);
        }
        window.timeKey("leave", KeyCode.ESCAPE, false);
    }

    private void runCombineScenario() throws IOException, InterruptedException {
        resetScript();
        window.timeAction(
                "ask for a given array", () -> window.selectMenuItem("#file", "Start from a given array"), 500);
        window.timeTyping("type it", "#arrayText", "1011001010110010");
        window.timeClick("start from it", "#startFromArray");
        for (int count : new int[] {10, 100_000}) {
            for (String operation : List.of("union", "intersection")) {
                resetScript();
                runOnFxThread(() -> resizeFilter(count == 10 ? 64 : 4096));
                readList(count);
                window.timeAction(
                        operation + " with them",
                        () -> window.fireButton("#" + operation),
                        1500,
                        window::isExploreIdle);
            }
        }
        resetScript();
        readList(100_000);
        window.timeAction("check them all", () -> window.fireButton("#checkAll"), 2000, window::isExploreIdle);
    }

    private void resetScript() throws InterruptedException {
        runOnFxThread(() -> {
            window.fireButton("#tab-explore");
            window.mainWindow.getExploreModel().open(() -> DemoScript.EMPTY);
        });
        waitUntil(window::isExploreIdle);
        runOnFxThread(() -> window.selectMenuItem("#edit", "Reset to the starting example"));
    }

    private void runParameterScenario() throws IOException, InterruptedException {
        resetScript();
        addList(1_000, "1,003");
        window.timeAction("to 4,096 bits and 16 hashes, first time", () -> resizeFilter(4096), 500);
        for (int bits = 2048; bits >= 64; bits /= 2) {
            window.timeClick("to " + bits + " bits", "#fewerBits");
        }
        window.timeAction("to 4,096 bits again", () -> resizeFilter(4096), 500);
        window.timeClick("to 15 hashes", "#fewerHashes");
        window.timeClick("to 16 hashes", "#moreHashes");
        window.timeAction("add a word there", () -> window.fireButton("#add"), 4500);
        window.timeClick("open a menu there", "#view");
        window.timeAction("change the theme there", () -> window.selectMenuItem("Light"), 500);
        window.timeKey("open a dialog there", KeyCode.F1, false);
        window.timeKey("close it", KeyCode.ESCAPE, false);
    }

    private void runLongListScenario() throws IOException, InterruptedException {
        resetScript();
        runOnFxThread(() -> resizeFilter(4096));
        addList(100_000, "100,003");
        addList(490_000, "590,003");
        window.timeAction("check a word after that", () -> window.fireButton("#tryMango"), 4500);
        window.timeClick("open Settings there", "#side-settings");
        window.timeAction("switch to classic hashes", () -> window.fireButton("#scheme-classic"), 1500);
        window.timeClick("open the kinds", "#kind");
        window.timeAction("switch to counters", () -> window.selectMenuItem("Counting"), 1500);
        window.timeClick("back to Words", "#side-words");
        window.timeAction("remove a word", () -> window.fireButton("#remove"), 1500);
        window.timeAction("undo", () -> window.selectMenuItem("#edit", "Undo"), 500);
        window.timeAction("chart the fill", () -> window.selectMenuItem("#side-explain", "Fill"), 1500);
        window.timeAction(
                "save the demo",
                () -> window.pressKey(KeyCode.S, true),
                0,
                () -> window.hasLabelText("#toast", "saved.bloom"));
        window.timeAction(
                "open it",
                () -> window.pressKey(KeyCode.O, true),
                0,
                () -> window.stage.getTitle().startsWith("saved")
                        && window.stage.getScene().lookup("#explore").getCursor() == null);
        window.timeAction(
                "reset from there", () -> window.selectMenuItem("#edit", "Reset to the starting example"), 500);
    }

    private void runScreensScenario() throws InterruptedException {
        window.timeClick("open Size", "#tab-size");
        window.timeAction(
                "size 10¹² items at 10⁻¹⁵",
                () -> {
                    window.findTextField("#size #items").setText("1e12");
                    window.findTextField("#size #rate").setText("1e-15");
                },
                500,
                () -> window.hasLabelText("#shape", "50 hashes"));
        window.timeClick("compare the kinds", "#sizeTab-kinds");
        window.timeClick("open Use it", "#sizeTab-use");
        window.timeClick("open Measure", "#tab-measure");
        window.timeAction(
                "measure 1M keys",
                () -> window.fireButton("#run"),
                0,
                () -> window.hasLabelText("#status", "Finished"));
        window.timeAction(
                "measure 30M keys",
                () -> {
                    window.findTextField("#measure #items").setText("30M");
                    window.fireButton("#run");
                },
                0,
                () -> window.hasLabelText("#status", "Finished"));
        window.timeAction(
                "start measuring 500M keys",
                () -> {
                    window.findTextField("#measure #items").setText("500M");
                    window.fireButton("#run");
                },
                3000);
        window.timeAction("cancel, until the worker has stopped", () -> window.fireButton("#run"), 0, window::isIdle);
        window.timeClick("open In practice", "#tab-practice");
        window.timeClick("switch to the database", "#use-storage");
        window.timeClick("start again", "#restart");
        window.timeAction(
                "serve 100,000 requests",
                () -> window.fireButton("#runBulk"),
                0,
                () -> window.hasLabelText("#requestCount", "100,000"));
        window.timeAction("play the stream", () -> window.fireButton("#stream"), 4000);
    }

    private void reportMemory() throws InterruptedException {
        runOnFxThread(() -> window.fireButton("#tab-explore"));
        for (int round = 1; round <= 3; round++) {
            for (int command = 0; command < 5_000; command++) {
                String key = "word" + command % 100;
                boolean clearsFilter = command % 100 == 99;
                String button = command % 2 == 0 ? "#add" : "#check";
                runOnFxThread(() -> {
                    window.findTextField("#word").setText(key);
                    if (clearsFilter) {
                        window.selectMenuItem("#edit", "Empty");
                    } else {
                        window.fireButton(button);
                    }
                });
            }
            System.out.println(
                    "Heap after " + NumberFormats.formatCount(5_000L * round, "command") + ": " + measureHeap());
        }
        runOnFxThread(() -> {
            window.fireButton("#tab-measure");
            window.findTextField("#measure #items").setText("1M");
        });
        for (int round = 1; round <= 30; round++) {
            runOnFxThread(() -> window.fireButton("#run"));
            waitUntil(() -> window.hasLabelText("#status", "Finished"));
            if (round % 10 == 0) {
                System.out.println("Heap after " + round + " Measure runs: " + measureHeap());
            }
        }
    }

    private static String measureHeap() throws InterruptedException {
        Thread.sleep(1500);
        System.gc();
        return NumberFormats.formatBytes((double)
                (Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory()));
    }

    private void resizeFilter(int bits) {
        window.mainWindow
                .getExploreModel()
                .editConfig(configEditor -> configEditor.setShape(new FilterShape(bits, 16)));
    }

    private void addList(int count, String total) throws IOException, InterruptedException {
        readList(count);
        window.timeAction(
                "add them", () -> window.fireButton("#addAll"), 0, () -> window.hasLabelText("#wordCount", total));
    }

    /** Writes and opens a list of {@code count} keys, with 2% repeated as duplicates, as in real lists. */
    private void readList(int count) throws IOException, InterruptedException {
        List<String> keys = new SyntheticKeys(0, false).getMembers(count * 10L, count);
        Path list = Files.write(window.directory.resolve(count + ".txt"), keys);
        Files.write(list, keys.subList(0, count / 50), StandardOpenOption.APPEND);
        window.timeAction(
                "read " + NumberFormats.formatCount(count, "word"),
                () -> window.mainWindow.openDroppedFile(list),
                300,
                () -> window.hasLabelText("#listStatus", "words"));
    }
}
