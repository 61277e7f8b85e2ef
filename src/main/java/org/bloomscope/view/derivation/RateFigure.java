package org.bloomscope.view.derivation;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.script.model.Scene;
import org.bloomscope.script.state.FilterState;
import org.bloomscope.view.derivation.RateModel.Stage;
import org.bloomscope.view.graphics.BitArray;
import org.bloomscope.view.interactive.model.FigureOptions;
import org.bloomscope.view.interactive.model.InteractiveFigure;

/**
 * One line of the derivation of the false-positive rate, beside an animation of the filter's hashes.
 *
 * @param watchedBit the index of the bit that the first lines are about
 * @param seconds the elapsed animation time
 */
public record RateFigure(RateModel model, Stage stage, int watchedBit, double seconds, FigureOptions options)
        implements InteractiveFigure {
    private static final List<Stage> STAGES = List.of(Stage.values());

    /**
     * Creates the figure at the start of its animation.
     *
     * @throws InvalidInputException if an input is invalid, or the derivation does not apply to {@code state}
     */
    public static RateFigure of(FilterState state, Scene.Derivation inputs) {
        RateModel model = new RateModel(state);
        HashedKeys hashedKeys = model.getHashedKeys();
        return new RateFigure(
                model,
                STAGES.get(DerivationInputs.parseInteger("Line", inputs.line().orElse("1"), 1, STAGES.size()) - 1),
                inputs.bit()
                        .map(bit -> DerivationInputs.parseInteger("Bit", bit, 0, hashedKeys.getBitCount() - 1))
                        .orElseGet(() -> chooseWatchedBit(hashedKeys)),
                0,
                FigureOptions.DEFAULT);
    }

    /** Returns the bit nearest to the center of the grid, preferring one that stays 0. */
    private static int chooseWatchedBit(HashedKeys hashedKeys) {
        int bitCount = hashedKeys.getBitCount();
        int columnCount = BitArray.getColumnCount(bitCount);
        int centerRow = (bitCount - 1) / columnCount / 2;
        return IntStream.range(0, bitCount)
                .boxed()
                .min(Comparator.comparingInt(bit -> (hashedKeys.getFilter().getCell(bit) == 0 ? 0 : bitCount)
                        + Math.abs(bit / columnCount - centerRow)
                        + Math.abs(bit % columnCount - columnCount / 2)))
                .orElseThrow();
    }

    @Override
    public Scene.Derivation toInputMap() {
        return new Scene.Derivation(Optional.of("" + getLineNumber()), Optional.of("" + watchedBit));
    }

    @Override
    public RateFigure withOptions(FigureOptions newOptions) {
        return new RateFigure(model, stage, watchedBit, seconds, newOptions);
    }

    @Override
    public List<Slider> getSliders() {
        int lastBit = model.getHashedKeys().getBitCount() - 1;
        return options.isEditing()
                ? List.of(
                        new Slider("line", "Line", 1, STAGES.size(), getLineNumber(), "" + getLineNumber()),
                        new Slider("bit", "Watched bit", 0, lastBit, watchedBit, "" + watchedBit))
                : List.of();
    }

    @Override
    public RateFigure withSliderValue(String sliderId, int value) {
        return sliderId.equals("line")
                ? new RateFigure(model, STAGES.get(value - 1), watchedBit, 0, options)
                : new RateFigure(model, stage, value, seconds, options);
    }

    @Override
    public boolean isAnimating() {
        return seconds < model.createSchedule(stage).getDuration();
    }

    @Override
    public RateFigure advanceTime(double elapsed) {
        double duration = model.createSchedule(stage).getDuration();
        return new RateFigure(model, stage, watchedBit, Math.min(duration, seconds + elapsed), options);
    }

    @Override
    public String getDescription() {
        return DerivationDescription.describe(
                model.getHashedKeys().formatInputs(),
                model.createLine(stage),
                model.createBars(stage),
                !isAnimating(),
                options.notation());
    }

    @Override
    public Layout layOut(double width, double height, double textSize) {
        DerivationCanvas canvas = new DerivationCanvas(width, height, textSize, options.notation());
        DerivationPanel panel = new DerivationPanel(
                canvas,
                STAGES.subList(0, getLineNumber()).stream()
                        .map(model::createLine)
                        .toList(),
                model.createBars(stage));
        panel.draw(seconds, !isAnimating());
        new RateArrayRenderer(this, canvas, panel).draw();
        return canvas.build();
    }

    private int getLineNumber() {
        return STAGES.indexOf(stage) + 1;
    }
}
