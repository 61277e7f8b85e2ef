package org.bloomscope.desktop;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.scene.input.KeyCode;
import org.bloomscope.common.text.Notation;
import org.bloomscope.io.course.Course;
import org.bloomscope.io.course.CourseDirectory;
import org.bloomscope.io.course.CourseFiles;
import org.bloomscope.io.course.LessonEntry;
import org.junit.jupiter.api.Test;

class CourseEditorTest extends WindowTest {
    private static final String LESSON = """
            {"version": 3, "settings": {"bits": 32, "hashes": 3, "scheme": "classic"},
             "steps": [{"op": "say", "note": "$m / (b n)$", "speaker": "PRIVATE"}]}""";
    private static final String SWAPPED_SYMBOLS = "{\"bits\": \"n\", \"keys\": \"m\"}";

    private final LayoutChecks checks = new LayoutChecks(this);

    @Test
    void editStepsAndSaveKeepFileNotationWhenCourseHasOtherSymbols() throws IOException {
        openEditor(SWAPPED_SYMBOLS, "{}");
        click("#steps-intro");
        waitUntilIdle();
        assertThat(getDirectory().resolveFile("intro.bloom")).hasContent(LESSON);
        assertThat(getText("#fileSymbols")).contains("write m for the bits and n for the keys", "Students see n and m");
        checks.checkLayout();

        typeText("#noteField", "$m / (b n)$ slots");
        press(KeyCode.SHORTCUT, KeyCode.S);
        waitUntilIdle();

        chosenFile = Optional.of(tempDirectory.resolve("intro.html"));
        selectMenuItem("#file", "Export as a web page");

        assertThat(tempDirectory.resolve("intro.html")).content(UTF_8).contains("$n / (b m)$ slots");
        assertThat(getDirectory().resolveFile("intro.bloom")).content().contains("$m / (b n)$ slots");
        assertThat(readDisplayedNote()).isEqualTo("$n / (b m)$ slots");
        assertThat(checks.getViolations()).isEmpty();
    }

    @Test
    void presentAndImageExportUseCourseNotationWhenOpenedWithEditSteps() throws IOException {
        openEditor(SWAPPED_SYMBOLS, "{}");
        click("#steps-intro");
        waitUntilIdle();
        assertThat(readCardNote()).isEqualTo("$m / (b n)$");

        for (String subject : List.of("moment", "step")) {
            Path outputDirectory = Files.createDirectory(tempDirectory.resolve(subject));
            boolean isSingleFile = subject.equals("moment");
            Path svg = outputDirectory.resolve(isSingleFile ? "moment.svg" : "intro/001.svg");
            chosenFile = Optional.of(isSingleFile ? svg : outputDirectory);
            selectMenuItem("#file", "Export pictures");
            List.of("#exportEach-" + subject, "#exportFormat-svg", "#exportPictures")
                    .forEach(this::click);
            waitUntilIdle();
            assertThat(Files.readString(svg).replaceAll("<[^>]*>|\\s", ""))
                    .contains("n/(bm)")
                    .doesNotContain("m/(bn)");
        }

        press(KeyCode.F5);
        assertThat(readCardNote()).isEqualTo("$n / (b m)$");
        press(KeyCode.ESCAPE);
        assertThat(readCardNote()).isEqualTo("$m / (b n)$");
        assertThat(readOpenNote()).isEqualTo("$m / (b n)$");
    }

    @Test
    void detailsKeepFileNotationWhenMappingIsTurnedOffAndOn() throws IOException {
        openEditor(SWAPPED_SYMBOLS, SWAPPED_SYMBOLS);
        for (boolean expectedMapping : new boolean[] {false, true}) {
            click("#details-intro");
            click("#course-renamed");
            checks.checkLayout();
            click("#courseDialogDone");
            waitUntilIdle();

            assertThat(getDirectory().read().getLessonByName("intro").mapsSymbols())
                    .isEqualTo(expectedMapping);
            assertThat(readDisplayedNote()).isEqualTo("$m / (b n)$");
        }
        assertThat(checks.getViolations()).isEmpty();
    }

    @Test
    void symbolsDialogStaysOpenAndSavesNothingWhenSymbolClashes() throws IOException {
        openEditor("{}", "{}");
        click("#courseDetails");
        submitText("#course-bits", "b");
        checks.checkLayout();

        assertThat(getText("#courseError")).contains("intro.bloom", "“b”");
        assertThat(getDirectory().read().symbols()).isEqualTo(Notation.DEFAULT);
        assertThat(checks.getViolations()).isEmpty();
    }

