package org.bloomscope.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Times external processes, interleaving their runs so that they see the same machine load. */
final class ProcessTimer {
    private ProcessTimer() {}

    static List<String> createJavaCommand(Class<?> mainClass, String... args) {
        return createJavaCommand(System.getProperty("java.class.path"), mainClass, args);
    }

    static List<String> createJavaCommand(String classPath, Class<?> mainClass, String... args) {
        return Stream.concat(
                        Stream.of(
                                Path.of(System.getProperty("java.home"), "bin", "java")
                                        .toString(),
                                "-cp",
                                classPath,
                                mainClass.getName()),
                        Stream.of(args))
                .toList();
    }

    static Process startProcess(List<String> command) throws IOException {
        return new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
    }

    static double measureSecondsToExit(List<String> command) throws IOException, InterruptedException {
        long start = System.nanoTime();
        if (startProcess(command).waitFor() != 0) {
            throw new IllegalStateException("Failed: " + command);
        }
        return (System.nanoTime() - start) / 1e9;
    }

    static Map<String, Double> measureMedians(int rounds, Map<String, Callable<Double>> measurements) throws Exception {
        Map<String, List<Double>> times = new HashMap<>();
        for (int round = 0; round < rounds; round++) {
            for (Map.Entry<String, Callable<Double>> entry : measurements.entrySet()) {
                times.computeIfAbsent(entry.getKey(), _ -> new ArrayList<>())
                        .add(entry.getValue().call());
            }
        }
        return times.entrySet().stream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey,
                        entry -> entry.getValue().stream().sorted().toList().get(rounds / 2)));
    }

    static void printComparison(Map<String, Double> seconds, String subject, String peer) {
        System.out.printf(
                Locale.ROOT,
                "%s: %.3f s; %s: %.3f s; %.2f× as fast%n",
                subject,
                seconds.get(subject),
                peer,
                seconds.get(peer),
                seconds.get(peer) / seconds.get(subject));
    }
}
