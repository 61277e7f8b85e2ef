package org.bloomscope.view.chart;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.bloomscope.view.graphics.FlattenedFigure;
import org.bloomscope.view.graphics.FontSpec;
import org.bloomscope.view.graphics.GraphicNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ChartRendererTest {
    @ParameterizedTest
    @ValueSource(doubles = {1e-2, 1e-3, 1e-4})
    void rateAxisUsesPercentLabelsForTypicalRates(double rate) {
        Axis axis = Axis.ofRates("Rate", rate / 2000, rate);
        assertThat(axis.computeTickValues(7))
                .isNotEmpty()
                .allMatch(tick -> axis.format().apply(tick).endsWith("%"));
    }

    @Test
    void yAxisTitleStaysBetweenLegendAndBottomEdge() {
        ChartModel.Series line = new ChartModel.Series(
                "Predicted",
                ChartModel.SeriesStyle.LINE,
                0,
                List.of(new ChartModel.DataPoint(1, 0.01, ""), new ChartModel.DataPoint(9, 0.1, "")));
        ChartModel chart =
                new ChartModel(Axis.ofCounts("Keys", 10), Axis.ofRates("False positives", 0.01, 0.1), List.of(line));
        FontSpec font = FontSpec.ofRegular(20);
        for (int height = 230; height < 400; height += 10) {
            GraphicNode.Text title = new FlattenedFigure(new ChartRenderer(chart, 800, height, 20).toFigure())
                    .getTexts().stream()
                            .filter(text -> text.degrees() != 0)
                            .findFirst()
                            .orElseThrow();
            double halfWidth = font.measureWidth(title.text()) / 2;
            assertThat(title.position().y()).isBetween(font.getLineHeight() + halfWidth, height - halfWidth);
        }
    }
}
