package org.bloomscope.desktop.screen;

import java.util.List;
import javafx.collections.ObservableList;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.text.Text;
import org.bloomscope.desktop.controls.FxmlViews;
import org.bloomscope.desktop.controls.Icon;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.view.messages.verdict.Verdict;

/** Displays the two lines of a verdict. The icon reflects only the filter's answer, not the ground truth. */
public final class VerdictBanner {
    private static final double CAPTION_WIDTH = 146;
    private static final double CHARACTER_WIDTH = 12.6;

    @FXML
    private Icon icon;

    @FXML
    private Region lines;

    @FXML
    private Label filterCaption;

    @FXML
    private Label groundTruthCaption;

    @FXML
    private Label headline;

    @FXML
    private Text label;

    @FXML
    private Text groundTruthText;

    @FXML
    private HBox trailingBox;

    private final Region root = FxmlViews.load(this, Region.class);

    private final String possiblyIcon;
    private final String definitelyNotIcon;

    public VerdictBanner(String id, String possiblyIcon, String definitelyNotIcon) {
        this.possiblyIcon = possiblyIcon;
        this.definitelyNotIcon = definitelyNotIcon;
        root.setId(id);
        filterCaption.setText(Verdict.FILTER_ANSWER_LABEL);
        groundTruthCaption.setText(Verdict.GROUND_TRUTH_LABEL);
        NodeUtils.setVisible(filterCaption, false);
        NodeUtils.setVisible(groundTruthCaption, false);
        NodeUtils.runAndObserve(
                () -> NodeUtils.setPseudoClass(
                        root,
                        "long",
                        CAPTION_WIDTH + CHARACTER_WIDTH * headline.getText().length() > lines.getWidth()),
                headline.textProperty(),
                lines.widthProperty());
    }

    public Region getRoot() {
        return root;
    }

    /** Returns the modifiable list of trailing nodes, such as a button or a label. */
    public ObservableList<Node> getTrailingNodes() {
        return trailingBox.getChildren();
    }

    public void showVerdict(Verdict verdict) {
        NodeUtils.selectPseudoClass(root, verdict.tone());
        NodeUtils.setPseudoClass(root, "wrong", verdict.isError());

        icon.setName(
                switch (verdict.tone()) {
                    case QUIET -> "dots";
                    case CHANGED -> "arrow";
                    case POSSIBLY -> possiblyIcon;
                    case DEFINITELY_NOT -> definitelyNotIcon;
                    case ANSWER -> "tick";
                });
        List.of(filterCaption, groundTruthCaption)
                .forEach(caption -> NodeUtils.setVisible(caption, verdict.isCaptioned()));
        headline.setText(verdict.headline());
        label.setText(verdict.label().isEmpty() ? "" : verdict.label() + ". ");
        groundTruthText.setText(verdict.groundTruth());
        NodeUtils.announceText(root, verdict.headline() + ". " + verdict.formatSecondLine());
    }
}
