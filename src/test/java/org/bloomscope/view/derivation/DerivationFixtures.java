package org.bloomscope.view.derivation;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bloomscope.core.FilterParameters;
import org.bloomscope.core.hash.StrongScheme;
import org.bloomscope.core.math.FilterShape;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.bloomscope.io.script.StoredScenes;
import org.bloomscope.script.model.Scene;
import org.bloomscope.script.state.FilterState;
import org.bloomscope.script.suggestion.CommonWords;
import org.bloomscope.view.graphics.GraphicNode;
import org.bloomscope.view.graphics.GraphicNode.Group;
import org.bloomscope.view.graphics.GraphicNode.Text;
import org.bloomscope.view.graphics.Point;
import org.bloomscope.view.interactive.model.InteractiveFigure;

/** Creates derivation figures and reads their visible text. */
final class DerivationFixtures {
    private DerivationFixtures() {}

    static FilterState createState(int bitCount, int hashCount, int keyCount) {
        return FilterState.empty(new FilterConfig(
                        FilterKindRegistry.DEFAULT,
                        FilterParameters.of(new FilterShape(bitCount, hashCount)),
                        new StrongScheme(0),
                        0))
                .withKeysAdded(CommonWords.ALL.subList(0, keyCount));
    }

    static RateFigure createRateFigure(FilterState state, Map<String, String> inputs) {
        return RateFigure.of(state, StoredScenes.decode(Scene.Derivation.DEFAULT, inputs));
    }

    static HalfFullFigure createHalfFullFigure(Map<String, String> inputs) {
        return HalfFullFigure.of(StoredScenes.decode(Scene.HalfFull.DEFAULT, inputs));
    }

    /** Returns all text in Present mode, concatenated without spaces, since a formula has one node per symbol. */
    static String getVisibleText(InteractiveFigure figure) {
        return getTexts(figure, 1184, 510, 20).stream()
                .map(text -> text.text().replace(" ", ""))
                .collect(Collectors.joining());
    }

    /** Returns the text nodes, in the coordinates of the figure. */
    static List<Text> getTexts(InteractiveFigure figure, double width, double height, double textSize) {
        return streamTexts(
                        Group.of(figure.layOut(width, height, textSize).figure().nodes()), 0, 0)
                .toList();
    }

    private static Stream<Text> streamTexts(GraphicNode node, double offsetX, double offsetY) {
        if (node instanceof Group group) {
            return group.nodes().stream()
                    .flatMap(child -> streamTexts(child, offsetX + group.offsetX(), offsetY + group.offsetY()));
        }
        if (!(node instanceof Text text)) {
            return Stream.empty();
        }
        Point position =
                new Point(text.position().x() + offsetX, text.position().y() + offsetY);
        return Stream.of(new Text(text.text(), position, text.anchor(), text.font(), text.color(), 0, 1, 0));
    }
}
