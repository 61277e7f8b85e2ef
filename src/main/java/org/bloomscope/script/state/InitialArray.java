package org.bloomscope.script.state;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.core.Filter;
import org.bloomscope.core.FilterKind;
import org.bloomscope.core.SetOperation;
import org.bloomscope.core.hash.HashScheme;
import org.bloomscope.core.registry.FilterConfig;

/**
 * The array that a filter started from. Its keys are unknown, but a key that it rejects is not among them.
 *
 * @param cellName the noun for one cell
 * @param candidates after an intersection, the only keys that it can still contain
 * @param removed the removals that may have deleted one of its keys
 */
record InitialArray(String cellName, Filter array, Optional<GroundTruth> candidates, GroundTruth removed) {
    /** Creates an initial array, rejecting {@code cells} that do not fit {@code config}. */
    static InitialArray of(FilterConfig config, List<Integer> cells) {
        FilterKind kind = config.kind();
        CommandValidator.requireInitialArraySupport(kind);
        Filter empty = config.createEmptyFilter();
        if (cells.size() != empty.getShape().cellCount()) {
            throw new InvalidInputException("The array has " + NumberFormats.formatCount(cells.size(), "cell")
                    + ", but this " + kind.getName() + " filter has "
                    + NumberFormats.formatCount(empty.getShape().cellCount(), kind.getCellName()) + ".");
        }
        int highest = Collections.max(cells);
        int maxValue = kind.getMaxCellValue(config.parameters());
        if (highest > maxValue) {
            throw new InvalidInputException("Cell " + cells.indexOf(highest) + " of the array is " + highest + ", but "
                    + TextUtils.withArticle(kind.getCellName()) + " of this " + kind.getName()
                    + " filter holds at most " + maxValue
                    + ".");
        }
        return new InitialArray(kind.getCellName(), empty.withCells(cells::get), Optional.empty(), GroundTruth.empty());
    }

    /** Returns an upper bound on the occurrences of {@code key} in the array. */
    int getMaxOccurrenceCount(String key) {
        int initialCount = candidates
                .map(known -> known.getOccurrenceCount(key))
                .orElseGet(() -> array.getMaxOccurrenceCount(key));
        return Math.max(0, initialCount - removed.getOccurrenceCount(key));
    }

    InitialArray withKeyRemoved(String key) {
        return new InitialArray(cellName, array, candidates, removed.withKeyAdded(key));
    }

    /** Returns a copy under {@code extendedScheme}, which only defines additional keys. */
    InitialArray withExtendedScheme(HashScheme extendedScheme) {
        return new InitialArray(cellName, array.copy(extendedScheme), candidates, removed);
    }

    /** Reinterprets the original array under {@code config}, or returns empty if the cell layout differs. */
    Optional<InitialArray> tryConvert(FilterConfig config) {
        FilterKind kind = config.kind();
        Filter empty = config.createEmptyFilter();
        int maxValue = kind.getMaxCellValue(config.parameters());
        boolean fits = kind.getInitialArrayRestriction().isEmpty()
                && kind.getCellName().equals(cellName)
                && empty.getTables().equals(array.getTables())
                && LongStream.range(0, array.getShape().cellCount())
                        .allMatch(index -> array.getCell(index) <= maxValue);
        return fits
                ? Optional.of(
                        new InitialArray(cellName, empty.withCells(array::getCell), candidates, GroundTruth.empty()))
                : Optional.empty();
    }

    /** Returns the array restricted to the keys of {@code second}. */
    InitialArray intersect(FilterState second) {
        GroundTruth shared = second.getGroundTruth().limitCounts(this::getMaxOccurrenceCount);
        Filter sharedFilter = FilterState.fromKeys(second.getConfig(), shared).getFilter();
        return new InitialArray(
                cellName,
                SetOperation.INTERSECTION.apply(array, sharedFilter, second.getMaxCellValue()),
                Optional.of(shared),
                GroundTruth.empty());
    }
}
