package org.bloomscope.desktop.screen;

import java.util.List;
import java.util.function.Supplier;
import javafx.scene.layout.Region;
import javafx.scene.transform.Scale;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.desktop.figure.FigureView;
import org.bloomscope.view.graphics.ExportImage;
import org.bloomscope.view.graphics.Figure;
import org.jspecify.annotations.Nullable;

/**
 * Displays a slide, scaled to fit. Slides are laid out on a worker thread one at a time, and only the most recent
 * request is queued.
 */
public final class SlideView extends Region {
    private final ScreenServices services;
    private final FigureView figureView = new FigureView();
    private final Scale scale = new Scale();
    private Figure figure = new Figure(1, 1, List.of());
    private @Nullable Supplier<ExportImage> pendingSlide;
    private boolean layoutRunning;

    public SlideView(ScreenServices services) {
        this.services = services;
        figureView.setManaged(false);
        figureView.getTransforms().add(scale);
        figureView.setSource((_, _, _) -> figure);
        getChildren().add(figureView);
    }

    public void showSlide(Supplier<ExportImage> slide) {
        pendingSlide = slide;
        startNextLayout();
    }

    private void startNextLayout() {
        Supplier<ExportImage> slide = pendingSlide;
        if (slide != null && !layoutRunning) {
            pendingSlide = null;
            layoutRunning = true;
            services.runInBackground(slide, image -> finishLayout(image.figure()), failure -> {
                finishLayout(new Figure(figure.width(), figure.height(), List.of()));
                // The Explore screen reports the invalid inputs of a step when it reaches that step.
                if (!(failure instanceof InvalidInputException)) {
                    services.dialogLayer().reportError(failure);
                }
            });
        }
    }

    private void finishLayout(Figure newFigure) {
        layoutRunning = false;
        figure = newFigure;
        figureView.requestRedraw();
        requestLayout();
        startNextLayout();
    }

    @Override
    protected void layoutChildren() {
        double factor = Math.min(getWidth() / figure.width(), getHeight() / figure.height());
        scale.setX(factor);
        scale.setY(factor);
        figureView.resizeRelocate(
                Math.rint((getWidth() - factor * figure.width()) / 2),
                Math.rint((getHeight() - factor * figure.height()) / 2),
                figure.width(),
                figure.height());
    }
}
