package org.bloomscope.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.paint.Color;
import org.bloomscope.script.state.FilterState;
import org.junit.jupiter.api.Test;

class ExploreTest extends WindowTest {
    static final List<Integer> FRUIT_BITS = List.of(6, 7, 12, 18, 20, 23, 24, 27, 30);

    @Test
    void startupAnimatesOneHashEvery260Milliseconds() {
        assertThat(stage.getTitle()).contains("Bloomscope");
        assertThat(getText("#hash-1")).isEqualTo("hash1 30");
        assertThat(getDisplayedSetBits()).isEmpty();
        advanceClock(130);
        assertThat(getDisplayedSetBits()).containsExactly(30);
        advanceClock(120);
        assertThat(getText("#hash-2")).isEqualTo("hash2 ?");
        advanceClock(10);
        assertThat(getText("#hash-2")).isEqualTo("hash2 23");
        waitUntilIdle();
        assertThat(getDisplayedSetBits()).isEqualTo(FRUIT_BITS);
        assertThat(getText("#fillText")).isEqualTo("9 of 32 bits set");
        assertThat(callOnFxThread(() -> getCellNodes()
                        .map(cell -> cell.getBoundsInParent().getCenterX())
                        .distinct()
                        .count()))
                .isEqualTo(8);
        assertThat(isAnimating()).isFalse();
    }

    @Test
    void checkShowsFalsePositiveOnlyAfterLastBitIsRead() {
        waitUntilIdle();
        click("#tryMango");
        advanceClock(770);
        assertThat(getText("#verdict")).doesNotContain("possibly");
        advanceClock(10);
        assertThat(getText("#verdict"))
                .contains("possibly in the set", "False positive", "apple set bits 30, 23 and 20");
        assertThat(getDisplayedSetBits()).isEqualTo(FRUIT_BITS);
    }

    @Test
    void checkStopsAtFirstZeroBit() {
        click("#tryKiwi");
        waitUntilIdle();
        assertThat(getText("#verdict")).contains("definitely not in the set, because bit 25 is 0");
        assertThat(getText("#hash-3")).contains("never read");
        click("#hash-2");
        assertThat(getText("#hashSteps")).startsWith("k 33×5381 + 107 = 177680 → 16 i 33×16 + 105 = 633 → 25");
    }

    @Test
    void enterChecksAndShiftEnterAdds() {
        click("#word");
        robot.write("peach");
        press(KeyCode.ENTER);
        waitUntilIdle();
        assertThat(getText("#verdict")).contains("definitely not");
        press(KeyCode.SHIFT, KeyCode.ENTER);
        waitUntilIdle();
        assertThat(getText("#hash-1")).contains("already 1");
        assertThat(getText("#hash-3")).contains("new");
        assertThat(getDisplayedSetBits()).contains(11);
    }

    @Test
    void addAppliesAllKeysWhenClickedDuringStartupAnimation() {
        List<String> keys = IntStream.range(0, 10).mapToObj(i -> "w" + i).toList();
        for (String key : keys) {
            typeText("#word", key);
            click("#add");
        }
        advanceClock(1500);
        assertThat(isAnimating()).isFalse();
        assertThat(callOnFxThread(() ->
                        List.<Object>copyOf(((ListView<?>) stage.getScene().lookup("#words")).getItems())))
                .isEqualTo(Stream.concat(FilterState.SAMPLE_KEYS.stream(), keys.stream())
                        .toList());
    }

    @Test
    void addScrollsKeyListToNewestKey() {
        for (int round = 0; round < 14; round++) {
            typeText("#word", "w" + round);
            click("#add");
            waitUntilIdle();
            assertThat(isNewestKeyVisible()).as("after w" + round).isTrue();
        }
        for (String fill : List.of("#fillTen", "#fillHundred")) {
            selectMenuItem("#side-explain", "Fill");
            List.of(fill, "#side-words").forEach(this::click);
            waitUntilIdle();
            assertThat(isNewestKeyVisible()).as("after " + fill).isTrue();
        }
    }

