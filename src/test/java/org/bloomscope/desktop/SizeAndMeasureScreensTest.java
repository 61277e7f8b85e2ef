package org.bloomscope.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class SizeAndMeasureScreensTest extends WindowTest {
    @Test
    void sizeUpdatesResultsWhileTyping() {
        click("#tab-size");
        assertThat(getText("#results"))
                .contains("1.2 MB", "9,592,957 bits and 7 hashes", "Textbook rate", "(log scale)");
        click("#sizeTab-why");
        assertThat(getAccessibleText("#sideView"))
                .contains("9,585,059", "A close approximation")
                .doesNotContain("misses");
        click("#sizeTab-answer");
        selectMenuItem("#sizePresets", "links");
        assertThat(getText("#comparison")).contains("3.59 MB", "20 MB");
        selectMenuItem("#sizePresets", "usernames");
        assertThat(getText("#comparison")).contains("600 MB", "48 GB");
        typeText("#rate", "150%");
        assertThat(getText("#message")).contains("is not a rate");
        typeText("#rate", "0,01");
        typeText("#items", "3");
        assertThat(getText("#shape")).isEqualTo("31 bits and 6 hashes");
        click("#sizeTab-why");
        assertThat(getAccessibleText("#sideView")).contains("misses the target", "1.27987%");
        click("#sizeTab-answer");
        robot.moveTo("#byHashes");
        assertThat(getText("#byHashes")).containsPattern("\\d+ hashes: [\\d.]+%");
        click("#toExplore");
        waitUntilIdle();
        assertThat(getText("#verdict")).contains("31 bits and 6 strong hashes");
    }

    @Test
    void sizeSolvesForSelectedUnknownAndHidesItsField() {
        click("#tab-size");
        assertThat(findNode("#bits")).isEmpty();
        typeText("#hashes", "3");
        assertThat(getText("#shape")).isEqualTo("12,364,168 bits and 3 hashes");
        typeText("#hashes", "");
        click("#goal-items");
        assertThat(findNode("#items")).isEmpty();
        typeText("#bits", "512 MiB");
        assertThat(getText("#answer")).isEqualTo("447,721,001");
        typeText("#bits", "120B");
        assertThat(getText("#message")).contains("could be bytes or billions");
        typeText("#bits", "4");
        assertThat(getText("#message")).contains("Not even one key fits");
        assertThat(findNode("Measure it")).isEmpty();
        typeText("#bits", "2 kB");
        String capacityText = getText("#answer");
        click("#toMeasure");
        assertThat(getText("#chartTitle")).isEqualTo(capacityText + " keys in 16,000 bits and 7 hashes");
    }

    @Test
    void sizeCalculationAndChartsUseEnteredHashCount() {
        click("#tab-size");
        click("#goal-rate");
        typeText("#items", "10^9");
        typeText("#bits", "8 bits per key");
        typeText("#hashes", "3");
        assertThat(getText("#answer")).isEqualTo("3.0579%");

        assertThat(getText("#sizingNote")).contains("6 hashes would give 2.16%");
        assertThat(getText("#byHashes")).contains("Yours: 3", "Best: 6");
        assertThat(getText("#byRate")).contains("3 hashes");
        click("#sizeTab-why");
        assertThat(getAccessibleText("#sideView"))
                .contains("^k = (1 − e^(−3 × 1,000,000,000/8,000,000,000))^3 ≈ 3.06%");
        press(KeyCode.F5);
        assertThat(getText("#results")).contains("n keys, m bits, k hashes");
    }

    @Test
    void keyLengthFieldStaysEnabledWhenInputIsInvalid() {
        click("#tab-size");
        typeText("#itemBytes", "x");
        assertThat(getNode("#itemBytes").isDisabled()).isFalse();
        typeText("#itemBytes", "30");
        assertThat(getText("#comparison")).contains("30 MB");
    }

    @Test
    void measureReportsNarrowIntervalFor100000Keys() {
        click("#tab-measure");
        typeText("#items", "100k");
        click("#run");
        assertThat(getText("#cost")).contains("1 filter in");
        assertThat(getText("#measured")).contains("958 of 100k queries", "0.899% to 1.02%");
        assertThat(getText("#predicted")).contains("Inside the interval");
    }

    @Test
    void measureRunsAndExportsResultFromSizeScreen() throws IOException {
        click("#tab-size");
        typeText("#items", "50k");
        click("#toMeasure");
        assertThat(getText("#status")).isEqualTo("Finished");
        assertThat(getText("#falseNegatives")).contains("0 of");
        assertThat(getText("#predicted")).contains("1%", "Inside the interval");
        chosenFile = Optional.of(tempDirectory.resolve("points.csv"));
        click("#saveCsv");
        assertThat(Files.readAllLines(chosenFile.get()))
                .hasSize(11)
                .last()
                .asString()
                .startsWith("strong,479650,7,50000,");
        chosenFile = Optional.of(tempDirectory.resolve("chart.png"));
        click("#savePng");
        assertThat(ImageIO.read(chosenFile.get().toFile()).getWidth()).isGreaterThan(1000);
    }

    @Test
    void measureRejectsOversizedFilterAndCancelsLongRun() {
        click("#tab-measure");
        typeText("#items", "10B");
        click("#run");
        assertThat(getText("#message")).contains("needs 12.1 GB");
        typeText("#items", "1000");
        typeText("#probes", "1e11");
        robot.clickOn("#run");
        assertThat(getText("#run")).isEqualTo("Cancel");
        click("#run");
        assertThat(getText("#status")).startsWith("Cancelled");
    }

    @Test
    void measureComparesSchemesAndAcceptsWordList() throws IOException {
        click("#tab-measure");
        selectMenuItem("#measurePresets", "Classic against strong");
        assertThat(getText("#measured")).containsPattern("Classic, measured [23]\\.\\d+%");
        chosenFile = Optional.of(Files.writeString(tempDirectory.resolve("own.csv"), "a,1\nb,2\nb,3\nc,4\nd,5"));
        click("#goal-items");
        selectMenuItem("#keys", "word list");
        click("#openListFile");
        click("#useTheseWords");
        assertThat(getText("#keys")).isEqualTo("Your list of 4 words");
        assertThat(getNode("#goal-items").isDisabled()).isTrue();
        selectMenuItem("#study", "Sweep");
        typeText("#trials", "10");
        click("#run");
        assertThat(getText("#chartTitle")).isEqualTo("4 keys in 32 bits");
    }

    @Test
    void clickOnTextDoesNothingWhenNoTermIsLinked() {
        click("#tab-size");
        String before = getText("#textbookRate");
        click("#textbookRate");
        assertThat(errors).isEmpty();
        assertThat(getText("#textbookRate")).isEqualTo(before);
    }

    @Test
    void sizeDerivesRateAndShowsTextbookRateOnEveryTab() {
        click("#tab-size");
        click("#goal-rate");
        typeText("#items", "100");
        typeText("#bits", "1000");
        typeText("#hashes", "5");
        for (String tab : List.of("answer", "kinds", "why")) {
            click("#sizeTab-" + tab);
            assertThat(getAccessibleText("#textbookRate")).endsWith("0.943%");
            assertThat(getText("#answer")).startsWith("0.948");
        }
        assertThat(getAccessibleText("#mainView")).contains("0.999", "0.6064", "0.6065", "39.35%", "0.943%", "0.948%");
    }

    @Test
    void sizeAndMeasureCompareFilterKinds() {
        click("#tab-size");
        click("#sizeTab-kinds");
        assertThat(getAccessibleText("#mainView"))
                .contains("cuckoo, 10.53, 1.32 MB, 0.74%, until full, members, no", "lower bound, 6.64")
                .doesNotContain("erasing");
        click("#sizeTab-use");
        assertThat(getText("#snippets")).contains("Guava", "BF.RESERVE my_filter 0.01 1000000 NONSCALING");
        selectMenuItem("#designKind", "Cuckoo");
        assertThat(getText("#snippets")).contains("CF.RESERVE").doesNotContain("BF.RESERVE");
        assertThat(getText("#warnings")).contains("95% full", "removing a non-member can lose a key");
        selectMenuItem("#designKind", "Xor");
        assertThat(getText("#answer")).isEqualTo("1.08 MB");
        assertThat(findNode("#hashes")).isEmpty();
        typeText("#items", "2000");
        click("#toMeasure");
        assertThat(getText("#chartTitle")).contains("2,000 keys in", "xor filter");
        assertThat(getText("#predicted")).contains("0.781%");
        assertThat(getText("#cost")).containsPattern("[\\d,]+ ns an add, [\\d,]+ ns a check");
        assertThat(getAccessibleText("#reads")).contains("3 reads").doesNotContain("1 read");
        selectMenuItem("#study", "twice");
        assertThat(getText("#message")).contains("cannot be overfilled");
        selectMenuItem("#designKind", "All kinds");
        click("#run");
        assertThat(getAccessibleText("#measureChart"))
                .contains("blocked", "scalable", "cuckoo")
                .doesNotContain(", –");
        assertThat(getAccessibleText("#reads")).contains("blocked, 1, 1");
        assertThat(getText("#falseNegatives")).contains("0 of");
    }

    /** Returns the accessible text of all visible nodes under the node matching {@code query}, one per line. */
    private String getAccessibleText(String query) {
        Node root = getNode(query);
        return callOnFxThread(() -> getVisibleNodes(root)
                .map(Node::getAccessibleText)
                .filter(Objects::nonNull)
                .collect(Collectors.joining("\n")));
    }

    @Test
    void measureMarksResultsStaleWhenInputsChange() {
        click("#tab-measure");
        typeText("#items", "1000");
        click("#run");
        typeText("#items", "2000");
        assertThat(getText("#status")).isEqualTo("Inputs changed");
        assertThat(hasPseudoClass(getNode("#measured"), "stale")).isTrue();
        typeText("#items", "1,000");
        assertThat(getText("#status")).isEqualTo("Finished");
        assertThat(hasPseudoClass(getNode("#measured"), "stale")).isFalse();
    }

    @Test
    void measureImportsSizeOnceAndHintCoversOnlyStaleResult() {
        click("#tab-size");
        typeText("#items", "many");
        layOutScene();
        assertThat(getRoundedBounds("#message")).isEqualTo(getRoundedBounds("#featured"));
        typeText("#items", "50k");
        click("#tab-measure");
        assertThat(getText("#chartTitle")).startsWith("50,000 keys");
        typeText("#items", "many");
        layOutScene();
        assertThat(getRoundedBounds("#message")).isEqualTo(getRoundedBounds("#tiles"));
        typeText("#items", "700");
        click("#tab-size");
        click("#tab-measure");
        assertThat(getText("#chartTitle")).startsWith("700 keys");
    }

    private List<Long> getRoundedBounds(String query) {
        Node node = getNode(query);
        Bounds bounds = callOnFxThread(() -> node.localToScene(node.getLayoutBounds()));
        return Stream.of(bounds.getMinX(), bounds.getMinY(), bounds.getWidth(), bounds.getHeight())
                .map(Math::round)
                .toList();
    }

    @Test
    void sizeUsesResultAsInputWhenUnknownChanges() {
        click("#tab-size");
        selectMenuItem("#designKind", "Xor");
        typeText("#rate", "0.2%");
        String size = getText("#shape");

        click("#goal-rate");
        assertThat(getText("#answer")).isEqualTo("0.19531%");
        click("#sizeTab-kinds");
        assertThat(getText("#mainView")).contains("not to fit in 1.38 MB");

        click("#goal-bits");
        assertThat(getText("#shape")).isEqualTo(size);
    }
}
