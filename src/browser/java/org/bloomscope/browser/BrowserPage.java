package org.bloomscope.browser;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.bloomscope.view.graphics.Point;
import org.bloomscope.web.page.LivePage;
import org.bloomscope.web.page.PageHost;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

/** Runs a {@link LivePage} in the browser window, and connects it to events, animation frames, the URL and storage. */
final class BrowserPage implements PageHost {
    /** The minimum horizontal distance of a swipe, in pixels. */
    private static final int MIN_SWIPE_DISTANCE = 60;

    /** The maximum time step, so that an animation resumes where it stopped after a hidden tab or a stall. */
    private static final double MAX_FRAME_MILLIS = 100;

    private final Window window = Window.current();
    private final HTMLDocument document = HTMLDocument.current();
    private final HTMLElement root = document.getElementById("page");
    private final DomPainter painter = new DomPainter(root, this::paint);
    private final LivePage page;
    private String pendingFocusId = "";
    private String pendingScrollId = "";
    private String pendingLinkId = "";
    private boolean isFrameRequested;
    private double lastFrameMillis;
    private Optional<Point> touchStart = Optional.empty();

    BrowserPage(Function<PageHost, LivePage> pageFactory) {
        page = pageFactory.apply(this);
    }

    void start() {
        applyUrlFragment();
        paint();
        addListener("hashchange", _ -> {
            applyUrlFragment();
            paint();
        });
        // Back navigation may restore a cached page after the user's progress has changed on another page.
        addListener("pageshow", _ -> paint());
        addListener("visibilitychange", _ -> {
            page.setHidden(Dom.isHidden());
            paint();
        });
        addListener("online", _ -> {
            page.onOnline();
            paint();
        });
        addListener("pagehide", _ -> page.onUnload());
        addListener("resize", _ -> {
            painter.redraw();
            PageLayout.scrollToFocusedField();
        });
        // Safari's keyboard resizes only the visual viewport.
        Dom.getVisualViewport().addEventListener("resize", _ -> {
            if (!Dom.isZoomed()) {
                PageLayout.scrollToFocusedField();
            }
        });
        // Scroll events do not bubble, so the listener uses the capture phase.
        root.addEventListener("scroll", _ -> PageLayout.updateScrollIndicators(), true);
        addListener("keydown", this::handleKeyDown);
        addListener(
                "touchstart",
                event -> touchStart = Dom.isTargetWithin(event, ".canvas, .slide") && !Dom.isZoomed()
                        ? Optional.of(getTouchPoint(event))
                        : Optional.empty());
        addListener("touchend", event -> touchStart.ifPresent(from -> handleSwipe(from, getTouchPoint(event))));
        addListener(
                "beforeprint",
                _ -> page.renderForPrint().ifPresent(html -> {
                    document.getElementById("handout").setInnerHTML(html);
                    PageLayout.shrinkHandoutToFit();
                }));
        root.removeAttribute("inert");
        root.setAttribute("data-live", "");
    }

    private void addListener(String type, Consumer<Event> listener) {
        window.addEventListener(type, listener::accept);
    }

    private void applyUrlFragment() {
        String hash = window.getLocation().getHash();
        if (hash.matches("#step=[0-9]{1,9}")) {
            page.goToStep(Integer.parseInt(hash.substring("#step=".length())));
        } else if (hash.equals(LivePage.RETRY_FRAGMENT)) {
            page.retryQuestions();
        } else if (hash.startsWith("#type=")) {
            page.goToExercise(hash.substring("#type=".length()));
        }
    }

    private void handleKeyDown(Event event) {
        String key = Dom.getKeyName(event);
        boolean activatesControl = (key.equals("Enter") || key.equals(" ")) && Dom.isTargetWithin(event, "button, a");
        boolean isTextInput = Dom.isTargetWithin(event, "input, textarea, select") && !key.startsWith("Page");
        if (!activatesControl && !isTextInput && !Dom.isTargetWithin(event, "dialog") && page.handleKey(key)) {
            event.preventDefault();
            paint();
        }
    }

    private static Point getTouchPoint(Event event) {
        return new Point(Dom.getTouchCoordinate(event, "clientX"), Dom.getTouchCoordinate(event, "clientY"));
    }

    private void handleSwipe(Point from, Point to) {
        double deltaX = to.x() - from.x();
        if (Math.abs(deltaX) > Math.max(MIN_SWIPE_DISTANCE, 2 * Math.abs(to.y() - from.y()))
                && page.handleKey(deltaX < 0 ? "ArrowRight" : "ArrowLeft")) {
            paint();
        }
    }

    private void paint() {
        painter.paint(page.render());
        if (!pendingFocusId.isEmpty()) {
            String id = pendingFocusId;
            pendingFocusId = "";
            Dom.focus(id);
        }
        if (!pendingScrollId.isEmpty()) {
            Dom.scrollIntoView(pendingScrollId);
            pendingScrollId = "";
        }
        if (!pendingLinkId.isEmpty()) {
            String id = pendingLinkId;
            pendingLinkId = "";
            Dom.click(id);
        }
        if (!isFrameRequested && page.isAnimating()) {
            isFrameRequested = true;
            lastFrameMillis = Dom.getCurrentMillis();
            Window.requestAnimationFrame(this::handleAnimationFrame);
        }
    }

    private void handleAnimationFrame(double now) {
        double millis = Math.max(0, Math.min(MAX_FRAME_MILLIS, now - lastFrameMillis));
        lastFrameMillis = now;
        if (page.isAnimating() && page.advance((long) (millis * 1e6))) {
            paint();
        } else {
            painter.paintFigures();
        }
        isFrameRequested = page.isAnimating();
        if (isFrameRequested) {
            Window.requestAnimationFrame(this::handleAnimationFrame);
        }
    }

    @Override
    public Optional<String> load(String key) {
        return Optional.ofNullable(Dom.getStoredItem("bloomscope/" + key));
    }

    @Override
    public void store(String key, String value) {
        Dom.setStoredItem("bloomscope/" + key, value);
    }

    @Override
    public void setUrlStep(int step) {
        Dom.replaceHash("#step=" + step);
    }

    @Override
    public void focus(String id) {
        pendingFocusId = id;
    }

    @Override
    public void followLink(String id) {
        pendingLinkId = id;
    }

    @Override
    public void scrollIntoView(String id) {
        pendingScrollId = id;
    }

    @Override
    public void runAfterPaint(Runnable task) {
        Window.requestAnimationFrame(_ -> Window.setTimeout(
                () -> {
                    task.run();
                    paint();
                },
                0));
    }

    @Override
    public boolean isMotionAllowed() {
        return !Dom.isReducedMotionPreferred();
    }
}
