package org.bloomscope.desktop.explore;

import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.control.Button;
import org.bloomscope.desktop.controls.DialogLayer;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.desktop.screen.KeyInputField;
import org.bloomscope.lesson.player.ChoicePrompt;
import org.bloomscope.lesson.player.UserNotifier;
import org.bloomscope.script.editor.DeferredEdit;

/** Shows the result of an action as a dialog, a toast or a hint at the key field. */
record WindowNotifier(DialogLayer overlay, KeyInputField field, Consumer<Supplier<DeferredEdit>> editRunner)
        implements UserNotifier {
    @Override
    public void showPrompt(ChoicePrompt offer) {
        Button[] buttons = offer.options().stream()
                .map(option -> overlay.createDialogButton(
                        option.label(), () -> option.actions().forEach(editRunner)))
                .toArray(Button[]::new);
        NodeUtils.withStyleClasses(buttons[buttons.length - 1], "primary");
        overlay.openDialog(offer.title(), DialogLayer.createParagraph(offer.text()), buttons);
    }

    @Override
    public void showNotice(String text) {
        overlay.showToast(text);
    }

    @Override
    public void showKeyError(String message) {
        field.showError(message);
    }

    @Override
    public void suggestKey(String key) {
        field.setKey(key);
    }
}
