package org.bloomscope.web.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bloomscope.cli.CliResult;
import org.bloomscope.exercise.ExerciseType;
import org.bloomscope.web.BrowserExtension;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class WorksheetBrowserTest {
    @RegisterExtension
    static final BrowserExtension BROWSER = new BrowserExtension();

    private static final int VARIANT_COUNT = 3;

    @TempDir
    Path directory;

    private Path getPagePath(String name) {
        return directory.resolve(name + ".html");
    }

    private void writeWorksheet(String... options) {
        CliResult result = CliResult.run(Stream.concat(
                        Stream.of(
                                "worksheet",
                                "--variants",
                                "" + VARIANT_COUNT,
                                "--out",
                                getPagePath("sheet").toString(),
                                "--key",
                                getPagePath("key").toString()),
                        Stream.of(options))
                .toArray(String[]::new));
        assertThat(result.status()).as(result.err()).isZero();
    }

    @Test
    void worksheetFitsViewportAndRequestsNoResources() throws IOException {
        writeWorksheet(
                "--count",
                "" + ExerciseType.ALL.size(),
                "--types",
                ExerciseType.ALL.stream().map(ExerciseType::getTypeName).collect(Collectors.joining(",")));
        for (String name : List.of("sheet", "key")) {
            for (int width : List.of(390, 1280)) {
                BROWSER.open(getPagePath(name), width, 800);
                BROWSER.saveScreenshot(name + "-" + width);
                assertThat(BROWSER.hasHorizontalOverflow()).isFalse();
                assertThat(BROWSER.getRequestCount()).isZero();
                assertThat(BROWSER.evaluate("document.querySelectorAll('section').length"))
                        .isEqualTo("" + VARIANT_COUNT * ExerciseType.ALL.size());
                assertThat(
                                BROWSER.evaluate(
                                        "[...document.querySelectorAll('td, th, p, li')].filter(e => e.scrollWidth > e.clientWidth + 1).length"))
                        .isEqualTo("0");
            }
        }
    }

    @Test
    void arraysAreEmptyInWorksheetAndFilledInAnswerKey() {
        writeWorksheet("--types", "bits,counting");
        String cellsEmptyExpression =
                "[...new Set([...document.querySelectorAll('td')].map(cell => cell.textContent === ''))]";
        BROWSER.open(getPagePath("sheet"), 1280, 800);
        assertThat(BROWSER.evaluate(cellsEmptyExpression)).isEqualTo("[true]");
        BROWSER.open(getPagePath("key"), 1280, 800);
        assertThat(BROWSER.evaluate(cellsEmptyExpression)).isEqualTo("[false]");
    }

    @Test
    void printUsesTwoPagesPerVariantWithDefaultTypes() throws IOException {
        writeWorksheet("--count", "" + ExerciseType.DEFAULT_TYPES.size());
        for (String name : List.of("sheet", "key")) {
            BROWSER.open(getPagePath(name), 1280, 800);
            for (BrowserExtension.PaperSize paper : BrowserExtension.PaperSize.values()) {
                assertThat(BROWSER.printToPdf(name, paper))
                        .as("%s on %s", name, paper)
                        .isEqualTo(2 * VARIANT_COUNT);
            }
        }
    }

    @Test
    void printStartsEachVariantOnNewPage() throws IOException {
        writeWorksheet("--count", "1");
        BROWSER.open(getPagePath("sheet"), 1280, 800);
        assertThat(BROWSER.printToPdf("short", BrowserExtension.PaperSize.A4)).isEqualTo(VARIANT_COUNT);
    }
}
