package org.bloomscope.view.scene;

import java.util.Optional;
import org.bloomscope.analysis.sizing.SizingInput;
import org.bloomscope.common.text.EnumNames;
import org.bloomscope.common.text.Notation;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.bloomscope.script.model.Scene;
import org.bloomscope.view.messages.sizing.SizingSummary;
import org.bloomscope.view.scene.SizeScene.View;

/** The Size screen's form fields and its selected view. */
public record SizeInputs(SizingInput sizing, View view, String keyBytes) {
    private static final String DEFAULT_BYTES = Integer.toString(SizeScene.DEFAULT_KEY_BYTES);

    public static SizeInputs of(Scene.Size scene) {
        SizingInput sizing = SizingInput.of(scene.sizing());
        // Rejects the kind "all", which only the Measure screen supports.
        FilterKindRegistry.parseKind(sizing.kind());
        return new SizeInputs(
                sizing,
                EnumNames.parse(
                        View.class, "view", SizingInput.getOrDefault(scene.view(), EnumNames.format(View.ANSWER))),
                SizingInput.getOrDefault(scene.keyBytes(), DEFAULT_BYTES));
    }

    ResultView createResultView(Notation notation) {
        SizingSummary summary = new SizingSummary(sizing.parseQuery(), FilterKindRegistry.parseKind(sizing.kind()));
        return new SizeFigures(new SizeScene(summary, SizeScene.parseKeyBytes(keyBytes), notation)).createFigure(view);
    }

    public Scene.Size toScene() {
        return new Scene.Size(
                sizing.toMap(),
                Optional.of(EnumNames.format(view)),
                Optional.of(keyBytes).filter(text -> !text.equals(DEFAULT_BYTES)));
    }
}
