package org.bloomscope.analysis.simulation;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.bloomscope.core.Filter;
import org.bloomscope.core.FilterParameters;
import org.bloomscope.core.hash.HashScheme;
import org.bloomscope.core.hash.StrongScheme;
import org.bloomscope.core.math.FalsePositiveRates;
import org.bloomscope.core.math.SizingSolver;
import org.bloomscope.core.registry.FilterKindRegistry;

/** An exact set of keys with a filter in front of it. */
final class FilteredStore {
    private static final int CAPACITY_WHEN_EMPTY = 100;
    private static final int BATCH = 4096;

    private final KeyIndex keys;
    private final BitSet storedIds = new BitSet();
    private final double rate;
    private final HashScheme scheme;
    private int size;
    private long capacity;
    private Filter filter;
    // Computed lazily, because it reads every bit.
    private double predictedRate = Double.NaN;

    FilteredStore(KeyIndex keys, int expectedKeys, double rate, long seed) {
        this.keys = keys;
        this.rate = rate;
        scheme = new StrongScheme(seed);
        capacity = expectedKeys == 0 ? CAPACITY_WHEN_EMPTY : expectedKeys;
        filter = createEmptyFilter();
    }

    boolean contains(int id) {
        return storedIds.get(id);
    }

    Filter getFilter() {
        return filter;
    }

    int size() {
        return size;
    }

    double getPredictedRate() {
        if (Double.isNaN(predictedRate)) {
            predictedRate = FalsePositiveRates.computeRateAtFill(filter.getShape(), filter.countSetCells());
        }
        return predictedRate;
    }

    /** Stores the initial keys. The {@code ids} must be distinct. */
    void addInitialKeys(IntStream ids, Runnable checkpoint) {
        ids.forEach(storedIds::set);
        size = storedIds.cardinality();
        addStoredKeysToFilter(checkpoint);
    }

    /**
     * Adds a key. A filter cannot grow, so once it exceeds its capacity by 10% it is rebuilt larger from the exact set.
     */
    void add(int id, String key) {
        storedIds.set(id);
        size++;
        predictedRate = Double.NaN;
        if (size > capacity + capacity / 10) {
            capacity = Math.max(size, capacity + capacity / 2);
            filter = createEmptyFilter();
            addStoredKeysToFilter(() -> {});
        } else {
            filter.add(key);
        }
    }

    private void addStoredKeysToFilter(Runnable checkpoint) {
        List<String> batch = new ArrayList<>();
        for (int id = storedIds.nextSetBit(0); id >= 0; ) {
            checkpoint.run();
            for (batch.clear(); id >= 0 && batch.size() < BATCH; id = storedIds.nextSetBit(id + 1)) {
                batch.add(keys.getKey(id));
            }
            filter.addAll(batch, 1);
        }
    }

    private Filter createEmptyFilter() {
        return FilterKindRegistry.DEFAULT.createEmpty(
                FilterParameters.of(SizingSolver.recommendShape(capacity, rate)), scheme);
    }
}
