package org.bloomscope.view.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.bloomscope.analysis.sizing.SizingInput;
import org.bloomscope.common.text.EnumNames;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.Notation;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.core.FilterKind;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.bloomscope.io.script.StoredScenes;
import org.bloomscope.script.model.Scene;
import org.bloomscope.view.chart.ChartModel;
import org.bloomscope.view.graphics.GraphicNode;
import org.bloomscope.view.graphics.Rect;
import org.bloomscope.view.messages.sizing.SizingSummary;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SceneInputsTest {
    @ParameterizedTest
    @CsvSource({"1, 50%", "3, 1%", "1M, 1%", "1e12, 1e-9"})
    void sizeViewsStayInBoundsForEveryKind(String keyCount, String rate) {
        for (FilterKind kind : FilterKindRegistry.ALL) {
            for (SizeScene.View view : SizeScene.View.values()) {
                if (view == SizeScene.View.CROSSOVER && !kind.equals(FilterKindRegistry.DEFAULT)) {
                    continue;
                }
                ResultView resultView = computeSizeView(Map.of(
                        "items", keyCount, "rate", rate, "kind", kind.getName(), "view", EnumNames.format(view)));
                assertThat(collectTextBounds(
                                resultView.renderer().draw(950, 260, 20).toNodeAt(0, 0), 0, 0))
                        .as(kind.getName() + " " + view)
                        .isNotEmpty()
                        .allSatisfy(bounds -> {
                            assertThat(bounds.getRight()).isLessThanOrEqualTo(951);
                            assertThat(bounds.getBottom()).isLessThanOrEqualTo(261);
                        });
            }
        }
    }

    @Test
    void computeViewUsesDefaultsAndReportsInvalidInputs() {
        assertThat(computeSizeView(Map.of()).getPlainText()).contains("1.2 MB", "9,592,957 bits", "7 hashes");
        assertThat(computeSizeView(Map.of("bits", "2 MB", "rate", "1%")).getPlainText())
                .containsSubsequence("Keys that fit", "1,667,890");
        assertThatThrownBy(() -> computeSizeView(Map.of("view", "pie"))).hasMessageContaining("is not a view");
        assertThatThrownBy(() -> computeMeasureView(Map.of("items", "1", "bits", "8", "rate", "1%")))
                .hasMessageContaining("Give two");
    }

    @Test
    void measureViewMatchesFullRunUnlessLabeledShorter() {
        assertThat(computeMeasureView(Map.of()).getPlainText())
                .contains("0.991%")
                .doesNotContain("shorter");
        for (Map<String, String> inputs :
                List.of(Map.of("items", "5B", "study", "design-load"), Map.of("kind", "all"))) {
            assertThat(String.join(" ", computeMeasureView(inputs).lines())).contains("0 false negatives", "shorter");
        }
    }

    @Test
    void markerLiesOnMemoryCurveForEveryKind() {
        for (FilterKind kind : FilterKindRegistry.ALL) {
            SizingSummary summary = new SizingSummary(
                    SizingInput.of(StoredScenes.decodeSizing(Map.of("items", "50M", "rate", "0.1%")))
                            .parseQuery(),
                    kind);
            List<ChartModel.Series> series = SizingCharts.createMemoryByRateChart(summary.getSpec(), summary.getQuery())
                    .series();
            assertThat(series.getFirst().points())
                    .as(kind.getName())
                    .containsAll(series.get(1).points());
        }
    }

    @ParameterizedTest
    @CsvSource({"50M, 0.1%, exact rate agrees: 0.1%", "3, 1%, a little low", "100, 1%, nearly true"})
    void derivationMentionsApproximationErrorOnlyWhenVisible(String keyCount, String rate, String ending) {
        ResultView resultView = computeSizeView(Map.of("items", keyCount, "rate", rate, "view", "derivation"));
        assertThat(resultView.getPlainText().replace('\n', ' ')).contains(ending);
    }

    /** The expected values are the published ones for a million keys at 1%. */
    @ParameterizedTest
    @CsvSource({
        "cuckoo, '1/1,023', 0.74%",
        "xor, 128 values, 0.781%",
        "blocked, 0.701%, 1%",
        "partitioned, 0.5179, 1%",
        "scalable, 0.39%, 0.73%"
    })
    void derivationIsSpecificToKind(String kind, String intermediateValue, String rate) {
        assertThat(computeSizeView(Map.of("kind", kind, "view", "derivation"))
                        .renderer()
                        .getPlainText())
                .containsSubsequence(intermediateValue, " " + rate)
                .doesNotContain("e^", "independent", "\\");
    }

    @Test
    void growthViewShowsNextStageOfScalableFilter() {
        ResultView resultView =
                computeSizeView(Map.of("kind", "scalable", "items", "50M", "rate", "0.1%", "view", "growth"));
        assertThat(resultView.getPlainText()).containsSubsequence("50,000,000 keys: 120 MB", "keys: 264 MB");
        assertThat(((ChartModel) resultView.renderer()).series().getFirst().points())
                .extracting(point -> NumberFormats.formatBytes(point.yAxis()))
                .containsSequence("120 MB", "120 MB", "264 MB");
    }

    private static List<Rect> collectTextBounds(GraphicNode node, double x, double y) {
        return switch (node) {
            case GraphicNode.Group group ->
                group.nodes().stream()
                        .flatMap(child -> collectTextBounds(child, x + group.offsetX(), y + group.offsetY()).stream())
                        .toList();
            case GraphicNode.Text text
            when text.degrees() == 0 ->
                List.of(new Rect(
                        text.getBounds().x() + x,
                        text.getBounds().y() + y,
                        text.getBounds().width(),
                        text.getBounds().height()));
            case GraphicNode.Box _,
                    GraphicNode.Circle _,
                    GraphicNode.Line _,
                    GraphicNode.Path _,
                    GraphicNode.Text _,
                    GraphicNode.Image _,
                    GraphicNode.Identified _ -> List.of();
        };
    }

    @Test
    void sizingInputPreservesInputText() {
        for (Map<String, String> inputs : List.of(
                Map.of("bits", "2 MB", "rate", "1 in 50", "kind", "cuckoo"),
                Map.of("items", "9", "bits", "50", "hashes", "3"))) {
            Scene.Sizing sizing = StoredScenes.decodeSizing(inputs);
            assertThat(SizingInput.of(sizing).toMap()).isEqualTo(sizing);
        }
    }

    @Test
    void toInputMapRoundTripsStoredInputs() {
        Map.of(
                        Scene.Size.DEFAULT,
                        Map.of("items", "9", "rate", "2%", "view", "memory", "bytes", "40"),
                        Scene.Measure.DEFAULT,
                        Map.of("items", "9", "bits", "50", "study", "overfill", "seed", "4"),
                        Scene.Practice.DEFAULT,
                        Map.of("use", "feed", "keys", "20", "absent", "5%", "rate", "1 in 2", "lookup", "4ms"))
                .forEach((scene, stored) -> {
                    assertThat(parseInputs(scene, stored)).isEqualTo(parseInputs(scene, stored));
                    assertThat(StoredScenes.encodeInputs(parseInputs(scene, stored)))
                            .isEqualTo(stored);
                });
        assertThat(parseInputs(Scene.Practice.DEFAULT, Map.of("keys", " ")))
                .isEqualTo(parseInputs(Scene.Practice.DEFAULT, Map.of()));
    }

    @Test
    void invalidInputsArePreservedAndRejectedOnUse() {
        Map<String, String> stored = Map.of("kind", "all");
        Scene.Size invalid = StoredScenes.decode(Scene.Size.DEFAULT, stored);
        assertThat(StoredScenes.encodeInputs(invalid)).isEqualTo(stored);
        assertThatThrownBy(() -> ScreenScenes.normalize(invalid))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("all");
    }

    private static ResultView computeSizeView(Map<String, String> stored) {
        return ScreenScenes.createDisplay(parseInputs(Scene.Size.DEFAULT, stored), Notation.DEFAULT);
    }

    private static ResultView computeMeasureView(Map<String, String> stored) {
        return ScreenScenes.createDisplay(parseInputs(Scene.Measure.DEFAULT, stored), Notation.DEFAULT);
    }

    private static Scene.Screen parseInputs(Scene.Screen scene, Map<String, String> stored) {
        return ScreenScenes.normalize(StoredScenes.decode(scene, stored));
    }
}
