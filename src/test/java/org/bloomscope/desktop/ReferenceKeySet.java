package org.bloomscope.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.bloomscope.core.SetOperation;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.playback.ExecutedStep;
import org.bloomscope.script.playback.ExecutionHistory;
import org.bloomscope.script.state.FilterState;

/** A reference model of the keys that a script's filter should contain, computed from its steps with hash sets. */
final class ReferenceKeySet {
    private final Set<String> keys = new HashSet<>();

    /** The keys that did not fit during a rebuild. The next rebuild retries them. */
    private final Set<String> droppedKeys = new HashSet<>();

    /** Whether a removal has occurred, after which any key may be a false negative. */
    private boolean mayHaveFalseNegatives;

    /** Whether a loaded array or an intersection may have left non-zero cells that no key set. */
    private boolean hasUnownedCells;

    private ReferenceKeySet() {}

    static ReferenceKeySet fromHistory(ExecutionHistory history, int stepCount) {
        ReferenceKeySet set = new ReferenceKeySet();
        IntStream.rangeClosed(1, stepCount).mapToObj(history::getStep).forEach(set::applyStep);
        return set;
    }

    /** Asserts that {@code state} contains the expected keys and that {@code nonZeroCells} matches their hashes. */
    void assertMatches(FilterState state, List<Integer> nonZeroCells) {
        if (mayHaveFalseNegatives) {
            return;
        }
        assertThat(state.getGroundTruth().streamKeys().collect(Collectors.toSet()))
                .as("the set")
                .isEqualTo(keys);
        assertThat(keys).as("no false negatives").allMatch(state.getFilter()::mightContain);
        FilterConfig config = state.getConfig();
        if (config.kind().equals(FilterKindRegistry.DEFAULT)) {
            Set<Integer> expectedCells = keys.stream()
                    .flatMapToLong(key -> Arrays.stream(config.scheme().computeIndexes(key, config.getShape())))
                    .mapToObj(Math::toIntExact)
                    .collect(Collectors.toCollection(TreeSet::new));
            assertThat(nonZeroCells.stream()
                            .filter(cell -> !hasUnownedCells || expectedCells.contains(cell))
                            .toList())
                    .as("the bits that the words hash to")
                    .isEqualTo(List.copyOf(expectedCells));
        }
    }

    private void applyStep(ExecutedStep step) {
        Command command = step.getCommand();
        switch (command) {
            case Command.Combine combine
            when combine.operation() == SetOperation.INTERSECTION -> {
                List<String> otherKeys = normalizeKeys(step, combine.keys());
                keys.retainAll(otherKeys);
                droppedKeys.retainAll(otherKeys);
                hasUnownedCells = true;
            }
            case Command.Add _, Command.AddAll _, Command.Combine _ ->
                IntStream.range(0, command.keys().size())
                        .filter(index -> !step.getResult().rejectedIndexes().get(index))
                        .forEach(index -> keys.add(
                                step.getStateAfter().normalizeKey(command.keys().get(index))));
            case Command.Clear _, Command.Reset _, Command.Load _ -> {
                mayHaveFalseNegatives = false;
                hasUnownedCells = command instanceof Command.Load;
                keys.clear();
                droppedKeys.clear();
                keys.addAll(command instanceof Command.Reset ? FilterState.SAMPLE_KEYS : List.of());
            }
            case Command.Configure configure
            when !mayHaveFalseNegatives -> {
                if (configure.restoresDropped()) {
                    keys.addAll(droppedKeys);
                    droppedKeys.clear();
                }
                List<String> normalizedKeys = normalizeKeys(step, keys);
                keys.clear();
                // A rebuild is guaranteed to keep all keys only if the filter kind cannot become full.
                boolean keepsAll = !step.getStateAfter().getConfig().kind().canRejectKeys();
                normalizedKeys.forEach(key -> (keepsAll
                                        || step.getStateAfter().getGroundTruth().contains(key)
                                ? keys
                                : droppedKeys)
                        .add(key));
            }
            case Command.Remove _ -> mayHaveFalseNegatives = true;
            case Command.Configure _, Command.Check _, Command.CheckAll _, Command.Define _, Command.ShowNote _ -> {}
        }
    }

    private static List<String> normalizeKeys(ExecutedStep step, Collection<String> inputKeys) {
        return inputKeys.stream().map(step.getStateAfter()::normalizeKey).toList();
    }
}
