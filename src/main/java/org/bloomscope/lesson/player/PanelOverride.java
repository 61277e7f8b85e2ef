package org.bloomscope.lesson.player;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.bloomscope.lesson.viewmodel.PanelSelection;
import org.bloomscope.script.model.Scene;
import org.bloomscope.script.model.StepDisplay;
import org.bloomscope.script.playback.PlaybackSnapshot;
import org.bloomscope.view.messages.filter.RateDerivation;

/** Holds the panel that the learner has opened, which overrides the panel of the current step. */
final class PanelOverride {
    private List<Object> lastDisplayKey = List.of();
    private Optional<PanelSelection> selection = Optional.empty();

    Optional<PanelSelection> getSelection() {
        return selection;
    }

    void updateSelection(UnaryOperator<PanelSelection> updater, PlaybackSnapshot snapshot) {
        selection = Optional.of(updater.apply(selection.orElseGet(() -> getStepPanel(snapshot))));
    }

    /**
     * Removes the override. If there is none and the step shows an explanatory panel, overrides it with the key list.
     */
    void close(PlaybackSnapshot snapshot) {
        PanelSelection stepPanel = getStepPanel(snapshot);
        selection = selection.isPresent() || !stepPanel.isExplanatory()
                ? Optional.empty()
                : Optional.of(stepPanel.withType(StepDisplay.Panel.KEYS));
    }

    void clear() {
        selection = Optional.empty();
    }

    /**
     * Changes the number of visible derivation lines by {@code delta} if the learner has opened the rate panel. Returns
     * whether the number changed.
     */
    boolean tryStepDerivation(int delta, PlaybackSnapshot snapshot) {
        Optional<PanelSelection> updated = selection
                .filter(panel -> panel.type() == StepDisplay.Panel.RATE
                        && getStepPanel(snapshot).type() != StepDisplay.Panel.RATE)
                .map(panel -> panel.withDerivation(panel.lineCount() + delta))
                .filter(panel -> panel.lineCount() >= 1 && panel.lineCount() <= RateDerivation.LINE_COUNT);
        updated.ifPresent(_ -> selection = updated);
        return updated.isPresent();
    }

    /**
     * Removes the override when a step specifies a scene or panel, or when the hash whose steps it shows is no longer
     * visible.
     */
    void syncWith(PlaybackSnapshot snapshot) {
        StepDisplay display = snapshot.step().getDefinition().display();
        boolean specifiesPanel = !(display.scene() instanceof Scene.Board)
                || getStepPanel(snapshot).isExplanatory();
        List<Object> displayKey = specifiesPanel
                ? List.of(snapshot.stepNumber(), display.panel(), display.scene(), display.unusedInputs())
                : List.of();
        boolean isHashMissing = selection
                .filter(panel -> panel.type() == StepDisplay.Panel.HASH_STEPS
                        && panel.hashIndex() >= snapshot.getHashProgress().size())
                .isPresent();
        if (!displayKey.equals(lastDisplayKey) || isHashMissing) {
            clear();
        }
        lastDisplayKey = displayKey;
    }

    private static PanelSelection getStepPanel(PlaybackSnapshot snapshot) {
        return PanelSelection.of(snapshot.step().getDefinition().display());
    }
}
