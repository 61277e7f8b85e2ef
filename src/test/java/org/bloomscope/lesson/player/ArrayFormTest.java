package org.bloomscope.lesson.player;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.StepDefinition;
import org.bloomscope.script.state.FilterState;
import org.junit.jupiter.api.Test;

class ArrayFormTest {
    private static FilterState createEmptyState(String kind) {
        return FilterState.empty(FilterConfig.DEFAULT.withKind(FilterKindRegistry.parseKind(kind)));
    }

    @Test
    void createLoadEditResizesFilterAsOneUndoableEdit() {
        LessonPlayerDriver learner = new LessonPlayerDriver(new StepDefinition(new Command.Add("apple")));
        ArrayForm arrayForm = new ArrayForm(learner.editor.getState());
        arrayForm.setText("[1, 1, 0, 0, 0]");
        arrayForm.incrementCell(4);
        assertThat(arrayForm.getText()).isEqualTo("11001");
        assertThat(learner.applyEdit(arrayForm.createLoadEdit(learner.editor))
                        .snapshot()
                        .computeCells())
                .containsExactly(1, 1, 0, 0, 1);
        assertThat(new ArrayForm(learner.editor.getState()).getText()).isEqualTo("11001");
        learner.applyEdit(learner.editor.undo());
        assertThat(learner.editor.getState().getGroundTruth().toList()).containsExactly("apple");
    }

    @Test
    void setTextReportsErrorAndKeepsLastArrayWhenInvalid() {
        ArrayForm arrayForm = new ArrayForm(createEmptyState("standard"));
        arrayForm.setText("011");
        arrayForm.setText("0112");
        assertThat(arrayForm.getErrorMessage().orElseThrow()).startsWith("Cell 3 of the array is 2");
        assertThat(arrayForm.getSnapshot().computeCells()).containsExactly(0, 1, 1);
    }

    @Test
    void incrementCellWrapsWhenCounterIsAtMax() {
        ArrayForm arrayForm = new ArrayForm(createEmptyState("counting"));
        arrayForm.setText("1f");
        arrayForm.incrementCell(0);
        arrayForm.incrementCell(1);
        assertThat(arrayForm.getText()).isEqualTo("20");
    }

    @Test
    void constructorThrowsWhenKindCannotLoadArray() {
        assertThatThrownBy(() -> new ArrayForm(createEmptyState("scalable"))).hasMessageContaining("newest stage");
    }
}
