package org.bloomscope.desktop.learn;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.Notation;
import org.bloomscope.common.text.NumberParser;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.desktop.controls.DialogLayer;
import org.bloomscope.desktop.controls.Menus;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.exercise.ExerciseType;
import org.bloomscope.io.course.Course;
import org.bloomscope.io.course.CourseEdit;
import org.bloomscope.io.course.LessonEntry;

/** The dialogs of the course editor. Each stays open and shows an error until its input is valid. */
final class CourseDialogs {
    private final DialogLayer dialogLayer;
    private final VBox rows = NodeUtils.withStyleClasses(new VBox(), "stack", "course-dialog");
    private final Label errorLabel = NodeUtils.withStyleClasses(DialogLayer.createParagraph(""), "course-error");
    private final List<TextField> fields = new ArrayList<>();

    /** Saves a dialog's edit in the background, and then calls one of the two callbacks. */
    interface Saver {
        void save(CourseEdit edit, Runnable onSaved, Consumer<InvalidInputException> onRejected);
    }

    private CourseDialogs(DialogLayer dialogLayer) {
        this.dialogLayer = dialogLayer;
        errorLabel.setId("courseError");
    }

    static void openCourseDetails(DialogLayer dialogLayer, Course course, Saver saver) {
        CourseDialogs dialog = new CourseDialogs(dialogLayer);
        TextField title = dialog.addField("Title", course.title());
        List<TextField> symbolFields = IntStream.range(0, Notation.QUANTITY_NAMES.size())
                .mapToObj(index -> dialog.addShortField(
                        "Symbol for the " + Notation.QUANTITY_NAMES.get(index),
                        course.symbols().getSymbol(index)))
                .toList();
        dialog.open(
                "Title and symbols",
                close -> saver.save(
                        new CourseEdit(course, course.withTitleAndSymbols(title.getText(), readNotation(symbolFields))),
                        close,
                        dialog::showError));
    }

    static void openNewLesson(DialogLayer dialogLayer, Consumer<String> onAdd) {
        CourseDialogs dialog = new CourseDialogs(dialogLayer);
        TextField title = dialog.addField("Title", "");
        dialog.open("New lesson", close -> {
            onAdd.accept(Course.validateTitle(title.getText()));
            close.run();
        });
    }

    static void openLessonDetails(DialogLayer dialogLayer, Course course, LessonEntry lesson, Saver saver) {
        CourseDialogs dialog = new CourseDialogs(dialogLayer);
        TextField title = dialog.addField("Title", lesson.title());
        TextField summaryField = dialog.addField("Teaches", lesson.description());
        TextField part = dialog.addField("Part", lesson.part());
        int oldIndex = course.indexOf(lesson);
        TextField positionField = dialog.addShortField("Place", Integer.toString(oldIndex + 1));
        TextField minutes =
                dialog.addShortField("Minutes", lesson.minutes() == 0 ? "" : Integer.toString(lesson.minutes()));
        Property<String> exercise = dialog.addExerciseSelector(lesson.exercise());
        CheckBox mapsSymbolsCheckBox = new CheckBox("Its formulas follow the course’s symbols");
        mapsSymbolsCheckBox.setId("course-renamed");
        mapsSymbolsCheckBox.setSelected(lesson.mapsSymbols());
        dialog.rows.getChildren().add(mapsSymbolsCheckBox);
        List<TextField> fileSymbolFields = dialog.addFileSymbolFields(lesson.sourceNotation(), mapsSymbolsCheckBox);
        dialog.open("Lesson " + lesson.number(), close -> {
            LessonEntry editedLesson = new LessonEntry(
                    lesson.number(),
                    lesson.file(),
                    lesson.name(),
                    Course.validateTitle(title.getText()),
                    part.getText(),
                    List.of("", "0").contains(TextUtils.trim(minutes.getText()))
                            ? 0
                            : (int) NumberParser.parseCount("minutes", minutes.getText(), LessonEntry.MAX_MINUTES),
                    exercise.getValue(),
                    summaryField.getText(),
                    lesson.oldNumbers(),
                    mapsSymbolsCheckBox.isSelected() ? readNotation(fileSymbolFields) : lesson.sourceNotation(),
                    mapsSymbolsCheckBox.isSelected(),
                    lesson.reader());
            int newIndex = (int) NumberParser.parseCount(
                            "places", positionField.getText(), course.lessons().size())
                    - 1;
            Course reorderedCourse = newIndex == oldIndex ? course : course.withLessonMoved(lesson, newIndex);
            LessonEntry movedLesson = reorderedCourse.getLessonByName(lesson.name());
            // A moved lesson joins the part at its new index, unless its part was also edited.
            Course editedCourse = reorderedCourse.withUpdatedLesson(
                    newIndex == oldIndex
                            ? editedLesson
                            : editedLesson.withNumberAndPart(
                                    movedLesson.number(),
                                    editedLesson.part().equals(lesson.part())
                                            ? movedLesson.part()
                                            : editedLesson.part()));
            saver.save(new CourseEdit(course, editedCourse), close, dialog::showError);
        });
    }

