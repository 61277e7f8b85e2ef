package org.bloomscope.io.script;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.io.course.LessonEntry;
import org.bloomscope.script.editor.LessonEditor;
import org.bloomscope.script.editor.QuestionForm;
import org.bloomscope.script.editor.ScriptDocument;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.QuestionIds;
import org.bloomscope.script.model.StepDefinition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BloomFormatQuestionIdTest {
    private static final String SAY = "{'op': 'say'}";
    private static final String QUESTION = "{'op': 'say', 'question': {'text': 'Sure?', 'answer': 'Yes'}}";
    private static final String PREDICTION = "{'op': 'check', 'word': 'fig', 'ask': true}";

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void readDerivesDistinctIdsAndLegacyStepsWhenVersionIsOlder(int version) throws IOException {
        String id = QuestionIds.deriveId("Sure?");
        assertThat(readScript(version, SAY, QUESTION, QUESTION, PREDICTION).definitions())
                .extracting(StepDefinition::ids)
                .containsExactly(
                        QuestionIds.NONE,
                        new QuestionIds(id, "", 2),
                        new QuestionIds("2-" + id, "", 3),
                        new QuestionIds("", QuestionIds.deriveId("ask fig"), 0));
    }

    @Test
    void derivedIdIsSameWhenStepIsInsertedOrVersionIsRaised() throws IOException {
        assertThat(readScript(4, SAY, QUESTION)
                        .withQuestionIds()
                        .getDefinition(2)
                        .ids())
                .isEqualTo(new QuestionIds(
                        readScript(3, QUESTION).getDefinition(1).ids().question(), "", 0));
    }

    @Test
    void idsSurviveWhenVersion3LessonIsEditedAndSaved() throws IOException {
        DemoScript original = readScript(3, SAY, QUESTION, PREDICTION);
        LessonEditor editor = new LessonEditor(new SaveLimitValidator());
        editor.open(() -> ScriptDocument.of(original), false).apply();
        editor.setEditMode(true).apply();
        editor.getStepEdits()
                .updateStep(
                        2,
                        "text",
                        definition ->
                                QuestionForm.of(definition).withText("Certain?").applyTo(definition))
                .apply();
        editor.getStepEdits().moveStep(2, 3).apply();
        DemoScript saved = BloomReader.read(new StringReader(
                new String(BloomWriter.toBytes(editor.getDocument().getScript()), UTF_8)));
        assertThat(saved.definitions())
                .extracting(StepDefinition::ids)
                .containsExactly(
                        QuestionIds.NONE,
                        original.getDefinition(3).ids(),
                        original.getDefinition(2).ids());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'id': 'first' | “first” is already used at step 1
            'id': 'a b' | “a b” is not valid
            'id': 'é' | “é” is not valid
            'legacy-step': -1 | not -1
            """)
    void readThrowsWhenIdIsInvalid(String properties, String expectedMessage) {
        assertThatThrownBy(() -> readScript(
                        4,
                        "{'op': 'check', 'word': 'fig', 'ask': true, 'ask-id': 'first'}",
                        "{'op': 'say', 'question': {'text': 'Sure?', " + properties + "}}"))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(expectedMessage);
    }

    /** A derived id would change with the question text. */
    @Test
    void builtInLessonsHaveExplicitIds() {
        for (LessonEntry lesson : LessonEntry.ALL) {
            DemoScript script = lesson.load();
            assertThat(script.withQuestionIds()).as(lesson.name()).isEqualTo(script);
        }
    }

    private static DemoScript readScript(int version, String... steps) throws IOException {
        String json = "{'version': " + version
                + ", 'settings': {'bits': 32, 'hashes': 3, 'scheme': 'classic'}, 'steps': " + List.of(steps) + "}";
        return BloomReader.read(new StringReader(json.replace('\'', '"')));
    }
}
