package org.bloomscope.script.state;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.bloomscope.common.text.LabelAbbreviator;
import org.bloomscope.core.CheckOutcome;
import org.bloomscope.core.Filter;
import org.bloomscope.core.FilterKind;
import org.bloomscope.core.hash.HashScheme;
import org.bloomscope.core.registry.FilterConfig;

/** An immutable snapshot of a filter and its ground truth. Callers must not modify the filter. */
public final class FilterState {
    public static final List<String> SAMPLE_KEYS = List.of("apple", "banana", "cherry");

    /** Exceeds the number of copies of a key that any two buckets can hold. */
    private static final int MAX_COPIES = 17;

    private static final int SATURATION_CHECK_INTERVAL = 256;

    private final FilterConfig config;
    private final Filter filter;
    private final GroundTruth groundTruth;
    private final InsertionOrder insertionOrder;
    private final CellSources cellSources;
    // Lazy, because most states of a long script are never displayed.
    private final SoftLazy<Function<String, long[]>> cellsByKey;
    private final SoftLazy<CellOwners> owners;

    /** The result of a bulk add, with the indexes of the rejected keys. */
    record AddResult(FilterState after, BitSet rejectedIndexes) {}

    private FilterState(
            FilterConfig config,
            Filter filter,
            GroundTruth groundTruth,
            InsertionOrder insertionOrder,
            CellSources cellSources,
            Supplier<Optional<CellOwners>> incrementalOwners) {
        this.config = config;
        this.filter = filter;
        this.groundTruth = groundTruth;
        this.insertionOrder = insertionOrder;
        this.cellSources = cellSources;
        cellsByKey = new SoftLazy<>(() -> hasOrderedPlacement()
                ? insertionOrder.computeCellsByKey(config.createEmptyFilter())
                : filter::getWrittenCells);
        owners = new SoftLazy<>(() -> (hasFixedPlacement() ? incrementalOwners.get() : Optional.<CellOwners>empty())
                .orElseGet(() -> CellOwners.compute(
                        (int) filter.getShape().cellCount(),
                        config.kind().getPlacement() == FilterKind.Placement.MOVING
                                ? CellOwners.assignExclusiveCells(cellsByKey.get(), groundTruth)
                                : cellsByKey.get(),
                        groundTruth)));
    }

    public static FilterState empty(FilterConfig config) {
        return of(config, config.createEmptyFilter(), GroundTruth.empty(), CellSources.NONE);
    }

    static FilterState of(FilterConfig config, Filter filter, GroundTruth groundTruth, CellSources cellSources) {
        return new FilterState(config, filter, groundTruth, InsertionOrder.NONE, cellSources, Optional::empty);
    }

    /** Builds a filter from only the keys in {@code groundTruth}. */
    static FilterState fromKeys(FilterConfig config, GroundTruth groundTruth) {
        return rebuild(config, groundTruth, CellSources.NONE);
    }

    /** Creates a state from {@code cells}. An all-zero array is treated as an empty filter, with no unknown keys. */
    static FilterState fromInitialArray(FilterConfig config, List<Integer> cells) {
        InitialArray initialArray = InitialArray.of(config, cells);
        return initialArray.array().isEmpty()
                ? empty(config)
                : of(
                        config,
                        initialArray.array(),
                        GroundTruth.empty(),
                        CellSources.NONE.withInitialArray(Optional.of(initialArray)));
    }

    public FilterConfig getConfig() {
        return config;
    }

    public Filter getFilter() {
        return filter;
    }

    public GroundTruth getGroundTruth() {
        return groundTruth;
    }

    public CellOwners getOwners() {
        return owners.get();
    }

    CellSources getCellSources() {
        return cellSources;
    }

    public CheckOutcome computeOutcome(String key) {
        boolean present = groundTruth.contains(normalizeKey(key));
        return !present && getMaxOccurrenceCount(key) > 0
                ? CheckOutcome.UNKNOWN
                : CheckOutcome.of(filter.mightContain(key), present);
    }

    /** Returns an upper bound on a key's occurrences: the copies added, plus any that the initial array may contain. */
    public int getMaxOccurrenceCount(String rawKey) {
        String key = normalizeKey(rawKey);
        long initialCount = cellSources
                .initialArray()
                .map(array -> array.getMaxOccurrenceCount(key))
                .orElse(0);
        return (int) Math.min(Filter.UNBOUNDED_COUNT, groundTruth.getOccurrenceCount(key) + initialCount);
    }

    /** Returns whether every added copy of {@code key} is known to remain in the filter. */
    public boolean hasEveryAddedCopy(String key) {
        return !hasUnknownKeys()
                && !hasSuspendedArray()
                && cellSources.intersection().isEmpty()
                && !groundTruth.wasEverRemoved(key);
    }

