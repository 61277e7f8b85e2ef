package org.bloomscope.cli;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.io.PrintWriter;
import java.util.Optional;
import org.bloomscope.analysis.simulation.Scenario;
import org.bloomscope.analysis.simulation.Simulation;
import org.bloomscope.analysis.simulation.SimulationCounts;
import org.bloomscope.analysis.simulation.SimulationSnapshot;
import org.bloomscope.analysis.simulation.UseCase;
import org.bloomscope.cli.options.OutputOptions;
import org.bloomscope.common.text.EnumNames;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.NumberParser;
import org.bloomscope.view.messages.simulation.DurationFormatter;
import org.bloomscope.view.messages.simulation.SimulationSummary;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@CommandLine.Command(name = "simulate", description = "Count the work that a filter saves in a simulated system.")
final class SimulateCommand implements Runnable {
    @Parameters(paramLabel = "USE", description = "signup, links, storage, cache or feed.")
    private String use = "";

    @Option(names = "--requests", paramLabel = "N", description = "Up to 10M. Default: 100,000.")
    private String requests = "100000";

    @Option(
            names = "--keys",
            paramLabel = "N",
            description = "The keys stored, up to 10M. Default: typical of the use.")
    private @Nullable String keys;

    @Option(names = "--rate", paramLabel = "P", description = "The filter's target rate. Default: 1%%.")
    private String rate = "1%";

    @Option(
            names = "--absent",
            paramLabel = "SHARE",
            description = "The fraction of queries for absent keys. Default: typical of the use.")
    private @Nullable String absent;

    @Option(names = "--lookup", paramLabel = "TIME", description = "The latency of one lookup, such as 4ms or 80us.")
    private @Nullable String lookup;

    @Option(names = "--seed", paramLabel = "N", description = "The same seed gives the same counts. Default: 0.")
    private String seed = "0";

    @Mixin
    private OutputOptions output;

    @Override
    public void run() {
        UseCase useCase = EnumNames.parse(UseCase.class, "use", use);
        Scenario defaults = Scenario.createDefault(useCase);
        int requestCount = (int) NumberParser.parseCount("requests", requests, Simulation.MAX_REQUESTS);
        Optional<Double> seconds = Optional.ofNullable(lookup).map(Scenario::parseLatency);
        Simulation simulation = new Simulation(new Scenario(
                useCase,
                keys == null ? defaults.keyCount() : Scenario.parseKeyCount(useCase, keys),
                absent == null ? defaults.absentFraction() : NumberParser.parseFraction(absent),
                NumberParser.parseRate(rate),
                NumberParser.parseSeed(seed)));
        simulation.run(requestCount);
        SimulationSnapshot snapshot = simulation.takeSnapshot();
        output.printResult(out -> printText(out, snapshot, seconds), () -> createResult(snapshot, seconds));
    }

    private static void printText(PrintWriter out, SimulationSnapshot snapshot, Optional<Double> lookupSeconds) {
        Scenario scenario = snapshot.scenario();
        UseCase use = scenario.useCase();
        SimulationCounts counts = snapshot.counts();
        OutputOptions.printRow(
                out,
                "Simulation",
                EnumNames.format(use) + ", " + NumberFormats.formatCount(counts.requests(), "request"));
        OutputOptions.printRow(out, "Inputs", SimulationSummary.describeInputs(scenario, lookupSeconds));
        OutputOptions.printRow(
                out, "Without a filter", NumberFormats.formatCount(counts.costWithout(), use.getOperation()));
        OutputOptions.printRow(
                out,
                "With a filter",
                NumberFormats.formatCount(counts.costWith(), use.getOperation()) + " ("
                        + NumberFormats.formatPercent(counts.computeSavedFraction()) + " saved)");
        lookupSeconds.ifPresent(seconds -> OutputOptions.printRow(
                out, "Time saved", DurationFormatter.formatSeconds(counts.countSavedOperations() * seconds)));
        OutputOptions.printRow(out, "Cost of errors", SimulationSummary.describeDrawback(use, counts));
        OutputOptions.printRow(out, "Filter memory", NumberFormats.formatBytes((double) snapshot.filterBytes()));
        OutputOptions.printRow(
                out,
                "False positives",
                NumberFormats.formatCount(counts.falsePositives()) + " of "
                        + NumberFormats.formatCount(counts.countAbsentLookups(), "lookup") + " for absent keys");
        OutputOptions.printRow(out, "False negatives", NumberFormats.formatCount(counts.falseNegatives()));
    }

    record Inputs(
            @JsonProperty("keys") int keys,
            @JsonProperty("rate") double rate,
            @JsonProperty("absent") double absentFraction,
            @JsonProperty("seed") long seed) {}

    record Result(
            @JsonProperty("use") String useCase,
            @JsonProperty("operation") String operation,
            @JsonProperty("requests") long requests,
            @JsonProperty("costWithout") long costWithout,
            @JsonProperty("costWith") long costWith,
            @JsonProperty("absentLookups") long absentLookups,
            @JsonProperty("falsePositives") long falsePositives,
            @JsonProperty("falseNegatives") long falseNegatives,
            @JsonProperty("predicted") double predicted,
            @JsonProperty("filterBytes") long filterBytes,
            @JsonProperty("inputs") Inputs inputs,

            @JsonProperty("extraFetches") @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Long extraFetches,

            @JsonProperty("secondsSaved") @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Double secondsSaved) {}

    private static Result createResult(SimulationSnapshot snapshot, Optional<Double> lookupSeconds) {
        Scenario scenario = snapshot.scenario();
        UseCase use = scenario.useCase();
        SimulationCounts counts = snapshot.counts();
        return new Result(
                EnumNames.format(use),
                use.getOperation(),
                counts.requests(),
                counts.costWithout(),
                counts.costWith(),
                counts.countAbsentLookups(),
                counts.falsePositives(),
                counts.falseNegatives(),
                snapshot.predictedRate(),
                snapshot.filterBytes(),
                new Inputs(scenario.keyCount(), scenario.rate(), scenario.absentFraction(), scenario.seed()),
                use.getPolicy() == UseCase.Policy.LEARN ? counts.extraFetches() : null,
                lookupSeconds
                        .map(seconds -> counts.countSavedOperations() * seconds)
                        .orElse(null));
    }
}
