package org.bloomscope.web.dom;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.bloomscope.view.graphics.FigureRenderer;
import org.commonmark.node.Text;

/** An HTML element that contains child nodes, trusted markup, or a figure renderer that fills it. */
public final class Element implements DomNode {
    private final String tag;
    private final Map<String, String> attributes = new LinkedHashMap<>();
    private final List<DomNode> children = new ArrayList<>();
    private final Map<String, Predicate<DomEvent>> handlers = new HashMap<>();
    private String key;
    private String markup = "";
    private Optional<FigureRenderer> renderer = Optional.empty();

    private Element(String tag, String key) {
        this.tag = tag;
        this.key = key;
    }

    /** Creates an element from a CSS selector with an optional id or class: "p", "p.note" or "button#next". */
    public static Element of(String selector) {
        int separatorIndex = Math.max(selector.indexOf('#'), selector.indexOf('.'));
        return separatorIndex < 0
                ? new Element(selector, selector)
                : new Element(selector.substring(0, separatorIndex), selector)
                        .setAttribute(
                                selector.charAt(separatorIndex) == '#' ? "id" : "class",
                                selector.substring(separatorIndex + 1));
    }

    public static Element of(String selector, String text) {
        return of(selector).addText(text);
    }

    public static Element createButton(String id, String label, Runnable action) {
        return of("button#" + id, label).onClick(action);
    }

    /** Creates a single-line text field with autocorrection and autocompletion disabled. */
    public static Element createTextField(String id, String label, String value) {
        return of("input#" + id)
                .setAttribute("aria-label", label)
                .setAttribute("value", value)
                .setAttribute("autocomplete", "off")
                .setAttribute("autocapitalize", "off")
                .setAttribute("autocorrect", "off")
                .setAttribute("spellcheck", "false");
    }

    public static <T> Element createSelect(
            String id, List<T> choices, Function<T, String> labelFunction, T selected, Consumer<T> action) {
        Element select = of("select#" + id).setAttribute("value", labelFunction.apply(selected));
        choices.forEach(choice -> select.add(
                of("option", labelFunction.apply(choice)).setBooleanAttribute("selected", choice.equals(selected))));
        return select.onChange(selectedLabel -> choices.stream()
                .filter(choice -> labelFunction.apply(choice).equals(selectedLabel))
                .forEach(action));
    }

    public Element setAttribute(String attribute, String value) {
        attributes.put(attribute, value);
        return this;
    }

    public Element setBooleanAttribute(String attribute, boolean present) {
        return present ? setAttribute(attribute, "") : this;
    }

    public Element addClass(String className) {
        attributes.merge("class", className, (existing, added) -> existing + " " + added);
        return this;
    }

    public Element addClass(String className, boolean condition) {
        return condition ? addClass(className) : this;
    }

    /**
     * Appends {@code content} to the reconciliation key. When the key changes, the browser recreates the element and
     * resets its scroll position.
     */
    public Element appendKey(String content) {
        key += content;
        return this;
    }

    public Element addText(String text) {
        return text.isEmpty() ? this : add(new Text(text));
    }

    public Element add(DomNode... nodes) {
        return add(List.of(nodes));
    }

    public Element add(List<? extends DomNode> nodes) {
        children.addAll(nodes);
        return this;
    }

    public Element add(Optional<? extends DomNode> node) {
        node.ifPresent(children::add);
        return this;
    }

    /** Sets the inner HTML. Use only for generated MathML and SVG, in which user text is already escaped. */
    public Element setMarkup(String trustedMarkup) {
        markup = trustedMarkup;
        return this;
    }

    /** Sets the renderer, which is called with the element's size for every animation frame. */
    public Element setRenderer(FigureRenderer renderer) {
        this.renderer = Optional.of(renderer);
        return this;
    }

    /** Registers {@code handler}, which returns true to consume the event and stop its propagation. */
    public Element addEventHandler(String eventType, Predicate<DomEvent> handler) {
        handlers.put(eventType, handler);
        return this;
    }

    public Element onClick(Runnable action) {
        return addConsumingHandler("click", _ -> action.run());
    }

    /** Registers {@code action} for each keystroke or slider movement. */
    public Element onInput(Consumer<String> action) {
        return addConsumingHandler("input", domEvent -> action.accept(domEvent.text()));
    }

    /** Registers {@code action} for Enter, or for focus loss after an edit. */
    public Element onChange(Consumer<String> action) {
        return addConsumingHandler("change", domEvent -> action.accept(domEvent.text()));
    }

    public Element onKey(Predicate<String> handler) {
        return addEventHandler("keydown", domEvent -> handler.test(domEvent.text()));
    }

    public Element onEnter(Runnable action) {
        return onKey(keyName -> {
            if (keyName.equals("Enter")) {
                action.run();
            }
            return keyName.equals("Enter");
        });
    }

    public Element addConsumingHandler(String eventType, Consumer<DomEvent> action) {
        return addEventHandler(eventType, domEvent -> {
            action.accept(domEvent);
            return true;
        });
    }

    /** Passes {@code domEvent} to the handler for {@code eventType}, and returns whether it was consumed. */
    public boolean dispatchEvent(String eventType, DomEvent domEvent) {
        Predicate<DomEvent> handler = handlers.get(eventType);
        return handler != null && !attributes.containsKey("disabled") && handler.test(domEvent);
    }

    public Optional<Element> findById(String id) {
        if (id.equals(attributes.get("id"))) {
            return Optional.of(this);
        }
        for (DomNode child : children) {
            Optional<Element> found = child instanceof Element element ? element.findById(id) : Optional.empty();
            if (found.isPresent()) {
                return found;
            }
        }
        return Optional.empty();
    }

    public String getTag() {
        return tag;
    }

    /** Returns the reconciliation key, which identifies this element among its siblings in successive trees. */
    public String getKey() {
        return key;
    }

    public Map<String, String> getAttributes() {
        return attributes;
    }

    public List<DomNode> getChildren() {
        return children;
    }

    public Set<String> getEventTypes() {
        return handlers.keySet();
    }

    public String getMarkup() {
        return markup;
    }

    public Optional<FigureRenderer> getRenderer() {
        return renderer;
    }
}
