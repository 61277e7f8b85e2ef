package org.bloomscope.lesson.player;

import java.util.List;
import java.util.function.Supplier;
import org.bloomscope.script.editor.DeferredEdit;

/** A choice that a dialog presents to the user. The last option is the primary one. */
public record ChoicePrompt(String title, String text, List<Option> options) {
    /**
     * An option whose {@code actions} are each evaluated after the previous edit is applied. With no actions, it
     * cancels.
     */
    public record Option(String label, List<Supplier<DeferredEdit>> actions) {
        static Option createCancelOption(String label) {
            return new Option(label, List.of());
        }
    }
}
