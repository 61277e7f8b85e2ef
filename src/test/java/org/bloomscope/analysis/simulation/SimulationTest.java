package org.bloomscope.analysis.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.bloomscope.core.CheckOutcome;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SimulationTest {
    private static final int REQUESTS = 40_000;

    @ParameterizedTest
    @EnumSource(UseCase.class)
    void countsAreConsistentAndFalsePositivesMatchPrediction(UseCase useCase) {
        Simulation simulation = createSimulation(useCase, 0.02, useCase.getDefaultAbsentFraction(), 1);
        double expected = 0;
        double rate = 0;
        long lookups = 0;
        long cost = 0;
        for (int i = 0; i < REQUESTS; i++) {
            rate = i % 20 == 0 ? simulation.takeSnapshot().predictedRate() : rate;
            RequestResult result = simulation.serveRequest(simulation.nextRequest());
            expected += rate
                    * (result.countLookups(CheckOutcome.FALSE_POSITIVE)
                            + result.countLookups(CheckOutcome.TRUE_NEGATIVE));
            lookups += result.lookups().size();
            cost += result.costWith();
            assertThat(result.isConfirmed()).isEqualTo(result.isPresent());
        }
        SimulationCounts counts = simulation.getCounts();
        assertThat(counts.requests()).isEqualTo(REQUESTS);
        assertThat(counts.falseNegatives()).isZero();
        assertThat(counts.countAbsentLookups() + counts.truePositives()).isEqualTo(lookups);
        assertThat(counts.costWith()).isEqualTo(cost).isLessThan(counts.costWithout());
        assertThat((double) counts.falsePositives()).isCloseTo(expected, within(4 * Math.sqrt(expected)));
    }

    @ParameterizedTest
    @EnumSource(names = {"SIGNUP", "LINKS", "STORAGE"})
    void runQueriesStoreOncePerPositive(UseCase useCase) {
        Simulation simulation = createSimulation(useCase, 0.01, 0.5, 2);
        simulation.run(REQUESTS);
        SimulationCounts counts = simulation.getCounts();
        assertThat(counts.costWith()).isEqualTo(counts.countPositives());
        assertThat((double) counts.truePositives()).isCloseTo(REQUESTS * 0.5, withinPercentage(3));
        assertThat((double) counts.falsePositives() / counts.countAbsentLookups())
                .isCloseTo(0.01, withinPercentage(25));
    }

    @Test
    void cacheWritesOnlyRepeatsAndFalsePositives() {
        Simulation simulation = createSimulation(UseCase.CACHE, 0.01, UseCase.CACHE.getDefaultAbsentFraction(), 3);
        Map<String, Integer> requests = new HashMap<>();
        Set<String> written = new HashSet<>();
        for (int i = 0; i < REQUESTS; i++) {
            RequestResult result = simulation.serveRequest(simulation.nextRequest());
            if (requests.merge(result.key(), 1, Integer::sum) > 1
                    || result.getOutcome() == CheckOutcome.FALSE_POSITIVE) {
                written.add(result.key());
            }
        }
        assertThat(simulation.getCounts().costWithout()).isEqualTo(requests.size());
        assertThat(simulation.getCounts().costWith()).isEqualTo(written.size());
        assertThat((double) Collections.frequency(requests.values(), 1) / requests.size())
                .isCloseTo(0.75, within(0.02));
        assertThat(requests.keySet()).allMatch(url -> url.startsWith("example.com/"));
    }

    @Test
    void runSavesLittleWhenMostKeysArePresent() {
        Simulation simulation = createSimulation(UseCase.SIGNUP, 0.01, 0.02, 4);
        simulation.run(REQUESTS);
        assertThat(simulation.getCounts().computeSavedFraction()).isCloseTo(0.02, within(0.005));
    }

    @ParameterizedTest
    @EnumSource(UseCase.class)
    void findFalsePositiveReturnsFalsePositive(UseCase useCase) {
        Simulation simulation = createSimulation(useCase, 0.01, useCase.getDefaultAbsentFraction(), 5);
        assertThat(simulation
                        .serveRequest(simulation.findFalsePositive().orElseThrow())
                        .getOutcome())
                .isEqualTo(CheckOutcome.FALSE_POSITIVE);
    }

    /** The reference model is two caches of strings, of which only one consults the filter. */
    @Test
    void extraFetchesEqualMissesBeyondUnfilteredCache() {
        Simulation simulation = createSimulation(UseCase.CACHE, 0.2, 0.5, 6);
        Set<String> unfilteredCache = new HashSet<>();
        Set<String> filteredCache = new HashSet<>();
        long extra = 0;
        for (int i = 0; i < REQUESTS; i++) {
            String url = simulation.nextRequest();
            extra += (filteredCache.contains(url) ? 0 : 1) - (unfilteredCache.add(url) ? 1 : 0);
            if (simulation.traceChecks(url).getFirst().succeeded()) {
                filteredCache.add(url);
            }
            simulation.serveRequest(url);
        }
        assertThat(simulation.getCounts().extraFetches()).isEqualTo(extra).isPositive();
    }

    @ParameterizedTest
    @EnumSource(UseCase.class)
    void expectedSavingMatchesSimulatedSaving(UseCase useCase) {
        for (int keys : new int[] {useCase.getDefaultKeyCount(), 30_000}) {
            for (double absentFraction : new double[] {0.1, 0.5, 1}) {
                Simulation simulation = new Simulation(new Scenario(useCase, keys, absentFraction, 0.1, 7));
                simulation.run(REQUESTS);
                assertThat(simulation.takeSnapshot().computeExpectedSaving(absentFraction))
                        .isCloseTo(simulation.getCounts().computeSavedFraction(), within(0.025));
            }
        }
    }

    @ParameterizedTest
    @EnumSource(UseCase.class)
    void constructorStoresRequestedKeyCount(UseCase useCase) {
        for (int keys : new int[] {1, 5, 13}) {
            Simulation simulation = new Simulation(new Scenario(useCase, keys, 0.5, 0.01, 8));
            assertThat(Stream.generate(simulation::chooseMemberKey)
                            .limit(500)
                            .distinct()
                            .toList())
                    .hasSize(keys)
                    .allMatch(key -> simulation.serveRequest(key).isPresent());
        }
    }

    @ParameterizedTest
    @EnumSource(UseCase.class)
    void keyIndexGivesSameIdOnlyToEqualKeys(UseCase useCase) {
        KeyGenerator generator = new KeyGenerator(useCase.getKeyPattern(), 9);
        KeyIndex keys = new KeyIndex(generator);
        new SplittableRandom(9).longs(2000, 0, 300_000_000).forEach(number -> {
            String key = generator.generateKey(number);
            assertThat(keys.getId(key)).isEqualTo(keys.getSyntheticId(number));
            for (String input : List.of(
                    key,
                    key + "0",
                    key.replaceFirst("\\d", "0$0"),
                    key.replace('.', 'x'),
                    key.replaceFirst("\\d", "9".repeat(30)))) {
                assertThat(keys.getKey(keys.getId(input))).isEqualTo(input);
            }
        });
    }

    @Test
    void constructorThrowsWhenCanceled() {
        assertThatThrownBy(() -> new Simulation(Scenario.createDefault(UseCase.LINKS), () -> true))
                .isInstanceOf(CancellationException.class);
    }

    private static Simulation createSimulation(UseCase useCase, double rate, double absentFraction, long seed) {
        return new Simulation(new Scenario(useCase, useCase.getDefaultKeyCount(), absentFraction, rate, seed));
    }
}
