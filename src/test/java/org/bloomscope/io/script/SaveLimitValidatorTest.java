package org.bloomscope.io.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.bloomscope.common.text.NumberRange;
import org.bloomscope.io.course.LessonEntry;
import org.bloomscope.script.editor.BranchedScript;
import org.bloomscope.script.editor.DeferredEdit;
import org.bloomscope.script.editor.LessonEditor;
import org.bloomscope.script.editor.ScriptDocument;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.StepDefinition;
import org.bloomscope.script.model.StepDisplay;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SaveLimitValidatorTest {
    private final LessonEditor editor = new LessonEditor(new SaveLimitValidator());

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void performRejectsStepWhenKeyLimitIsExceeded(boolean writing) {
        StepDefinition largeCheck = new StepDefinition(new Command.CheckAll(new NumberRange(1, 500_000)));
        openScript(List.of(
                new StepDefinition(new Command.AddAll(List.of("fig"))).withNote("Mine"),
                largeCheck,
                largeCheck,
                largeCheck));
        editor.setEditMode(writing).apply();
        assertRejected(editor.execute(largeCheck.command()), "2,000,000 words");
    }

    @Test
    void performRejectsStepButDeleteSucceedsAtStepLimit() {
        openScript(Collections.nCopies(BloomFormat.MAX_STEPS, new StepDefinition(new Command.ShowNote())));
        editor.setEditMode(true).apply();
        assertRejected(editor.execute(new Command.Add("fig")), "20,000 steps");
        editor.getStepEdits().deleteStep(1).apply();
        editor.execute(new Command.Add("fig")).apply();
        assertThat(editor.getDocument().getScript().size()).isEqualTo(BloomFormat.MAX_STEPS);
    }

    @Test
    void performRejectsStepWhenFileSizeLimitIsExceeded() {
        StepDefinition longNote = new StepDefinition(new Command.ShowNote(), "漢".repeat(700), null);
        openScript(Collections.nCopies(14_000, longNote));
        editor.setEditMode(true).apply();
        assertRejected(editor.execute(new Command.CheckAll(Collections.nCopies(2_000, "x".repeat(2_000)))), "32 MB");
    }

    @Test
    void acceptAndToBytesThrowWhenTokenLimitIsExceeded() {
        StepDefinition highlightingStep = new StepDefinition(new Command.ShowNote())
                .withDisplay(StepDisplay.DEFAULT.withCells(
                        IntStream.range(0, 1_000).boxed().toList()));
        DemoScript script = DemoScript.EMPTY.withStepsInserted(0, Collections.nCopies(3_000, highlightingStep));
        assertThatThrownBy(() -> new SaveLimitValidator().accept(script))
                .hasMessageContaining("3,000,000 words, numbers");
        assertThatThrownBy(() -> BloomWriter.toBytes(script)).hasMessageContaining("3,000,000 words, numbers");
    }

    @Test
    void estimateSizeIsTightUpperBound() {
        SaveLimitValidator validator = new SaveLimitValidator();
        for (LessonEntry lesson : LessonEntry.ALL) {
            DemoScript fullScript = lesson.load();
            for (DemoScript script : List.of(
                    fullScript,
                    fullScript.withoutStep(1),
                    fullScript.withStepReplaced(1, fullScript.getDefinition(1).withNote("\"🍎\"\n")))) {
                JsonSize actual = JsonSize.of(BloomWriter.toBytes(script));
                JsonSize estimated = validator.estimateSize(script);
                assertThat(estimated.byteCount() - actual.byteCount()).isBetween(0L, 10L * script.size());
                assertThat(estimated.tokenCount() - actual.tokenCount()).isBetween(0L, 10L * script.size());
            }
        }
    }

    private void openScript(List<StepDefinition> definitions) {
        editor.open(() -> ScriptDocument.of(DemoScript.EMPTY.withStepsInserted(0, definitions)), false)
                .apply();
    }

    private void assertRejected(DeferredEdit edit, String limit) {
        BranchedScript before = editor.getDocument().getContent();
        assertThatThrownBy(edit::apply).hasMessageContainingAll("too large to save", limit);
        assertThat(editor.getDocument().getContent()).isSameAs(before);
    }
}
