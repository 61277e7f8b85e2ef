package org.bloomscope.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** Tests blocked, scalable, cuckoo and xor filters on the Explore screen. */
class FilterKindsWindowTest extends WindowTest {
    private void selectKind(String kind) {
        waitUntilIdle();
        click("#side-settings");
        selectMenuItem("#kind", kind);
        waitUntilIdle();
    }

    private void addKey(String key) {
        typeText("#word", key);
        click("#add");
        waitUntilIdle();
    }

    @Test
    void addReportsFailureAndKeepsKeysWhenCuckooFilterIsFull() {
        selectKind("Cuckoo");
        assertThat(findNode("#bits")).isEmpty();
        addKey("a");
        addKey("a");
        addKey("a");
        addKey("a");
        List<Integer> before = getDisplayedSetBits();
        addKey("a");
        assertThat(getText("#verdict")).contains("“a” was not added", "Too many repeats", "Nothing was lost");
        assertThat(getDisplayedSetBits()).hasSize(7).isEqualTo(before);
    }

    @Test
    void addGrowsScalableFilterAndUndoShrinksIt() {
        selectKind("Scalable");
        addKey("1..3");
        assertThat(getCellNodes()).hasSize(30);
        addKey("peach");
        assertThat(getCellNodes()).hasSize(110);
        assertThat(getText("#verdict")).contains("the filter grew stage 2");
        selectMenuItem("#edit", "Undo");
        waitUntilIdle();
        assertThat(getCellNodes()).hasSize(30);
    }

    @Test
    void checkSkipsLaterStagesWhenFirstStageMatches() {
        selectKind("Scalable");
        addKey("1..4");
        submitText("#word", "apple");
        assertThat(getText("#hash-4")).endsWith("not needed");
    }

    @Test
    void xorSlotShowsOwnerWhenValueIsZero() {
        selectKind("Xor");
        List.of("watermelon", "strawberry", "fig").forEach(this::addKey);
        assertThat(getDisplayedSetBits()).hasSize(5);
        assertThat(getText("#board").split(" ")).contains("apple", "banana", "cherry", "watermelon", "strawberry");
        assertThat(callOnFxThread(() -> findNumberedNodes("owner").count())).isEqualTo(6);
    }

    @Test
    void selectKindKeepsPresentationMode() {
        waitUntilIdle();
        press(KeyCode.F5);
        openPresentSettings();
        selectMenuItem("#side-kind", "Cuckoo");
        assertThat(getText("#board")).contains("bucket 7");
        assertThat(callOnFxThread(stage::isFullScreen)).isTrue();
    }

    @Test
    void incrementSkipsValuesThatRoundToCurrentSize() {
        selectKind("Blocked");
        click("#moreBits");
        waitUntilIdle();
        assertThat(getCellNodes()).hasSize(60);
        click("#moreBits");
        waitUntilIdle();
        assertThat(getCellNodes()).hasSize(120);
    }

    @Test
    void configChangeRestoresRequestedBitsAfterRounding() {
        selectKind("Partitioned");
        assertThat(getCellNodes()).hasSize(30);
        selectKind("Standard");
        assertThat(getCellNodes()).hasSize(32);
        assertThat(getDisplayedSetBits()).containsExactly(6, 7, 12, 18, 20, 23, 24, 27, 30);

        selectKind("Blocked");
        submitText("#bits", "256");
        assertThat(getCellNodes()).hasSize(252);
        submitText("#hashes", "7");
        submitText("#hashes", "5");
        assertThat(getCellNodes()).hasSize(240);
        submitText("#hashes", "8");
        assertThat(getCellNodes()).hasSize(256);
    }

    @Test
    void addExplainsThatXorFilterIsImmutable() {
        selectKind("Xor");
        addKey("peach");
        assertThat(getText("#verdict")).contains("Added “peach”", "A real one cannot add", "4 keys");
    }

    @Test
    void schemeSelectorHidesSchemesUnsupportedByKind() {
        selectKind("Cuckoo");
        assertThat(findNode("#scheme-classic")).isEmpty();
        assertThat(findNode("#scheme-own"))
                .as("a cuckoo filter can be worked by hand")
                .isPresent();
        selectKind("Blocked");
        assertThat(List.of("#scheme-classic", "#scheme-own"))
                .allMatch(id -> findNode(id).isEmpty());
        assertThat(findNode("#seed")).isPresent();
        selectKind("Standard");
        assertThat(List.of("#scheme-classic", "#scheme-own"))
                .noneMatch(id -> findNode(id).orElseThrow().isDisabled());
    }
}
