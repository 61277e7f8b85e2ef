package org.bloomscope.view.scene;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.bloomscope.analysis.measurement.Experiment;
import org.bloomscope.analysis.measurement.MeasurementPlan.Study;
import org.bloomscope.analysis.sizing.SizingInput;
import org.bloomscope.common.text.EnumNames;
import org.bloomscope.common.text.NumberParser;
import org.bloomscope.core.hash.BuiltInScheme;
import org.bloomscope.script.model.Scene;

/** The fields of the Measure screen's form that a lesson can set. */
public record MeasureInputs(SizingInput sizing, Study study, String seed) {
    private static final Study DEFAULT_STUDY = Study.FILL;
    private static final String DEFAULT_SEED = "0";

    public static MeasureInputs of(Scene.Measure scene) {
        return new MeasureInputs(
                SizingInput.of(scene.sizing()),
                EnumNames.parse(
                        Study.class, "study", SizingInput.getOrDefault(scene.study(), EnumNames.format(DEFAULT_STUDY))),
                SizingInput.getOrDefault(scene.seed(), DEFAULT_SEED));
    }

    public Experiment toExperiment() {
        return new Experiment(
                sizing.parseQuery(),
                sizing.getSingleKind(),
                study,
                BuiltInScheme.STRONG,
                NumberParser.parseSeed(seed),
                List.of(),
                OptionalInt.empty(),
                OptionalLong.empty());
    }

    ResultView createResultView() {
        return MeasureScene.runExperiment(toExperiment());
    }

    public Scene.Measure toScene() {
        return new Scene.Measure(
                sizing.toMap(),
                study == DEFAULT_STUDY ? Optional.empty() : Optional.of(EnumNames.format(study)),
                Optional.of(seed).filter(text -> !text.equals(DEFAULT_SEED)));
    }
}
