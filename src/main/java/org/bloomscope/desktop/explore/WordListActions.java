package org.bloomscope.desktop.explore;

import java.util.List;
import org.bloomscope.core.SetOperation;
import org.bloomscope.desktop.screen.ScreenServices;
import org.bloomscope.desktop.wordlist.WordListDialog;
import org.bloomscope.script.model.Command;

/** Defines the actions that the Explore screen offers for a user-supplied word list. */
final class WordListActions {
    private static final int MAX_VALIDATED_KEYS = 1_000;

    private WordListActions() {}

    static WordListDialog createDialog(ExploreModel model, ScreenServices services) {
        return new WordListDialog(
                services,
                model.arrayPrompts.createCombineAction(SetOperation.INTERSECTION),
                model.arrayPrompts.createCombineAction(SetOperation.UNION),
                new WordListDialog.Action(
                        "Add all",
                        keys -> validateKeys(model, keys),
                        keys -> model.submitCommand(new Command.AddAll(keys))),
                new WordListDialog.Action(
                        "Check all",
                        keys -> validateKeys(model, keys),
                        keys -> model.submitCommand(new Command.CheckAll(keys))));
    }

    /**
     * Hashes the first {@code MAX_VALIDATED_KEYS} entries of {@code keys}, so that an invalid list is rejected while
     * its dialog is still open.
     */
    static void validateKeys(ExploreModel model, List<String> keys) {
        keys.stream()
                .limit(MAX_VALIDATED_KEYS)
                .forEach(model.getEditor().getState().getFilter()::mightContain);
    }
}
