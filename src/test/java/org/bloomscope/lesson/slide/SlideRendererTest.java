package org.bloomscope.lesson.slide;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bloomscope.common.markup.Markup;
import org.bloomscope.common.text.Notation;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.io.course.LessonEntry;
import org.bloomscope.io.script.StoredScenes;
import org.bloomscope.lesson.player.ViewModelBuilder;
import org.bloomscope.lesson.viewmodel.CardViewModel;
import org.bloomscope.lesson.viewmodel.QuestionViewModel;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.PublicStepDefinition;
import org.bloomscope.script.model.StepDefinition;
import org.bloomscope.script.model.StepDisplay;
import org.bloomscope.script.playback.ExecutionHistory;
import org.bloomscope.script.playback.PlaybackSnapshot;
import org.bloomscope.script.state.FilterState;
import org.bloomscope.view.graphics.Figure;
import org.bloomscope.view.graphics.FlattenedFigure;
import org.bloomscope.view.graphics.GraphicNode;
import org.bloomscope.view.graphics.GraphicNode.Text;
import org.bloomscope.view.graphics.Rect;
import org.bloomscope.view.messages.GradeFeedback;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;

class SlideRendererTest {
    @ParameterizedTest
    @FieldSource("org.bloomscope.io.course.LessonEntry#ALL")
    @Tag("slow")
    void renderIncludesTitleNoteQuestionAndAnswerOfEachStep(LessonEntry lesson) {
        DemoScript script = lesson.load();
        ExecutionHistory history = ExecutionHistory.of(script);
        for (SlideRenderer.Aspect aspect : SlideRenderer.Aspect.values()) {
            SlideRenderer slides = new SlideRenderer(script.title(), history, aspect, Notation.DEFAULT);
            assertThat(slides.listFrames(SlideRenderer.Granularity.STEP)).hasSize(script.size());
            for (int frame : slides.listFrames(SlideRenderer.Granularity.STEP)) {
                PlaybackSnapshot snapshot = history.createSnapshot(frame, true);
                List<Text> texts = new FlattenedFigure(slides.render(frame).figure()).getTexts();
                String joinedText = texts.stream().map(Text::text).collect(Collectors.joining(" "));
                PublicStepDefinition definition = snapshot.step().getDefinition();
                CardViewModel card = new ViewModelBuilder()
                        .buildStatic(script.title(), history, frame, Notation.DEFAULT)
                        .card();
                assertThat(joinedText)
                        .contains(script.title(), snapshot.stepNumber() + " / " + script.size())
                        .containsIgnoringWhitespaces(definition.display().title());
                Stream.of(
                                definition.note(),
                                card.question().map(QuestionViewModel::text).orElse(""),
                                card.feedback().map(GradeFeedback::headline).orElse(""),
                                card.feedback().map(GradeFeedback::reason).orElse(""))
                        .flatMap(markup -> Markup.parseSpans(markup).stream())
                        .flatMap(List::stream)
                        .filter(span -> !span.isFormula() && !span.text().isBlank())
                        .forEach(span -> assertThat(joinedText).containsIgnoringWhitespaces(span.text()));
                if (snapshot.step().getCommand() instanceof Command.Check) {
                    card.verdict()
                            .ifPresent(verdict -> assertThat(joinedText)
                                    .containsIgnoringWhitespaces(verdict.headline(), verdict.formatSecondLine()));
                }
            }
        }
    }

    @Test
    void renderOmitsVerdictWhenStepOnlyHighlightsCells() {
        ExecutionHistory history = ExecutionHistory.of(new DemoScript(
                "",
                FilterConfig.DEFAULT,
                List.of(
                        new StepDefinition(new Command.Add("apple")),
                        new StepDefinition(
                                new Command.ShowNote(), "Look.", null, StepDisplay.DEFAULT.withCells(List.of(30))))));
        assertThat(new FlattenedFigure(new SlideRenderer("", history, SlideRenderer.Aspect.WIDE, Notation.DEFAULT)
                                .render(history.getLastFrame())
                                .figure())
                        .getTexts())
                .extracting(Text::text)
                .contains("Added: apple  ·  3 of 32 bits set")
                .doesNotContain("The filter is empty");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            BOARD    | RATE    | lines=5                  | Exactly: 1.59%
            BOARD    | RATE    | lines=1                  | ideal hashes. These are not.
            BOARD    | CODE    | language=python          | def check(key):
            BOARD    | FILL    | none=0                   | The true number is 3.
            BOARD    | HASH_STEPS | hash=2                   | So hash2 = 23
            PRACTICE | KEYS    | use=storage;lookup=4ms   | disk reads
            SIZE     | KEYS    | items=1M;rate=1%         | 1.2 MB
            SIZE     | KEYS    | items=1M;rate=1%;view=kinds | cuckoo
            MEASURE  | KEYS    | items=1,000;rate=1%      | 1,000 keys
            """)
    void renderKeepsTextInBoundsWhenStepShowsPanelOrScreen(
            String sceneName, StepDisplay.Panel panel, String inputs, String expected) {
        Map<String, String> inputsByName = Stream.of(inputs.split(";", -1))
                .map(input -> input.split("=", -1))
                .collect(Collectors.toMap(input -> input[0], input -> input[1]));
        ExecutionHistory history = ExecutionHistory.of(new DemoScript(
                "",
                FilterConfig.DEFAULT,
                List.of(
                        new StepDefinition(new Command.AddAll(FilterState.SAMPLE_KEYS)),
                        new StepDefinition(
                                new Command.Check("mango", false),
                                "Look.",
                                null,
                                StepDisplay.DEFAULT.withScene(StoredScenes.decode(sceneName, inputsByName), panel)))));
        for (SlideRenderer.Aspect aspect : SlideRenderer.Aspect.values()) {
            Figure figure = new SlideRenderer("", history, aspect, Notation.DEFAULT)
                    .render(history.getLastFrame())
                    .figure();
            List<Text> texts = new FlattenedFigure(figure).getTexts();
            assertThat(texts.stream().map(Text::text).collect(Collectors.joining(" ")))
                    .contains("Look.", expected);
            Rect slideBounds = new Rect(0, 0, figure.width(), figure.height());
            assertThat(collectTextBounds(figure.toNodeAt(0, 0)))
                    .allMatch(textBounds -> slideBounds.contains(textBounds.getRelativePoint(0, 0))
                            && slideBounds.contains(textBounds.getRelativePoint(1, 1)));
        }
    }

    private static Stream<Rect> collectTextBounds(GraphicNode node) {
        return switch (node) {
            case GraphicNode.Group group ->
                group.nodes().stream()
                        .flatMap(SlideRendererTest::collectTextBounds)
                        .map(bounds -> new Rect(
                                bounds.x() + group.offsetX(),
                                bounds.y() + group.offsetY(),
                                bounds.width(),
                                bounds.height()));
            case GraphicNode.Identified named -> collectTextBounds(named.node());
            case Text text when text.degrees() == 0 -> Stream.of(text.getBounds());
            case Text text ->
                Stream.of(Rect.fromCenter(
                        text.position(),
                        /* width= */ text.getBounds().height(),
                        /* height= */ text.getBounds().width()));
            case GraphicNode.Box _, GraphicNode.Circle _, GraphicNode.Line _, GraphicNode.Path _, GraphicNode.Image _ ->
                Stream.empty();
        };
    }
}
