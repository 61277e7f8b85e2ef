package org.bloomscope.browser;

import org.teavm.jso.JSBody;

/** Keeps a SCORM package's page within the browser's viewport when an LMS embeds it in a frame. */
final class HostFrame {
    /** The top margin in pixels. It allows for an LMS's fixed navigation bar, which is 61 pixels high in Moodle. */
    private static final int TOP_MARGIN = 64;

    private HostFrame() {}

    /**
     * Scrolls the frame into view, and limits the page to the visible height through {@code --visible-height}.
     *
     *
     * <p>Moodle's frame is at least 666 pixels high and starts below its headings, so on a laptop the page's buttons
     * would otherwise be outside the viewport.
     */
    static void fitToViewport() {
        fitToViewport(TOP_MARGIN);
    }

    // The LMS resizes the frame after loading. Access to its window throws if it is cross-origin.
    @JSBody(params = "topMargin", script = """
            function fit() {
                try {
                    var frame = window.frameElement, style = document.documentElement.style;
                    if (!frame) return;
                    var bounds = frame.getBoundingClientRect(), viewportHeight = parent.innerHeight;
                    if (bounds.bottom > viewportHeight + 1 && bounds.top > topMargin) {
                        frame.style.scrollMarginTop = topMargin + 'px';
                        frame.scrollIntoView({block: 'start', behavior: 'instant'});
                    }
                    var top = Math.min(topMargin, Math.max(0, frame.getBoundingClientRect().top));
                    style.setProperty('--visible-height', viewportHeight - top + 'px');
                } catch (denied) {}
            }
            fit();
            addEventListener('resize', fit);
            try { if (parent !== window) parent.addEventListener('resize', fit); } catch (denied) {}""")
    private static native void fitToViewport(int topMargin);
}
