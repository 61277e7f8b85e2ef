package org.bloomscope.desktop.size;

import java.util.List;
import java.util.Set;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.desktop.controls.Visibility;
import org.bloomscope.desktop.controls.WindowMode;
import org.bloomscope.desktop.figure.RendererView;
import org.bloomscope.view.scene.ResultView;

/** A card on the Size screen that shows the title, text and figure of one result. */
public final class ResultCard extends VBox {
    private final Label title = NodeUtils.createLabel("", "heading");
    private final Label textLabel = NodeUtils.createLabel("", "muted");
    private final RendererView rendererView = new RendererView();

    private final BooleanProperty textVisibleInPresent = new SimpleBooleanProperty(true);

    public ResultCard() {
        getStyleClass().addAll("card", "display");
        for (Label label : List.of(title, textLabel)) {
            label.setWrapText(true);
            label.setMinHeight(USE_PREF_SIZE);
        }
        setMinSize(0, 0);
        setVgrow(rendererView, Priority.ALWAYS);
        HBox.setHgrow(this, Priority.ALWAYS);
        getChildren().addAll(title, textLabel, rendererView);
        ObservableValue<Set<WindowMode>> modes = Visibility.observeModes(this);
        NodeUtils.runAndObserve(
                () -> NodeUtils.setVisible(
                        textLabel,
                        textVisibleInPresent.get() || !modes.getValue().contains(WindowMode.PRESENT)),
                modes,
                textVisibleInPresent);
    }

    /** Sets whether the text is visible in Present mode. A large table needs that space. */
    void setTextVisibleInPresent(boolean visible) {
        textVisibleInPresent.set(visible);
    }

    void showResult(ResultView resultView) {
        title.setText(resultView.title());
        textLabel.setText(String.join("\n", resultView.lines()));
        rendererView.setAccessibleText(resultView.title());
        rendererView.setRenderer(resultView.renderer());
    }
}
