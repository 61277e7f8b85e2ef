package org.bloomscope.desktop.explore.editor;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import javafx.fxml.FXML;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import org.bloomscope.common.markup.Markup;
import org.bloomscope.common.text.AmountParser;
import org.bloomscope.desktop.controls.FxmlViews;
import org.bloomscope.desktop.controls.Menus;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.desktop.controls.SegmentedControl;
import org.bloomscope.lesson.question.CellsAnswer;
import org.bloomscope.lesson.question.GoalOption;
import org.bloomscope.lesson.question.ResolvedQuestion;
import org.bloomscope.script.editor.QuestionForm;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.Question.AnswerType;
import org.bloomscope.script.model.StepDefinition;
import org.bloomscope.script.model.StepDisplay;

/** Edits a {@link QuestionForm}. All answer types use the same row layout. */
final class QuestionEditor {
    @FXML
    private TextArea questionField;

    @FXML
    private Label answerName;

    @FXML
    private TextField answerField;

    @FXML
    private Button goal;

    @FXML
    private TextField goalKeyField;

    @FXML
    private Label answerCells;

    @FXML
    private Label otherName;

    @FXML
    private TextField distractor1;

    @FXML
    private TextField distractor2;

    @FXML
    private TextField distractor3;

    @FXML
    private TextField toleranceField;

    @FXML
    private Label parseResultLabel;

    @FXML
    private TextField explanationField;

    @FXML
    private TextField hintField;

    private final Region root = FxmlViews.load(this, Region.class);
    private final StepFieldBinder fields;
    private final SegmentedControl<AnswerType> forms;
    private QuestionForm form = QuestionForm.of(new StepDefinition(new Command.ShowNote()));

    /** Creates the editor and adds the answer type selector to {@code answerTypeBar}. */
    QuestionEditor(StepFieldBinder fields, Pane answerTypeBar) {
        this.fields = fields;
        forms = SegmentedControl.of(
                answerTypeBar, AnswerType.values(), SegmentedControl::formatCapitalizedName, this::selectAnswerType);
        fields.addLoadListener(definition -> form = QuestionForm.of(definition));
        bind(questionField, currentForm -> currentForm.question().text(), QuestionForm::withText);
        List<TextField> choices = List.of(answerField, distractor1, distractor2, distractor3);
        IntStream.range(0, choices.size())
                .forEach(index -> bind(
                        choices.get(index),
                        currentForm -> currentForm.choices().get(index),
                        (previous, input) -> previous.withChoice(index, input)));
        bind(toleranceField, QuestionForm::formatTolerance, QuestionForm::withTolerance);
        bind(
                goalKeyField,
                currentForm -> GoalOption.parseTargetKey(currentForm.question().goal()),
                (previous, input) -> previous.withGoal(findSelectedGoal()
                        .map(selection -> selection.formatGoal(input))
                        .orElse("")));
        bind(explanationField, currentForm -> currentForm.question().explanation(), QuestionForm::withExplanation);
        bind(hintField, currentForm -> currentForm.question().hints().general(), QuestionForm::withHint);
        Menus.attach(
                goal,
                Side.TOP,
                () -> GoalOption.listForStep(fields.getStep()).stream()
                        .map(option -> Menus.createCheckItem(
                                option.title(), findSelectedGoal().equals(Optional.of(option)), () -> setGoal(option)))
                        .toList());
        NodeUtils.moveFocusOnTab(
                questionField,
                () -> answerField.isVisible() ? answerField : goal.isVisible() ? goal : explanationField);
        fields.addLoadListener(_ -> updateView());
        fields.addSnapshotListener(this::updateView);
    }

    Region getRoot() {
        return root;
    }

    Node getFirstField() {
        return questionField;
    }

    boolean isCellQuestion() {
        return form.answerType() == AnswerType.CELLS;
    }

    void toggleCell(int cell) {
        setForm(form.withAnswerType(AnswerType.CELLS, StepDisplay.toggleCell(getCorrectCells(), cell)));
    }

