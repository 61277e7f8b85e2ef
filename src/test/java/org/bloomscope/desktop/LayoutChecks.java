package org.bloomscope.desktop;

import java.util.Collections;
import java.util.Set;
import java.util.TreeSet;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.text.Text;
import org.bloomscope.desktop.controls.HeightForWidthHBox;
import org.bloomscope.desktop.explore.board.BoardView;
import org.bloomscope.desktop.figure.ChartView;
import org.bloomscope.desktop.figure.MarkupView;

/**
 * Collects layout violations in a window: text that is truncated, outside its card or too small, and panels below their
 * minimum height.
 */
final class LayoutChecks {
    private static final double MIN_FIGURE_HEIGHT = 120;
    private static final double MIN_LIST_HEIGHT = 50;

    private final WindowTest window;
    private final Set<String> violations = new TreeSet<>();
    private double minFontSize;

    LayoutChecks(WindowTest window) {
        this.window = window;
    }

    /** Enters presentation mode and raises the minimum font size to 18. */
    void enterPresentationMode() {
        window.press(KeyCode.F5);
        window.runOnFxThread(() -> window.stage.setFullScreen(false));
        minFontSize = 18;
    }

    Set<String> getViolations() {
        return violations;
    }

    void checkLayout() {
        window.awaitBackgroundTasksWithoutFrame();
        window.advanceClock(30_000);
        window.awaitBackgroundTasksWithoutFrame();
        window.runOnFxThread(
                () -> WindowTest.getVisibleNodes(window.stage.getScene().getRoot())
                        .filter(Text.class::isInstance)
                        .map(Text.class::cast)
                        .filter(text -> !text.getText().isBlank())
                        // Skip digits that the board hides by scaling them to zero height.
                        .filter(text -> text.getLocalToSceneTransform().determinant() != 0)
                        .forEach(this::checkText));
        window.runOnFxThread(
                () -> WindowTest.getVisibleNodes(window.stage.getScene().getRoot())
                        .forEach(node -> {
                            checkHeight(node);
                            checkTopLine(node);
                            checkMeasuredWidth(node);
                        }));
    }

    private void checkHeight(Node node) {
        double minHeight = switch (node) {
            case ChartView _, BoardView _ -> MIN_FIGURE_HEIGHT;
            case ListView<?> _ -> MIN_LIST_HEIGHT;
            case ScrollPane pane
            when pane.getContent().getLayoutBounds().getHeight() > pane.getHeight() + 1 -> MIN_LIST_HEIGHT;
            default -> 0;
        };
        if (minHeight > 0
                && node.getLayoutBounds().getHeight() < minHeight
                && !(node.getParent() instanceof TextInputControl)) {
            violations.add("only " + Math.round(node.getLayoutBounds().getHeight()) + " high: " + node);
        }
    }

    /**
     * HBox and GridPane compute their height from each child's preferred width, even when the child is laid out wider.
     * The fix is a HeightForWidthHBox, or a larger preferred width in a GridPane.
     */
    private void checkMeasuredWidth(Node node) {
        if (node instanceof Region child
                && child.getParent() instanceof Region parent
                && (parent instanceof GridPane || (parent instanceof HBox && !(parent instanceof HeightForWidthHBox)))
                && parent.getPrefHeight() == Region.USE_COMPUTED_SIZE
                && child.getContentBias() == Orientation.HORIZONTAL) {
            // MarkupView treats a width of 0 as unknown.
            double measuredWidth = Math.max(1, Math.max(child.minWidth(-1), child.prefWidth(-1)));
            if (child.getWidth() > measuredWidth + 1
                    && child.prefHeight(measuredWidth) > child.prefHeight(child.getWidth()) + 1) {
                violations.add(parent + " measures " + child + " at a width of only " + measuredWidth);
            }
        }
    }

    /** Records a violation if {@code node} is a scroll pane whose top edge clips a markup view. */
    private void checkTopLine(Node node) {
        if (node instanceof ScrollPane pane) {
            double top = pane.localToScene(pane.getLayoutBounds()).getMinY();
            WindowTest.getVisibleNodes(pane.getContent())
                    .filter(MarkupView.class::isInstance)
                    .forEach(markupView -> {
                        Bounds bounds = markupView.localToScene(markupView.getLayoutBounds());
                        if (bounds.getMinY() < top - 1 && bounds.getMaxY() > top + 1) {
                            violations.add("clipped at the top: " + markupView.getAccessibleText());
                        }
                    });
        }
    }

    private void checkText(Text text) {
        if (text.getParent() instanceof Labeled label
                && !text.getText().equals(label.getText())
                && Collections.disjoint(label.getStyleClass(), Set.of("key-name", "excerpt"))) {
            violations.add("cut short: " + label.getText());
        }
        if (text.getFont().getSize() * Math.sqrt(text.getLocalToSceneTransform().determinant()) < minFontSize - 0.01) {
            violations.add("too small: " + text.getText());
        }
        Bounds bounds = text.localToScene(text.getLayoutBounds());
        for (Node ancestor = text;
                ancestor != null
                        && !(ancestor instanceof ListCell)
                        && !(ancestor instanceof TextInputControl)
                        && ancestor.getClip() == null;
                ancestor = ancestor.getParent()) {
            if (ancestor.getParent() == null
                    || !Collections.disjoint(
                            ancestor.getStyleClass(),
                            Set.of("card", "message-card", "verdict", "note", "station", "dialog", "hash-chip"))) {
                Bounds containerBounds = ancestor.localToScene(ancestor.getLayoutBounds());
                if (!new BoundingBox(
                                containerBounds.getMinX() - 1,
                                containerBounds.getMinY() - 1,
                                containerBounds.getWidth() + 2,
                                containerBounds.getHeight() + 2)
                        .contains(bounds)) {
                    violations.add("outside " + ancestor.getStyleClass() + ": " + text.getText());
                }
            }
        }
    }
}
