package org.bloomscope.script.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.bloomscope.io.course.LessonEntry;
import org.bloomscope.io.script.SaveLimitValidator;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.StepDefinition;
import org.bloomscope.script.playback.ScriptPlayer;
import org.bloomscope.script.suggestion.CommonWords;
import org.junit.jupiter.api.Test;

class LessonEditorTest {
    private static final long FRAME_NANOS = 260_000_000;

    private final LessonEditor editor = new LessonEditor(new SaveLimitValidator());
    private final ScriptPlayer player = editor.getPlayer();
    private final DemoScript lesson = LessonEntry.getBuiltIn("add-and-check").load();

    @Test
    void executeCreatesBranchWhenMidLesson() {
        openScript(lesson);
        player.seek(8);
        executeCommand(new Command.Add("tiger"));
        assertThat(editor.getBranch()).isPresent();
        assertThat(editor.getDocument().getScript()).isEqualTo(lesson);
        editor.stepForward().apply();
        assertThat(player.getFrame()).isEqualTo(8);
        assertThat(player.getHistory().getFinalState().getGroundTruth().contains("tiger"))
                .isFalse();
        editor.undo().apply();
        assertThat(editor.getState().getGroundTruth().contains("tiger")).isTrue();
    }

    @Test
    void setEditModeMergesBranch() {
        openScript(lesson);
        executeCommand(new Command.Add("tiger"));
        editor.setEditMode(true).apply();
        List<StepDefinition> expected = new ArrayList<>(lesson.definitions());
        expected.add(1, new StepDefinition(new Command.Add("tiger")));
        assertThat(editor.getDocument().getScript().definitions()).isEqualTo(expected);
        assertThat(player.getSnapshot().stepNumber()).isEqualTo(2);
    }

    @Test
    void steppingCrossesBulkAddInOneClick() {
        openScript(DemoScript.EMPTY);
        executeCommand(new Command.AddAll(CommonWords.ALL.subList(0, 50)));
        player.stepBack();
        assertThat(player.getFrame()).isZero();
        editor.stepForward().apply();
        player.advance(10 * FRAME_NANOS);
        assertThat(player.getSnapshot().getState().getGroundTruth().size()).isEqualTo(50);
    }

    @Test
    void unsavedDocumentsRetainOnlyAnnotatedEditsBeyondUndoDepth() {
        executeCommand(new Command.Add("fig"));
        openScript(lesson);
        player.seek(Integer.MAX_VALUE);
        executeCommand(new Command.Check("fig"));
        assertThat(editor.getUnsavedDocuments()).isEmpty();
        editor.setEditMode(true).apply();
        editor.getStepEdits()
                .updateStep(2, "note", definition -> definition.withNote("Mine"))
                .apply();
        openScript(DemoScript.EMPTY);
        for (int i = 0; i <= UndoStack.MAX_DEPTH; i++) {
            executeCommand(new Command.Check("kiwi"));
        }
        assertThat(editor.getUnsavedDocuments())
                .singleElement()
                .satisfies(script ->
                        assertThat(script.getScript().getDefinition(2).note()).isEqualTo("Mine"));
    }

    @Test
    void prepareHasNoEffectWhenCanceled() {
        DemoScript before = editor.getDocument().getScript();
        DeferredEdit opening = editor.open(() -> ScriptDocument.of(lesson), true);
        assertThatThrownBy(() -> opening.prepare().apply(fraction -> {
                    if (fraction > 0.5) {
                        throw new CancellationException();
                    }
                }))
                .isInstanceOf(CancellationException.class);
        assertThat(editor.getDocument().getScript()).isEqualTo(before);
    }

    private void openScript(DemoScript script) {
        editor.open(() -> ScriptDocument.of(script), false).apply();
    }

    private void executeCommand(Command command) {
        editor.execute(command).apply();
        player.advance(100 * FRAME_NANOS);
    }
}
