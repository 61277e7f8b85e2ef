package org.bloomscope.view.scene;

import java.util.Optional;
import org.bloomscope.analysis.simulation.Scenario;
import org.bloomscope.analysis.simulation.UseCase;
import org.bloomscope.analysis.sizing.SizingInput;
import org.bloomscope.common.text.EnumNames;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.NumberParser;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.script.model.Scene;

/**
 * The form fields for one use case on the In practice screen.
 *
 * @param lookup the lookup latency, or blank if it is unknown
 */
public record PracticeInputs(UseCase useCase, String keys, String absent, String rate, String lookup) {
    public static PracticeInputs ofDefaults(UseCase useCase) {
        return of(useCase, Scene.Practice.DEFAULT);
    }

    public static PracticeInputs of(Scene.Practice scene) {
        return of(
                EnumNames.parse(
                        UseCase.class,
                        "use",
                        SizingInput.getOrDefault(scene.useCase(), EnumNames.format(UseCase.SIGNUP))),
                scene);
    }

    private static PracticeInputs of(UseCase useCase, Scene.Practice scene) {
        Scenario defaults = Scenario.createDefault(useCase);
        return new PracticeInputs(
                useCase,
                SizingInput.getOrDefault(scene.keys(), NumberFormats.formatCount(defaults.keyCount())),
                SizingInput.getOrDefault(scene.absent(), NumberFormats.formatPercent(defaults.absentFraction())),
                SizingInput.getOrDefault(scene.rate(), NumberFormats.formatRate(defaults.rate())),
                SizingInput.getOrDefault(scene.lookup(), ""));
    }

    /** Returns the latency of one backend lookup in seconds, or empty if the field is blank. */
    public Optional<Double> parseLookupSeconds() {
        return Optional.of(lookup)
                .filter(text -> !TextUtils.trim(text).isEmpty())
                .map(Scenario::parseLatency);
    }

    ResultView createResultView() {
        Scenario scenario = new Scenario(
                useCase,
                Scenario.parseKeyCount(useCase, keys),
                NumberParser.parseFraction(absent),
                NumberParser.parseRate(rate),
                0);
        return PracticeScene.simulateScenario(scenario, parseLookupSeconds());
    }

    public Scene.Practice toScene() {
        return new Scene.Practice(
                Optional.of(EnumNames.format(useCase)),
                Optional.of(keys),
                Optional.of(absent),
                Optional.of(rate),
                Optional.of(TextUtils.trim(lookup)).filter(text -> !text.isEmpty()));
    }
}
