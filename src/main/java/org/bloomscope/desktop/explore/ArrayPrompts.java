package org.bloomscope.desktop.explore;

import java.util.Optional;
import org.bloomscope.common.text.EnumNames;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.core.SetOperation;
import org.bloomscope.desktop.screen.ScreenServices;
import org.bloomscope.desktop.wordlist.ArrayDialog;
import org.bloomscope.desktop.wordlist.WordListDialog;
import org.bloomscope.lesson.player.ArrayForm;
import org.bloomscope.script.state.CommandValidator;

/**
 * Opens the dialogs that load a cell array or the keys of a second filter. Reports an error instead if the filter kind
 * does not support the operation.
 */
public record ArrayPrompts(ExploreModel model, ScreenServices services) {
    public void promptForArray() {
        model.enqueue(() -> {
            ArrayForm form = new ArrayForm(model.getEditor().getState());
            new ArrayDialog(services.dialogLayer(), form, () -> model.applyEdit(form::createLoadEdit))
                    .open(services.notation().get());
        });
    }

    public void promptForSecondFilter() {
        model.enqueue(() -> {
            requireCombinable();
            new WordListDialog(
                            services,
                            createCombineAction(SetOperation.INTERSECTION),
                            createCombineAction(SetOperation.UNION))
                    .open("The second filter’s keys", Optional.empty());
        });
    }

    WordListDialog.Action createCombineAction(SetOperation operation) {
        return new WordListDialog.Action(
                TextUtils.capitalize(EnumNames.format(operation)),
                keys -> {
                    requireCombinable();
                    WordListActions.validateKeys(model, keys);
                },
                keys -> model.runFilterAction(actions -> actions.combine(operation, keys)));
    }

    private void requireCombinable() {
        CommandValidator.requireCombinable(
                model.getEditor().getState().getConfig().kind());
    }
}
