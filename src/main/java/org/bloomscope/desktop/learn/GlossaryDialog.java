package org.bloomscope.desktop.learn;

import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import org.bloomscope.common.text.Notation;
import org.bloomscope.desktop.controls.DialogLayer;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.view.messages.course.Glossary;

/** Shows one glossary term, or the whole glossary, in a dialog. */
public final class GlossaryDialog {
    private GlossaryDialog() {}

    public static void open(DialogLayer dialogLayer, Glossary.Term term, Notation notation) {
        dialogLayer.openDialog(
                term.name(),
                DialogLayer.createParagraph(notation.applyToText(term.meaning())),
                dialogLayer.createDialogButton("Whole glossary", () -> open(dialogLayer, notation)),
                dialogLayer.createDialogButton("Close", () -> {}, "primary"));
    }

    public static void open(DialogLayer dialogLayer, Notation notation) {
        VBox terms = new VBox(10);
        Glossary.ALL.forEach(term -> terms.getChildren()
                .add(new VBox(
                        NodeUtils.createLabel(term.name(), "heading"),
                        DialogLayer.createParagraph(notation.applyToText(term.meaning())))));
        ScrollPane list = NodeUtils.withStyleClasses(new ScrollPane(terms), "glossary");
        list.setFitToWidth(true);
        list.setFocusTraversable(true);
        list.setAccessibleText("The glossary’s terms");
        dialogLayer.openDialog("Glossary", list, dialogLayer.createDialogButton("Close", () -> {}, "primary"));
        list.requestFocus();
    }
}
