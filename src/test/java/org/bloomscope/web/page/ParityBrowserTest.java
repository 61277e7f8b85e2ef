package org.bloomscope.web.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bloomscope.common.text.EnumNames;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.Notation;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.core.FilterKind;
import org.bloomscope.core.ParameterSpec;
import org.bloomscope.core.hash.BuiltInScheme;
import org.bloomscope.core.hash.TableScheme;
import org.bloomscope.core.hash.formula.FormulaPreset;
import org.bloomscope.core.hash.formula.FormulaScheme;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.bloomscope.exercise.ExerciseType;
import org.bloomscope.exercise.grading.AnswerField;
import org.bloomscope.exercise.grading.CellsField;
import org.bloomscope.exercise.problem.Problem;
import org.bloomscope.export.site.CourseSiteExporter;
import org.bloomscope.export.site.HtmlDocument;
import org.bloomscope.export.site.LessonPageExporter;
import org.bloomscope.io.course.Course;
import org.bloomscope.io.course.LessonEntry;
import org.bloomscope.io.script.BloomWriter;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.StepDefinition;
import org.bloomscope.script.playback.ExecutionHistory;
import org.bloomscope.script.suggestion.CommonWords;
import org.bloomscope.view.messages.PanelMessages;
import org.bloomscope.view.messages.exercise.ProblemText;
import org.bloomscope.web.BrowserExtension;
import org.bloomscope.web.ExportedSite;
import org.bloomscope.web.PageScriptRunner;
import org.bloomscope.web.dom.Viewport;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/**
 * Verifies that the JavaScript engine produces the same output as the JVM. The two sides compare digests, and compare
 * full texts only if the digests differ.
 */
class ParityBrowserTest {
    @RegisterExtension
    static final BrowserExtension BROWSER = new BrowserExtension();

    private static final int SCRIPT_COUNT = Integer.getInteger("parity.cases", 1_000);
    private static final int SEED_COUNT = SCRIPT_COUNT;
    private static final List<String> EDGE_CASE_KEYS = List.of(
            "naïve",
            "e\u0301clair",
            "日本語",
            "שלום",
            "مرحبا",
            "👩‍👩‍👧",
            "🇳🇿",
            "<b>&\"",
            "a b",
            "İ",
            "12",
            "-7",
            "x".repeat(300),
            "https://example.org/a/long/way/down/1");
    private static final List<String> SAMPLE_ANSWERS = List.of(
            "0",
            "1",
            "2",
            "7",
            "12.5%",
            "0,125",
            "1 in 8",
            "1.25×10⁻¹",
            "١٢٫٥",
            "1,200",
            "1.2 kB",
            "about 40 bits",
            "2^-3",
            "lots");

    /** A page, the script to run on it, and the viewport. */
    private record Scenario(PageData data, List<String> script, Viewport viewport) {
        List<String> runOnJvm() {
            return PageScriptRunner.play(data, script, viewport);
        }

        List<Object> toArguments() {
            return List.of(
                    HtmlDocument.toJson(data),
                    data.lesson()
                            .map(lesson -> new String(BloomWriter.toBytes(lesson.script()), UTF_8))
                            .orElse(""),
                    script,
                    (int) viewport.width(),
                    (int) viewport.height());
        }
    }

    @BeforeAll
    static void loadEngine() {
        BROWSER.open(ExportedSite.getPage("index.html"), 800, 600);
        BROWSER.waitUntilLive();
    }

    @Test
    void engineMatchesJvmOnEveryLessonClick() {
        assertParity(LessonEntry.ALL.stream()
                .map(lesson -> {
                    DemoScript demoScript = lesson.load();
                    ExecutionHistory history = ExecutionHistory.of(demoScript);
                    List<String> script = new ArrayList<>(List.of("show"));
                    IntStream.rangeClosed(1, history.getLastFrame())
                            .filter(history::isStepTarget)
                            .forEach(_ -> script.addAll(List.of("key PageDown", "rest", "show")));
                    return new Scenario(
                            LessonPageExporter.createPageData(demoScript, Notation.DEFAULT),
                            script,
                            lesson.number() % 2 == 0 ? Viewport.PHONE : Viewport.LAPTOP);
                })
                .toList());
    }

