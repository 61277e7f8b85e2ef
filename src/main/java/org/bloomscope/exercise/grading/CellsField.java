package org.bloomscope.exercise.grading;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * An answer field for a cell array. A response lists the cell values, separated by spaces.
 *
 * @param maxValue the maximum value of a cell
 * @param knownErrors the array that each known error would produce
 * @param keyCells the cells that each key affects, in processing order
 */
public record CellsField(List<Integer> expected, int maxValue, List<KnownError> knownErrors, List<KeyCells> keyCells)
        implements AnswerField {
    public record KnownError(ErrorType errorType, List<Integer> cells) {}

    public record KeyCells(String key, List<Integer> cells) {}

    /**
     * Creates a field with {@code specificErrors} and the 1-based indexing errors, which rotate the array by one cell
     * in either direction.
     */
    public static CellsField of(
            List<Integer> expected, int maxValue, List<KeyCells> keyCells, KnownError... specificErrors) {
        Map<List<Integer>, KnownError> distinctErrors = new LinkedHashMap<>();
        Stream.concat(
                        Stream.of(specificErrors),
                        Stream.of(-1, 1)
                                .map(distance ->
                                        new KnownError(ErrorType.ONE_BASED_INDEX, rotateCells(expected, distance))))
                .forEach(knownError -> distinctErrors.putIfAbsent(knownError.cells(), knownError));
        distinctErrors.remove(expected);
        return new CellsField(expected, maxValue, List.copyOf(distinctErrors.values()), keyCells);
    }

    /** Returns the indexes of the incorrect cells in {@code response}. */
    public List<Integer> findIncorrectCells(String response) {
        List<Integer> cells = parseResponse(response);
        return IntStream.range(0, expected.size())
                .filter(cell -> cell >= cells.size() || !cells.get(cell).equals(expected.get(cell)))
                .boxed()
                .toList();
    }

    /**
     * Returns the keys that affect one incorrect cell, or an empty list if no key affects any. A cell that is too low
     * has priority, because a misplaced key leaves its own cell too low and makes another key's too high.
     */
    public List<String> findKeysToRecheck(String response) {
        List<Integer> cells = parseResponse(response);
        return findIncorrectCells(response).stream()
                .sorted(Comparator.comparing(cell -> cell < cells.size() && cells.get(cell) > expected.get(cell)))
                .map(cell -> keyCells.stream()
                        .filter(entry -> entry.cells().contains(cell))
                        .map(KeyCells::key)
                        .distinct()
                        .toList())
                .filter(keys -> !keys.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    private List<Integer> parseResponse(String response) {
        return Arrays.stream(response.split(" ", -1))
                .map(cell -> KeyField.parseInteger(cell, maxValue))
                .toList();
    }

    public static String formatResponse(List<Integer> cells) {
        return cells.stream().map(String::valueOf).collect(Collectors.joining(" "));
    }

    @Override
    public Optional<ErrorType> findError(String response) {
        List<Integer> cells = parseResponse(response);
        return cells.equals(expected)
                ? Optional.empty()
                : Optional.of(knownErrors.stream()
                        .filter(knownError -> knownError.cells().equals(cells))
                        .map(KnownError::errorType)
                        .findFirst()
                        .orElse(ErrorType.CELLS_DIFFER));
    }

    private static List<Integer> rotateCells(List<Integer> cells, int distance) {
        List<Integer> rotated = new ArrayList<>(cells);
        Collections.rotate(rotated, distance);
        return List.copyOf(rotated);
    }
}
