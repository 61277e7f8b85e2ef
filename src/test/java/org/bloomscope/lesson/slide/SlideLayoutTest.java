package org.bloomscope.lesson.slide;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bloomscope.common.text.Notation;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.io.course.Lecture;
import org.bloomscope.io.course.LessonEntry;
import org.bloomscope.lesson.player.LessonPlayer;
import org.bloomscope.lesson.viewmodel.ControlsViewModel;
import org.bloomscope.lesson.viewmodel.LessonViewModel;
import org.bloomscope.lesson.viewmodel.SceneViewModel;
import org.bloomscope.script.editor.LessonEditor;
import org.bloomscope.script.editor.ScriptDocument;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.Question;
import org.bloomscope.script.model.StepDefinition;
import org.bloomscope.view.graphics.Figure;
import org.bloomscope.view.graphics.FlattenedFigure;
import org.bloomscope.view.graphics.FontSpec;
import org.bloomscope.view.graphics.GraphicNode;
import org.bloomscope.view.graphics.GraphicNode.Text;
import org.bloomscope.view.graphics.Rect;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class SlideLayoutTest {
    private static final double WIDTH = 1280;
    private static final double HEIGHT = 720;
    private static final String SENTENCE = "A filter never forgets a key, but may claim one that it never saw. ";

    static Stream<Named<DemoScript>> streamBuiltInScripts() {
        return Stream.concat(LessonEntry.ALL.stream().map(LessonEntry::load), Stream.of(Lecture.load(Notation.DEFAULT)))
                .map(script -> Named.of(script.title(), script));
    }

    @ParameterizedTest
    @MethodSource("streamBuiltInScripts")
    void figureHas70PercentAndCaptionHas30PixelsAtEveryClick(DemoScript script) {
        Set<String> notes = new HashSet<>();
        for (LessonViewModel view : listClicks(script)) {
            String label = view.card().toString();
            for (SlideRenderer.Aspect aspect : SlideRenderer.Aspect.values()) {
                Rect screen = aspect.getBounds();
                SlideLayout layout = new SlideLayout(view, screen.width(), screen.height(), 0);
                Rect figure = layout.getFigureBounds();
                assertThat(figure.width() * figure.height() / (screen.width() * screen.height()))
                        .as(label)
                        .isGreaterThanOrEqualTo(0.7);
                if (!view.card().isEmpty()) {
                    assertThat(figure.height()).as(label).isLessThan(0.71 * screen.height());
                    // The parts of a formula have other sizes.
                    assertThat(listCaptionTexts(layout))
                            .as(label)
                            .filteredOn(
                                    text -> !label.contains("$") || text.text().matches(".*\\w \\w.*"))
                            .allMatch(text ->
                                    text.font().size() == 30 || text.font().face() == FontSpec.Face.CODE);
                }
            }
            notes.add(
                    view.scene() instanceof SceneViewModel.Slide slide
                            ? slide.note()
                            : view.card().note());
        }
        assertThat(script.definitions())
                .map(StepDefinition::note)
                .allMatch(note -> note.isEmpty() || notes.contains(note));
    }

    @ParameterizedTest
    @CsvSource({"7, true", "10, true", "20, false"})
    void longNoteTakesHeightFromFigureAndIsNotCut(int sentenceCount, boolean keepsFontSize) {
        String note = (keepsFontSize ? SENTENCE : "A short line.\n")
                .repeat(sentenceCount)
                .strip();
        LessonViewModel view = listClicks(createScript(new StepDefinition(new Command.ShowNote(), note, null)))
                .getFirst();

        SlideLayout layout = new SlideLayout(view, WIDTH, HEIGHT, 0);

        List<Text> texts = listCaptionTexts(layout);
        assertThat(texts.stream().map(Text::text).collect(Collectors.joining(" ")))
                .isEqualToIgnoringWhitespace(note);
        assertThat(layout.getFigureBounds().height()).isBetween(0.3 * HEIGHT - 1, 0.7 * HEIGHT);
        assertThat(layout.getFigureBounds().getBottom()
                        + texts.size() * texts.getFirst().font().getLineHeight())
                .isLessThan(HEIGHT);
        assertThat(texts.getFirst().font().size() == 30).isEqualTo(keepsFontSize);
    }

    @Test
    void longChoicesWrapInsideSlideWithoutOverlap() {
        List<String> choices = Stream.of("A", "B", "C", "D")
                .map(name -> name + SENTENCE.substring(1, 55))
                .toList();
        Question question = new Question("Which?", choices, choices.getFirst(), "");
        LessonViewModel view = listClicks(createScript(new StepDefinition(new Command.ShowNote(), "", question)))
                .getFirst();

        SlideLayout layout = new SlideLayout(view, WIDTH, HEIGHT, 0);

        List<Rect> bounds = layout.getChoiceBounds();
        assertThat(bounds)
                .hasSize(4)
                .allMatch(choice -> choice.x() >= 0 && choice.getRight() <= WIDTH && choice.getBottom() <= HEIGHT)
                .noneMatch(layout.getFigureBounds()::overlaps)
                .allMatch(choice -> bounds.stream().filter(choice::overlaps).count() == 1);
    }

    @Test
    void choicesKeepXCoordinateWhenAnswerIsRevealed() {
        List<Double> previous = List.of();
        int comparisonCount = 0;
        int stepNumber = 0;
        for (LessonViewModel view : listClicks(Lecture.load(Notation.DEFAULT))) {
            List<Double> coordinates = new SlideLayout(view, WIDTH, HEIGHT, 0)
                    .getChoiceBounds().stream().map(Rect::x).toList();
            if (view.card().stepNumber() == stepNumber && !previous.isEmpty() && !coordinates.isEmpty()) {
                assertThat(coordinates).as("step " + stepNumber).isEqualTo(previous);
                comparisonCount++;
            }
            previous = coordinates;
            stepNumber = view.card().stepNumber();
        }
        assertThat(comparisonCount).isPositive();
    }

    @Test
    void verdictReplacesNoteWhenCheckEnds() {
        List<LessonViewModel> clicks = listClicks(createScript(
                new StepDefinition(new Command.Add("apple"), "Add apple.", null),
                new StepDefinition(new Command.Check("mango"), "Now mango.", null)));

        assertThat(clicks.subList(0, clicks.size() - 1))
                .allMatch(view ->
                        !view.card().note().isEmpty() && view.card().verdict().isEmpty());
        assertThat(listCaptionTexts(new SlideLayout(clicks.getLast(), WIDTH, HEIGHT, 0)))
                .map(text -> text.text().strip())
                .contains("Filter says", "Actually", "False positive.")
                .doesNotContain("Now mango.");
    }

    private static DemoScript createScript(StepDefinition... steps) {
        return new DemoScript("Title", FilterConfig.DEFAULT, List.of(steps));
    }

    /** Returns what Present mode shows after each click of a clicker, from the start of {@code script} to its end. */
    private static List<LessonViewModel> listClicks(DemoScript script) {
        LessonEditor editor = new LessonEditor(_ -> {}, () -> 1);
        LessonPlayer player = new LessonPlayer(editor);
        player.setPresenting(true);
        player.setAnimationEnabled(false);
        editor.open(() -> ScriptDocument.of(script), true).apply();
        CaptionPager pager = new CaptionPager(player.getViewModel());
        List<LessonViewModel> clicks = new ArrayList<>();
        while (true) {
            assertThat(clicks).hasSizeLessThan(1_000);
            for (int second = 0; second < 100 && player.isAnimating(); second++) {
                player.advance(1_000_000_000);
            }
            pager.setView(player.getViewModel());
            clicks.add(pager.getVisibleView());
            if (!pager.tryNextPage()) {
                if (player.getViewModel().controls().primaryAction() == ControlsViewModel.PrimaryAction.END) {
                    return clicks;
                }
                player.stepForward().apply();
            }
        }
    }

    private static List<Text> listCaptionTexts(SlideLayout layout) {
        List<GraphicNode> captions = layout.drawFrame().nodes().stream()
                .filter(node -> node instanceof GraphicNode.Identified named
                        && named.id().equals("caption"))
                .toList();
        assertThat(captions).hasSize(1);
        return new FlattenedFigure(new Figure(WIDTH, HEIGHT, captions))
                .getTexts().stream().filter(text -> !text.text().isBlank()).toList();
    }
}
