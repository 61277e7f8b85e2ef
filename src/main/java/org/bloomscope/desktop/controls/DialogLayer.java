package org.bloomscope.desktop.controls;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.bloomscope.common.text.InvalidInputException;
import org.jspecify.annotations.Nullable;

/** The layer above the screens, which shows modal dialogs and validation hints for fields. */
public final class DialogLayer extends StackPane {

    private static final double MAX_HINT_WIDTH = 520;

    private final Label hint = NodeUtils.createLabel("", "hint");
    private final Label hintRow = Visibility.hideInModes(NodeUtils.createLabel("", "hint"), WindowMode.IMAGE_CAPTURE);
    private final Map<Node, Supplier<VBox>> hintColumns = new HashMap<>();
    private final Map<Node, Region> hintRegions = new HashMap<>();
    private final Deque<DialogHandle> dialogs = new ArrayDeque<>();
    private final BooleanProperty modal = new SimpleBooleanProperty();
    private Consumer<String> toastHandler = _ -> {};
    private @Nullable Node invalidField;

    /** A handle to an open dialog. */
    public final class DialogHandle {
        private final Node scrim;
        private final @Nullable Node previousFocusOwner = getScene().getFocusOwner();
        private Runnable onClosed = () -> {};

        private DialogHandle(Node scrim) {
            this.scrim = scrim;
        }

        /** Sets the {@code action} to run when the dialog closes for any reason, including Esc. */
        public void setOnClosed(Runnable action) {
            onClosed = action;
        }

        public boolean isOpen() {
            return dialogs.contains(this);
        }

        public void close() {
            if (!dialogs.remove(this)) {
                return;
            }
            clearHint();
            getChildren().remove(scrim);
            modal.set(!dialogs.isEmpty());
            if (!dialogs.isEmpty()) {
                dialogs.element().scrim.setDisable(false);
            }
            if (previousFocusOwner != null) {
                previousFocusOwner.requestFocus();
            }
            onClosed.run();
        }
    }

    public DialogLayer() {
        setPickOnBounds(false);
        hint.setId("message");
        hint.setManaged(false);
        hint.setVisible(false);
        hint.setMouseTransparent(true);
        hint.setViewOrder(-1);
        getChildren().add(hint);
        hintRow.setId(hint.getId());
        hintRow.textProperty().bind(hint.textProperty());
        hintRow.setMinHeight(USE_PREF_SIZE);
        hintRow.setMaxWidth(Double.MAX_VALUE);
    }

    /** Returns a property that is true while a dialog is open and the screen behind it should be disabled. */
    public ReadOnlyBooleanProperty modalProperty() {
        return modal;
    }

    /** Shows {@code text} as a temporary notification. */
    public void showToast(String text) {
        toastHandler.accept(text);
    }

    /**
     * Sets the {@code handler} that displays toasts. The main window displays them, because in this layer they would
     * cover content.
     */
    public void setToastHandler(Consumer<String> handler) {
        toastHandler = handler;
    }

    /**
     * Shows the hints of {@code field} in a row at the top of {@code column}, where a floating hint would cover
     * content.
     */
    public void setHintColumn(Node field, Supplier<VBox> column) {
        hintColumns.put(field, column);
    }

    /**
     * Shows the hints of the fields in {@code form} over the stale {@code result}, so that the layout does not shift
     * and no control is covered.
     */
    public void setHintRegion(Node form, Region result) {
        hintRegions.put(form, result);
    }

    /** Marks {@code field} as invalid and shows {@code text} beside it until {@link #clearHint()} is called. */
    public void showHint(Node field, String text) {
        clearHint();
        invalidField = field;
        NodeUtils.setPseudoClass(field, "invalid", true);
        field.setAccessibleHelp(text);
        hint.setText(text);
        Supplier<VBox> column = hintColumns.get(field);
        if (column == null) {
            hint.setVisible(true);
            requestLayout();
        } else {
            column.get().getChildren().add(0, hintRow);
        }
    }

