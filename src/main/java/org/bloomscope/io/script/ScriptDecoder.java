package org.bloomscope.io.script;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import org.bloomscope.common.markup.Markup;
import org.bloomscope.common.text.CellArrayParser;
import org.bloomscope.common.text.EnumNames;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.NumberRange;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.core.SetOperation;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.io.script.BloomFormat.Op;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.Hints;
import org.bloomscope.script.model.Question;
import org.bloomscope.script.model.QuestionIds;
import org.bloomscope.script.model.Scene;
import org.bloomscope.script.model.SlideImage;
import org.bloomscope.script.model.StepDefinition;
import org.bloomscope.script.model.StepDisplay;
import org.bloomscope.script.model.StepTexts;
import org.jspecify.annotations.Nullable;

/**
 * Decodes a script from the parsed JSON of a {@code .bloom} file. It depends on no JSON library, so web pages use it
 * too.
 */
public final class ScriptDecoder {
    private ScriptDecoder() {}

    /**
     * Decodes {@code tree}, which consists of maps, lists, strings, booleans, and the narrowest of Integer, Long and
     * Double.
     */
    public static DemoScript decode(@Nullable Object tree) {
        JsonFields root = new JsonFields(tree);
        int version = root.getInt("version");
        if (version > BloomFormat.VERSION) {
            throw new InvalidInputException("It is in format version " + version
                    + ", from a newer Bloomscope. This one reads up to version " + BloomFormat.VERSION + ".");
        }
        if (version < 1) {
            throw new InvalidInputException("The format version must be at least 1, but is " + version + ".");
        }
        String title = root.getString("title", "");
        FilterConfig initialConfig = ConfigCodec.read(root.getObject("settings"));
        List<StepDefinition> definitions = new ArrayList<>();
        boolean restoreByDefault = true;
        for (Object step : root.getList("steps")) {
            try {
                StepDefinition definition = readStep(new JsonFields(step), version, restoreByDefault);
                definitions.add(
                        version < 4
                                ? definition.withIds(definition
                                        .ids()
                                        .withQuestion(definition.ids().question(), definitions.size() + 1))
                                : definition);
                // Before version 3, a key dropped by one rebuild was excluded from later rebuilds.
                restoreByDefault &= version > 2 || !mayDropKeys(definition.command());
            } catch (InvalidInputException e) {
                throw e.withStepNumber(definitions.size() + 1);
            }
        }
        root.rejectUnknownFields();
        DemoScript script = new DemoScript(title, initialConfig, List.copyOf(definitions));
        BloomFormat.requireWithinLimits(script);
        BloomFormat.requireDistinctIds(script);
        // Ids are derived before any edit or symbol mapping, from the text that keyed older SCORM records.
        return version < 4 ? script.withQuestionIds() : script;
    }

    private static boolean mayDropKeys(Command command) {
        return command instanceof Command.Configure configure
                && configure.config().kind().canRejectKeys();
    }

    private static StepDefinition readStep(JsonFields step, int version, boolean restoreByDefault) {
        Command command = switch (EnumNames.parse(Op.class, "step", step.getString("op"))) {
            case ADD -> new Command.Add(TextUtils.normalizeKey(step.getString("word")));
            case CHECK -> new Command.Check(TextUtils.normalizeKey(step.getString("word")), step.getBoolean("ask"));
            case REMOVE -> new Command.Remove(TextUtils.normalizeKey(step.getString("word")));
            case ADD_ALL -> new Command.AddAll(readKeys(step));
            case CHECK_ALL -> new Command.CheckAll(readKeys(step));
            case CONFIGURE ->
                new Command.Configure(
                        ConfigCodec.read(step.getObject("settings")),
                        step.has("restore") ? step.getBoolean("restore") : restoreByDefault);
            case ADD_RANGE -> new Command.AddAll(new NumberRange(step.getLong("from"), step.getLong("to")));
            case CHECK_RANGE -> new Command.CheckAll(new NumberRange(step.getLong("from"), step.getLong("to")));
            case DEFINE ->
                new Command.Define(TextUtils.normalizeKey(step.getString("word")), step.getIntList("positions"));
            case LOAD -> new Command.Load(CellArrayParser.parseDigits(step.getString("cells")));
            case UNION -> new Command.Combine(SetOperation.UNION, readKeys(step));
            case INTERSECT -> new Command.Combine(SetOperation.INTERSECTION, readKeys(step));
            case RESET -> new Command.Reset();
            case CLEAR -> new Command.Clear();
            case SAY -> new Command.ShowNote();
        };

        JsonFields question = step.has("question") ? step.getObject("question") : null;
        QuestionIds ids = readIds(step, question);
        StepDefinition definition = new StepDefinition(
                command,
                step.getString("note", ""),
                question == null ? null : readQuestion(question),
                step.has("show") ? readDisplay(step.getObject("show")) : StepDisplay.DEFAULT,
                step.getBoolean("note-after"),
                step.getString("speaker", ""),
                ids);
        step.rejectUnknownFields();
        // Version 1 had plain text, and version 2 had formulas but no Markdown.
        return version > 2
                ? definition
                : StepTexts.mapTexts(definition, version == 1 ? Markup::escape : Markup::fromLegacyText);
    }

