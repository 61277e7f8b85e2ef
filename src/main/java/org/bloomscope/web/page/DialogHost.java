package org.bloomscope.web.page;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.bloomscope.common.text.Notation;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.view.messages.course.Glossary;
import org.bloomscope.web.dom.Element;

/** Holds the single dialog that a page can have open. */
final class DialogHost {
    private Supplier<Optional<Element>> activeDialog = Optional::empty;

    record Content(Element body, List<Element> buttons) {}

    Optional<Element> render() {
        return activeDialog.get();
    }

    void close() {
        activeDialog = Optional::empty;
    }

    /** Opens a dialog. {@code content} is evaluated on every render. */
    void show(String title, Supplier<Content> content) {
        activeDialog = () -> Optional.of(renderDialog(title, content.get()));
    }

    void show(String title, Element body, List<Element> buttons) {
        show(title, () -> new Content(body, buttons));
    }

    void show(String title, Element body) {
        show(title, body, List.of(Element.createButton("close", "Close", this::close)));
    }

    void showDefinition(Glossary.Term term, Notation notation) {
        show(TextUtils.capitalize(term.name()), Element.of("p", notation.applyToText(term.meaning())));
    }

    private Element renderDialog(String title, Content content) {
        return Element.of("dialog")
                .appendKey(title)
                .setAttribute("aria-labelledby", "dialog-title")
                .addConsumingHandler("cancel", _ -> close())
                .add(
                        Element.of("h2#dialog-title", title),
                        content.body(),
                        Element.of("div.buttons").add(content.buttons()));
    }
}