    /** Returns why {@code key}, which must be a known non-member, is absent. */
    public AbsenceReason getAbsenceReason(String key) {
        return cellSources.getAbsenceReason(key, groundTruth);
    }

    /**
     * Returns whether the filter started from an initial array, so that the ground truth has only the keys added since.
     */
    public boolean hasUnknownKeys() {
        return cellSources.initialArray().isPresent();
    }

    /** Returns whether a rebuild excluded the initial array because its cell layout differs. */
    public boolean hasSuspendedArray() {
        return cellSources.suspendedArray().isPresent();
    }

    /** Creates the filter without the keys in the ground truth. */
    public Filter createFilterWithoutKnownKeys() {
        return createInitialFilter(config, cellSources);
    }

    private static Filter createInitialFilter(FilterConfig config, CellSources cellSources) {
        return cellSources
                .initialArray()
                .map(initialArray -> initialArray.array().copy())
                .orElseGet(config::createEmptyFilter);
    }

    /**
     * Returns whether {@code cell} holds a value from the initial array. Fingerprints can move, so for them this means
     * a cell with no owner.
     */
    public boolean isFromInitialArray(long cell) {
        return hasUnknownKeys()
                && filter.getCell(cell) != 0
                && (hasFixedPlacement()
                        ? cellSources.initialArray().orElseThrow().array().getCell(cell) != 0
                        : getOwners().getOwners(cell).isEmpty());
    }

    /** Returns whether an intersection left {@code cell} set although no member maps to it. */
    public boolean isStray(long cell) {
        return cellSources.strayCells().get((int) cell)
                && filter.getCell(cell) != 0
                && getOwners().getOwners(cell).isEmpty();
    }

    public int getMaxCellValue() {
        return config.kind().getMaxCellValue(config.parameters());
    }

    /** Returns {@code key} in the canonical form that the ground truth stores. */
    public String normalizeKey(String key) {
        return config.scheme().normalizeKey(key);
    }

    /** Returns an abbreviator that distinguishes the members and {@code additionalKeys}. */
    public LabelAbbreviator createAbbreviator(List<String> additionalKeys) {
        return LabelAbbreviator.forKeyLists(List.of(additionalKeys, groundTruth.toList()));
    }

    /** Returns whether a key's cells depend only on its hashes. */
    public boolean hasFixedPlacement() {
        return config.kind().getPlacement() == FilterKind.Placement.FIXED;
    }

    private boolean hasOrderedPlacement() {
        return config.kind().getPlacement() == FilterKind.Placement.IN_ORDER;
    }

    /** Returns the indexes of the cells that represent the member {@code key}. */
    public List<Long> getCellIndexes(String key) {
        return Arrays.stream(hasOrderedPlacement() ? cellsByKey.get().apply(key) : filter.getOccupiedCells(key))
                .boxed()
                .toList();
    }

    /** Returns the cells that make {@code key} pass, grouped by the first key that set each. */
    public Map<String, List<Long>> groupCellsByOwner(String key) {
        return getOwners().groupCellsByOwner(filter.check(key).getDecidingCells());
    }

    public FilterState withKeysAdded(List<String> keys) {
        return tryAddKeys(keys).after();
    }

    AddResult tryAddKeys(List<String> keys) {
        Filter changed = filter.copy();
        BitSet rejectedIndexes = changed.tryAddAll(keys);
        List<String> acceptedKeys = rejectedIndexes.isEmpty()
                ? keys
                : IntStream.range(0, keys.size())
                        .filter(index -> !rejectedIndexes.get(index))
                        .mapToObj(keys::get)
                        .toList();
        return new AddResult(acceptedKeys.isEmpty() ? this : withUpdatedFilter(changed, acceptedKeys), rejectedIndexes);
    }

    /** Returns the state for {@code changed}, a copy of the filter to which {@code keys} were added. */
    FilterState withUpdatedFilter(Filter changed, List<String> keys) {
        GroundTruth known = groundTruth;
        for (String key : keys) {
            known = known.withKeyAdded(normalizeKey(key));
        }
        GroundTruth after = known;
        return new FilterState(
                config,
                changed,
                after,
                hasOrderedPlacement() ? insertionOrder.append(keys) : insertionOrder,
                cellSources,
                () -> owners.getIfCached().map(before -> before.withKeys(after.streamKeysAddedSince(groundTruth))));
    }

