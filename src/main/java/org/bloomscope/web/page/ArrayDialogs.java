package org.bloomscope.web.page;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.bloomscope.common.text.EnumNames;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.KeyListInput;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.NumberRange;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.core.SetOperation;
import org.bloomscope.lesson.player.ArrayForm;
import org.bloomscope.script.editor.DeferredEdit;
import org.bloomscope.script.playback.PlaybackSnapshot;
import org.bloomscope.script.state.CommandValidator;
import org.bloomscope.view.board.BoardOptions;
import org.bloomscope.web.dom.Element;

/**
 * Dialogs that prompt for an initial cell array, or for the keys of a second filter. An error explains when the filter
 * kind does not support the operation.
 */
final class ArrayDialogs {
    private final PageSession session;
    private String keysInput = "";
    private List<String> keys = List.of();
    private Optional<String> errorMessage = Optional.empty();

    ArrayDialogs(PageSession session) {
        this.session = session;
    }

    Element renderButtons() {
        return Element.of("div.buttons")
                .add(
                        Element.createButton("give-array", "Given array…", () -> enqueue(this::showArrayDialog)),
                        Element.createButton("combine", "Combine…", () -> enqueue(this::showCombineDialog)));
    }

    private void enqueue(Runnable action) {
        session.submitEdit(() -> DeferredEdit.NONE.andThen(action));
    }

    private void showArrayDialog() {
        ArrayForm form = new ArrayForm(session.editor.getState());
        BoardComponent board = new BoardComponent(
                "array-board",
                () -> 1,
                cell -> {
                    form.incrementCell(cell);
                    return true;
                },
                _ -> {});
        session.dialogs.show("Start from a given array", () -> {
            Element body = Element.of("div.form")
                    .add(
                            Element.of("p.hint", "Type a digit for each cell, or select the cells."),
                            Element.createTextField("array", "The cells, a digit each", form.getText())
                                    .onInput(form::setText),
                            board.render(
                                    form.getSnapshot(),
                                    new BoardOptions(
                                            true,
                                            PlaybackSnapshot.NO_HASH,
                                            Set.of(),
                                            Set.of(),
                                            true,
                                            session.notation)),
                            renderStatus(form.getErrorMessage(), ""));
            return new DialogHost.Content(
                    body,
                    List.of(
                            createCancelButton(),
                            createActionButton(
                                            "start-from-array",
                                            "Start from it",
                                            form.getErrorMessage().isEmpty(),
                                            () -> form.createLoadEdit(session.editor))
                                    .addClass("primary")));
        });
    }

    private void showCombineDialog() {
        CommandValidator.requireCombinable(session.editor.getState().getConfig().kind());
        session.dialogs.show("Combine with a second filter", () -> {
            Element body = Element.of("div.form")
                    .add(
                            Element.of("p.hint", "It has the same settings. Type its keys, with commas between."),
                            Element.createTextField("second-words", "The second filter’s keys", keysInput)
                                    .setAttribute("dir", "auto")
                                    .onInput(this::onKeysInput),
                            renderStatus(errorMessage, NumberFormats.formatCount(keys.size(), "key")));
            return new DialogHost.Content(
                    body,
                    List.of(
                            createCancelButton(),
                            createCombineButton(SetOperation.INTERSECTION),
                            createCombineButton(SetOperation.UNION)));
        });
    }

    private void onKeysInput(String input) {
        keysInput = input;
        keys = List.of();
        errorMessage = Optional.empty();
        try {
            if (!TextUtils.trim(input).isEmpty()) {
                keys = NumberRange.parse(input)
                        .<List<String>>map(range -> range)
                        .orElseGet(() -> KeyListInput.parseKeys(input));
            }
        } catch (InvalidInputException e) {
            errorMessage = Optional.of(e.getUserMessage());
        }
    }

    private Element createCombineButton(SetOperation operation) {
        String name = EnumNames.format(operation);
        return createActionButton(
                        name,
                        TextUtils.capitalize(name),
                        !keys.isEmpty(),
                        () -> session.actions.combine(operation, keys))
                .addClass("primary", operation == SetOperation.UNION);
    }

    private Element createActionButton(String id, String label, boolean enabled, Supplier<DeferredEdit> edit) {
        return Element.createButton(id, label, () -> {
                    session.dialogs.close();
                    session.submitAndCloseSettings(edit);
                })
                .setBooleanAttribute("disabled", !enabled);
    }

    private Element createCancelButton() {
        return Element.createButton("cancel", "Cancel", session.dialogs::close);
    }

    private static Element renderStatus(Optional<String> errorMessage, String defaultText) {
        return Element.of("div#status", errorMessage.orElse(defaultText))
                .addClass("problem", errorMessage.isPresent())
                .setAttribute("role", "status");
    }
}
