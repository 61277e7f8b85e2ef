package org.bloomscope.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javax.imageio.ImageIO;
import org.bloomscope.core.hash.formula.FormulaScheme;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.io.script.BloomReader;
import org.bloomscope.script.editor.SceneOption;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.Hints;
import org.bloomscope.script.model.Question;
import org.bloomscope.script.model.Scene;
import org.bloomscope.script.model.StepDefinition;
import org.bloomscope.script.model.StepDisplay;
import org.junit.jupiter.api.Test;

class LessonEditorWindowTest extends ScriptWindowTest {
    private int actionCount;

    /**
     * Counts every click and every non-text key press. Text is typed only into the field that already has the focus.
     */
    @Test
    void authoringLessonTakesUnderFiftyActions() {
        pressAndCount(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.N);
        pressAndCount(KeyCode.SHORTCUT, KeyCode.N);
        clickAndCount("#scheme-own");
        typeIntoFocusedField("x mod m");
        pressAndCount(KeyCode.TAB);
        typeIntoFocusedField("(3x + 1) mod m");
        clickAndCount("#bits");
        typeIntoFocusedField("11");
        pressAndCount(KeyCode.ENTER);
        pressAndCount(KeyCode.ESCAPE);

        clickAndCount("#addSlide");
        typeIntoFocusedField("Two formulas");
        pressAndCount(KeyCode.ENTER);
        typeIntoFocusedField("Each key sets $k = 2$ bits.");

        for (String key : List.of("7", "12", "25")) {
            clickAndCount("#word");
            typeIntoFocusedField(key);
            pressAndCount(KeyCode.SHIFT, KeyCode.ENTER);
            clickAndCount("#noteField");
            typeIntoFocusedField("In goes " + key);
        }
        clickAndCount("#word");
        typeIntoFocusedField("18");
        pressAndCount(KeyCode.ENTER);
        clickAndCount("#noteField");
        typeIntoFocusedField("7 set both bits.");
        clickAndCount("#editorTab-question");
        typeIntoFocusedField("Will 18 pass?");
        pressAndCount(KeyCode.TAB);
        typeIntoFocusedField("Yes");
        pressAndCount(KeyCode.TAB);
        typeIntoFocusedField("No; it was never added");
        selectAndCount("#timing", "after");

        clickAndCount("#say");
        typeIntoFocusedField("Where the rate comes from");
        selectAndCount("#stepScene", "Why that rate?");

        clickAndCount("#say");
        clickAndCount("#editorTab-question");
        typeIntoFocusedField("How many bits are set?");
        clickAndCount("#answerType-number");
        typeIntoFocusedField("6");
        clickAndCount("#explanation");
        typeIntoFocusedField("No two keys share one.");

        chosenFile = Optional.of(tempDirectory.resolve("mine.bloom"));
        pressAndCount(KeyCode.SHORTCUT, KeyCode.S);
        StepDefinition noteStep = new StepDefinition(new Command.ShowNote());
        DemoScript saved = BloomReader.open(chosenFile.get());
        assertThat(saved.config())
                .isEqualTo(FilterConfig.DEFAULT
                        .withBits(11)
                        .withScheme(FormulaScheme.of(List.of("x mod m", "(3x + 1) mod m"))));
        assertThat(saved.definitions())
                .map(StepDefinition::withoutIds)
                .containsExactly(
                        SceneOption.SLIDE.applyTo(noteStep.withNote("Each key sets $k = 2$ bits.")
                                .withDisplay(StepDisplay.DEFAULT.withTitle("Two formulas"))),
                        new StepDefinition(new Command.Add("7"), "In goes 7", null),
                        new StepDefinition(new Command.Add("12"), "In goes 12", null),
                        new StepDefinition(new Command.Add("25"), "In goes 25", null),
                        new StepDefinition(
                                        new Command.Check("18"),
                                        "7 set both bits.",
                                        new Question(
                                                "Will 18 pass?", List.of("No; it was never added", "Yes"), "Yes", ""))
                                .withNoteAfter(true),
                        noteStep.withNote("Where the rate comes from")
                                .withDisplay(
                                        StepDisplay.DEFAULT.withScene(Scene.Board.DEFAULT, StepDisplay.Panel.RATE)),
                        noteStep.withQuestion(new Question(
                                "How many bits are set?",
                                List.of(),
                                "6",
                                "No two keys share one.",
                                OptionalDouble.of(0),
                                List.of())));
        assertThat(actionCount).isLessThan(50);
    }

