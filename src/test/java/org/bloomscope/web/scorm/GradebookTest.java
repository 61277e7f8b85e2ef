package org.bloomscope.web.scorm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.bloomscope.web.scorm.FakeLms.STATUS;

import java.util.List;
import java.util.Map;
import java.util.Random;
import org.bloomscope.lesson.player.AttemptResult;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GradebookTest {
    private static final RecordSchema SCHEMA = createSchema("a", "b");
    private static final long HOUR_MILLIS = 3_600_000;
    private static final String SCORE = "cmi.core.score.raw";

    private final FakeLms lms = new FakeLms();

    private static RecordSchema createSchema(String... ids) {
        return new RecordSchema(
                AttemptRecord.createEmpty(List.of(SectionRecord.createUnstarted("lesson", List.of(ids)))), List.of());
    }

    private static void completeLesson(Gradebook gradebook) {
        gradebook.update(record -> record.withUpdatedSection(0, section -> section.withPosition(2, true)));
        recordResult(gradebook, 0, AttemptResult.CORRECT);
        recordResult(gradebook, 1, AttemptResult.CORRECT);
    }

    private static void recordResult(Gradebook gradebook, int questionIndex, AttemptResult result) {
        gradebook.update(record -> record.withUpdatedSection(0, section -> section.withResult(questionIndex, result)));
    }

    @Test
    void launchSetsIncompleteStatusWithoutScore() {
        lms.launch(SCHEMA);
        assertThat(lms.committed)
                .containsEntry("cmi.core.lesson_status", "incomplete")
                .containsEntry("cmi.core.exit", "suspend")
                .doesNotContainKey(SCORE);
    }

    @Test
    void launchRestoresIncorrectAttemptWhenCommitFailed() {
        Gradebook gradebook = lms.launch(SCHEMA);
        lms.failingFunction = "LMSCommit";
        recordResult(gradebook, 0, AttemptResult.INCORRECT);
        assertThat(gradebook.getConnectionState()).isEqualTo(Gradebook.ConnectionState.SAVE_FAILED);

        lms.failingFunction = "";
        recordResult(lms.launch(SCHEMA), 0, AttemptResult.CORRECT);
        assertThat(lms.committed).containsEntry(SCORE, "25");
    }

    @Test
    void launchKeepsPositionUnlessAnotherDeviceAdvanced() {
        lms.launch(SCHEMA).update(record -> record.withUpdatedSection(0, section -> section.withPosition(3, false)));
        assertThat(lms.launch(SCHEMA).getRecord().sections().getFirst().step()).isEqualTo(3);

        Map<String, String> firstDeviceStorage = Map.copyOf(lms.browserStorage);
        Gradebook otherDevice = lms.launch(SCHEMA);
        otherDevice.update(record -> record.withUpdatedSection(0, section -> section.withPosition(7, false)));
        recordResult(otherDevice, 0, AttemptResult.CORRECT);
        lms.browserStorage.putAll(firstDeviceStorage);
        assertThat(lms.launch(SCHEMA).getRecord().sections().getFirst().step()).isEqualTo(7);
    }

    @Test
    void updateKeepsGradesAndAttemptsAcrossTabs() {
        Gradebook first = lms.launch(SCHEMA);
        Gradebook second = lms.launch(SCHEMA);
        recordResult(first, 0, AttemptResult.INCORRECT);
        recordResult(second, 0, AttemptResult.CORRECT);
        recordResult(second, 1, AttemptResult.CORRECT);
        first.finish();
        assertThat(lms.committed).containsEntry(SCORE, "75");
    }

    @Test
    void launchIgnoresBackupWhenTeacherDeletedAttempt() {
        recordResult(lms.launch(SCHEMA), 0, AttemptResult.SKIPPED);
        lms.committed.remove("cmi.suspend_data");
        assertThat(lms.launch(SCHEMA).getRecord().countFinalized()).isZero();
    }

    @Test
    void updateKeepsStoredRecordWhenReadFailed() {
        recordResult(lms.launch(SCHEMA), 0, AttemptResult.CORRECT);
        Map<String, String> before = Map.copyOf(lms.committed);
        lms.failingFunction = "LMSGetValue";

        Gradebook gradebook = lms.launch(SCHEMA);
        recordResult(gradebook, 0, AttemptResult.SKIPPED);
        assertThat(gradebook.getConnectionState()).isEqualTo(Gradebook.ConnectionState.INITIALIZATION_FAILED);
        gradebook.finish();
        assertThat(lms.committed).isEqualTo(before);
    }

    @Test
    void saveFailsWhenLmsRejectsValue() {
        lms.failingFunction = "LMSSetValue";
        assertThat(lms.launch(SCHEMA).getConnectionState()).isEqualTo(Gradebook.ConnectionState.SAVE_FAILED);
    }

    @Test
    void previewRecordsNothingAndUsesDifferentSeed() {
        long studentSeed = lms.launch(SCHEMA).deriveSeed(0);
        Gradebook preview = lms.launch(SCHEMA, "browse");
        recordResult(preview, 0, AttemptResult.CORRECT);

        assertThat(preview.getConnectionState()).isEqualTo(Gradebook.ConnectionState.NOT_FOR_CREDIT);
        assertThat(preview.deriveSeed(0)).isNotEqualTo(studentSeed);
        assertThat(lms.committed).doesNotContainKey(SCORE);
    }

    @Test
    void deriveSeedUsesAttemptIdWhenStudentIdIsBlank() {
        lms.committed.put("cmi.core.student_id", "");
        long first = lms.launch(SCHEMA).deriveSeed(0);
        assertThat(lms.launch(SCHEMA).deriveSeed(0)).isEqualTo(first);

        lms.committed.remove("cmi.suspend_data");
        assertThat(lms.launch(SCHEMA).deriveSeed(0)).isNotEqualTo(first);
    }

    @Test
    void previewLeavesAttemptOpenWhenStudentHasNotStarted() {
        lms.launch(SCHEMA, "browse").finish();
        assertThat(lms.committed).containsEntry(STATUS, "browsed");
        completeLesson(lms.launch(SCHEMA));
        assertThat(lms.committed).containsEntry(STATUS, "completed").containsEntry(SCORE, "100");
    }

    @Test
    void previewChangesNothingWhenStudentHasStarted() {
        recordResult(lms.launch(SCHEMA), 0, AttemptResult.CORRECT);
        Map<String, String> before = Map.copyOf(lms.committed);
        Gradebook preview = lms.launch(SCHEMA, "browse");
        completeLesson(preview);
        preview.finish();
        assertThat(lms.committed).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(strings = {"LMSGetValue", "LMSSetValue"})
    void finishDoesNotCompleteAttemptWhenStatusCouldNotBeSet(String function) {
        lms.failingFunction = function;
        lms.launch(SCHEMA).finish();
        assertThat(lms.committed).containsEntry(STATUS, "not attempted");
    }

    @Test
    void savePostsEveryValueWhenEarlierCommitFailed() {
        Gradebook gradebook = lms.launch(SCHEMA);
        lms.failingFunction = "LMSCommit";
        recordResult(gradebook, 0, AttemptResult.CORRECT);
        gradebook.save();
        lms.failingFunction = "";
        gradebook.save();
        assertThat(gradebook.getConnectionState()).isEqualTo(Gradebook.ConnectionState.RECORDING);
        assertThat(lms.committed)
                .containsEntry(SCORE, "50")
                .containsEntry("cmi.core.score.max", "100")
                .containsEntry("cmi.suspend_data", gradebook.getRecord().toText());
    }

    @Test
    void finishPostsScoreButNotCompletedWhenLastCommitWasOffline() {
        Gradebook gradebook = lms.launch(SCHEMA);
        lms.offline = true;
        completeLesson(gradebook);
        assertThat(gradebook.getConnectionState()).isEqualTo(Gradebook.ConnectionState.SAVE_FAILED);
        lms.offline = false;
        gradebook.finish();
        assertThat(lms.committed).containsEntry(SCORE, "100").containsEntry(STATUS, "incomplete");
        lms.launch(SCHEMA);
        assertThat(lms.committed).containsEntry(STATUS, "completed");
    }

    @Test
    void lmsMatchesPageWhenConnectionDropsAtRandom() {
        Random random = new Random(33);
        for (int round = 0; round < 300; round++) {
            FakeLms flaky = new FakeLms();
            flaky.offline = random.nextBoolean();
            Gradebook gradebook = flaky.launch(SCHEMA);
            gradebook.update(record -> record.withUpdatedSection(0, section -> section.withPosition(2, true)));
            int correctCount = 0;
            for (int action = 0; action < 12; action++) {
                flaky.offline = random.nextInt(3) == 0;
                flaky.remainingPosts = random.nextInt(5);
                switch (random.nextInt(5)) {
                    case 0 -> {
                        if (correctCount < 2) {
                            recordResult(gradebook, correctCount++, AttemptResult.CORRECT);
                        }
                    }
                    case 1 -> {
                        gradebook.finish();
                        gradebook = flaky.launch(SCHEMA);
                    }
                    case 2 -> {
                        gradebook.setHidden(true);
                        gradebook.setHidden(false);
                    }
                    default -> gradebook.save();
                }
                assertThat(gradebook.getScore()).isEqualTo(50 * correctCount);
                if (gradebook.getConnectionState() == Gradebook.ConnectionState.RECORDING) {
                    assertThat(flaky.committed.getOrDefault(SCORE, "0")).isEqualTo("" + 50 * correctCount);
                    assertThat(flaky.committed).containsEntry(STATUS, correctCount == 2 ? "completed" : "incomplete");
                }
                if (flaky.committed.get(STATUS).equals("completed")) {
                    assertThat(flaky.committed).containsEntry(SCORE, "100");
                }
            }
        }
    }

    @Test
    void launchRestoresResultsWhenLmsFailedFromFirstSession() {
        lms.offline = true;
        recordResult(lms.launch(SCHEMA), 0, AttemptResult.CORRECT);
        lms.offline = false;
        lms.launch(SCHEMA);
        assertThat(lms.committed).containsEntry(SCORE, "50");
    }

    @Test
    void launchMergesResultsWhenAnotherDeviceStartedAttemptMeanwhile() {
        lms.offline = true;
        recordResult(lms.launch(SCHEMA), 0, AttemptResult.CORRECT);
        Map<String, String> laptop = Map.copyOf(lms.browserStorage);
        lms.browserStorage.clear();
        lms.offline = false;
        recordResult(lms.launch(SCHEMA), 1, AttemptResult.CORRECT);
        lms.browserStorage.clear();
        lms.browserStorage.putAll(laptop);
        lms.launch(SCHEMA);
        assertThat(lms.committed).containsEntry(SCORE, "100");
    }

    @Test
    void launchIgnoresBackupWhenActivityOrStudentDiffers() {
        lms.offline = true;
        recordResult(lms.launch(SCHEMA), 0, AttemptResult.CORRECT);
        lms.committed.put("cmi.core.student_id", "s2");
        assertThat(lms.launch(SCHEMA).getScore()).isZero();
        lms.committed.put("cmi.core.student_id", "s1");
        lms.packagePath = "/activity/2";
        assertThat(lms.launch(SCHEMA).getScore()).isZero();
    }

    @Test
    void finishKeepsOtherDevicesResultsWhenOnlyPositionChanged() {
        Gradebook laptop = lms.launch(SCHEMA);
        recordResult(laptop, 0, AttemptResult.CORRECT);
        lms.browserStorage.clear();
        completeLesson(lms.launch(SCHEMA));
        lms.browserStorage.clear();
        String finalRecord = lms.committed.get("cmi.suspend_data");

        laptop.update(record -> record.withUpdatedSection(0, section -> section.withPosition(5, false)));
        laptop.setHidden(true);
        laptop.finish();
        assertThat(lms.committed)
                .containsEntry(SCORE, "100")
                .containsEntry(STATUS, "completed")
                .containsEntry("cmi.suspend_data", finalRecord);
    }

    @Test
    void launchRestoresPositionWhenPageWasHiddenOnAnotherDevice() {
        Gradebook gradebook = lms.launch(SCHEMA);
        gradebook.update(
                record -> record.withOpenSection(1).withUpdatedSection(0, section -> section.withPosition(5, false)));
        gradebook.setHidden(true);
        lms.browserStorage.clear();
        assertThat(lms.launch(SCHEMA).getRecord()).isEqualTo(gradebook.getRecord());
    }

    @ParameterizedTest
    @CsvSource({"true, 4, RECORDING", "true, 5, EXPIRED", "false, 29, RECORDING", "false, 30, EXPIRED"})
    void updateIsIgnoredWhenTimeoutHasPassed(boolean hidden, int minutes, Gradebook.ConnectionState expected) {
        Gradebook gradebook = lms.launch(SCHEMA);
        gradebook.setHidden(hidden);
        lms.millis += minutes * 60_000L;
        gradebook.setHidden(false);
        recordResult(gradebook, 0, AttemptResult.CORRECT);
        assertThat(gradebook.getConnectionState()).isEqualTo(expected);
        assertThat(lms.committed.containsKey(SCORE)).isEqualTo(expected == Gradebook.ConnectionState.RECORDING);
    }

    @Test
    void expiredPageSendsNothingWhenItHoldsUnconfirmedValues() {
        Gradebook gradebook = lms.launch(SCHEMA);
        lms.offline = true;
        recordResult(gradebook, 0, AttemptResult.CORRECT);
        lms.offline = false;
        lms.millis += HOUR_MILLIS;
        lms.calls.clear();
        gradebook.retry();
        gradebook.finish();
        assertThat(lms.calls).isEmpty();
        assertThat(lms.launch(SCHEMA).getScore()).isEqualTo(50);
    }

    @Test
    void scoreIsKeptWhenQuestionIsAddedAfterCompletion() {
        lms.reviewsCompleted = false;
        completeLesson(lms.launch(SCHEMA));
        assertThat(lms.launch(createSchema("a", "new", "b")).getScore()).isEqualTo(100);
        assertThat(lms.committed).containsEntry(SCORE, "100").containsEntry(STATUS, "completed");
    }

    @Test
    void finishPreventsFurtherLmsCalls() {
        Gradebook gradebook = lms.launch(SCHEMA);
        gradebook.finish();
        gradebook.save();
        recordResult(gradebook, 0, AttemptResult.CORRECT);
        gradebook.finish();
        assertThat(lms.calls).containsOnlyOnce("LMSFinish").endsWith("LMSFinish");
    }
}