    private static QuestionIds readIds(JsonFields step, @Nullable JsonFields question) {
        QuestionIds ids = QuestionIds.NONE.withPrediction(step.getString("ask-id", ""));
        return question == null
                ? ids
                : ids.withQuestion(
                        question.getString("id", ""), question.has("legacy-step") ? question.getInt("legacy-step") : 0);
    }

    private static List<String> readKeys(JsonFields step) {
        List<String> keys = step.getStringList("words").stream()
                .map(TextUtils::normalizeKey)
                .toList();
        if (keys.isEmpty()) {
            throw new InvalidInputException("“words” is empty. It needs at least one word.");
        }
        return keys;
    }

    private static Question readQuestion(JsonFields fields) {
        Question question = new Question(
                fields.getString("text"),
                fields.has("choices") ? fields.getStringList("choices") : List.of(),
                fields.getString("answer", ""),
                fields.getString("because", ""),
                fields.has("within") ? OptionalDouble.of(fields.getFraction("within")) : OptionalDouble.empty(),
                fields.has("cells") ? fields.getIntList("cells") : List.of(),
                fields.getString("goal", ""),
                new Hints(fields.getString("hint", ""), readStringMap(fields, "hints")));
        fields.rejectUnknownFields();
        if (!question.answer().isEmpty()
                && !question.choices().isEmpty()
                && !question.choices().contains(question.answer())) {
            throw new InvalidInputException(
                    "The answer " + TextUtils.quote(question.answer()) + " is not one of the choices.");
        }
        return question;
    }

    private static Map<String, String> readStringMap(JsonFields fields, String key) {
        if (!fields.has(key)) {
            return Map.of();
        }
        JsonFields texts = fields.getObject(key);
        return texts.getNames().stream().collect(Collectors.toMap(name -> name, texts::getString));
    }

    private static StepDisplay readDisplay(JsonFields show) {
        Scene scene = show.has("scene") ? SceneCodec.parseScene(show.getString("scene")) : StepDisplay.DEFAULT.scene();
        StepDisplay.Panel panel =
                show.has("panel") ? SceneCodec.parsePanel(show.getString("panel")) : StepDisplay.DEFAULT.panel();
        String title = show.getString("title", "");
        Map<String, String> inputs = readStringMap(show, "inputs");
        StepDisplay display = new StepDisplay(
                SceneCodec.decodeInputs(scene, inputs),
                panel,
                title,
                SceneCodec.findUnusedInputs(scene, inputs),
                show.has("cells") ? show.getIntList("cells") : List.of(),
                show.has("picture") ? Optional.of(readImage(show.getObject("picture"))) : Optional.empty(),
                show.getBoolean("reveal"));
        show.rejectUnknownFields();
        return display;
    }

    private static SlideImage readImage(JsonFields fields) {
        SlideImage image = SlideImage.fromBase64(fields.getString("data"), fields.getString("alt", ""));
        fields.rejectUnknownFields();
        return image;
    }
}
