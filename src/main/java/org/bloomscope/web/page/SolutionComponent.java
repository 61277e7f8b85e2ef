package org.bloomscope.web.page;

import java.util.Optional;
import org.bloomscope.lesson.exercise.ActiveProblem;
import org.bloomscope.lesson.exercise.SolutionPlayback;
import org.bloomscope.script.playback.PlaybackSnapshot;
import org.bloomscope.view.messages.verdict.Captions;
import org.bloomscope.web.dom.Element;

/** Displays the worked solution of a problem, replacing the problem while it is open. */
final class SolutionComponent {
    private final PageHost host;
    private final BoardComponent board;
    private final InteractiveFigureComponent figureComponent;
    private Optional<SolutionPlayback> solution = Optional.empty();
    private String statement = "";

    SolutionComponent(PageHost host) {
        this.host = host;
        board = new BoardComponent(
                "board",
                () -> solution.map(playback -> playback.getPlayer().getProgress())
                        .orElse(1.0),
                _ -> false,
                _ -> {});
        figureComponent = new InteractiveFigureComponent(
                (slider, value) -> solution.orElseThrow().setSliderValue(slider, value),
                id -> solution.orElseThrow().pressControl(id));
    }

    void open(ActiveProblem problem) {
        statement = problem.getProblem().text().statement();
        solution = Optional.of(problem.revealSolution());
    }

    Optional<Element> renderMain() {
        return solution.map(this::renderMain);
    }

    Optional<Element> renderButtons() {
        return solution.map(this::renderButtons);
    }

    private Element renderMain(SolutionPlayback playback) {
        PlaybackSnapshot snapshot = playback.getPlayer().getSnapshot();
        return Element.of("main")
                .setAttribute("data-layout-key", statement)
                .add(
                        Element.of("div#figure")
                                .addClass("picture")
                                .add(playback.getFigure()
                                        .map(figureComponent::render)
                                        .orElseGet(() -> board.render(snapshot, playback.getBoardOptions()))),
                        Element.of("section#card")
                                .addClass("scrollable")
                                .setAttribute("tabindex", "0")
                                .setAttribute("aria-live", "polite")
                                .add(
                                        Element.of("div.note")
                                                .add(
                                                        Element.of("p.hint", statement),
                                                        Element.of("p#solution-step")
                                                                .add(Element.of("b", playback.formatPosition() + ". "))
                                                                .addText(playback.getLineText())),
                                        Element.of("div.results")
                                                .add(
                                                        playback.getFigure().isPresent()
                                                                ? Optional.empty()
                                                                : Optional.of(CardComponent.renderVerdict(
                                                                                Captions.createCaption(snapshot))
                                                                        .setAttribute("id", "verdict")))));
    }

    private Element renderButtons(SolutionPlayback playback) {
        return Element.of("nav.transport")
                .setAttribute("aria-label", "This solution")
                .add(
                        Element.createButton("back", "Back", playback::stepBack)
                                .setBooleanAttribute("disabled", playback.isAtStart()),
                        Element.createButton("leave", "Close", () -> solution = Optional.empty()),
                        Element.createButton("pause", playback.isPaused() ? "Play" : "Pause", playback::togglePause)
                                .setBooleanAttribute("disabled", !playback.isInProgress()),
                        Element.createButton(
                                        "next",
                                        playback.getNextButtonLabel(),
                                        () -> solution = solution.filter(SolutionPlayback::stepForward))
                                .addClass("primary"));
    }

    boolean isAnimating() {
        return solution.filter(SolutionPlayback::isAnimating).isPresent();
    }

    boolean advance(long nanos) {
        SolutionPlayback playback = solution.orElseThrow();
        PlaybackSnapshot before = playback.getPlayer().getSnapshot();
        playback.setAnimationEnabled(host.isMotionAllowed());
        playback.advance(nanos);
        return playback.getFigure().isPresent()
                || !before.equals(playback.getPlayer().getSnapshot());
    }
}
