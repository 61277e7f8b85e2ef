package org.bloomscope.bench;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.bloomscope.common.text.NumberFormats;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * Runs {@link FilterBenchmark}, and prints median times with their ratios to the peers in the same run. Arguments, such
 * as 1000000, select the key counts.
 */
public final class FilterBenchmarkRunner {
    private FilterBenchmarkRunner() {}

    public static void main(String[] args) throws RunnerException {
        System.out.println(
                "| work | items | rate | Guava | Commons | FastFilter | one at a time | bulk, 1 thread | bulk, 2 threads |");
        for (String keyCount : args.length > 0 ? List.of(args) : List.of("1000000", "30000000")) {
            for (String rate : List.of("0.01", "0.000001")) {
                for (String operation : List.of("add", "check")) {
                    printRow(operation, Integer.parseInt(keyCount), rate);
                }
            }
        }
    }

    private static void printRow(String operation, int keyCount, String rate) throws RunnerException {
        int operationCount = operation.equals("add") ? keyCount : FilterBenchmark.PROBE_COUNT;
        Map<String, Double> nanos = new HashMap<>();
        for (RunResult result : new Runner(new OptionsBuilder()
                        .include("FilterBenchmark." + operation)
                        .param("keyCount", "" + keyCount)
                        .param("rate", rate)
                        .warmupIterations(operationCount > 1_000_000 ? 1 : 15)
                        .measurementIterations(operationCount > 1_000_000 ? 3 : 21)
                        .verbosity(VerboseMode.SILENT)
                        .shouldFailOnError(true)
                        .build())
                .run()) {
            nanos.put(
                    result.getParams().getParam("library"),
                    result.getPrimaryResult().getStatistics().getPercentile(50) / operationCount);
        }
        double fastest = Stream.of("guava", "commons", "fastfilter")
                .mapToDouble(nanos::get)
                .min()
                .orElseThrow();
        System.out.printf(
                Locale.ROOT,
                "| %s | %s | %s | %.0f | %.0f | %.0f |",
                operation,
                NumberFormats.formatCompact(keyCount),
                NumberFormats.formatRate(Double.parseDouble(rate)),
                nanos.get("guava"),
                nanos.get("commons"),
                nanos.get("fastfilter"));
        for (String variant : List.of("single", "bulk1", "bulk2")) {
            System.out.printf(
                    Locale.ROOT,
                    " %.0f (%.1f×, %.2f×) |",
                    nanos.get(variant),
                    nanos.get("guava") / nanos.get(variant),
                    fastest / nanos.get(variant));
        }
        System.out.println();
    }
}
