package org.bloomscope.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.bloomscope.common.text.Notation;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.export.site.LessonPageExporter;
import org.bloomscope.io.course.LessonEntry;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.StepDefinition;
import org.bloomscope.script.state.FilterState;
import org.bloomscope.web.BrowserExtension;

/**
 * Measures an exported page's first paint, time to interactive and input latency in a CPU-throttled Chromium, and its
 * frame rate without throttling.
 */
public final class PageBenchmark {
    private static final int CPU_THROTTLING_RATE = 4;
    private static final int LOAD_COUNT = 5;

    private static final String RECORD_INTERACTIVE_TIME_SCRIPT = """
            new MutationObserver(() => requestAnimationFrame(() => setTimeout(() => window.liveAt = performance.now())))
                .observe(document, {subtree: true, attributeFilter: ['data-live']});""";

    /** A script that measures the time from each click to the end of the frame that shows its result. */
    private static final String INPUT_LATENCY_SCRIPT = """
            const done = arguments[0], times = [], word = document.querySelector('#word');
            const painted = () => new Promise(then => requestAnimationFrame(() => setTimeout(then)));
            (async () => {
              for (let turn = 0; turn < 12; turn++) {
                word.value = 'word' + turn;
                word.dispatchEvent(new Event('input'));
                await painted();
                const start = performance.now();
                document.querySelector(turn % 2 ? '#check' : '#add').click();
                do await painted(); while (document.querySelector('.busy'));
                times.push(performance.now() - start);
                await new Promise(then => setTimeout(then, 1500));
              }
              times.sort((a, b) => a - b);
              done(`median ${times[6].toFixed()} ms, slowest ${times[11].toFixed()} ms`);
            })();""";

    private static final String FRAME_RATE_SCRIPT = """
            const done = arguments[0], gaps = [], word = document.querySelector('#word');
            const frame = () => new Promise(requestAnimationFrame);
            (async () => {
              for (let turn = 0; turn < 8; turn++) {
                word.value = 'word' + turn;
                word.dispatchEvent(new Event('input'));
                document.querySelector('#add').click();
                await frame();
                for (let last = await frame(), end = last + 900, now; last < end; last = now) {
                  now = await frame();
                  gaps.push(now - last);
                }
              }
              const rate = 1000 * gaps.length / gaps.reduce((a, b) => a + b);
              done(`${rate.toFixed(1)} frames a second, longest gap ${Math.max(...gaps).toFixed()} ms`);
            })();""";

    private PageBenchmark() {}

    public static void main(String[] args) throws IOException {
        Path page = Files.createDirectories(Path.of("target", "browser"))
                .resolve("benchmark.html")
                .toAbsolutePath();
        try (BrowserExtension browser = new BrowserExtension()) {
            browser.start();
            browser.executeDevToolsCommand(
                    "Page.addScriptToEvaluateOnNewDocument", Map.of("source", RECORD_INTERACTIVE_TIME_SCRIPT));
            browser.executeDevToolsCommand("Emulation.setCPUThrottlingRate", Map.of("rate", CPU_THROTTLING_RATE));
            Files.write(
                    page,
                    LessonPageExporter.export(
                            LessonEntry.getBuiltIn("add-and-check").load(), Notation.DEFAULT));
            System.out.println("One-file lesson: " + NumberFormats.formatBytes((double) Files.size(page)));
            for (int load = 0; load < LOAD_COUNT; load++) {
                browser.open(page, 390, 664);
                browser.waitUntil("window.liveAt");
                System.out.println("Slowed: first picture at "
                        + browser.evaluate(
                                "performance.getEntriesByName('first-contentful-paint')[0].startTime.toFixed()")
                        + " ms, live at " + browser.evaluate("liveAt.toFixed()") + " ms");
            }
            System.out.println(
                    "Slowed: an action takes a " + browser.getDriver().executeAsyncScript(INPUT_LATENCY_SCRIPT));
            browser.executeDevToolsCommand("Emulation.setCPUThrottlingRate", Map.of("rate", 1));
            for (int cells : List.of(32, 4_096)) {
                Files.write(
                        page,
                        LessonPageExporter.export(
                                new DemoScript(
                                        "",
                                        FilterConfig.DEFAULT.withBits(cells).withSeed(0),
                                        List.of(new StepDefinition(
                                                new Command.AddAll(FilterState.SAMPLE_KEYS), "Fruit.", null))),
                                Notation.DEFAULT));
                browser.open(page, 1366, 657);
                browser.waitUntilLive();
                System.out.println(NumberFormats.formatCount(cells, "cell") + ": "
                        + browser.getDriver().executeAsyncScript(FRAME_RATE_SCRIPT));
            }
        }
    }
}
