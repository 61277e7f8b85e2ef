package org.bloomscope.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import javafx.scene.paint.Color;
import javafx.scene.paint.Paint;
import javafx.scene.text.Text;
import org.bloomscope.core.hash.formula.FormulaScheme;
import org.bloomscope.core.hash.formula.HashFormula;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CustomHashPanelTest extends WindowTest {
    @BeforeEach
    void openCustomHashPanel() {
        List.of("#side-settings", "#scheme-own").forEach(this::click);
    }

    @Test
    void customFormulasReproduceTextbookExample() {
        assertThat(getText("#dialog")).contains("“apple” is not a whole number");
        click("Start empty");
        typeText("#formula-1", "h1(x) = x mod 5");
        typeText("#formula-2", "2x+3 mod 5");
        assertThat(getText("#parse-preview-2")).isEqualTo("Read as (2x + 3) mod 5");
        submitText("#bits", "5");
        for (String key : List.of("009", "11")) {
            typeText("#word", key);
            click("#add");
        }
        submitText("#word", "16");
        assertThat(getDisplayedSetBits()).containsExactly(0, 1, 4);
        assertThat(getText("#verdict")).contains("False positive", "9 set bit 1, and 11 set bit 0");
        click("#hash-2");
        assertThat(getText("#hashSteps")).contains("2 × 16", "32 + 3", "35 mod 5");
        submitText("#word", "1 to 100");
        assertThat(getText("#verdict")).contains("38 false positives");
        submitText("#word", "cat");
        assertThat(getText("#message")).startsWith("“cat” is not a whole number");
    }

    @Test
    void undoRevertsTypingAndStartEmptyInOneStepEach() {
        click("Start empty");
        click("#formula-1");
        robot.push(KeyCode.END).write(" mod 12");
        assertThat(getFormulas()).containsExactly("x mod m mod 12", "(2x + 3) mod m");
        press(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(getText("#formula-1")).isEqualTo("x mod m");
        press(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(getDisplayedSetBits()).isEqualTo(ExploreTest.FRUIT_BITS);
        assertThat(findNode("#customHashes")).isEmpty();
    }

    @Test
    void invalidFormulaShowsErrorAndKeepsLastValidFormula() {
        click("Start empty");
        typeText("#word", "7");
        click("#add");
        typeText("#formula-1", "x + key");
        assertThat(getText("#parse-preview-1")).contains("“key” is not a name");
        typeText("#formula-1", "x mod 7 + 1");
        assertThat(getText("#parse-preview-1")).contains("(x mod 7) + 1 or x mod (7 + 1)");
        assertThat(getFormulas()).startsWith("x mod m");
        typeText("#formula-1", "1 / (x - 7)");
        assertThat(getText("#hashError")).contains("For “7”, h1 divides by zero");
        waitUntilIdle();
        assertThat(getFormulas()).startsWith("x mod m");
        assertThat(getDisplayedSetBits()).containsExactly(7, 17);
    }

    @Test
    void findAndFillUseNumericKeysAndOmitPrediction() {
        List.of("Start empty", "#closeHashes").forEach(this::click);
        selectMenuItem("#side-explain", "Fill");
        List.of("#fillTen", "#find").forEach(this::click);
        waitUntilIdle();
        awaitBackgroundTasks();
        assertThat(getText("#verdict")).containsPattern("“\\d+” is possibly").contains("False positive");
        assertThat(getText("#fillChart")).contains("False positives").doesNotContain("Predicted");
    }

    @Test
    void missingTableKeyPromptsForIndexesAsOneUndoStep() {
        List.of("Start empty", "#hashSource-table").forEach(this::click);
        typeText("#tableText", "cat 1 4\ndog 2");
        assertThat(getText("#hashError")).startsWith("Line 2");
        typeText("#tableText", "cat 1 4");
        typeText("#word", "cat");
        click("#add");
        typeText("#word", "owl");
        click("#add");
        assertThat(getText("#indexEntry")).contains("“owl”", "Select 2 bits");
        List.of("#bit-9", "#bit-2").forEach(this::click);
        waitUntilIdle();
        assertThat(getDisplayedSetBits()).containsExactly(1, 2, 4, 9);
        submitText("#word", "eel");
        submitText("#positions", "4, 99");
        assertThat(getText("#message")).contains("from 0 to 31");
        submitText("#positions", "4, 9");
        assertThat(getText("#verdict")).contains("cat set bit 4, and owl set bit 9");
        selectMenuItem("#edit", "Undo");
        assertThat(((TextArea) getNode("#tableText")).getText()).isEqualTo("cat 1 4\nowl: 9 2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"emu 1 42", "emu 1 4x"})
    void invalidRowDiscardsItsValidPrefix(String row) {
        List.of("Start empty", "#hashSource-table").forEach(this::click);
        TextArea table = (TextArea) getNode("#tableText");
        String input = "cat 1 4\n" + row;
        input.chars().forEach(letter -> runOnFxThread(() -> table.replaceSelection(Character.toString(letter))));
        awaitBackgroundTasks();
        assertThat(getText("#hashError")).isNotEmpty();
        typeText("#word", "cat");
        click("#add");
        submitText("#word", "emu");
        assertThat(getDisplayedSetBits()).containsExactly(1, 4);
        assertThat(getText("#indexEntry")).contains("“emu”");
        assertThat(table.getText()).isEqualTo(input);
    }

    @Test
    void increasingBitsAcceptsOutOfRangeRow() {
        List.of("Start empty", "#hashSource-table").forEach(this::click);
        typeText("#tableText", "a 1 2\nb 3 40\nc 5 6");
        assertThat(getText("#hashError")).contains("“b” to 40");
        click("#moreBits");
        assertThat(findNode("#hashError")).isEmpty();
        typeText("#word", "c");
        click("#add");
        waitUntilIdle();
        assertThat(getDisplayedSetBits()).containsExactly(5, 6);
    }

    @Test
    void hashCountAboveFormulaCountPromptsOnceAndIsReversible() {
        click("Start empty");
        press(KeyCode.F5);
        openPresentSettings();
        submitText("#hashes", "7");
        click("Cancel");
        assertThat(findNode("#dialog")).isEmpty();
        assertThat(getText("#hashes")).isEqualTo("2");
        submitText("#hashes", "7");
        click("Switch");
        assertThat(findNode("#dialog")).isEmpty();
        assertThat(getText("#hashes")).isEqualTo("7");
        submitText("#hashes", "2");
        assertThat(getFormulas()).containsExactly("x mod m", "(2x + 3) mod m");
    }

    private List<String> getFormulas() {
        return callOnFxThread(() -> ((FormulaScheme) mainWindow
                        .getExploreModel()
                        .getEditor()
                        .getState()
                        .getConfig()
                        .scheme())
                .getFormulas().stream().map(HashFormula::getText).toList());
    }

    @Test
    void redoClearsKeysThatFormulasReject() {
        click("Start empty");
        press(KeyCode.SHORTCUT, KeyCode.Z);
        waitUntilIdle();
        click("#side-words");
        robot.moveTo(".key-name");
        press(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.Z);
        waitUntilIdle();
        assertThat(getText("#wordCount")).isEqualTo("0 keys added");
        assertThat(getDisplayedSetBits()).isEmpty();
    }

    @Test
    void fieldKeepsThemeTextColorWhenFocusedOnCreation() {
        click("Keep the keys");
        click("#formula-2");
        click("#word");

        assertThat(getTextFill("#formula-1"))
                .isEqualTo(getTextFill("#formula-2"))
                .isNotEqualTo(Color.BLACK);
    }

    private Paint getTextFill(String field) {
        Node root = getNode(field);
        return callOnFxThread(() -> getVisibleNodes(root)
                .filter(Text.class::isInstance)
                .map(text -> ((Text) text).getFill())
                .findFirst()
                .orElseThrow());
    }
}
