package org.bloomscope.script.state;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.bloomscope.core.Filter;
import org.bloomscope.core.SetOperation;
import org.bloomscope.script.model.Command;

/**
 * Two filters and their union or intersection.
 *
 * @param referenceFilter a filter rebuilt from the result's keys, for comparison. It includes any keys that an initial array
 *     may contain.
 */
public record FilterCombination(
        SetOperation operation, FilterState first, FilterState second, FilterState result, Filter referenceFilter) {
    static FilterCombination of(FilterState first, Command.Combine command) {
        CommandValidator.requireCombinable(first.getConfig().kind());
        FilterState second = FilterState.empty(first.getConfig()).withKeysAdded(command.keys());
        Filter cells = command.operation().apply(first.getFilter(), second.getFilter(), first.getMaxCellValue());
        if (command.operation() == SetOperation.INTERSECTION) {
            return intersect(first, second, cells);
        }
        FilterState result = first.withUpdatedFilter(cells, command.keys());
        return new FilterCombination(
                SetOperation.UNION,
                first,
                second,
                result,
                result.rebuild(first.getConfig()).getFilter());
    }

    private static FilterCombination intersect(FilterState first, FilterState second, Filter cells) {
        Filter referenceFilter = FilterState.fromKeys(
                        first.getConfig(), second.getGroundTruth().limitCounts(first::getMaxOccurrenceCount))
                .getFilter();
        BitSet strays = new BitSet();
        streamIndexes(cells)
                .filter(cell -> cells.getCell(cell) != 0 && referenceFilter.getCell(cell) == 0)
                .forEach(strays::set);
        CellSources previousSources = first.getCellSources();
        CellSources cellSources = new CellSources(
                previousSources.initialArray().map(array -> array.intersect(second)),
                Optional.empty(),
                strays,
                Optional.of(new CellSources.Intersection(
                        first.getGroundTruth(), second.getGroundTruth(), previousSources.intersection())));
        GroundTruth shared = second.getGroundTruth().limitCounts(first.getGroundTruth()::getOccurrenceCount);
        return new FilterCombination(
                SetOperation.INTERSECTION,
                first,
                second,
                FilterState.of(first.getConfig(), cells, shared, cellSources),
                referenceFilter);
    }

    /** Returns the cells in which the result differs from the reference filter. */
    public List<Long> findDifferingCells() {
        return streamIndexes(referenceFilter)
                .filter(cell -> result.getFilter().getCell(cell) != referenceFilter.getCell(cell))
                .mapToObj(cell -> (long) cell)
                .toList();
    }

    /** Returns the set cells of an intersection that no shared key set, or an empty list for a union. */
    public List<Long> findStrayCells() {
        return operation == SetOperation.UNION
                ? List.of()
                : findDifferingCells().stream().filter(result::isStray).toList();
    }

    private static IntStream streamIndexes(Filter filter) {
        return IntStream.range(0, (int) filter.getShape().cellCount());
    }
}
