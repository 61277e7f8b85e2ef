package org.bloomscope.script.state;

import java.util.BitSet;
import java.util.Optional;
import org.bloomscope.core.registry.FilterConfig;

/**
 * The sources of cell values other than added keys.
 *
 * @param initialArray the array that the filter started from
 * @param suspendedArray that array, while it is incompatible with the configuration
 * @param strayCells the cells that an intersection left set although no shared key set them
 * @param intersection the operands of the latest intersection
 */
record CellSources(
        Optional<InitialArray> initialArray,
        Optional<InitialArray> suspendedArray,
        BitSet strayCells,
        Optional<Intersection> intersection) {
    static final CellSources NONE = new CellSources(Optional.empty(), Optional.empty(), new BitSet(), Optional.empty());

    record Intersection(GroundTruth first, GroundTruth second, Optional<Intersection> previous) {}

    CellSources withInitialArray(Optional<InitialArray> array) {
        return new CellSources(array, suspendedArray, strayCells, intersection);
    }

    /**
     * Returns the sources after a rebuild, which clears stray cells and keeps the initial array if it fits {@code
     * config}.
     */
    CellSources rebuildForConfig(FilterConfig config) {
        Optional<InitialArray> array = initialArray.or(() -> suspendedArray);
        Optional<InitialArray> converted = array.flatMap(candidate -> candidate.tryConvert(config));
        return new CellSources(converted, converted.isPresent() ? Optional.empty() : array, new BitSet(), intersection);
    }

    /** Returns why {@code key}, which must not be in {@code groundTruth}, is absent. */
    AbsenceReason getAbsenceReason(String key, GroundTruth groundTruth) {
        if (groundTruth.isDropped(key)) {
            return AbsenceReason.DROPPED;
        }
        if (groundTruth.wasEverAdded(key)
                || initialArray.filter(array -> array.removed().contains(key)).isPresent()) {
            return AbsenceReason.REMOVED;
        }
        for (Intersection current = intersection.orElse(null);
                current != null;
                current = current.previous().orElse(null)) {
            if (current.first().contains(key) || current.second().contains(key)) {
                return AbsenceReason.IN_ONE_FILTER;
            }
            if (current.first().wasEverAdded(key)) {
                return AbsenceReason.REMOVED;
            }
        }
        if (initialArray.isPresent() && intersection.isEmpty()) {
            return AbsenceReason.NOT_GIVEN;
        }
        return initialArray.or(() -> suspendedArray).isPresent()
                ? AbsenceReason.NOT_AMONG_KNOWN
                : AbsenceReason.NEVER_ADDED;
    }
}
