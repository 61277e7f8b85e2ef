package org.bloomscope.view.chart.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bloomscope.analysis.simulation.Scenario;
import org.bloomscope.analysis.simulation.Simulation;
import org.bloomscope.analysis.simulation.SimulationCounts;
import org.bloomscope.analysis.simulation.TracedRequest;
import org.bloomscope.analysis.simulation.UseCase;
import org.bloomscope.core.Trace;
import org.bloomscope.view.graphics.Figure;
import org.bloomscope.view.graphics.GraphicNode;
import org.bloomscope.view.graphics.GraphicNode.Text;
import org.bloomscope.view.graphics.Rect;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SimulationRenderersTest {
    /** Width, height and text size. The shortest viewports are those available below a lesson note. */
    private static final double[][] TRAFFIC_VIEWPORTS = {{670, 390, 15}, {500, 230, 15}, {630, 270, 20}, {970, 480, 20}
    };

    private static final double[][] BITS_VIEWPORTS = {{252, 380, 15}, {252, 200, 15}, {292, 230, 20}};

    @ParameterizedTest
    @EnumSource(UseCase.class)
    void labelsStayInBoundsWithoutOverlap(UseCase useCase) {
        for (double rate : new double[] {1e-15, 0.01, 0.5}) {
            for (double absent : new double[] {0, 0.5, 1}) {
                Simulation simulation = new Simulation(new Scenario(useCase, 600, absent, rate, 1));
                for (int requests : new int[] {0, 1, 20_000}) {
                    simulation.run(requests);
                    for (double[] viewport : TRAFFIC_VIEWPORTS) {
                        assertTextsFitWithoutOverlap(TrafficRenderer.of(
                                simulation.takeSnapshot(),
                                Optional.of(0.004),
                                Optional.empty(),
                                viewport[0],
                                viewport[1],
                                viewport[2]));
                    }
                }
                TracedRequest request = serveRequest(simulation, simulation.nextRequest());
                for (double[] viewport : BITS_VIEWPORTS) {
                    assertTextsFitWithoutOverlap(
                            RequestBitsRenderer.of(useCase, request, viewport[0], viewport[1], viewport[2]));
                }
            }
        }
    }

    @ParameterizedTest
    @EnumSource(UseCase.class)
    void flowThicknessIsProportionalToCount(UseCase useCase) {
        Simulation simulation = new Simulation(new Scenario(useCase, 600, 0.6, 0.2, 2));
        simulation.run(10_000);
        SimulationCounts totals = simulation.getCounts();
        Figure figure = TrafficRenderer.of(simulation.takeSnapshot(), Optional.empty(), Optional.empty(), 670, 390, 15);
        List<Long> counts = findNodes(figure, Text.class).stream()
                .filter(text -> text.text().matches("[\\d,]+"))
                .map(text -> Long.valueOf(text.text().replace(",", "")))
                .toList();
        long lookups = totals.countAbsentLookups() + totals.truePositives();
        assertThat(counts.stream().mapToLong(Long::longValue).sum()).isEqualTo(2 * lookups);
        // A flow path starts at its top-left corner and ends at its bottom-left. Only flow paths are in single-child
        // opacity groups.
        List<Double> widths = figure.nodes().stream()
                .flatMap(node ->
                        node instanceof GraphicNode.Group group && group.nodes().size() == 1
                                ? group.nodes().stream()
                                : Stream.empty())
                .map(flowPath -> ((GraphicNode.Path) flowPath).data().split("[MLCZ ]+"))
                .map(numbers -> Double.parseDouble(numbers[numbers.length - 1]) - Double.parseDouble(numbers[2]))
                .toList();
        double totalThickness = widths.get(counts.size());
        assertThat(totalThickness).isGreaterThan(80);
        for (int i = 0; i < counts.size(); i++) {
            assertThat(widths.get(i)).isCloseTo(totalThickness * counts.get(i) / lookups, within(0.2));
        }
    }

    @Test
    void drawnBitsMatchBitsRead() {
        Simulation simulation = new Simulation(Scenario.createDefault(UseCase.SIGNUP));
        for (int i = 0; i < 50; i++) {
            TracedRequest request = serveRequest(simulation, simulation.nextRequest());
            Trace trace = request.traces().getFirst();
            List<String> labels =
                    findNodes(RequestBitsRenderer.of(UseCase.SIGNUP, request, 252, 380, 15), Text.class).stream()
                            .map(Text::text)
                            .toList();
            assertThat(labels.stream().filter(label -> label.matches("[01]")).collect(Collectors.joining()))
                    .isEqualTo(trace.succeeded() ? "1111111" : "1".repeat(trace.countReads() - 1) + "0");
            assertThat(labels.stream()
                            .filter(label -> label.startsWith("bit "))
                            .map(label -> Long.valueOf(label.replaceAll("\\D", ""))))
                    .containsExactlyElementsOf(trace.getIndexes());
        }
    }

    private static TracedRequest serveRequest(Simulation simulation, String key) {
        List<Trace> traces = simulation.traceChecks(key);
        return new TracedRequest(simulation.serveRequest(key), traces, TracedRequest.Stage.DONE);
    }

    private static void assertTextsFitWithoutOverlap(Figure figure) {
        List<Text> texts = findNodes(figure, Text.class).stream()
                .filter(text -> text.degrees() == 0)
                .toList();
        Rect figureBounds = new Rect(0, 0, figure.width(), figure.height()).expand(1);
        for (Text text : texts) {
            Rect bounds = text.getBounds();
            assertThat(figureBounds.contains(bounds.getRelativePoint(0, 0))
                            && figureBounds.contains(bounds.getRelativePoint(1, 1)))
                    .as("%s in %s", text, figureBounds)
                    .isTrue();
            assertThat(texts)
                    .filteredOn(other -> other.getBounds().overlaps(bounds))
                    .as("in %s", figureBounds)
                    .containsExactly(text);
        }
    }

    private static <T> List<T> findNodes(Figure figure, Class<T> type) {
        return streamLeaves(figure.toNodeAt(0, 0))
                .filter(type::isInstance)
                .map(type::cast)
                .toList();
    }

    private static Stream<GraphicNode> streamLeaves(GraphicNode node) {
        return switch (node) {
            case GraphicNode.Identified named -> streamLeaves(named.node());
            case GraphicNode.Group group -> group.nodes().stream().flatMap(SimulationRenderersTest::streamLeaves);
            case GraphicNode.Box _,
                    GraphicNode.Circle _,
                    GraphicNode.Line _,
                    GraphicNode.Path _,
                    GraphicNode.Text _,
                    GraphicNode.Image _ -> Stream.of(node);
        };
    }
}
