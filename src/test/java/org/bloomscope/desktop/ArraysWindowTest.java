package org.bloomscope.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.scene.input.KeyCode;
import org.bloomscope.core.hash.formula.FormulaScheme;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.script.model.DemoScript;
import org.junit.jupiter.api.Test;

class ArraysWindowTest extends WindowTest {
    @Test
    void loadArrayAcceptsTextAndClicksAndLeavesKeysUnknown() {
        selectMenuItem("#file", "Start from a given array");
        typeText("#arrayText", "11x");
        assertThat(getText("#arrayStatus")).contains("cannot be a cell");
        typeText("#arrayText", "101");
        click("#arrayBoard");
        assertThat(getText("#arrayStatus")).contains("Full");
        click("#startFromArray");
        waitUntilIdle();
        submitText("#word", "kiwi");
        assertThat(getText("#verdict")).contains("possibly", "keys are unknown").doesNotContain("never added");
    }

    @Test
    void intersectionMarksMismatchedBitsAndAllowsChecks() {
        selectMenuItem("#file", "Combine with a second filter");
        typeText("#listText", "peach\nhorse");
        click("#intersection");
        waitUntilIdle();
        assertThat(getText("#board")).contains("B: peach and horse", "3 bits that no shared key set");
        submitText("#word", "horse");
        assertThat(getText("#verdict")).contains("the intersection kept bits 7, 6 and 23");
        assertThat(findNode("#stray-23")).isPresent();
    }

    @Test
    void cuckooFilterAcceptsThreeCustomFormulas() {
        selectMenuItem("#edit", "Empty the filter");
        click("Settings");
        selectMenuItem("#kind", "Cuckoo");
        click("#scheme-own");
        waitUntilIdle();
        submitText("#word", "21");
        assertThat(getText("#board")).contains("h2 xor");
        assertThat(getText("#verdict")).contains("5 xor 5 = 0");
    }

    @Test
    void listDialogKeepsTextWhenHashesRejectKeys() {
        runOnFxThread(() -> mainWindow
                .getExploreModel()
                .open(() -> DemoScript.EMPTY.withInitialConfig(
                        FilterConfig.DEFAULT.withHashes(1).withScheme(FormulaScheme.of(List.of("x mod 5"))))));
        selectMenuItem("#file", "Combine");
        typeText("#listText", "fig");

        click("#union");
        press(KeyCode.ESCAPE);

        assertThat(getText("#listText")).isEqualTo("fig");
    }
}
