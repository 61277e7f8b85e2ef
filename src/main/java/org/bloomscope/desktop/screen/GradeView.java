package org.bloomscope.desktop.screen;

import javafx.fxml.FXML;
import javafx.scene.layout.Region;
import org.bloomscope.common.markup.RevealSchedule;
import org.bloomscope.desktop.controls.FxmlViews;
import org.bloomscope.desktop.controls.Icon;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.desktop.figure.MarkupView;
import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.messages.GradeFeedback;

/** Displays the grade of a learner's answer, in both lessons and exercises. */
public final class GradeView {
    @FXML
    private Icon icon;

    @FXML
    private MarkupView messageView;

    private final Region root = FxmlViews.load(this, Region.class);

    public Region getRoot() {
        return root;
    }

    public void showFeedback(GradeFeedback feedback) {
        NodeUtils.selectPseudoClass(root, feedback.result());
        icon.setName(
                switch (feedback.result()) {
                    case CORRECT -> "tick";
                    case INCORRECT -> "unequal";
                    case UNGRADED -> "info";
                });
        ColorRole accentColor = switch (feedback.result()) {
            case CORRECT -> ColorRole.CORRECT;
            case INCORRECT -> ColorRole.INCORRECT;
            case UNGRADED -> ColorRole.FOREGROUND;
        };
        messageView.showMarkup(feedback.toMarkup(), ColorRole.FOREGROUND, accentColor, RevealSchedule.ALL);
        NodeUtils.announceText(root, feedback.toPlainText());
    }
}
