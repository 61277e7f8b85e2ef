package org.bloomscope.web.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import org.bloomscope.ElementIds;
import org.bloomscope.common.text.Notation;
import org.bloomscope.exercise.ExerciseType;
import org.bloomscope.exercise.Worksheet;
import org.bloomscope.export.site.LessonPageExporter;
import org.bloomscope.io.course.LessonEntry;
import org.bloomscope.io.script.BloomReader;
import org.bloomscope.io.script.BloomWriter;
import org.bloomscope.script.editor.QuestionForm;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.StepDefinition;
import org.bloomscope.view.graphics.Point;
import org.bloomscope.view.messages.exercise.ProblemText;
import org.bloomscope.web.dom.DomEvent;
import org.bloomscope.web.dom.DomNode;
import org.bloomscope.web.dom.Element;
import org.bloomscope.web.dom.Viewport;
import org.bloomscope.web.scorm.FakeLms;
import org.bloomscope.web.scorm.Gradebook;
import org.bloomscope.web.scorm.QuestionStatus;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Drives graded pages as the browser would, against a fake LMS. */
class GradedPageTest {
    @RegisterExtension
    final ElementIds elementIds = ElementIds.forPages();

    private static final String SCORE = "cmi.core.score.raw";
    private static final String STATUS = "cmi.core.lesson_status";
    private static final String QUIZ = """
            {"version": 3, "title": "Quiz", "settings": {"bits": 32, "hashes": 3, "scheme": "strong"}, "steps": [
              {"op": "add", "word": "apple", "note": "First."},
              {"op": "say", "question": {"text": "Pick A.", "choices": ["A", "B", "C"], "answer": "A", "because": "SECRET1"}},
              {"op": "add", "word": "pear", "note": "SECRET1 again."},
              {"op": "check", "word": "pear", "question": {"text": "Pick A too.", "choices": ["A", "B", "C"], "answer": "A", "because": "SECRET2"}},
              {"op": "say", "note": "SECRET2 again."}]}""";

    @TempDir
    Path directory;

    private FakeLms lms = new FakeLms();
    private GradedPageData data;
    private List<PageData.Content> lessons = List.of();
    private Gradebook gradebook;
    private LivePage page;

    private void openScript(DemoScript script) {
        PageData lesson = LessonPageExporter.createPageData(script, Notation.DEFAULT);
        lessons = List.of(lesson.lesson().orElseThrow());
        data = GradedPageData.ofLessons(lesson.site(), lessons);
        relaunch();
    }

    private void openQuiz() throws IOException {
        openScript(BloomReader.open(Files.writeString(directory.resolve("quiz.bloom"), QUIZ)));
    }

    /**
     * Relaunches with empty browser storage, as on another computer, so that only data committed to the LMS remains.
     */
    private void relaunch() {
        lms.browserStorage.clear();
        GradedPageData parsed = GradedPageData.fromRows(data.toRows()).orElseThrow();
        gradebook = lms.launch(parsed.schema());
        page = new GradedPage(parsed, lessons::get, gradebook, lms);
        waitUntilIdle();
    }

    private void waitUntilIdle() {
        page.render();
        if (page.isAnimating()) {
            page.advance(Long.MAX_VALUE / 2);
        }
        page.render();
    }

    private Optional<Element> findElement(String id) {
        return elementIds.recordLookup(id, page.render().findById(id));
    }

    private boolean clickElement(String id) {
        boolean consumed = findElement(id)
                .filter(element -> element.dispatchEvent("click", DomEvent.of("")))
                .isPresent();
        waitUntilIdle();
        return consumed;
    }

    private void enterText(String id, String text) {
        findElement(id).orElseThrow().dispatchEvent("input", DomEvent.of(text));
    }

    private String getText(String id) {
        return findElement(id).map(GradedPageTest::getText).orElse("");
    }

    private static String getText(DomNode node) {
        return node instanceof Element element
                ? element.getChildren().stream().map(GradedPageTest::getText).collect(Collectors.joining())
                : ((DomNode.Text) node).text();
    }

    private void goToNextQuestion() {
        for (int clicks = 0; getText("skip").isEmpty(); clicks++) {
            assertThat(clicks).as("clicks without reaching the expected step").isLessThan(10);
            clickElement("next");
        }
    }