    @Test
    void checkScrollsKeyListToCollidingKey() {
        selectMenuItem("#side-explain", "Fill");
        List.of("#fillTen", "#fillTen", "#side-words").forEach(this::click);
        waitUntilIdle();
        assertThat(isRowVisible(0)).isFalse();
        click("#tryMango");
        waitUntilIdle();
        assertThat(getText("#verdict")).contains("apple set");
        assertThat(isRowVisible(0)).isTrue();
    }

    private boolean isNewestKeyVisible() {
        return isRowVisible(((ListView<?>) getNode("#words")).getItems().size() - 1);
    }

    private boolean isRowVisible(int row) {
        Node list = getNode("#words");
        return callOnFxThread(() -> getVisibleNodes(list)
                .anyMatch(node -> node instanceof ListCell<?> cell
                        && cell.getIndex() == row
                        && list.localToScene(list.getLayoutBounds()).contains(cell.localToScene(1, 1))
                        && list.localToScene(list.getLayoutBounds())
                                .contains(cell.localToScene(1, cell.getHeight() - 1))));
    }

    @Test
    void trailIsVisibleOnlyWhileIndexIsInFlight() {
        advanceClock(80);
        assertThat(getText("#flying-index")).isEqualTo("30");
        assertThat(findNode("#trail")).isPresent();
        waitUntilIdle();
        assertThat(findNode("#trail")).isEmpty();
        assertThat(getText("#board-key")).isEqualTo("add cherry");
    }

    @Test
    void sceneFillMatchesThemeAtStartup() {
        selectMenuItem("#view", "Dark");
        closeWindow();
        openWindow(1024, 768);
        assertThat(callOnFxThread(() -> ((Color) stage.getScene().getFill()).getBrightness()))
                .isLessThan(0.2);
        selectMenuItem("#view", "Light");
        assertThat(callOnFxThread(() -> ((Color) stage.getScene().getFill()).getBrightness()))
                .isGreaterThan(0.9);
    }

    @Test
    void clearEmptiesFilterAndResetRestoresDefaults() {
        click("#moreBits");
        selectMenuItem("#edit", "Empty");
        waitUntilIdle();
        assertThat(getDisplayedSetBits()).isEmpty();
        selectMenuItem("#edit", "Reset to the starting example");
        waitUntilIdle();
        assertThat(getDisplayedSetBits()).isEqualTo(FRUIT_BITS);
        assertThat(findNode("#bit-32")).isEmpty();
    }

    @Test
    void hoverLinksKeysAndBitsUnlessBitsOnly() {
        click("#tryMango");
        waitUntilIdle();
        robot.moveTo(robot.from(getNode("#words")).lookup("banana").<Node>query());
        assertThat(callOnFxThread(() -> findNumberedNodes("light").count())).isEqualTo(3);
        robot.moveTo("#bit-30");
        assertThat(getText("#bit-owners")).isEqualTo("Bit 30 is 1, set by apple");
        selectMenuItem("#view", "only the bits");
        robot.moveTo("#bit-30");
        assertThat(getText("#explore"))
                .contains("possibly in the set", "Bit 30 is 1")
                .doesNotContain("apple", "banana", "False positive");
    }

    @Test
    void addShowsErrorAndKeepsFilterWhenKeyIsInvalid() {
        waitUntilIdle();
        for (String invalidInput : List.of("\u00A0 ", "x".repeat(2001))) {
            typeText("#word", invalidInput);
            click("#add");
            waitUntilIdle();
            assertThat(getText("#message")).containsAnyOf("cannot be blank", "2,000 characters");
            assertThat(getDisplayedSetBits()).isEqualTo(FRUIT_BITS);
        }
    }

