package org.bloomscope.io.script;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.core.CheckOutcome;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.Question;
import org.bloomscope.script.model.QuestionIds;
import org.bloomscope.script.model.StepDefinition;
import org.bloomscope.script.playback.ExecutionHistory;
import org.bloomscope.script.playback.RandomCommands;
import org.bloomscope.script.state.CommandExecutor;
import org.bloomscope.script.state.FilterState;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BloomFormatTest {
    private static final String JSON_PREFIX =
            "{'version': 1, 'settings': {'bits': 32, 'hashes': 3, 'scheme': 'classic'}, 'steps': ";

    @TempDir
    Path directory;

    @Test
    void openReadsVersion1File() throws Exception {
        Path file = Path.of(getClass().getResource("version-1.bloom").toURI());
        DemoScript script = BloomReader.open(file);
        ExecutionHistory history = ExecutionHistory.of(script);
        assertThat(script.definitions().getFirst().note()).isEqualTo("Naïve 漢字 <b>x</b>");
        assertThat(script.definitions().get(3).command()).isEqualTo(new Command.Check("cat", true));
        assertThat(history.getStep(4).getStateAfter().getCellIndexes("cat")).containsExactly(1L, 3L, 7L);
        assertThat(script.definitions().get(8).question())
                .isEqualTo(new Question("Which breaks?", List.of("apple", "banana"), "apple", "They share counters."));
        assertThat(history.getFinalState().computeOutcome("apple")).isEqualTo(CheckOutcome.FALSE_NEGATIVE);
        assertThat(new String(BloomWriter.toBytes(script), UTF_8))
                .isEqualTo(Files.readString(file)
                        .replace("\"version\": 1", "\"version\": 4")
                        .replace(
                                "\"ask\": true",
                                "\"ask\": true, \"ask-id\": \"" + QuestionIds.deriveId("ask cat") + "\"")
                        .replace(
                                "{\"text\"",
                                "{\"id\": \"" + QuestionIds.deriveId("Which breaks?")
                                        + "\", \"legacy-step\": 9, \"text\""));
    }

    @Test
    void saveAndOpenRoundTripRandomScript() {
        Random random = new Random(4);
        List<String> edgeCaseStrings =
                List.of("\"quoted\" \\", "two\nlines", "🍎", "half \uD83C", "nul\0", "x".repeat(40), "<b>é</b>");
        Supplier<String> text = () -> edgeCaseStrings.get(random.nextInt(edgeCaseStrings.size()));
        List<StepDefinition> definitions = new ArrayList<>();
        FilterState state = FilterState.empty(FilterConfig.DEFAULT);
        for (int i = 0; i < 300; i++) {
            Command command = i % 5 == 0 ? new Command.Add(text.get()) : RandomCommands.generateCommand(random, state);
            state = new CommandExecutor(state).execute(command).after();
            definitions.add(new StepDefinition(
                    command,
                    text.get(),
                    i % 3 == 0
                            ? Question.of(text.get(), i % 2 == 0 ? "" : text.get(), List.of(text.get(), ""), "")
                            : null));
        }
        DemoScript script = new DemoScript(text.get(), FilterConfig.DEFAULT, definitions);
        BloomWriter.save(script, directory.resolve("demo.bloom"));
        assertThat(BloomReader.open(directory.resolve("demo.bloom"))).isEqualTo(script);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        `` | not a Bloomscope file
        [1, 2] | not a Bloomscope file
        {'version': 1, 'sett | is invalid at line 1
        {'version': 5, 'anything': 1} | newer Bloomscope
        {'version': '1'} | “version” must be a small whole number
        {'version': 1, 'settings': {'bits': 5000, 'hashes': 3, 'scheme': 'classic'}} | 1 to 4,096 bits
        {'version': 1, 'settings': {'bits': 32, 'hashes': 4, 'scheme': 'classic'}} | only 3 hashes
        @[{'op': 'add'}]} | Step 1: “word” is missing
        @[{'op': 'say'}, {'op': 'add', 'word': ' '}]} | Step 2: A word cannot be blank
        @[{'op': 'say', 'nte': 'x'}]} | “nte” is not a key here
        @[{'op': 'jump'}]} | “jump” is not a step
        @[{'op': 'add-all', 'words': []}]} | at least one word
        @[{'op': 'say', 'question': {'text': 'q', 'choices': ['a'], 'answer': 'b'}}]} | not one of the choices
        """)
    void openReportsFileNameAndCauseWhenFileIsInvalid(String json, String expectedCause) throws IOException {
        Path file = Files.writeString(
                directory.resolve("bad.bloom"), json.replace("@", JSON_PREFIX).replace('\'', '"'));
        assertThatThrownBy(() -> BloomReader.open(file))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageStartingWith("bad.bloom: ")
                .hasMessageContaining(expectedCause);
    }

    @Test
    void saveThrowsAndKeepsFileWhenScriptIsTooLarge() throws IOException {
        Path file = Files.writeString(directory.resolve("kept.bloom"), "old");
        DemoScript oversized = new DemoScript(
                "",
                FilterConfig.DEFAULT,
                Collections.nCopies(BloomFormat.MAX_STEPS + 1, new StepDefinition(new Command.ShowNote())));
        assertThatThrownBy(() -> BloomWriter.save(oversized, file)).hasMessageContaining("20,000 steps");
        assertThat(file).hasContent("old");
        DemoScript largest = new DemoScript(
                "",
                FilterConfig.DEFAULT,
                oversized.definitions().subList(1, oversized.definitions().size()));
        BloomWriter.save(largest, file);
        assertThat(BloomReader.open(file)).isEqualTo(largest);
        assertThat(directory.toFile().list()).containsExactly("kept.bloom");
    }

    @Test
    void openAcceptsByteOrderMarkAndLenientJson() throws IOException {
        String json = "\uFEFF"
                + (JSON_PREFIX.replace("32", "32.0") + "[{'op': 'ADD', 'word': ' café '},]}\r\n").replace('\'', '"');
        for (Charset charset : List.of(UTF_8, StandardCharsets.UTF_16LE)) {
            assertThat(BloomReader.open(Files.writeString(directory.resolve("n.bloom"), json, charset))
                            .definitions())
                    .containsExactly(new StepDefinition(new Command.Add("café")));
        }
    }
}
