package org.bloomscope.view.derivation;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.core.Filter;
import org.bloomscope.core.math.FalsePositiveRates;
import org.bloomscope.script.state.FilterState;
import org.bloomscope.script.suggestion.NonMemberGenerator;
import org.bloomscope.view.graphics.ColorRole;
import org.jspecify.annotations.Nullable;

/** The derivation of the textbook false-positive rate for one filter, with the observed value of each line. */
final class RateModel {
    private static final int MAX_KEYS = 1_000;

    enum Stage {
        ONE_HASH,
        ALL_HASHES,
        EXPONENTIAL,
        FILL,
        RATE
    }

    private final FilterState state;
    private final HashedKeys hashedKeys;
    private @Nullable NonMemberSample sample;

    /** Throws {@link InvalidInputException} if the derivation does not apply to {@code state} */
    RateModel(FilterState state) {
        this.state = state;
        Filter filter = state.getFilter();
        if (!state.hasFixedPlacement() || filter.getTables().size() != 1) {
            throw new InvalidInputException(
                    "The derivation needs a standard, erasing or counting filter, but the kind is "
                            + state.getConfig().kind().getName() + ".");
        }
        int keyCount = state.getGroundTruth().size();
        if (keyCount < 1 || keyCount > MAX_KEYS) {
            throw new InvalidInputException("The derivation needs a filter with 1 to "
                    + NumberFormats.formatCount(MAX_KEYS) + " keys, but this one has "
                    + NumberFormats.formatCount(keyCount) + ".");
        }
        hashedKeys = new HashedKeys(filter, state.getGroundTruth().streamKeys().toList());
        int[] hitCounts = hashedKeys.countHits(hashedKeys.getTotalHashCount());
        if (IntStream.range(0, hitCounts.length).anyMatch(bit -> (hitCounts[bit] > 0) != (filter.getCell(bit) != 0))) {
            throw new InvalidInputException(
                    "The derivation needs a filter whose set bits are exactly those of its keys,"
                            + " but a given array, an intersection or a removal has changed them.");
        }
    }

    HashedKeys getHashedKeys() {
        return hashedKeys;
    }

    /** Returns the result of checking non-members, which is computed on first use. */
    NonMemberSample getSample() {
        if (sample == null) {
            sample = NonMemberSample.measure(state.getFilter(), NonMemberGenerator.streamNonMembers(state));
        }
        return sample;
    }

    /** Returns the key whose hashes move in {@link Stage#RATE}, or empty if the scheme defines no non-member. */
    Optional<HashedKeys> findExampleKey() {
        return getSample().exampleKey().map(key -> new HashedKeys(state.getFilter(), List.of(key)));
    }

    HashSchedule createSchedule(Stage stage) {
        int hashCount = hashedKeys.getHashCount();
        int totalCount = hashedKeys.getTotalHashCount();
        return switch (stage) {
            case ONE_HASH -> new HashSchedule(0, 1, 1);
            case ALL_HASHES -> new HashSchedule(1, hashCount, totalCount);
            case EXPONENTIAL, FILL -> new HashSchedule(totalCount, totalCount, totalCount);
            case RATE -> new HashSchedule(0, hashCount, hashCount);
        };
    }

    DerivationLine createLine(Stage stage) {
        String value = NumberFormats.formatRateOrZero(predict(stage));
        return switch (stage) {
            case ONE_HASH ->
                new DerivationLine(
                        "One hash misses", "\\blue{\\text{One hash}}\\text{ misses this bit}", "1 - 1/m", value);
            case ALL_HASHES ->
                new DerivationLine(
                        "All miss",
                        "\\text{All }\\blue{k}\\purple{n} = "
                                + DerivationCanvas.formatCount(hashedKeys.getTotalHashCount(), "hash")
                                + "\\text{ miss it}",
                        "(1 - 1/m)^{\\blue{k}\\purple{n}}",
                        value);
            case EXPONENTIAL ->
                new DerivationLine(
                        "A bit is 0",
                        "\\text{For a large }m\\text{, }1 - 1/m \\approx e^{-1/m}\\text{, giving}",
                        "e^{-\\blue{k}\\purple{n}/m}",
                        value);
            case FILL ->
                new DerivationLine(
                        "A bit is 1",
                        "\\text{Otherwise }\\orange{\\text{the bit is 1}}",
                        "\\orange{1 - e^{-kn/m}}",
                        value);
            case RATE ->
                new DerivationLine(
                        "The rate",
                        "\\text{A non-member finds }\\orange{\\text{a 1}}\\text{ all }\\blue{k}\\text{ times}",
                        "p \\approx (\\orange{1 - e^{-kn/m}})^{\\blue{k}}",
                        value);
        };
    }

    /** Returns the bars that compare the value of {@code stage} with the filter. */
    List<ComparisonBar> createBars(Stage stage) {
        int bitCount = hashedKeys.getBitCount();
        int zeroCount = stage == Stage.ONE_HASH ? bitCount - 1 : hashedKeys.countZeros();
        return switch (stage) {
            case ONE_HASH, ALL_HASHES, EXPONENTIAL ->
                ComparisonBar.compareCells(
                        formatPredictionLabel("zeros"), predict(stage), zeroCount, bitCount, ColorRole.COLOR_3);
            case FILL ->
                ComparisonBar.compareCells(
                        formatPredictionLabel("ones"),
                        predict(stage),
                        bitCount - zeroCount,
                        bitCount,
                        ColorRole.COLOR_1);
            case RATE ->
                getSample().size() == 0
                        ? List.of()
                        : ComparisonBar.compareRates(formatPredictionLabel("rate"), predict(stage), getSample());
        };
    }

    private double predict(Stage stage) {
        double missProbability = 1 - 1.0 / hashedKeys.getBitCount();
        return switch (stage) {
            case ONE_HASH -> missProbability;
            case ALL_HASHES -> Math.pow(missProbability, hashedKeys.getTotalHashCount());
            case EXPONENTIAL -> hashedKeys.predictZeroFraction();
            case FILL -> 1 - hashedKeys.predictZeroFraction();
            case RATE ->
                FalsePositiveRates.computeApproximateRate(state.getFilter().getShape(), hashedKeys.getKeyCount());
        };
    }

    /** The formula is a prediction only for ideal hashes. */
    private String formatPredictionLabel(String quantity) {
        return state.getConfig().scheme().isIdeal() ? "Predicted " + quantity : "Ideal hashes: " + quantity;
    }
}
