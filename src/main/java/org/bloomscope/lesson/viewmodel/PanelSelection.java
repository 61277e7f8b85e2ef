package org.bloomscope.lesson.viewmodel;

import java.util.Optional;
import java.util.stream.Stream;
import org.bloomscope.common.text.EnumNames;
import org.bloomscope.script.model.Scene;
import org.bloomscope.script.model.StepDisplay;
import org.bloomscope.view.messages.course.CodeListing;
import org.bloomscope.view.messages.filter.RateDerivation;

/**
 * The selected side panel, with the options of each panel type.
 *
 * @param hashIndex the 0-based index of the hash whose steps are shown
 * @param lineCount the number of visible derivation lines
 * @param usesMasks whether the code listing packs bits into machine words
 */
public record PanelSelection(
        StepDisplay.Panel type, int hashIndex, int lineCount, CodeListing.Language language, boolean usesMasks) {
    /** Returns the panel that {@code display} specifies. A missing or unknown input takes its default. */
    public static PanelSelection of(StepDisplay display) {
        Scene.Board inputs = display.scene() instanceof Scene.Board board ? board : Scene.Board.DEFAULT;
        return new PanelSelection(
                display.panel(),
                Math.max(0, parseIntOrDefault(inputs.hash(), 1) - 1),
                Math.max(
                        1,
                        Math.min(
                                RateDerivation.LINE_COUNT,
                                parseIntOrDefault(inputs.lines(), RateDerivation.LINE_COUNT))),
                Stream.of(CodeListing.Language.values())
                        .filter(candidate -> EnumNames.format(candidate)
                                .equalsIgnoreCase(inputs.language().orElse("")))
                        .findFirst()
                        .orElse(CodeListing.Language.PSEUDOCODE),
                Boolean.parseBoolean(inputs.masks().orElse("")));
    }

    /** Returns the board scene with only the visible panel's settings. */
    public Scene.Board toScene() {
        return new Scene.Board(
                toInput(StepDisplay.Panel.HASH_STEPS, Integer.toString(hashIndex + 1)),
                toInput(StepDisplay.Panel.RATE, Integer.toString(lineCount)),
                toInput(StepDisplay.Panel.CODE, EnumNames.format(language)),
                toInput(StepDisplay.Panel.CODE, Boolean.toString(usesMasks)));
    }

    private Optional<String> toInput(StepDisplay.Panel panel, String text) {
        return type == panel ? Optional.of(text) : Optional.empty();
    }

    public SceneViewModel.PanelWidth getPanelWidth() {
        return switch (type) {
            case NONE -> SceneViewModel.PanelWidth.NONE;
            case KEYS -> SceneViewModel.PanelWidth.NARROW;
            case FILL, HASH_STEPS -> SceneViewModel.PanelWidth.MEDIUM;
            case RATE, CODE -> SceneViewModel.PanelWidth.WIDE;
        };
    }

    /** Returns whether this is an explanatory panel, as opposed to the key list or no panel. */
    public boolean isExplanatory() {
        return type != StepDisplay.Panel.NONE && type != StepDisplay.Panel.KEYS;
    }

    public PanelSelection withType(StepDisplay.Panel newType) {
        return new PanelSelection(newType, hashIndex, lineCount, language, usesMasks);
    }

    public PanelSelection withHashSteps(int newHashIndex) {
        return new PanelSelection(StepDisplay.Panel.HASH_STEPS, newHashIndex, lineCount, language, usesMasks);
    }

    public PanelSelection withDerivation(int newLineCount) {
        return new PanelSelection(StepDisplay.Panel.RATE, hashIndex, newLineCount, language, usesMasks);
    }

    public PanelSelection withCodeListing(CodeListing.Language newLanguage, boolean withMasks) {
        return new PanelSelection(StepDisplay.Panel.CODE, hashIndex, lineCount, newLanguage, withMasks);
    }

    private static int parseIntOrDefault(Optional<String> input, int defaultValue) {
        return input.filter(text -> text.matches("[0-9]{1,4}"))
                .map(Integer::parseInt)
                .orElse(defaultValue);
    }
}
