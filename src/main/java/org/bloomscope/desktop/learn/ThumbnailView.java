package org.bloomscope.desktop.learn;

import java.util.List;
import javafx.geometry.Orientation;
import javafx.scene.layout.Region;
import javafx.scene.transform.Scale;
import org.bloomscope.desktop.figure.FigureView;
import org.bloomscope.lesson.slide.LessonThumbnail;
import org.bloomscope.view.graphics.Figure;
import org.bloomscope.view.graphics.FigureSimplifier;

/** Scales a thumbnail to this region's width. Its size does not depend on the figure, so loading moves nothing. */
final class ThumbnailView extends Region {
    static final Figure BLANK = new Figure(LessonThumbnail.WIDTH, LessonThumbnail.HEIGHT, List.of());

    private static final double PRESENT_TEXT_SIZE = 20;

    private final FigureView figureView = new FigureView();
    private final Scale scale = new Scale();

    ThumbnailView() {
        getStyleClass().add("thumbnail");
        setMouseTransparent(true);
        figureView.setManaged(false);
        figureView.resize(LessonThumbnail.WIDTH, LessonThumbnail.HEIGHT);
        figureView.getTransforms().add(scale);
        getChildren().add(figureView);
    }

    /** Present mode omits the text of {@code figure}, which an audience could not read at this scale. */
    void setFigure(Figure figure) {
        figureView.setSource((_, _, textSize) ->
                textSize < PRESENT_TEXT_SIZE ? figure : FigureSimplifier.simplify(figure, Double.MAX_VALUE));
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    @Override
    protected double computePrefHeight(double width) {
        return (width < 0 ? prefWidth(-1) : width) * LessonThumbnail.HEIGHT / LessonThumbnail.WIDTH;
    }

    @Override
    protected double computeMaxHeight(double width) {
        return computePrefHeight(width);
    }

    @Override
    protected void layoutChildren() {
        double factor = Math.min(getWidth() / LessonThumbnail.WIDTH, getHeight() / LessonThumbnail.HEIGHT);
        scale.setX(factor);
        scale.setY(factor);
        figureView.setLayoutX((getWidth() - factor * LessonThumbnail.WIDTH) / 2);
    }
}
