package org.bloomscope.desktop.exercise;

import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import javafx.fxml.FXML;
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
import org.bloomscope.exercise.Worksheet;
import org.bloomscope.export.site.ScormExporter;
import org.bloomscope.io.AtomicFiles;
import org.bloomscope.io.course.Course;

/** The dialog that saves a set of exercises as a SCORM package. */
public final class ExerciseSetDialog {
    @FXML
    private GridPane typeGrid;

    @FXML
    private TextField titleField;

    @FXML
    private TextField countField;

    @FXML
    private TextField seedField;

    @FXML
    private Label statusLabel;

    private final Region body = FxmlViews.load(this, Region.class);
    private final ScreenServices services;
    private final TypeCheckBoxes typeCheckBoxes;

    public ExerciseSetDialog(ScreenServices services, Course course) {
        this.services = services;
        typeCheckBoxes = new TypeCheckBoxes(typeGrid, course.getDefaultExercises(), this::validateInputs);
        titleField.setPromptText(ScormExporter.EXERCISES_TITLE);
        countField.setText(Integer.toString(course.getDefaultExercises().size()));
        // A random seed, so that successive sets contain different problems.
        seedField.setText(Integer.toString(ThreadLocalRandom.current().nextInt(100_000, 1_000_000)));
        NodeUtils.runAndObserve(this::validateInputs, countField.textProperty(), seedField.textProperty());
    }

    public void open() {
        DialogLayer dialogLayer = services.dialogLayer();
        dialogLayer.openDialog(
                "Exercises for a course site",
                body,
                dialogLayer.createDialogButton("Close", () -> {}),
                NodeUtils.createButton("Save package…", this::savePackage, "primary"));
    }

    private Optional<Worksheet> validateInputs() {
        try {
            Worksheet worksheet = new Worksheet(
                    NumberParser.parseSeed(seedField.getText()),
                    Worksheet.parseProblemCount(countField.getText()),
                    1,
                    typeCheckBoxes.getSelectedTypes());
            ScormExporter.requireProblems(worksheet);
            showStatus(
                    "Each student gets " + NumberFormats.formatCount(worksheet.count(), "problem") + " of their own. "
                            + (worksheet.describeOmittedTypes().isEmpty()
                                    ? "Their browser does the grading, so this suits homework and not exams."
                                    : worksheet.describeOmittedTypes()),
                    false);
            return Optional.of(worksheet);
        } catch (InvalidInputException e) {
            showStatus(e.getUserMessage(), true);
            return Optional.empty();
        }
    }

    /** Builds the package before prompting for a file, so that an invalid title is rejected first. */
    private void savePackage() {
        Notation notation = services.notation().get();
        String title = titleField.getText();
        validateInputs()
                .ifPresent(worksheet -> services.runInBackground(
                        () -> ScormExporter.export(title, worksheet, notation),
                        zip -> services.host()
                                .filePrompts()
                                .chooseFileToSave(FilePrompts.FileType.SCORM, "exercises")
                                .ifPresent(file -> services.runInBackground(
                                        () -> {
                                            AtomicFiles.write(file, zip);
                                            return "Saved " + file.getFileName()
                                                    + ". Add it to your course site as a SCORM package.";
                                        },
                                        message -> showStatus(message, false)))));
    }

    private void showStatus(String text, boolean invalid) {
        statusLabel.setText(text);
        NodeUtils.setPseudoClass(statusLabel, "invalid", invalid);
    }
}
