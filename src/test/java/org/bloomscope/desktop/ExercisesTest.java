package org.bloomscope.desktop;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.bloomscope.common.text.EnumNames;
import org.bloomscope.common.text.Notation;
import org.bloomscope.exercise.ExerciseType;
import org.bloomscope.exercise.Worksheet;
import org.bloomscope.export.worksheet.Assignment;
import org.bloomscope.export.worksheet.LessonQuestions;
import org.bloomscope.export.worksheet.WorksheetFormat;
import org.bloomscope.io.script.BloomReader;
import org.bloomscope.script.playback.ExecutionHistory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Tests the exercises screen. Answers are computed from the displayed text, as a student would compute them. */
class ExercisesTest extends WindowTest {
    @BeforeEach
    void openExercises() {
        press(KeyCode.SHORTCUT, KeyCode.DIGIT5);
        click("Exercises");
    }

    private void selectExerciseType(ExerciseType type) {
        if (findNode("#type-" + type.getTypeName()).isEmpty()) {
            click("#part-" + EnumNames.format(type.getTopic()));
        }
        click("#type-" + type.getTypeName());
    }

    private List<Integer> parseNumbers(String query) {
        return Pattern.compile("(?<![h\\d])\\d+")
                .matcher(getText(query).replaceAll("(?<=\\d),(?=\\d)", ""))
                .results()
                .map(found -> Integer.valueOf(found.group()))
                .toList();
    }

    /** Returns the cell indexes of {@code key}, computed from the displayed hash formulas. */
    private List<Integer> computeIndexes(int key) {
        List<Integer> terms = parseNumbers("#exerciseHashes");
        return IntStream.range(0, terms.size() / 3)
                .mapToObj(hash -> (terms.get(3 * hash) * key + terms.get(3 * hash + 1)) % terms.get(3 * hash + 2))
                .toList();
    }

