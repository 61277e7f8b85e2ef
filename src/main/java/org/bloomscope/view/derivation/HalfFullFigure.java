package org.bloomscope.view.derivation;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.NumberParser;
import org.bloomscope.script.model.Scene;
import org.bloomscope.view.derivation.HalfFullModel.Stage;
import org.bloomscope.view.graphics.BitArray;
import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.graphics.Rect;
import org.bloomscope.view.interactive.model.FigureOptions;
import org.bloomscope.view.interactive.model.InteractiveFigure;

/**
 * One line of the argument that the rate is lowest when half of the bits are set.
 *
 * @param progress the fraction of the animation that has played
 */
public record HalfFullFigure(HalfFullModel model, Stage stage, double progress, FigureOptions options)
        implements InteractiveFigure {
    private static final List<Stage> STAGES = List.of(Stage.values());
    private static final int MIN_KEYS = 10;
    private static final int MAX_KEYS = 200;
    private static final int MIN_BITS_PER_KEY = 3;
    private static final int MAX_BITS_PER_KEY = 20;
    private static final int MAX_RATE_EXPONENT = 4;

    /**
     * Creates the figure at the start of its animation.
     *
     * @throws InvalidInputException if an input is invalid
     */
    public static HalfFullFigure of(Scene.HalfFull inputs) {
        int keyCount = DerivationInputs.parseInteger("Keys", inputs.keys().orElse("100"), MIN_KEYS, MAX_KEYS);
        long bitCount = NumberParser.parseBits(inputs.bits().orElse("" + 10 * keyCount), Integer.MAX_VALUE);
        if (bitCount < MIN_BITS_PER_KEY * (long) keyCount || bitCount > MAX_BITS_PER_KEY * (long) keyCount) {
            throw new InvalidInputException("Bits must be from "
                    + NumberFormats.formatCount(MIN_BITS_PER_KEY * (long) keyCount) + " to "
                    + NumberFormats.formatCount(MAX_BITS_PER_KEY * (long) keyCount) + " for " + keyCount
                    + " keys, but is " + NumberFormats.formatCount(bitCount) + ".");
        }
        double rate = NumberParser.parseRate(inputs.rate().orElse("1%"));
        if (rate < 0.0001 || rate > 0.1) {
            throw new InvalidInputException(
                    "Rate must be from 0.01% to 10%, but is " + NumberFormats.formatRate(rate) + ".");
        }
        return new HalfFullFigure(
                new HalfFullModel((int) bitCount, keyCount, rate),
                STAGES.get(DerivationInputs.parseInteger("Line", inputs.line().orElse("1"), 1, STAGES.size()) - 1),
                0,
                FigureOptions.DEFAULT);
    }

    @Override
    public Scene.HalfFull toInputMap() {
        return new Scene.HalfFull(
                Optional.of("" + getLineNumber()),
                Optional.of("" + model.getBitCount()),
                Optional.of("" + model.getKeyCount()),
                Optional.of(NumberFormats.formatRate(model.getTargetRate())));
    }

    @Override
    public HalfFullFigure withOptions(FigureOptions newOptions) {
        return new HalfFullFigure(model, stage, progress, newOptions);
    }

    @Override
    public List<Slider> getSliders() {
        if (!options.isEditing()) {
            return List.of();
        }
        return List.of(
                new Slider("line", "Line", 1, STAGES.size(), getLineNumber(), "" + getLineNumber()),
                new Slider("keys", "Keys", MIN_KEYS, MAX_KEYS, model.getKeyCount(), "" + model.getKeyCount()),
                stage == Stage.SIZING
                        ? new Slider(
                                "rate",
                                "Rate",
                                1,
                                MAX_RATE_EXPONENT,
                                (int) Math.round(-Math.log10(model.getTargetRate())),
                                NumberFormats.formatRate(model.getTargetRate()))
                        : new Slider(
                                "bits",
                                "Bits",
                                MIN_BITS_PER_KEY,
                                MAX_BITS_PER_KEY,
                                getBitsPerKey(),
                                NumberFormats.formatCount(model.getBitCount())));
    }

    @Override
    public HalfFullFigure withSliderValue(String sliderId, int value) {
        int keyCount = model.getKeyCount();
        double rate = model.getTargetRate();
        return switch (sliderId) {
            case "line" -> new HalfFullFigure(model, STAGES.get(value - 1), 0, options);
            case "keys" -> withModel(new HalfFullModel(value * getBitsPerKey(), value, rate));
            case "bits" -> withModel(new HalfFullModel(value * keyCount, keyCount, rate));
            case "rate" -> withModel(new HalfFullModel(model.getBitCount(), keyCount, 1 / Math.pow(10, value)));
            default -> throw new IllegalArgumentException("Unknown sliderId: " + sliderId);
        };
    }

    @Override
    public boolean isAnimating() {
        return progress < 1;
    }

    @Override
    public HalfFullFigure advanceTime(double seconds) {
        return new HalfFullFigure(model, stage, Math.min(1, progress + seconds / getDuration()), options);
    }

    @Override
    public String getDescription() {
        if (stage != Stage.TRADE_OFF) {
            return DerivationDescription.describe(
                    model.formatInputs(stage),
                    model.createLines(stage).getLast(),
                    model.createBars(stage),
                    !isAnimating(),
                    options.notation());
        }
        return model.getKeyCount() + " keys in " + NumberFormats.formatCount(model.getBitCount(), "bit") + "."
                + model.getExamples().stream()
                        .map(example -> " With " + NumberFormats.formatCount(example.getHashCount(), "hash")
                                + ", the average fill is "
                                + model.formatExpectedFill(example)
                                + (isAnimating() ? "" : " and the rate is " + model.formatRate(example)) + ".")
                        .collect(Collectors.joining());
    }

    @Override
    public Layout layOut(double width, double height, double textSize) {
        DerivationCanvas canvas = new DerivationCanvas(width, height, textSize, options.notation());
        if (stage == Stage.TRADE_OFF) {
            new TradeOffRenderer(model, canvas, progress).draw();
            return canvas.build();
        }
        DerivationPanel panel = new DerivationPanel(canvas, model.createLines(stage), model.createBars(stage));
        // The position of the minimum is the animation's result, so that formula appears last.
        double delay = stage == Stage.SYMMETRY ? getDuration() - DerivationPanel.FADE_SECONDS : 0;
        panel.draw(progress * getDuration() - delay, !isAnimating());
        if (stage == Stage.OPTIMAL_HASH_COUNT || stage == Stage.SIZING) {
            drawFilter(canvas, panel);
        } else {
            new FillChartRenderer(this, canvas, panel).draw();
        }
        return canvas.build();
    }

    /** Draws the keys being added. The size and the hash count are results, so they appear only at the end. */
    private void drawFilter(DerivationCanvas canvas, DerivationPanel panel) {
        HashedKeys filter = model.getFilter(stage);
        int[] hitCounts = filter.countHits((int) (progress * filter.getTotalHashCount()));
        Rect area = panel.getArrayArea();
        BitArray array = BitArray.fitWithin(filter.getBitCount(), area, canvas.getMinFontSize());
        canvas.add(array.moveTo(area.x(), array.getBounds().y()).drawCells(bit -> hitCounts[bit] > 0));
        // Keep both labels next to an array that is shorter than its area.
        double inset = canvas.isWide() ? Math.max(0, array.getBounds().y() - area.y() - canvas.scaleLength(6)) : 0;
        canvas.addFormula(
                model.formatInputs(stage),
                moveDown(panel.getTitleRow(), inset),
                0,
                canvas.scaleFontSize(26),
                ColorRole.FOREGROUND);
        if (!isAnimating()) {
            String bitsPerKey =
                    NumberFormats.formatSignificant((double) filter.getBitCount() / filter.getKeyCount(), 3);
            canvas.addFormula(
                    DerivationCanvas.toTex("Built with " + bitsPerKey + " bits per key and ") + "\\blue{"
                            + DerivationCanvas.formatCount(filter.getHashCount(), "hash") + "}",
                    moveDown(panel.getInputsRow(), -inset),
                    0,
                    canvas.scaleFontSize(24),
                    ColorRole.FOREGROUND);
        }
    }

    private static Rect moveDown(Rect row, double distance) {
        return new Rect(row.x(), row.y() + distance, row.width(), row.height());
    }

    private double getDuration() {
        return switch (stage) {
            case TRADE_OFF, PRODUCT, SYMMETRY -> 4;
            case HASH_COUNT, OPTIMAL_HASH_COUNT, SIZING -> 2;
        };
    }

    private HalfFullFigure withModel(HalfFullModel newModel) {
        return new HalfFullFigure(newModel, stage, progress, options);
    }

    private int getBitsPerKey() {
        return Math.round((float) model.getBitCount() / model.getKeyCount());
    }

    private int getLineNumber() {
        return STAGES.indexOf(stage) + 1;
    }
}
