package org.bloomscope.cli;

import java.io.PrintWriter;
import java.util.List;
import java.util.Optional;
import org.bloomscope.analysis.measurement.ExperimentResults;
import org.bloomscope.analysis.measurement.MeasurementPlan;

/** Runs an experiment on all processors, and reports its progress on one line of standard error. */
final class MeasureProgressLine {
    private static final double REPORT_INTERVAL_SECONDS = 0.5;
    private static final int LINE_WIDTH = 40;

    private final PrintWriter err;
    private final long startNanos = System.nanoTime();
    private double lastReportSeconds;

    MeasureProgressLine(PrintWriter err) {
        this.err = err;
    }

    ExperimentResults runPlans(List<MeasurementPlan> plans, boolean timed) {
        ExperimentResults result = ExperimentResults.runExperiment(
                plans,
                Runtime.getRuntime().availableProcessors(),
                timed ? Optional.of(System::nanoTime) : Optional.empty(),
                () -> false,
                this::reportProgress);
        if (lastReportSeconds > 0) {
            overwriteLine("");
        }
        return result;
    }

    double getElapsedSeconds() {
        return (System.nanoTime() - startNanos) / 1e9;
    }

    private void reportProgress(ExperimentResults results) {
        if (getElapsedSeconds() - lastReportSeconds >= REPORT_INTERVAL_SECONDS) {
            lastReportSeconds = getElapsedSeconds();
            overwriteLine("Measuring: " + results.describeProgress(lastReportSeconds));
        }
    }

    private void overwriteLine(String text) {
        err.append(text)
                .append(" ".repeat(Math.max(0, LINE_WIDTH - text.length())))
                .append('\r')
                .flush();
    }
}