    /** Returns the state for {@code changed}, a copy of the filter from which {@code removed} was removed. */
    FilterState withKeyRemoved(Filter changed, String removed) {
        String key = normalizeKey(removed);
        GroundTruth after = groundTruth.withKeyRemoved(key, isCountingCopies(config));
        boolean removedKnownCopy = isCountingCopies(config) && groundTruth.contains(key);
        return new FilterState(
                config,
                changed,
                after,
                insertionOrder,
                removedKnownCopy
                        ? cellSources
                        : cellSources.withInitialArray(
                                cellSources.initialArray().map(initialArray -> initialArray.withKeyRemoved(key))),
                () -> owners.getIfCached().filter(before -> after.contains(key) || !before.isListedOwner(key)));
    }

    /** Returns the same cells under {@code extendedConfig}, whose hash scheme only defines additional keys. */
    FilterState withExtendedScheme(FilterConfig extendedConfig) {
        return new FilterState(
                extendedConfig,
                filter.copy(extendedConfig.scheme()),
                groundTruth,
                insertionOrder,
                cellSources.withInitialArray(cellSources
                        .initialArray()
                        .map(initialArray -> initialArray.withExtendedScheme(extendedConfig.scheme()))),
                Optional::empty);
    }

    /** Rebuilds the filter from every added key, including those that an earlier rebuild dropped. */
    public FilterState rebuild(FilterConfig newConfig) {
        return rebuild(newConfig, groundTruth.withDropped(), cellSources.rebuildForConfig(newConfig));
    }

    FilterState rebuildWithoutDropped(FilterConfig newConfig) {
        return rebuild(newConfig, groundTruth, cellSources.rebuildForConfig(newConfig));
    }

    /** Rebuilds the filter. If no key can be rejected, it stops at saturation, which bounds the cost. */
    private static FilterState rebuild(FilterConfig newConfig, GroundTruth groundTruth, CellSources cellSources) {
        Filter rebuilt = createInitialFilter(newConfig, cellSources);
        HashScheme scheme = newConfig.scheme();
        GroundTruth known = scheme.isAnyKeySupported() ? groundTruth : groundTruth.normalizeKeys(scheme::normalizeKey);
        if (newConfig.kind().canRejectKeys()) {
            return rebuildWithCapacity(newConfig, rebuilt, known, cellSources);
        }
        int added = 0;
        for (Iterator<String> keys = known.streamKeys().iterator(); keys.hasNext(); ) {
            String key = keys.next();
            int times = isCountingCopies(newConfig)
                    ? Math.min(newConfig.kind().getMaxCellValue(newConfig.parameters()), known.getOccurrenceCount(key))
                    : 1;
            for (int i = 0; i < times; i++) {
                rebuilt.add(key);
            }
            if (++added % SATURATION_CHECK_INTERVAL == 0 && scheme.isAnyKeySupported() && rebuilt.isSaturated()) {
                break;
            }
        }
        return of(newConfig, rebuilt, known, cellSources);
    }

    /** Rebuilds a filter with limited capacity. Rejected keys are dropped from the set. */
    private static FilterState rebuildWithCapacity(
            FilterConfig newConfig, Filter rebuilt, GroundTruth groundTruth, CellSources cellSources) {
        List<String> distinctKeys = groundTruth
                .streamKeys()
                .limit(FilterConfig.MAX_BITS + Filter.MAX_REJECTIONS)
                .toList();
        List<String> candidates = new ArrayList<>(distinctKeys);
        boolean counts = isCountingCopies(newConfig);
        if (counts) {
            distinctKeys.forEach(key -> candidates.addAll(
                    Collections.nCopies(Math.min(MAX_COPIES, groundTruth.getOccurrenceCount(key)) - 1, key)));
        }
        BitSet rejectedIndexes = rebuilt.tryAddAll(candidates);
        Map<String, Integer> acceptedCounts = new LinkedHashMap<>();
        IntStream.range(0, candidates.size())
                .filter(index -> !rejectedIndexes.get(index))
                .mapToObj(candidates::get)
                .forEach(key ->
                        acceptedCounts.merge(key, counts ? 1 : groundTruth.getOccurrenceCount(key), Integer::sum));
        GroundTruth known = groundTruth.retainCounts(acceptedCounts);
        return new FilterState(
                newConfig, rebuilt, known, InsertionOrder.NONE.append(known.toList()), cellSources, Optional::empty);
    }

    /** Returns the other members that removing {@code removed} made false negatives. */
    List<String> findNewFalseNegatives(FilterState before, String removed) {
        return filter.countSetCells() == before.filter.countSetCells()
                ? List.of()
                : groundTruth
                        .streamKeys()
                        .filter(key -> !filter.mightContain(key)
                                && before.filter.mightContain(key)
                                && !key.equals(normalizeKey(removed)))
                        .toList();
    }

    private static boolean isCountingCopies(FilterConfig config) {
        return config.kind().getRemoval() == FilterKind.Removal.ONE_COPY;
    }
}