    @Test
    void addAndCheckAcceptUnicodeAndMarkupKeys() {
        typeText("#word", "\u00A0cafe\u0301 ");
        click("#add");
        submitText("#word", "café");
        assertThat(getText("#verdict")).contains("really was added");
        for (String key : List.of("<b>x</b>", "漢字", "🍎", "_a_")) {
            submitText("#word", key);
            assertThat(getText("#verdict")).contains("“" + key + "”");
        }
    }

    @Test
    void parameterChangeRebuildsFilterFromKeys() {
        click("#moreBits");
        waitUntilIdle();
        assertThat(getText("#verdict")).contains("64 bits", "could not do this without the originals");
        submitText("#word", "mango");
        assertThat(getText("#verdict")).contains("definitely not");
        click("#moreHashes");
        waitUntilIdle();
        assertThat(getText("#verdict")).contains("switched to the strong scheme");
        submitText("#bits", "4 096");
        assertThat(findNode("#bit-4095")).isPresent();
        submitText("#bits", "5000");
        assertThat(getText("#message")).contains("1 to 4,096");
    }

    @Test
    void findReturnsNewFalsePositiveEachTime() {
        Set<String> verdicts = new HashSet<>();
        for (int i = 0; i < 3; i++) {
            click("#find");
            waitUntilIdle();
            verdicts.add(getText("#verdict"));
        }
        assertThat(verdicts).hasSize(3).allMatch(verdict -> verdict.contains("False positive"));
    }

    @Test
    void fillChartShowsPredictionOnlyForStrongScheme() {
        selectMenuItem("#side-explain", "Fill");
        click("#fillTen");
        waitUntilIdle();
        awaitBackgroundTasks();
        assertThat(getText("#estimate")).contains("The bits suggest", "13");
        assertThat(getText("#fillChart")).contains("False positives").doesNotContain("Predicted");
        click("#moreHashes");
        click("#fillUp");
        waitUntilIdle();
        awaitBackgroundTasks();
        assertThat(getText("#fillChart")).contains("Predicted");
        assertThat(getText("#verdict")).contains("“possibly” to everything");
        assertThat(getDisplayedSetBits()).hasSize(32);
    }

    @Test
    void removeOffersCountingFilterAndShowsFalseNegative() {
        typeText("#word", "mango");
        selectMenuItem("#edit", "Remove");
        assertThat(getText("#dialog")).contains("no remove");
        click("Use counters");
        waitUntilIdle();
        assertThat(getText("#verdict")).contains("This broke apple");
        assertThat(getText("#words")).contains("apple broken");
        submitText("#word", "apple");
        assertThat(getText("#verdict")).contains("False negative");
    }

    @Test
    void wordListLoadsFromPasteOrFileAndRejectsInvalidEncoding() throws IOException {
        selectMenuItem("#file", "word list");
        typeText("#listText", "mango\n\n horse \nkiwi\napple");
        click("#checkAll");
        waitUntilIdle();
        assertThat(getText("#verdict"))
                .contains("3 possibly, 1 definitely not", "2 false positives", "mango and horse");
        Path invalidInput = Files.write(tempDirectory.resolve("latin.txt"), new byte[] {'a', (byte) 0xe9});
        runOnFxThread(() -> mainWindow.openDroppedFile(invalidInput));
        waitUntilIdle();
        assertThat(getText("#listStatus")).contains("latin.txt", "UTF-8");
        assertThat(getDisplayedSetBits()).isEqualTo(FRUIT_BITS);
        chosenFile = Optional.of(Files.write(
                tempDirectory.resolve("many.txt"),
                IntStream.range(0, 100_000).mapToObj(i -> "w" + i).toList()));
        click("#openListFile");
        click("#addAll");
        waitUntilIdle();
        assertThat(getText("#wordCount")).isEqualTo("100,003 keys added");
        selectMenuItem("#edit", "Undo");
        assertThat(getDisplayedSetBits()).isEqualTo(FRUIT_BITS);
    }
}
