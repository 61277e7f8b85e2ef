package org.bloomscope.script.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.bloomscope.io.script.SaveLimitValidator;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.Question;
import org.bloomscope.script.model.QuestionIds;
import org.bloomscope.script.model.StepDefinition;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class QuestionIdAssignerTest {
    private static final Question COUNT = Question.of("How many bits does apple set?", "3", List.of("4"), "");
    private static final QuestionIds COUNT_IDS = new QuestionIds("count", "", 1);

    private final LessonEditor editor = new LessonEditor(new SaveLimitValidator());

    @BeforeEach
    void openLesson() {
        DemoScript lesson = DemoScript.EMPTY.withStepsInserted(
                0,
                List.of(
                        new StepDefinition(new Command.ShowNote(), "", COUNT).withIds(COUNT_IDS),
                        new StepDefinition(new Command.Check("mango", true)),
                        new StepDefinition(
                                new Command.ShowNote(), "", Question.of("Was it added?", "No", List.of("Yes"), ""))));
        editor.open(() -> ScriptDocument.of(lesson), false).apply();
        editor.setEditMode(true).apply();
    }

    @Test
    void idIsKeptWhenQuestionIsRewordedAndMoved() {
        editForm(1, form -> form.withText("Count the ones."));
        editor.getStepEdits().moveStep(1, 3).apply();
        assertThat(getIds(3)).isEqualTo(COUNT_IDS);
    }

    @Test
    void idIsKeptWhenAnswerIsCorrected() {
        editForm(1, form -> form.withChoice(0, "three").withText("How many bits does the key apple set?"));
        assertThat(getIds(1)).isEqualTo(COUNT_IDS);
    }

    @Test
    void derivedIdIsKeptWhenQuestionIsReworded() {
        editForm(3, form -> form.withText("Did anyone add mango?"));
        assertThat(getIds(3).question()).isEqualTo(QuestionIds.deriveId("Was it added?"));
    }

    @Test
    void idIsNewWhenTextAndAnswerAreOverwrittenInSeparateEdits() {
        editForm(1, form -> form.withText("Can a filter forget?"));
        editForm(1, form -> form.withChoice(0, "N"));
        QuestionIds replacement = getIds(1);
        editForm(1, form -> form.withChoice(0, "No"));
        assertThat(getIds(1)).isEqualTo(replacement);
        assertThat(replacement.question()).isNotIn("", "count");
        assertThat(replacement.legacyStep()).isZero();
    }

    @Test
    void idIsRestoredWhenSavedAnswerIsTypedAgain() {
        editForm(1, form -> form.withText("Count the ones."));
        editForm(1, form -> form.withChoice(0, "33"));
        editForm(1, form -> form.withChoice(0, "3"));
        assertThat(getIds(1)).isEqualTo(COUNT_IDS);
    }

    @Test
    void idIsNeverReusedWhenQuestionIsRemovedAndWrittenAgain() {
        Set<String> seenIds = new HashSet<>(Set.of("", "count"));
        for (int round = 0; round < 5; round++) {
            editor.getStepEdits()
                    .updateStep(1, "", definition -> definition.withQuestion(null))
                    .apply();
            editor.getStepEdits()
                    .updateStep(1, "", definition -> definition.withQuestion(COUNT))
                    .apply();
            assertThat(seenIds.add(getIds(1).question())).isTrue();
            assertThat(getIds(1).legacyStep()).isZero();
        }
    }

    @Test
    void copyGetsNewIdWhenStepIsDuplicated() {
        editor.getStepEdits().duplicateStep().apply();
        assertThat(getIds(1)).isEqualTo(COUNT_IDS);
        assertThat(getIds(2).question()).isNotIn("", "count");
        assertThat(getIds(2).legacyStep()).isZero();
    }

    @Test
    void predictionIdChangesOnlyWhenKeyChanges() {
        editor.getStepEdits()
                .updateStep(2, "note", definition -> definition.withNote("Guess."))
                .apply();
        String id = getIds(2).prediction();
        assertThat(id).isEqualTo(QuestionIds.deriveId("ask mango"));
        editor.getStepEdits()
                .updateStep(2, "word", definition -> definition.withCommand(new Command.Check("horse", true)))
                .apply();
        assertThat(getIds(2).prediction()).isNotIn("", id);
    }

    private void editForm(int step, UnaryOperator<QuestionForm> change) {
        editor.getStepEdits()
                .updateStep(
                        step,
                        "field",
                        definition -> change.apply(QuestionForm.of(definition)).applyTo(definition))
                .apply();
    }

    private QuestionIds getIds(int step) {
        return editor.getDocument().getScript().getDefinition(step).ids();
    }
}
