package org.bloomscope.desktop.exercise;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextInputControl;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.bloomscope.desktop.controls.ChangeDetector;
import org.bloomscope.desktop.controls.FxmlViews;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.desktop.screen.ScreenServices;
import org.bloomscope.exercise.ExerciseType;
import org.bloomscope.exercise.Mastery;
import org.bloomscope.io.course.Course;
import org.bloomscope.lesson.exercise.ProblemAttempt;
import org.bloomscope.view.messages.exercise.ProblemFeedback;
import org.jspecify.annotations.Nullable;

/** The Exercises tab. Shows the list of exercise types beside a generated problem, or the solution in place of both. */
public final class ExercisesPane {
    @FXML
    private Region problemPane;

    @FXML
    private Label masteredCount;

    @FXML
    private VBox exerciseTypes;

    @FXML
    private Button weakestTypeButton;

    @FXML
    private Button worksheetButton;

    @FXML
    private StackPane problemContainer;

    private final StackPane root = FxmlViews.load(this, StackPane.class);
    private final ScreenServices services;
    private final Supplier<Course> course;
    private final PersistentExerciseSession session;
    private final TypeList typeList;
    private final Map<ExerciseType, ProblemView> viewsByType = new HashMap<>();
    private @Nullable ProblemView problemView;
    private @Nullable SolutionView solutionView;
    private final ChangeDetector courseChangeDetector = new ChangeDetector();
    private @Nullable WorksheetDialog worksheetDialog;
    private boolean active;

    public ExercisesPane(ScreenServices services, Supplier<Course> course) {
        this.course = course;
        this.services = services;
        session = new PersistentExerciseSession(services, this::showAttempt);
        typeList = new TypeList(exerciseTypes, session::switchToType);
        NodeUtils.runAndObserve(this::updateMastery, session.mastery);
        NodeUtils.setOnAction(weakestTypeButton, () -> session.generateProblem(Mastery::findWeakestType));
        NodeUtils.setOnAction(worksheetButton, this::openWorksheet);
    }

    public Region getRoot() {
        return root;
    }

    public void startExercise(String typeName) {
        session.switchToType(ExerciseType.parse(typeName));
    }

    public void setActive(boolean active) {
        this.active = active;
        if (active && !session.isStarted()) {
            session.generateProblem(Mastery::findWeakestType);
        }
        if (!active && solutionView != null) {
            solutionView.stopAnimation();
        }
        requestFocus();
    }

    /** Steps the open solution forward, advances from a solved problem, or otherwise opens the solution. */
    public void stepForward() {
        if (solutionView != null) {
            solutionView.stepForward();
        } else if (problemView != null && problemView.isSolved()) {
            problemView.submitOrAdvance();
        } else {
            showSolution();
        }
    }

    public void togglePause() {
        if (solutionView != null) {
            solutionView.togglePause();
        }
    }

    public void stepBack() {
        if (solutionView != null) {
            solutionView.stepBack();
        }
    }

    /** Closes the solution and returns to its problem. Returns whether a solution was open. */
    public boolean dismiss() {
        if (solutionView == null) {
            return false;
        }
        solutionView.stopAnimation();
        root.getChildren().remove(solutionView.getRoot());
        solutionView = null;
        problemPane.setVisible(true);
        requestFocus();
        return true;
    }

    /** Returns the field that receives typed text in Present mode, where key events may come from a clicker. */
    public Optional<TextInputControl> getKeyField() {
        return solutionView == null
                        && problemView != null
                        && !problemView.isSolved()
                        && root.getScene().getFocusOwner() instanceof TextInputControl field
                ? Optional.of(field)
                : Optional.empty();
    }

    /** Shows the problem of {@code attempt}, reusing its previous view so that entered answers are preserved. */
    private void showAttempt(ProblemAttempt attempt) {
        ProblemView previousView = viewsByType.get(attempt.getProblem().type());
        ProblemView view = previousView != null && previousView.getAttempt().equals(attempt)
                ? previousView
                : new ProblemView(attempt, session, services.host().clock(), this::showSolution);
        dismiss();
        problemView = view;
        viewsByType.put(attempt.getProblem().type(), view);
        problemContainer.getChildren().setAll(view.getRoot());
        typeList.setCurrentType(attempt.getProblem().type());
        requestFocus();
    }

    private void showSolution() {
        if (problemView != null) {
            solutionView = new SolutionView(services, problemView.getAttempt(), this::dismiss);
            root.getChildren().add(solutionView.getRoot());
            problemPane.setVisible(false);
            requestFocus();
        }
    }

    private void requestFocus() {
        if (!active || services.dialogLayer().modalProperty().get()) {
            return;
        }
        if (solutionView != null) {
            solutionView.requestFocus();
        } else if (problemView != null) {
            problemView.requestFocus();
        }
    }

    private void updateMastery() {
        Mastery mastery = session.mastery.get();
        typeList.showScores(mastery);
        masteredCount.setText(ProblemFeedback.formatMasteredCount(mastery));
        weakestTypeButton.setAccessibleHelp(mastery.findWeakestType().getTitle());
    }

    private void openWorksheet() {
        // Reuse the dialog, so that an answer key saved later still matches its worksheets.
        if (courseChangeDetector.updateInputs(course.get().title(), course.get().getDefaultExercises())
                || worksheetDialog == null) {
            worksheetDialog = new WorksheetDialog(services, course.get());
        }
        worksheetDialog.open();
    }
}
