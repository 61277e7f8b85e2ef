package org.bloomscope.lesson.player;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.bloomscope.lesson.viewmodel.CardViewModel;
import org.bloomscope.lesson.viewmodel.LessonViewModel;
import org.bloomscope.lesson.viewmodel.SceneViewModel;
import org.bloomscope.script.model.Scene;
import org.bloomscope.view.interactive.model.InteractiveFigure;

/** A {@link FilterFigure} that the user has opened in place of the board, with a button that closes it. */
record OpenedFigure(FilterFigure type, InteractiveFigure content) implements InteractiveFigure {
    static final String CLOSE_BUTTON_ID = "close-figure";

    /** Returns {@code view} with this figure as its scene and caption. */
    LessonViewModel applyTo(LessonViewModel view) {
        CardViewModel card = view.card();
        return new LessonViewModel(
                view.snapshot(),
                new SceneViewModel.Interactive(this),
                new CardViewModel(
                        card.title(),
                        card.positionLabel(),
                        card.stepNumber(),
                        card.stepCount(),
                        "",
                        Optional.empty(),
                        Optional.empty(),
                        Optional.of(type.getCaption())),
                view.controls());
    }

    @Override
    public Layout layOut(double width, double height, double textSize) {
        return content.layOut(width, height, textSize);
    }

    @Override
    public String getDescription() {
        return content.getDescription();
    }

    @Override
    public Scene toInputMap() {
        return content.toInputMap();
    }

    @Override
    public List<Slider> getSliders() {
        return content.getSliders();
    }

    @Override
    public List<Button> getButtons() {
        return Stream.concat(content.getButtons().stream(), Stream.of(new Button(CLOSE_BUTTON_ID, "Back to the board")))
                .toList();
    }

    @Override
    public InteractiveFigure withSliderValue(String sliderId, int value) {
        return new OpenedFigure(type, content.withSliderValue(sliderId, value));
    }

    @Override
    public InteractiveFigure handleClick(String id) {
        return new OpenedFigure(type, content.handleClick(id));
    }

    @Override
    public boolean isAnimating() {
        return content.isAnimating();
    }

    @Override
    public InteractiveFigure advanceTime(double seconds) {
        return new OpenedFigure(type, content.advanceTime(seconds));
    }
}