    @Test
    void editDuplicateAndDragStepKeepLayoutStable() {
        Path file = openScript("lesson.bloom", LESSON);
        press(KeyCode.SHORTCUT, KeyCode.N);
        List<Bounds> before = getEditorBounds();
        typeIntoFocusedField("So $p = \\frac{1}{2}$\n" + "and on ".repeat(60));
        click("#editorTab-question");
        typeIntoFocusedField("Why?");
        click("#editorTab-private");
        typeIntoFocusedField("Wait");
        assertThat(getText("#preview")).isEqualTo("Wait");
        assertThat(getEditorBounds()).isEqualTo(before);

        click("#duplicateStep");
        typeText("#stepWord", " ");
        assertThat(findNode("#message")).isPresent();
        typeIntoFocusedField("1 to 9");
        assertThat(getText("#stepWord")).isEqualTo("1 to 9");
        assertThat(getText("#step-2")).contains("add 1..9");
        typeIntoFocusedField("six");
        robot.drag(getNode("#step-2")).moveTo(getNode("#step-5")).moveBy(0, 15).drop();
        pressShortcut(KeyCode.S);
        assertThat(BloomReader.open(file).definitions())
                .map(definition -> definition.command().keys().getFirst() + definition.speakerNote())
                .containsExactly("oneWait", "two", "three", "four", "sixWait", "five");
    }

    @Test
    void editorStoresGoalAndHintOnNoteStep() {
        press(KeyCode.SHORTCUT, KeyCode.N);
        waitUntilIdle();
        List.of("#say", "#editorTab-question", "#answerType-goal").forEach(this::click);
        selectMenuItem("#goal", "Make a key pass");
        assertThat(getText("#parseResult")).contains("needs a key");
        typeIntoFocusedField("kiwi");
        typeText("#hintField", "Cover its bits");
        assertThat(callOnFxThread(() -> mainWindow
                        .getExploreModel()
                        .getEditor()
                        .getDocument()
                        .getScript()
                        .getDefinition(4)
                        .question()))
                .isEqualTo(new Question("", List.of(), "", "")
                        .withGoal("pass kiwi")
                        .withHints(new Hints("Cover its bits", Map.of())));
    }

    @Test
    void editorSavesSlideImageAndRevealAndReportsUnknownCommand() throws IOException {
        Path file = openScript("lesson.bloom", DemoScript.EMPTY);
        press(KeyCode.SHORTCUT, KeyCode.N);
        click("#addSlide");
        typeText("#noteField", "- $\\nosuch$\n- two");
        assertThat(getText("#preview")).contains("nosuch is not a known command");
        chosenFile = Optional.of(tempDirectory.resolve("bits.png"));
        ImageIO.write(
                new BufferedImage(40, 30, BufferedImage.TYPE_INT_RGB),
                "png",
                chosenFile.get().toFile());
        List.of("#lineByLine", "#slidePicture", "#choosePicture").forEach(this::click);
        typeIntoFocusedField("A row of bits");
        pressShortcut(KeyCode.S);
        StepDisplay saved = BloomReader.open(file).getDefinition(1).display();
        assertThat(saved.reveal()).isTrue();
        assertThat(saved.image().map(image -> image.width() + " " + image.alt()))
                .contains("40 A row of bits");
    }

    private List<Bounds> getEditorBounds() {
        return Stream.of("#steps", "#board", "#editor", "#editorTab-private", "#stepScene")
                .map(this::getNode)
                .map(node -> callOnFxThread(() -> node.localToScene(node.getLayoutBounds())))
                .toList();
    }

    private void typeIntoFocusedField(String text) {
        runOnFxThread(() -> {
            TextInputControl field = (TextInputControl) stage.getScene().getFocusOwner();
            field.selectAll();
            field.replaceSelection(text);
        });
        awaitBackgroundTasksWithoutFrame();
    }

    private void clickAndCount(String query) {
        actionCount++;
        click(query);
    }

    private void pressAndCount(KeyCode... keys) {
        actionCount++;
        press(keys);
    }

    private void selectAndCount(String menu, String item) {
        actionCount += 2;
        selectMenuItem(menu, item);
    }

    @Test
    void closeEditorClearsKeyField() {
        openScript("lesson.bloom", LESSON);
        press(KeyCode.SHORTCUT, KeyCode.N);
        submitText("#word", "mango");
        click("#closeNotes");

        TextField keyField = (TextField) getNode("#word");
        assertThat(callOnFxThread(() -> keyField.getText())).isEmpty();
    }
}
