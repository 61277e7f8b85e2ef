package org.bloomscope.view.interactive;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bloomscope.common.text.EnumNames;
import org.bloomscope.core.FilterParameters;
import org.bloomscope.core.ParameterSpec;
import org.bloomscope.core.hash.StrongScheme;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.bloomscope.io.script.StoredScenes;
import org.bloomscope.script.model.Scene;
import org.bloomscope.script.state.FilterState;
import org.bloomscope.view.graphics.Figure;
import org.bloomscope.view.graphics.FlattenedFigure;
import org.bloomscope.view.graphics.GraphicNode;
import org.bloomscope.view.graphics.GraphicNode.Text;
import org.bloomscope.view.graphics.Rect;
import org.bloomscope.view.graphics.SvgWriter;
import org.bloomscope.view.interactive.model.InteractiveFigure;
import org.bloomscope.view.registry.KindViews;

/** Test helpers that create interactive figures and read their visible text. */
final class InteractiveFigureFixtures {
    static final List<String> FRUIT = List.of(
            "apple", "banana", "cherry", "fig", "grape", "lemon", "peach", "plum", "pear", "lime", "melon", "date");

    private InteractiveFigureFixtures() {}

    static FilterState createState(String kind, long seed, Map<String, Integer> parameterValues, List<String> keys) {
        FilterParameters parameters = FilterParameters.DEFAULT;
        for (ParameterSpec parameter : FilterKindRegistry.getParameterSpecs()) {
            parameters = parameters.with(
                    parameter, parameterValues.getOrDefault(parameter.name(), parameter.defaultValue()));
        }
        return FilterState.empty(
                        new FilterConfig(FilterKindRegistry.parseKind(kind), parameters, new StrongScheme(seed), seed))
                .withKeysAdded(keys);
    }

    static InteractiveFigure createFigure(FilterState state, Map<String, String> inputs) {
        return KindViews.of(state.getConfig().kind())
                .createCloseUp(state, StoredScenes.decode(Scene.CloseUp.DEFAULT, inputs));
    }

    static InteractiveFigure finishAnimation(InteractiveFigure figure) {
        return figure.advanceTime(Double.MAX_VALUE);
    }

    static InteractiveFigure.Goal findGoal(InteractiveFigure figure, String name) {
        return EnumNames.parse(figure.getGoals(), InteractiveFigure.Goal::name, "goal", name);
    }

    static List<InteractiveFigure.Target> getTargets(InteractiveFigure figure) {
        return figure.layOut(970, 400, 15).targets();
    }

    static FlattenedFigure renderFigure(InteractiveFigure figure) {
        return new FlattenedFigure(figure.layOut(970, 400, 15).figure());
    }

    /** Returns the nodes with {@code id}, flattened. The result is empty if there is no such node. */
    static FlattenedFigure findById(InteractiveFigure figure, String id) {
        return new FlattenedFigure(new Figure(
                0,
                0,
                streamById(figure.layOut(1184, 510, 20).figure().toNodeAt(0, 0), id)
                        .toList()));
    }

    private static Stream<GraphicNode> streamById(GraphicNode node, String id) {
        if (node instanceof GraphicNode.Identified identified) {
            return identified.id().equals(id) ? Stream.of(identified.node()) : streamById(identified.node(), id);
        }
        return node instanceof GraphicNode.Group group
                ? group.nodes().stream().flatMap(child -> streamById(child, id))
                : Stream.empty();
    }

    static String getTextById(InteractiveFigure figure, String id) {
        return findById(figure, id).getTexts().stream().map(Text::text).collect(Collectors.joining(" "));
    }

    /** Returns the number of dots in the path with {@code id}. */
    static long countDots(InteractiveFigure figure, String id) {
        return SvgWriter.renderInline(findById(figure, id).figure().nodes()).split("h0.01", -1).length - 1L;
    }

    /** Asserts that the labels are whole, legible, in bounds and disjoint, on a projector and on a phone. */
    static void assertLegible(InteractiveFigure figure) {
        for (int[] viewport : new int[][] {{1184, 510, 20, 18}, {950, 330, 15, 13}, {358, 300, 13, 12}}) {
            List<Text> texts = new FlattenedFigure(
                            figure.layOut(viewport[0], viewport[1], viewport[2]).figure())
                    .getTexts().stream().filter(text -> !text.text().isEmpty()).toList();
            Rect bounds = new Rect(0, 0, viewport[0], viewport[1]).expand(1);
            assertThat(texts)
                    .as("%s wide: %s", viewport[0], figure.getDescription())
                    .filteredOn(text -> text.font().size() < viewport[3]
                            || text.text().contains("…")
                            || text.text().contains("Click")
                            || !bounds.contains(text.getBounds().getRelativePoint(0, 0))
                            || !bounds.contains(text.getBounds().getRelativePoint(1, 1))
                            // A highlighted cell repeats its value at the same position.
                            || texts.stream()
                                    .anyMatch(other -> !other.position().equals(text.position())
                                            && other.getBounds().expand(-0.1).overlaps(text.getBounds())))
                    .isEmpty();
        }
    }

    static List<String> getTexts(InteractiveFigure figure) {
        return renderFigure(figure).getTexts().stream().map(Text::text).toList();
    }

    /**
     * Returns the text of each node whose id is {@code idPrefix} plus a number, such as {@code rate-1} and {@code
     * rate-2}.
     */
    static List<String> getTexts(InteractiveFigure figure, String idPrefix) {
        return renderFigure(figure).findByIdPrefix(idPrefix, GraphicNode.class).stream()
                .map(node -> new FlattenedFigure(new Figure(0, 0, List.of(node)))
                        .getTexts().stream().map(Text::text).collect(Collectors.joining(" ")))
                .toList();
    }
}
