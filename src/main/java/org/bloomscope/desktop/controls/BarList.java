package org.bloomscope.desktop.controls;

import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;

/** A list of labeled horizontal bars with a common scale. */
public final class BarList extends GridPane {
    public record Bar(String name, double amount, String formattedAmount, boolean highlighted) {}

    public BarList() {
        getStyleClass().add("bars");
        ColumnConstraints growingColumn = new ColumnConstraints();
        growingColumn.setHgrow(Priority.ALWAYS);
        getColumnConstraints().addAll(new ColumnConstraints(), growingColumn, new ColumnConstraints());
    }

    public void setBars(List<Bar> bars) {
        double maxAmount = bars.stream().mapToDouble(Bar::amount).max().orElse(0);
        for (int row = 0; row < bars.size(); row++) {
            if (row == getRowCount()) {
                addRow(
                        row,
                        preventTruncation(NodeUtils.createLabel("")),
                        new Meter(),
                        preventTruncation(NodeUtils.createLabel("", "strong", "amount")));
            }
            Bar bar = bars.get(row);
            ((Label) getChildren().get(3 * row)).setText(bar.name());
            Meter meter = (Meter) getChildren().get(3 * row + 1);
            meter.setFraction(maxAmount == 0 ? 0 : bar.amount() / maxAmount);
            NodeUtils.setPseudoClass(meter, "secondary", !bar.highlighted());
            ((Label) getChildren().get(3 * row + 2)).setText(bar.formattedAmount());
        }
    }

    private static Label preventTruncation(Label label) {
        label.setMinWidth(USE_PREF_SIZE);
        label.setMaxWidth(Double.MAX_VALUE);
        return label;
    }
}
