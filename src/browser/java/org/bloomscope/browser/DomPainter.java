package org.bloomscope.browser;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.bloomscope.view.graphics.Point;
import org.bloomscope.web.dom.DomEvent;
import org.bloomscope.web.dom.DomNode;
import org.bloomscope.web.dom.Element;
import org.bloomscope.web.dom.Viewport;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

/**
 * Reconciles a DOM subtree with a tree of virtual elements. Unchanged nodes are reused, which preserves their focus and
 * scroll position.
 */
final class DomPainter {
    private static final Set<String> FIELD_TAGS = Set.of("input", "textarea", "select");

    private final HTMLDocument document = HTMLDocument.current();
    private final HTMLElement root;
    private final Runnable afterEvent;
    private final List<MountedNode> figureNodes = new ArrayList<>();

    /** Actions that run after the whole DOM is updated. */
    private final List<Runnable> postPaintActions = new ArrayList<>();

    private List<MountedNode> rootNodes = List.of();

    /** Whether a paint is in progress. Removing a field fires events on it, which must not start another paint. */
    private boolean painting;

    /** A virtual node and the DOM node that displays it. */
    private static final class MountedNode {
        final org.teavm.jso.dom.xml.Node dom;
        final Set<String> eventTypes = new HashSet<>();
        DomNode node;
        List<MountedNode> children = List.of();

        @Nullable
        FigurePainter figurePainter;

        MountedNode(DomNode node, org.teavm.jso.dom.xml.Node dom) {
            this.node = node;
            this.dom = dom;
        }
    }

    DomPainter(HTMLElement root, Runnable afterEvent) {
        this.root = root;
        this.afterEvent = afterEvent;
    }

    void paint(Element view) {
        painting = true;
        if (rootNodes.isEmpty()) {
            root.setInnerHTML("");
        }
        boolean hadFocus = Dom.hasFocus(root);
        figureNodes.clear();
        rootNodes = update(root, rootNodes, List.of(view));
        postPaintActions.forEach(Runnable::run);
        postPaintActions.clear();
        // If the focused element was removed or disabled, move the focus to the advance button.
        if (hadFocus && (!Dom.hasFocus(root) || document.getActiveElement().hasAttribute("disabled"))) {
            Dom.focus("next");
            Dom.focus("next-lesson");
        }
        redraw();
        painting = false;
    }

    /** Updates the measured parts of the layout, and repaints each figure at its new size. */
    void redraw() {
        PageLayout.pinFigureHeight((int) Viewport.PHONE.height());
        PageLayout.scrollToResult();
        PageLayout.updateScrollIndicators();
        for (MountedNode mounted : figureNodes) {
            if (mounted.figurePainter == null) {
                mounted.figurePainter = new FigurePainter((HTMLElement) mounted.dom);
            }
            mounted.figurePainter.updateViewport();
        }
        paintFigures();
    }

    void paintFigures() {
        for (MountedNode mounted : figureNodes) {
            Objects.requireNonNull(mounted.figurePainter)
                    .paint(((Element) mounted.node).getRenderer().orElseThrow());
        }
    }

    private List<MountedNode> update(HTMLElement parent, List<MountedNode> before, List<DomNode> target) {
        List<MountedNode> after = new ArrayList<>();
        int nextOldIndex = 0;
        for (DomNode node : target) {
            int matchIndex = nextOldIndex;
            while (matchIndex < before.size()
                    && !getKey(before.get(matchIndex).node).equals(getKey(node))) {
                matchIndex++;
            }
            MountedNode mounted;
            if (matchIndex < before.size()) {
                before.subList(nextOldIndex, matchIndex).forEach(DomPainter::unmountNode);
                mounted = before.get(matchIndex);
                nextOldIndex = matchIndex + 1;
            } else {
                mounted = mountNode(node);
                parent.insertBefore(mounted.dom, nextOldIndex < before.size() ? before.get(nextOldIndex).dom : null);
            }
            update(mounted, node);
            after.add(mounted);
        }
        before.subList(nextOldIndex, before.size()).forEach(DomPainter::unmountNode);
        return after;
    }

