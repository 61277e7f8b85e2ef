package org.bloomscope.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.bloomscope.view.graphics.SvgWriter;
import org.bloomscope.web.dom.DomEvent;
import org.bloomscope.web.dom.DomNode;
import org.bloomscope.web.dom.Element;
import org.bloomscope.web.dom.HtmlWriter;
import org.bloomscope.web.dom.Viewport;
import org.bloomscope.web.page.LivePage;
import org.bloomscope.web.page.PageData;
import org.bloomscope.web.page.PageHost;

/**
 * Runs a script against a page, on the JVM or in {@code engine.js}. Each line of a script is one of:
 *
 * <ul>
 *   <li>{@code ID EVENT [TEXT]}, which fails unless the element exists and has a handler. A disabled element ignores the event.
 *   <li>{@code key NAME}
 *   <li>{@code wait}, which advances the clock by {@link #WAIT_NANOS}
 *   <li>{@code rest}, which advances it past the end of all animation
 *   <li>{@code show}, which records the page's HTML
 * </ul>
 */
public final class PageScriptRunner {
    /** Longer than any frame, and not a multiple of a frame's duration, so that some snapshots are in mid-animation. */
    private static final long WAIT_NANOS = 410_000_000;

    private static final long REST_NANOS = 10_000 * WAIT_NANOS;

    /** The JavaScript counterpart of {@link #play}. It runs the shipped engine. */
    public static final String PLAY_FUNCTION = """
            (data, demo, script, width, height) => {
              const page = openBloomscopePage(data, demo), snapshots = [];
              for (const line of script) {
                const [target, event, ...text] = line.split(' ');
                if (target === 'show') snapshots.push(page.render(width, height));
                else if (target === 'key') page.press(event);
                else if (target === 'wait') page.advance(%s);
                else if (target === 'rest') page.advance(%s);
                else if (!page.dispatch(target, event, text.join(' '))) throw new Error('No element handles: ' + line);
              }
              return snapshots;
            }""".formatted(WAIT_NANOS, REST_NANOS);

    private PageScriptRunner() {}

    /** Returns the HTML at each {@code show} of {@code script}, with drawings laid out for {@code viewport}. */
    public static List<String> play(PageData data, List<String> script, Viewport viewport) {
        LivePage page = LivePage.open(data, PageHost.NONE);
        List<String> snapshots = new ArrayList<>();
        for (String line : script) {
            String[] tokens = line.split(" ", 3);
            switch (tokens[0]) {
                case "show" ->
                    snapshots.add(HtmlWriter.write(
                            page.render(), renderer -> SvgWriter.renderInline(viewport.draw(renderer), "")));
                case "key" -> page.handleKey(tokens[1]);
                case "wait" -> advanceClock(page, WAIT_NANOS);
                case "rest" -> advanceClock(page, REST_NANOS);
                default -> dispatchEvent(page, tokens[0], tokens[1], tokens.length > 2 ? tokens[2] : "");
            }
        }
        return snapshots;
    }

    private static void advanceClock(LivePage page, long nanos) {
        if (page.isAnimating()) {
            page.advance(nanos);
        }
    }

    private static void dispatchEvent(LivePage page, String id, String event, String text) {
        Element element = page.render().findById(id).orElseThrow(() -> new AssertionError("No element has id " + id));
        if (element.getTag().equals("select")) {
            assertThat(element.getChildren())
                    .as("options of #%s", id)
                    .flatExtracting(option -> ((Element) option).getChildren())
                    .contains(new DomNode.Text(text));
        }
        assertThat(element.getEventTypes()).as("events that #%s handles", id).contains(event);
        element.dispatchEvent(event, DomEvent.of(text));
    }
}
