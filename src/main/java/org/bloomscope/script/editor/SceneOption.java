package org.bloomscope.script.editor;

import java.util.List;
import java.util.stream.Stream;
import org.bloomscope.script.model.Scene;
import org.bloomscope.script.model.StepDefinition;
import org.bloomscope.script.model.StepDisplay;
import org.bloomscope.script.model.StepDisplay.Panel;

/** An entry of the editor's scene menu: a {@code scene} with no inputs, and the {@code panel} beside the board. */
public record SceneOption(Scene scene, Panel panel) {
    public static final SceneOption DEFAULT = new SceneOption(Scene.Board.DEFAULT, Panel.KEYS);
    public static final SceneOption SLIDE = new SceneOption(Scene.Slide.DEFAULT, Panel.KEYS);

    /** The menu order after the board's panels. The remaining {@link Scene#DEFAULTS} follow these. */
    private static final List<Scene> LEADING_SCENES = List.of(
            Scene.Slide.DEFAULT,
            Scene.NonMembers.DEFAULT,
            Scene.Memory.DEFAULT,
            Scene.CloseUp.DEFAULT,
            Scene.Tuning.DEFAULT,
            Scene.Derivation.DEFAULT,
            Scene.HalfFull.DEFAULT);

    public static final List<SceneOption> ALL = Stream.concat(
                    Stream.of(Panel.values()).map(panel -> new SceneOption(Scene.Board.DEFAULT, panel)),
                    Stream.concat(LEADING_SCENES.stream(), Scene.DEFAULTS.stream())
                            .map(scene -> new SceneOption(scene, Panel.KEYS)))
            .distinct()
            .toList();

    public static SceneOption of(StepDisplay display) {
        return ALL.stream()
                .filter(option -> option.hasTypeOf(display.scene())
                        && (!(option.scene instanceof Scene.Board) || option.panel == display.panel()))
                .findFirst()
                .orElseThrow();
    }

    public String getTitle() {
        return switch (scene) {
            case Scene.Board _ ->
                switch (panel) {
                    case KEYS -> "Board and keys";
                    case NONE -> "Board alone";
                    case FILL -> "Board and fill chart";
                    case HASH_STEPS -> "Board and calculation";
                    case RATE -> "Why that rate?";
                    case CODE -> "The code";
                };
            case Scene.Slide _ -> "A slide";
            case Scene.Size _ -> "Size";
            case Scene.Measure _ -> "Measure";
            case Scene.Practice _ -> "In practice";
            case Scene.NonMembers _ -> "Non-member queries";
            case Scene.Memory _ -> "Memory, beside a hash set";
            case Scene.Tuning _ -> "Parameter sliders";
            case Scene.Derivation _ -> "Deriving the rate";
            case Scene.HalfFull _ -> "Why half full";
            case Scene.CloseUp _ -> "The kind, in detail";
        };
    }

    /** Returns {@code definition} with this option selected. Changing the option discards the inputs. */
    public StepDefinition applyTo(StepDefinition definition) {
        return equals(of(definition.display()))
                ? definition
                : definition.withDisplay(definition.display().withScene(scene, panel));
    }

    /**
     * Returns {@code definition} with the inputs of {@code visibleScene}. If the inputs are invalid, no scene of the
     * same type is visible, and they are reset to their defaults.
     */
    public static StepDefinition applyInputs(StepDefinition definition, Scene visibleScene) {
        StepDisplay display = definition.display();
        SceneOption option = of(display);
        return definition.withDisplay(
                display.withScene(option.hasTypeOf(visibleScene) ? visibleScene : option.scene, display.panel()));
    }

    /** Returns whether a step can store inputs for this option. */
    public boolean hasInputs() {
        return scene instanceof Scene.Board
                ? panel == Panel.HASH_STEPS || panel == Panel.RATE || panel == Panel.CODE
                : !(scene instanceof Scene.Slide);
    }

    private boolean hasTypeOf(Scene other) {
        return scene.getClass().equals(other.getClass());
    }
}
