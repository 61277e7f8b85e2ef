package org.bloomscope.web.page;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.bloomscope.common.text.EnumNames;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.lesson.viewmodel.ComputationCache;
import org.bloomscope.lesson.viewmodel.LessonViewModel;
import org.bloomscope.lesson.viewmodel.PanelSelection;
import org.bloomscope.lesson.viewmodel.QuestionViewModel;
import org.bloomscope.lesson.viewmodel.SceneViewModel;
import org.bloomscope.lesson.viewmodel.SidePanelModel;
import org.bloomscope.lesson.viewmodel.SidePanelModels;
import org.bloomscope.script.model.Scene;
import org.bloomscope.script.model.StepDisplay;
import org.bloomscope.script.playback.PlaybackSnapshot;
import org.bloomscope.view.messages.SlideLabels;
import org.bloomscope.view.messages.course.CodeListing;
import org.bloomscope.web.dom.Element;

/** Renders the scene of a step: the board and its panel, a slide, an interactive figure or a prerendered screen. */
final class SceneComponent {
    private static final int MAX_KEYS = 8;

    private final PageSession session;
    private final MarkupHtml markupRenderer;
    private final Function<Scene.Screen, PageData.PrerenderedScreen> screens;
    private final ComputationCache cache = new ComputationCache();
    private final BoardComponent board;
    private final InteractiveFigureComponent figureComponent;
    private List<Object> tabSelectionKey = List.of();
    private boolean isBoardTabSelected;

    SceneComponent(
            PageSession session,
            MarkupHtml markupRenderer,
            Function<Scene.Screen, PageData.PrerenderedScreen> screens) {
        this.session = session;
        this.markupRenderer = markupRenderer;
        this.screens = screens;
        figureComponent = new InteractiveFigureComponent(session.player::setSliderValue, session.player::pressControl);
        board = new BoardComponent(
                "board", session.editor.getPlayer()::getProgress, session.player::toggleCell, this::toggleHashSteps);
    }

    Element render(LessonViewModel view) {
        Element container = Element.of("div#figure").addClass("picture");
        return switch (view.scene()) {
            case SceneViewModel.BoardScene scene ->
                container
                        .addClass("panel-" + EnumNames.format(scene.panelWidth()))
                        .add(renderTabs(view, scene))
                        .add(scene.checkedList()
                                .map(list -> InteractiveFigureComponent.renderStatic(list))
                                .orElseGet(() -> board.render(view.snapshot(), scene.options())))
                        .add(renderPanel(view.snapshot(), scene));
            case SceneViewModel.Slide slide ->
                container.add(renderSlide(slide, markupRenderer)
                        .setAttribute("tabindex", "0")
                        .setAttribute("aria-live", "polite"));
            case SceneViewModel.Invalid invalid -> container.add(renderSlide(invalid.toSlide(), markupRenderer));
            case SceneViewModel.Interactive interactiveScene ->
                container.add(figureComponent.render(interactiveScene.figure()));
            case SceneViewModel.ScreenScene(Scene.Screen inputs) -> container.add(renderScreen(screens.apply(inputs)));
        };
    }

    /** Renders the tabs with which a phone, which shows one figure at a time, switches between board and panel. */
    private Optional<Element> renderTabs(LessonViewModel view, SceneViewModel.BoardScene scene) {
        boolean needsBoard = view.controls().tool().isPresent()
                || (!scene.options().highlightedCells().isEmpty()
                        && scene.panel().type() != StepDisplay.Panel.RATE)
                || view.card()
                        .question()
                        .filter(QuestionViewModel::acceptsCells)
                        .isPresent();
        List<Object> selectionKey = List.of(scene.panel().type(), scene.panel().hashIndex(), needsBoard);
        if (!selectionKey.equals(tabSelectionKey)) {
            tabSelectionKey = selectionKey;
            isBoardTabSelected = needsBoard && !session.player.hasPanelOverride();
        }
        Optional<String> panelLabel = switch (scene.panel().type()) {
            case NONE, KEYS -> Optional.empty();
            case FILL -> Optional.of("Fill");
            case HASH_STEPS -> Optional.of("Calculation");
            case RATE -> Optional.of("Rate");
            case CODE -> Optional.of("Code");
        };
        return panelLabel.map(label -> Element.of("div.figure-tabs")
                .add(
                        Element.createButton("show-board", "Board", () -> isBoardTabSelected = true)
                                .setAttribute("aria-pressed", Boolean.toString(isBoardTabSelected)),
                        Element.createButton("show-panel", label, () -> isBoardTabSelected = false)
                                .setAttribute("aria-pressed", Boolean.toString(!isBoardTabSelected))));
    }

