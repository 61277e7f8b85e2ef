package org.bloomscope.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.scene.input.KeyCode;
import javafx.scene.shape.Shape;
import org.bloomscope.common.text.Notation;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.io.course.CourseFiles;
import org.bloomscope.io.course.LessonEntry;
import org.bloomscope.io.script.BloomWriter;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.Question;
import org.bloomscope.script.model.StepDefinition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CoursesWindowTest extends WindowTest {
    private final LayoutChecks checks = new LayoutChecks(this);

    @Test
    void copiedAndEditedCourseStaysActiveAfterRestart() {
        press(KeyCode.SHORTCUT, KeyCode.DIGIT5);
        selectMenuItem("#courses", "Make your own copy");
        chosenFile = Optional.of(tempDirectory);
        submitText("#copyTitle", "CS 101");
        List.of(
                        "#drop-" + LessonEntry.ALL.get(3).name(),
                        "#undoCourse",
                        "#drop-" + LessonEntry.ALL.getFirst().name(),
                        "#up-" + LessonEntry.ALL.get(2).name(),
                        "#courseDetails")
                .forEach(this::click);
        submitText("#course-bits", "n");
        assertThat(getText("#courseError")).contains("both the bits and the keys");
        checks.checkLayout();
        submitText("#course-keys", "m");
        checks.checkLayout();
        click("#newLesson");
        submitText("#course-title", "Ours");
        assertThat(callOnFxThread(() -> mainWindow.getExploreModel().editing.get()))
                .isTrue();

        assertThat(CourseFiles.open(tempDirectory.resolve("cs-101")).lessons().stream()
                        .map(LessonEntry::title))
                .startsWith(
                        LessonEntry.ALL.get(2).title(),
                        LessonEntry.ALL.get(1).title(),
                        LessonEntry.ALL.get(3).title())
                .endsWith("Ours");
        closeWindow();
        openWindow(1024, 768);
        press(KeyCode.SHORTCUT, KeyCode.DIGIT5);
        assertThat(getText("#learn"))
                .contains("CS 101", "Ours")
                .doesNotContain(LessonEntry.ALL.getFirst().title());
        assertThat(callOnFxThread(() -> mainWindow.getExploreModel().notation.get())
                        .applyToText("m/n"))
                .isEqualTo("n/m");
        selectMenuItem("#courses", "built-in");
        assertThat(callOnFxThread(() -> mainWindow.getExploreModel().notation.get()))
                .isEqualTo(Notation.DEFAULT);
        assertThat(checks.getViolations()).isEmpty();
    }

    @Test
    void thumbnailIsRedrawnWhenFileChangesAndAnotherLessonIsUnreadable() throws IOException {
        Path course = Files.createDirectory(tempDirectory.resolve("course"));
        Files.writeString(
                course.resolve("course.json"),
                "{\"title\": \"Short\", \"lessons\": [{\"file\": \"a.bloom\"}, {\"file\": \"b.bloom\"}]}");
        DemoScript script =
                new DemoScript("", FilterConfig.DEFAULT, List.of(new StepDefinition(new Command.Add("fig"))));
        BloomWriter.save(script, course.resolve("a.bloom"));
        BloomWriter.save(script, course.resolve("b.bloom"));
        runOnFxThread(() -> mainWindow.openDroppedFile(course));
        waitUntilIdle();
        press(KeyCode.SHORTCUT, KeyCode.DIGIT1);
        Files.writeString(course.resolve("a.bloom"), "{");
        BloomWriter.save(
                new DemoScript("", FilterConfig.DEFAULT, List.of(new StepDefinition(new Command.Clear()))),
                course.resolve("b.bloom"));
        long shapesBefore = countThumbnailShapes("#lesson-b");
        press(KeyCode.SHORTCUT, KeyCode.DIGIT5);
        waitUntilIdle();
        assertThat(countThumbnailShapes("#lesson-b")).isGreaterThanOrEqualTo(32).isNotEqualTo(shapesBefore);
    }

    private long countThumbnailShapes(String lessonButton) {
        return callOnFxThread(() -> getVisibleNodes(
                        stage.getScene().lookup(lessonButton).getParent().lookup(".thumbnail"))
                .filter(Shape.class::isInstance)
                .count());
    }

    @ParameterizedTest
    @ValueSource(strings = {"#revisit", "#retry-quiz"})
    void retryReopensSkippedQuestionInDroppedCourse(String retryLink) throws IOException {
        Path course = Files.createDirectory(tempDirectory.resolve("course"));
        Files.writeString(
                course.resolve("course.json"), "{\"title\": \"Short\", \"lessons\": [{\"file\": \"quiz.bloom\"}]}");
        StepDefinition questionStep =
                new StepDefinition(new Command.ShowNote(), "", new Question("Sure?", List.of("No", "Yes"), "Yes", ""));
        StepDefinition noteStep = new StepDefinition(new Command.ShowNote(), "So much for that.", null);
        BloomWriter.save(
                new DemoScript("", FilterConfig.DEFAULT, List.of(noteStep, questionStep, noteStep)),
                course.resolve("quiz.bloom"));
        runOnFxThread(() -> mainWindow.openDroppedFile(course));
        waitUntilIdle();
        click("#continueCourse");
        runOnFxThread(() -> mainWindow.getExploreModel().movePlayhead(player -> player.seek(Integer.MAX_VALUE)));
        click("#next");
        assertThat(getText("#learn")).contains("0 of 1 finished", "1 question to try again");

        click(retryLink);
        waitUntilIdle();
        press(KeyCode.DIGIT2);
        click("#next");
        waitUntilIdle();
        click("The course");
        assertThat(getText("#learn")).contains("1 of 1 finished", "✓ Finished").doesNotContain("try again");
    }
}
