package org.bloomscope.lesson.question;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.LabelAbbreviator;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.core.CellTable;
import org.bloomscope.script.model.StepDisplay;
import org.bloomscope.view.messages.filter.CellNames;

/**
 * An answer that is a set of cells, clicked or typed as the board labels them: "3, 12", or "3 of row 1, 2 of row 2".
 */
public record CellsAnswer(List<Integer> correctCells, CellNames names) implements AnswerFormat {
    private static final Pattern TOKEN = Pattern.compile("\\p{Nd}+|\\p{L}+|[^\\p{Z},;&:.()\\[\\]{}，、]");
    private static final Set<String> IGNORED_WORDS = Set.of("and", "of", "in", "cell", "cells");
    private static final int MAX_DIGITS = 9;

    @Override
    public String answer() {
        return TextUtils.formatList(formatLabels(correctCells));
    }

    @Override
    public Optional<Boolean> gradeResponse(String response) {
        List<Integer> cells = parseCells(response);
        if (!hasOneCellInEachTable()
                && !cells.equals(correctCells)
                && getCellNumbers(cells).equals(getCellNumbers(correctCells))
                && !containsTableName(response)) {
            throw createMissingTableError();
        }
        return Optional.of(cells.equals(correctCells));
    }

    @Override
    public String formatResponse(String response) {
        List<Integer> cells = parseCells(response);
        return LabelAbbreviator.STANDALONE.formatSample(formatLabels(cells), cells.size(), correctCells.size() + 2);
    }

    @Override
    public Optional<String> getInputHint() {
        return Optional.of("Select on the board, or type the indices.");
    }

    @Override
    public String createHint(String response) {
        List<Integer> cells = parseCells(response);
        return cells.stream()
                .filter(cell -> !correctCells.contains(cell))
                .findFirst()
                .map(cell -> TextUtils.capitalize(
                                hasOneCellInEachTable()
                                        ? names.tables().get(cell).name()
                                        : names.formatCell(cell))
                        + " is not " + (correctCells.size() == 1 ? "it." : "one of them."))
                .orElse("So far so good, but " + (correctCells.size() - cells.size() == 1 ? "one is" : "some are")
                        + " missing.");
    }

    @Override
    public boolean isEquivalent(String response, String hintedAnswer) {
        return getSelectedCells(response).equals(getSelectedCells(hintedAnswer));
    }

    /** Returns the cells in {@code response}, or an empty list if it cannot be parsed. */
    public List<Integer> getSelectedCells(String response) {
        try {
            return parseCells(response);
        } catch (InvalidInputException _) {
            return List.of();
        }
    }

    /**
     * Returns {@code response} with {@code cell} toggled. If the answer is a single cell, it replaces the previous
     * selection.
     */
    public String toggleCell(String response, int cell) {
        List<Integer> retainedCells = getSelectedCells(response).stream()
                .filter(selected -> correctCells.size() > 1 || selected == cell)
                .toList();
        return String.join(", ", formatLabels(StepDisplay.toggleCell(retainedCells, cell)));
    }

    private List<String> formatLabels(List<Integer> cells) {
        return cells.stream()
                .map(cell -> hasOneCellInEachTable() ? names.tables().get(cell).name() : names.formatLocation(cell))
                .toList();
    }

    private List<Long> getCellNumbers(List<Integer> cells) {
        return cells.stream().map(names::getIndexInTable).sorted().toList();
    }

    private List<Integer> parseCells(String response) {
        List<String> tokens = tokenize(response);
        // A table is named either before its cells, as in "row 1: 3", or after them, as in "3 of row 1".
        boolean isTableFirst = !tokens.isEmpty() && findTableAt(tokens, 0).isPresent();
        List<Integer> cells = new ArrayList<>();
        List<String> pendingNumbers = new ArrayList<>();
        Optional<CellTable> table = Optional.empty();
        for (int index = 0; index < tokens.size(); index++) {
            Optional<CellTable> namedTable = findTableAt(tokens, index);
            if (namedTable.isPresent()) {
                table = namedTable;
                if (hasOneCellInEachTable()) {
                    cells.add((int) namedTable.get().firstIndex());
                }
                index++;
            } else if (Character.isDigit(tokens.get(index).charAt(0))
                    && tokens.get(index).length() <= MAX_DIGITS) {
                pendingNumbers.add(tokens.get(index));
            } else {
                throw new InvalidInputException(
                        TextUtils.quote(tokens.get(index)) + " names no " + names.noun() + " on the board.");
            }
            if (isTableFirst || namedTable.isPresent()) {
                CellTable currentTable = table.orElseThrow();
                pendingNumbers.forEach(number -> cells.add(parseCellIndex(currentTable, number)));
                pendingNumbers.clear();
            }
        }
        List<CellTable> tables = names.tables();
        if (hasOneCellInEachTable()) {
            // Every cell has index 0 in its table, so a number must identify a table.
            pendingNumbers.forEach(number -> cells.add(findSingleCell(number)));
            pendingNumbers.clear();
        }
        boolean isOnePerTable = table.isEmpty() && pendingNumbers.size() == tables.size();
        if (tables.size() > 1 && !pendingNumbers.isEmpty() && !isOnePerTable) {
            throw createMissingTableError();
        }
        for (int index = 0; index < pendingNumbers.size(); index++) {
            cells.add(parseCellIndex(tables.get(isOnePerTable ? index : 0), pendingNumbers.get(index)));
        }
        if (cells.isEmpty()) {
            throw new InvalidInputException(TextUtils.quote(response) + " names no " + names.noun() + " on the board.");
        }
        return cells.stream().distinct().sorted().toList();
    }

    private List<String> tokenize(String response) {
        List<String> tokens = new ArrayList<>();
        Matcher matcher = TOKEN.matcher(TextUtils.trim(response).toLowerCase(Locale.ROOT));
        while (matcher.find()) {
            tokens.add(matcher.group());
        }
        tokens.removeIf(token -> IGNORED_WORDS.contains(token)
                || token.equals(names.noun())
                || token.equals(NumberFormats.pluralize(names.noun())));
        return tokens;
    }

    private Optional<CellTable> findTableAt(List<String> tokens, int index) {
        String name = String.join(" ", tokens.subList(index, Math.min(tokens.size(), index + 2)));
        return names.tables().stream()
                .filter(table -> table.name().equals(name))
                .findFirst();
    }

    private boolean containsTableName(String response) {
        List<String> tokens = tokenize(response);
        return IntStream.range(0, tokens.size())
                .anyMatch(index -> findTableAt(tokens, index).isPresent());
    }

    private int parseCellIndex(CellTable table, String digits) {
        int number = Integer.parseInt(digits);
        if (number >= table.cellCount()) {
            throw new InvalidInputException("There is no " + names.noun() + " " + number
                    + ". They are numbered from 0 to " + (table.cellCount() - 1) + ".");
        }
        return (int) table.firstIndex() + number;
    }

    private boolean hasOneCellInEachTable() {
        return names.tables().size() > 1 && names.tables().stream().allMatch(table -> table.cellCount() == 1);
    }

    private int findSingleCell(String digits) {
        return names.tables().stream()
                .filter(table -> table.name().endsWith(" " + Integer.parseInt(digits)))
                .map(table -> (int) table.firstIndex())
                .findFirst()
                .orElseThrow(this::createMissingTableError);
    }

    private InvalidInputException createMissingTableError() {
        return new InvalidInputException(
                "Say where each is too, as in “" + names.formatLocation(0) + "”, or select them.");
    }
}
