package org.bloomscope.bench;

import java.util.Map;
import org.bloomscope.Main;
import org.bloomscope.analysis.measurement.SyntheticKeys;

/** Times the whole {@code measure} command against a program that does the same work on Guava, JVM start included. */
public final class MeasureCommandBenchmark {
    private static final int KEY_COUNT = 20_000_000;
    private static final int PROBE_COUNT = 1_000_000;

    private MeasureCommandBenchmark() {}

    public static void main(String[] args) throws Exception {
        if (args.length > 0) {
            runGuavaWorkload();
            return;
        }
        Map<String, Double> seconds = ProcessTimer.measureMedians(
                3,
                Map.of(
                        "measure",
                                () -> ProcessTimer.measureSecondsToExit(ProcessTimer.createJavaCommand(
                                        Main.class,
                                        "measure",
                                        "--items",
                                        "" + KEY_COUNT,
                                        "--rate",
                                        "1%",
                                        "--probes",
                                        "" + PROBE_COUNT)),
                        "Guava",
                                () -> ProcessTimer.measureSecondsToExit(
                                        ProcessTimer.createJavaCommand(MeasureCommandBenchmark.class, "guava"))));
        ProcessTimer.printComparison(seconds, "measure", "Guava");
    }

    private static void runGuavaWorkload() throws ReflectiveOperationException {
        SyntheticKeys keys = new SyntheticKeys(0, false);
        BloomLibrary guava = BloomLibrary.create("guava", KEY_COUNT, 0.01);
        guava.addAll(keys.getMembers(0, KEY_COUNT));
        System.out.println(guava.countPositives(keys.getNonMembers(0, PROBE_COUNT)) + " "
                + guava.countPositives(keys.getMembers(0, KEY_COUNT)));
    }
}
