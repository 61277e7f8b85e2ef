package org.bloomscope.web.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.bloomscope.ElementIds;
import org.bloomscope.common.text.Notation;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.export.site.CourseSiteExporter;
import org.bloomscope.export.site.LessonPageExporter;
import org.bloomscope.io.course.Course;
import org.bloomscope.io.course.LessonEntry;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.Question;
import org.bloomscope.script.model.QuestionIds;
import org.bloomscope.script.model.StepDefinition;
import org.bloomscope.web.dom.DomEvent;
import org.bloomscope.web.dom.HtmlWriter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Tests page behavior without a browser. */
class LivePageTest implements PageHost {
    @RegisterExtension
    final ElementIds elementIds = ElementIds.forPages();

    private final Map<String, String> storage = new HashMap<>();

    @Override
    public Optional<String> load(String key) {
        return Optional.ofNullable(storage.get(key));
    }

    @Override
    public void store(String key, String value) {
        storage.put(key, value);
    }

    private static void fireEvent(LivePage page, String id, String event, String text) {
        assertThat(page.render().findById(id).orElseThrow().dispatchEvent(event, DomEvent.of(text)))
                .as(id)
                .isTrue();
        for (int seconds = 0; page.isAnimating(); seconds++) {
            assertThat(seconds).as("seconds of animation").isLessThan(600);
            page.advance(1_000_000_000);
        }
    }

    private static String getHtml(LivePage page, String id) {
        return HtmlWriter.write(page.render().findById(id).orElseThrow(), _ -> "");
    }

    @Test
    void indexShowsLessonFinishedWhenOutstandingQuestionsAreAnswered() {
        DemoScript script = new DemoScript(
                "Fruit",
                FilterConfig.DEFAULT,
                List.of(
                        new StepDefinition(new Command.ShowNote(), "", Question.of("Ripe?", "Yes", List.of("No"), "")),
                        new StepDefinition(new Command.ShowNote(), "The end.", null)));
        PageData.Site siteData = new PageData.Site(
                "key",
                "A course",
                "mnkp",
                List.of(new PageData.IndexEntry(1, "fruit", "01-fruit.html", "Fruit", "", "", 0, "")));
        LivePage index = LivePage.open(new PageData(PageData.Type.INDEX, siteData, Optional.empty()), this);
        PageData data = new PageData(
                PageData.Type.LESSON,
                siteData,
                Optional.of(new PageData.Content(script, "fruit", "", "xor", List.of())));
        LivePage lesson = LivePage.open(data, this);
        fireEvent(lesson, "skip", "click", "");
        fireEvent(lesson, "next", "click", "");
        assertThat(getHtml(lesson, "next-lesson")).contains("index.html");
        assertThat(getHtml(index, "lesson-1")).doesNotContain("Finished");
        assertThat(getHtml(index, "retry-1")).contains("1 question to try again", "01-fruit.html#retry");
        assertThat(getHtml(index, "revisit")).contains("1 question to try again", "01-fruit.html#retry");

        lesson = LivePage.open(data, this);
        lesson.retryQuestions();
        fireEvent(
                lesson,
                "choice-" + (script.getDefinition(1).question().choices().indexOf("Yes") + 1),
                "click",
                "");
        assertThat(getHtml(lesson, "mark")).contains("Correct");
        assertThat(getHtml(index, "lesson-1")).contains("Finished");
        assertThat(getHtml(lesson, "practice")).contains("exercises.html#type=xor");
    }

    @Test
    void retryAndResumeFollowQuestionWhenItIsRewordedAndMoved() {
        StepDefinition note = new StepDefinition(new Command.ShowNote(), "A note.", null);
        StepDefinition question = new StepDefinition(
                        new Command.ShowNote(), "", Question.of("Ripe?", "Yes", List.of("No"), ""))
                .withIds(new QuestionIds("ripe", "", 0));
        LivePage before = openLesson(question, note, note);
        fireEvent(before, "skip", "click", "");
        fireEvent(before, "next", "click", "");
        assertThat(getHtml(before, "steps")).contains("Step 2 ");

        LivePage after = openLesson(
                note, note, question.withQuestion(Question.of("Is it ripe?", "Yes", List.of("No"), "")), note, note);
        assertThat(getHtml(after, "steps")).contains("Step 4 ");
        fireEvent(after, "next", "click", "");
        fireEvent(after, "retry", "click", "");

        assertThat(getHtml(after, "card")).contains("Is it ripe?");
    }

