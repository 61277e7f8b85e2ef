package org.bloomscope.desktop.exercise;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.bloomscope.desktop.controls.FxmlViews;
import org.bloomscope.desktop.controls.Icon;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.desktop.host.FrameClock;
import org.bloomscope.desktop.screen.GradeView;
import org.bloomscope.exercise.grading.AnswerField;
import org.bloomscope.exercise.grading.CellsField;
import org.bloomscope.lesson.exercise.PreparedProblem;
import org.bloomscope.lesson.exercise.ProblemAttempt;
import org.bloomscope.lesson.player.FeedbackGuard;
import org.bloomscope.view.messages.exercise.ProblemText;

/** Displays one problem, collects its answers and shows their grades. */
final class ProblemView {
    @FXML
    private Label exerciseTitle;

    @FXML
    private Label streakLabel;

    @FXML
    private Label statement;

    @FXML
    private FlowPane exerciseHashes;

    @FXML
    private VBox workArea;

    @FXML
    private StackPane gradeContainer;

    @FXML
    private Button showSolutionButton;

    @FXML
    private Button newProblemButton;

    @FXML
    private Button submitButton;

    private final Region root = FxmlViews.load(this, Region.class);
    private final GradeView gradeView = new GradeView();
    private final List<AnswerInput> inputs = new ArrayList<>();
    private final List<Icon> gradeIcons = new ArrayList<>();
    private final ProblemAttempt attempt;
    private final PersistentExerciseSession session;
    private final FeedbackGuard guard = new FeedbackGuard();
    private final FrameClock.Loop guardTimer;

    ProblemView(ProblemAttempt attempt, PersistentExerciseSession session, FrameClock clock, Runnable onShowSolution) {
        guardTimer = clock.createLoop(this::advanceGuard);
        this.attempt = attempt;
        PreparedProblem problem = attempt.getProblem();
        this.session = session;
        ProblemText problemText = problem.text();
        exerciseTitle.setText(problem.type().getTitle());
        statement.setText(problemText.statement());
        problemText
                .hashes()
                .forEach(hash -> exerciseHashes.getChildren().add(NodeUtils.createLabel(hash, "given-hash")));
        NodeUtils.setVisible(exerciseHashes, !problemText.hashes().isEmpty());
        if (!problemText.array().isEmpty()) {
            addGrowingNode(new BitsInput(problemText.array()).node());
        }
        if (!problemText.givenValues().isEmpty()) {
            addGrowingNode(createValuesRow(problemText.givenValues()));
        }
        if (workArea.getChildren().isEmpty() && problem.fields().stream().noneMatch(CellsField.class::isInstance)) {
            // The problem has no figure, so enlarge the hash lines instead.
            addGrowingNode(NodeUtils.withStyleClasses(exerciseHashes, "card", "large"));
        }
        IntStream.range(0, problem.fields().size())
                .forEach(index -> addAnswerField(
                        problem.fields().get(index), problemText.prompts().get(index)));
        gradeContainer.getChildren().add(gradeView.getRoot());
        NodeUtils.setOnAction(showSolutionButton, onShowSolution);
        NodeUtils.setOnAction(newProblemButton, () -> session.generateProblem(problem.type()));
        NodeUtils.setOnAction(submitButton, this::submitOrAdvance);
        workArea.addEventFilter(KeyEvent.KEY_PRESSED, this::submitOnEnter);
        updateView();
    }

    Region getRoot() {
        return root;
    }

    ProblemAttempt getAttempt() {
        return attempt;
    }

    boolean isSolved() {
        return attempt.isSolved();
    }

    void requestFocus() {
        if (isSolved()) {
            submitButton.requestFocus();
        } else {
            findFirstEmptyInput().orElse(inputs.getFirst()).requestFocus();
        }
    }

    /** Grades the answers, or advances to the next problem if this one is solved. */
    void submitOrAdvance() {
        if (guard.isActive()) {
            return;
        }
        if (isSolved()) {
            session.generateProblem(attempt.getNextType());
            return;
        }
        OptionalInt unfinishedIndex = attempt.gradeResponses(
                inputs.stream().map(AnswerInput::getAnswer).toList());
        updateView();
        unfinishedIndex.ifPresentOrElse(index -> inputs.get(index).requestFocus(), () -> {
            guard.start();
            guardTimer.setRunning(true);
            inputs.forEach(AnswerInput::makeReadOnly);
            requestFocus();
        });
    }

    private void advanceGuard(long elapsedNanos) {
        guard.advance(elapsedNanos);
        guardTimer.setRunning(guard.isActive());
    }

    private static Region createValuesRow(List<ProblemText.GivenValue> givenValues) {
        HBox row = NodeUtils.withStyleClasses(new HBox(), "card", "given-values");
        givenValues.forEach(givenValue -> row.getChildren()
                .add(new VBox(
                        NodeUtils.createLabel(givenValue.value(), "figure"),
                        NodeUtils.createLabel(givenValue.meaning(), "muted"))));
        return row;
    }

    private void addGrowingNode(Region node) {
        VBox.setVgrow(node, Priority.ALWAYS);
        workArea.getChildren().add(node);
    }

    private void addAnswerField(AnswerField answerField, ProblemText.Prompt prompt) {
        AnswerInput input = new AnswerInputFactory(prompt, this::clearGrades).createInput(answerField);
        Icon gradeIcon = new Icon();
        Label question = NodeUtils.createLabel(prompt.question(), "prompt");
        question.setMinHeight(Region.USE_PREF_SIZE);
        question.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(question, Priority.ALWAYS);
        HBox row = NodeUtils.withStyleClasses(new HBox(question, gradeIcon), "row");
        workArea.getChildren().add(row);
        if (input.node() instanceof TextField) {
            row.getChildren().add(input.node());
        } else if (answerField instanceof CellsField) {
            addGrowingNode(input.node());
        } else {
            workArea.getChildren().add(input.node());
        }
        inputs.add(input);
        gradeIcons.add(gradeIcon);
    }

    private Optional<AnswerInput> findFirstEmptyInput() {
        return inputs.stream().filter(input -> input.getAnswer().isEmpty()).findFirst();
    }

    private void submitOnEnter(KeyEvent event) {
        if (event.getCode() != KeyCode.ENTER) {
            return;
        }
        event.consume();

        if (findFirstEmptyInput().isPresent()) {
            requestFocus();
        } else {
            submitOrAdvance();
        }
    }

    private void clearGrades() {
        attempt.clearFeedback();
        updateView();
    }

    private void updateView() {
        for (int index = 0; index < inputs.size(); index++) {
            boolean incorrect = attempt.isCorrect(index).equals(Optional.of(false));
            gradeIcons.get(index).setName(incorrect ? "unequal" : "tick");
            gradeIcons.get(index).setVisible(attempt.isCorrect(index).isPresent());
            NodeUtils.setPseudoClass(gradeIcons.get(index), "wrong", incorrect);
            NodeUtils.setPseudoClass(inputs.get(index).node(), "wrong", incorrect);
        }
        gradeView.showFeedback(attempt.getFeedback());
        streakLabel.setText(attempt.formatProgress());
        submitButton.setText(attempt.getNextButtonLabel());
        NodeUtils.setVisible(newProblemButton, attempt.shouldOfferAnotherProblem());
    }
}
