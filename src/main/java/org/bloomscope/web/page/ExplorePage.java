package org.bloomscope.web.page;

import java.util.List;
import org.bloomscope.common.text.Notation;
import org.bloomscope.lesson.player.FilterFigure;
import org.bloomscope.lesson.viewmodel.SceneViewModel;
import org.bloomscope.script.editor.DeferredEdit;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.suggestion.ExampleKeys;
import org.bloomscope.web.dom.Element;

/** The Explore page: an interactive filter that starts with three sample keys. */
final class ExplorePage implements LivePage {
    private final PageSession session;
    private final FilterWorkspace workspace;

    ExplorePage(PageHost host, Notation notation) {
        session = new PageSession(host, DemoScript.EMPTY, notation);
        workspace = new FilterWorkspace(session, _ -> {
            throw new IllegalStateException("Explore has no prerendered screens.");
        });
    }

    @Override
    public Element render() {
        Element suggestions = Element.of("div.suggestions");
        if (session.editor.getState().getConfig().scheme().getCandidateKeys().isEmpty()) {
            String falsePositive = ExampleKeys.getNextFalsePositive(
                    session.editor.getPlayer().getHistory(),
                    session.editor.getPlayer().getSnapshot());
            List.of(falsePositive, "kiwi")
                    .forEach(key -> suggestions.add(Element.createButton("try-" + key, key, () -> {
                        session.setKeyInput(key);
                        workspace.submitKey(session.actions::check);
                    })));
        }
        suggestions.add(Element.createButton(
                "find",
                "Find a false positive",
                () -> session.submitAndCloseSettings(session.actions::findFalsePositive)));
        // A figure with three sliders needs the height of the key bar and the suggestions on a phone.
        boolean showsFigure = session.player.getViewModel().scene() instanceof SceneViewModel.Interactive;
        return Element.of("div.app")
                .addClass("explore")
                .add(
                        Element.of("header")
                                .add(
                                        IndexPage.renderTabs(PageData.Type.EXPLORE),
                                        Element.of("h1.visually-hidden", "Explore"))
                                .add(showsFigure ? List.of() : List.of(workspace.renderKeyBar(() -> {}), suggestions))
                                .add(session.renderMessage()),
                        workspace.renderMain(true, showsFigure ? "figure" : "explore"),
                        Element.of("nav.transport")
                                .setAttribute("aria-label", "Changes")
                                .add(
                                        Element.createButton(
                                                        "undo",
                                                        "Undo",
                                                        () -> session.submitAndCloseSettings(session.editor::undo))
                                                .setBooleanAttribute("disabled", !session.editor.canUndo()),
                                        Element.createButton(
                                                "clear",
                                                "Empty it",
                                                () -> session.submitAndCloseSettings(
                                                        () -> session.editor.execute(new Command.Clear()))),
                                        renderExplainButton(),
                                        session.renderPauseButton(),
                                        session.renderSettingsButton()))
                .add(session.dialogs.render());
    }

    private Element renderExplainButton() {
        return Element.createButton("explain", "Explain", this::showFigureList).setAttribute("aria-haspopup", "dialog");
    }

    private void showFigureList() {
        List<FilterFigure> types = session.player.listFilterFigures();
        Element body =
                types.isEmpty() ? Element.of("p", "There is no figure for this filter.") : Element.of("div.buttons");
        types.forEach(type ->
                body.add(Element.createButton("figure-" + (types.indexOf(type) + 1), type.getTitle(), () -> {
                    session.dialogs.close();
                    session.submitAndCloseSettings(
                            () -> DeferredEdit.NONE.andThen(() -> session.player.openFilterFigure(type)));
                })));
        session.dialogs.show("Explain", body);
    }

    @Override
    public boolean isAnimating() {
        return session.isAnimating();
    }

    @Override
    public boolean advance(long nanos) {
        return session.advance(nanos);
    }
}
