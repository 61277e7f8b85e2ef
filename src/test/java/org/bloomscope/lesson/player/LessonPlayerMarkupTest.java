package org.bloomscope.lesson.player;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import java.util.OptionalDouble;
import org.bloomscope.common.markup.Markup;
import org.bloomscope.common.markup.RevealSchedule;
import org.bloomscope.common.text.Notation;
import org.bloomscope.io.script.BloomReader;
import org.bloomscope.io.script.BloomWriter;
import org.bloomscope.lesson.slide.SlideRenderer;
import org.bloomscope.lesson.viewmodel.LessonViewModel;
import org.bloomscope.lesson.viewmodel.SceneViewModel;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.Question;
import org.bloomscope.script.model.StepDefinition;
import org.bloomscope.script.model.StepTexts;
import org.bloomscope.script.playback.ExecutionHistory;
import org.bloomscope.view.graphics.FlattenedFigure;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LessonPlayerMarkupTest {
    private static DemoScript readScript(int version, String steps) throws IOException {
        DemoScript script = BloomReader.read(new StringReader("{\"version\": " + version
                + ", \"settings\": {\"bits\": 32, \"hashes\": 3, \"scheme\": \"classic\"}, \"steps\": ["
                + steps.replace('\'', '"') + "]}"));
        assertThat(BloomReader.read(new StringReader(new String(BloomWriter.toBytes(script), UTF_8))))
                .isEqualTo(script);
        return script;
    }

    private static int getRevealCount(LessonViewModel view) {
        return ((SceneViewModel.Slide) view.scene()).click();
    }

    @Test
    void goForwardRevealsSlideLinesBeforeQuestion() throws IOException {
        LessonPlayerDriver learner = new LessonPlayerDriver(
                readScript(
                        3,
                        "{'op': 'say', 'note': 'So:\\n- a\\n- b', 'show': {'scene': 'slide', 'reveal': true}, 'question': {'text': 'Why?'}}"));
        assertThat(getRevealCount(learner.player.getViewModel())).isZero();
        assertThat(getRevealCount(learner.pressNext())).isOne();
        assertThat(learner.getCard().question()).isEmpty();
        assertThat(getRevealCount(learner.applyEdit(learner.player.stepForward())))
                .isEqualTo(RevealSchedule.ALL);
        assertThat(learner.getCard().question()).isPresent();
        assertThat(getRevealCount(learner.applyEdit(learner.player.goBack()))).isOne();
    }

    @Test
    void setResponseAcceptsMarkupOrPlainTextWhenChoiceIsTypeset() throws IOException {
        DemoScript script = readScript(
                2,
                "{'op': 'say', 'question': {'text': 'Which?', 'choices': ['$\\\\frac{1}{2}$', '$\\\\frac{1}{4}$'], 'answer': '$\\\\frac{1}{2}$', 'because': '$\\\\frac{16}{32}$'}}");
        for (String response : List.of("$\\frac{1}{2}$", "1/2", "0.5")) {
            assertThat(new LessonPlayerDriver(script).submitAnswer(response)).isEqualTo("Correct! 16/32");
        }
        LessonPlayerDriver learner = new LessonPlayerDriver(script);
        learner.player.setResponse("$\\frac{1}{4}$");
        assertThat(learner.getCard().question().orElseThrow().response()).isEqualTo("1/4");
        assertThat(learner.revealAnswer("1/4")).startsWith("Incorrect.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"$10^{-3}$", "$\\frac{1}{1000}$", "$1 \\times 10^{-3}$", "$0.1\\%$", "**0.001**"})
    void submitAcceptsNumberWhenAnswerIsTypeset(String answer) {
        Question question = new Question("What is $p$?", List.of(), answer, "", OptionalDouble.of(0.05), List.of());
        assertThat(new LessonPlayerDriver(new StepDefinition(new Command.ShowNote(), "", question))
                        .submitAnswer("0.001"))
                .startsWith("Correct!");
    }

    @Test
    void cardEscapesMarkupWhenQuotingUserInput() {
        LessonPlayerDriver predictionLearner =
                new LessonPlayerDriver(new StepDefinition(new Command.Check("*a* $b$", true), "Look.", null));
        predictionLearner.pressNext();
        assertThat(Markup.toPlainText(
                        predictionLearner.getCard().question().orElseThrow().text()))
                .isEqualTo("What will the filter say about “*a* $b$”?");
        LessonPlayerDriver choiceLearner = new LessonPlayerDriver(
                new StepDefinition(new Command.ShowNote(), "", new Question("Which?", List.of("1", "2"), "1", "")));
        assertThat(choiceLearner.submitAnswer("`x` _y_")).contains("“`x` _y_” is not one of the choices.");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void readPreservesPlainTextWhenFileVersionIsOlder(int version) throws IOException {
        String note = "*_`".repeat(233) + "$";
        StepDefinition definition = readScript(
                        version,
                        "{'op': 'say', 'note': '" + note
                                + "', 'question': {'text': '- 2*3*4 *or* $5?', 'choices': ['*a*', '_b_'], 'answer': '*a*'}}")
                .getDefinition(1);
        assertThat(StepTexts.collectTexts(definition))
                .map(Markup::toPlainText)
                .contains(note, "- 2*3*4 *or* $5?", "*a*", "_b_");
        assertThat(new LessonPlayerDriver(definition).submitAnswer("*a*")).isEqualTo("Correct!");
    }

    @Test
    void renderFitsAllTextOnOneSlideWhenTextsHaveMaxLength() {
        String text = "word ".repeat(139) + "last";
        ExecutionHistory history = ExecutionHistory.of(DemoScript.EMPTY.withStepsInserted(
                0,
                List.of(new StepDefinition(
                        new Command.ShowNote(), text, new Question(text, List.of("a", "b"), "a", text)))));
        for (SlideRenderer.Aspect aspect : SlideRenderer.Aspect.values()) {
            assertThat(new FlattenedFigure(new SlideRenderer("", history, aspect, Notation.DEFAULT)
                                    .render(history.getLastFrame())
                                    .figure())
                            .getTexts())
                    .filteredOn(line -> line.text().endsWith("last"))
                    .hasSize(3);
        }
    }
}
