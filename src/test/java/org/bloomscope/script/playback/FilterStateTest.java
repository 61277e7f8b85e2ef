package org.bloomscope.script.playback;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.bloomscope.core.CheckOutcome;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.state.CommandExecutor;
import org.bloomscope.script.state.FilterState;
import org.bloomscope.script.suggestion.CommonWords;
import org.bloomscope.script.suggestion.FalsePositiveFinder;
import org.bloomscope.script.suggestion.FillKeyGenerator;
import org.bloomscope.view.messages.ExploreMessages;
import org.junit.jupiter.api.Test;

class FilterStateTest {

    @Test
    void standardFilterHasNoFalseNegatives() {
        Random random = new Random(1);
        for (int round = 0; round < 200; round++) {
            List<String> keys = CommonWords.ALL.subList(round, round + random.nextInt(60));
            FilterState state =
                    FilterState.empty(RandomCommands.generateConfig(random)).withKeysAdded(keys);
            assertThat(keys)
                    .allMatch(state.getFilter()::mightContain)
                    .allMatch(
                            state.rebuild(RandomCommands.generateConfig(random)).getFilter()::mightContain);
        }
    }

    @Test
    void countingFilterHasNoFalseNegativesWhenOnlyMembersAreRemoved() {
        Random random = new Random(2);
        for (int round = 0; round < 50; round++) {
            FilterState state = FilterState.empty(
                    RandomCommands.generateConfig(random).withKind(FilterKindRegistry.parseKind("counting")));
            List<String> members = new ArrayList<>();
            for (int step = 0; step < 200; step++) {
                if (members.isEmpty() || random.nextInt(5) < 3) {
                    members.add(CommonWords.ALL.get(random.nextInt(40)));
                    state = state.withKeysAdded(List.of(members.getLast()));
                } else {
                    state = new CommandExecutor(state)
                            .execute(new Command.Remove(members.remove(random.nextInt(members.size()))))
                            .after();
                }
                assertThat(members).allMatch(state.getFilter()::mightContain);
                assertThat(state.getGroundTruth().streamKeys().toList())
                        .containsExactlyInAnyOrderElementsOf(Set.copyOf(members));
            }
        }
    }

    @Test
    void generateUntilFullSetsEveryReachableBit() {
        FilterState large = FilterState.empty(
                FilterConfig.DEFAULT.withBits(4096).withSeed(1).withHashes(1));
        assertThat(large.withKeysAdded(FillKeyGenerator.generateUntilFull(large))
                        .getFilter()
                        .isFull())
                .isTrue();
        // With 7 bits, hash1 is always 0.
        assertThat(FillKeyGenerator.generateUntilFull(
                        FilterState.empty(FilterConfig.DEFAULT.withBits(7).withHashes(1))))
                .hasSize(1);
    }

    @Test
    void findReturnsDistinctFalsePositivesUntilExhausted() {
        assertThat(Set.copyOf(CommonWords.ALL))
                .hasSizeGreaterThanOrEqualTo(2000)
                .allMatch(key -> key.matches("[a-z]+"));
        FalsePositiveFinder finder = new FalsePositiveFinder();
        FilterState state = FilterState.empty(FilterConfig.DEFAULT).withKeysAdded(FilterState.SAMPLE_KEYS);
        List<String> found = Stream.generate(() -> finder.find(state).key().orElseThrow())
                .limit(150)
                .toList();
        assertThat(found)
                .doesNotHaveDuplicates()
                .allMatch(key -> state.computeOutcome(key) == CheckOutcome.FALSE_POSITIVE);
        assertThat(state.getOwners().groupCellsByOwner(state.getCellIndexes(found.getFirst())))
                .hasSizeGreaterThan(1);
        assertThat(ExploreMessages.describeSearchResult(finder.find(state)).orElseThrow())
                .contains("generated");
        assertThat(ExploreMessages.describeSearchResult(finder.find(state.rebuild(
                                FilterConfig.DEFAULT.withBits(4096).withHashes(16))))
                        .orElseThrow())
                .contains("too few bits are set");
        assertThat(ExploreMessages.describeSearchResult(finder.find(FilterState.empty(FilterConfig.DEFAULT)))
                        .orElseThrow())
                .contains("empty");
    }

    @Test
    void rebuildMatchesFullInsertionWhenStoppedEarly() {
        Random random = new Random(7);
        for (int round = 0; round < 40; round++) {
            FilterConfig config = RandomCommands.generateConfig(random)
                    .withKind(
                            round % 2 == 0
                                    ? FilterKindRegistry.parseKind("counting")
                                    : FilterKindRegistry.parseKind("standard"));
            List<String> keys = random.ints(3000, 0, 1 + random.nextInt(2000))
                    .mapToObj(CommonWords.ALL::get)
                    .toList();
            assertThat(RandomCommands.extractContents(FilterState.empty(FilterConfig.DEFAULT)
                            .withKeysAdded(keys)
                            .rebuild(config)))
                    .isEqualTo(RandomCommands.extractContents(
                            FilterState.empty(config).withKeysAdded(keys)));
        }
    }
}