    public void clearHint() {
        if (invalidField != null) {
            NodeUtils.setPseudoClass(invalidField, "invalid", false);
            invalidField.setAccessibleHelp(null);
        }
        if (hintRow.getParent() instanceof VBox column) {
            column.getChildren().remove(hintRow);
        }
        invalidField = null;
        hint.setVisible(false);
    }

    /**
     * Shows {@code failure} in a dialog if it is invalid input, and otherwise passes it to the uncaught exception
     * handler.
     */
    public void reportError(Throwable failure) {
        if (failure instanceof InvalidInputException invalidInput) {
            showMessage("Nothing was changed", invalidInput.getUserMessage());
        } else {
            Thread.currentThread().getUncaughtExceptionHandler().uncaughtException(Thread.currentThread(), failure);
        }
    }

    public void showMessage(String title, String message) {
        openDialog(title, createParagraph(message), createDialogButton("OK", () -> {}, "primary"));
    }

    public static Label createParagraph(String text) {
        Label paragraph = NodeUtils.createLabel(text, "paragraph");
        paragraph.setMinHeight(USE_PREF_SIZE);
        return paragraph;
    }

    /** Returns a dialog button that closes the topmost dialog and then runs {@code action}. */
    public Button createDialogButton(String text, Runnable action, String... styleClasses) {
        return NodeUtils.createButton(
                text,
                () -> {
                    close();
                    action.run();
                },
                styleClasses);
    }

    public DialogHandle openDialog(String title, Node body, Button... buttons) {
        clearHint();
        HBox buttonRow = NodeUtils.withStyleClasses(new HBox(buttons), "dialog-buttons");
        VBox card =
                NodeUtils.withStyleClasses(new VBox(NodeUtils.createLabel(title, "title"), body, buttonRow), "dialog");
        card.setId("dialog");
        card.setAccessibleText(title);
        card.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        StackPane scrim = NodeUtils.withStyleClasses(new StackPane(card), "scrim");
        dialogs.forEach(openDialog -> openDialog.scrim.setDisable(true));
        DialogHandle dialog = new DialogHandle(scrim);
        dialogs.push(dialog);
        getChildren().add(scrim);
        modal.set(true);
        buttons[buttons.length - 1].requestFocus();
        return dialog;
    }

    /** Closes the topmost dialog, if any. */
    public void close() {
        Optional.ofNullable(dialogs.peek()).ifPresent(DialogHandle::close);
    }

    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        Node field = invalidField;
        if (field != null && field.getScene() != null) {
            Stream.iterate(field, Objects::nonNull, Node::getParent)
                    .flatMap(form -> Optional.ofNullable(hintRegions.get(form)).stream())
                    .filter(Node::isVisible)
                    .findFirst()
                    .ifPresentOrElse(
                            result -> layOutHintOver(getLocalBoundsOf(result)),
                            () -> layOutHintBeside(getLocalBoundsOf(field)));
        }
    }

    private void layOutHintOver(Bounds resultBounds) {
        double height = Math.max(resultBounds.getHeight(), hint.prefHeight(resultBounds.getWidth()));
        hint.resizeRelocate(resultBounds.getMinX(), resultBounds.getMinY(), resultBounds.getWidth(), height);
    }

    private void layOutHintBeside(Bounds fieldBounds) {
        double width = Math.min(MAX_HINT_WIDTH, Math.ceil(hint.prefWidth(-1)));
        double height = hint.prefHeight(width);
        double yBelow = fieldBounds.getMaxY() + 6;
        hint.resizeRelocate(
                Math.min(fieldBounds.getMinX(), getWidth() - width - 8),
                yBelow + height < getHeight() ? yBelow : fieldBounds.getMinY() - 6 - height,
                width,
                height);
    }

    private Bounds getLocalBoundsOf(Node node) {
        return sceneToLocal(node.localToScene(node.getLayoutBounds()));
    }
}