    @Test
    void randomNavigationNeverRevealsAnswerOrResetsAttempts() throws IOException {
        List<String> keys = List.of("ArrowRight", "ArrowRight", "ArrowLeft", "PageDown", "PageUp", "Home", "End", "");
        Random random = new Random(28);
        int completedCount = 0;
        for (int round = 0; round < 12; round++) {
            lms = new FakeLms();
            openQuiz();
            List<String> attempts = new ArrayList<>(List.of("", ""));
            for (int actionIndex = 0; actionIndex < 80; actionIndex++) {
                int choice = 1 + random.nextInt(3);
                switch (random.nextInt(8)) {
                    case 0 -> relaunch();
                    case 1 -> {
                        // The same incorrect choice twice in a row is treated as a double click.
                        waitUntilIdle();
                        int question = getText("card").contains("Pick A too.") ? 1 : 0;
                        if (!attempts.get(question).endsWith("" + choice) && clickElement("choice-" + choice)) {
                            attempts.set(question, attempts.get(question) + choice);
                        }
                    }
                    case 2 -> {
                        enterText("word", "plum");
                        clickElement("add");
                    }
                    case 3 -> {
                        clickElement("steps");
                        assertAnswersHidden(attempts);
                        clickElement("step-" + (1 + random.nextInt(5)));
                        clickElement("close");
                    }
                    default -> page.handleKey(keys.get(random.nextInt(keys.size())));
                }
                if (random.nextBoolean()) {
                    waitUntilIdle();
                }
                clickElement("keep-trying");
                assertAnswersHidden(attempts);
                int expected = attempts.stream()
                        .mapToInt(choices -> choices.startsWith("1") ? 50 : choices.matches(".1.*") ? 25 : 0)
                        .sum();
                assertThat(lms.committed.getOrDefault(SCORE, "0"))
                        .as("after %s", attempts)
                        .isEqualTo("" + expected);
            }
            completedCount += lms.committed.get(STATUS).equals("completed") ? 1 : 0;
        }
        assertThat(completedCount).isBetween(2, 11);
    }

    private void assertAnswersHidden(List<String> attempts) {
        for (int question = 0; question < 2; question++) {
            if (attempts.get(question).matches("[23]?")) {
                assertThat(getText(page.render())).doesNotContain("SECRET" + (question + 1));
                assertThat(lms.committed).containsEntry(STATUS, "incomplete");
            }
        }
        assertThat(page.renderForPrint()).isEmpty();
    }

    @Test
    void doubleClickCountsAsOneAttempt() throws IOException {
        openQuiz();
        goToNextQuestion();
        clickElement("choice-2");
        clickElement("choice-2");
        clickElement("choice-1");
        assertThat(lms.committed).containsEntry(SCORE, "25");
    }

    private void openSteps(String steps) throws IOException {
        openScript(BloomReader.read(new StringReader(
                ("{'version': 4, 'settings': {'bits': 32, 'hashes': 3, 'scheme': 'strong'}, 'steps': [" + steps + "]}")
                        .replace('\'', '"'))));
    }

    private static String createChoiceStep(String id, String text) {
        return "{'op': 'say', 'question': {'id': '%s', 'text': '%s', 'choices': ['A', 'B'], 'answer': 'A'}}"
                .formatted(id, text);
    }

    private void submitAnswer(String answer) {
        enterText("answer", answer);
        clickElement("next");
    }

    @Test
    void wrongAnswerCountsOnceWhenRespelledOrRepeatedAfterResume() throws IOException {
        openSteps("{'op': 'say', 'question': {'text': 'What rate?', 'answer': '25%', 'within': 0}}");
        submitAnswer("7%");
        submitAnswer("7% ");
        relaunch();
        submitAnswer("0.07");
        assertThat(getText("points")).isEqualTo("Second attempt: ½ mark");
        submitAnswer("25%");
        assertThat(lms.committed).containsEntry(SCORE, "50");
    }

    @Test
    void predictionIsGradedWhenCheckAsks() throws IOException {
        openSteps("{'op': 'add', 'word': 'fig'}, {'op': 'check', 'word': 'fig', 'ask': true},"
                + "{'op': 'check', 'word': 'fig', 'ask': true}");
        goToNextQuestion();
        page.handleKey("End");
        waitUntilIdle();
        assertThat(getText("steps")).isEqualTo("Step 2 of 3");
        goToNextQuestion();
        clickElement("choice-2");
        assertThat(lms.committed).containsEntry(SCORE, "50");
        goToNextQuestion();
        clickElement("choice-1");
        clickElement("choice-2");
        assertThat(lms.committed).containsEntry(SCORE, "75").containsEntry(STATUS, "completed");
    }

