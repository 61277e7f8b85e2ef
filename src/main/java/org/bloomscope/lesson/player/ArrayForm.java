package org.bloomscope.lesson.player;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.bloomscope.common.text.CellArrayParser;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.core.Filter;
import org.bloomscope.core.FilterKind;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.script.editor.DeferredEdit;
import org.bloomscope.script.editor.LessonEditor;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.StepDefinition;
import org.bloomscope.script.playback.ExecutionHistory;
import org.bloomscope.script.playback.PlaybackSnapshot;
import org.bloomscope.script.state.CommandValidator;
import org.bloomscope.script.state.FilterState;

/** The form model for entering a cell array by typing or clicking, with a preview of the resulting filter. */
public final class ArrayForm {
    private static final int CELLS_PER_GROUP = 8;

    private final FilterConfig currentConfig;
    private String text = "";
    private Optional<String> errorMessage = Optional.empty();
    /** The history that loads the last valid array. */
    private ExecutionHistory previewHistory;

    /**
     * Starts from the previously loaded array, or from zeros.
     *
     * @throws InvalidInputException if the filter kind cannot load an array
     */
    public ArrayForm(FilterState state) {
        currentConfig = state.getConfig();
        CommandValidator.requireInitialArraySupport(currentConfig.kind());
        List<Integer> cells = readCells(state.createFilterWithoutKnownKeys());
        previewHistory = createPreviewHistory(cells);
        text = formatCells(cells);
    }

    public String getText() {
        return text;
    }

    /** Returns the validation error for the current text, if there is one. */
    public Optional<String> getErrorMessage() {
        return errorMessage;
    }

    /** Returns the snapshot for the preview board, whose cells can be clicked. */
    public PlaybackSnapshot getSnapshot() {
        return previewHistory.createSnapshot(previewHistory.getLastFrame(), true);
    }

    /** Sets and parses the input text. The array's length determines the filter's size. */
    public void setText(String inputText) {
        text = inputText;
        try {
            previewHistory = createPreviewHistory(CellArrayParser.parse(inputText, getMaxCellValue()));
            errorMessage = Optional.empty();
        } catch (InvalidInputException e) {
            errorMessage = Optional.of(e.getMessageWithoutLocation());
        }
    }

    /** Increments {@code cell}, wrapping from its maximum value to 0. */
    public void incrementCell(int cell) {
        List<Integer> cells =
                new ArrayList<>(readCells(previewHistory.getFinalState().getFilter()));
        cells.set(cell, (cells.get(cell) + 1) % (getMaxCellValue() + 1));
        setText(formatCells(cells));
    }

    /** Returns one undoable edit that replaces the filter with the array. {@link #getErrorMessage} must be empty. */
    public DeferredEdit createLoadEdit(LessonEditor editor) {
        FilterConfig config = previewHistory.getFinalState().getConfig();
        Command load = previewHistory.getStep(1).getCommand();
        return editor.execute(
                config.equals(editor.getState().getConfig())
                        ? List.of(load)
                        : List.of(new Command.Clear(), new Command.Configure(config), load));
    }

    private ExecutionHistory createPreviewHistory(List<Integer> cells) {
        FilterKind kind = currentConfig.kind();
        FilterConfig config = new FilterConfig(
                kind,
                kind.resizeParameters(currentConfig.parameters(), cells.size()),
                currentConfig.scheme(),
                currentConfig.seed());
        return ExecutionHistory.of(new DemoScript("", config, List.of(new StepDefinition(new Command.Load(cells)))));
    }

    private int getMaxCellValue() {
        return Math.min(
                CellArrayParser.MAX_CELL_VALUE, currentConfig.kind().getMaxCellValue(currentConfig.parameters()));
    }

    private static List<Integer> readCells(Filter filter) {
        return IntStream.range(0, (int) filter.getShape().cellCount())
                .mapToObj(filter::getCell)
                .toList();
    }

    private static String formatCells(List<Integer> cells) {
        return IntStream.iterate(0, start -> start < cells.size(), start -> start + CELLS_PER_GROUP)
                .mapToObj(start -> CellArrayParser.formatDigits(
                        cells.subList(start, Math.min(cells.size(), start + CELLS_PER_GROUP))))
                .collect(Collectors.joining(" "));
    }
}
