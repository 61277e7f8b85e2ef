package org.bloomscope.desktop.screen;

import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.NamedArg;
import javafx.geometry.Side;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.bloomscope.desktop.controls.Menus;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.desktop.controls.Visibility;
import org.bloomscope.desktop.controls.WindowMode;
import org.bloomscope.desktop.figure.ChartView;
import org.bloomscope.view.chart.ChartModel;
import org.bloomscope.view.graphics.ExportImage;
import org.bloomscope.view.scene.ResultView;

/** A chart with a heading and a menu that saves it as an image. */
public final class ChartCard extends VBox {
    private final String title;
    private final ChartView chartView = new ChartView();
    private Consumer<ExportImage.Format> saveHandler = _ -> {};
    private final Button saveButton = Visibility.hideInModes(
            NodeUtils.withStyleClasses(new Button("Save"), "save-chart", "small"),
            WindowMode.IMAGE_CAPTURE,
            WindowMode.PRESENT);

    /** Creates a card whose chart has the id {@code name} and whose menu has the id {@code "save-" + name}. */
    public ChartCard(
            @NamedArg("name") String name, @NamedArg("title") String title, @NamedArg("shows") String accessibleText) {
        this.title = title;
        getStyleClass().add("card");
        chartView.setId(name);
        chartView.setAccessibleText(accessibleText);
        saveButton.setId("save-" + name);
        saveButton.setAccessibleText("Save the chart: " + title);
        saveButton.setMinWidth(USE_PREF_SIZE);
        Menus.attach(
                saveButton,
                Side.BOTTOM,
                () -> Stream.of(ExportImage.Format.values())
                        .map(format -> Menus.createItem("Save as " + format + "…", () -> saveHandler.accept(format)))
                        .toList());
        Label heading = NodeUtils.createLabel(title, "heading");
        heading.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(heading, Priority.ALWAYS);
        setVgrow(chartView, Priority.ALWAYS);
        getChildren().addAll(NodeUtils.withStyleClasses(new HBox(heading, saveButton), "row", "tight"), chartView);
    }

    /** Displays {@code chartModel}, and uses {@code subtitle} to describe its inputs in the saved image. */
    public void showChart(ChartModel chartModel, String subtitle, ScreenServices services) {
        chartView.showChart(chartModel);
        String fileName = title.toLowerCase(Locale.ROOT).replace(' ', '-');
        saveHandler = format -> ImageEncoder.saveImage(
                services, new ResultView(title, List.of(subtitle), chartModel).toExportImage(), format, fileName);
    }
}