    @Test
    void bothAreGradedWhenStepHasQuestionAndPrediction() throws IOException {
        openSteps("{'op': 'check', 'word': 'fig', 'ask': true,"
                + " 'question': {'text': 'Pick A.', 'choices': ['A', 'B'], 'answer': 'A'}}");
        clickElement("choice-1");
        assertThat(lms.committed).containsEntry(SCORE, "50");
        goToNextQuestion();
        clickElement("choice-1");
        assertThat(lms.committed).containsEntry(SCORE, "100");
    }

    @Test
    void filterStaysLockedWhenStudentGoesBackFromWaitingQuestion() throws IOException {
        openQuiz();
        enterText("word", "plum");
        clickElement("add");
        assertThat(getText("steps")).as("before the question is seen").isEqualTo("Your own steps");
        goToNextQuestion();
        clickElement("back");
        for (int visit = 0; visit < 2; visit++) {
            enterText("word", "plum");
            clickElement("add");
            assertThat(getText("message")).contains("answer it before you use the filter");
            assertThat(getText("steps")).isEqualTo("Step 1 of 5");
            gradebook.setHidden(true);
            relaunch();
        }
    }

    @Test
    void finalizedGoalKeepsFilterLockedWhenLaterQuestionIsPending() throws IOException {
        openSteps("{'op': 'add', 'word': 'apple'}, {'op': 'say', 'question': {'text': 'Get a no.', 'goal': 'stop'}},"
                + createChoiceStep("a", "Pick A."));
        goToNextQuestion();
        enterText("word", "pear");
        clickElement("check");
        goToNextQuestion();
        page.goToStep(2);
        waitUntilIdle();
        enterText("word", "plum");
        clickElement("check");
        assertThat(getText("message")).contains("answer it before you use the filter");
        clickElement("skip");
        goToNextQuestion();
        assertThat(getText("card")).contains("Pick A.");
    }

    @Test
    void gradesFollowIdsWhenLessonIsEdited() throws IOException {
        openSteps(String.join(
                ",", createChoiceStep("a", "One?"), createChoiceStep("b", "Two?"), createChoiceStep("c", "Three?")));
        clickElement("choice-1");
        goToNextQuestion();
        clickElement("choice-1");
        openSteps(String.join(
                ",",
                createChoiceStep("new", "One?"),
                createChoiceStep("c", "Three?"),
                createChoiceStep("other", "Four?"),
                createChoiceStep("b", "The second?")));
        assertThat(lms.committed).containsEntry(SCORE, "25");
        assertThat(gradebook.getRecord().sections().getFirst().getStatus(3))
                .isEqualTo(QuestionStatus.CORRECT_FIRST_ATTEMPT);
    }

    @Test
    void version1RecordKeepsGradesWhenVersion3LessonIsEdited() throws IOException {
        // Moodle stored this for the released package of the lesson below, after two correct answers.
        lms.committed.put("cmi.suspend_data", "B10Vg8s2ak00-Vn400020WnfIffELu");
        DemoScript released = BloomReader.read(new StringReader("""
                {"version": 3, "settings": {"bits": 32, "hashes": 3, "scheme": "strong"}, "steps": [
                  {"op": "say", "question": {"text": "One: pick A.", "choices": ["A", "B", "C"], "answer": "A"}},
                  {"op": "say", "question": {"text": "Two: pick A.", "choices": ["A", "B", "C"], "answer": "A"}},
                  {"op": "say", "question": {"text": "Three: pick A.", "choices": ["A", "B", "C"], "answer": "A"}}]}"""));
        StepDefinition reworded =
                QuestionForm.of(released.getDefinition(1)).withText("Choose A.").applyTo(released.getDefinition(1));
        byte[] saved = BloomWriter.toBytes(released.withoutStep(1).withStepsInserted(2, List.of(reworded)));
        openScript(BloomReader.open(Files.write(directory.resolve("edited.bloom"), saved)));
        assertThat(gradebook.getRecord().sections().getFirst().grades())
                .map(grade -> grade.status().isFinalized())
                .containsExactly(true, false, true);
        assertThat(lms.committed).containsEntry(SCORE, "67");
    }

