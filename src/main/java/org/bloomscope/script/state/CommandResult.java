package org.bloomscope.script.state;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.bloomscope.core.CheckOutcome;
import org.bloomscope.core.Trace;

/**
 * The result of a command. Components that do not apply are empty.
 *
 * @param traceSupplier supplies the trace of a single-key operation
 * @param intermediateStates the intermediate states of a bulk add
 * @param rejectedIndexes the indexes of the keys that an add rejected
 * @param keysByOutcome the keys of a bulk check, grouped by outcome
 * @param falseNegatives lazily finds the other members that a removal made false negatives
 */
public record CommandResult(
        FilterState after,
        Supplier<Optional<Trace>> traceSupplier,
        List<FilterState> intermediateStates,
        BitSet rejectedIndexes,
        Map<CheckOutcome, List<String>> keysByOutcome,
        SoftLazy<List<String>> falseNegatives,
        Optional<FilterCombination> combination) {
    private static final SoftLazy<List<String>> NO_KEYS = new SoftLazy<>(List::of);
    private static final BitSet NO_INDEXES = new BitSet();

    static CommandResult of(FilterState after) {
        return ofBatches(List.of(), after, NO_INDEXES);
    }

    static CommandResult ofTrace(FilterState after, Supplier<Optional<Trace>> traceSupplier) {
        return new CommandResult(after, traceSupplier, List.of(), NO_INDEXES, Map.of(), NO_KEYS, Optional.empty());
    }

    static CommandResult ofRejection(FilterState state, Supplier<Optional<Trace>> traceSupplier) {
        return new CommandResult(
                state, traceSupplier, List.of(), BitSet.valueOf(new long[] {1}), Map.of(), NO_KEYS, Optional.empty());
    }

    static CommandResult ofRemoval(FilterState after, Trace trace, SoftLazy<List<String>> falseNegatives) {
        return new CommandResult(
                after, () -> Optional.of(trace), List.of(), NO_INDEXES, Map.of(), falseNegatives, Optional.empty());
    }

    static CommandResult ofBatches(List<FilterState> intermediateStates, FilterState after, BitSet rejectedIndexes) {
        return new CommandResult(
                after, Optional::empty, intermediateStates, rejectedIndexes, Map.of(), NO_KEYS, Optional.empty());
    }

    static CommandResult ofOutcomes(FilterState state, Map<CheckOutcome, List<String>> keysByOutcome) {
        return new CommandResult(
                state, Optional::empty, List.of(), NO_INDEXES, keysByOutcome, NO_KEYS, Optional.empty());
    }

    static CommandResult ofCombination(FilterCombination combination) {
        return new CommandResult(
                combination.result(),
                Optional::empty,
                List.of(),
                NO_INDEXES,
                Map.of(),
                NO_KEYS,
                Optional.of(combination));
    }

    public Optional<Trace> getTrace() {
        return traceSupplier.get();
    }

    public List<String> getKeys(CheckOutcome outcome) {
        return keysByOutcome.getOrDefault(outcome, List.of());
    }

    public List<String> getFalseNegatives() {
        return falseNegatives.get();
    }
}