    private static Notation readNotation(List<TextField> symbolFields) {
        return Notation.of(symbolFields.stream().map(TextField::getText).toList());
    }

    /**
     * Adds a row of fields for the symbols of the lesson file, which is enabled while {@code mapsSymbols} is selected.
     */
    private List<TextField> addFileSymbolFields(Notation fileNotation, CheckBox mapsSymbols) {
        HBox row = NodeUtils.withStyleClasses(new HBox(), "row");
        List<TextField> symbolFields = new ArrayList<>();
        for (int index = 0; index < Notation.QUANTITY_NAMES.size(); index++) {
            String meaning = Notation.QUANTITY_NAMES.get(index);
            TextField symbolField = new TextField(fileNotation.getSymbol(index));
            symbolField.setId("course-file-" + meaning);
            symbolField.setAccessibleText("The file’s symbol for the " + meaning);
            symbolField.setPrefColumnCount(1);
            symbolField.setMinWidth(Region.USE_PREF_SIZE);
            symbolFields.add(symbolField);
            row.getChildren().addAll(symbolField, NodeUtils.createLabel(meaning, "muted"));
        }
        fields.addAll(symbolFields);
        row.disableProperty().bind(mapsSymbols.selectedProperty().not());
        addRow("Its file uses", row);
        return symbolFields;
    }

    private TextField addField(String label, String text) {
        TextField field = new TextField(text);
        field.setId("course-" + label.substring(label.lastIndexOf(' ') + 1).toLowerCase(Locale.ROOT));
        field.setAccessibleText(label);
        HBox.setHgrow(field, Priority.ALWAYS);
        fields.add(field);
        addRow(label, field);
        return field;
    }

    private TextField addShortField(String label, String text) {
        return NodeUtils.withStyleClasses(addField(label, text), "short");
    }

    private Property<String> addExerciseSelector(String name) {
        Property<String> selected = new SimpleObjectProperty<>(name);
        Function<String, String> title = typeName ->
                typeName.isEmpty() ? "None" : ExerciseType.parse(typeName).getTitle();
        List<String> names = Stream.concat(
                        Stream.of(""), ExerciseType.ALL.stream().map(ExerciseType::getTypeName))
                .toList();
        Button button = NodeUtils.withStyleClasses(new Button(), "small");
        button.setId("course-exercise");
        button.textProperty().bind(selected.map(title));
        Menus.attach(button, Side.BOTTOM, () -> Menus.createChoiceItems(names, title, selected));
        addRow("Exercise", button);
        return selected;
    }

    private void addRow(String label, Node control) {
        rows.getChildren()
                .add(NodeUtils.withStyleClasses(new HBox(NodeUtils.createLabel(label, "muted"), control), "row"));
    }

    /**
     * Opens the dialog. {@code onSubmit} reads the fields, and closes the dialog by running the callback that it
     * receives.
     */
    private void open(String title, Consumer<Runnable> onSubmit) {
        Button doneButton = NodeUtils.createButton("Done", () -> {}, "primary");
        doneButton.setId("courseDialogDone");
        fields.forEach(field -> field.setOnAction(_ -> doneButton.fire()));
        rows.getChildren().add(errorLabel);
        DialogLayer.DialogHandle dialog =
                dialogLayer.openDialog(title, rows, dialogLayer.createDialogButton("Cancel", () -> {}), doneButton);
        NodeUtils.setOnAction(doneButton, () -> {
            try {
                onSubmit.accept(dialog::close);
            } catch (InvalidInputException e) {
                showError(e);
            }
        });
        fields.getFirst().requestFocus();
    }

    private void showError(InvalidInputException error) {
        errorLabel.setText(error.getUserMessage());
        NodeUtils.announceText(errorLabel, error.getUserMessage());
    }
}
