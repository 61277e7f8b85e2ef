package org.bloomscope.web.page;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.bloomscope.common.text.Notation;
import org.bloomscope.common.text.TextResources;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.export.site.LessonPageExporter;
import org.bloomscope.io.course.LessonEntry;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.StepDefinition;
import org.bloomscope.web.BrowserExtension;
import org.bloomscope.web.ExportedSite;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Verifies that every lesson fits the viewport in each browser and at each screen size. Each combination of lesson and
 * size runs in one browser, or in all of them with {@code -Dbrowser.everySize=true}.
 */
@Tag("slow")
class CrossBrowserTest {
    private record Screen(int width, int height) {}

    private static final List<Screen> SCREENS =
            List.of(new Screen(390, 664), new Screen(664, 390), new Screen(1366, 657));

    /** A script that clicks Skip or Next until the lesson ends, and returns the layout errors of all frames. */
    private static final String LAYOUT_CHECK_SCRIPT = TextResources.readText(CrossBrowserTest.class, "layout-check.js");

    @ParameterizedTest
    @EnumSource
    void lessonsFitViewportAndAcceptCustomKey(BrowserExtension.BrowserType browserType, @TempDir Path directory)
            throws IOException {
        try (BrowserExtension browser = new BrowserExtension(browserType)) {
            browser.start();
            assertStandalonePageAddsKey(browser, directory);
            List<String> errors = new ArrayList<>();
            int screenIndex = List.of(BrowserExtension.BrowserType.values()).indexOf(browserType);
            for (LessonEntry lesson : LessonEntry.ALL) {
                for (Screen screen : Boolean.getBoolean("browser.everySize")
                        ? SCREENS
                        : List.of(SCREENS.get(screenIndex++ % SCREENS.size()))) {
                    browser.open(ExportedSite.getPage(lesson), "#step=1", screen.width, screen.height);
                    browser.waitUntilLive();
                    ((List<?>) requireNonNull(browser.getDriver().executeAsyncScript(LAYOUT_CHECK_SCRIPT, false)))
                            .forEach(error -> errors.add(lesson.name() + " at " + screen.width + ", " + error));
                }
            }
            Path longTextPage = Files.write(directory.resolve("long.html"), LongTextLesson.exportPage());
            for (Screen screen : SCREENS) {
                browser.open(longTextPage, "#step=1", screen.width, screen.height);
                browser.waitUntilLive();
                ((List<?>) requireNonNull(browser.getDriver().executeAsyncScript(LAYOUT_CHECK_SCRIPT, true)))
                        .forEach(error -> errors.add("long text at " + screen.width + ", " + error));
            }
            for (String page : List.of("index.html", "explore.html", "exercises.html")) {
                for (Screen screen : SCREENS) {
                    browser.open(ExportedSite.getPage(page), screen.width, screen.height);
                    browser.waitUntilLive();
                    assertThat(browser.hasHorizontalOverflow())
                            .as(page + " at " + screen.width)
                            .isFalse();
                }
            }
            assertThat(String.join("\n", errors)).isEmpty();
        }
    }

    /**
     * Checks a standalone page with the strong scheme, a combining character and a ZWJ emoji, each of which depends on
     * a browser API.
     */
    private static void assertStandalonePageAddsKey(BrowserExtension browser, Path directory) throws IOException {
        FilterConfig strongConfig = FilterConfig.DEFAULT.withSeed(Long.MAX_VALUE);
        Path page = Files.write(
                directory.resolve("one.html"),
                LessonPageExporter.export(
                        new DemoScript(
                                "Fruit",
                                strongConfig,
                                List.of(new StepDefinition(
                                        new Command.ShowNote(), "Try a hash: $\\frac{1}{m}$.", null))),
                        Notation.DEFAULT));
        browser.open(page, 390, 664);
        browser.waitUntilLive();
        browser.getDriver()
                .executeScript(
                        "const field = document.querySelector('#word'); field.value = arguments[0]; field.dispatchEvent(new Event('input'));",
                        "e\u0301👩‍👩‍👧");
        browser.click("#add");
        browser.waitUntil("document.querySelector('#verdict')?.textContent.includes('Added')");
        List<String> expected = LongStream.of(strongConfig.createEmptyFilter().computeIndexes("é👩‍👩‍👧"))
                .distinct()
                .sorted()
                .mapToObj(cell -> "bit-" + cell)
                .toList();
        assertThat(browser.evaluate("[...document.querySelectorAll('#board .set')].map(cell => cell.id)"))
                .isEqualTo(expected.toString());
    }
}
