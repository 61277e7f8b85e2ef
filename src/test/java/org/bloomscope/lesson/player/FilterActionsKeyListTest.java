package org.bloomscope.lesson.player;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.bloomscope.core.hash.formula.FormulaScheme;
import org.bloomscope.script.editor.LessonEditor;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.DemoScript;
import org.junit.jupiter.api.Test;

class FilterActionsKeyListTest implements UserNotifier {
    private final LessonEditor editor = new LessonEditor(_ -> {});
    private final FilterActions actions = new FilterActions(new LessonPlayer(editor), this);
    private final Deque<ChoicePrompt> prompts = new ArrayDeque<>();

    @Test
    void addPromptsBeforeChangingFilterWhenInputIsList() {
        actions.add("cat, dog, fish").apply();
        assertThat(editor.getState().getGroundTruth().size()).isEqualTo(3);
        selectOption("Add 3 keys");
        assertThat(editor.getState().getGroundTruth().toList()).endsWith("cherry", "cat", "dog", "fish");
        actions.check("cat;owl").apply();
        selectOption("Check 2 keys");
        assertThat(getLastCommand()).isEqualTo(new Command.CheckAll(List.of("cat", "owl")));
    }

    @Test
    void checkDoesNotPromptWhenKeyWithCommaIsMember() {
        actions.add("Smith, John").apply();
        selectOption("Add as one key");
        actions.check("Smith, John").apply();
        assertThat(prompts).isEmpty();
        assertThat(getLastCommand()).isEqualTo(new Command.Check("Smith, John", false));
    }

    @Test
    void addSplitsListWithoutPromptWhenSchemeIsNumeric() {
        actions.getConfigEditor()
                .setScheme(FormulaScheme.of(List.of("x mod m")))
                .createClearingEdit()
                .apply();
        actions.add("9, 11").apply();
        assertThat(editor.getState().getGroundTruth().toList()).containsExactly("9", "11");
    }

    private void selectOption(String label) {
        prompts.remove().options().stream()
                .filter(option -> option.label().equals(label))
                .findFirst()
                .orElseThrow()
                .actions()
                .forEach(action -> action.get().apply());
    }

    private Command getLastCommand() {
        DemoScript script = editor.getDocument().getScript();
        return script.getDefinition(script.size()).command();
    }

    @Override
    public void showPrompt(ChoicePrompt prompt) {
        prompts.add(prompt);
    }

    @Override
    public void showNotice(String text) {
        throw new AssertionError(text);
    }

    @Override
    public void showKeyError(String message) {
        throw new AssertionError(message);
    }

    @Override
    public void suggestKey(String key) {
        throw new AssertionError(key);
    }
}
