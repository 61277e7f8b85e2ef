package org.bloomscope.desktop.explore.lesson;

import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import org.bloomscope.common.text.Notation;
import org.bloomscope.desktop.controls.ChangeDetector;
import org.bloomscope.desktop.controls.DialogLayer;
import org.bloomscope.desktop.controls.FxmlViews;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.desktop.figure.MarkupView;
import org.bloomscope.desktop.figure.SlideImageView;
import org.bloomscope.desktop.learn.GlossaryDialog;
import org.bloomscope.lesson.viewmodel.SceneViewModel;
import org.bloomscope.view.graphics.ColorRole;

/**
 * Displays a slide: a title, a note and an optional image. It scales down to fit, because a presentation remote cannot
 * scroll.
 */
final class SlidePanel {
    @FXML
    private MarkupView slideTitle;

    @FXML
    private GridPane body;

    @FXML
    private ColumnConstraints textColumn;

    @FXML
    private ColumnConstraints imageColumn;

    @FXML
    private MarkupView slideText;

    @FXML
    private SlideImageView slideImage;

    private final Region root = FxmlViews.load(this, Region.class);
    private final ChangeDetector imageChanges = new ChangeDetector();

    SlidePanel(DialogLayer overlay, ObservableValue<Notation> notation) {
        slideText.setOnTermClicked(term -> GlossaryDialog.open(overlay, term, notation.getValue()));
    }

    Region getRoot() {
        return root;
    }

    void setSlide(SceneViewModel.Slide slide) {
        slideTitle.showMarkup(slide.title(), ColorRole.ACCENT);
        NodeUtils.setVisible(slideTitle, !slide.title().isEmpty());
        slideText.showMarkup(slide.note(), ColorRole.FOREGROUND, ColorRole.FOREGROUND, slide.click());
        NodeUtils.setVisible(slideText, !slide.note().isEmpty());
        if (imageChanges.updateInputs(slide.image())) {
            slideImage.setImage(slide.image());
            // Let the image use the slide's spare height, up to the height given by its aspect ratio.
            body.maxHeightProperty()
                    .bind(slideImage
                            .widthProperty()
                            .multiply(slide.image()
                                    .map(image -> (double) image.height() / image.width())
                                    .orElse(0.0)));
        }
        NodeUtils.setVisible(slideImage, slide.image().isPresent());
        textColumn.setPercentWidth(100 * (1 - slide.getImageWidthFraction()));
        imageColumn.setPercentWidth(100 * slide.getImageWidthFraction());
        body.setHgap(slide.getImageWidthFraction() % 1 == 0 ? 0 : 28);
    }
}
