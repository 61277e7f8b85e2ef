package org.bloomscope.desktop.figure;

import java.util.Optional;
import javafx.scene.AccessibleRole;
import org.bloomscope.script.model.SlideImage;
import org.bloomscope.view.graphics.Figure;
import org.bloomscope.view.graphics.GraphicNode;
import org.bloomscope.view.graphics.Rect;

/** Displays the image of a slide, scaled to fit. */
public final class SlideImageView extends FigureView {
    public SlideImageView() {
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
    }

    public void setImage(Optional<SlideImage> image) {
        setAccessibleText(image.map(SlideImage::alt).orElse(""));
        Optional<String> url = image.map(SlideImage::toDataUrl);
        setSource((width, height, _) -> new Figure(
                width,
                height,
                image
                        .<GraphicNode>map(slideImage -> GraphicNode.Image.fitWithin(
                                new Rect(0, 0, width, height),
                                slideImage.width(),
                                slideImage.height(),
                                url.orElseThrow(),
                                slideImage.alt()))
                        .stream()
                        .toList()));
    }
}
