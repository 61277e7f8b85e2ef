package org.bloomscope.io.course;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.stream.IntStream;
import org.bloomscope.lesson.player.LessonSession;
import org.bloomscope.lesson.player.QuestionIndex;
import org.bloomscope.lesson.player.QuestionResult;
import org.bloomscope.script.model.DemoScript;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CourseProgressTest {
    private static final Set<Integer> QUESTIONS = Set.of(2, 5, 8);
    private static final QuestionIndex INDEX = new QuestionIndex(List.of(
            new QuestionIndex.Entry(2, "first", 2),
            new QuestionIndex.Entry(5, "second", 5),
            new QuestionIndex.Entry(8, "third", 8)));

    /** {@link #INDEX} after an edit that inserts a question and a note, moves "third" up and deletes "first". */
    private static final QuestionIndex EDITED_INDEX = new QuestionIndex(List.of(
            new QuestionIndex.Entry(2, "new", 0),
            new QuestionIndex.Entry(5, "third", 8),
            new QuestionIndex.Entry(7, "second", 5)));

    @Test
    void isFinishedOnlyWhenEveryQuestionIsCorrect() {
        CourseProgress progress = CourseProgress.NONE.withSession(
                "a", new LessonSession(4, false, false, Map.of(2, QuestionResult.LATER_ATTEMPT), Set.of(), INDEX));
        assertThat(progress.getLessonProgress("a").getStep()).isEqualTo(4);

        progress = CourseProgress.parse(progress.toText())
                .withSession(
                        "a", new LessonSession(9, true, false, Map.of(5, QuestionResult.INCORRECT), QUESTIONS, INDEX));
        assertThat(progress.getLessonProgress("a").findOutstandingSteps(INDEX)).containsExactly(5, 8);
        assertThat(progress.getLessonProgress("a").isFinished()).isFalse();

        progress = progress.withSession(
                "a",
                new LessonSession(
                        8,
                        true,
                        true,
                        Map.of(5, QuestionResult.FIRST_ATTEMPT, 8, QuestionResult.FIRST_ATTEMPT),
                        QUESTIONS,
                        INDEX));
        assertThat(progress.getLessonProgress("a").isFinished()).isTrue();
        assertThat(progress.withSession(
                        "a", new LessonSession(9, true, false, Map.of(5, QuestionResult.SKIPPED), QUESTIONS, INDEX)))
                .isEqualTo(progress);
    }

    @Test
    void retryKeepsPositionAndDropsDeletedQuestions() {
        LessonProgress after = CourseProgress.parse("a step=6 owed=5,40")
                .withSession(
                        "a",
                        new LessonSession(5, true, true, Map.of(5, QuestionResult.FIRST_ATTEMPT), QUESTIONS, INDEX))
                .getLessonProgress("a");

        assertThat(after.toText()).isEqualTo("step=6 right=@second");
    }

    @Test
    void outstandingQuestionsAndResumeStepFollowIdsWhenLessonIsEdited() {
        Map<Integer, QuestionResult> results = Map.of(2, QuestionResult.FIRST_ATTEMPT, 5, QuestionResult.INCORRECT);
        String text = CourseProgress.NONE
                .withSession("a", new LessonSession(6, false, false, results, Set.of(), INDEX))
                .toText();

        assertThat(text).isEqualTo("a step=6 anchor=second:5 right=@first owed=@second\n");
        assertFollowsEdit(CourseProgress.parse(text));
    }

    @Test
    void stepNumbersOfVersion3FollowLegacyStepsWhenLessonIsEdited() {
        assertFollowsEdit(CourseProgress.parse("a step=6 right=2 owed=5"));
    }

    private static void assertFollowsEdit(CourseProgress progress) {
        assertThat(progress.getLessonProgress("a").findResumeStep(INDEX)).isEqualTo(6);
        assertThat(progress.getLessonProgress("a").findOutstandingSteps(INDEX)).containsExactly(5);
        assertThat(progress.getLessonProgress("a").findResumeStep(EDITED_INDEX)).isEqualTo(8);
        assertThat(progress.getLessonProgress("a").findOutstandingSteps(EDITED_INDEX))
                .containsExactly(7);

        LessonSession ending = new LessonSession(9, true, false, Map.of(), Set.of(2, 5, 7), EDITED_INDEX);
        assertThat(progress.withSession("a", ending).getLessonProgress("a").outstanding())
                .containsExactly("@new", "@second", "@third");
    }

    @Test
    void resumeStepStopsAtQuestionInsertedBeforeIt() {
        QuestionIndex inserted = new QuestionIndex(
                List.of(new QuestionIndex.Entry(2, "first", 2), new QuestionIndex.Entry(3, "new", 0)));

        assertThat(CourseProgress.parse("a step=4 anchor=first:2")
                        .getLessonProgress("a")
                        .findResumeStep(inserted))
                .isEqualTo(3);
    }

    @Test
    void progressOfVersion3FollowsItsQuestionsInEveryBuiltInLesson() {
        for (LessonEntry lesson : LessonEntry.ALL) {
            DemoScript script = lesson.load();
            QuestionIndex questions = QuestionIndex.of(script);
            for (int legacyStep : IntStream.rangeClosed(1, script.size() + 5).toArray()) {
                LessonProgress progress = CourseProgress.parse("a step=" + legacyStep + " owed=" + legacyStep)
                        .getLessonProgress("a");
                List<Integer> currentSteps = questions.entries().stream()
                        .filter(entry -> entry.legacyStep() == legacyStep)
                        .map(QuestionIndex.Entry::step)
                        .toList();

                assertThat(progress.findOutstandingSteps(questions))
                        .as(lesson.name())
                        .isEqualTo(currentSteps);
                assertThat(currentSteps).as(lesson.name()).allMatch(step -> step == progress.findResumeStep(questions));
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            more-bits-more-hashes | 2,4,6,7,9
            sizing-a-real-one     | 1,3,6,8
            where-it-pays         | 3,5,9
            why-half-full         | 1,2,3,4,7
            xor-filters           | 2,3,4,7
            """)
    void progressOfVersion3StaysFinishedWhenRewrittenLessonIsReplayed(String name, String correctSteps) {
        DemoScript script = LessonEntry.getBuiltIn(name).load();
        QuestionIndex questions = QuestionIndex.of(script);
        Set<Integer> gradedSteps = Set.copyOf(
                questions.entries().stream().map(QuestionIndex.Entry::step).toList());
        CourseProgress stored = CourseProgress.parse(name + " step=1 ended right=" + correctSteps);

        CourseProgress replayed = stored.withSession(
                name, new LessonSession(script.size(), true, false, Map.of(), gradedSteps, questions));

        assertThat(stored.getLessonProgress(name).isFinished()).isTrue();
        assertThat(CourseProgress.parse(replayed.toText())
                        .getLessonProgress(name)
                        .isFinished())
                .isTrue();
    }

    @Test
    void progressOfVersion3ResumesWithinShortenedLesson() {
        DemoScript script = LessonEntry.getBuiltIn("where-it-pays").load();
        QuestionIndex questions = QuestionIndex.of(script);
        LessonProgress progress = CourseProgress.parse("a step=10 owed=5,9").getLessonProgress("a");

        assertThat(progress.findOutstandingSteps(questions)).containsExactly(5, 7);
        assertThat(progress.findResumeStep(questions)).isBetween(7, script.size());
    }

    @Test
    void progressOfVersion3FollowsMovedAndDroppedBuiltInQuestions() {
        LessonEntry lesson = LessonEntry.ALL.stream()
                .filter(entry -> entry.name().equals("why-half-full"))
                .findFirst()
                .orElseThrow();

        assertThat(CourseProgress.parse("a step=4 owed=1,2,3,4,7")
                        .getLessonProgress("a")
                        .findOutstandingSteps(QuestionIndex.of(lesson.load())))
                .containsExactly(1, 2, 6, 8);
    }

    @Test
    void parseRoundTripsAndTracksOutstandingQuestions() {
        Random random = new Random(1);
        for (int round = 0; round < 200; round++) {
            CourseProgress progress = CourseProgress.NONE;
            Set<Integer> neverCorrect = new HashSet<>(QUESTIONS);
            for (int sessionIndex = 0; sessionIndex < 4; sessionIndex++) {
                int question = 2 + 3 * random.nextInt(3);
                QuestionResult result = List.of(QuestionResult.values()).get(random.nextInt(4));
                neverCorrect.removeIf(step -> step == question && result.isCorrect());
                progress = progress.withSession(
                        "a",
                        new LessonSession(
                                question, sessionIndex == 3, false, Map.of(question, result), QUESTIONS, INDEX));
                assertThat(CourseProgress.parse("\r\njunk step=x\n" + progress.toText()))
                        .isEqualTo(progress);
            }
            assertThat(progress.getLessonProgress("a").findOutstandingSteps(INDEX))
                    .containsExactlyInAnyOrderElementsOf(neverCorrect);
        }
    }

    @Test
    void updateKeepsOtherLessonsWhenAnyOneByteIsMalformed(@TempDir Path directory) throws IOException {
        ProgressFile file = new ProgressFile(directory, Course.getBuiltIn());
        Path path = Files.createDirectory(directory.resolve("progress"))
                .resolve(Course.getBuiltIn().getProgressKey() + ".txt");
        String text = "a step=1 ended\nb step=4 right=2\nc step=1 ended\n";
        for (int offset = text.indexOf('b'); offset < text.indexOf("\nc"); offset++) {
            byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
            bytes[offset] = (byte) 0xFF;
            Files.write(path, bytes);

            file.update(progress ->
                    progress.withSession("d", new LessonSession(8, false, false, Map.of(), Set.of(), INDEX)));

            assertThat(file.read().toText())
                    .contains("a step=1 ended\n", "c step=1 ended\n", "d step=8 anchor=third:8\n");
        }
    }

    @Test
    void updateMigratesLegacyListsOnlyForBuiltInCourse(@TempDir Path workDirectory) throws IOException {
        Files.writeString(workDirectory.resolve("finished.txt"), "by-hand\nadd-and-check\n");
        Files.writeString(workDirectory.resolve("places.txt"), "xor-filters 7\nby-hand 3\n");
        ProgressFile file = new ProgressFile(workDirectory, Course.getBuiltIn());

        file.update(progress ->
                progress.withSession("xor-filters", new LessonSession(8, false, false, Map.of(), Set.of(), INDEX)));

        assertThat(file.read().toText())
                .isEqualTo("add-and-check step=1 ended\nby-hand step=3 ended\nxor-filters step=8 anchor=third:8\n");
        assertThat(new ProgressFile(
                                workDirectory,
                                CourseDirectory.copy(Course.getBuiltIn(), new UUID(0, 1), "Mine", workDirectory)
                                        .read())
                        .read())
                .isEqualTo(CourseProgress.NONE);
    }
}