    @Test
    void undoAndDialogKeepAnotherWindowsEdits() throws IOException {
        openEditor("{}", "{}");
        click("#drop-exam");
        getDirectory().addBlankLesson("Theirs");
        click("#undoCourse");
        click("#courseDetails");
        getDirectory().edit(course -> course.withTitleAndSymbols("Their title", course.symbols()));
        submitText("#course-rate", "q");

        Course saved = getDirectory().read();
        assertThat(saved.lessons()).extracting(LessonEntry::title).containsExactly("intro", "exam", "Theirs");
        assertThat(saved.title()).isEqualTo("Their title");
        assertThat(saved.symbols().symbols()).isEqualTo("mnkq");
    }

    @Test
    void editStepsReturnsToUnsavedEdits() throws IOException {
        openEditor("{}", "{}");
        click("#steps-intro");
        waitUntilIdle();
        assertThat(findNode("#fileSymbols")).isEmpty();
        typeText("#noteField", "Unsaved");
        for (String button : new String[] {"#steps-exam", "#steps-intro"}) {
            press(KeyCode.SHORTCUT, KeyCode.DIGIT5);
            click(button);
            waitUntilIdle();
        }

        assertThat(readOpenNote()).isEqualTo("Unsaved");
        assertThat(callOnFxThread(() -> mainWindow.getExploreModel().getEditor().getUnsavedDocuments()))
                .hasSize(1);
    }

    @Test
    void editStepsAsksWhenCopyOpenedFromLearnHasUnsavedEdits() throws IOException {
        openEditor("{}", "{}");
        click("#doneEditing");
        click("#continueCourse");
        runOnFxThread(() -> mainWindow.getExploreModel().setEditing(true));
        waitUntilIdle();
        typeText("#noteField", "Unsaved");
        press(KeyCode.SHORTCUT, KeyCode.DIGIT5);
        selectMenuItem("#courses", "Edit this course");
        click("#steps-intro");

        assertThat(getText("#dialog")).contains("You edited a copy", "intro.bloom");
        click("Open the saved file");
        waitUntilIdle();
        assertThat(readOpenNote()).isEqualTo("$m / (b n)$");
    }

    @Test
    void exportsOmitDroppedLesson() throws IOException {
        openEditor("{}", "{}");
        chosenFile = Optional.of(tempDirectory);
        selectMenuItem("#file", "Export the course as web pages");
        Path examPage = tempDirectory.resolve("Week-6-site/02-exam.html");
        assertThat(examPage).exists();
        click("#drop-exam");

        selectMenuItem("#file", "Export the course as web pages");
        checks.checkLayout();
        click("Update");
        waitUntilIdle();
        chosenFile = Optional.of(tempDirectory.resolve("students.zip"));
        fireMenuItem("#file", "Export for students");

        assertThat(getText("#toast")).contains("students.zip", "open the zip in Bloomscope", "phones", "web pages");
        checks.checkLayout();
        assertThat(examPage).doesNotExist();
        assertThat(CourseFiles.open(tempDirectory.resolve("students.zip")).lessons())
                .singleElement()
                .satisfies(lesson ->
                        assertThat(lesson.load().getDefinition(1).speakerNote()).isEmpty());
        assertThat(checks.getViolations()).isEmpty();
    }

    private void openEditor(String symbols, String fileSymbols) throws IOException {
        Path directory = Files.createDirectory(getDirectory().directory());
        Files.writeString(directory.resolve("intro.bloom"), LESSON);
        Files.writeString(directory.resolve("exam.bloom"), LESSON);
        Files.writeString(directory.resolve("course.json"), """
                {"title": "Week 6", "symbols": %s,
                 "lessons": [{"file": "intro.bloom", "written-in": %s}, {"file": "exam.bloom"}]}""".formatted(symbols, fileSymbols));
        runOnFxThread(() -> mainWindow.openDroppedFile(directory));
        waitUntilIdle();
        selectMenuItem("#courses", "Edit this course");
    }

    private CourseDirectory getDirectory() {
        return new CourseDirectory(tempDirectory.resolve("course"));
    }

    private String readDisplayedNote() {
        return getDirectory()
                .read()
                .getLessonByName("intro")
                .load()
                .getDefinition(1)
                .note();
    }

    private String readOpenNote() {
        return callOnFxThread(() -> mainWindow
                .getExploreModel()
                .getEditor()
                .getDocument()
                .getScript()
                .getDefinition(1)
                .note());
    }

    private String readCardNote() {
        return callOnFxThread(
                () -> mainWindow.getExploreModel().view.get().card().note());
    }
}
