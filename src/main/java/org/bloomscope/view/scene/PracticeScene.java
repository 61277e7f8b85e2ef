package org.bloomscope.view.scene;

import java.util.List;
import java.util.Optional;
import org.bloomscope.analysis.simulation.Scenario;
import org.bloomscope.analysis.simulation.Simulation;
import org.bloomscope.analysis.simulation.SimulationSnapshot;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.view.chart.BarChart;
import org.bloomscope.view.chart.BarChart.Bar;
import org.bloomscope.view.chart.simulation.TrafficRenderer;
import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.graphics.Figure;
import org.bloomscope.view.graphics.FigureRenderer;
import org.bloomscope.view.messages.simulation.SimulationSummary;
import org.bloomscope.view.messages.simulation.UseCaseMessages;

/** Draws a simulation's traffic without and with a filter: as flow diagrams, or as bars if the area is small. */
public record PracticeScene(SimulationSnapshot snapshot, Optional<Double> lookupLatency) implements FigureRenderer {
    private static final double MIN_FLOW_WIDTH_EMS = 36;
    private static final double MIN_FLOW_HEIGHT_EMS = 14;

    static ResultView simulateScenario(Scenario scenario, Optional<Double> lookupLatency) {
        Simulation simulation = new Simulation(scenario);
        simulation.run(Simulation.DEFAULT_REQUESTS);
        return new PracticeScene(simulation.takeSnapshot(), lookupLatency).createFigure();
    }

    /** Returns this scene under its result and inputs, for a lesson step or the audience. */
    public ResultView createFigure() {
        String useCase = UseCaseMessages.of(snapshot.scenario().useCase()).tab();
        return new ResultView(
                snapshot.counts().requests() == 0
                        ? "No requests yet"
                        : SimulationSummary.createVerdict(snapshot, lookupLatency)
                                .headline(),
                List.of(useCase + ": " + SimulationSummary.describeInputs(snapshot.scenario(), lookupLatency)),
                this);
    }

    @Override
    public Figure draw(double width, double height, double textSize) {
        return width < MIN_FLOW_WIDTH_EMS * textSize || height < MIN_FLOW_HEIGHT_EMS * textSize
                ? createBarChart().draw(width, height, textSize)
                : TrafficRenderer.of(snapshot, lookupLatency, Optional.empty(), width, height, textSize);
    }

    @Override
    public String getPlainText() {
        return createBarChart().getPlainText();
    }

    private BarChart createBarChart() {
        String operations =
                NumberFormats.pluralize(snapshot.scenario().useCase().getOperation());
        return new BarChart(List.of(
                createCostBar(
                        TextUtils.capitalize(operations) + " without a filter",
                        snapshot.counts().costWithout(),
                        "",
                        ColorRole.EDGE),
                createCostBar(
                        "With a filter",
                        snapshot.counts().costWith(),
                        SimulationSummary.describeDrawback(snapshot.scenario().useCase(), snapshot.counts()),
                        ColorRole.ACCENT)));
    }

    private static Bar createCostBar(String name, long cost, String detail, ColorRole color) {
        return new Bar(name, (double) cost, NumberFormats.formatCount(cost), detail, color);
    }
}