    private Set<Integer> computeCorrectBits() {
        return parseNumbers("#statement").stream()
                .skip(2)
                .flatMap(key -> computeIndexes(key).stream())
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private void enterBits(Set<Integer> bits) {
        int size = parseNumbers("#statement").getFirst();
        press(KeyCode.LEFT);
        for (int bit = 0; bit < size; bit++) {
            if (bits.contains(bit)) {
                press(KeyCode.SPACE);
            }
            press(KeyCode.RIGHT);
        }
        press(KeyCode.ENTER);
    }

    private void submitAnswer(String input) {
        runOnFxThread(() -> ((TextField) stage.getScene().getFocusOwner()).setText(input));
        press(KeyCode.ENTER);
    }

    private double computeFillFraction() {
        List<Integer> parameters = parseNumbers("#statement");
        return 1 - Math.exp(-(double) parameters.get(1) * parameters.get(2) / parameters.getFirst());
    }

    private void submitCorrectRate() {
        submitAnswer(String.format(
                Locale.GERMANY,
                "%.3f %%",
                100 * Math.pow(computeFillFraction(), parseNumbers("#statement").get(1))));
    }

    private void reopenWindow() {
        closeWindow();
        openWindow(1024, 768);
        openExercises();
    }

    @Test
    void bitsProblemAcceptsKeyboardInputAndReportsErrorType() {
        selectExerciseType(ExerciseType.BITS);
        int size = parseNumbers("#statement").getFirst();
        enterBits(computeCorrectBits().stream()
                .map(bit -> Math.floorMod(bit - 1, size))
                .collect(Collectors.toSet()));
        assertThat(getText("#mark")).startsWith("Incorrect").contains("from 1");
        assertThat(hasPseudoClass(getNode("#mark"), "wrong")).isTrue();

        click("Another problem");
        enterBits(computeCorrectBits());
        assertThat(getText("#mark")).startsWith("Correct").contains("2 more");
        assertThat(hasPseudoClass(getNode("#mark"), "wrong")).isFalse();
        String solved = getText("#problem");
        press(KeyCode.ENTER);
        assertThat(getText("#problem")).as("after a double press").isEqualTo(solved);
        waitUntilIdle();
        press(KeyCode.ENTER);
        assertThat(getText("#problem")).isNotEqualTo(solved).contains("Your turn");
    }

    @Test
    void clickTogglesBit() {
        click("#bit-3");
        click("#bit-5");
        click("#bit-3");
        assertThat(getDisplayedSetBits()).containsExactly(5);
    }

    @Test
    void countingProblemGradesBothFields() {
        selectExerciseType(ExerciseType.COUNTING);
        List<Integer> statementNumbers = parseNumbers("#statement");
        int[] counters = new int[statementNumbers.getFirst()];
        statementNumbers.subList(2, 6).forEach(key -> computeIndexes(key).forEach(cell -> counters[cell]++));
        for (int key : statementNumbers.subList(6, 8)) {
            if (computeIndexes(key).stream().allMatch(cell -> counters[cell] > 0)) {
                computeIndexes(key).forEach(cell -> counters[cell]--);
            }
        }
        robot.write(Arrays.stream(counters).mapToObj(Integer::toString).collect(Collectors.joining()));
        Map<Boolean, List<Integer>> found = statementNumbers.subList(2, 6).stream()
                .filter(key -> !key.equals(statementNumbers.get(6)))
                .collect(Collectors.partitioningBy(
                        key -> computeIndexes(key).stream().allMatch(cell -> counters[cell] > 0)));
        click("Key " + requireNonNull(found.get(true)).getFirst());
        press(KeyCode.ENTER);
        assertThat(getText("#mark")).startsWith("Partly correct");
        click(requireNonNull(found.get(false)).stream()
                .map(key -> "Key " + key)
                .findFirst()
                .orElse("None of them"));
        assertThat(getText("#mark")).startsWith("Your turn");
        click("Check");
        assertThat(getText("#mark")).startsWith("Correct").contains("Only first answers count");
    }

    @Test
    void restartKeepsMasteryAndSelectsWeakestType() {
        selectExerciseType(ExerciseType.CARDINALITY);
        submitAnswer("100000");
        selectExerciseType(ExerciseType.RATE);
        submitAnswer("soon");
        assertThat(getText("#mark")).startsWith("Not graded yet");
        for (int attempt = 0; attempt < 2; attempt++) {
            submitCorrectRate();
            waitUntilIdle();
            press(KeyCode.ENTER);
        }
        submitCorrectRate();
        assertThat(getText("#checkAnswer")).isEqualTo("Next: Estimate the keys");
        reopenWindow();
        assertThat(getText("#masteredCount")).startsWith("1 of");
        assertThat(getText("#exerciseTitle")).isEqualTo("Estimate the keys");

        selectExerciseType(ExerciseType.RATE);
        submitAnswer(Double.toString(computeFillFraction()));
        assertThat(getText("#mark")).contains("power of k");
        assertThat(getText("#masteredCount")).startsWith("0 of");
    }

    @Test
    void exercisesOpenWhenProgressFileIsCorrupt() throws IOException {
        Path file =
                Files.createDirectories(tempDirectory.resolve(".bloomscope")).resolve("exercises.txt");
        Files.write(
                file,
                "\u00ff\0\nrate 3 3 0\nsize 9 -1 x\nbits 3 99999999999 0\n".getBytes(StandardCharsets.ISO_8859_1));
        reopenWindow();
        assertThat(getText("#masteredCount")).startsWith("1 of");
        Files.delete(file);
        Files.createDirectory(file);
        reopenWindow();
        selectExerciseType(ExerciseType.RATE);
        submitCorrectRate();
        assertThat(getText("#exerciseStreak")).isEqualTo("1 of 3 in a row");
    }

    @Test
    void showMePlaysSolutionAndRestoresPartialAnswer() {
        selectExerciseType(ExerciseType.BITS);
        Set<Integer> correctBits = computeCorrectBits();
        click("#bit-1");
        click("Show me");
        assertThat(isAnimating()).isTrue();
        press(3, KeyCode.PAGE_DOWN);
        waitUntilIdle();
        assertThat(getDisplayedSetBits()).containsExactlyInAnyOrderElementsOf(correctBits);
        press(KeyCode.PAGE_UP);
        assertThat(getText("#solutionStep")).isEqualTo("Step 3 of 4");
        press(KeyCode.ESCAPE);
        assertThat(getDisplayedSetBits()).containsExactly(1);
        assertThat(isAnimating()).isFalse();
    }

    @Test
    void answerDoesNotExtendStreakAfterShowMe() {
        selectExerciseType(ExerciseType.RATE);
        click("Show me");
        assertThat(findNode("#interactiveFigure")).isPresent();
        click("Return to the problem");
        submitCorrectRate();
        assertThat(getText("#mark")).startsWith("Correct");
        assertThat(getText("#exerciseStreak")).isEqualTo("0 of 3 in a row");
    }

    @Test
    void problemsAndSolutionsFitWindowInBothModes() {
        for (int mode = 0; mode < 2; mode++) {
            for (ExerciseType type : ExerciseType.ALL) {
                selectExerciseType(type);
                assertFits("#checkAnswer");
                assertFits("#worksheet");
                click("Show me");
                for (int pressCount = 0; findNode("#solution").isPresent(); pressCount++) {
                    assertThat(pressCount)
                            .as("presses of Page Down without closing the solution")
                            .isLessThan(200);
                    assertFits("#solutionForward");
                    press(KeyCode.PAGE_DOWN);
                }
            }
            press(KeyCode.F5);
        }
    }

    private void assertFits(String bottomNodeQuery) {
        Node button = getNode(bottomNodeQuery);
        assertThat(callOnFxThread(
                        () -> button.localToScene(button.getLayoutBounds()).getMaxY()))
                .isLessThanOrEqualTo(callOnFxThread(() -> stage.getScene().getHeight()));
        assertThat(getText("#exercises").replace("Worksheet…", "")).doesNotContain("...", "…");
    }

    @Test
    void worksheetDialogSavesWorksheetsAndAnswerKey() throws IOException {
        click("Worksheet…");
        typeText("#worksheetVariants", "501");
        chosenFile = Optional.of(tempDirectory.resolve("sheets.html"));
        click("Save sheets…");
        assertThat(getText("#worksheetStatus")).contains("from 1 to 500");
        assertThat(tempDirectory.resolve("sheets.html")).doesNotExist();

        typeText("#worksheetVariants", "3");
        typeText("#worksheetSeed", "42");
        click("#include-size");
        typeText("#worksheetTitle", "Algorithms");
        typeText("#worksheetPoints", "2");
        Path lesson = Files.writeString(tempDirectory.resolve("quiz.bloom"), """
                {"version": 3, "title": "Quiz", "settings": {"bits": 32, "hashes": 3, "scheme": "classic"},
                 "steps": [{"op": "say", "question": {"text": "Why?"}}]}""");
        chosenFile = Optional.of(lesson);
        click("Add from a lesson…");
        assertThat(getText("#worksheetStatus")).startsWith("3 sheets of 10 problems, with 1 of your own");
        chosenFile = Optional.of(tempDirectory.resolve("sheets.html"));
        Map<String, WorksheetFormat> buttons = Map.of(
                "Save sheets…",
                WorksheetFormat.WORKSHEET,
                "Save key…",
                WorksheetFormat.ANSWER_KEY,
                "Save key as CSV…",
                WorksheetFormat.ANSWER_KEY_CSV,
                "Save for Moodle…",
                WorksheetFormat.GIFT);
        Worksheet worksheet = new Worksheet(
                42,
                ExerciseType.DEFAULT_TYPES.size(),
                3,
                ExerciseType.DEFAULT_TYPES.stream()
                        .filter(type -> type != ExerciseType.SIZE)
                        .toList());
        Assignment expected = new Assignment(
                "Algorithms",
                List.of(2.0),
                worksheet,
                LessonQuestions.of("Quiz", ExecutionHistory.of(BloomReader.open(lesson)), Notation.DEFAULT),
                Notation.DEFAULT);
        for (Map.Entry<String, WorksheetFormat> button : buttons.entrySet()) {
            click(button.getKey());
            assertThat(tempDirectory.resolve("sheets.html"))
                    .hasBinaryContent(button.getValue().render(expected, expected.generateVariants()));
        }
    }

    @Test
    void switchingTypeKeepsUnsolvedProblem() {
        selectExerciseType(ExerciseType.RATE);
        String problemText = getText("#problemContainer");
        selectExerciseType(ExerciseType.SIZE);
        assertThat(getText("#problemContainer")).isNotEqualTo(problemText);
        selectExerciseType(ExerciseType.RATE);
        assertThat(getText("#problemContainer")).isEqualTo(problemText);
    }
}
