package org.bloomscope.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Slider;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** Verifies that the initial Explore screen has few controls and that their labels match their actions. */
class FirstScreenTest extends WindowTest {
    private static final int MAX_CONTROLS = 28;

    @Test
    void controlCountStaysWithinLimitAfterFirstCheck() {
        assertThat(getVisibleControlIds()).hasSizeLessThanOrEqualTo(MAX_CONTROLS);
        waitUntilIdle();
        assertThat(getVisibleControlIds())
                .hasSizeLessThanOrEqualTo(MAX_CONTROLS)
                .contains("word", "add", "check", "tryMango", "tryKiwi", "find", "bits", "hashes", "tab-learn", "file");
        click("#tryMango");
        waitUntilIdle();
        assertThat(getVisibleControlIds())
                .hasSizeLessThanOrEqualTo(MAX_CONTROLS)
                .contains("scrubber");
    }

    @Test
    void boardIsTallerThanResultCardWhenMangoIsChecked() {
        waitUntilIdle();
        click("#tryMango");
        waitUntilIdle();
        Bounds board = getSceneBounds(getNode("#board"));
        Bounds card = getSceneBounds(getNode("#card"));
        assertThat(card.getHeight()).isBetween(96.0, 140.0);
        assertThat(board.getHeight()).isGreaterThan(3 * card.getHeight());
        assertThat(board.getMaxY()).isLessThanOrEqualTo(card.getMinY());
    }

    @Test
    void horseReplacesMangoInPlaceWhenMangoHasBeenChecked() {
        waitUntilIdle();
        Bounds mango = getSceneBounds(getNode("#tryMango"));
        assertThat(findNode("#tryHorse")).isEmpty();
        click("#tryMango");
        waitUntilIdle();
        assertThat(getSceneBounds(getNode("#tryHorse")).getCenterX()).isEqualTo(mango.getCenterX());
        click("#tryHorse");
        waitUntilIdle();
        assertThat(getText("#verdict")).contains("horse", "False positive", "apple", "banana");
        assertThat(findNode("#tryMango")).isPresent();
    }

    @Test
    void explainOpensFiguresAndLeavesFilterUnchanged() {
        waitUntilIdle();
        selectMenuItem("#side-explain", "Count the false positives");
        assertThat(getText("#explore")).contains("1,000 non-members");
        click("#close-figure");
        selectMenuItem("#side-explain", "sliders");
        Slider keys = (Slider) getNode("#slider-keys");
        assertThat(keys.getValue()).isEqualTo(3);
        runOnFxThread(() -> keys.setValue(20));
        press(KeyCode.ESCAPE);
        waitUntilIdle();
        assertThat(getDisplayedSetBits()).isEqualTo(ExploreTest.FRUIT_BITS);
    }

    @Test
    void playButtonShowsPauseOnlyWhileAnimating() {
        assertThat(getText("#pause")).isEqualTo("Pause");
        waitUntilIdle();
        click("Replay");
        click("Pause");
        waitUntilIdle();
        assertThat(getDisplayedSetBits()).doesNotContain(12);
        click("Play");
        waitUntilIdle();
        assertThat(getDisplayedSetBits()).isEqualTo(ExploreTest.FRUIT_BITS);
        assertThat(getText("#pause")).isEqualTo("Replay");
    }

    @Test
    void enabledMenuOptionStaysVisibleUntilClicked() {
        Map.of("Predict first", "#predictFirst", "only the bits", "#bitsOnly", "Edit lesson", "#closeNotes")
                .forEach((item, control) -> {
                    selectMenuItem(item.equals("Edit lesson") ? "#edit" : "#view", item);
                    click(control);
                    assertThat(findNode(control)).isEmpty();
                });
    }

    @Test
    void removeButtonIsVisibleWhenKindSupportsRemoval() {
        assertThat(findNode("#remove")).isEmpty();
        click("#side-settings");
        selectMenuItem("#kind", "Counting");
        typeText("#word", "apple");
        click("#remove");
        waitUntilIdle();
        assertThat(getDisplayedSetBits()).containsExactly(6, 7, 12, 18, 24, 27);
    }

    @Test
    void addOffersMultipleKeysWhenColumnIsPasted() {
        typeText("#word", "cat\ndog\r\nfish\n");
        assertThat(getText("#word")).isEqualTo("cat, dog, fish");
        click("#add");
        click("Add 3 keys");
        waitUntilIdle();
        assertThat(getText("#wordCount")).isEqualTo("6 keys added");
    }

    @Test
    void hintOverlapsNoControlOrBoard() {
        waitUntilIdle();
        Map.of("#word", " ", "#bits", "lots", "#hashes", "99").forEach((field, input) -> {
            submitText(field, input);
            Bounds hint = getSceneBounds(getNode("#message"));
            List<Node> covered = callOnFxThread(() -> getVisibleNodes(
                            stage.getScene().getRoot())
                    .filter(node -> isControl(node) || "board".equals(node.getId()))
                    .filter(node -> node.localToScene(node.getLayoutBounds()).intersects(hint))
                    .toList());
            assertThat(covered).as(field).isEmpty();
        });
    }

    private Bounds getSceneBounds(Node node) {
        return callOnFxThread(() -> node.localToScene(node.getLayoutBounds()));
    }

    /** Returns the ids of the visible controls, excluding hash chips, which belong to the board. */
    private List<String> getVisibleControlIds() {
        return callOnFxThread(() -> getVisibleNodes(stage.getScene().getRoot())
                .filter(FirstScreenTest::isControl)
                .map(node -> String.valueOf(node.getId()))
                .filter(id -> !id.startsWith("hash-"))
                .toList());
    }

    private static boolean isControl(Node node) {
        return node instanceof ButtonBase || node instanceof TextInputControl || node instanceof Slider;
    }
}