    static Element renderSlide(SceneViewModel.Slide slide, MarkupHtml markupRenderer) {
        Element textColumn = Element.of("div");
        if (!slide.title().isEmpty()) {
            textColumn.add(
                    Element.of("h2").add(MarkupHtml.renderInline(slide.title())).setAttribute("dir", "auto"));
        }
        return Element.of("section.slide")
                .addClass("scrollable")
                .appendKey(slide.note())
                .add(textColumn.add(markupRenderer.renderParagraphs(slide.note(), slide.click())))
                .add(slide.image()
                        .map(image -> Element.of("img")
                                .setAttribute("src", image.toDataUrl())
                                .setAttribute("alt", image.alt())));
    }

    static Element renderScreen(PageData.PrerenderedScreen screen) {
        return Element.of("figure.screen")
                .add(Element.of("div.canvas")
                        .setAttribute("role", "img")
                        .setAttribute("aria-label", screen.description())
                        .setMarkup(screen.svg()));
    }

    private Optional<Element> renderPanel(PlaybackSnapshot snapshot, SceneViewModel.BoardScene scene) {
        PanelSelection panel = scene.panel();
        if (panel.type() == StepDisplay.Panel.NONE) {
            return Optional.empty();
        }
        return Optional.of(cache.getSidePanel(snapshot, scene)
                .map(sidePanel -> renderSidePanel(sidePanel, renderPanelControls(panel, snapshot)))
                .orElseGet(() -> renderSidePanel(
                                SidePanelModels.createKeysPanel(snapshot, MAX_KEYS),
                                List.of(Element.of("small", SlideLabels.INVISIBLE)))
                        .addClass("keys"))
                .setAttribute("tabindex", "0"));
    }

    static Element renderSidePanel(SidePanelModel sidePanel, List<Element> headerControls) {
        Element panel = Element.of("aside.scrollable")
                .setAttribute("aria-label", sidePanel.title())
                .add(Element.of("div.heading")
                        .add(Element.of("h2", sidePanel.title()))
                        .add(headerControls));
        for (SidePanelModel.Row row : sidePanel.rows()) {
            Element text =
                    row.style().isMarkup() ? MarkupHtml.renderInline(row.text()) : Element.of("span", row.text());
            Element line = Element.of("p")
                    .addClass(EnumNames.format(row.style()))
                    .setAttribute("aria-current", Boolean.toString(row.current()))
                    .add(text);
            if (row.style() == SidePanelModel.Style.CODE) {
                MarkupHtml.addCodeLineClasses(line, row.text());
            }
            panel.add(row.value().isEmpty() ? line : line.add(Element.of("b", row.value())));
        }
        return panel.add(sidePanel
                .chart()
                .map(chart -> Element.of("div.canvas")
                        .setAttribute("role", "img")
                        .setAttribute("aria-label", sidePanel.title())
                        .setRenderer(chart)));
    }

    private List<Element> renderPanelControls(PanelSelection panel, PlaybackSnapshot snapshot) {
        List<Element> controls = new ArrayList<>();
        if (panel.type() == StepDisplay.Panel.HASH_STEPS) {
            List<Integer> hashes = IntStream.range(0, snapshot.getHashProgress().size())
                    .boxed()
                    .toList();
            controls.add(Element.createSelect(
                            "worked-hash",
                            hashes,
                            hash -> "Hash " + (hash + 1),
                            panel.hashIndex(),
                            hash -> session.player.changePanel(previous -> previous.withHashSteps(hash)))
                    .setAttribute("aria-label", "Which hash"));
        } else if (panel.type() == StepDisplay.Panel.CODE) {
            controls.add(Element.createSelect(
                            "language",
                            List.of(CodeListing.Language.values()),
                            language -> TextUtils.capitalize(EnumNames.format(language)),
                            panel.language(),
                            language -> session.player.changePanel(
                                    previous -> previous.withCodeListing(language, previous.usesMasks())))
                    .setAttribute("aria-label", "Language"));
        }
        if (session.player.hasPanelOverride()) {
            controls.add(Element.createButton("close-panel", "Close", session.player::closePanel));
        }
        return controls;
    }

    private void toggleHashSteps(int hash) {
        if (session.player.getViewModel().scene() instanceof SceneViewModel.BoardScene scene
                && scene.options().selectedHash() == hash) {
            session.player.closePanel();
        } else {
            session.player.changePanel(panel -> panel.withHashSteps(hash));
        }
    }
}
