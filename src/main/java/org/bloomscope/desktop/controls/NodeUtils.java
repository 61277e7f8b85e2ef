package org.bloomscope.desktop.controls;

import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.AccessibleAttribute;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import javafx.util.Duration;
import org.bloomscope.common.text.CssNames;

/** Static utility methods for JavaFX nodes. */
public final class NodeUtils {
    private static final Object DELEGATE_UNDO_KEY = new Object();

    private NodeUtils() {}

    public static <T extends Node> T withStyleClasses(T node, String... styleClasses) {
        node.getStyleClass().addAll(styleClasses);
        return node;
    }

    public static Label createLabel(String text, String... styleClasses) {
        return withStyleClasses(new Label(text), styleClasses);
    }

    /**
     * Returns a button that runs {@code action}. It never shrinks below its preferred width, so its text is not
     * truncated.
     */
    public static Button createButton(String text, Runnable action, String... styleClasses) {
        Button button = withStyleClasses(new Button(text), styleClasses);
        button.setMnemonicParsing(false);
        button.setMinWidth(Region.USE_PREF_SIZE);
        setOnAction(button, action);
        return button;
    }

    public static void setOnAction(ButtonBase button, Runnable action) {
        button.setOnAction(_ -> action.run());
    }

    /**
     * Shows or hides {@code node}. A hidden node takes no layout space. A {@link WindowMode} can still hide the node
     * when {@code visible} is true.
     */
    public static void setVisible(Node node, boolean visible) {
        Visibility.requestVisible(node, visible);
    }

    public static void setPseudoClass(Node node, String pseudoClass, boolean enabled) {
        node.pseudoClassStateChanged(PseudoClass.getPseudoClass(pseudoClass), enabled);
    }

    /** Enables the pseudo-class named after {@code selected}, and disables those of the other constants of its enum. */
    public static <E extends Enum<E>> void selectPseudoClass(Node node, E selected) {
        for (E constant : selected.getDeclaringClass().getEnumConstants()) {
            setPseudoClass(node, CssNames.format(constant), constant == selected);
        }
    }

    /**
     * Marks {@code field} as one that edits the script, so that Undo applies to the script instead of the field's text.
     */
    public static void delegateUndoToScript(TextInputControl field) {
        field.getProperties().put(DELEGATE_UNDO_KEY, true);
    }

    public static boolean isUndoDelegatedToScript(TextInputControl field) {
        return field.getProperties().containsKey(DELEGATE_UNDO_KEY);
    }

    /**
     * Makes Tab move the focus from {@code area} to {@code nextNode}. By default a text area consumes Tab and traps the
     * focus.
     */
    public static void moveFocusOnTab(TextArea area, Supplier<Node> nextNode) {
        area.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.TAB) {
                nextNode.get().requestFocus();
                event.consume();
            }
        });
    }

    /**
     * Sets the accessible text of {@code node} and notifies screen readers, which do not detect the change otherwise.
     */
    public static void announceText(Node node, String text) {
        if (!text.equals(node.getAccessibleText())) {
            node.setAccessibleText(text);
            node.notifyAccessibleAttributeChanged(AccessibleAttribute.TEXT);
        }
    }

    /** Runs {@code action} immediately and whenever one of {@code values} changes. */
    public static void runAndObserve(Runnable action, ObservableValue<?>... values) {
        for (ObservableValue<?> value : values) {
            value.addListener((_, _, _) -> action.run());
        }
        action.run();
    }

    /** Uses the accessible text of {@code control} as its tooltip, which is created on first hover. */
    public static void installAccessibleTooltip(Control control) {
        control.setOnMouseEntered(_ -> {
            if (control.getTooltip() == null) {
                Tooltip tooltip = new Tooltip();
                tooltip.textProperty().bind(control.accessibleTextProperty());
                tooltip.setShowDelay(Duration.millis(400));
                control.setTooltip(tooltip);
            }
        });
    }

    /**
     * Returns whether the focus owner of {@code scene} was focused by keyboard, in which case it should receive Enter
     * and Space.
     */
    public static boolean hasKeyboardFocus(Scene scene) {
        return scene.getFocusOwner() != null && scene.getFocusOwner().isFocusVisible();
    }
}
