package org.bloomscope.view.interactive;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.core.Filter;
import org.bloomscope.core.Trace;
import org.bloomscope.core.TraceEvent;
import org.bloomscope.core.math.FalsePositiveRates;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.script.state.FilterState;
import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.messages.SlideLabels;

/**
 * Models a filter check as a sequence of probes. If any 0 ends the check, each hash is one probe. A filter that
 * combines several cells before answering counts as a single probe.
 */
final class ProbedFilter {
    private final FilterState state;
    private final List<Integer> probeHashIndexes;
    private final double fillRatio;
    private final Optional<Double> predictedRate;

    ProbedFilter(FilterState state) {
        this.state = state;
        List<TraceEvent.HashRole> roles = state.getFilter().getHashRoles();
        probeHashIndexes = IntStream.range(0, state.hasFixedPlacement() ? roles.size() : 0)
                .filter(hash -> roles.get(hash) == TraceEvent.HashRole.TO_CELL)
                .boxed()
                .toList();
        fillRatio = (double) state.getFilter().countSetCells()
                / state.getFilter().getShape().cellCount();
        predictedRate = computePredictedRate();
    }

    Filter getFilter() {
        return state.getFilter();
    }

    double getFillRatio() {
        return fillRatio;
    }

    int getProbeCount() {
        return Math.max(1, probeHashIndexes.size());
    }

    /** Returns the zero-based hash index for {@code probeIndex}, or empty if the probe is not a single hash. */
    Optional<Integer> findHashIndex(int probeIndex) {
        return probeHashIndexes.isEmpty() ? Optional.empty() : Optional.of(probeHashIndexes.get(probeIndex));
    }

    /** Returns the predicted rate, or empty for classic and custom hash functions, which no formula models. */
    Optional<Double> getPredictedRate() {
        return predictedRate;
    }

    ColorRole getProbeColor(int probeIndex) {
        return findHashIndex(probeIndex).map(ColorRole::forSeries).orElse(ColorRole.FOREGROUND);
    }

    CheckedKey checkKey(String key) {
        Trace trace = state.getFilter().check(key);
        int probeIndex = trace.succeeded()
                ? CheckedKey.PASSED
                : probeHashIndexes.isEmpty()
                        ? 0
                        : probeHashIndexes.indexOf(trace.getLastEvent().hash());
        return new CheckedKey(key, state.computeOutcome(key), probeIndex);
    }

    /** Returns {@code key} with the cells that its check reads. */
    ExampleKey traceKey(CheckedKey key) {
        Trace trace = getFilter().check(key.key());
        if (probeHashIndexes.isEmpty()) {
            return new ExampleKey(key, List.of(getReadCells(trace)));
        }
        return new ExampleKey(
                key,
                trace.getIndexes().stream()
                        .limit(key.hasPassed() ? getProbeCount() : key.probeIndex() + 1)
                        .map(cell -> List.of(cell.intValue()))
                        .toList());
    }

    /** A read that targets a table, such as a bucket without a match, reads all of its cells. */
    private List<Integer> getReadCells(Trace trace) {
        return trace.events().stream()
                .filter(event -> event.type().isRead())
                .flatMapToLong(event -> event.getTarget() == TraceEvent.Target.CELL
                        ? LongStream.of(event.cell())
                        : getFilter().getTables().stream()
                                .filter(table -> table.containsCell(event.cell()))
                                .flatMapToLong(table ->
                                        LongStream.range(table.firstIndex(), table.firstIndex() + table.cellCount())))
                .mapToObj(cell -> (int) cell)
                .distinct()
                .toList();
    }

    /** Describes what one probe found in {@code cells}, such as "bit 25 is 0". */
    String describeReading(List<Integer> cells, boolean isRejection) {
        if (probeHashIndexes.isEmpty()) {
            return isRejection ? "no match" : "a match";
        }
        return getCellName() + " " + cells.getFirst() + " is " + getFilter().getCell(cells.getFirst());
    }

    /** Returns the phrase that follows the name of {@code example}, as in "kiwi stops at a 0". */
    String describeResult(ExampleKey example) {
        if (!example.result().hasPassed()) {
            return probeHashIndexes.isEmpty() ? "finds no match" : "stops at a 0";
        }
        return example.result().isFalsePositive() ? "is a false positive" : "passes";
    }

    String describeConfig() {
        return SlideLabels.describeConfig(state.getConfig());
    }

    /** Returns a summary such as "100 keys in 960 bits". */
    String describeContents() {
        return (state.hasUnknownKeys()
                        ? "A given array of "
                        : NumberFormats.formatCount(state.getGroundTruth().size(), "key") + " in ")
                + NumberFormats.formatCount(getFilter().getShape().cellCount(), getCellName());
    }

    /** Returns a summary such as "7 hashes, 52% of bits set". */
    String describeFill() {
        return (probeHashIndexes.isEmpty()
                        ? TextUtils.capitalize(state.getConfig().kind().getName())
                        : NumberFormats.formatCount(getProbeCount(), "hash"))
                + ", " + NumberFormats.formatPercent(fillRatio) + " of " + NumberFormats.pluralize(getCellName())
                + " set";
    }

    private String getCellName() {
        return state.getConfig().kind().getCellName();
    }

    /** Returns the phrase that follows a count of rejected keys, as in "12 stopped at a 0". */
    String describeRejection() {
        return state.hasFixedPlacement()
                ? "stopped at a 0"
                : state.getConfig().kind().hasFingerprintCells() ? "found no match" : "met a 0 in each stage";
    }

    private Optional<Double> computePredictedRate() {
        FilterConfig config = state.getConfig();
        Filter filter = state.getFilter();
        if (!config.scheme().isIdeal()) {
            return Optional.empty();
        }
        if (state.hasFixedPlacement() && filter.getTables().size() == 1) {
            return Optional.of(FalsePositiveRates.computeRateAtFill(filter.getShape(), filter.countSetCells()));
        }
        // The formulas for the other kinds require the key count.
        return state.hasUnknownKeys()
                ? Optional.empty()
                : Optional.of(
                        filter.isEmpty()
                                ? 0
                                : config.kind()
                                        .predictRate(
                                                config.parameters(),
                                                state.getGroundTruth().size()));
    }
}
