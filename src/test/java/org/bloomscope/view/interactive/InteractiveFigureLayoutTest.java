package org.bloomscope.view.interactive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.script.suggestion.CommonWords;
import org.bloomscope.view.graphics.FlattenedFigure;
import org.bloomscope.view.graphics.GraphicNode;
import org.bloomscope.view.graphics.GraphicNode.Text;
import org.bloomscope.view.graphics.Rect;
import org.bloomscope.view.interactive.model.GoalResult;
import org.bloomscope.view.interactive.model.InteractiveFigure;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests that each kind's interactive figure fits desktop, projector and phone viewports after random actions. */
class InteractiveFigureLayoutTest {
    private static final int[][] VIEWPORTS = {{950, 305, 15}, {980, 450, 20}, {360, 380, 14}};

    @ParameterizedTest
    @CsvSource({
        "xor, view, check",
        "xor, view, peel",
        "xor, view, watch-peel",
        "xor, view, fill",
        "cuckoo, add, kiwi",
        "cuckoo, check, kiwi",
        "blocked, view, trips",
        "blocked, view, crowding",
        "scalable, add, 0"
    })
    void layoutStaysInBoundsAndEveryGoalIsSolvable(String kind, String input, String value) {
        Random random = new Random(5);
        for (int iteration = 0; iteration < 16; iteration++) {
            int maxSize = 1 << (iteration / 2 + 1);
            Map<String, Integer> parameters = Map.of(
                    "bits", Math.min(4_000, 16 * maxSize - random.nextInt(maxSize)),
                    "hashes", 1 + random.nextInt(Math.min(16, maxSize)),
                    "blocks", 1 + random.nextInt(Math.min(32, maxSize)),
                    "buckets", 1 + random.nextInt(maxSize),
                    "slots", 1 + random.nextInt(8),
                    "fingerprint", 1 + random.nextInt(16));
            String prefix = iteration % 4 == 3 ? "https://www.example.com/a/long/path/" : "";
            List<String> keys = CommonWords.ALL.subList(0, 1 + random.nextInt(2 * maxSize)).stream()
                    .map(key -> prefix + key)
                    .toList();
            InteractiveFigure figure = InteractiveFigureFixtures.createFigure(
                    InteractiveFigureFixtures.createState(kind, iteration, parameters, keys), Map.of(input, value));
            for (InteractiveFigure.Goal goal : figure.getGoals()) {
                assertThat(figure.evaluateGoal(goal).status()).isNotEqualTo(GoalResult.Status.MET);
                assertThat(figure.solveGoal(goal).evaluateGoal(goal).status()).isEqualTo(GoalResult.Status.MET);
            }
            for (int action = 0; action < 6; action++) {
                int[] viewport = VIEWPORTS[action % VIEWPORTS.length];
                InteractiveFigure.Layout layout = figure.layOut(viewport[0], viewport[1], viewport[2]);
                assertFits(
                        layout,
                        viewport[2],
                        parameters + ", " + Arrays.toString(viewport) + ": " + figure.getDescription());
                List<String> ids = Stream.concat(
                                layout.targets().stream().map(InteractiveFigure.Target::id),
                                figure.getButtons().stream().map(InteractiveFigure.Button::id))
                        .toList();
                figure = (ids.isEmpty() ? figure : figure.handleClick(ids.get(random.nextInt(ids.size()))))
                        .advanceTime(random.nextDouble() * 4);
            }
            assertThat(InteractiveFigureFixtures.finishAnimation(figure).isAnimating())
                    .isFalse();
        }
    }

    private static void assertFits(InteractiveFigure.Layout layout, double textSize, String description) {
        Rect bounds = new Rect(0, 0, layout.figure().width(), layout.figure().height()).expand(1);
        FlattenedFigure nodes = new FlattenedFigure(layout.figure());
        assertThat(Stream.of(
                                nodes.getTexts().stream().map(Text::getBounds),
                                nodes.getBoxes().stream().map(GraphicNode.Box::bounds),
                                layout.targets().stream().map(InteractiveFigure.Target::bounds))
                        .flatMap(stream -> stream))
                .as(description)
                .allMatch(node -> node.width() >= 0
                        && bounds.contains(node.getRelativePoint(0, 0))
                        && bounds.contains(node.getRelativePoint(1, 1)));
        assertThat(nodes.getTexts())
                .as(description)
                .allMatch(text -> text.font().size() >= 0.75 * textSize);
        assertThat(nodes.getTexts())
                .as(description)
                .noneMatch(text -> text.text().matches("[\\d →]+…"));
    }

    @ParameterizedTest
    @CsvSource({
        "standard, view, peel, The standard kind has no interactive figure",
        "xor, view, pile, Use one of: check",
        "xor, view, peel, needs some keys",
        "blocked, check, ' ', cannot be blank",
        "scalable, add, many, is not a number of keys",
        "scalable, add, 4000, has room for"
    })
    void createThrowsWithReasonWhenInputIsInvalid(String kind, String input, String value, String expectedMessage) {
        assertThatThrownBy(() -> InteractiveFigureFixtures.createFigure(
                        InteractiveFigureFixtures.createState(kind, 0, Map.of(), List.of()), Map.of(input, value)))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(expectedMessage);
    }
}
