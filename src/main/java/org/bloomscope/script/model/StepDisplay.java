package org.bloomscope.script.model;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.NamedConstant;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.core.registry.FilterConfig;

/**
 * The display options of a lesson step.
 *
 * @param title the slide title
 * @param unusedInputs stored inputs that {@code scene} has no field for, retained so that saving preserves them
 * @param cells the cells to highlight
 * @param image the slide image
 * @param reveal whether the note of a slide is revealed one line per click
 */
public record StepDisplay(
        Scene scene,
        Panel panel,
        String title,
        Map<String, String> unusedInputs,
        List<Integer> cells,
        Optional<SlideImage> image,
        boolean reveal) {
    public static final int MAX_TITLE_LENGTH = 60;
    public static final StepDisplay DEFAULT =
            new StepDisplay(Scene.Board.DEFAULT, Panel.KEYS, "", Map.of(), List.of(), Optional.empty(), false);

    /** The side panel next to the board. */
    public enum Panel implements NamedConstant {
        KEYS("words"),
        NONE("none"),
        FILL("fill"),
        HASH_STEPS("working"),
        RATE("rate"),
        CODE("code");

        private final String storedName;

        Panel(String storedName) {
            this.storedName = storedName;
        }

        @Override
        public String getStoredName() {
            return storedName;
        }
    }

    public StepDisplay {
        title = StepDefinition.trimAndValidate("A title", title, MAX_TITLE_LENGTH);
        unusedInputs = Map.copyOf(unusedInputs);
        cells = normalizeCells(cells);
    }

    public StepDisplay withImage(Optional<SlideImage> newImage) {
        return new StepDisplay(scene, panel, title, unusedInputs, cells, newImage, reveal);
    }

    public StepDisplay withReveal(boolean lineByLine) {
        return new StepDisplay(scene, panel, title, unusedInputs, cells, image, lineByLine);
    }

    /** Replaces the scene and the panel, and drops {@code unusedInputs}. */
    public StepDisplay withScene(Scene newScene, Panel newPanel) {
        return new StepDisplay(newScene, newPanel, title, Map.of(), cells, image, reveal);
    }

    public StepDisplay withTitle(String newTitle) {
        return new StepDisplay(scene, panel, newTitle, unusedInputs, cells, image, reveal);
    }

    public StepDisplay withCells(List<Integer> newCells) {
        return new StepDisplay(scene, panel, title, unusedInputs, newCells, image, reveal);
    }

    /** Returns {@code cells} with {@code cell} added, or removed if it was present. */
    public static List<Integer> toggleCell(List<Integer> cells, int cell) {
        return cells.contains(cell)
                ? cells.stream().filter(other -> other != cell).toList()
                : normalizeCells(Stream.concat(cells.stream(), Stream.of(cell)).toList());
    }

    static List<Integer> normalizeCells(List<Integer> cells) {
        if (cells.stream().anyMatch(cell -> cell < 0 || cell >= FilterConfig.MAX_BITS)) {
            throw new InvalidInputException(
                    "Cells are numbered from 0 to " + NumberFormats.formatCount(FilterConfig.MAX_BITS - 1L) + ".");
        }
        return cells.stream().distinct().sorted().toList();
    }
}
