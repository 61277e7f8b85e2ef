package org.bloomscope.web.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.bloomscope.io.course.Course;
import org.bloomscope.web.BrowserExtension;
import org.bloomscope.web.ExportedSite;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Sends random input events to pages in a phone-sized viewport. {@code -Devents} sets the event count, and {@code
 * -Dseed} the seed.
 */
class RandomPageBrowserTest {
    @RegisterExtension
    static final BrowserExtension BROWSER = new BrowserExtension();

    private static final List<String> INPUT_TEXTS = List.of(
            "apple",
            "mango",
            "7",
            "3",
            "64",
            "1%",
            "1, 7",
            "x mod 7",
            "cat 1 4",
            "cat, dog",
            "",
            "-3",
            "漢字🍎",
            "<img id=typed>");

    /**
     * A script that takes random numbers and input texts, and returns the ids of the controls that it used and any
     * errors.
     */
    private static final String RANDOM_EVENTS_SCRIPT = """
            const [rolls, texts, done] = arguments, used = new Set(), faults = [];
            addEventListener('error', event => faults.push(event.message));
            (async () => {
              for (const [which, what] of rolls) {
                const controls = [...(document.querySelector('dialog[open]') ?? document)
                    .querySelectorAll('button, input, select, textarea, summary, [role=button]')]
                    .filter(control => !control.disabled && control.checkVisibility());
                const next = what % 4 == 0 && controls.find(control => control.id == 'next');
                const control = next || controls[which % controls.length];
                used.add(control.id);
                if (control.matches('select, textarea, input:not([type=checkbox], [type=radio])')) {
                  control.value = control.matches('select') ? control.options[what % control.length].value
                      : control.type == 'range' ? +control.min + what % (control.max - control.min + 1)
                      : texts[what % texts.length];
                  ['input', 'change'].forEach(type => control.dispatchEvent(new Event(type, {bubbles: true})));
                } else {
                  control.dispatchEvent(new MouseEvent('click', {bubbles: true, cancelable: true}));
                }
                await new Promise(resume => setTimeout(resume));
                if (document.documentElement.scrollWidth > innerWidth) faults.push('It scrolls sideways');
                if (document.getElementById('typed')) faults.push('Typed text became markup');
                if (faults.length) return faults.push('after ' + control.id + ' ' + control.value);
              }
            })().catch(error => faults.push(String(error))).then(() => done([[...used], faults]));""";

    @ParameterizedTest
    @ValueSource(strings = {"explore.html", "exercises.html"})
    void toolPageHandlesRandomEvents(String name) {
        assertHandlesRandomEvents(ExportedSite.getPage(name));
    }

    @ParameterizedTest
    @ValueSource(strings = {"borrowed-bits", "why-half-full", "cuckoo-filters"})
    void lessonPageHandlesRandomEvents(String name) {
        assertHandlesRandomEvents(ExportedSite.getPage(Course.getBuiltIn().getLessonByName(name)));
    }

    private static void assertHandlesRandomEvents(Path page) {
        Random random = new Random(Long.getLong("seed", 1));
        List<List<Integer>> randomPairs = Stream.generate(() -> List.of(random.nextInt(10_000), random.nextInt(10_000)))
                .limit(Integer.getInteger("events", 100))
                .toList();
        BROWSER.open(page, 390, 664);
        BROWSER.waitUntilLive();

        List<?> result =
                (List<?>) BROWSER.getDriver().executeAsyncScript(RANDOM_EVENTS_SCRIPT, randomPairs, INPUT_TEXTS);

        assertThat((List<?>) result.get(1)).isEmpty();
        assertThat((List<?>) result.getFirst()).as("the controls used").hasSizeGreaterThan(5);
    }
}
