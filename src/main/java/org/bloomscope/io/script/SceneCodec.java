package org.bloomscope.io.script;

import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.bloomscope.common.text.EnumNames;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.script.model.Scene;
import org.bloomscope.script.model.StepDefinition;
import org.bloomscope.script.model.StepDisplay;

/** Converts between a {@link Scene} and the stored {@code scene}, {@code panel} and {@code inputs} of a step. */
final class SceneCodec {
    private static final int MAX_INPUT_COUNT = 12;
    private static final int MAX_INPUT_LENGTH = 100;

    private SceneCodec() {}

    /** Gives the new value of the input that is stored under {@code name}. */
    private interface InputMapper {
        Optional<String> map(String name, Optional<String> value);
    }

    static String getSceneName(Scene scene) {
        return switch (scene) {
            case Scene.Board _ -> "board";
            case Scene.Slide _ -> "slide";
            case Scene.Size _ -> "size";
            case Scene.Measure _ -> "measure";
            case Scene.Practice _ -> "practice";
            case Scene.NonMembers _ -> "strangers";
            case Scene.Memory _ -> "memory";
            case Scene.Tuning _ -> "tuning";
            case Scene.CloseUp _ -> "close-up";
            case Scene.Derivation _ -> "derivation";
            case Scene.HalfFull _ -> "half-full";
        };
    }

    /** Returns the scene that is stored as {@code name}, with no inputs. */
    static Scene parseScene(String name) {
        return EnumNames.parse(Scene.DEFAULTS, SceneCodec::getSceneName, "scene", name);
    }

    static StepDisplay.Panel parsePanel(String name) {
        return EnumNames.parse(StepDisplay.Panel.class, "panel", name);
    }

    /** Returns a scene of the same type as {@code scene}, whose inputs are read from {@code inputs}. */
    static Scene decodeInputs(Scene scene, Map<String, String> inputs) {
        requireWithinLimits(inputs);
        return mapInputs(scene, (name, _) -> Optional.ofNullable(inputs.get(name)));
    }

    /** Returns the entries of {@code inputs} that {@code scene} has no field for. */
    static Map<String, String> findUnusedInputs(Scene scene, Map<String, String> inputs) {
        Map<String, String> unusedInputs = new TreeMap<>(inputs);
        mapInputs(scene, (name, value) -> {
            unusedInputs.remove(name);
            return value;
        });
        return unusedInputs;
    }

    /** Returns the inputs of {@code scene} together with {@code unusedInputs}, sorted by name. */
    static Map<String, String> encodeInputs(Scene scene, Map<String, String> unusedInputs) {
        Map<String, String> inputs = new TreeMap<>(unusedInputs);
        mapInputs(scene, (name, value) -> {
            value.ifPresent(text -> inputs.put(name, text));
            return value;
        });
        requireWithinLimits(inputs);
        return inputs;
    }

    /** Pairs each input with its stored name. Reading and writing both use it, so they cannot disagree. */
    private static Scene mapInputs(Scene scene, InputMapper mapper) {
        return switch (scene) {
            case Scene.Board board ->
                new Scene.Board(
                        mapper.map("hash", board.hash()),
                        mapper.map("lines", board.lines()),
                        mapper.map("language", board.language()),
                        mapper.map("masks", board.masks()));
            case Scene.Slide slide -> slide;
            case Scene.Size size ->
                new Scene.Size(
                        mapSizing(size.sizing(), mapper),
                        mapper.map("view", size.view()),
                        mapper.map("bytes", size.keyBytes()));
            case Scene.Measure measure ->
                new Scene.Measure(
                        mapSizing(measure.sizing(), mapper),
                        mapper.map("study", measure.study()),
                        mapper.map("seed", measure.seed()));
            case Scene.Practice practice ->
                new Scene.Practice(
                        mapper.map("use", practice.useCase()),
                        mapper.map("keys", practice.keys()),
                        mapper.map("absent", practice.absent()),
                        mapper.map("rate", practice.rate()),
                        mapper.map("lookup", practice.lookup()));
            case Scene.NonMembers nonMembers ->
                new Scene.NonMembers(
                        mapper.map("strangers", nonMembers.count()),
                        mapper.map("members", nonMembers.memberFraction()),
                        mapper.map("view", nonMembers.view()));
            case Scene.Memory memory ->
                new Scene.Memory(
                        mapper.map("keys", memory.keys()),
                        mapper.map("length", memory.keyLength()),
                        mapper.map("rate", memory.rate()));
            case Scene.Tuning tuning ->
                new Scene.Tuning(
                        mapper.map("bits", tuning.bits()),
                        mapper.map("keys", tuning.keys()),
                        mapper.map("hashes", tuning.hashes()),
                        mapper.map("slider", tuning.slider()),
                        mapper.map("tried", tuning.plottedRange()),
                        mapper.map("to", tuning.target()));
            case Scene.Derivation derivation ->
                new Scene.Derivation(mapper.map("line", derivation.line()), mapper.map("bit", derivation.bit()));
            case Scene.HalfFull halfFull ->
                new Scene.HalfFull(
                        mapper.map("line", halfFull.line()),
                        mapper.map("bits", halfFull.bits()),
                        mapper.map("keys", halfFull.keys()),
                        mapper.map("rate", halfFull.rate()));
            case Scene.CloseUp closeUp ->
                new Scene.CloseUp(
                        mapper.map("view", closeUp.view()),
                        mapper.map("add", closeUp.add()),
                        mapper.map("check", closeUp.check()),
                        mapper.map("evict-for", closeUp.evictFor()));
        };
    }

    private static Scene.Sizing mapSizing(Scene.Sizing sizing, InputMapper mapper) {
        return new Scene.Sizing(
                mapper.map("items", sizing.keys()),
                mapper.map("bits", sizing.bits()),
                mapper.map("rate", sizing.rate()),
                mapper.map("hashes", sizing.hashes()),
                mapper.map("kind", sizing.kind()));
    }

    private static void requireWithinLimits(Map<String, String> inputs) {
        new TreeMap<>(inputs)
                .forEach((name, value) -> StepDefinition.trimAndValidate("An input", name + value, MAX_INPUT_LENGTH));
        if (inputs.size() > MAX_INPUT_COUNT) {
            throw new InvalidInputException(
                    "A step can have up to " + MAX_INPUT_COUNT + " inputs, but has " + inputs.size() + ".");
        }
    }
}
