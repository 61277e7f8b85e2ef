package org.bloomscope.web.scorm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.bloomscope.web.scorm.QuestionStatus.CORRECT_SECOND_ATTEMPT;
import static org.bloomscope.web.scorm.QuestionStatus.EXCUSED;
import static org.bloomscope.web.scorm.QuestionStatus.INCORRECT_ONCE;
import static org.bloomscope.web.scorm.QuestionStatus.NOT_ATTEMPTED;

import java.util.List;
import java.util.stream.Stream;
import org.bloomscope.script.model.QuestionIds;
import org.junit.jupiter.api.Test;

class RecordSchemaTest {
    /**
     * A version 1 record of "lesson" at step 63, with questions "a" (correct at the second attempt) and "b" (incorrect
     * once).
     */
    private static final String VERSION_1 = "B10000000000-Vn400111nMs3Tm";

    private static GradedQuestion createMigratedQuestion(String originalText, int legacyStep, String currentText) {
        return GradedQuestion.ofQuestion(
                1, new QuestionIds(QuestionIds.deriveId(originalText), "", legacyStep), currentText);
    }

    private static GradedQuestion createNewQuestion(String id, String text) {
        return GradedQuestion.ofQuestion(1, new QuestionIds(id, "", 0), text);
    }

    /** Migrates {@link #VERSION_1}, and passes it through the current encoding. */
    private static SectionRecord migrate(GradedQuestion... questions) {
        AttemptRecord emptyRecord = AttemptRecord.createEmpty(List.of(SectionRecord.createUnstarted(
                "lesson", Stream.of(questions).map(GradedQuestion::id).toList())));
        RecordSchema schema = new RecordSchema(emptyRecord, List.of(List.of(questions)));
        String saved =
                emptyRecord.restoreFrom(schema.parse(VERSION_1).orElseThrow()).toText();
        return emptyRecord
                .restoreFrom(schema.parse(saved).orElseThrow())
                .sections()
                .getFirst();
    }

    private static List<QuestionStatus> migrateStatuses(GradedQuestion... questions) {
        return migrate(questions).grades().stream()
                .map(SectionRecord.Grade::status)
                .toList();
    }

    @Test
    void parseKeepsGradesAndPositionWhenLessonIsUnchanged() {
        SectionRecord section = migrate(createMigratedQuestion("a", 1, "a"), createMigratedQuestion("b", 2, "b"));
        assertThat(section.grades())
                .extracting(SectionRecord.Grade::status)
                .containsExactly(CORRECT_SECOND_ATTEMPT, INCORRECT_ONCE);
        assertThat(section.step()).isEqualTo(63);
        assertThat(section.ended()).isTrue();
    }

    @Test
    void parseKeepsGradesWhenQuestionsAreRewordedMovedAndAdded() {
        assertThat(migrateStatuses(
                        createNewQuestion("new", "a"),
                        createMigratedQuestion("b", 2, "B?"),
                        createMigratedQuestion("a", 1, "A?")))
                .containsExactly(NOT_ATTEMPTED, INCORRECT_ONCE, CORRECT_SECOND_ATTEMPT);
    }

    @Test
    void parseDropsGradeWhenQuestionIsReplaced() {
        assertThat(migrateStatuses(createNewQuestion("new", "c"), createMigratedQuestion("b", 2, "b")))
                .containsExactly(NOT_ATTEMPTED, INCORRECT_ONCE);
        assertThat(migrateStatuses(createMigratedQuestion("c", 1, "c"), createMigratedQuestion("b", 2, "b")))
                .as("replaced by hand in a version 3 file")
                .containsExactly(NOT_ATTEMPTED, INCORRECT_ONCE);
    }

    @Test
    void parseKeepsGradesWhenIdsAreAddedManually() {
        assertThat(migrateStatuses(createNewQuestion("second", "b"), createNewQuestion("first", "a")))
                .containsExactly(INCORRECT_ONCE, CORRECT_SECOND_ATTEMPT);
    }

    @Test
    void parseKeepsGradesWhenSymbolsDifferAndQuestionIsReworded() {
        assertThat(migrateStatuses(createMigratedQuestion("b", 2, "b"), createMigratedQuestion("m", 1, "A?")))
                .containsExactly(INCORRECT_ONCE, CORRECT_SECOND_ATTEMPT);
    }

    @Test
    void parseExcusesPredictionsWhenRecordIsVersion1() {
        SectionRecord section = migrate(
                GradedQuestion.ofPrediction(1, new QuestionIds("", "guess", 0)),
                createMigratedQuestion("a", 2, "a"),
                createMigratedQuestion("b", 3, "b"));
        assertThat(section.getStatus(0)).isEqualTo(EXCUSED);
        assertThat(new AttemptRecord("", 0, List.of(section)).computeScore()).isEqualTo(25);
    }

    @Test
    void parseKeepsGradesWhenPackageIsExerciseSet() {
        AttemptRecord emptyRecord =
                AttemptRecord.createEmpty(List.of(SectionRecord.createUnstarted("lesson", List.of("a", "b", "b"))));
        AttemptRecord stored =
                new RecordSchema(emptyRecord, List.of()).parse(VERSION_1).orElseThrow();
        assertThat(emptyRecord.restoreFrom(stored).sections().getFirst().grades())
                .extracting(SectionRecord.Grade::status)
                .containsExactly(CORRECT_SECOND_ATTEMPT, INCORRECT_ONCE, NOT_ATTEMPTED);
    }
}
