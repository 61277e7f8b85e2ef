package org.bloomscope.io.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.Scene;
import org.bloomscope.script.model.StepDefinition;
import org.bloomscope.script.model.StepDisplay;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;

class SceneCodecTest {
    private static final JsonMapper JSON = new JsonMapper();
    private static final Map<String, String> INPUT_NAMES = new TreeMap<>(Map.ofEntries(
            Map.entry("board", "hash lines language masks"),
            Map.entry("slide", ""),
            Map.entry("size", "items bits rate hashes kind view bytes"),
            Map.entry("measure", "items bits rate hashes kind study seed"),
            Map.entry("practice", "use keys absent rate lookup"),
            Map.entry("strangers", "strangers members view"),
            Map.entry("memory", "keys length rate"),
            Map.entry("tuning", "bits keys hashes slider tried to"),
            Map.entry("derivation", "line bit"),
            Map.entry("half-full", "line bits keys rate"),
            Map.entry("close-up", "view add check evict-for")));
    private static final List<String> ALL_INPUT_NAMES =
            List.of((String.join(" ", INPUT_NAMES.values()) + " unknown").split(" +", -1));

    @Test
    void defaultsListEverySceneTypeOnce() {
        assertThat(Scene.DEFAULTS)
                .<Class<?>>map(Scene::getClass)
                .containsExactlyInAnyOrderElementsOf(findRecords(Scene.class).toList());
        assertThat(Scene.DEFAULTS)
                .map(SceneCodec::getSceneName)
                .containsExactlyInAnyOrderElementsOf(INPUT_NAMES.keySet());
    }

    @Test
    void readUsesOnlyTheDocumentedInputsOfEachScene() {
        INPUT_NAMES.forEach((sceneName, names) -> {
            for (String name : ALL_INPUT_NAMES) {
                StepDisplay display = readStepDefinition(Map.of("scene", sceneName, "inputs", Map.of(name, "1")))
                        .display();
                boolean isUsed = List.of(names.split(" ", -1)).contains(name);
                assertThat(display.unusedInputs().isEmpty())
                        .as(sceneName + " " + name)
                        .isEqualTo(isUsed);
                assertThat(Scene.DEFAULTS.contains(display.scene()))
                        .as(sceneName + " " + name)
                        .isEqualTo(!isUsed);
            }
        });
    }

    @Test
    void writeRestoresInputsWhenTheyAreBlankInvalidOrUnused() {
        Random random = new Random(1);
        List<String> values = List.of("", " ", " 1 in 50 ", "1,000", "Java", "nonsense");
        for (String sceneName : INPUT_NAMES.keySet()) {
            for (String panelName : List.of("words", "none", "fill", "working", "rate", "code")) {
                Map<String, String> inputs = new TreeMap<>();
                for (int index = 0; index < 12; index++) {
                    inputs.put(
                            ALL_INPUT_NAMES.get(random.nextInt(ALL_INPUT_NAMES.size())),
                            values.get(random.nextInt(values.size())));
                }
                StepDefinition definition =
                        readStepDefinition(Map.of("scene", sceneName, "panel", panelName, "inputs", inputs));
                assertThat(JSON.writeValueAsString(
                                BloomWriter.encodeAnnotations(definition).get("show")))
                        .isEqualTo(
                                "{\"scene\":\"%s\",\"panel\":\"%s\",\"inputs\":%s}",
                                sceneName, panelName, JSON.writeValueAsString(inputs));
            }
        }
    }

    @Test
    void readThrowsWhenInputsExceedLimits() {
        Map<String, String> inputs =
                IntStream.range(0, 13).boxed().collect(Collectors.toMap(index -> "input" + index, _ -> ""));
        assertThatThrownBy(() -> readStepDefinition(Map.of("inputs", inputs)))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("up to 12 inputs");
        assertThatThrownBy(() -> readStepDefinition(Map.of("inputs", Map.of("hash", "1".repeat(97)))))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("up to 100 characters");
    }

    @Test
    void saveLimitsRejectEditWhenInputIsTooLong() {
        Scene scene = new Scene.NonMembers(Optional.of("1".repeat(100)), Optional.empty(), Optional.empty());
        StepDefinition definition =
                readStepDefinition(Map.of()).withDisplay(StepDisplay.DEFAULT.withScene(scene, StepDisplay.Panel.KEYS));
        assertThatThrownBy(() ->
                        new SaveLimitValidator().accept(DemoScript.EMPTY.withStepsInserted(0, List.of(definition))))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("up to 100 characters");
    }

    private static StepDefinition readStepDefinition(Map<String, ?> show) {
        Map<String, Object> file = new HashMap<>();
        file.put("version", BloomFormat.VERSION);
        file.put(
                "settings",
                JSON.readValue(BloomWriter.encode(ConfigCodec.write(DemoScript.EMPTY.config())), Object.class));
        file.put("steps", List.of(Map.of("op", "say", "show", show)));
        return ScriptDecoder.decode(file).getDefinition(1);
    }

    private static Stream<Class<?>> findRecords(Class<?> type) {
        return type.isSealed()
                ? Stream.of(type.getPermittedSubclasses()).flatMap(SceneCodecTest::findRecords)
                : Stream.of(type);
    }
}
