package org.bloomscope.view.chart.simulation;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.bloomscope.analysis.simulation.SimulationSnapshot;
import org.bloomscope.analysis.simulation.UseCase;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.view.chart.Axis;
import org.bloomscope.view.chart.ChartModel;
import org.bloomscope.view.chart.ChartModel.DataPoint;
import org.bloomscope.view.chart.ChartModel.Series;
import org.bloomscope.view.chart.ChartModel.SeriesStyle;
import org.bloomscope.view.messages.simulation.UseCaseMessages;

/**
 * Builds the chart of expected savings against the fraction of queries for absent keys, with the current run's result
 * marked.
 */
public final class SavingsChart {
    private static final int STEP_COUNT = 100;
    private static final int SAVINGS_COLOR_INDEX = 3;
    private static final int ERROR_COLOR_INDEX = 4;
    private static final int MEASURED_COLOR_INDEX = 0;

    private SavingsChart() {}

    public static ChartModel of(SimulationSnapshot snapshot) {
        List<Series> series = new ArrayList<>();
        series.add(new Series(
                "Expected",
                SeriesStyle.LINE,
                SAVINGS_COLOR_INDEX,
                createCurve(snapshot::computeExpectedSaving, " saved")));
        if (snapshot.scenario().useCase().getPolicy() == UseCase.Policy.TRUST) {
            series.add(new Series(
                    "Wrongly hidden",
                    SeriesStyle.DASHED,
                    ERROR_COLOR_INDEX,
                    createCurve(snapshot::computeExpectedErrorFraction, " wrongly hidden")));
        }
        if (snapshot.counts().costWithout() > 0) {
            double savedFraction = snapshot.counts().computeSavedFraction();
            series.add(new Series(
                    "You: " + NumberFormats.formatPercent(savedFraction),
                    SeriesStyle.HIGHLIGHTED,
                    MEASURED_COLOR_INDEX,
                    List.of(createPoint(snapshot.scenario().absentFraction(), savedFraction, " saved in this run"))));
        }
        return new ChartModel(
                createPercentAxis(UseCaseMessages.of(snapshot.scenario().useCase())
                        .controls()
                        .absent()),
                createPercentAxis(""),
                series);
    }

    private static Axis createPercentAxis(String title) {
        return new Axis(title, 0, 1, Axis.Scale.LINEAR, NumberFormats::formatPercent);
    }

    private static List<DataPoint> createCurve(DoubleUnaryOperator fraction, String tooltipSuffix) {
        return IntStream.rangeClosed(0, STEP_COUNT)
                .mapToDouble(step -> (double) step / STEP_COUNT)
                .mapToObj(absentFraction ->
                        createPoint(absentFraction, fraction.applyAsDouble(absentFraction), tooltipSuffix))
                .toList();
    }

    private static DataPoint createPoint(double absentFraction, double fraction, String tooltipSuffix) {
        return new DataPoint(
                absentFraction,
                fraction,
                NumberFormats.formatPercent(absentFraction) + " absent: " + NumberFormats.formatPercent(fraction)
                        + tooltipSuffix);
    }
}
