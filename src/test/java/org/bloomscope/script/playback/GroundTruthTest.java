package org.bloomscope.script.playback;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.bloomscope.core.FilterKind;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.state.CommandExecutor;
import org.bloomscope.script.state.FilterState;
import org.junit.jupiter.api.Test;

/** Verifies that the incrementally updated ground truth and cell owners match a reference list of keys. */
class GroundTruthTest {
    private static final List<String> KEYS = List.of(
            "apple Apple APPLE kiwi Kiwi straße STRAßE λόγος ΛΌΓΟΣ Işık ışık fig plum lime pear date".split(" "));

    @Test
    void stateMatchesReferenceListAfterRandomCommands() {
        Random random = new Random(5);
        for (int round = 0; round < 30; round++) {
            FilterKind kind = random.nextBoolean()
                    ? FilterKindRegistry.parseKind("counting")
                    : FilterKindRegistry.parseKind("erasing");
            List<FilterState> states = new ArrayList<>(List.of(
                    FilterState.empty(RandomCommands.generateConfig(random).withKind(kind))));
            List<Set<String>> members = new ArrayList<>(List.of(Set.of()));
            for (int step = 0; step < 80; step++) {
                // Occasionally branch from an earlier state, as after an undo.
                int from = random.nextInt(8) == 0 ? random.nextInt(states.size()) : states.size() - 1;
                String key = KEYS.get(random.nextInt(KEYS.size()));
                FilterState before = states.get(from);
                FilterState after = switch (random.nextInt(10)) {
                    case 0 ->
                        before.rebuild(RandomCommands.generateConfig(random).withKind(kind));
                    case 1, 2, 3 ->
                        new CommandExecutor(before)
                                .execute(new Command.Remove(key))
                                .after();
                    default -> before.withKeysAdded(List.of(key));
                };
                Set<String> keys = new LinkedHashSet<>(members.get(from));
                keys.add(key);
                keys.removeIf(member -> !after.getGroundTruth().contains(member));
                states.add(after);
                members.add(keys);
            }
            for (int step = 0; step < states.size(); step++) {
                assertMatchesReference(states.get(step), List.copyOf(members.get(step)));
            }
        }
    }

    private static void assertMatchesReference(FilterState state, List<String> keys) {
        assertThat(state.getGroundTruth().toList()).isEqualTo(keys);

        for (String key : KEYS) {
            List<String> caseVariants =
                    keys.stream().filter(key::equalsIgnoreCase).toList();
            Optional<String> found = state.getGroundTruth().findIgnoreCase(key);
            assertThat(found.isPresent()).isEqualTo(!caseVariants.isEmpty());
            assertThat(caseVariants).containsAll(found.stream().toList());
            for (long index : state.getCellIndexes(key)) {
                assertThat(state.getOwners().getOwners(index))
                        .isEqualTo(keys.stream()
                                .filter(member -> state.getCellIndexes(member).contains(index))
                                .limit(4)
                                .toList());
            }
        }
    }
}
