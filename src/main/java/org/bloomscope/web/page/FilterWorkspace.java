package org.bloomscope.web.page;

import java.util.Optional;
import java.util.function.Function;
import org.bloomscope.common.text.CssNames;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.core.hash.HashTableParser;
import org.bloomscope.core.hash.formula.FormulaScheme;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.lesson.viewmodel.ControlsViewModel;
import org.bloomscope.lesson.viewmodel.LessonViewModel;
import org.bloomscope.lesson.viewmodel.SceneViewModel;
import org.bloomscope.script.editor.DeferredEdit;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.Scene;
import org.bloomscope.web.dom.Element;
import org.jspecify.annotations.Nullable;

/** The components shared by lesson pages and Explore: the key field, the scene, the card and the settings. */
final class FilterWorkspace {
    private final PageSession session;
    private final SceneComponent scene;

    private final CardComponent card;
    private @Nullable ConfigForm configForm;
    private String indexesInput = "";
    private String lastSubmittedKey = "";
    private Optional<ControlsViewModel.Tool> lastGoalTool = Optional.empty();

    FilterWorkspace(PageSession session, Function<Scene.Screen, PageData.PrerenderedScreen> screens) {
        this.session = session;
        MarkupHtml markupRenderer = new MarkupHtml(term -> session.dialogs.showDefinition(term, session.notation));
        scene = new SceneComponent(session, markupRenderer, screens);

        card = new CardComponent(session, markupRenderer);
    }

    /** Renders the key field and its buttons. {@code onBlankEnter} runs when Enter is pressed in the empty field. */
    Element renderKeyBar(Runnable onBlankEnter) {
        clearUsedKeyOnGoalChange();
        boolean numeric = session.editor.getState().getConfig().scheme() instanceof FormulaScheme formulaScheme
                && formulaScheme.isNumeric();
        Element field = Element.createTextField("word", "Your word", session.getKeyInput())
                .setAttribute("placeholder", numeric ? "Type a number" : "Type a word")
                .setAttribute("dir", "auto")
                .setAttribute("enterkeyhint", "go")
                .onInput(session::setKeyInput)
                .onKey(key -> {
                    if (!key.endsWith("Enter")) {
                        return false;
                    }
                    if (TextUtils.trim(session.getKeyInput()).isEmpty()) {
                        onBlankEnter.run();
                    } else {
                        submitKey(key.equals("Enter") ? getEnterAction() : session.actions::add);
                        session.host.focus("word");
                    }
                    return true;
                });
        return Element.of("div.key-bar")
                .add(
                        field,
                        Element.createButton("add", "Add", () -> submitKey(session.actions::add)),
                        Element.createButton("check", "Check", () -> submitKey(session.actions::check)),
                        Element.createButton("remove", "Remove", () -> submitKey(session.actions::remove)));
    }

    /** Clears the field when a goal starts or ends, so that Enter advances and does not repeat the last key. */
    private void clearUsedKeyOnGoalChange() {
        Optional<ControlsViewModel.Tool> goalTool =
                session.player.getViewModel().controls().tool();
        if (!goalTool.equals(lastGoalTool)
                && !lastSubmittedKey.isEmpty()
                && session.getKeyInput().equals(lastSubmittedKey)) {
            session.setKeyInput("");
        }
        lastGoalTool = goalTool;
    }

    /** Returns the action for Enter: check, unless the current goal uses another action. */
    private Function<String, DeferredEdit> getEnterAction() {
        return switch (session.player.getViewModel().controls().enterTool()) {
            case ADD -> session.actions::add;
            case REMOVE -> session.actions::remove;
            case CHECK, PARAMETERS -> session.actions::check;
        };
    }

    void submitKey(Function<String, DeferredEdit> action) {
        String key = session.getKeyInput();
        lastSubmittedKey = key;
        session.submitAndCloseSettings(() -> action.apply(key));
    }

    /** Handles the number key of a multiple-choice option. */
    boolean handleKey(String key) {
        return card.handleKey(key);
    }

    /**
     * Renders the scene, card and settings. The page supplies the header and navigation. The figure keeps its height
     * until {@code layoutKey}, the type of scene or the visibility of the settings changes.
     */
    Element renderMain(boolean alwaysShowSettings, String layoutKey) {
        LessonViewModel view = session.player.getViewModel();
        // The settings stay open once their goal is met, since closing them would resize the figure.
        boolean needsParameters = view.controls().enterTool() == ControlsViewModel.Tool.PARAMETERS;
        boolean withSettings = alwaysShowSettings || needsParameters || session.hasSettingsOpen();
        String sceneKey = view.scene() instanceof SceneViewModel.BoardScene board
                ? CssNames.format(board.panel().type())
                : "";
        return Element.of("main")
                .setAttribute(
                        "data-layout-key",
                        layoutKey + " " + sceneKey + " " + withSettings + " " + session.hasSettingsOpen())
                .addClass("settings-open", session.hasSettingsOpen())
                .addClass("with-settings", withSettings)
                .addClass("needs-parameters", needsParameters)
                .addClass("busy", session.isBusy())
                .add(
                        scene.render(view),
                        session.actions
                                .getPendingCommand()
                                .map(this::renderIndexPrompt)
                                .orElseGet(() -> card.render(view)))
                .add(withSettings ? Optional.of(getConfigForm().render(view)) : Optional.empty())
                .add(configForm == null || session.hasSettingsOpen() ? Optional.empty() : configForm.renderWarning());
    }

    /** Returns the form, which is created lazily to shorten page startup. */
    private ConfigForm getConfigForm() {
        if (configForm == null) {
            configForm = new ConfigForm(session);
        }
        return configForm;
    }

    /** Renders the prompt for the indexes of a key that is missing from the hash table. */
    private Element renderIndexPrompt(Command.KeyCommand command) {
        FilterConfig config = session.editor.getState().getConfig();
        Runnable submitIndexes = () -> session.submitEdit(() -> session.actions
                .completePendingCommand(HashTableParser.parseIndexes(indexesInput), session::showKeyError)
                .andThen(() -> indexesInput = ""));
        return Element.of("section#card")
                .addClass("scrollable")
                .add(Element.of("div.question")
                        .add(
                                Element.of("h2", "Where does " + TextUtils.quote(command.key()) + " go?"),
                                Element.of("div.entry")
                                        .add(
                                                Element.createTextField("positions", "Its indices", indexesInput)
                                                        .onInput(input -> indexesInput = input)
                                                        .onEnter(submitIndexes),
                                                Element.createButton("place", "Place", submitIndexes)
                                                        .addClass("primary"),
                                                Element.createButton(
                                                        "cancel-placing",
                                                        "Cancel",
                                                        session.actions::cancelPendingCommand),
                                                Element.of(
                                                        "p.hint",
                                                        "It is not in the table. Type "
                                                                + NumberFormats.formatCount(
                                                                        config.getHashCount(), "index")
                                                                + "."))));
    }
}
