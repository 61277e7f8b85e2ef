package org.bloomscope.desktop.explore.card;

import java.util.List;
import java.util.function.Consumer;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import org.bloomscope.common.markup.Markup;
import org.bloomscope.desktop.controls.ChangeDetector;
import org.bloomscope.desktop.controls.Icon;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.desktop.figure.MarkupView;
import org.bloomscope.lesson.viewmodel.QuestionViewModel;
import org.bloomscope.view.graphics.ColorRole;

/** A toggle button for one option of a multiple-choice question, with its markup typeset. */
final class ChoiceButton extends ToggleButton {
    private final MarkupView markupView = new MarkupView();
    private final HBox contentBox = new HBox(8, markupView);
    private final Consumer<String> onAnswer;
    private final ChangeDetector contentChanges = new ChangeDetector();
    private String answer = "";

    /**
     * Creates a button that passes its answer to {@code onAnswer} when selected, and the empty string when deselected.
     */
    ChoiceButton(Consumer<String> onAnswer) {
        this.onAnswer = onAnswer;
        markupView.fitWidthToText();
        markupView.setMaxHeight(USE_PREF_SIZE);
        contentBox.setAlignment(Pos.CENTER_LEFT);
        contentBox.setMouseTransparent(true);
        setMnemonicParsing(false);
        setGraphic(contentBox);
        setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
    }

    @Override
    public void fire() {
        onAnswer.accept(isSelected() ? "" : answer);
    }

    void setOption(QuestionViewModel.Option option, boolean pending) {
        if (!contentChanges.updateInputs(option, pending)) {
            return;
        }
        answer = option.response();
        String markup = option.text();
        setText(Markup.toPlainText(markup));
        setSelected(option.selected() && pending && option.style() == QuestionViewModel.OptionStyle.PLAIN);
        NodeUtils.selectPseudoClass(this, option.style());
        markupView.showMarkup(
                markup,
                switch (option.style()) {
                    case PLAIN -> isSelected() ? ColorRole.ON_ACCENT : ColorRole.FOREGROUND;
                    case CORRECT -> ColorRole.SURFACE;
                    case INCORRECT -> ColorRole.INCORRECT;
                });
        contentBox.getChildren().retainAll(markupView);
        contentBox
                .getChildren()
                .addAll(
                        0,
                        switch (option.style()) {
                            case PLAIN ->
                                option.key().isEmpty()
                                        ? List.<Node>of()
                                        : List.of(NodeUtils.createLabel(option.key(), "choice-key"));
                            case CORRECT -> List.of(createIcon("tick"));
                            case INCORRECT -> List.of(createIcon("unequal"));
                        });
        setMouseTransparent(!pending);
        setFocusTraversable(pending);
    }

    private static Icon createIcon(String name) {
        Icon icon = new Icon();
        icon.setName(name);
        return icon;
    }
}