    @Test
    void engineMatchesJvmOnRandomScripts() {
        List<DemoScript> demoScripts = IntStream.range(0, SCRIPT_COUNT)
                .mapToObj(seed -> generateScript(new Random(seed * 7919L)))
                .toList();
        assertThat(demoScripts.stream()
                        .map(demoScript -> demoScript.config().kind())
                        .distinct())
                .hasSameSizeAs(FilterKindRegistry.ALL);
        assertThat(demoScripts.stream()
                        .map(demoScript -> demoScript.config().scheme().getName())
                        .distinct())
                .containsAll(
                        Stream.of(BuiltInScheme.values()).map(EnumNames::format).toList())
                .contains(FormulaScheme.NAME, TableScheme.NAME);
        Random random = new Random(1);
        assertParity(demoScripts.stream()
                .map(demoScript -> {
                    // Snapshot a random frame, then the end of the last step, then a user-entered key during its
                    // animation.
                    List<String> script = new ArrayList<>(Collections.nCopies(random.nextInt(12), "key PageDown"));
                    script.addAll(List.of(
                            "show",
                            "key End",
                            "key PageDown",
                            "pause click",
                            "rest",
                            "show",
                            "word input " + generateKey(random),
                            List.of("add", "check", "remove").get(random.nextInt(3)) + " click",
                            "wait",
                            "wait",
                            "show"));
                    return new Scenario(
                            LessonPageExporter.createPageData(demoScript, Notation.DEFAULT),
                            script,
                            random.nextBoolean() ? Viewport.PHONE : Viewport.LAPTOP);
                })
                .toList());
    }

    @Test
    void engineMatchesJvmOnExploreKindsPanelsAndCustomHashes() {
        List<Scenario> scenarios = new ArrayList<>();
        for (FilterKind kind : FilterKindRegistry.ALL) {
            List<String> script = new ArrayList<>(List.of(
                    "rest",
                    "kind change " + TextUtils.capitalize(kind.getName()),
                    "rest",
                    "find click",
                    "rest",
                    "show"));
            Stream.of("The calculation", "The code", PanelMessages.FILL, PanelMessages.RATE)
                    .forEach(panel -> script.addAll(List.of("panel change " + panel, "show")));
            scenarios.add(new Scenario(
                    CourseSiteExporter.createPageData(Course.getBuiltIn(), PageData.Type.EXPLORE),
                    script,
                    Viewport.LAPTOP));
        }
        List<String> inputScript =
                new ArrayList<>(List.of("rest", "scheme change Your own", "option-2 click", "word input 97"));
        Stream.of(
                        "h₁(x) = (3x + 4) MOD 17",
                        "⌊m (0.618x mod 1)⌋",
                        "x² % m",
                        "len(x) +",
                        "2^x mod m",
                        "x/0",
                        "sum(x) mod m",
                        "crc32(x) mod m",
                        "\\lfloor \\frac{digitsum(x)}{2} \\rfloor")
                .forEach(formula -> inputScript.addAll(List.of(
                        "formula-1 input " + formula,
                        "add click",
                        "rest",
                        "panel change The calculation",
                        "show",
                        "find click",
                        "rest",
                        "show")));
        Stream.of("1k", "0", "2 kB", "4,096", "١٢")
                .forEach(bits -> inputScript.addAll(List.of("bits change " + bits, "rest", "show")));
        inputScript.addAll(List.of(
                "source change Table",
                "table input cat: 1 5",
                "option-2 click",
                "word input dog",
                "add click",
                "positions input 2, 3",
                "place click",
                "rest",
                "show"));
        scenarios.add(new Scenario(
                CourseSiteExporter.createPageData(Course.getBuiltIn(), PageData.Type.EXPLORE),
                inputScript,
                Viewport.PHONE));
        assertParity(scenarios);
    }

    @Test
    void engineMatchesJvmOnExerciseSolutions() {
        assertParity(ExerciseType.ALL.stream()
                .map(type -> {
                    List<String> script = new ArrayList<>(
                            List.of("type-" + type.getTypeName() + " click", "show", "show-solution click"));
                    IntStream.range(0, 5).forEach(_ -> script.addAll(List.of("rest", "show", "next click")));
                    return new Scenario(
                            CourseSiteExporter.createPageData(Course.getBuiltIn(), PageData.Type.EXERCISES),
                            script,
                            Viewport.LAPTOP);
                })
                .toList());
    }

