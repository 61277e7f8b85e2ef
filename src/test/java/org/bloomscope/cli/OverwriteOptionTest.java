package org.bloomscope.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.bloomscope.io.EmbeddedChecksum;
import org.bloomscope.io.script.BloomReader;
import org.bloomscope.io.script.BloomWriter;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OverwriteOptionTest {
    private static final String LESSON = """
        {"version": 1, "settings": {"bits": 32, "hashes": 3, "scheme": "classic"},
         "steps": [{"op": "add", "word": "apple", "note": "Watch the bits."}]}
        """;

    @TempDir
    Path directory;

    @Test
    void saveRequiresForceWhenTargetIsWordList() throws IOException {
        String list = writeFile("words.txt", "apple\n");
        assertRejected(CliResult.run("run", "--save", list, "add-file", list), "words.txt is not a demo");
        assertThat(Path.of(list)).hasContent("apple\n");
        assertThat(CliResult.run("run", "--force", "--save", list, "add-file", list)
                        .status())
                .isZero();
        assertThat(Path.of(list)).content().contains("\"steps\"", "apple");
    }

    @Test
    void saveRequiresForceWhenTargetHasNotes() throws IOException {
        String lesson = writeFile("lesson.bloom", LESSON);
        String other = writeFile("other.bloom", LESSON);
        assertRejected(CliResult.run("run", "--save", lesson, "add", "x"), "lesson.bloom is not a demo that run saved");
        assertRejected(
                CliResult.run("run", "--open", other, "--save", lesson, "add", "x"), "is not a demo that run saved");
        assertThat(Path.of(lesson)).hasContent(LESSON);

        String sameFile = directory.resolve(".").resolve("lesson.bloom").toString();
        CliResult.run("run", "--open", sameFile, "--save", lesson, "add", "kiwi");
        assertThat(Path.of(lesson)).content().contains("Watch the bits.", "kiwi");
        assertRejected(CliResult.run("run", "--save", lesson, "add", "x"), "is not a demo that run saved");

        CliResult.run("run", "--force", "--save", lesson, "add", "mango");
        assertThat(Path.of(lesson)).content().contains("mango").doesNotContain("Watch");
    }

    @Test
    void saveReplacesEmptyOrGeneratedFile() throws IOException {
        String script = writeFile("play.bloom", "");
        CliResult.run("run", "--save", script, "add", "apple");
        assertThat(Path.of(script)).content().contains("apple");
        CliResult.run("run", "--save", script, "add", "mango");
        assertThat(Path.of(script)).content().contains("mango").doesNotContain("apple");
    }

    @Test
    void saveRejectsTargetBeforeParsingSteps() throws IOException {
        assertRejected(
                CliResult.run("run", "--save", writeFile("cut.bloom", "{"), "add-file", "missing.txt"), "not a demo");
    }

    @Test
    @Tag("slow")
    void renderReplacesOnlyGeneratedImageWithoutForce() throws Exception {
        String lesson = writeFile("lesson.bloom", LESSON);
        String userFile = writeFile("essay.png", "not a picture");
        assertRejected(CliResult.run("render", lesson, "--out", userFile), "essay.png is not a PNG picture");
        assertThat(Path.of(userFile)).hasContent("not a picture");

        List<String> headless = List.of("-Dglass.platform=Headless", "-Dprism.order=sw", "-Duser.home=.");
        assertThat(CliResult.launch(directory, headless, "render", lesson, "--out", userFile, "--force")
                        .status())
                .isZero();
        // The output now has a valid checksum, so the command passes the overwrite check and fails on the missing
        // script.
        assertThat(CliResult.run("render", "missing.bloom", "--out", userFile).err())
                .contains("Cannot read missing.bloom");

        BufferedImage image = ImageIO.read(new File(userFile));
        assertThat(image.getWidth()).isEqualTo(2048);
        ImageIO.write(image, "png", new File(userFile));
        assertRejected(
                CliResult.run("render", lesson, "--out", userFile), "essay.png is not a PNG picture that render saved");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\"title\": \"Mine\", \"settings\": {\"bits\": 32, \"hashes\": 3, \"scheme\": \"classic\"}",
                "\"settings\": {\"bits\": 8, \"hashes\": 1, \"scheme\": \"table\", \"table\": {\"x\": [1]}}"
            })
    void saveRejectsExternalScriptAfterAppendingToIt(String keys) throws IOException {
        String script = writeFile("mine.bloom", "{\"version\": 2, " + keys + ", \"steps\": []}");
        assertRejected(CliResult.run("run", "--save", script, "add", "x"), "is not a demo that run saved");
        assertThat(CliResult.run("run", "--open", script, "--save", script, "add", "x")
                        .status())
                .isZero();
        assertRejected(CliResult.run("run", "--save", script, "add", "x"), "is not a demo that run saved");
    }

    @ParameterizedTest
    @CsvSource({
        "run add apple --save, a.bloom, apple",
        "export 1 --out, a.html, Back",
        "worksheet --count 1 --out, a.html, bits",
        "worksheet --count 1 --key, a.html, bits",
        "worksheet --count 1 --out, a.gift, bits"
    })
    void commandReplacesGeneratedFileOnlyWhenUnmodified(String command, String name, String word) throws IOException {
        Path file = directory.resolve(name);
        String[] args = Stream.concat(Stream.of(command.split(" ")), Stream.of(file.toString()))
                .toArray(String[]::new);
        for (int iteration = 0; iteration < 2; iteration++) {
            assertThat(CliResult.run(args).err()).isEmpty();
        }
        String written = Files.readString(file);
        for (String edited : List.of(
                written.replaceFirst(word, "x".repeat(word.length())), written + "Is it so? {T}\n", " " + written)) {
            Files.writeString(file, edited);
            assertRejected(CliResult.run(args), "has been edited since");
            assertThat(Files.readString(file)).isEqualTo(edited);
        }
    }

    @Test
    void checksumAddsNoJsonKeyToScript() throws IOException {
        Path file = directory.resolve("a.bloom");
        CliResult.run("run", "--save", file.toString(), "add", "apple");
        assertThat(Files.readString(file).stripTrailing() + "\n")
                .isEqualTo(new String(BloomWriter.toBytes(BloomReader.open(file)), UTF_8));
    }

    @Test
    void checksumIsInvalidWhenAnyByteChanges() throws IOException {
        byte[] content = "Some content, of more than twelve bytes\n".getBytes(UTF_8);
        Path file = directory.resolve("sealed");
        for (EmbeddedChecksum checksum : EmbeddedChecksum.values()) {
            byte[] contentWithChecksum = checksum.embedIn(content);
            Files.write(file, contentWithChecksum);
            assertThat(EmbeddedChecksum.values())
                    .filteredOn(candidate -> candidate.isValidFor(file))
                    .containsExactly(checksum);
            for (int index = 0; index < contentWithChecksum.length; index++) {
                byte[] edited = contentWithChecksum.clone();
                edited[index]++;
                assertThat(checksum.isValidFor(Files.write(file, edited)))
                        .as("%s at %d", checksum, index)
                        .isFalse();
            }
        }
    }

    @Test
    void worksheetIsUnchangedWhenAnswerKeyWriteFails() throws IOException {
        String worksheetFile = directory.resolve("s.html").toString();
        CliResult.run("worksheet", "--count", "1", "--out", worksheetFile);
        String before = Files.readString(Path.of(worksheetFile));
        assertThat(CliResult.run(
                                "worksheet",
                                "--seed",
                                "2",
                                "--out",
                                worksheetFile,
                                "--key",
                                directory.resolve("nodir/k.html").toString())
                        .err())
                .contains("Cannot save k.html");
        assertThat(Path.of(worksheetFile)).content(UTF_8).isEqualTo(before);
        assertThat(directory.toFile().list()).containsExactly("s.html");
    }

    @Test
    @Tag("slow")
    void exportWritesNoPageWhenOnePageWriteFails() throws IOException {
        Files.createDirectory(directory.resolve("index.html"));
        assertThat(CliResult.run("export", "course", "--out", directory.toString())
                        .err())
                .contains("index.html: it is a folder");
        assertThat(directory.toFile().list()).containsExactly("index.html");
    }

    @ParameterizedTest
    @ValueSource(strings = {"symbolic", "dangling", "hard", "folder", "dangling through a folder"})
    @DisabledOnOs(OS.WINDOWS)
    void worksheetFailsWhenOutAndKeyLinkToSameFile(String linkType) throws IOException {
        Path worksheetFile = directory.resolve("s.html");
        Path key = directory.resolve("k.html");
        Path linkedDirectory = Files.createSymbolicLink(directory.resolve("here"), directory);
        switch (linkType) {
            case "symbolic" -> Files.createSymbolicLink(key, Files.createFile(worksheetFile));
            case "dangling" -> Files.createSymbolicLink(key, worksheetFile.getFileName());
            case "hard" -> Files.createLink(key, Files.createFile(worksheetFile));
            case "folder" -> key = linkedDirectory.resolve("s.html");
            default -> Files.createSymbolicLink(key, linkedDirectory.resolve("s.html"));
        }
        assertThat(CliResult.run("worksheet", "--force", "--out", worksheetFile.toString(), "--key", key.toString())
                        .err())
                .contains("the same file");
        assertThat(worksheetFile.toFile().length()).isZero();
    }

    private String writeFile(String name, String text) throws IOException {
        return Files.writeString(directory.resolve(name), text).toString();
    }

    private static void assertRejected(CliResult result, String expectedMessage) {
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).contains(expectedMessage, "--force").hasLineCount(1);
    }
}
