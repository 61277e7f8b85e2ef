package org.bloomscope.desktop.measure;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.bloomscope.analysis.measurement.ExperimentResults;
import org.bloomscope.analysis.measurement.MeasurementPlan;
import org.bloomscope.desktop.host.FrameClock;
import org.bloomscope.desktop.screen.LatestTaskRunner;
import org.bloomscope.desktop.screen.ScreenServices;
import org.jspecify.annotations.Nullable;

/** Runs one measurement at a time on a worker thread, and publishes its latest progress once per frame. */
final class MeasurementTask {
    enum Status {
        READY,
        RUNNING,
        FINISHED,
        CANCELED
    }

    record Report(Status status, Optional<ExperimentResults> progress, double seconds) {}

    final ObjectProperty<Report> report = new SimpleObjectProperty<>(new Report(Status.READY, Optional.empty(), 0));

    private final ScreenServices services;
    private final FrameClock.Loop loop;
    // A canceled run must release its filter before the next run allocates one.
    private final Object measurementLock = new Object();
    private final LatestTaskRunner taskRunner;
    // Each run has a separate reference, so that a report from a superseded run is never shown.
    private AtomicReference<@Nullable Report> latestReport = new AtomicReference<>();

    MeasurementTask(ScreenServices services) {
        this.services = services;
        taskRunner = new LatestTaskRunner(services);
        loop = services.host()
                .clock()
                .createLoop(_ -> Optional.ofNullable(latestReport.get()).ifPresent(report::set));
    }

    boolean isRunning() {
        return report.get().status() == Status.RUNNING;
    }

    void start(List<MeasurementPlan> plans) {
        AtomicReference<@Nullable Report> reports = new AtomicReference<>();
        latestReport = reports;
        report.set(new Report(Status.RUNNING, Optional.of(ExperimentResults.createInitial(plans)), 0));
        loop.setRunning(true);
        taskRunner.run(
                isStale -> runMeasurement(plans, isStale, reports::set),
                finalReport -> {
                    loop.setRunning(false);
                    report.set(finalReport);
                },
                failure -> {
                    cancel();
                    services.dialogLayer().reportError(failure);
                });
    }

    void cancel() {
        taskRunner.cancel();
        loop.setRunning(false);
        if (isRunning()) {
            report.set(new Report(
                    Status.CANCELED, report.get().progress(), report.get().seconds()));
        }
    }

    private Report runMeasurement(List<MeasurementPlan> plans, BooleanSupplier isStale, Consumer<Report> listener) {
        synchronized (measurementLock) {
            long startNanos = System.nanoTime();
            // Reserve one core for rendering.
            int threadCount = Math.max(1, Runtime.getRuntime().availableProcessors() - 1);
            ExperimentResults result = ExperimentResults.runExperiment(
                    plans,
                    threadCount,
                    Optional.of(System::nanoTime),
                    isStale,
                    progress -> listener.accept(
                            new Report(Status.RUNNING, Optional.of(progress), (System.nanoTime() - startNanos) / 1e9)));
            return new Report(Status.FINISHED, Optional.of(result), (System.nanoTime() - startNanos) / 1e9);
        }
    }
}
