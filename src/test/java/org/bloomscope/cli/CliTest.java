package org.bloomscope.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class CliTest {
    @TempDir
    Path directory;

    @Test
    void runPrintsDocumentedJson() throws IOException {
        JsonNode json = CliResult.run("run", "--json", "ADD", " apple ", "check", "mango", "check", "kiwi")
                .parseJson();
        assertThat(json.get("steps").toString().replace('"', '\''))
                .isEqualTo(
                        "[{'op':'add','word':'apple','positions':[30,23,20]},"
                                + "{'op':'check','word':'mango','positions':[30,23,20],'read':3,'answer':'possibly','outcome':'false-positive'},"
                                + "{'op':'check','word':'kiwi','positions':[12,25,26],'read':1,'answer':'definitely-not','outcome':'true-negative'}]");
        assertThat(Stream.of("bits", "hashes", "scheme", "kind")
                        .map(key -> json.get(key).asString()))
                .containsExactly("32", "3", "classic", "standard");
        assertThat(IntStream.range(0, 32).filter(i -> json.get("cells").get(i).asInt() == 1))
                .containsExactly(20, 23, 30);
    }

    @ParameterizedTest
    @CsvSource({"--hashes, 4, strong", "--seed, -1, strong", "--scheme, STRONG, strong", "--hashes, 2, classic"})
    void runSelectsSchemeFromOptions(String option, String value, String scheme) throws IOException {
        assertThat(CliResult.run("run", "--json", option, value, "add", "a")
                        .parseJson()
                        .get("scheme")
                        .asString())
                .isEqualTo(scheme);
    }

    @Test
    void openResumesFromEndOfSavedScript() throws IOException {
        String list = Files.writeString(directory.resolve("fruit.txt"), "apple\nbanana\n")
                .toString();
        String script = directory.resolve("demo.bloom").toString();
        assertThat(CliResult.run("run", "--kind", "Counting", "--save", script, "add-file", list, "remove", "mango")
                        .out())
                .contains("This broke apple");
        assertThat(CliResult.run("run", "--json", "--open", script, "check-file", list)
                        .parseJson()
                        .findValuesAsString("outcome"))
                .containsExactly("false-negative", "true-positive");
        assertThat(CliResult.run("run", "--json", "--open", script, "--bits", "64", "check", "apple")
                        .parseJson()
                        .findValuesAsString("outcome"))
                .containsExactly("true-positive");
    }

    @Test
    void runTreatsKeyAsLiteralText() {
        assertThat(CliResult.run("run", "--", "add", "--json", "add", "@pom.xml", "add", "\u001b[2Jx")
                        .out())
                .contains("Added “--json”", "Added “@pom.xml”")
                .doesNotContain("\u001b");
    }

    @Test
    void sizeMeasureAndSimulateKeepJsonKeys() throws IOException {
        JsonNode size =
                CliResult.run("size", "--items", "1M", "--rate", "1%", "--json").parseJson();
        assertThat(Stream.of("/items", "/bits", "/hashes", "/bytes", "/textbook/bits")
                        .map(key -> size.at(key).asLong()))
                .containsExactly(1_000_000L, 9_592_957L, 7L, 1_199_120L, 9_585_059L);
        assertThat(CliResult.run("size", "--items", "3", "--bits", "32", "--hashes", "3", "--json")
                        .parseJson()
                        .get("rate")
                        .asDouble())
                .isCloseTo(0.0158897, within(1e-7));
        JsonNode measure = CliResult.run(
                        "measure",
                        "--items",
                        "3",
                        "--bits",
                        "32",
                        "--hashes",
                        "3",
                        "--scheme",
                        "classic",
                        "--trials",
                        "50",
                        "--probes",
                        "200",
                        "--json")
                .parseJson();
        assertThat(measure.propertyNames())
                .contains("bits", "hashes", "falsePositives", "falseNegatives", "measured", "interval", "seconds");
        assertThat(measure.get("probes").asLong()).isEqualTo(10_000);
        assertThat(measure.get("predicted").isNull()).isTrue();
        assertThat(CliResult.run("simulate", "FEED", "--requests", "1k", "--json")
                        .parseJson()
                        .toString())
                .contains(
                        "\"requests\":1000,\"costWithout\":1000,\"costWith\":0",
                        "\"falsePositives\":",
                        "\"falseNegatives\":0");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        --bits 512MiB --rate 1% | 447721001 | 4294967296 | 7
        --bits 2MB --rate 1% | 1667890 | 16000000 | 7
        --items 1M --rate 1% --hashes 3 | 1000000 | 12364168 | 3
        --bits 12364168 --rate 1-in-100 --hashes 3 | 1000000 | 12364168 | 3
        --items 10^6 --bits 10bits/key | 1000000 | 10000000 | 7
        """)
    @Tag("slow")
    void sizeAndMeasureComputeMissingParameter(String options, long items, long bits, long hashes) throws IOException {
        for (String command : items < 2_000_000 ? List.of("size", "measure") : List.of("size")) {
            JsonNode json =
                    CliResult.run((command + " --json " + options).split(" ")).parseJson();
            assertThat(Stream.of("items", "bits", "hashes")
                            .map(key -> json.get(key).asLong()))
                    .containsExactly(items, bits, hashes);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        size --items 1B --bits 8e9 --hashes 3 | its exact rate is 3.05794% | 2.15771%
        size --items 1B --bits 8e9 --hashes 3 | 6 hashes would give 2.16% | and 6 hashes
        size --items 1M --rate 1% | A close approximation: its exact rate is 1.00392% | misses
        size --items 3 --rate 1% | misses the target: its exact rate is 1.27987% | close
        size --items 2 --bits 10 --hashes 3 | too low: its exact rate is 11.2098% | close
        size --items 1M --bits 250M | 250,000,000 bits and 173 hashes | too low
        size --items 1 --bits 1.2e9 | 1.2 billion bits per key | of below
        size --items 1M --rate 0.01% | 0.01% | × 10
        measure --items 100k --rate 0.01% | % to 0.01 | × 10
        measure --items 3 --bits 32 --trials 1 | for this one filter | filters
        measure --items 3 --bits 32 | filters of 3 keys | this one filter
        """)
    void sizeAndMeasureDescribeResultsAccurately(String commandLine, String expectedText, String unexpectedText) {
        assertThat(CliResult.run(commandLine.split(" ")).out())
                .contains(expectedText)
                .doesNotContain(unexpectedText);
    }

    @Test
    void measureReadsCsvColumnInSpecifiedEncoding() throws IOException {
        Path table = Files.writeString(
                directory.resolve("class.csv"), "Name;Class\nZoë;7B\nAl;7B\nZoë;7C\n", StandardCharsets.ISO_8859_1);
        JsonNode json = CliResult.run(
                        "measure",
                        "--words",
                        table.toString(),
                        "--column",
                        "name",
                        "--encoding",
                        "latin1",
                        "--bits",
                        "10 bits per key",
                        "--json")
                .parseJson();
        assertThat(Stream.of("items", "bits").map(key -> json.get(key).asInt())).containsExactly(2, 20);
    }

    @Test
    void sizeReportsExpectedFill() throws IOException {
        JsonNode json = CliResult.run("size", "--items", "100", "--bits", "1000", "--hashes", "5", "--json")
                .parseJson();
        assertThat(json.get("fill").asDouble()).isCloseTo(1 - 0.60638, within(1e-5));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        run | no steps
        run add | “add” needs a word
        run jump x | “jump” is not a step
        run --bits 4097 add a | “4097” is not a number of bits
        run --hashes 4 --scheme classic add a | only 3 hashes
        run --seed 1 --scheme classic add a | has no seed
        run add a remove a | a standard filter has no remove
        run add-file missing.txt | missing.txt: there is no such file
        run --save no/such/folder.bloom add a | Cannot save folder.bloom
        run --colour add a | --colour
        size --items 1M | two of --items, --bits and --rate
        size --items 1M --bits 8M --rate 1% | two of --items, --bits and --rate
        size --items 1M --bits 120B | could be bytes or billions
        size --items 1M --bits 512Mb | could be bits or bytes
        size --bits 10bits/key --rate 1% | needs a number of keys
        size --bits 4 --rate 1% | Not even one key fits in 4 bits
        size --bits 1e15 --rate 1% | Over 1,000,000,000,000 keys fit
        size --items 1e12 --rate 1e-15 --hashes 1 | Use more hashes
        measure --items 10 --bits 100GB | Use a smaller size
        measure --items 1e11 --rate 1% | Use fewer keys
        size --items 1M --rate 0 | “0” is not a rate
        size --items 1M --rate 9.2 | “9.2” is not a rate. Did you mean 9.2%?
        measure --items 1e11 --rate 1% | needs 120 GB
        measure --rate 1% | two of --items, --bits and --rate
        simulate shop | “shop” is not a use
        sise | “sise” is not a command
        """)
    void executePrintsOneLineAndReturnsTwoWhenInputIsInvalid(String commandLine, String expectedMessage) {
        CliResult result = CliResult.run(commandLine.split(" "));
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.out()).isEmpty();
        assertThat(result.err().lines()).singleElement().asString().contains(expectedMessage);
    }

    @Test
    @Tag("slow")
    void sizeIgnoresLocaleAndLoadsNoJavaFx() throws Exception {
        String[] args = {"size", "--items", "1.000.000", "--rate", "0,01"};
        CliResult turkish = CliResult.launch(
                directory,
                List.of("-Duser.language=tr", "-Duser.country=TR", "-Xlog:class+load:file=classes.log"),
                args);
        assertThat(turkish).isEqualTo(CliResult.run(args));
        assertThat(directory.resolve("classes.log"))
                .content()
                .contains("org.bloomscope.Main")
                .doesNotContain("] javafx.");
    }

    @Test
    @Tag("slow")
    void addFileEnforcesListLimitsInSmallHeap() throws Exception {
        Files.write(
                directory.resolve("most.txt"),
                IntStream.range(0, 500_000)
                        .mapToObj(i -> "a-rather-long-user-name-" + i)
                        .toList());
        Files.writeString(directory.resolve("many.txt"), "a\n".repeat(7_000_000));
        Files.write(directory.resolve("big.txt"), new byte[16_000_001]);
        assertThat(CliResult.launch(directory, List.of("-Xmx128m"), "run", "add-file", "many.txt")
                        .err())
                .contains("500,000 words");
        assertThat(CliResult.launch(directory, List.of("-Xmx128m"), "run", "add-file", "big.txt")
                        .err())
                .contains("16 MB");
        assertThat(CliResult.launch(directory, List.of("-Xmx128m"), "run", "add-file", "most.txt")
                        .out()
                        .contains("Added 500,000 keys"))
                .isTrue();
    }

    @Test
    @Tag("slow")
    void renderDrawsFinalStepAtDoubleScale() throws Exception {
        CliResult.run("run", "--save", directory.resolve("d.bloom").toString(), "add", "apple", "check", "mango");
        CliResult result = CliResult.launch(
                directory,
                List.of("-Dglass.platform=Headless", "-Dprism.order=sw", "-Duser.home=" + directory),
                "render",
                "d.bloom",
                "--out",
                "d.png");
        assertThat(result.status()).as(result.err()).isZero();
        BufferedImage image = ImageIO.read(directory.resolve("d.png").toFile());
        assertThat(List.of(image.getWidth(), image.getHeight())).containsExactly(2048, 1536);
        // The amber background of a "possibly" verdict, sampled at the right of the verdict bar.
        assertThat(image.getRGB(1950, 1400) & 0xffffff).isEqualTo(0xfff3d1);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    @Tag("slow")
    void launchSuggestsSubcommandsWhenNoDisplayExists() throws Exception {
        CliResult result = CliResult.launch(directory, List.of());
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err().lines()).last().asString().contains("no display", "run, size");
    }
}
