package org.bloomscope.web.scorm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.bloomscope.io.course.Course;
import org.bloomscope.lesson.player.AttemptResult;
import org.junit.jupiter.api.Test;

class AttemptRecordTest {
    private static AttemptRecord createRecord(String... questions) {
        return AttemptRecord.createEmpty(List.of(SectionRecord.createUnstarted("lesson", List.of(questions))));
    }

    private static AttemptRecord applyResults(AttemptRecord record, int question, AttemptResult... attempts) {
        for (AttemptResult result : attempts) {
            record = record.withUpdatedSection(0, section -> section.withResult(question, result));
        }
        return record;
    }

    private static List<QuestionStatus> getStatuses(AttemptRecord record) {
        return record.sections().getFirst().grades().stream()
                .map(SectionRecord.Grade::status)
                .toList();
    }

    @Test
    void computeScoreCountsFirstTwoAttempts() {
        Random random = new Random(28);
        List<AttemptResult> results = List.of(AttemptResult.CORRECT, AttemptResult.INCORRECT, AttemptResult.SKIPPED);
        for (int round = 0; round < 300; round++) {
            AttemptRecord record = createRecord("a", "b", "c", "d", "e");
            int expected = 0;
            for (int question = 0; question < 5; question++) {
                String attempts = "";
                for (int remaining = random.nextInt(5); remaining > 0; remaining--) {
                    AttemptResult result = results.get(random.nextInt(3));
                    attempts += result.name().charAt(0);
                    record = AttemptRecord.parse(
                                    applyResults(record, question, result).toText())
                            .orElseThrow();
                }
                expected += attempts.startsWith("C") ? 20 : attempts.startsWith("IC") ? 10 : 0;
            }
            assertThat(record.computeScore()).isEqualTo(expected);
        }
    }

    @Test
    void computeScoreGivesHalfWhenGoalIsMetAfterFailures() {
        AttemptResult incorrect = AttemptResult.GOAL_FAILED;
        assertThat(applyResults(createRecord("goal"), 0, incorrect, incorrect, incorrect, AttemptResult.CORRECT)
                        .computeScore())
                .isEqualTo(50);
    }

    @Test
    void computeScoreReturns100OnlyForFullPoints() {
        AttemptRecord record = applyResults(
                createRecord(Collections.nCopies(300, "q").toArray(String[]::new)), 0, AttemptResult.INCORRECT);
        for (int question = 0; question < 300; question++) {
            record = applyResults(record, question, AttemptResult.CORRECT);
        }
        assertThat(record.computeScore()).isEqualTo(99);
    }

    @Test
    void createEmptyAcceptsMaxQuestionsAndRejectsMore() {
        List<SectionRecord> sections = new ArrayList<>(IntStream.range(0, Course.MAX_LESSONS)
                .mapToObj(lesson -> SectionRecord.createUnstarted(
                                "lesson " + lesson,
                                Collections.nCopies(AttemptRecord.MAX_QUESTIONS / Course.MAX_LESSONS, "q"))
                        .withResult(3, AttemptResult.INCORRECT, "7")
                        .withPosition(20_000, true))
                .toList());
        AttemptRecord emptyRecord = AttemptRecord.createEmpty(sections);
        AttemptRecord full = emptyRecord.withStartTime(4_000_000_000_000L).withOpenSection(Course.MAX_LESSONS);

        assertThat(full.countQuestions()).isEqualTo(AttemptRecord.MAX_QUESTIONS);
        assertThat(full.toText()).hasSizeLessThanOrEqualTo(4096).matches("[0-9A-Za-z-]+");
        assertThat(AttemptRecord.parse(full.toText())
                        .map(emptyRecord::restoreFrom)
                        .map(AttemptRecord::toText))
                .contains(full.toText());
        assertThat(getStatuses(AttemptRecord.parse(full.toText()).orElseThrow()))
                .isEqualTo(getStatuses(full));

        sections.set(0, SectionRecord.createUnstarted("long", Collections.nCopies(11, "q")));
        assertThatThrownBy(() -> AttemptRecord.createEmpty(sections)).hasMessageContaining("up to 1,000", "has 1,001");
    }

    @Test
    void restoreFromMatchesGradesByIdWhenLessonIsEdited() {
        AttemptRecord before = applyResults(
                applyResults(createRecord("a", "b", "c"), 0, AttemptResult.CORRECT), 1, AttemptResult.INCORRECT);

        assertThat(getStatuses(createRecord("new", "b", "c", "a").restoreFrom(before)))
                .containsExactly(
                        QuestionStatus.NOT_ATTEMPTED,
                        QuestionStatus.INCORRECT_ONCE,
                        QuestionStatus.NOT_ATTEMPTED,
                        QuestionStatus.CORRECT_FIRST_ATTEMPT);
        assertThat(getStatuses(createRecord("replacement", "b", "c").restoreFrom(before)))
                .containsExactly(
                        QuestionStatus.NOT_ATTEMPTED, QuestionStatus.INCORRECT_ONCE, QuestionStatus.NOT_ATTEMPTED);
        assertThat(getStatuses(createRecord("b").restoreFrom(before))).containsExactly(QuestionStatus.INCORRECT_ONCE);
    }

    @Test
    void toTextMatchesStoredFormat() {
        AttemptRecord record = applyResults(
                        applyResults(createRecord("a", "b"), 0, AttemptResult.INCORRECT, AttemptResult.CORRECT),
                        1,
                        AttemptResult.INCORRECT)
                .withUpdatedSection(0, section -> section.withPosition(63, true));
        assertThat(record.toText()).isEqualTo("B200000000006-Vn400111wS2UnMs0Mh33Tm");
        assertThat(createRecord("a", "b")
                        .withUpdatedSection(
                                0,
                                section -> section.withResult(0, AttemptResult.INCORRECT, "7")
                                        .withSeen(1))
                        .toText())
                .isEqualTo("B200000000006-Vn400010wS2UnMwtu70Mh33Tv");
    }

    @Test
    void withResultCountsOneAttemptWhenIncorrectAnswerIsRepeated() {
        AttemptRecord incorrect =
                createRecord("a").withUpdatedSection(0, section -> section.withResult(0, AttemptResult.INCORRECT, "7"));
        SectionRecord resumed = createRecord("a")
                .restoreFrom(AttemptRecord.parse(incorrect.toText()).orElseThrow())
                .sections()
                .getFirst();
        assertThat(resumed.withResult(0, AttemptResult.INCORRECT, "7").getStatus(0))
                .isEqualTo(QuestionStatus.INCORRECT_ONCE);
        assertThat(resumed.withResult(0, AttemptResult.INCORRECT, "8").getStatus(0))
                .isEqualTo(QuestionStatus.NO_CREDIT);
    }

    @Test
    void parseReturnsEmptyWhenTextIsNotRecord() {
        assertThat(List.of("", "{\"page\": 3}", "B1", "B2000000000-x"))
                .allMatch(text -> AttemptRecord.parse(text).isEmpty());
        assertThat(AttemptRecord.parse("B10000000000-abcd0011zzq-????????")
                        .orElseThrow()
                        .sections())
                .isEmpty();
    }
}
