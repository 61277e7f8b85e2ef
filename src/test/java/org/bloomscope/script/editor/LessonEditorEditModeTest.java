package org.bloomscope.script.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.core.ParameterSpec;
import org.bloomscope.core.SetOperation;
import org.bloomscope.core.hash.formula.FormulaScheme;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.io.script.SaveLimitValidator;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.Question;
import org.bloomscope.script.model.Scene;
import org.bloomscope.script.model.StepDefinition;
import org.bloomscope.script.model.StepDisplay;
import org.bloomscope.view.messages.StepListEntry;
import org.bloomscope.view.messages.StepTitles;
import org.junit.jupiter.api.Test;

class LessonEditorEditModeTest {
    private static final StepDefinition APPLE = new StepDefinition(new Command.Add("apple"), "Three bits", null);

    private final LessonEditor editor = new LessonEditor(new SaveLimitValidator());
    private final ConfigEditor configEditor = new ConfigEditor(editor);

    @Test
    void setParameterAddsNoStepWhenScriptIsEmpty() {
        editor.open(() -> ScriptDocument.of(DemoScript.EMPTY), false).apply();
        setParameter(ParameterSpec.BITS, 11);
        setParameter(ParameterSpec.HASHES, 2);
        assertThat(getScript())
                .isEqualTo(DemoScript.EMPTY.withInitialConfig(
                        FilterConfig.DEFAULT.withBits(11).withHashes(2)));
        editor.undo().apply();
        assertThat(getScript().config()).isEqualTo(FilterConfig.DEFAULT.withBits(11));
    }

    @Test
    void setParameterChangesInitialConfigAndMarksUnsaved() {
        openInEditMode(new StepDefinition(new Command.ShowNote(), "Hello", null), APPLE);
        seekToStep(1);
        setParameter(ParameterSpec.BITS, 64);
        assertThat(getScript().size()).isEqualTo(2);
        assertThat(editor.getPlayer().getCurrentStep()).isEqualTo(1);
        assertThat(editor.getPlayer().getHistory().getFinalState().getConfig().getBitCount())
                .isEqualTo(64);
        assertThat(editor.getUnsavedDocuments()).hasSize(1);
    }

    @Test
    void setParameterInsertsOneRebuildThenUpdatesIt() {
        openInEditMode(APPLE, APPLE);
        seekToStep(1);
        setParameter(ParameterSpec.BITS, 64);
        editor.getStepEdits()
                .updateStep(2, "note", definition -> definition.withNote("More room"))
                .apply();
        setParameter(ParameterSpec.BITS, 128);
        setParameter(ParameterSpec.HASHES, 2);
        assertThat(getScript().definitions())
                .containsExactly(
                        APPLE,
                        new StepDefinition(
                                new Command.Configure(
                                        FilterConfig.DEFAULT.withBits(128).withHashes(2)),
                                "More room",
                                null),
                        APPLE);
        assertThat(StepListEntry.of(editor.getPlayer().getHistory(), 2))
                .isEqualTo(new StepListEntry("rebuild: 128 bits, 2 hashes", "More room"));
    }

    @Test
    void setFormulaTextCoalescesUndoAndAddsNoStep() {
        openInEditMode();
        CustomHashForm form =
                new CustomHashForm(editor, configEditor, edit -> edit.get().apply());
        form.setFormulaText(0, "x");
        form.setFormulaText(0, "7x");
        assertThat(getScript().size()).isZero();
        assertThat(((FormulaScheme) getScript().config().scheme())
                        .getFormulas()
                        .getFirst()
                        .getText())
                .isEqualTo("7x");
        editor.undo().apply();
        assertThat(getScript()).isEqualTo(DemoScript.EMPTY);
    }

    @Test
    void setSchemeThrowsWhenLaterStepFails() {
        openInEditMode(APPLE);
        seekToStep(0);
        assertThatThrownBy(() -> configEditor
                        .setScheme(FormulaScheme.of(List.of("x")))
                        .createRebuildEdit()
                        .apply())
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("apple");
        assertThat(getScript().config()).isEqualTo(FilterConfig.DEFAULT);
    }

    @Test
    void clearingEditInsertsClearBeforeRebuild() {
        openInEditMode(APPLE, new StepDefinition(new Command.Configure(FilterConfig.DEFAULT.withBits(8))));
        seekToStep(2);
        configEditor
                .setScheme(FormulaScheme.of(List.of("x")))
                .createClearingEdit()
                .apply();
        assertThat(getScript().definitions())
                .map(definition -> StepTitles.formatTitle(definition.command()))
                .containsExactly("add apple", "clear", "rebuild");
        assertThat(editor.getState().getConfig().scheme()).isInstanceOf(FormulaScheme.class);
    }

