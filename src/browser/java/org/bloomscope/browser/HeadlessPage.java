package org.bloomscope.browser;

import java.util.Optional;
import org.bloomscope.view.graphics.SvgWriter;
import org.bloomscope.web.dom.DomEvent;
import org.bloomscope.web.dom.Element;
import org.bloomscope.web.dom.HtmlWriter;
import org.bloomscope.web.dom.Viewport;
import org.bloomscope.web.page.LivePage;
import org.teavm.jso.JSExport;

/** The JavaScript binding of a {@link LivePage} that is attached to no document and no clock. */
public final class HeadlessPage {
    private final LivePage page;

    HeadlessPage(LivePage page) {
        this.page = page;
    }

    /** Returns the page's HTML, with drawings laid out for {@code width} by {@code height} pixels. */
    @JSExport
    public String render(int width, int height) {
        Viewport viewport = new Viewport(width, height);
        return HtmlWriter.write(page.render(), renderer -> SvgWriter.renderInline(viewport.draw(renderer), ""));
    }

    @JSExport
    public void press(String key) {
        page.handleKey(key);
    }

    @JSExport
    public void advance(double nanos) {
        if (page.isAnimating()) {
            page.advance((long) nanos);
        }
    }

    /** Returns whether an element with {@code id} exists and has a handler for {@code event}. */
    @JSExport
    public boolean dispatch(String id, String event, String text) {
        Optional<Element> target = page.render()
                .findById(id)
                .filter(element -> element.getEventTypes().contains(event));
        target.ifPresent(element -> element.dispatchEvent(event, DomEvent.of(text)));
        return target.isPresent();
    }
}
