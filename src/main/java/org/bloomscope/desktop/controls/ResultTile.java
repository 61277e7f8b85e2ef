package org.bloomscope.desktop.controls;

import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** Displays one result as a title, a value and a line of detail. */
public final class ResultTile extends VBox {
    private final Label titleLabel = NodeUtils.createLabel("", "muted", "small-text");
    private final Label valueLabel = NodeUtils.createLabel("", "tile-value");
    private final Label detailLabel = NodeUtils.createLabel("", "small-text");

    public ResultTile() {
        getStyleClass().add("tile");
        getChildren().addAll(titleLabel, valueLabel, detailLabel);
        for (Label label : List.of(titleLabel, valueLabel, detailLabel)) {
            label.setWrapText(true);
            label.setMinHeight(USE_PREF_SIZE);
        }
        setPrefWidth(0);
        HBox.setHgrow(this, Priority.ALWAYS);
    }

    public void setResult(String title, String value, String detail) {
        titleLabel.setText(title);
        NodeUtils.setVisible(titleLabel, !title.isEmpty());
        valueLabel.setText(value);
        detailLabel.setText(detail);
    }
}