    private static String getKey(DomNode node) {
        return node instanceof Element element ? element.getKey() : "";
    }

    private MountedNode mountNode(DomNode node) {
        if (!(node instanceof Element element)) {
            return new MountedNode(new DomNode.Text(""), document.createTextNode(""));
        }
        HTMLElement dom = document.createElement(element.getTag());
        if (element.getTag().equals("dialog")) {
            postPaintActions.add(() -> Dom.showModal(dom));
        } else if (element.getTag().equals("input")) {
            // A submitted key stays in its field, so select it on focus to let new input replace it.
            dom.addEventListener("focus", _ -> Dom.selectText(dom));
        }
        return new MountedNode(Element.of(element.getTag()), dom);
    }

    private static void unmountNode(MountedNode mounted) {
        if (mounted.node instanceof Element element && element.getTag().equals("dialog")) {
            // Closing the dialog returns the focus to the element that opened it.
            Dom.closeDialog((HTMLElement) mounted.dom);
        }
        mounted.dom.delete();
    }

    private void update(MountedNode mounted, DomNode target) {
        DomNode before = mounted.node;
        mounted.node = target;
        if (before instanceof Element oldElement && target instanceof Element newElement) {
            update(mounted, oldElement, newElement);
        } else if (target instanceof DomNode.Text text && !text.equals(before)) {
            mounted.dom.setNodeValue(text.text());
        }
    }

    private void update(MountedNode mounted, Element oldElement, Element newElement) {
        HTMLElement dom = (HTMLElement) mounted.dom;
        oldElement.getAttributes().keySet().stream()
                .filter(name -> !newElement.getAttributes().containsKey(name))
                .forEach(dom::removeAttribute);
        newElement.getAttributes().forEach((name, value) -> {
            if (!value.equals(oldElement.getAttributes().get(name))) {
                dom.setAttribute(name, value);
                if (name.equals("aria-current") && value.equals("true")) {
                    postPaintActions.add(() -> Dom.scrollListToRow(dom));
                }
            }
        });
        for (String type : newElement.getEventTypes()) {
            if (mounted.eventTypes.add(type)) {
                dom.addEventListener(type, event -> dispatchEvent(mounted, type, event));
            }
        }
        if (!newElement.getMarkup().equals(oldElement.getMarkup())) {
            dom.setInnerHTML(newElement.getMarkup());
        }
        if (newElement.getRenderer().isPresent()) {
            figureNodes.add(mounted);
        }
        mounted.children = update(dom, mounted.children, newElement.getChildren());
        if (FIELD_TAGS.contains(newElement.getTag())) {
            String value = newElement.getAttributes().getOrDefault("value", "");
            // Partial input is not yet in the virtual tree, so a focused field keeps it unless the value attribute
            // changed.
            if (newElement.getTag().equals("select")
                    || !value.equals(oldElement.getAttributes().get("value"))
                    || !Dom.hasFocus(dom)) {
                Dom.setValue(dom, value);
            }
        }
    }

    private void dispatchEvent(MountedNode mounted, String type, Event event) {
        HTMLElement dom = (HTMLElement) mounted.dom;
        double scale = mounted.figurePainter == null ? 1 : mounted.figurePainter.getScale();
        DomEvent input = type.equals("click")
                ? new DomEvent("", new Point(Dom.getClickX(event, dom) / scale, Dom.getClickY(event, dom) / scale))
                : DomEvent.of(type.equals("keydown") ? Dom.getKeyName(event) : Dom.getValue(dom));
        if (!painting && ((Element) mounted.node).dispatchEvent(type, input)) {
            event.preventDefault();
            event.stopPropagation();
            afterEvent.run();
        }
    }
}