    private LivePage openLesson(StepDefinition... definitions) {
        DemoScript script = new DemoScript("Fruit", FilterConfig.DEFAULT, List.of(definitions));
        PageData.Site siteData = new PageData.Site("key", "A course", "mnkp", List.of());
        PageData.Content content = new PageData.Content(script, "fruit", "", "", List.of());
        return LivePage.open(new PageData(PageData.Type.LESSON, siteData, Optional.of(content)), this);
    }

    @Test
    void swipeAndNextLeaveQuestionWaitingWhenThereIsNoAnswer() {
        LivePage lesson = LivePage.open(
                LessonPageExporter.createPageData(
                        LessonEntry.getBuiltIn("by-hand").load(), Notation.DEFAULT),
                this);
        lesson.goToStep(2);

        lesson.handleKey("ArrowRight");
        fireEvent(lesson, "next", "click", "");

        assertThat(getHtml(lesson, "card")).contains("waiting", "Give an answer first");
        assertThat(storage.values()).isNotEmpty().noneMatch(text -> text.contains("owed"));
    }

    @Test
    void backReopensGoalAndChoiceWhenSkippedAndPassed() {
        LivePage lesson = LivePage.open(
                LessonPageExporter.createPageData(LessonEntry.ALL.getFirst().load(), Notation.DEFAULT), this);
        lesson.goToStep(5);
        List.of("skip", "next", "back").forEach(id -> fireEvent(lesson, id, "click", ""));
        fireEvent(lesson, "word", "input", "pig");
        fireEvent(lesson, "word", "keydown", "Enter");
        assertThat(getHtml(lesson, "mark")).contains("Correct!");

        lesson.goToStep(7);
        List.of("skip", "next", "back", "choice-1").forEach(id -> fireEvent(lesson, id, "click", ""));
        assertThat(getHtml(lesson, "mark")).contains("Correct!");

        lesson.goToStep(10);
        assertThat(getHtml(lesson, "retry")).as("unanswered steps 1, 3 and 9").contains("Retry 3");
    }

    @Test
    void enterAddsEachKeyThenAdvancesWhenGoalIsToAdd() {
        LivePage lesson = LivePage.open(
                LessonPageExporter.createPageData(LessonEntry.ALL.getFirst().load(), Notation.DEFAULT), this);
        for (String key : List.of("fig", "melon")) {
            fireEvent(lesson, "word", "input", key);
            fireEvent(lesson, "word", "keydown", "Enter");
            assertThat(getHtml(lesson, "verdict")).contains("Added “" + key + "”");
        }

        lesson = LivePage.open(
                LessonPageExporter.createPageData(LessonEntry.ALL.getFirst().load(), Notation.DEFAULT), this);
        fireEvent(lesson, "word", "input", "fig");
        fireEvent(lesson, "word", "keydown", "Enter");
        fireEvent(lesson, "word", "keydown", "Enter");
        assertThat(getHtml(lesson, "steps")).contains("Step 2 ");
    }

    @Test
    void exerciseKeepsFeedbackWhenCheckIsDoubleClicked() {
        LivePage exercises =
                LivePage.open(CourseSiteExporter.createPageData(Course.getBuiltIn(), PageData.Type.EXERCISES), this);
        exercises.goToExercise("answer");
        for (int choice = 1; !getHtml(exercises, "mark").contains("Correct!"); choice++) {
            fireEvent(exercises, "choice-" + choice, "click", "");
            exercises.render().findById("next").orElseThrow().dispatchEvent("click", DomEvent.of(""));
        }

        fireEvent(exercises, "next", "click", "");
        assertThat(getHtml(exercises, "mark")).contains("Correct!");

        fireEvent(exercises, "next", "click", "");
        assertThat(getHtml(exercises, "mark")).doesNotContain("Correct!");
    }

    @Test
    void stepButtonsMoveSliderByOneAndStopAtMinimum() {
        LivePage lesson = LivePage.open(
                LessonPageExporter.createPageData(
                        LessonEntry.getBuiltIn("why-half-full").load(), Notation.DEFAULT),
                this);
        fireEvent(lesson, "slider-hashes", "input", "2");

        fireEvent(lesson, "increase-hashes", "click", "");
        assertThat(getHtml(lesson, "slider-hashes")).contains("value=\"3\"");

        for (int pressCount = 0; pressCount < 3; pressCount++) {
            fireEvent(lesson, "decrease-hashes", "click", "");
        }
        assertThat(getHtml(lesson, "slider-hashes")).contains("value=\"1\"");
        assertThat(getHtml(lesson, "decrease-hashes")).contains("aria-disabled=\"true\"");
    }

