package org.bloomscope.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.input.KeyCode;
import org.bloomscope.io.course.Course;
import org.bloomscope.io.course.LessonEntry;
import org.bloomscope.io.script.BloomReader;
import org.bloomscope.io.script.StoredScenes;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.Question;
import org.bloomscope.script.model.Scene;
import org.bloomscope.script.model.StepDefinition;
import org.bloomscope.script.model.StepDisplay;
import org.bloomscope.script.model.StepDisplay.Panel;
import org.bloomscope.script.state.FilterState;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LessonWindowTest extends ScriptWindowTest {
    private static final StepDefinition FRUIT = new StepDefinition(new Command.AddAll(FilterState.SAMPLE_KEYS));

    @Test
    void startCourseOpensFirstLessonAndPersistsSkippedQuestions() {
        waitUntilIdle();
        assertThat(getText("#verdict")).contains("A Bloom filter");
        click("#startCourse");
        assertThat(getText("#explore"))
                .contains("Lesson 1: " + LessonEntry.ALL.getFirst().title());
        assertThat(callOnFxThread(() -> getVisibleNodes(stage.getScene().lookup("#explore"))
                        .filter(Control.class::isInstance)
                        .filter(Node::isFocusTraversable)
                        .count()))
                .isLessThanOrEqualTo(12);
        runOnFxThread(() -> mainWindow.getExploreModel().movePlayhead(player -> player.seek(Integer.MAX_VALUE)));
        waitUntilIdle();
        click("#next");
        assertThat(getText("#explore")).contains("Lesson 2: ");
        closeWindow();
        openWindow(1024, 768);
        pressShortcut(KeyCode.DIGIT5);
        assertThat(getText("#learn"))
                .contains("0 of " + LessonEntry.ALL.size() + " finished", "Continue with lesson 2");
        assertThat(getText("#retry-" + LessonEntry.ALL.getFirst().name()))
                .endsWith(" to try again")
                .isEqualTo(getText("#revisit"));
    }

    @ParameterizedTest
    @CsvSource({"DIGIT1, wrong, Incorrect. Since.", "DIGIT2, right, Correct! Since."})
    void digitKeySelectsAnswerAndKeepsQuestionBesideGrade(KeyCode key, String expectedState, String expectedText) {
        openQuestion(new Question("Sure?", List.of("No", "Yes"), "Yes", "Since."));
        press(key);
        press(KeyCode.PAGE_DOWN);
        waitUntilIdle();
        assertThat(getText("#question")).isEqualTo("Sure? No Yes");
        assertThat(getText("#mark")).isEqualTo(expectedText);
        assertThat(Stream.of("right", "wrong").filter(state -> hasPseudoClass(getNode("#mark"), state)))
                .containsExactly(expectedState);
        assertThat(hasPseudoClass(getNode("Yes"), "right")).isTrue();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void typingDigitsSelectsMatchingNumericOption(boolean presenting) {
        openQuestion(new Question("Which?", List.of("14", "15", "21"), "15", ""));
        if (presenting) {
            press(KeyCode.F5);
        }
        List.of(KeyCode.DIGIT1, KeyCode.DIGIT5, KeyCode.ENTER).forEach(this::press);
        waitUntilIdle();
        assertThat(getText("#mark")).isEqualTo("Correct!");
    }

    @Test
    void openLessonRestoresStepAndClearsKeyField() {
        submitText("#word", "private");
        openLesson(LessonEntry.ALL.get(1).title());
        assertThat(getText("#word")).doesNotContain("private");
        press(3, KeyCode.ENTER);
        waitUntilIdle();
        String positionText = getText("#stepPosition");
        assertThat(positionText).doesNotStartWith("Step 1 ");
        closeWindow();
        openWindow(1024, 768);
        openLesson(LessonEntry.ALL.get(1).title());
        assertThat(getText("#stepPosition")).isEqualTo(positionText);
        click("#startAgain");
        assertThat(getText("#stepPosition")).startsWith("Step 1 ");
    }

    @Test
    void editorShowsParsedAnswerAndOpenReportsNonNumericAnswer() {
        Question half = new Question("How much?", List.of(), "half", "", OptionalDouble.of(0), List.of());
        openQuestion(half);
        assertThat(getText("#dialog")).contains("Step 1: The answer “half” is not a number.");
        click("OK");
        click("#editLesson");
        assertThat(getText("#parseResult")).isEqualTo("The answer is not a number");
        typeText("#answerField", "2,542 MB");
        assertThat(getText("#parseResult")).isEqualTo("Answer read as 2542 MB");
    }

    @Test
    void editorSavesPlayableSlidePanelAndCellQuestion() {
        Path file = openScript("mine.bloom", DemoScript.EMPTY.withStepsInserted(0, List.of(FRUIT)));
        writeNote("Look");
        click("#bit-7");
        click("#say");
        selectMenuItem("#stepScene", "A slide");
        typeText("#titleField", "The rate");
        typeText("#noteField", "So $p^k$");
        click("#say");
        selectMenuItem("#stepScene", "The code");
        List.of(
                        "#language-python",
                        "#keepInputs",
                        "#say",
                        "#editorTab-question",
                        "#answerType-cells",
                        "#bit-3",
                        "#bit-12")
                .forEach(this::click);
        typeText("#questionField", "Which?");
        pressShortcut(KeyCode.S);
        assertThat(BloomReader.open(file).definitions().stream().map(StepDefinition::withoutIds))
                .containsExactly(
                        FRUIT.withNote("Look").withDisplay(StepDisplay.DEFAULT.withCells(List.of(7))),
                        new StepDefinition(
                                new Command.ShowNote(),
                                "So $p^k$",
                                null,
                                StepDisplay.DEFAULT
                                        .withScene(Scene.Slide.DEFAULT, Panel.KEYS)
                                        .withTitle("The rate")),
                        new StepDefinition(
                                new Command.ShowNote(),
                                "",
                                null,
                                StepDisplay.DEFAULT.withScene(
                                        StoredScenes.decode(
                                                Scene.Board.DEFAULT, Map.of("language", "python", "masks", "false")),
                                        Panel.CODE)),
                        new StepDefinition(
                                new Command.ShowNote(),
                                "",
                                new Question("Which?", List.of(), "", "", OptionalDouble.empty(), List.of(3, 12))));
        selectMenuItem("#edit", "Edit lesson");
        press(2, KeyCode.PAGE_UP);
        assertThat(getText("#code")).contains("def add(key):");
        press(KeyCode.PAGE_UP);
        assertThat(getText("#slide")).isEqualTo("The rate So p k");
        assertThat(findNode("#board")).isEmpty();
        press(2, KeyCode.PAGE_DOWN);
        List.of("#bit-12", "#bit-3", "#next").forEach(this::click);
        waitUntilIdle();
        assertThat(getText("#mark")).contains("Correct!", "3 and 12");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Why not a hash set?", "An example by hand", "Xor filters"})
    void enterAdvancesLessonWithoutSkippingAndFocusesAnswerFields(String title) {
        openLesson(title);
        LessonEntry lesson = Course.getBuiltIn().findLessonByTitle(title).orElseThrow();
        int focusedCount = 0;
        for (int pressCount = 0; findNode("Next lesson").isEmpty(); pressCount++) {
            assertThat(pressCount)
                    .as("presses of Enter without reaching “Next lesson”")
                    .isLessThan(40);
            assertThat(getText("#explore")).contains("Lesson " + lesson.number() + ": ");
            focusedCount += findNode("#answer")
                            .filter(field -> callOnFxThread(field::isFocused))
                            .isPresent()
                    ? 1
                    : 0;
            if (callOnFxThread(() ->
                    mainWindow.getExploreModel().view.get().controls().tool().isPresent())) {
                assertThat(callOnFxThread(getNode("#word")::isFocused)).isTrue();
                click("Skip");
                runOnFxThread(getNode("#word")::requestFocus);
            } else if (findNode("Skip").isPresent()) {
                press(KeyCode.ENTER);
                click("Skip");
                runOnFxThread(getNode("#word")::requestFocus);
            } else {
                press(KeyCode.ENTER);
            }
            waitUntilIdle();
        }
        assertThat(focusedCount)
                .isPositive()
                .isEqualTo(lesson.load().definitions().stream()
                        .filter(definition -> definition.question() != null
                                && !definition.hasGoal()
                                && (definition.question().getAnswerType() != Question.AnswerType.CHOICE
                                        || definition.question().answer().matches("\\d.*")))
                        .count());
        press(KeyCode.ENTER);
        waitUntilIdle();
        assertThat(getText("#explore")).contains("Lesson " + (lesson.number() + 1) + ": ");
    }

    @Test
    void doubleClickOnNextNeitherSkipsQuestionNorDismissesFeedback() {
        openLesson("An example by hand");
        runOnFxThread(() -> mainWindow.getExploreModel().runPlayerAction(player -> player.goToStep(7)));
        List.of("#next", "#next").forEach(this::click);
        assertThat(getText("#mark")).contains("Give an answer first");

        typeText("#answer", "2");
        List.of("#next", "#next", "#next").forEach(this::click);
        waitUntilIdle();
        assertThat(getText("#mark")).startsWith("Correct!");
        assertThat(findNode("#skip")).isEmpty();
    }

    @Test
    void enterAddsSecondKeyWhenFirstMetGoal() {
        openLesson(LessonEntry.ALL.getFirst().title());
        submitText("#word", "fig");
        submitText("#word", "melon");

        assertThat(getText("#verdict")).contains("Added “melon”");
    }

    @Test
    void learnOffersNoRetryWhenAnswersWereRevealedInPresent() {
        openLesson(LessonEntry.ALL.getFirst().title());
        press(KeyCode.F5);
        assertThat(findNode("#skip")).isEmpty();
        movePointer();
        click("Reveal");
        waitUntilIdle();
        assertThat(getText("#mark")).contains("One way is");
        press(KeyCode.ESCAPE);
        pressShortcut(KeyCode.DIGIT5);

        assertThat(getText("#learn")).doesNotContain("try again");
    }

    @Test
    void goalCompletesWithKeyFieldParameterOrSlider() {
        openLesson(LessonEntry.ALL.getFirst().title());
        submitText("#word", "tiger");
        assertThat(getText("#mark")).startsWith("Correct! “tiger” is now just bit 5.");
        openLesson("A full filter");
        assertThat(findNode("#moreBits")).isEmpty();
        runOnFxThread(() -> mainWindow.getExploreModel().runPlayerAction(player -> player.goToStep(6)));
        submitText("#bits", "4096");
        assertThat(getText("#mark")).startsWith("Correct! With 4,096 bits");
        openLesson("Why half full?");
        runOnFxThread(() -> ((Slider) stage.getScene().lookup("#slider-hashes")).setValue(7));
        click("Submit");
        assertThat(getText("#mark")).startsWith("Correct! With 7 hashes");
    }

    @Test
    void embeddedScreenKeepsInputsUntilQuestionIsAnswered() {
        openLesson("Applications");
        runOnFxThread(() -> mainWindow.getExploreModel().runPlayerAction(player -> player.goToStep(5)));
        waitUntilIdle();
        assertThat(getText("#question")).contains("What fraction of the queries will the filter save?");
        assertThat(getText("#practice")).contains("90% absent");
        press(KeyCode.PAGE_DOWN);
        waitUntilIdle();
        assertThat(getText("#practice")).contains("10% absent");
    }

    @Test
    void boardShowsCalloutOnlyWhenFocusedByTab() {
        waitUntilIdle();
        runOnFxThread(getNode("#board")::requestFocus);
        assertThat(findNode("#bit-owners")).isEmpty();
        runOnFxThread(getNode("#find")::requestFocus);
        press(KeyCode.TAB);
        assertThat(getText("#bit-owners")).isEqualTo("Bit 0 is 0");
    }

    @Test
    void clickOnTermOpensGlossary() {
        openScript(
                "terms.bloom",
                DemoScript.EMPTY.withStepsInserted(0, List.of(FRUIT.withNote("False positives happen."))));
        waitUntilIdle();
        Node note = getNode("#note");
        robot.clickOn(callOnFxThread(() -> note.localToScreen(20, 10)));
        awaitBackgroundTasks();
        assertThat(getText("#dialog")).startsWith("False positive “Possibly” for a key that was never added");
    }

    @Test
    void nextLineAdvancesDerivationAndHighlightsCells() {
        waitUntilIdle();
        selectMenuItem("#side-explain", "Why that rate?");
        awaitBackgroundTasks();
        assertThat(getText("#rate-panel"))
                .contains("0.9688", "28.1%", "These are not")
                .doesNotContain("0.7515", "1.47%");
        assertThat(getHighlightedCells()).hasSize(1);
        press(KeyCode.PAGE_DOWN);
        assertThat(getText("#derived")).contains("0.7515");
        assertThat(getHighlightedCells()).hasSize(23);
        click("#nextLine");
        assertThat(getHighlightedCells()).isEqualTo(ExploreTest.FRUIT_BITS);
        click("#nextLine");
        assertThat(getHighlightedCells()).hasSize(3).isSubsetOf(ExploreTest.FRUIT_BITS);
        assertThat(getText("#rateComparison")).contains("1.47%", "2.22%");
        press(KeyCode.ESCAPE);
        assertThat(getHighlightedCells()).isEmpty();
    }

    @Test
    void codePanelShowsLineAndVariablesAtPlayhead() {
        selectMenuItem("#side-explain", "The code");
        List.of("#language-java", "#masks").forEach(this::click);
        submitText("#word", "kiwi");
        assertThat(getCurrentCodeLine()).isEqualTo("return false;");
        assertThat(getText("#variables")).isEqualTo("key = “kiwi”, i = 1, pos = 25\nbyte 3, mask 01000000");
        press(2, KeyCode.PAGE_UP);
        assertThat(getCurrentCodeLine()).contains("& mask");
        assertThat(getText("#variables")).contains("i = 0, pos = 12");
    }

    private List<Integer> getHighlightedCells() {
        return callOnFxThread(() -> findNumberedNodes("light")
                .map(highlight -> Integer.valueOf(highlight.getId().substring("light-".length())))
                .sorted()
                .toList());
    }

    private String getCurrentCodeLine() {
        Node code = getNode("#code");
        return callOnFxThread(() -> getVisibleNodes(code)
                .filter(node -> hasPseudoClass(node, "running"))
                .map(node -> ((Label) node).getText().strip())
                .collect(Collectors.joining("/")));
    }

    private void openQuestion(Question question) {
        openScript(
                "question.bloom",
                DemoScript.EMPTY.withStepsInserted(
                        0, List.of(new StepDefinition(new Command.ShowNote(), "Note", question))));
    }
}
