package org.bloomscope.io.script;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.bloomscope.common.text.EnumNames;
import org.bloomscope.io.AtomicFiles;
import org.bloomscope.io.JsonWriter;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.Question;
import org.bloomscope.script.model.StepDefinition;
import org.bloomscope.script.model.StepDisplay;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Writes a script as a {@code .bloom} file. Rejects any script that {@link BloomReader} would reject. */
public final class BloomWriter {
    private static final Pattern LONE_SURROGATE = Pattern.compile("\\p{Cs}");

    private BloomWriter() {}

    public static void save(DemoScript script, Path file) {
        AtomicFiles.write(file, toBytes(script));
    }

    public static byte[] toBytes(DemoScript script) {
        BloomFormat.requireWithinLimits(script);
        BloomFormat.requireDistinctIds(script);
        byte[] bytes = encode(toJson(script));
        JsonSize.of(bytes).requireWithinLimits();
        return bytes;
    }

    static ObjectNode toJson(DemoScript script) {
        ObjectNode root = JsonNodeFactory.instance.objectNode().put("version", BloomFormat.VERSION);
        putText(root, "title", script.title());
        root.set("settings", ConfigCodec.write(script.config()));
        root.putArray("steps")
                .addAll(script.definitions().stream()
                        .map(BloomWriter::encodeStep)
                        .toList());
        return root;
    }

    static byte[] encode(Object json) {
        StringWriter text = new StringWriter();
        JsonWriter.write(json, text);
        return escapeLoneSurrogates(text.toString()).getBytes(UTF_8);
    }

    /** Escapes unpaired surrogates, which have no UTF-8 encoding and would be read back as a different key. */
    private static String escapeLoneSurrogates(String json) {
        return LONE_SURROGATE
                .matcher(json)
                .replaceAll(match -> "\\\\u" + Integer.toHexString(match.group().charAt(0)));
    }

    private static ObjectNode encodeStep(StepDefinition definition) {
        return CommandCodec.write(definition.command()).setAll(encodeAnnotations(definition));
    }

    /** Returns the JSON properties of {@code definition}, excluding those of its command. */
    static ObjectNode encodeAnnotations(StepDefinition definition) {
        ObjectNode step = JsonNodeFactory.instance.objectNode();
        putText(step, "ask-id", definition.ids().prediction());
        putText(step, "note", definition.note());
        if (definition.noteAfter()) {
            step.put("note-after", true);
        }
        putText(step, "speaker", definition.speakerNote());
        Question question = definition.question();
        if (question != null) {
            ObjectNode node = step.putObject("question");
            putText(node, "id", definition.ids().question());
            if (definition.ids().legacyStep() > 0) {
                node.put("legacy-step", definition.ids().legacyStep());
            }
            node.put("text", question.text()).putPOJO("choices", question.choices());
            putText(node, "answer", question.answer());
            putText(node, "because", question.explanation());
            question.tolerance().ifPresent(tolerance -> node.put("within", tolerance));
            putCells(node, question.cells());
            putText(node, "goal", question.goal());
            putText(node, "hint", question.hints().general());
            if (!question.hints().byAnswer().isEmpty()) {
                node.putPOJO("hints", question.hints().byAnswer());
            }
        }
        StepDisplay display = definition.display();
        if (!display.equals(StepDisplay.DEFAULT)) {
            ObjectNode show = step.putObject("show")
                    .put("scene", SceneCodec.getSceneName(display.scene()))
                    .put("panel", EnumNames.format(display.panel()));
            putText(show, "title", display.title());
            Map<String, String> inputs = SceneCodec.encodeInputs(display.scene(), display.unusedInputs());
            if (!inputs.isEmpty()) {
                show.putPOJO("inputs", inputs);
            }
            putCells(show, display.cells());
            if (display.reveal()) {
                show.put("reveal", true);
            }
            display.image()
                    .ifPresent(image ->
                            show.putObject("picture").put("alt", image.alt()).put("data", image.data()));
        }
        return step;
    }

    private static void putText(ObjectNode node, String key, String text) {
        if (!text.isEmpty()) {
            node.put(key, text);
        }
    }

    private static void putCells(ObjectNode node, List<Integer> cells) {
        if (!cells.isEmpty()) {
            node.putPOJO("cells", cells);
        }
    }
}
