package org.bloomscope.analysis.simulation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.bloomscope.analysis.simulation.UseCase.Policy;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.core.CheckOutcome;
import org.bloomscope.core.Trace;

/** Simulates a system in which real filters guard exact sets, and serves seeded synthetic requests. */
public final class Simulation {
    public static final int DEFAULT_REQUESTS = 100_000;
    public static final int MAX_REQUESTS = 10_000_000;

    private static final int MAX_SEARCH_ATTEMPTS = 1_000_000;
    private static final int WARM_UP = 100;
    private static final List<String> COMMON_USERNAMES =
            List.of("admin", "root", "test", "guest", "user", "teacher", "student");

    private final Scenario scenario;
    private final Policy policy;
    private final SplittableRandom random;
    private final KeyIndex keys;
    private final List<String> commonKeys;
    private final List<FilteredStore> stores = new ArrayList<>();
    // IDs that can be requested again, besides the initial keys. The cache appends every request, so popular keys
    // become more popular, which gives a long-tailed distribution.
    private int[] addedIds = new int[16];
    private int addedCount;
    private final BitSet cachedOnDisk = new BitSet();
    private long generatedKeyCount;
    private SimulationCounts counts = SimulationCounts.NONE;

    public Simulation(Scenario scenario) {
        this(scenario, () -> false);
    }

    /**
     * Stores the initial keys, which can take seconds. Throws {@link CancellationException} once {@code canceled}
     * returns true.
     */
    public Simulation(Scenario scenario, BooleanSupplier canceled) {
        this.scenario = scenario;
        policy = scenario.useCase().getPolicy();
        random = new SplittableRandom(scenario.seed());
        keys = new KeyIndex(new KeyGenerator(scenario.useCase().getKeyPattern(), random.nextLong()));
        commonKeys = scenario.useCase() == UseCase.SIGNUP ? COMMON_USERNAMES : List.of();
        generatedKeyCount = Math.max(0, scenario.keyCount() - commonKeys.size());
        for (int i = 0, from = 0; i < scenario.useCase().getStoreCount(); from += scenario.getKeyCountOfStore(i++)) {
            FilteredStore store =
                    new FilteredStore(keys, scenario.getKeyCountOfStore(i), scenario.rate(), random.nextLong());
            stores.add(store);
            store.addInitialKeys(
                    IntStream.range(from, from + scenario.getKeyCountOfStore(i)).map(this::getInitialKeyId), () -> {
                        if (canceled.getAsBoolean()) {
                            throw new CancellationException();
                        }
                    });
        }
        if (policy == Policy.LEARN) {
            IntStream.range(0, scenario.keyCount()).map(this::getInitialKeyId).forEach(cachedOnDisk::set);
        }
    }

    public SimulationCounts getCounts() {
        return counts;
    }

    public SimulationSnapshot takeSnapshot() {
        return new SimulationSnapshot(
                scenario,
                counts,
                stores.stream()
                        .mapToLong(store -> store.getFilter().getShape().getSizeInBytes())
                        .sum(),
                stores.stream()
                        .mapToDouble(FilteredStore::getPredictedRate)
                        .average()
                        .orElseThrow());
    }

    /** Returns each filter's trace for {@code key}, without serving a request. */
    public List<Trace> traceChecks(String key) {
        return stores.stream().map(store -> store.getFilter().check(key)).toList();
    }

    public String nextRequest() {
        return keys.getKey(nextId());
    }

    /** Returns a random stored key, or a new key if none is stored. */
    public String chooseMemberKey() {
        return keys.getKey(chooseMemberId());
    }

    public void run(int requests) {
        requireRequestCapacity(requests);
        for (int i = 0; i < requests; i++) {
            serveRequest(nextId());
        }
    }

    public RequestResult serveRequest(String key) {
        requireRequestCapacity(1);
        return serveRequest(keys.getId(key));
    }

    /** Adds {@code key} to the newest store and its filter. */
    public void addKey(String key) {
        addKey(keys.getId(key), key);
    }

    /**
     * Searches for a non-member that some filter reports as present. A nearly empty cache first serves some warm-up
     * requests.
     */
    public Optional<String> findFalsePositive() {
        for (int i = 0; policy == Policy.LEARN && stores.getFirst().size() < WARM_UP && i < 10 * WARM_UP; i++) {
            run(1);
        }
        long initialGeneratedCount = generatedKeyCount;
        for (int attempt = 0; attempt < MAX_SEARCH_ATTEMPTS; attempt++) {
            String key = keys.getKey(generateNonMemberId());
            if (stores.stream().anyMatch(store -> store.getFilter().mightContain(key))) {
                return Optional.of(key);
            }
        }
        generatedKeyCount = initialGeneratedCount;
        return Optional.empty();
    }

    private RequestResult serveRequest(int id) {
        String key = keys.getKey(id);
        List<CheckOutcome> lookups = new ArrayList<>(stores.size());
        int positiveCount = 0;
        boolean found = false;
        for (int i = 0; i < stores.size() && !found; i++) {
            FilteredStore store = stores.get(i);
            boolean answer = store.getFilter().mightContain(key);
            found = store.contains(id);
            positiveCount += answer ? 1 : 0;
            lookups.add(CheckOutcome.of(answer, found));
        }
        RequestResult result = switch (policy) {
            case CONFIRM -> new RequestResult(key, lookups, lookups.size(), positiveCount, false);
            case TRUST -> new RequestResult(key, lookups, 1, 0, false);
            case LEARN -> {
                boolean written = positiveCount > 0 && !cachedOnDisk.get(id);
                if (written) {
                    cachedOnDisk.set(id);
                }
                addKey(id, key);
                yield new RequestResult(key, lookups, found ? 0 : 1, written ? 1 : 0, found && written);
            }
        };
        counts = counts.withResult(result);
        return result;
    }

    private void addKey(int id, String key) {
        if (!isStored(id)) {
            stores.getFirst().add(id, key);
        }
        if (addedCount == addedIds.length) {
            addedIds = Arrays.copyOf(addedIds, addedCount + addedCount / 2);
        }
        addedIds[addedCount++] = id;
    }

    private int getInitialKeyId(int index) {
        return index < commonKeys.size()
                ? keys.getId(commonKeys.get(index))
                : keys.getSyntheticId(index - commonKeys.size());
    }

    private int countKnownKeys() {
        return scenario.keyCount() + addedCount;
    }

    private int nextId() {
        return countKnownKeys() == 0 || random.nextDouble() < scenario.absentFraction()
                ? generateNonMemberId()
                : chooseMemberId();
    }

    private int chooseMemberId() {
        if (countKnownKeys() == 0) {
            return generateNonMemberId();
        }
        int index = random.nextInt(countKnownKeys());
        return index < scenario.keyCount() ? getInitialKeyId(index) : addedIds[index - scenario.keyCount()];
    }

    private int generateNonMemberId() {
        int id = keys.getSyntheticId(generatedKeyCount++);
        while (isStored(id)) {
            id = keys.getSyntheticId(generatedKeyCount++);
        }
        return id;
    }

    private boolean isStored(int id) {
        for (FilteredStore store : stores) {
            if (store.contains(id)) {
                return true;
            }
        }
        return false;
    }

    private void requireRequestCapacity(int requests) {
        if (counts.requests() + requests > MAX_REQUESTS) {
            throw new InvalidInputException("A simulation can serve up to " + NumberFormats.formatCount(MAX_REQUESTS)
                    + " requests. Start it again.");
        }
    }
}
