package org.bloomscope.script.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.bloomscope.common.text.Notation;
import org.bloomscope.core.ParameterSpec;
import org.bloomscope.core.hash.HashScheme;
import org.bloomscope.core.hash.HashTableParser;
import org.bloomscope.core.hash.TableScheme;
import org.bloomscope.core.hash.formula.FormulaScheme;
import org.bloomscope.core.math.FilterShape;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.DemoScript;
import org.junit.jupiter.api.Test;

class CustomHashFormTest {
    private static final String SIX_ROWS = "a 1 2\nb 3 4\nc 5 6\nd 7 40\ne 9 10\nf 11 12";

    private final LessonEditor editor = new LessonEditor(_ -> {});
    private final ConfigEditor configEditor = new ConfigEditor(editor);
    private final CustomHashForm form = new CustomHashForm(editor, configEditor, this::applyEdit);

    @Test
    void syncAppliesRejectedRowsWhenBitsIncrease() {
        typeSixRows();
        assertThat(getActiveKeys()).containsExactly("a", "b", "c");
        assertThat(form.getError().orElseThrow().message()).contains("“d” to 40");
        applyEdit(() -> configEditor.stepParameter(ParameterSpec.BITS, true).createRebuildEdit());
        assertThat(getActiveKeys()).containsExactly("a", "b", "c", "d", "e", "f");
        assertThat(form.getError()).isEmpty();
        assertThat(form.getTableText()).isEqualTo(SIX_ROWS);
    }

    @Test
    void syncPreservesUnappliedRowsAfterDefineAndUndo() {
        typeSixRows();
        applyEdit(() -> editor.execute(new Command.Define("e", List.of(9, 10))));
        assertThat(form.getTableText()).isEqualTo(SIX_ROWS);
        applyEdit(() -> editor.execute(new Command.Define("g", List.of(0, 1))));
        assertThat(form.getTableText()).isEqualTo(SIX_ROWS + "\ng: 0 1");
        assertThat(form.getError().orElseThrow().message()).contains("“d” to 40");
        applyEdit(editor::undo);
        assertThat(form.getTableText()).isEqualTo(SIX_ROWS);
        applyEdit(editor::redo);
        assertThat(getActiveKeys()).containsExactly("a", "b", "c", "e", "g");
    }

    @Test
    void undoRewritesOnlyChangedRow() {
        openScript(HashTableParser.parse("a 1 2\nb 3 4"));
        form.setTableText("key h1 h2\na 1 9\nb, 3, 4");
        applyEdit(editor::undo);
        assertThat(form.getTableText()).isEqualTo("key h1 h2\na: 1 2\nb, 3, 4");
        assertThat(form.getError()).isEmpty();
    }

    @Test
    void storedFormulaKeepsMeaningUntilEdited() {
        openScript(FormulaScheme.of(List.of("x mod 7 + 1", "x")));
        applyEdit(() -> configEditor.setParameter(ParameterSpec.BITS, 100).createRebuildEdit());
        form.setFormulaText(1, "2x");
        assertThat(computeIndexesOf20()).containsExactly(4, 40);
        form.setFormulaText(0, "x mod 7 + 2");
        assertThat(form.getFeedback(Notation.DEFAULT).getFirst().message()).contains("(x mod 7) + 2 or x mod (7 + 2)");
        assertThat(computeIndexesOf20()).containsExactly(4, 40);
    }

    @Test
    void wrapIndexesAppliesModulusAndIsUndoable() {
        typeSixRows();
        assertThat(form.findWrapModulus()).hasValue(32);

        form.wrapIndexes();
        assertThat(editor.getState().getConfig().scheme().computeIndexes("d", new FilterShape(32, 2)))
                .containsExactly(7, 8);
        assertThat(form.getError()).isEmpty();

        applyEdit(editor::undo);
        assertThat(form.getTableText()).isEqualTo(SIX_ROWS);
        assertThat(form.findWrapModulus()).hasValue(32);
    }

    @Test
    void getFirstIndexIsPresentOnlyWhenFormulaUsesIndex() {
        openScript(FormulaScheme.of(List.of("x")));
        assertThat(form.getFirstIndex()).isEmpty();
        form.setFormulaText(0, "x + i");
        applyEdit(() -> configEditor.setParameter(ParameterSpec.HASHES, 3).createRebuildEdit());

        form.setFirstIndex(1);
        assertThat(computeIndexesOf20()).containsExactly(21, 22, 23);
        assertThat(form.getFeedback(Notation.DEFAULT).getFirst().before()).isEqualTo("Read as x + i, i = 1 to 3");

        applyEdit(editor::undo);
        assertThat(form.getFirstIndex()).hasValue(0);
        assertThat(computeIndexesOf20()).containsExactly(20, 21, 22);
    }

    @Test
    void setFormulaTextIgnoresBracesAndKeepsTextWhenDelimitedByDollarSigns() {
        openScript(FormulaScheme.of(List.of("x")));

        form.setFormulaText(0, "$2{x+1}$");

        assertThat(computeIndexesOf20()).containsExactly(41 % 32);
        assertThat(form.getFormulas()).containsExactly("$2{x+1}$");
    }

    private void typeSixRows() {
        openScript(TableScheme.EMPTY);
        for (int length = 1; length <= SIX_ROWS.length(); length++) {
            form.setTableText(SIX_ROWS.substring(0, length));
            if (length == 1 || SIX_ROWS.charAt(length - 1) == '\n') {
                form.beginRow();
            }
        }
    }

    private void openScript(HashScheme scheme) {
        applyEdit(() -> editor.open(
                () -> ScriptDocument.of(new DemoScript("", FilterConfig.DEFAULT.withScheme(scheme), List.of())),
                false));
    }

    private void applyEdit(Supplier<DeferredEdit> edit) {
        edit.get().apply();
        form.syncWithEditor(true);
    }

    private Set<String> getActiveKeys() {
        return ((TableScheme) editor.getState().getConfig().scheme()).rows().keySet();
    }

    private long[] computeIndexesOf20() {
        FilterConfig config = editor.getState().getConfig();
        return config.scheme().computeIndexes("20", config.getShape());
    }
}