    @Test
    void goToExerciseSelectsNamedType() {
        LivePage exercises =
                LivePage.open(CourseSiteExporter.createPageData(Course.getBuiltIn(), PageData.Type.EXERCISES), this);

        exercises.goToExercise("xor");

        assertThat(getHtml(exercises, "type-xor")).contains("aria-current=\"true\"");
    }

    @Test
    void addRejectsListAndKeepsFilterWhenOverKeyLimit() {
        LivePage explore = openExplorePage();
        fireEvent(explore, "word", "input", "1..500000");
        String before = getHtml(explore, "board");
        fireEvent(explore, "add", "click", "");
        assertThat(getHtml(explore, "message")).contains("up to 20,000 keys");
        assertThat(getHtml(explore, "board")).isEqualTo(before);
    }

    @Test
    void parameterChangeShowsErrorWhenOutOfRange() {
        LivePage explore = openExplorePage();
        fireEvent(explore, "bits", "change", "5000");
        assertThat(getHtml(explore, "message")).contains("4,096");
        assertThat(getHtml(explore, "bits")).contains("value=\"32\"");
    }

    private LivePage openExplorePage() {
        return LivePage.open(CourseSiteExporter.createPageData(Course.getBuiltIn(), PageData.Type.EXPLORE), this);
    }

    @Test
    void exploreOffersHorseWhenMangoHasBeenChecked() {
        LivePage explore = openExplorePage();
        assertThat(explore.render().findById("try-horse")).isEmpty();
        fireEvent(explore, "try-mango", "click", "");
        fireEvent(explore, "try-kiwi", "click", "");
        fireEvent(explore, "try-horse", "click", "");
        assertThat(getHtml(explore, "verdict")).contains("horse", "False positive", "apple", "banana");
        assertThat(explore.render().findById("try-mango")).isPresent();
    }

    @Test
    void explainOpensFiguresUntilClosedOrStepChanges() {
        LivePage explore = openExplorePage();
        fireEvent(explore, "explain", "click", "");
        fireEvent(explore, "figure-1", "click", "");
        assertThat(getHtml(explore, "verdict")).contains("How many non-members pass?");
        fireEvent(explore, "close-figure", "click", "");
        assertThat(getHtml(explore, "board")).contains("9 of 32 bits set");

        fireEvent(explore, "explain", "click", "");
        fireEvent(explore, "figure-2", "click", "");
        assertThat(getHtml(explore, "slider-keys")).contains("value=\"3\"");
        fireEvent(explore, "slider-keys", "input", "20");
        fireEvent(explore, "clear", "click", "");
        assertThat(getHtml(explore, "board")).contains("0 of 32 bits set");
    }

    @Test
    void arrayDialogLoadsValidArray() {
        LivePage explore = openExplorePage();
        fireEvent(explore, "give-array", "click", "");
        fireEvent(explore, "array", "input", "1102");
        assertThat(getHtml(explore, "status")).contains("problem");
        assertThat(getHtml(explore, "start-from-array")).contains("disabled");

        fireEvent(explore, "array", "input", "11001");
        fireEvent(explore, "start-from-array", "click", "");

        assertThat(getHtml(explore, "board")).contains("3 of 5 bits set");
    }

    @Test
    void combineDialogIntersectsWithSecondFilter() {
        LivePage explore = openExplorePage();
        fireEvent(explore, "combine", "click", "");
        fireEvent(explore, "second-words", "input", "peach, horse");
        assertThat(getHtml(explore, "status")).contains("2 keys");

        fireEvent(explore, "intersection", "click", "");

        assertThat(getHtml(explore, "board")).contains("3 of 32 bits set");
    }

    @Test
    void combineShowsErrorWhenKindIsUnsupported() {
        LivePage explore = openExplorePage();
        fireEvent(explore, "kind", "change", "Xor");

        fireEvent(explore, "combine", "click", "");

        assertThat(getHtml(explore, "message")).contains("cannot be combined");
        assertThat(elementIds.recordLookup("second-words", explore.render().findById("second-words")))
                .isEmpty();
    }

    @Test
    void keyBarIsCollapsedOnSlideUntilRequested() {
        LivePage lesson = LivePage.open(
                LessonPageExporter.createPageData(
                        LessonEntry.getBuiltIn("add-and-check").load(), Notation.DEFAULT),
                this);
        assertThat(HtmlWriter.write(lesson.render(), _ -> "")).doesNotContain("collapsed");

        lesson.handleKey("End");
        assertThat(HtmlWriter.write(lesson.render(), _ -> "")).contains("collapsed");

        fireEvent(lesson, "try-a-word", "click", "");
        assertThat(HtmlWriter.write(lesson.render(), _ -> "")).doesNotContain("collapsed");
    }
}
