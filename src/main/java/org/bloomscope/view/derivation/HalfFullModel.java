package org.bloomscope.view.derivation;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.core.Filter;
import org.bloomscope.core.FilterParameters;
import org.bloomscope.core.hash.StrongScheme;
import org.bloomscope.core.math.FalsePositiveRates;
import org.bloomscope.core.math.FilterShape;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.bloomscope.script.suggestion.CommonWords;
import org.bloomscope.view.graphics.ColorRole;
import org.jspecify.annotations.Nullable;

/** The derivation of the optimal hash count and of the sizing formula, with real filters that check it. */
final class HalfFullModel {
    static final double LN_2 = Math.log(2);

    private static final DerivationLine FILL = new DerivationLine("Fill", "", "q = 1 - e^{-kn/m}", "");

    enum Stage {
        TRADE_OFF,
        HASH_COUNT,
        PRODUCT,
        SYMMETRY,
        OPTIMAL_HASH_COUNT,
        SIZING
    }

    private final int bitCount;
    private final int keyCount;
    private final double targetRate;
    private final List<HashedKeys> examples;
    private final List<Double> approximateRates;
    private final HashedKeys sizedFilter;
    private @Nullable NonMemberSample sample;

    HalfFullModel(int bitCount, int keyCount, double targetRate) {
        this.bitCount = bitCount;
        this.keyCount = keyCount;
        this.targetRate = targetRate;
        examples = Stream.of(0.1, LN_2, 2.0)
                .map(hashesPerBit -> buildFilter(bitCount, hashesPerBit))
                .toList();
        approximateRates = examples.stream()
                .map(example -> Math.pow(
                        FalsePositiveRates.computeFillRatio(example.getFilter().getShape(), keyCount),
                        example.getHashCount()))
                .toList();
        sizedFilter = buildFilter((int) Math.ceil(-keyCount * Math.log(targetRate) / (LN_2 * LN_2)), LN_2);
    }

    int getBitCount() {
        return bitCount;
    }

    int getKeyCount() {
        return keyCount;
    }

    double getTargetRate() {
        return targetRate;
    }

    /** Returns three filters of the same keys, with too few hashes, the optimal count, and too many. */
    List<HashedKeys> getExamples() {
        return examples;
    }

    /** Returns the filter that checks {@code stage}. */
    HashedKeys getFilter(Stage stage) {
        return stage == Stage.SIZING ? sizedFilter : examples.get(1);
    }

    /** Returns TeX that states the inputs of {@code stage}. */
    String formatInputs(Stage stage) {
        return "\\purple{n = " + DerivationCanvas.formatCount(keyCount, "key") + "}\\quad "
                + (stage == Stage.SIZING
                        ? "p = " + DerivationCanvas.toTex(NumberFormats.formatRate(targetRate))
                        : "m = " + DerivationCanvas.formatCount(bitCount, "bit"));
    }

    /** Formats the expected fill of {@code example} to the power of its hash count, in one notation for all examples. */
    String formatRate(HashedKeys example) {
        return NumberFormats.formatComparableRate(computeRate(example), computeRate(examples.getFirst()), 2);
    }

    String formatExpectedFill(HashedKeys example) {
        return NumberFormats.formatPercent(
                FalsePositiveRates.computeFillRatio(example.getFilter().getShape(), keyCount));
    }

    /** Returns the line of {@code stage}, preceded by the lines that it follows from. A narrow layout shows only the last of those. */
    List<DerivationLine> createLines(Stage stage) {
        List<Stage> stages = switch (stage) {
            case TRADE_OFF -> List.of(stage);
            case HASH_COUNT -> List.of(Stage.TRADE_OFF, stage);
            case PRODUCT -> List.of(Stage.TRADE_OFF, Stage.HASH_COUNT, stage);
            case SYMMETRY -> List.of(Stage.TRADE_OFF, Stage.HASH_COUNT, Stage.PRODUCT, stage);
            case OPTIMAL_HASH_COUNT -> List.of(Stage.SYMMETRY, Stage.HASH_COUNT, stage);
            case SIZING -> List.of(Stage.SYMMETRY, Stage.PRODUCT, stage);
        };
        List<DerivationLine> lines =
                new ArrayList<>(stages.stream().map(this::createLine).toList());
        if (stage == Stage.PRODUCT || stage == Stage.SYMMETRY) {
            lines.addFirst(FILL);
        }
        return lines;
    }

