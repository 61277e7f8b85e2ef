package org.bloomscope.analysis.sizing;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.LongFunction;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.core.FilterKind;
import org.bloomscope.core.FilterParameters;
import org.bloomscope.core.ParameterSpec;
import org.bloomscope.core.math.FilterShape;
import org.bloomscope.core.math.SizingQuery;
import org.bloomscope.core.math.SizingResult;
import org.bloomscope.core.math.SizingSolver;
import org.bloomscope.core.registry.FilterKindRegistry;

/** A filter kind with its parameters and key count. */
public record FilterSpec(FilterKind kind, FilterParameters parameters, long keyCount) {
    /**
     * An upper bound on the keys that a scalable filter takes before its next stage, as a multiple of its key count.
     */
    private static final long MAX_GROWTH_FACTOR = 1_000;

    public static FilterSpec of(FilterShape shape, long keyCount) {
        return new FilterSpec(FilterKindRegistry.DEFAULT, FilterParameters.of(shape), keyCount);
    }

    /**
     * Returns the spec that answers {@code query}. The query's bit count is the total size, regardless of cell width.
     */
    public static FilterSpec fromQuery(FilterKind kind, SizingQuery query) {
        if (kind.equals(FilterKindRegistry.DEFAULT)) {
            SizingResult sizing = query.solve();
            return of(sizing.shape(), sizing.keyCount());
        }
        OptionalInt hashes = query.hashCount();
        if (hashes.isPresent() && !hasConfigurableHashCount(kind)) {
            throw new InvalidInputException(
                    formatKindName(kind) + " has no number of hashes to set, so leave Hashes (--hashes) out.");
        }
        long keyCount = query.keyCount()
                .orElseGet(() -> query.validateMaxKeyCount(FilterParameters.findSmallest(
                                count -> count > SizingSolver.MAX_KEYS + 1
                                        || forRate(kind, count, query.rate().orElseThrow(), hashes)
                                                        .getBitCount()
                                                > query.bitCount().orElseThrow())
                        - 1));
        if (query.rate().isEmpty()) {
            return fitWithinBits(kind, keyCount, query.bitCount().orElseThrow(), hashes);
        }
        FilterSpec smallest = forRate(kind, keyCount, query.rate().getAsDouble(), hashes);
        if (smallest.getBitCount() > SizingSolver.MAX_BITS) {
            throw query.createTooManyBitsError();
        }
        return smallest;
    }

    /** Returns whether {@code kind} is a single fixed-size array with a configurable hash count. */
    public static boolean hasConfigurableHashCount(FilterKind kind) {
        return kind.getParameterSpecs().equals(FilterKindRegistry.DEFAULT.getParameterSpecs()) && !kind.canGrow();
    }

    /** Returns a phrase such as "A cuckoo filter". */
    public static String formatKindName(FilterKind kind) {
        return TextUtils.capitalize(TextUtils.withArticle(kind.getName())) + " filter";
    }

    /** Returns the smallest spec that meets {@code rate}. It may exceed {@link SizingSolver#MAX_BITS}. */
    public static FilterSpec forRate(FilterKind kind, long keyCount, double rate, OptionalInt hashes) {
        if (hashes.isEmpty()) {
            return new FilterSpec(kind, kind.sizeForRate(keyCount, rate), keyCount);
        }
        LongFunction<FilterSpec> specForCells =
                cells -> fromShape(kind, new FilterShape(cells, hashes.getAsInt()), keyCount);
        return specForCells.apply(
                FilterParameters.findSmallest(cells -> specForCells.apply(cells).getPredictedRate() <= rate));
    }

    private static FilterSpec fitWithinBits(FilterKind kind, long keyCount, long bits, OptionalInt hashes) {
        Optional<FilterSpec> best = hashes.isEmpty()
                ? kind.sizeForBitBudget(keyCount, bits).map(parameters -> new FilterSpec(kind, parameters, keyCount))
                : Optional.of(fromShape(
                        kind,
                        new FilterShape(
                                Math.max(1, bits / kind.getCellBits(FilterParameters.DEFAULT)), hashes.getAsInt()),
                        keyCount));
        return best.filter(spec -> spec.getBitCount() <= bits)
                .orElseThrow(() -> new InvalidInputException(
                        formatKindName(kind) + " cannot hold " + NumberFormats.formatCount(keyCount, "key") + " in "
                                + NumberFormats.formatCount(bits, "bit") + ". Use a larger size."));
    }

    private static FilterSpec fromShape(FilterKind kind, FilterShape shape, long keyCount) {
        return new FilterSpec(kind, kind.normalizeParameters(FilterParameters.of(shape)), keyCount);
    }

    public FilterSpec withKeyCount(long load) {
        return new FilterSpec(kind, parameters, load);
    }

    /** Returns this spec with another hash count. Requires {@link #hasConfigurableHashCount}. */
    public FilterSpec withHashes(int hashes) {
        return fromShape(kind, new FilterShape(parameters.get(ParameterSpec.BITS), hashes), keyCount);
    }

    public OptionalInt getHashCount() {
        return kind.getParameterSpecs().contains(ParameterSpec.HASHES)
                ? OptionalInt.of((int) parameters.get(ParameterSpec.HASHES))
                : OptionalInt.empty();
    }

    /** Returns whether an empty filter accepts any number of keys without rejecting one. */
    public boolean canOverfill() {
        return kind.getOverfillRestriction().isEmpty();
    }

    /** Returns why the filter cannot be overfilled. Requires {@link #canOverfill} to be false. */
    public String describeOverfillLimit() {
        return formatKindName(kind) + " cannot be overfilled: "
                + kind.getOverfillRestriction().orElseThrow() + ".";
    }

    /** Returns the value of each of the kind's parameters, by name. */
    public Map<String, Long> getParameterValues() {
        Map<String, Long> values = new LinkedHashMap<>();
        kind.getParameterSpecs().forEach(parameter -> values.put(parameter.name(), parameters.get(parameter)));
        return values;
    }

    public long getBitCount() {
        return kind.getSizeInBits(parameters, keyCount);
    }

    public long getByteCount() {
        return kind.getSizeInBytes(parameters, keyCount);
    }

    public double getBitsPerKey() {
        return (double) getBitCount() / keyCount;
    }

    public double getPredictedRate() {
        return kind.predictRate(parameters, keyCount);
    }

    /** Returns a description such as "32 counters and 3 hashes" or "8 buckets, 4 slots and 10 fingerprint bits". */
    public String describe() {
        List<String> parts = new ArrayList<>();
        if (kind.getParameterSpecs().size() == 1) {
            parts.add(NumberFormats.formatCount(kind.getCellCount(parameters, keyCount), kind.getCellName()));
        }
        kind.getParameterSpecs()
                .forEach(parameter -> parts.add(NumberFormats.formatCount(
                        parameters.get(parameter),
                        parameter.equals(ParameterSpec.BITS) ? kind.getCellName() : parameter.unit())));
        String last = parts.removeLast();
        return String.join(", ", parts) + " and " + last + (kind.canGrow() ? " at first" : "");
    }

    /** Returns the spec just after the filter next grows. Requires a kind that can grow. */
    public FilterSpec withNextStage() {
        return withKeyCount(keyCount
                + FilterParameters.findSmallest(
                        extraKeys -> extraKeys > MAX_GROWTH_FACTOR * keyCount + MAX_GROWTH_FACTOR
                                || withKeyCount(keyCount + extraKeys).getBitCount() > getBitCount()));
    }
}
