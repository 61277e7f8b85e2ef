package org.bloomscope.view.interactive;

import java.util.List;
import java.util.Optional;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.NumberParser;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.core.FilterKind;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.bloomscope.script.model.Scene;
import org.bloomscope.view.interactive.model.FigureBuilder;
import org.bloomscope.view.interactive.model.GoalResult;
import org.bloomscope.view.interactive.model.InteractiveFigure;
import org.bloomscope.view.scene.SizeScene;

/** Compares the memory of a hash set with that of a filter sized for the same keys. */
public final class MemoryFigure implements InteractiveFigure {
    static final int MAX_KEY_LENGTH = 100;

    private static final long MAX_KEYS = 1_000_000_000;
    private static final int SLIDER_STEPS = 100;
    private static final double ANIMATION_SECONDS = 3;
    private static final Goal HUNDREDFOLD_GOAL =
            new Goal("hundredfold", "Make the hash set 100 times the filter", false);

    /**
     * The values that the sliders do not change.
     *
     * @param maxKeys the slider maximum, which determines the drawing scale
     */
    record Scale(FilterKind kind, double rate, long maxKeys, int initialKeyLength) {
        long getFilterBytes(long keyCount) {
            return kind.getSizeInBytes(kind.sizeForRate(keyCount, rate), keyCount);
        }
    }

    private final Scale scale;
    private final long keyCount;
    private final int keyLength;
    private final double seconds;
    private final long addedCount;
    private final long filterBytes;

    private MemoryFigure(Scale scale, long keyCount, int keyLength, double seconds) {
        this.scale = scale;
        this.keyCount = keyCount;
        this.keyLength = keyLength;
        this.seconds = Math.min(seconds, ANIMATION_SECONDS);
        long keysPerStep = scale.maxKeys() / SLIDER_STEPS;
        addedCount = seconds >= ANIMATION_SECONDS
                ? keyCount
                : Math.min(keyCount, keysPerStep * (1 + (long) (seconds / ANIMATION_SECONDS * keyCount / keysPerStep)));
        filterBytes = scale.getFilterBytes(addedCount);
    }

    /** Creates the figure from {@code inputs}, using defaults for missing entries. */
    public static MemoryFigure of(FilterKind kind, Scene.Memory inputs) {
        long keyCount = NumberParser.parseCount("keys", inputs.keys().orElse("1000"), MAX_KEYS);
        long maxKeys = SLIDER_STEPS;
        while (maxKeys < keyCount) {
            maxKeys *= 10;
        }
        int keyLength =
                (int) NumberParser.parseCount("letters", inputs.keyLength().orElse("20"), MAX_KEY_LENGTH);
        return new MemoryFigure(
                new Scale(kind, NumberParser.parseRate(inputs.rate().orElse("1%")), maxKeys, keyLength),
                keyCount,
                keyLength,
                0);
    }

    Scale getScale() {
        return scale;
    }

    long getAddedCount() {
        return addedCount;
    }

    int getKeyLength() {
        return keyLength;
    }

    double getKeyBytes() {
        return (double) addedCount * keyLength;
    }

    double getHashSetBytes() {
        return (double) addedCount * (keyLength + SizeScene.HASH_SET_OVERHEAD);
    }

    double getFilterBytes() {
        return (double) filterBytes;
    }

    String describeInputs() {
        return NumberFormats.formatCount(addedCount, "key") + " of " + NumberFormats.formatCount(keyLength, "letter");
    }

    String getFilterName() {
        return scale.kind().equals(FilterKindRegistry.DEFAULT)
                ? "Bloom filter"
                : TextUtils.capitalize(scale.kind().getName()) + " filter";
    }

    /** Formats the ratio of hash set size to filter size, rounded down so that an unmet goal never appears met. */
    String formatSizeRatio() {
        return (getSizeRatio() < 10
                        ? NumberFormats.formatSignificant(getSizeRatio(), 2)
                        : NumberFormats.formatCount((long) getSizeRatio()))
                + " times";
    }

    @Override
    public Layout layOut(double width, double height, double textSize) {
        return new Layout(
                new MemoryRenderer(this, width, FigureBuilder.scaleTextSize(width, height, textSize)).draw(height),
                List.of());
    }

    @Override
    public String getDescription() {
        return describeInputs() + ". A hash set takes " + NumberFormats.formatBytes(getHashSetBytes()) + ". "
                + getFilterName()
                + ", sized for a rate of " + NumberFormats.formatRate(scale.rate()) + ": "
                + NumberFormats.formatBytes(getFilterBytes()) + ".";
    }

    @Override
    public Scene.Memory toInputMap() {
        return new Scene.Memory(
                Optional.of("" + keyCount),
                Optional.of("" + keyLength),
                Optional.of(NumberFormats.formatSignificant(100 * scale.rate(), 12) + "%"));
    }

    @Override
    public List<Slider> getSliders() {
        return List.of(
                new Slider(
                        "keys",
                        "Keys",
                        1,
                        SLIDER_STEPS,
                        (int) Math.max(1, addedCount * SLIDER_STEPS / scale.maxKeys()),
                        NumberFormats.formatCompact((double) addedCount)),
                new Slider("length", "Key length", 1, MAX_KEY_LENGTH, keyLength, "" + keyLength));
    }

    @Override
    public MemoryFigure withSliderValue(String sliderId, int value) {
        return sliderId.equals("keys")
                ? new MemoryFigure(scale, scale.maxKeys() / SLIDER_STEPS * value, keyLength, ANIMATION_SECONDS)
                : new MemoryFigure(scale, keyCount, value, ANIMATION_SECONDS);
    }

    @Override
    public boolean isAnimating() {
        return seconds < ANIMATION_SECONDS;
    }

    @Override
    public MemoryFigure advanceTime(double elapsedSeconds) {
        return new MemoryFigure(scale, keyCount, keyLength, seconds + elapsedSeconds);
    }

    @Override
    public List<Goal> getGoals() {
        return solveGoal(HUNDREDFOLD_GOAL).getSizeRatio() >= 100 ? List.of(HUNDREDFOLD_GOAL) : List.of();
    }

    @Override
    public GoalResult evaluateGoal(Goal goal) {
        return getSizeRatio() >= 100
                ? GoalResult.ofMet(
                        "With keys of " + NumberFormats.formatCount(keyLength, "letter") + " the hash set takes "
                                + formatSizeRatio() + " as much. The filter keeps no letters, so it did not grow.")
                : GoalResult.ofFailed("It takes " + formatSizeRatio() + " as much. "
                        + (keyLength > scale.initialKeyLength()
                                ? "Longer keys raise the ratio. Make them longer still."
                                : "The number of keys changes both alike. What does only the hash set keep?"));
    }

    @Override
    public MemoryFigure solveGoal(Goal goal) {
        double requiredLength =
                Math.ceil(100.0 * scale.getFilterBytes(keyCount) / keyCount) - SizeScene.HASH_SET_OVERHEAD;
        return withSliderValue("length", (int) Math.max(1, Math.min(MAX_KEY_LENGTH, requiredLength)));
    }

    private double getSizeRatio() {
        return getHashSetBytes() / filterBytes;
    }
}