    List<ComparisonBar> createBars(Stage stage) {
        return switch (stage) {
            case TRADE_OFF, HASH_COUNT, PRODUCT, SYMMETRY -> List.of();
            case OPTIMAL_HASH_COUNT ->
                ComparisonBar.compareCells(
                        "Fill at the optimum",
                        0.5,
                        bitCount - getFilter(stage).countZeros(),
                        bitCount,
                        ColorRole.COLOR_3);
            case SIZING -> ComparisonBar.compareRates("Target rate", targetRate, getSample());
        };
    }

    private DerivationLine createLine(Stage stage) {
        return switch (stage) {
            case TRADE_OFF -> new DerivationLine("The rate", "", "p \\approx q^k", "");
            case HASH_COUNT ->
                new DerivationLine(
                        "Hashes",
                        "\\green{\\text{The fill}}\\text{ is }\\green{q} = 1 - e^{-kn/m}\\text{, so}",
                        "\\blue{k} = -(m/\\purple{n})\\, \\blue{\\ln(1 - q)}",
                        "");
            case PRODUCT ->
                new DerivationLine(
                        "Log rate",
                        "\\text{Take logs,}\\;\\ln p = \\blue{k}\\, \\orange{\\ln q}\\text{, and substitute }\\blue{k}",
                        "\\ln p = -(m/\\purple{n})\\, \\blue{\\ln(1 - q)} \\cdot \\orange{\\ln q}",
                        "");
            case SYMMETRY ->
                new DerivationLine(
                        "Minimum", "\\text{The curve is symmetric, so its one minimum is at}", "\\green{q = 1/2}", "");
            case OPTIMAL_HASH_COUNT ->
                new DerivationLine(
                        "Best",
                        "\\text{At }\\green{q = 1/2}\\text{, the best number of hashes is}",
                        "\\blue{k} = (m/\\purple{n})\\, \\green{\\ln 2}",
                        NumberFormats.formatSignificant(LN_2 * bitCount / keyCount, 3));
            case SIZING ->
                new DerivationLine(
                        "Size",
                        "\\text{At the minimum,}\\;\\ln p = -(m/\\purple{n}) \\green{(\\ln 2)\\text{²}}\\text{, so}",
                        "m = -\\purple{n} \\ln p / \\green{(\\ln 2)^2}",
                        NumberFormats.formatCount(sizedFilter.getBitCount(), "bit"));
        };
    }

    private double computeRate(HashedKeys example) {
        return approximateRates.get(examples.indexOf(example));
    }

    private NonMemberSample getSample() {
        if (sample == null) {
            sample = NonMemberSample.measure(
                    sizedFilter.getFilter(),
                    IntStream.range(keyCount, Integer.MAX_VALUE).mapToObj(CommonWords::getNumberedWord));
        }
        return sample;
    }

    /** Builds a filter whose kn/m is as close to {@code hashesPerBit} as a whole hash count allows. */
    private HashedKeys buildFilter(int bits, double hashesPerBit) {
        int hashCount = (int) Math.max(1, Math.round(hashesPerBit * bits / keyCount));
        Filter filter = FilterKindRegistry.DEFAULT.createEmpty(
                FilterParameters.of(new FilterShape(bits, hashCount)), new StrongScheme(0));
        List<String> keys = CommonWords.ALL.subList(0, keyCount);
        keys.forEach(filter::add);
        return new HashedKeys(filter, keys);
    }
}
