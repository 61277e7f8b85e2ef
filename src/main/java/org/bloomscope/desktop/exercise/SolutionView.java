package org.bloomscope.desktop.exercise;

import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.bloomscope.desktop.controls.FxmlViews;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.desktop.explore.board.BoardView;
import org.bloomscope.desktop.explore.lesson.InteractiveFigureView;
import org.bloomscope.desktop.host.FrameClock;
import org.bloomscope.desktop.screen.ScreenServices;
import org.bloomscope.desktop.screen.VerdictBanner;
import org.bloomscope.lesson.exercise.ProblemAttempt;
import org.bloomscope.lesson.exercise.SolutionPlayback;
import org.bloomscope.script.playback.PlaybackSnapshot;
import org.bloomscope.script.playback.ScriptPlayer;
import org.bloomscope.view.messages.verdict.Captions;

/** Plays the solution of a problem on the board or an interactive figure, one calculation step at a time. */
final class SolutionView {

    @FXML
    private Label statementLabel;

    @FXML
    private Label stepLabel;

    @FXML
    private StackPane solutionContainer;

    @FXML
    private StackPane captionContainer;

    @FXML
    private Label solutionStep;

    @FXML
    private Button closeButton;

    @FXML
    private Button solutionPause;

    @FXML
    private Button solutionBack;

    @FXML
    private Button solutionForward;

    private final Region root = FxmlViews.load(this, Region.class);
    private final VerdictBanner banner = new VerdictBanner("solutionVerdict", "question", "cross");
    private final SolutionPlayback solution;
    private final ScriptPlayer player;
    private final ObjectProperty<PlaybackSnapshot> snapshot;
    private final BoardView boardView;
    private final InteractiveFigureView figureView;
    private final FrameClock.Loop loop;
    private final Runnable onDone;

    SolutionView(ScreenServices services, ProblemAttempt attempt, Runnable onDone) {
        solution = attempt.revealSolution();
        this.onDone = onDone;
        player = solution.getPlayer();
        solution.setAnimationEnabled(!services.appearance().reducedMotion.get());
        snapshot = new SimpleObjectProperty<>(player.getSnapshot());
        boardView = new BoardView(snapshot);
        boardView.setId("solutionBoard");
        figureView = new InteractiveFigureView(
                (slider, value) -> runAndUpdate(() -> solution.setSliderValue(slider, value)),
                id -> runAndUpdate(() -> solution.pressControl(id)));
        loop = services.host().clock().createLoop(this::advanceAnimation);
        statementLabel.setText(attempt.getProblem().text().statement());
        solutionContainer.getChildren().addAll(boardView, figureView.getRoot());
        captionContainer.getChildren().add(banner.getRoot());
        NodeUtils.runAndObserve(() -> banner.showVerdict(Captions.createCaption(snapshot.get())), snapshot);
        NodeUtils.setOnAction(closeButton, onDone);
        NodeUtils.setOnAction(solutionBack, this::stepBack);
        NodeUtils.setOnAction(solutionForward, this::stepForward);
        NodeUtils.setOnAction(solutionPause, this::togglePause);
        updateView();
    }

    Region getRoot() {
        return root;
    }

    void requestFocus() {
        solutionForward.requestFocus();
    }

    void stepForward() {
        if (solution.stepForward()) {
            updateView();
        } else {
            onDone.run();
        }
    }

    void stepBack() {
        runAndUpdate(solution::stepBack);
    }

    void togglePause() {
        runAndUpdate(solution::togglePause);
    }

    void stopAnimation() {
        runAndUpdate(solution::skipToLineEnd);
    }

    private void advanceAnimation(long elapsedNanos) {
        runAndUpdate(() -> solution.advance(elapsedNanos));
    }

    private void runAndUpdate(Runnable action) {
        action.run();
        updateView();
    }

    private void updateView() {
        String line = solution.getLineText();
        stepLabel.setText(line);
        NodeUtils.announceText(stepLabel, line);
        solutionStep.setText(solution.formatPosition());
        NodeUtils.setPseudoClass(solutionBack, "idle", solution.isAtStart());
        solutionPause.setText(solution.isPaused() ? "Play" : "Pause");
        solutionPause.setVisible(solution.isInProgress());
        solutionForward.setText(solution.getNextButtonLabel());
        snapshot.set(player.getSnapshot());
        boardView.progress.set(player.getProgress());
        boardView.options.set(solution.getBoardOptions());
        solution.getFigure().ifPresent(figureView::setFigure);
        NodeUtils.setVisible(figureView.getRoot(), solution.getFigure().isPresent());
        List.of(boardView, captionContainer)
                .forEach(node -> NodeUtils.setVisible(node, solution.getFigure().isEmpty()));
        loop.setRunning(solution.isAnimating());
    }
}
