package org.bloomscope.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.apache.commons.io.file.PathUtils;

/**
 * Measures the wall-clock time of each subcommand of the packaged app, at a typical size and at ten times that size.
 */
public final class SubcommandBenchmark {
    private static final String LAUNCHER = "target/dist/bloomscope/bin/bloomscope";

    /**
     * A command line to time. N stands for the size, WORDS for a file of N keys, DEMO for a script of N adds, and OUT
     * for an output path.
     */
    private record TimedCommand(String commandLine, int typicalSize) {}

    private static final List<TimedCommand> COMMANDS = List.of(
            new TimedCommand("run --bits 4096 --hashes 16 --json add-file WORDS", 50_000),
            new TimedCommand("size --items N --rate 1%", 1_000_000),
            new TimedCommand("compare --items N --rate 1%", 1_000_000),
            new TimedCommand("measure --items N --rate 1%", 1_000_000),
            new TimedCommand("compare --items N --rate 1% --measure", 1_000_000),
            new TimedCommand("simulate storage --requests N", 100_000),
            new TimedCommand("simulate cache --requests N", 100_000),
            new TimedCommand("worksheet --variants N --out OUT.html --key OUT.csv", 50),
            new TimedCommand("render DEMO --out OUT.svg", 20),
            new TimedCommand("render DEMO --out OUT.png", 20),
            new TimedCommand("export DEMO --out OUT.html", 20));

    private SubcommandBenchmark() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Path directory = Files.createTempDirectory("bloomscope");
        System.out.println("| command | N | seconds | at ten times N |");
        for (TimedCommand timedCommand : COMMANDS) {
            System.out.printf(
                    Locale.ROOT,
                    "| `%s` | %,d | %.1f | %.1f |%n",
                    timedCommand.commandLine(),
                    timedCommand.typicalSize(),
                    measureSeconds(timedCommand.commandLine(), timedCommand.typicalSize(), directory),
                    measureSeconds(timedCommand.commandLine(), 10 * timedCommand.typicalSize(), directory));
        }
        for (String commandLine : List.of("export 1 --out OUT.html", "export course --out OUT")) {
            System.out.printf(
                    Locale.ROOT, "| `%s` | | %.1f | |%n", commandLine, measureSeconds(commandLine, 0, directory));
        }
        PathUtils.deleteDirectory(directory);
    }

    private static double measureSeconds(String commandLine, int size, Path parent)
            throws IOException, InterruptedException {
        Path directory = Files.createTempDirectory(parent, "run");
        List<String> command = new ArrayList<>(List.of(LAUNCHER));
        for (String argument : commandLine.split(" ", -1)) {
            command.add(
                    switch (argument) {
                        case "N" -> Integer.toString(size);
                        case "WORDS" ->
                            Files.write(directory.resolve("words.txt"), generateKeys(size))
                                    .toString();
                        case "DEMO" -> writeScript(directory, size).toString();
                        default ->
                            argument.startsWith("OUT")
                                    ? directory.resolve(argument).toString()
                                    : argument;
                    });
        }
        return ProcessTimer.measureSecondsToExit(command);
    }

    private static List<String> generateKeys(int count) {
        return FilterBenchmark.generateUsernames("u", count);
    }

    private static Path writeScript(Path directory, int addCount) throws IOException {
        String steps = generateKeys(addCount).stream()
                .map(key -> "{\"op\": \"add\", \"word\": \"" + key + "\"}")
                .collect(Collectors.joining(", "));
        return Files.writeString(
                directory.resolve("demo.bloom"),
                "{\"version\": 3, \"settings\": {\"bits\": 256, \"hashes\": 3, \"scheme\": \"strong\"}, \"steps\": ["
                        + steps + "]}");
    }
}
