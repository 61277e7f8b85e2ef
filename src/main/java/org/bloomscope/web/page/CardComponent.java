package org.bloomscope.web.page;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.bloomscope.common.markup.Markup;
import org.bloomscope.common.text.EnumNames;
import org.bloomscope.lesson.viewmodel.CardViewModel;
import org.bloomscope.lesson.viewmodel.LessonViewModel;
import org.bloomscope.lesson.viewmodel.QuestionViewModel;
import org.bloomscope.view.messages.GradeFeedback;
import org.bloomscope.view.messages.verdict.Verdict;
import org.bloomscope.web.dom.Element;

/** Renders the caption below the scene: note, question, grade feedback and verdict. */
final class CardComponent {
    private final PageSession session;
    private final MarkupHtml markupRenderer;

    CardComponent(PageSession session, MarkupHtml markupRenderer) {
        this.session = session;
        this.markupRenderer = markupRenderer;
    }

    Element render(LessonViewModel view) {
        CardViewModel card = view.card();
        Element section = Element.of("section#card")
                .addClass("scrollable")
                .addClass("empty", card.isEmpty())
                .setAttribute("tabindex", "0")
                .setAttribute("aria-live", "polite")
                .setAttribute("aria-busy", Boolean.toString(session.isAnimating()));
        if (!card.note().isEmpty()) {
            section.add(
                    Element.of("div.note").appendKey(card.note()).add(markupRenderer.renderParagraphs(card.note())));
        }
        return section.add(Element.of("div.results")
                .add(card.question().map(this::renderQuestion))
                .add(card.verdict().map(verdict -> renderVerdict(verdict).setAttribute("id", "verdict")))
                .add(card.feedback().map(feedback -> renderFeedback(feedback).setAttribute("id", "mark"))));
    }

    /** Selects the option whose shortcut is {@code key}, and returns whether there is one. */
    boolean handleKey(String key) {
        Optional<QuestionViewModel.Option> selected = session.player.getViewModel().card().question().stream()
                .flatMap(questionModel -> questionModel.options().stream())
                .filter(option -> !key.isEmpty() && option.key().equals(key))
                .findFirst();
        selected.ifPresent(this::selectOption);
        return selected.isPresent();
    }

    private Element renderQuestion(QuestionViewModel questionModel) {
        Element question = Element.of("div.question")
                .addClass("waiting", questionModel.isPending())
                .add(Element.of("h2")
                        .add(MarkupHtml.renderInline(questionModel.text()))
                        .setAttribute("dir", "auto"));
        List<Element> choices = new ArrayList<>();
        for (QuestionViewModel.Option option : questionModel.options()) {
            choices.add(Element.createButton("choice-" + (choices.size() + 1), "", () -> selectOption(option))
                    .add(MarkupHtml.renderInline(option.text()))
                    .addClass(EnumNames.format(option.style()))
                    .setAttribute("dir", "auto")
                    .setAttribute("aria-pressed", Boolean.toString(option.selected()))
                    .setAttribute(
                            "aria-disabled",
                            Boolean.toString(!questionModel.isPending() || session.player.isDebouncing()))
                    .setBooleanAttribute("disabled", !questionModel.isPending()));
        }
        return question.add(Element.of("div.choices")
                        .setAttribute("dir", Markup.isRightToLeft(questionModel.text()) ? "rtl" : "ltr")
                        .add(choices))
                .add(questionModel
                        .inputHint()
                        .filter(_ -> choices.isEmpty())
                        .map(hint -> Element.of("div.entry")
                                .add(
                                        Element.createTextField("answer", "Your answer", questionModel.response())
                                                .setAttribute("placeholder", "Your answer")
                                                .setAttribute("enterkeyhint", "done")
                                                .setAttribute("maxlength", "400")
                                                .onInput(session.player::setResponse)
                                                .onEnter(this::submitAnswer),
                                        Element.of("p.hint", hint))));
    }

    private void submitAnswer() {
        session.submitAndCloseSettings(session.player::goForward);
        // Refocus the field, so that a second attempt replaces the first.
        session.host.focus("answer");
    }

    private void selectOption(QuestionViewModel.Option option) {
        // Feedback can move the choices, so the second half of a double tap may hit a different one.
        if (!session.player.isDebouncing()) {
            session.player.setResponse(option.text());
            session.submitAndCloseSettings(session.player::goForward);
        }
    }

    static Element renderVerdict(Verdict verdict) {
        Element groundTruth = Element.of("p.ground-truth");
        if (!verdict.label().isEmpty()) {
            groundTruth.add(Element.of("b", verdict.label() + ". "));
        }
        return Element.of("div.verdict")
                .addClass(EnumNames.format(verdict.tone()))
                .addClass("mistaken", verdict.isError())
                .addClass("labeled", verdict.isCaptioned())
                .add(renderRowLabel(verdict, Verdict.FILTER_ANSWER_LABEL))
                .add(Element.of("p.headline", verdict.headline()))
                .add(renderRowLabel(verdict, Verdict.GROUND_TRUTH_LABEL))
                .add(groundTruth.addText(verdict.groundTruth()));
    }

    private static Optional<Element> renderRowLabel(Verdict verdict, String label) {
        return verdict.isCaptioned() ? Optional.of(Element.of("small", label + " ")) : Optional.empty();
    }

    static Element renderFeedback(GradeFeedback feedback) {
        return Element.of("div.mark")
                .addClass(EnumNames.format(feedback.result()))
                .add(
                        Element.of("span.status-icon").setAttribute("aria-hidden", "true"),
                        Element.of("p")
                                .add(Element.of("b", feedback.headline()))
                                .addText(" ")
                                .add(MarkupHtml.renderIsolatedInline(feedback.reason())));
    }
}