    @Test
    void duplicateStepCopiesAnnotationsIndependently() {
        openInEditMode(APPLE.withSpeakerNote("Slowly"));
        editor.getStepEdits().duplicateStep().apply();
        editor.getStepEdits()
                .updateStep(
                        2,
                        "word",
                        definition ->
                                definition.withCommand(new CommandInput(CommandInput.Action.ASK, " fig ").toCommand()))
                .apply();
        assertThat(getScript().definitions())
                .map(StepDefinition::withoutIds)
                .containsExactly(
                        APPLE.withSpeakerNote("Slowly"),
                        new StepDefinition(new Command.Check("fig", true), "Three bits", null)
                                .withSpeakerNote("Slowly"));
        assertThat(editor.getPlayer().getCurrentStep()).isEqualTo(2);
    }

    @Test
    void commandInputRoundTrips() {
        for (CommandInput.Action action : EnumSet.range(CommandInput.Action.ADD, CommandInput.Action.REMOVE)) {
            assertThat(CommandInput.of(new CommandInput(action, "fig").toCommand()))
                    .contains(new CommandInput(action, "fig"));
        }
        assertThat(CommandInput.of(new CommandInput(CommandInput.Action.ADD, "1 to 9").toCommand()))
                .contains(new CommandInput(CommandInput.Action.ADD, "1..9"));
    }

    @Test
    void withChoiceAcceptsSemicolon() {
        StepDefinition definition = QuestionForm.of(APPLE)
                .withText("Which?")
                .withChoice(0, "Yes")
                .withChoice(2, "No; never")
                .applyTo(APPLE);
        assertThat(definition.question()).isEqualTo(new Question("Which?", List.of("No; never", "Yes"), "Yes", ""));
        assertThat(QuestionForm.of(definition).choices()).containsExactly("Yes", "No; never", "", "");
        assertThat(QuestionForm.of(definition)
                        .withText("")
                        .withChoice(0, "")
                        .withChoice(1, "")
                        .applyTo(definition))
                .isEqualTo(APPLE);
    }

    @Test
    void editingOneQuestionFieldPreservesOthers() {
        StepDefinition poll = APPLE.withQuestion(new Question("Vote", List.of("d", "c", "b", "a"), "", ""));
        assertThat(QuestionForm.of(poll).withText("Now vote").question().choices())
                .containsExactly("d", "c", "b", "a");
        assertThat(QuestionForm.of(poll).withChoice(1, "e").question())
                .isEqualTo(new Question("Vote", List.of("a", "b", "d", "e"), "", ""));
        QuestionForm number = QuestionForm.of(APPLE)
                .withChoice(0, "3")
                .withChoice(1, "4")
                .withAnswerType(Question.AnswerType.NUMBER, List.of())
                .withTolerance("5");
        assertThat(number.question().tolerance()).hasValue(0.05);
        assertThat(number.withAnswerType(Question.AnswerType.CHOICE, List.of())
                        .question()
                        .choices())
                .containsExactly("3", "4");
    }

    @Test
    void sceneOptionExistsForEverySceneAndPanel() {
        for (Scene scene : Scene.DEFAULTS) {
            for (StepDisplay.Panel panel : StepDisplay.Panel.values()) {
                assertThat(SceneOption.of(StepDisplay.DEFAULT.withScene(scene, panel))
                                .scene())
                        .isEqualTo(scene);
            }
        }
    }

    private void openInEditMode(StepDefinition... definitions) {
        editor.open(() -> ScriptDocument.of(DemoScript.EMPTY.withStepsInserted(0, List.of(definitions))), false)
                .apply();
        editor.setEditMode(true).apply();
    }

    private void seekToStep(int step) {
        editor.movePlayhead(player -> player.seek(player.getHistory().getLastFrameOf(step)))
                .apply();
    }

    private void setParameter(ParameterSpec parameter, int value) {
        configEditor.setParameter(parameter, value).createRebuildEdit().apply();
    }

    private DemoScript getScript() {
        return editor.getDocument().getScript();
    }

    @Test
    void commandInputRoundTripsListsAndArrays() {
        Map<String, Command> steps = Map.of(
                "{2, 18, 31}", new Command.Combine(SetOperation.UNION, List.of("2", "18", "31")),
                "{45}", new Command.Combine(SetOperation.INTERSECTION, List.of("45")),
                "{ice cream, fig}", new Command.AddAll(List.of("ice cream", "fig")),
                "01101", new Command.Load(List.of(0, 1, 1, 0, 1)));

        steps.forEach((input, command) -> {
            CommandInput step = CommandInput.of(command).orElseThrow();
            assertThat(step.input()).isEqualTo(input);
            assertThat(step.toCommand()).isEqualTo(command);
        });
        assertThat(CommandInput.of(new Command.AddAll(List.of("Lee, B", "Ann"))))
                .isEmpty();
    }
}
