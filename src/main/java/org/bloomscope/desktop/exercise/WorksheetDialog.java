package org.bloomscope.desktop.exercise;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.Notation;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.NumberParser;
import org.bloomscope.desktop.controls.DialogLayer;
import org.bloomscope.desktop.controls.FxmlViews;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.desktop.host.FilePrompts;
import org.bloomscope.desktop.screen.ScreenServices;
import org.bloomscope.exercise.ExerciseType;
import org.bloomscope.exercise.Worksheet;
import org.bloomscope.export.worksheet.Assignment;
import org.bloomscope.export.worksheet.LessonQuestions;
import org.bloomscope.export.worksheet.WorksheetFormat;
import org.bloomscope.io.AtomicFiles;
import org.bloomscope.io.course.Course;
import org.bloomscope.io.script.BloomReader;
import org.bloomscope.lesson.question.ResolvedQuestion;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.playback.ExecutionHistory;

/**
 * The dialog that saves worksheets. It stays open after saving, so that the worksheets and their answer key use the
 * same options.
 */
final class WorksheetDialog {
    @FXML
    private GridPane typeGrid;

    @FXML
    private TextField titleField;

    @FXML
    private Button lessonButton;

    @FXML
    private TextField countField;

    @FXML
    private TextField variantsField;

    @FXML
    private TextField pointsField;

    @FXML
    private TextField seedField;

    @FXML
    private Label statusLabel;

    private final Region body = FxmlViews.load(this, Region.class);
    private final ScreenServices services;
    private final TypeCheckBoxes typeCheckBoxes;
    private Optional<CustomLesson> lesson = Optional.empty();

    private record CustomLesson(Path file, LessonQuestions questions, List<String> errors) {
        static CustomLesson read(Path file, Notation notation) {
            DemoScript script = BloomReader.open(file);
            ExecutionHistory history = ExecutionHistory.of(script);
            return new CustomLesson(
                    file,
                    LessonQuestions.of(script.title(), history, notation),
                    ResolvedQuestion.findWarnings(history));
        }
    }

    WorksheetDialog(ScreenServices services, Course course) {
        this.services = services;
        typeCheckBoxes = new TypeCheckBoxes(typeGrid, course.getDefaultExercises(), this::validateInputs);
        titleField.setText(course.source().getPath().isEmpty() ? "" : course.title());
        countField.setText(Integer.toString(course.getDefaultExercises().size()));
        // A predictable seed would let students generate the answer key.
        seedField.setText(Integer.toString(ThreadLocalRandom.current().nextInt(100_000, 1_000_000)));
        NodeUtils.setOnAction(lessonButton, this::toggleLesson);
        NodeUtils.runAndObserve(
                this::validateInputs,
                Stream.of(titleField, countField, variantsField, pointsField, seedField)
                        .map(TextField::textProperty)
                        .toArray(ObservableValue<?>[]::new));
    }

    void open() {
        DialogLayer dialogLayer = services.dialogLayer();
        dialogLayer.openDialog(
                "Worksheet",
                body,
                dialogLayer.createDialogButton("Close", () -> {}),
                NodeUtils.createButton(
                        "Save for Moodle…",
                        () -> saveWorksheet(WorksheetFormat.GIFT, FilePrompts.FileType.GIFT, "questions")),
                NodeUtils.createButton(
                        "Save key as CSV…",
                        () -> saveWorksheet(WorksheetFormat.ANSWER_KEY_CSV, FilePrompts.FileType.CSV, "answer-key")),
                NodeUtils.createButton(
                        "Save key…",
                        () -> saveWorksheet(WorksheetFormat.ANSWER_KEY, FilePrompts.FileType.HTML, "answer-key")),
                NodeUtils.createButton(
                        "Save sheets…",
                        () -> saveWorksheet(WorksheetFormat.WORKSHEET, FilePrompts.FileType.HTML, "worksheet"),
                        "primary"));
    }

    private void toggleLesson() {
        if (lesson.isPresent()) {
            setLesson(Optional.empty());
        } else {
            Notation notation = services.notation().get();
            services.host()
                    .filePrompts()
                    .chooseFileToOpen(FilePrompts.FileType.SCRIPT)
                    .ifPresent(file -> services.runInBackground(
                            () -> Optional.of(CustomLesson.read(file, notation)), this::setLesson));
        }
    }

    private void setLesson(Optional<CustomLesson> selected) {
        lesson = selected;
        lessonButton.setText(
                selected.map(customLesson -> "Take out " + customLesson.file().getFileName())
                        .orElse("Add from a lesson…"));
        validateInputs();
    }

    private Assignment parseAssignment() {
        List<ExerciseType> selectedTypes = typeCheckBoxes.getSelectedTypes();
        return new Assignment(
                titleField.getText(),
                Assignment.parsePoints(pointsField.getText()),
                new Worksheet(
                        NumberParser.parseSeed(seedField.getText()),
                        selectedTypes.isEmpty() && lesson.isPresent()
                                ? 0
                                : Worksheet.parseProblemCount(countField.getText()),
                        Worksheet.parseVariantCount(variantsField.getText()),
                        selectedTypes),
                lesson.map(CustomLesson::questions).orElse(LessonQuestions.NONE),
                services.notation().get());
    }

    private Optional<Assignment> validateInputs() {
        try {
            Assignment assignment = parseAssignment();
            Worksheet worksheet = assignment.worksheet();
            String hint = lesson.flatMap(
                            customLesson -> customLesson.errors().stream().findFirst())
                    .or(() -> Optional.of(worksheet.describeOmittedTypes())
                            .filter(omittedTypes -> !omittedTypes.isEmpty()))
                    .orElse("The ticked types take turns, and the same seed and choices always give the same sheets.");
            showStatus(
                    NumberFormats.formatCount(worksheet.variants(), "sheet") + " of "
                            + NumberFormats.formatCount(assignment.countProblems(), "problem")
                            + (lesson.isEmpty()
                                    ? ""
                                    : ", with "
                                            + assignment
                                                    .lessonQuestions()
                                                    .items()
                                                    .size() + " of your own")
                            + ". " + hint,
                    false);
            return Optional.of(assignment);
        } catch (InvalidInputException e) {
            showStatus(e.getUserMessage(), true);
            return Optional.empty();
        }
    }

    private void saveWorksheet(WorksheetFormat format, FilePrompts.FileType fileType, String fileName) {
        validateInputs()
                .ifPresent(assignment -> services.host()
                        .filePrompts()
                        .chooseFileToSave(fileType, fileName)
                        .ifPresent(file -> {
                            showStatus("Saving " + file.getFileName() + "…", false);
                            services.runInBackground(
                                    () -> {
                                        AtomicFiles.write(
                                                file, format.render(assignment, assignment.generateVariants()));
                                        return "Saved " + file.getFileName() + ". " + getNextStepMessage(format);
                                    },
                                    message -> showStatus(message, false),
                                    failure -> {
                                        validateInputs();
                                        services.dialogLayer().reportError(failure);
                                    });
                        }));
    }

    private static String getNextStepMessage(WorksheetFormat format) {
        return switch (format) {
            case WORKSHEET, ANSWER_KEY -> "Open it in a browser to print it.";
            case ANSWER_KEY_CSV -> "Open it in a spreadsheet.";
            case GIFT -> "Import it into a question bank, as GIFT.";
        };
    }

    private void showStatus(String text, boolean invalid) {
        statusLabel.setText(text);
        NodeUtils.setPseudoClass(statusLabel, "invalid", invalid);
    }
}
