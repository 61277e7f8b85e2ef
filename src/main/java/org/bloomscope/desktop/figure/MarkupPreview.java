package org.bloomscope.desktop.figure;

import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.bloomscope.common.markup.MarkupValidator;
import org.bloomscope.desktop.controls.NodeUtils;

/** A live preview of markup, with its first syntax error. */
public final class MarkupPreview extends VBox {
    private final MarkupView markupView = new MarkupView();
    private final Label errorLabel = NodeUtils.createLabel("", "markup-errors");

    public MarkupPreview() {
        super(6);
        markupView.highlightErrors();
        errorLabel.setWrapText(true);
        errorLabel.setMinHeight(USE_PREF_SIZE);
        getChildren().addAll(markupView, errorLabel);
        setMarkup("");
    }

    public void setMarkup(String markup) {
        markupView.showMarkup(markup);
        errorLabel.setText(
                MarkupValidator.findWarnings(markup).stream().findFirst().orElse(""));
        NodeUtils.setVisible(errorLabel, !errorLabel.getText().isEmpty());
    }
}
