package org.bloomscope.web.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.bloomscope.common.markup.Markup;
import org.bloomscope.common.text.Notation;
import org.bloomscope.lesson.player.ViewModelBuilder;
import org.bloomscope.lesson.question.ChoiceAnswer;
import org.bloomscope.lesson.question.ResolvedQuestion;
import org.bloomscope.lesson.viewmodel.ComputationCache;
import org.bloomscope.lesson.viewmodel.LessonViewModel;
import org.bloomscope.lesson.viewmodel.SceneViewModel;
import org.bloomscope.lesson.viewmodel.SidePanelModels;
import org.bloomscope.script.model.StepDisplay;
import org.bloomscope.script.playback.ExecutionHistory;
import org.bloomscope.script.playback.PlaybackSnapshot;
import org.bloomscope.web.dom.Element;
import org.bloomscope.web.dom.HtmlWriter;
import org.bloomscope.web.dom.StaticSvgWriter;
import org.bloomscope.web.dom.Viewport;

/**
 * Renders a lesson as static HTML with the final state of each step, for printing and as the fallback when scripts are
 * blocked.
 */
public final class HandoutRenderer {
    /** Narrow enough to be legible on a phone; printing scales it up. */
    private static final Viewport FIGURE_VIEWPORT = new Viewport(520, 330);

    private static final int MAX_KEYS = 8;

    private final PageData.Content lesson;
    private final ExecutionHistory history;
    private final Notation notation;
    private final ViewModelBuilder viewModelBuilder = new ViewModelBuilder();
    private final ComputationCache cache = new ComputationCache();
    private final MarkupHtml markupRenderer = new MarkupHtml();

    private HandoutRenderer(PageData.Content lesson, Notation notation) {
        this.lesson = lesson;
        this.notation = notation;
        history = ExecutionHistory.of(lesson.script());
    }

    /**
     * Renders {@code lesson}. Steps that would exceed {@code maxBytes} in UTF-8 are omitted and replaced by a
     * notice.
     */
    public static String render(PageData.Content lesson, int maxBytes, Notation notation) {
        HandoutRenderer handout = new HandoutRenderer(lesson, notation);
        StringBuilder html = new StringBuilder(toHtml(Element.of("h1", lesson.getTitle())));
        int remainingBytes = maxBytes - html.toString().getBytes(UTF_8).length;
        for (int step = 1; step <= lesson.script().size(); step++) {
            String stepHtml = toHtml(handout.renderStep(step));
            remainingBytes -= stepHtml.getBytes(UTF_8).length;
            if (remainingBytes < 0) {
                return html
                        + toHtml(Element.of(
                                "p.lead", "To see from step " + step + " on, open this file in a web browser."));
            }
            html.append(stepHtml);
        }
        return html.toString();
    }

    private static String toHtml(Element element) {
        return HtmlWriter.write(element, renderer -> StaticSvgWriter.write(FIGURE_VIEWPORT.draw(renderer), "still"));
    }

    private Element renderStep(int step) {
        LessonViewModel view =
                viewModelBuilder.buildStatic(lesson.getTitle(), history, history.getLastFrameOf(step), notation);
        return Element.of("section.handout-page")
                .add(
                        Element.of("header", view.card().formatHeading()).setAttribute("dir", "auto"),
                        Element.of("div.picture").add(renderScene(view)),
                        Element.of("div.note")
                                .add(markupRenderer.renderParagraphs(view.card().note())),
                        Element.of("div.results")
                                .add(ResolvedQuestion.from(history.getStep(step))
                                        .map(HandoutRenderer::renderQuestion))
                                .add(view.card().verdict().map(CardComponent::renderVerdict)));
    }

    private List<Element> renderScene(LessonViewModel view) {
        return switch (view.scene()) {
            case SceneViewModel.BoardScene scene -> renderBoard(view.snapshot(), scene);
            case SceneViewModel.Slide slide -> List.of(SceneComponent.renderSlide(slide, markupRenderer));
            case SceneViewModel.Invalid invalid ->
                List.of(SceneComponent.renderSlide(invalid.toSlide(), markupRenderer));
            case SceneViewModel.Interactive interactiveScene ->
                List.of(InteractiveFigureComponent.renderStatic(interactiveScene.figure()));
            case SceneViewModel.ScreenScene screen ->
                List.of(SceneComponent.renderScreen(lesson.getScreen(screen.inputs())));
        };
    }

    private List<Element> renderBoard(PlaybackSnapshot snapshot, SceneViewModel.BoardScene scene) {
        Optional<Element> panel = cache.getSidePanel(snapshot, scene)
                .map(sidePanel -> SceneComponent.renderSidePanel(sidePanel, List.of()))
                .or(() -> Optional.of(SceneComponent.renderSidePanel(
                                        SidePanelModels.createKeysPanel(snapshot, MAX_KEYS), List.of())
                                .addClass("keys"))
                        .filter(_ -> scene.panel().type() != StepDisplay.Panel.NONE));
        return Stream.concat(
                        Stream.of(scene.checkedList()
                                .map(InteractiveFigureComponent::renderStatic)
                                .orElseGet(() -> BoardComponent.renderStatic(
                                        snapshot, scene.options().withIdleChipsHidden()))),
                        panel.stream())
                .toList();
    }

    private static Element renderQuestion(ResolvedQuestion question) {
        Element questionElement = Element.of("div.question")
                .add(Element.of("h2")
                        .add(MarkupHtml.renderInline(question.text()))
                        .setAttribute("dir", "auto"));
        if (question.format() instanceof ChoiceAnswer form) {
            questionElement.add(Element.of("p.options")
                    .setAttribute("dir", Markup.isRightToLeft(question.text()) ? "rtl" : "ltr")
                    .add(form.choices().stream()
                            .map(choice -> MarkupHtml.renderInline(choice).setAttribute("dir", "auto"))
                            .toList()));
        }
        return questionElement.add(question.createFeedback("", false, false)
                .map(answer -> Element.of("p")
                        .add(MarkupHtml.renderIsolatedInline(answer.headline()))
                        .addText(" ")
                        .add(MarkupHtml.renderIsolatedInline(answer.reason()))));
    }
}