    @Test
    void answerEarnsNoPointsWhenAlreadyRevealed() throws IOException {
        openQuiz();
        goToNextQuestion();
        clickElement("skip");
        clickElement("give-up");
        assertThat(getText("card")).contains("SECRET1");

        relaunch();
        assertThat(clickElement("choice-1")).isTrue();
        assertThat(getText("points")).isEqualTo("No mark for this one");
        assertThat(lms.committed).containsEntry(SCORE, "0");
    }

    @Test
    void filterGoalAllowsUnlimitedAttempts() throws IOException {
        openScript(BloomReader.open(Files.writeString(directory.resolve("goal.bloom"), """
                {"version": 3, "settings": {"bits": 32, "hashes": 3, "scheme": "strong"}, "steps": [
                  {"op": "add", "word": "apple"}, {"op": "say", "question": {"text": "Get a no.", "goal": "stop"}}]}""")));
        goToNextQuestion();
        enterText("word", "apple");
        clickElement("check");
        assertThat(getText("mark")).contains("was added");
        enterText("word", "pear");
        clickElement("check");
        assertThat(lms.committed).containsEntry(SCORE, "100");
        clickElement("next");
        assertThat(lms.committed).containsEntry(STATUS, "completed");
    }

    @Test
    void hashStepsPanelStaysClosedWhenQuestionIsOpen() throws IOException {
        openQuiz();
        goToNextQuestion();
        clickElement("choice-1");
        goToNextQuestion();
        assertThat(getText("card")).contains("Pick A too.");
        clickFirstHash();
        assertThat(getText("message")).contains("stays shut");
        assertThat(findElement("close-panel")).isEmpty();

        clickElement("choice-1");
        clickFirstHash();
        assertThat(findElement("close-panel")).isPresent();
    }

    private void clickFirstHash() {
        for (int x = 0;
                x < 600
                        && getText("message").isEmpty()
                        && getText("close-panel").isEmpty();
                x += 40) {
            Element board = findElement("board").orElseThrow();
            board.getRenderer().ifPresent(Viewport.LAPTOP::draw);
            board.dispatchEvent("click", new DomEvent("", new Point(x, 30)));
        }
    }

    @Test
    @Tag("slow")
    void playThroughCompletesEveryBuiltInLesson() {
        for (LessonEntry lesson : LessonEntry.ALL) {
            lms = new FakeLms();
            openScript(lesson.load());
            int revealedCount = 0;
            for (int clicks = 0; (clickElement("skip") || clickElement("next")); clicks++) {
                assertThat(clicks)
                        .as("clicks without reaching the expected step")
                        .isLessThan(500);
                revealedCount += clickElement("give-up") ? 1 : 0;
            }
            assertThat(revealedCount)
                    .as(lesson.name())
                    .isEqualTo(gradebook.getRecord().countQuestions());
            assertThat(lms.committed).as(lesson.name()).containsEntry(STATUS, "completed");
        }
    }

    @Test
    void exerciseSetIsGradedAndCompleted() {
        Worksheet worksheet = new Worksheet(7, 3, 1, List.of(ExerciseType.RATE));
        data = GradedPageData.ofExercises(
                new PageData.Site("", "Week 1", Notation.DEFAULT.symbols(), List.of()), worksheet);
        relaunch();
        List<String> answers = new Worksheet(gradebook.deriveSeed(7), 3, 1, worksheet.types())
                .generateVariants().getFirst().stream()
                        .map(item -> ProblemText.of(item.problem(), Notation.DEFAULT)
                                .prompts()
                                .getFirst()
                                .answer())
                        .toList();

        enterText("answer", "no idea");
        clickElement("next");
        enterText("answer", answers.getFirst());
        clickElement("next");
        assertThat(getText("mark")).contains("You earned 1 mark");
        clickElement("next");
        enterText("answer", "99.9%");
        clickElement("next");
        clickElement("next");

        relaunch();
        submitAnswer("99.9% ");
        assertThat(getText("streak")).isEqualTo("Second attempt: ½ mark");
        enterText("answer", answers.get(1));
        clickElement("next");
        clickElement("next");
        assertThat(lms.committed).containsEntry(SCORE, "50").containsEntry(STATUS, "incomplete");

        clickElement("show-solution");
        clickElement("give-up");
        clickElement("leave");
        enterText("answer", answers.get(2));
        clickElement("next");
        clickElement("next");
        assertThat(getText(page.render())).contains("Your score is 50%. The course site has recorded it");
        assertThat(lms.committed).containsEntry(SCORE, "50").containsEntry(STATUS, "completed");
    }
}
