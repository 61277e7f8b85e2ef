package org.bloomscope.view.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.bloomscope.analysis.measurement.ExperimentResults;
import org.bloomscope.analysis.measurement.MeasurementPlan.Study;
import org.bloomscope.analysis.simulation.UseCase;
import org.bloomscope.common.text.EnumNames;
import org.bloomscope.common.text.Notation;
import org.bloomscope.core.FilterKind;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.bloomscope.io.script.StoredScenes;
import org.bloomscope.script.model.Scene;
import org.bloomscope.view.chart.Axis;
import org.bloomscope.view.chart.ChartModel;
import org.bloomscope.view.graphics.GraphicNode;
import org.bloomscope.view.graphics.GraphicNode.Group;
import org.bloomscope.view.graphics.GraphicNode.Text;
import org.bloomscope.view.graphics.Point;
import org.bloomscope.view.graphics.Rect;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ResultFiguresTest {
    private record Canvas(double width, double height, double textSize, double minTextSize) {}

    private static final List<Canvas> CANVASES =
            List.of(new Canvas(1184, 510, 20, 18), new Canvas(960, 410, 18, 18), new Canvas(358, 268, 14, 12));

    @ParameterizedTest
    @EnumSource(SizeScene.View.class)
    void sizeFigureIsWholeAndLegibleWhenDrawnInEachCanvas(SizeScene.View view) {
        List<FilterKind> kinds =
                view == SizeScene.View.CROSSOVER ? List.of(FilterKindRegistry.DEFAULT) : FilterKindRegistry.ALL;
        for (FilterKind kind : kinds) {
            for (List<String> query : List.of(List.of("3", "10%"), List.of("1M", "1%"), List.of("50M", "0.01%"))) {
                ResultView figure = createFigure(
                        Scene.Size.DEFAULT,
                        Map.of(
                                "view",
                                EnumNames.format(view),
                                "kind",
                                kind.getName(),
                                "items",
                                query.get(0),
                                "rate",
                                query.get(1)));
                // Exponents and code spans are smaller than the text of their line.
                assertLayout(
                        figure,
                        view == SizeScene.View.DERIVATION
                                || view == SizeScene.View.TEXTBOOK
                                || view == SizeScene.View.USAGE);
            }
        }
    }

    @ParameterizedTest
    @EnumSource(Study.class)
    void measureFigureIsWholeAndStatesInputsWhenDrawnInEachCanvas(Study study) {
        ResultView figure = createFigure(
                Scene.Measure.DEFAULT, Map.of("study", EnumNames.format(study), "items", "1000", "bits", "8000"));
        assertLayout(figure, false);
        assertThat(figure.lines().getFirst()).contains("1,000 keys", "8,000 bits");
    }

    @ParameterizedTest
    @EnumSource(Study.class)
    void measureFigureShowsNoMeasuredValueWhenRunHasNotStarted(Study study) {
        Scene.Measure scene =
                StoredScenes.decode(Scene.Measure.DEFAULT, Map.of("study", EnumNames.format(study), "items", "1000"));
        ResultView figure = new MeasureFigures(ExperimentResults.createInitial(
                        MeasureInputs.of(scene).toExperiment().createPlans()))
                .createFigure();
        assertLayout(figure, false);
        assertThat(figure.getPlainText()).doesNotContain("non-members", "false negatives", "NaN");
    }

    @ParameterizedTest
    @EnumSource(UseCase.class)
    void practiceFigureIsWholeWhenDrawnInEachCanvas(UseCase useCase) {
        assertLayout(createFigure(Scene.Practice.DEFAULT, Map.of("use", EnumNames.format(useCase))), false);
    }

    @ParameterizedTest
    @ValueSource(strings = {"overfilling 1% 15.7%", "price 1.2 601", "hashes 1% 9.9%"})
    void chartDrawsValuesOfKeyPointsWhenDrawnInEachCanvas(String viewAndValues) {
        List<String> tokens = List.of(viewAndValues.split(" ", -1));
        ResultView figure =
                createFigure(Scene.Size.DEFAULT, Map.of("view", tokens.getFirst(), "items", "1M", "rate", "1%"));
        for (Canvas canvas : CANVASES) {
            List<String> boldTexts = collectTexts(figure, canvas).stream()
                    .filter(text -> text.font().bold())
                    .map(Text::text)
                    .toList();
            for (String value : tokens.subList(1, tokens.size())) {
                assertThat(boldTexts).anyMatch(text -> text.startsWith(value));
            }
        }
    }

    @Test
    void overfillingUsesLinearAxisFromZero() {
        Axis rateAxis = ((ChartModel) createFigure(Scene.Size.DEFAULT, Map.of("view", "overfilling"))
                        .renderer())
                .yAxis();
        assertThat(rateAxis.normalize(0.157) / rateAxis.normalize(0.01)).isCloseTo(15.7, withinPercentage(0.01));
    }

    @Test
    void kindsAreSortedBySizeAndStateCapabilities() {
        assertThat(createFigure(Scene.Size.DEFAULT, Map.of("view", "kinds", "rate", "0.01%"))
                        .getPlainText())
                .containsSubsequence("xor", "cannot add", "cuckoo", "can remove", "standard", "can grow", "counting");
    }

    private static ResultView createFigure(Scene.Screen defaults, Map<String, String> inputs) {
        return ScreenScenes.createDisplay(StoredScenes.decode(defaults, inputs), Notation.DEFAULT);
    }

    /** Asserts that all text is in bounds and, unless the figure {@code isTypeset}, large enough and not overlapping. */
    private static void assertLayout(ResultView figure, boolean isTypeset) {
        for (Canvas canvas : CANVASES) {
            List<Text> texts = collectTexts(figure, canvas);
            Rect area = new Rect(0, 0, canvas.width(), canvas.height()).expand(1);
            for (int i = 0; i < texts.size(); i++) {
                Text text = texts.get(i);
                Rect bounds = text.getBounds();
                String description = figure.title() + figure.lines() + canvas + text.text();
                assertThat(area.contains(bounds.getRelativePoint(0, 0)) && area.contains(bounds.getRelativePoint(1, 1)))
                        .as(description)
                        .isTrue();
                if (!isTypeset) {
                    assertThat(text.font().size()).as(description).isGreaterThanOrEqualTo(canvas.minTextSize());
                    assertThat(texts.subList(0, i))
                            .as(description)
                            .noneMatch(other -> other.getBounds().overlaps(bounds));
                }
            }
        }
    }

    private static List<Text> collectTexts(ResultView figure, Canvas canvas) {
        return streamTexts(
                        figure.draw(canvas.width(), canvas.height(), canvas.textSize())
                                .toNodeAt(0, 0),
                        0,
                        0)
                .toList();
    }

    private static Stream<Text> streamTexts(GraphicNode node, double x, double y) {
        if (node instanceof Group group) {
            return group.nodes().stream()
                    .flatMap(child -> streamTexts(child, x + group.offsetX(), y + group.offsetY()));
        }
        if (node instanceof GraphicNode.Identified identified) {
            return streamTexts(identified.node(), x, y);
        }
        if (node instanceof Text text && text.degrees() == 0 && !text.text().isEmpty()) {
            Point position = new Point(text.position().x() + x, text.position().y() + y);
            return Stream.of(
                    new Text(text.text(), position, text.anchor(), text.font(), text.color(), 0, 1, text.length()));
        }
        return Stream.empty();
    }
}
