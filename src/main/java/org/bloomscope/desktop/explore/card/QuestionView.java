package org.bloomscope.desktop.explore.card;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;
import org.bloomscope.common.markup.Markup;
import org.bloomscope.desktop.controls.ChangeDetector;
import org.bloomscope.desktop.controls.FxmlViews;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.desktop.explore.ExploreModel;
import org.bloomscope.desktop.figure.MarkupView;
import org.bloomscope.lesson.player.LessonPlayer;
import org.bloomscope.lesson.viewmodel.ControlsViewModel;
import org.bloomscope.lesson.viewmodel.LessonViewModel;
import org.bloomscope.lesson.viewmodel.QuestionViewModel;
import org.jspecify.annotations.Nullable;

/** Displays a question with its options or answer field and passes the student's answer to the lesson player. */
final class QuestionView {
    @FXML
    private MarkupView text;

    @FXML
    private FlowPane answerPane;

    @FXML
    private TextField answer;

    @FXML
    private Label hint;

    @FXML
    private Button skip;

    @FXML
    private Button reveal;

    private final Region root = FxmlViews.load(this, Region.class);
    private final ExploreModel model;
    private final List<ChoiceButton> buttons = new ArrayList<>();
    private final ChangeDetector questionChanges = new ChangeDetector();
    private Optional<QuestionViewModel> pendingQuestion = Optional.empty();
    private @Nullable Node previousFocusOwner;
    private boolean updating;

    QuestionView(ExploreModel model) {
        this.model = model;
        NodeUtils.setOnAction(skip, () -> model.runPlayerAction(LessonPlayer::skipQuestion));
        NodeUtils.setOnAction(reveal, model::submitAnswer);
        answer.setOnAction(_ -> {
            model.submitAnswer();
            // Select the text so that the next attempt replaces it.
            answer.selectAll();
        });
        answer.textProperty().addListener((_, _, newValue) -> {
            if (!updating) {
                model.updateDisplay(player -> player.setResponse(newValue));
            }
        });
    }

    Region getRoot() {
        return root;
    }

    void updateView(LessonViewModel view) {
        Optional<QuestionViewModel> question = view.card().question();
        if (question.filter(QuestionViewModel::isPending).isEmpty()) {
            restoreFocus();
        }
        pendingQuestion = question.filter(QuestionViewModel::isPending);
        NodeUtils.setVisible(root, question.isPresent());
        NodeUtils.setVisible(
                answer, question.flatMap(QuestionViewModel::inputHint).isPresent());
        Optional<String> skipLabel = view.controls().skipLabel();
        NodeUtils.setVisible(skip, skipLabel.isPresent() && view.controls().isInLesson());
        skipLabel.ifPresent(skip::setText);
        // A lesson submits with the Next button in its footer.
        NodeUtils.setVisible(
                reveal, pendingQuestion.isPresent() && !view.controls().isInLesson());
        boolean hasAnswer = question.filter(
                        questionModel -> !questionModel.response().isBlank())
                .isPresent();
        reveal.setText((hasAnswer ? ControlsViewModel.PrimaryAction.SUBMIT : ControlsViewModel.PrimaryAction.REVEAL)
                .getLabel());
        question.ifPresent(this::updateView);
    }

    /** Moves the focus to a newly presented question once it is attached to the scene. */
    void requestFocusIfNew(LessonViewModel view) {
        if (!questionChanges.updateInputs(
                        pendingQuestion.map(QuestionViewModel::text),
                        view.snapshot().stepNumber())
                || pendingQuestion.isEmpty()
                || root.getScene() == null) {
            return;
        }
        Node focus = root.getScene().getFocusOwner();
        boolean enteringKey = focus instanceof TextInputControl field
                && !field.equals(answer)
                && field.getSelection().getLength() < field.getLength();
        if (!enteringKey && !model.editing.get() && view.controls().tool().isEmpty()) {
            previousFocusOwner = root.isFocusWithin() ? previousFocusOwner : focus;
            root.getScene().getRoot().applyCss();
            (answer.isVisible() ? answer : root).requestFocus();
        }
    }

    /** Selects the option labeled with the digit of {@code key}, and returns whether there is one. */
    boolean handleKey(KeyCode key) {
        String digit = key.isDigitKey() ? key.getName().substring(key.getName().length() - 1) : "none";
        Optional<QuestionViewModel.Option> selectedOption = pendingQuestion.stream()
                .flatMap(questionModel -> questionModel.options().stream())
                .filter(option -> option.key().equals(digit))
                .findFirst();
        selectedOption.ifPresent(option -> model.updateDisplay(player -> player.setResponse(option.response())));
        return selectedOption.isPresent();
    }

    TextField getAnswerField() {
        return answer;
    }

    Optional<TextInputControl> findAnswerField() {
        return pendingQuestion.flatMap(QuestionViewModel::inputHint).map(_ -> answer);
    }

    private void updateView(QuestionViewModel questionModel) {
        text.showMarkup(questionModel.text());
        List<QuestionViewModel.Option> options = questionModel.options();
        while (buttons.size() < options.size()) {
            ChoiceButton button = new ChoiceButton(choice -> model.updateDisplay(player -> player.setResponse(choice)));
            answerPane.getChildren().add(buttons.size(), button);
            buttons.add(button);
        }
        for (int index = 0; index < buttons.size(); index++) {
            NodeUtils.setVisible(buttons.get(index), index < options.size());
            if (index < options.size()) {
                buttons.get(index).setOption(options.get(index), questionModel.isPending());
            }
        }
        answer.setPromptText(options.isEmpty() ? "Your answer" : "or type it");
        if (!answer.getText().equals(questionModel.response())) {
            updating = true;
            answer.setText(questionModel.response());
            answer.end();
            updating = false;
        }
        hint.setText(questionModel.inputHint().orElse(""));
        NodeUtils.setVisible(hint, !hint.getText().isEmpty());
        NodeUtils.setVisible(answerPane, answer.isVisible() || !options.isEmpty());
        NodeUtils.announceText(root, Markup.toPlainText(questionModel.text()));
    }

    private void restoreFocus() {
        if (pendingQuestion.isPresent() && root.isFocusWithin()) {
            // By default the focus would move to the next button, which may be the one that leaves the lesson.
            root.getScene().getRoot().requestFocus();
            if (previousFocusOwner != null) {
                previousFocusOwner.requestFocus();
            }
        }
    }
}
