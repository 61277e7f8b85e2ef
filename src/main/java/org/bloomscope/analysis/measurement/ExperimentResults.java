package org.bloomscope.analysis.measurement;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.bloomscope.common.text.NumberFormats;

/** The partial or final results of an experiment: a single run, or one run per kind. */
public record ExperimentResults(List<MeasurementProgress> runs) {
    public static ExperimentResults createInitial(List<MeasurementPlan> plans) {
        return new ExperimentResults(
                plans.stream().map(MeasurementProgress::createInitial).toList());
    }

    /**
     * Runs each plan in order, then times the filters if {@code nanoClock} is present. Throws the same exceptions as
     * {@link MeasurementRunner#run}.
     */
    public static ExperimentResults runExperiment(
            List<MeasurementPlan> plans,
            int threads,
            Optional<LongSupplier> nanoClock,
            BooleanSupplier canceled,
            Consumer<ExperimentResults> listener) {
        List<MeasurementProgress> runs = new ArrayList<>(createInitial(plans).runs());
        for (int i = 0; i < plans.size(); i++) {
            int index = i;
            MeasurementPlan plan = plans.get(i);
            MeasurementProgress result = MeasurementRunner.run(plan, threads, canceled, progress -> {
                runs.set(index, progress);
                listener.accept(new ExperimentResults(runs));
            });
            runs.set(i, result);
            listener.accept(new ExperimentResults(runs));
        }
        if (nanoClock.isPresent()) {
            List<OperationTimes> times =
                    FilterTimer.measureTimes(plans, nanoClock.get(), () -> MeasurementRunner.throwIfCanceled(canceled));
            for (int i = 0; i < plans.size(); i++) {
                runs.set(i, runs.get(i).withTimes(times.get(i)));
            }
        }
        return new ExperimentResults(runs);
    }

    public ExperimentResults {
        runs = List.copyOf(runs);
    }

    public MeasurementProgress getFirstRun() {
        return runs.getFirst();
    }

    public boolean isKindComparison() {
        return runs.size() > 1;
    }

    public List<MeasuredPoint> getPoints() {
        return runs.stream().flatMap(run -> run.points().stream()).toList();
    }

    public double getFractionDone() {
        return runs.stream()
                .mapToDouble(MeasurementProgress::fractionDone)
                .average()
                .orElseThrow();
    }

    /** Returns a progress message such as "41%, about 12 s left", or "Timing" once counting is complete. */
    public String describeProgress(double elapsedSeconds) {
        double done = getFractionDone();
        if (done == 1) {
            return "Timing";
        }
        return (int) (done * 100) + "%"
                + (done < 0.01 || done > 0.99 || elapsedSeconds < 0.5
                        ? ""
                        : ", about " + NumberFormats.formatDuration(Math.ceil(elapsedSeconds * (1 - done) / done))
                                + " left");
    }
}
