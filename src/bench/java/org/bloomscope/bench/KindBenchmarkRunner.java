package org.bloomscope.bench;

import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.bloomscope.common.text.NumberFormats;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * Runs {@link KindBenchmark}, and prints the median nanoseconds per key and the speedup over the fastest peer. The row
 * "hashing alone" is the single-threaded lower bound. Single-threaded filters also report CPU time, which varies less
 * on a loaded machine. The argument "quick" runs fewer rounds, and kind names select those kinds.
 */
public final class KindBenchmarkRunner {
    /** The number of entries after the peers: two for Bloomscope, and the hashing baseline. */
    private static final int NON_PEER_COUNT = 3;

    private KindBenchmarkRunner() {}

    public static void main(String[] args) throws RunnerException {
        List<String> arguments = List.of(args);
        boolean quick = arguments.contains("quick");
        System.out.println("| kind | items | filter | measured rate | build | check | build, CPU | check, CPU |");
        for (String kind : PeerFilter.KINDS) {
            if (arguments.contains(kind) || Collections.disjoint(arguments, PeerFilter.KINDS)) {
                printRows(kind, 1_000_000, quick ? 4 : 10, quick ? 7 : 21);
                printRows(kind, 30_000_000, quick ? 0 : 1, quick ? 1 : 5);
            }
        }
    }

    private static void printRows(String kind, int keyCount, int warmupRounds, int rounds) throws RunnerException {
        List<PeerFilter> peers = PeerFilter.listForKind(kind);
        int iterationsPerRound = peers.size() * KindBenchmark.ITERATIONS_PER_PEER;
        Collection<IterationResult> iterations = new Runner(new OptionsBuilder()
                        .include("KindBenchmark")
                        .param("kind", kind)
                        .param("keyCount", "" + keyCount)
                        .warmupIterations(warmupRounds * iterationsPerRound)
                        .measurementIterations(rounds * iterationsPerRound)
                        .verbosity(VerboseMode.SILENT)
                        .shouldFailOnError(true)
                        .build())
                .runSingle()
                .getAggregatedResult()
                .getIterationResults();
        double[] nanos = iterations.stream()
                .mapToDouble(iteration -> iteration.getPrimaryResult().getScore())
                .toArray();
        double[] cpuNanos = iterations.stream()
                .mapToDouble(iteration ->
                        iteration.getSecondaryResults().get("cpuNanos").getScore())
                .toArray();
        double[] cpuBuilds = computeMedians(cpuNanos, peers.size(), true, keyCount);
        double[] cpuChecks = computeMedians(cpuNanos, peers.size(), false, FilterBenchmark.PROBE_COUNT);
        double[] builds = computeMedians(nanos, peers.size(), true, keyCount);
        double[] checks = computeMedians(nanos, peers.size(), false, FilterBenchmark.PROBE_COUNT);
        for (int peerIndex = 0; peerIndex < peers.size(); peerIndex++) {
            boolean isSingleThreaded = peers.get(peerIndex).threads() == 1;
            System.out.println("| "
                    + String.join(
                            " | ",
                            kind,
                            NumberFormats.formatCompact(keyCount),
                            peers.get(peerIndex).name(),
                            keyCount > FilterBenchmark.PROBE_COUNT
                                            || peers.get(peerIndex).equals(PeerFilter.BASELINE)
                                    ? ""
                                    : measureRate(peers.get(peerIndex), keyCount),
                            formatWithSpeedup(builds, peerIndex),
                            formatWithSpeedup(checks, peerIndex),
                            isSingleThreaded ? formatWithSpeedup(cpuBuilds, peerIndex) : "",
                            isSingleThreaded ? formatWithSpeedup(cpuChecks, peerIndex) : "")
                    + " |");
        }
    }

    private static double[] computeMedians(double[] nanos, int peerCount, boolean building, int keyCount) {
        return IntStream.range(0, peerCount)
                .mapToDouble(peerIndex -> {
                    double[] samples = IntStream.range(0, nanos.length)
                            .filter(index -> index / KindBenchmark.ITERATIONS_PER_PEER % peerCount == peerIndex
                                    && (index % KindBenchmark.ITERATIONS_PER_PEER == 0) == building)
                            .mapToDouble(index -> nanos[index])
                            .sorted()
                            .toArray();
                    return samples[samples.length / 2] / keyCount;
                })
                .toArray();
    }

    private static String formatWithSpeedup(double[] times, int peerIndex) {
        double fastest =
                Arrays.stream(times, 0, times.length - NON_PEER_COUNT).min().orElseThrow();
        return String.format(Locale.ROOT, "%.1f (%.2f×)", times[peerIndex], fastest / times[peerIndex]);
    }

    private static String measureRate(PeerFilter peer, int keyCount) {
        long positiveCount = peer.factory()
                .apply(FilterBenchmark.generateUsernames("u", keyCount))
                .applyAsLong(FilterBenchmark.generateUsernames("v", FilterBenchmark.PROBE_COUNT));
        return NumberFormats.formatPercent((double) positiveCount / FilterBenchmark.PROBE_COUNT);
    }
}
