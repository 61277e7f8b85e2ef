package org.bloomscope.bench;

import static org.bloomscope.bench.TimedWindow.runOnFxThread;
import static org.bloomscope.bench.TimedWindow.waitUntil;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.input.KeyCode;
import org.bloomscope.desktop.explore.ExploreModel;
import org.bloomscope.exercise.ExerciseType;
import org.bloomscope.io.course.LessonEntry;
import org.bloomscope.lesson.viewmodel.ControlsViewModel;

/** The scenarios of {@link FrameRateBenchmark} that play, edit and present lessons. */
record LessonScenarios(TimedWindow window) {
    private static final String NOTE = "A stranger passes with chance $(1 - e^{-kn/m})^k$, which is **small**.";

    /** Plays every lesson of the built-in course, skipping each question. */
    void runCourseScenario() throws InterruptedException {
        for (LessonEntry lesson : LessonEntry.ALL) {
            runOnFxThread(() -> window.fireButton("#tab-learn"));
            window.timeAction(
                    "open lesson " + lesson.number(),
                    () -> window.fireButton("#lesson-" + lesson.name()),
                    0,
                    () -> window.stage.getTitle().startsWith(lesson.title()));
            window.timeRepeated("play it to its end", 100, () -> {
                boolean ended = getModel().view.get().controls().primaryAction() == ControlsViewModel.PrimaryAction.END;
                if (!ended) {
                    // Next is debounced after feedback, and this scenario does not wait for that timeout.
                    getModel()
                            .runPlayerAction(player ->
                                    player.getViewModel().controls().skipLabel().isPresent()
                                            ? player.skipQuestion()
                                            : player.revealAnswer());
                }
                return !ended;
            });
        }
    }

    /** Times each interactive figure at its maximum size. */
    void runFigureScenario() throws IOException, InterruptedException {
        openFigure("strangers", "\"strangers\": \"1000\", \"members\": \"30%\"");
        window.timeAction("watch 1,000 keys fall", () -> {}, 3000);
        window.timeDragging("drag the share of members", "#slider-members");
        openFigure("tuning", "\"bits\": \"1024\", \"keys\": \"200\", \"hashes\": \"1\", \"slider\": \"all\"");
        for (String slider : List.of("hashes", "bits", "keys")) {
            window.timeDragging("drag the " + slider, "#slider-" + slider);
        }
        openFigure("memory", "\"keys\": \"1,000,000\"");
        window.timeDragging("drag the keys to a billion", "#slider-keys");
    }

    private void openFigure(String scene, String inputs) throws IOException, InterruptedException {
        String step = "{\"op\": \"say\", \"note\": \"Look.\", \"show\": {\"scene\": \"" + scene + "\", \"inputs\": {"
                + inputs + "}}}";
        window.timeOpening("open a lesson", writeLesson(scene, step), scene);
        window.timeAction(
                "show the exhibit " + scene, () -> getModel().runPlayerAction(player -> player.goToStep(2)), 500);
    }

    void runEditorScenario() throws IOException, InterruptedException {
        for (int steps : new int[] {30, 300}) {
            String title = steps + " steps";
            String adds = IntStream.range(0, steps)
                    .mapToObj(step -> "{\"op\": \"add\", \"word\": \"word" + step + "\", \"note\": \"" + NOTE + "\"}")
                    .collect(Collectors.joining(", "));
            window.timeOpening("open a lesson of " + title, writeLesson(title, adds), title);
            runOnFxThread(() -> getModel().runPlayerAction(player -> player.goToStep(steps / 2)));
            window.timeKey("open the editor", KeyCode.N, true);
            window.timeTyping("type a note", "#noteField", " " + NOTE);
            window.timeClick("open its question", "#editorTab-question");
            window.timeTyping("type a question", "#questionField", "How many bits are set?");
            for (String button : List.of("stepDown", "duplicateStep", "deleteStep")) {
                window.timeAction("press " + button, () -> window.fireButton("#" + button), 300, window::isExploreIdle);
            }
            window.timeAction(
                    "open the speaker's view", () -> window.selectMenuItem("#view", "Present in a window"), 1000);
            int[] clicks = {0};
            window.timeRepeated("step with it", 200, () -> {
                window.pressKey(KeyCode.PAGE_DOWN, false);
                return ++clicks[0] < 12;
            });
            window.timeAction("show Size to the audience", () -> window.pressKey(KeyCode.DIGIT2, true), 1000);
            window.timeKey("leave", KeyCode.ESCAPE, false);
        }
    }

    void runHomeworkScenario() throws InterruptedException {
        window.timeClick("open Learn", "#tab-learn");
        window.timeAction("ask to copy the course", () -> window.selectMenuItem("#courses", "Make your own copy"), 300);
        window.timeAction("copy it", () -> window.fireButton("#copyCourse"), 500, window::isIdle);
        waitUntil(() -> window.stage.getScene().lookup("#undoCourse") != null);
        window.timeClick("drop a lesson", "#drop-" + LessonEntry.ALL.get(3).name());
        window.timeClick("finish editing", "#doneEditing");
        window.timeAction("back to the built-in course", () -> window.selectMenuItem("#courses", "The built-in"), 500);
        window.timeAction(
                "export the course as web pages",
                () -> window.selectMenuItem("#file", "Export the course"),
                0,
                () -> window.hasLabelText("#toast", "Saved the course"));
        window.timeClick("open Exercises", "#learnTab-exercises");
        for (ExerciseType type : ExerciseType.values()) {
            window.timeAction("pose " + type.getTypeName(), () -> window.fireButton("#type-" + type.getTypeName()), 0);
        }
        window.timeClick("show its solution", "#showSolution");
        window.timeClick("leave the solution", "#leaveSolution");
        window.timeClick("open Worksheet", "#worksheet");
        window.timeAction(
                "ask for 500 variants",
                () -> window.findTextField("#worksheetVariants").setText("500"),
                500);
        window.timeAction("save them", () -> window.fireButton("#dialog .primary"), 0, window::isIdle);
        window.timeKey("close it", KeyCode.ESCAPE, false);
        window.timeClick("back to the course", "#learnTab-course");
    }

    /** Writes a lesson that adds 100 keys before {@code steps}, and returns its path. */
    private Path writeLesson(String title, String steps) throws IOException {
        String keys =
                IntStream.range(0, 100).mapToObj(key -> "\"key" + key + "\"").collect(Collectors.joining(", "));
        return Files.writeString(window.directory.resolve(title + ".bloom"), """
                {"version": 3, "title": "%s", "settings": {"bits": 960, "hashes": 7, "scheme": "strong"},
                 "steps": [{"op": "add-all", "words": [%s]}, %s]}
                """.formatted(title, keys, steps));
    }

    private ExploreModel getModel() {
        return window.mainWindow.getExploreModel();
    }
}
