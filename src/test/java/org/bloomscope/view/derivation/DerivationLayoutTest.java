package org.bloomscope.view.derivation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.bloomscope.view.derivation.DerivationFixtures.createHalfFullFigure;
import static org.bloomscope.view.derivation.DerivationFixtures.createRateFigure;
import static org.bloomscope.view.derivation.DerivationFixtures.createState;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.bloomscope.view.graphics.GraphicNode.Text;
import org.bloomscope.view.graphics.Rect;
import org.bloomscope.view.interactive.model.InteractiveFigure;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DerivationLayoutTest {
    @ParameterizedTest
    @CsvSource({
        "1184, 510, 20, 18",
        "1184, 380, 20, 18",
        "864, 520, 20, 18",
        "950, 305, 15, 12",
        "680, 420, 15, 12",
        "358, 300, 14, 12",
        "340, 250, 14, 12",
        "358, 480, 14, 12"
    })
    void layOutKeepsTextLegibleInBoundsAndDisjoint(int width, int height, int textSize, int minFontSize) {
        Rect bounds = new Rect(0, 0, width, height).expand(1);
        Set<String> errors = new TreeSet<>();
        for (InteractiveFigure initial : createFigures()) {
            for (double seconds : new double[] {0, 0.7, 2.6, Double.MAX_VALUE}) {
                List<Text> texts = DerivationFixtures.getTexts(initial.advanceTime(seconds), width, height, textSize);
                for (int index = 0; index < texts.size(); index++) {
                    Text text = texts.get(index);
                    Rect box = text.getBounds();
                    String context = initial.toInputMap() + ": " + text.text();
                    if (text.font().size() < minFontSize) {
                        errors.add(context + " is too small");
                    }
                    if (!bounds.contains(box.getRelativePoint(0, 0)) || !bounds.contains(box.getRelativePoint(1, 1))) {
                        errors.add(context + " is out of bounds");
                    }
                    texts.subList(0, index).stream()
                            .filter(other -> other.getBounds().overlaps(box.expand(-0.5)))
                            .forEach(other -> errors.add(context + " overlaps " + other.text()));
                }
            }
        }
        assertThat(errors).isEmpty();
    }

    private static List<InteractiveFigure> createFigures() {
        List<InteractiveFigure> figures = new ArrayList<>();
        for (int line = 1; line <= 5; line++) {
            for (int[] shape : new int[][] {{64, 3, 8}, {5, 1, 1}, {4_096, 16, 20}, {4_096, 16, 1_000}}) {
                figures.add(createRateFigure(createState(shape[0], shape[1], shape[2]), Map.of("line", "" + line)));
            }
        }
        for (int line = 1; line <= 6; line++) {
            figures.add(createHalfFullFigure(Map.of("line", "" + line)));
            figures.add(createHalfFullFigure(Map.of("line", "" + line, "keys", "10", "bits", "30", "rate", "10%")));
            figures.add(
                    createHalfFullFigure(Map.of("line", "" + line, "keys", "200", "bits", "4000", "rate", "0.01%")));
        }
        return figures;
    }
}