    @Test
    void engineMatchesJvmOnProblemsAndGrades() {
        for (ExerciseType type : ExerciseType.ALL) {
            List<Problem> problems = IntStream.range(0, SEED_COUNT)
                    .mapToObj(seed -> type.generateProblem(seed, 1))
                    .toList();
            List<List<List<String>>> answers = IntStream.range(0, SEED_COUNT)
                    .mapToObj(seed -> chooseAnswers(problems.get(seed), seed))
                    .toList();
            assertParity(
                    """
        (type, seed, replies) => {
          const problem = createBloomscopeProblem(type, seed);
          return [problem.getText(), ...replies.flatMap((each, index) => each.map(reply => problem.gradeAnswer(index, reply)))];
        }""",
                    IntStream.range(0, SEED_COUNT)
                            .mapToObj(seed -> List.<Object>of(type.getTypeName(), seed, answers.get(seed)))
                            .toList(),
                    seed -> getTextAndGrades(problems.get(seed), answers.get(seed)));
        }
    }

    /** Returns, for each answer field of {@code problem}, its correct answer and one of {@link #SAMPLE_ANSWERS}. */
    private static List<List<String>> chooseAnswers(Problem problem, int seed) {
        List<AnswerField> fields = problem.createFields();
        List<ProblemText.Prompt> prompts =
                ProblemText.of(problem, Notation.DEFAULT).prompts();
        return IntStream.range(0, fields.size())
                .mapToObj(index -> List.of(
                        fields.get(index) instanceof CellsField cells
                                ? CellsField.formatResponse(cells.expected())
                                : prompts.get(index).answer(),
                        SAMPLE_ANSWERS.get(seed % SAMPLE_ANSWERS.size())))
                .toList();
    }

    private static List<String> getTextAndGrades(Problem problem, List<List<String>> answers) {
        List<String> results = new ArrayList<>(
                List.of(ProblemText.of(problem, Notation.DEFAULT).toString()));
        List<AnswerField> fields = problem.createFields();
        for (int index = 0; index < fields.size(); index++) {
            for (String answer : answers.get(index)) {
                try {
                    results.add(
                            fields.get(index).findError(answer).map(Enum::name).orElse("right"));
                } catch (InvalidInputException e) {
                    results.add(e.getUserMessage());
                }
            }
        }
        return results;
    }

    @Test
    void playFailsOnBothSidesWhenElementIsMissing() {
        Scenario scenario = new Scenario(
                CourseSiteExporter.createPageData(Course.getBuiltIn(), PageData.Type.EXPLORE),
                List.of("no-such-id click"),
                Viewport.LAPTOP);
        assertThatThrownBy(scenario::runOnJvm).hasMessage("No element has id no-such-id");
        assertThatThrownBy(() -> callInBrowser(PageScriptRunner.PLAY_FUNCTION, scenario.toArguments()))
                .hasMessageContaining("No element handles: no-such-id click");
    }

    private static void assertParity(List<Scenario> scenarios) {
        assertParity(
                PageScriptRunner.PLAY_FUNCTION,
                scenarios.stream().map(Scenario::toArguments).toList(),
                index -> scenarios.get(index).runOnJvm());
    }

    private static void assertParity(String function, List<List<Object>> calls, IntFunction<List<String>> jvmRunner) {
        CompletableFuture<List<Integer>> expected = CompletableFuture.supplyAsync(() -> IntStream.range(0, calls.size())
                .mapToObj(index -> jvmRunner.apply(index).hashCode())
                .toList());
        // The script computes List.hashCode for a list of strings.
        List<?> digests = (List<?>)
                requireNonNull(BROWSER.getDriver().executeScript("const run = " + function + ";" + """
                return arguments[0].map(call => run(...call).reduce((all, text) => {
                  let hash = 0;
                  for (let index = 0; index < text.length; index++) hash = (Math.imul(hash, 31) + text.charCodeAt(index)) | 0;
                  return (Math.imul(all, 31) + hash) | 0;
                }, 1));""", calls));
        for (int index = 0; index < calls.size(); index++) {
            if (((Number) digests.get(index)).intValue() != expected.join().get(index)) {
                List<?> actual = callInBrowser(function, calls.get(index));
                throw new AssertionError("Case " + index + " differs"
                        + describeFirstDifference(
                                String.join("\n", jvmRunner.apply(index)),
                                actual.stream().map(String::valueOf).collect(Collectors.joining("\n"))));
            }
        }
    }