    private void selectAnswerType(AnswerType selection) {
        if (selection != form.answerType()) {
            setForm(form.withAnswerType(selection, ResolvedQuestion.getKeyCells(fields.getStep())));
        }
        if (selection == AnswerType.CHOICE || selection == AnswerType.NUMBER) {
            (questionField.getText().isEmpty() ? questionField : answerField).requestFocus();
        }
    }

    private void setGoal(GoalOption selection) {
        setForm(form.withGoal(selection.formatGoal(goalKeyField.getText())));
        if (selection.requiresTargetKey()) {
            goalKeyField.requestFocus();
        }
    }

    private void setForm(QuestionForm changed) {
        form = changed;
        fields.editDefinition(changed::applyTo);
        updateView();
    }

    private void bind(
            TextInputControl field,
            Function<QuestionForm, String> getter,
            BiFunction<QuestionForm, String, QuestionForm> updater) {
        fields.bind(field, _ -> getter.apply(form), (definition, input) -> {
            form = updater.apply(form, input);
            return form.applyTo(definition);
        });
    }

    private void updateView() {
        AnswerType answerType = form.answerType();
        forms.setSelectedValue(answerType);
        Optional<ResolvedQuestion> resolvedQuestion = ResolvedQuestion.from(fields.getStep());
        Optional<String> error = resolvedQuestion.flatMap(ResolvedQuestion::error);
        answerName.setText(answerType == AnswerType.GOAL ? "Goal" : form.fullPoll() ? "Poll" : "Answer");
        NodeUtils.setVisible(answerField, answerType == AnswerType.CHOICE || answerType == AnswerType.NUMBER);
        NodeUtils.setVisible(goal, answerType == AnswerType.GOAL);
        goal.setText(findSelectedGoal().map(GoalOption::title).orElse("Choose a goal"));
        NodeUtils.setVisible(
                goalKeyField,
                answerType == AnswerType.GOAL
                        && findSelectedGoal()
                                .filter(GoalOption::requiresTargetKey)
                                .isPresent());
        NodeUtils.setVisible(answerCells, answerType == AnswerType.CELLS);
        answerCells.setText(
                getCorrectCells().isEmpty()
                        ? "Select the correct cells on the board."
                        : "The answer is "
                                + resolvedQuestion.orElseThrow().format().answer() + ".");
        otherName.setText(
                answerType == AnswerType.NUMBER
                        ? "Within"
                        : answerType == AnswerType.CHOICE && !form.fullPoll() ? "Wrong" : "");
        List.of(distractor1, distractor2, distractor3)
                .forEach(field -> NodeUtils.setVisible(field, answerType == AnswerType.CHOICE));
        NodeUtils.setVisible(toleranceField, answerType == AnswerType.NUMBER);
        NodeUtils.setVisible(parseResultLabel, answerType != AnswerType.CHOICE);
        parseResultLabel.setText(
                answerType == AnswerType.NUMBER
                        ? describeParsedAnswer(
                                Markup.toPlainText(form.question().answer()))
                        : error.orElse(""));
        NodeUtils.setPseudoClass(parseResultLabel, "invalid", error.isPresent());
    }

    private static String describeParsedAnswer(String answer) {
        return answer.isEmpty()
                ? ""
                : AmountParser.parseExpectedAnswer(answer)
                        .map(amount -> "Answer read as " + amount.format())
                        .orElse("The answer is not a number");
    }

    private Optional<GoalOption> findSelectedGoal() {
        return form.answerType() != AnswerType.GOAL
                ? Optional.empty()
                : GoalOption.listForStep(fields.getStep()).stream()
                        .filter(option -> option.matchesGoal(form.question().goal()))
                        .findFirst();
    }

    private List<Integer> getCorrectCells() {
        return ResolvedQuestion.from(fields.getStep())
                .map(resolvedQuestion -> resolvedQuestion.format() instanceof CellsAnswer cells
                        ? cells.correctCells()
                        : List.<Integer>of())
                .orElse(List.of());
    }
}