    private static List<?> callInBrowser(String function, List<Object> arguments) {
        return (List<?>) requireNonNull(
                BROWSER.getDriver().executeScript("return (" + function + ")(...arguments[0]);", arguments));
    }

    private static String describeFirstDifference(String jvm, String browser) {
        int from = Math.max(0, Arrays.mismatch(jvm.toCharArray(), browser.toCharArray()) - 150);
        return ".\nJVM:     " + jvm.substring(from, Math.min(jvm.length(), from + 300)) + "\nBrowser: "
                + browser.substring(from, Math.min(browser.length(), from + 300));
    }

    private static String generateKey(Random random) {
        return random.nextInt(5) == 0
                ? EDGE_CASE_KEYS.get(random.nextInt(EDGE_CASE_KEYS.size()))
                : CommonWords.ALL.get(random.nextInt(30));
    }

    /** Generates a random script, skipping any configuration or step that the filter rejects. */
    private static DemoScript generateScript(Random random) {
        random.nextInt();
        DemoScript demoScript = new DemoScript("", generateConfig(random), List.of());
        List<String> keys = demoScript
                .config()
                .scheme()
                .getCandidateKeys()
                .map(schemeKeys -> schemeKeys.limit(40).toList())
                .orElseGet(() -> Stream.generate(() -> TextUtils.normalizeKey(generateKey(random)))
                        .limit(40)
                        .toList());
        for (int step = 2 + random.nextInt(6); step > 0; step--) {
            String key = keys.get(random.nextInt(Math.min(6, keys.size())));
            List<String> keySubset = keys.subList(0, 1 + random.nextInt(keys.size()));
            Command command = switch (random.nextInt(10)) {
                case 0, 1, 2 -> new Command.Add(key);
                case 3, 4 -> new Command.Check(key, random.nextBoolean());
                case 5 -> new Command.Remove(key);
                case 6, 7 -> new Command.AddAll(keySubset);
                case 8 -> new Command.CheckAll(keySubset);
                default -> new Command.Configure(generateConfig(random));
            };
            try {
                DemoScript extendedScript =
                        demoScript.withStepsInserted(demoScript.size(), List.of(new StepDefinition(command)));
                ExecutionHistory.of(extendedScript);
                demoScript = extendedScript;
            } catch (InvalidInputException _) {
                // Skip the rejected step.

            }
        }
        return demoScript;
    }

    private static FilterConfig generateConfig(Random random) {
        while (true) {
            try {
                FilterKind kind = FilterKindRegistry.ALL.get(random.nextInt(FilterKindRegistry.ALL.size()));
                FilterConfig config = FilterConfig.DEFAULT.withKind(kind);
                for (ParameterSpec parameter : kind.getParameterSpecs()) {
                    int max = Math.min(parameter.max(), parameter.defaultValue() * (random.nextInt(40) == 0 ? 30 : 2));
                    config = config.with(parameter, parameter.min() + random.nextInt(max - parameter.min() + 1));
                }
                return switch (random.nextInt(4)) {
                    case 0 -> config.withSeed(random.nextLong());
                    case 1 ->
                        config.withScheme(List.of(BuiltInScheme.values())
                                .get(random.nextInt(BuiltInScheme.values().length))
                                .createScheme(0));
                    case 2 ->
                        config.withScheme(FormulaPreset.ALL
                                .get(random.nextInt(FormulaPreset.ALL.size()))
                                .toScheme());
                    default ->
                        config.withScheme(TableScheme.EMPTY
                                .withRow("12", List.of(random.nextInt(8), random.nextInt(8)))
                                .withRow("3", List.of(0, random.nextInt(8)))
                                .withRow("cat", List.of(1, 2)));
                };
            } catch (InvalidInputException _) {
                // Retry with other random values.

            }
        }
    }
}
