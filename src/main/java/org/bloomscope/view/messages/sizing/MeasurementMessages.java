package org.bloomscope.view.messages.sizing;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import org.bloomscope.analysis.measurement.ExperimentResults;
import org.bloomscope.analysis.measurement.FilterInspection;
import org.bloomscope.analysis.measurement.MeasuredPoint;
import org.bloomscope.analysis.measurement.MeasurementPlan;
import org.bloomscope.analysis.measurement.MeasurementPlan.Study;
import org.bloomscope.analysis.measurement.MeasurementProgress;
import org.bloomscope.analysis.measurement.OperationTimes;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.core.hash.BuiltInScheme;

/** Formats measurement results for the Measure screen, lessons and the command line. */
public record MeasurementMessages(ExperimentResults results) {
    public static final String UNKNOWN = "–";
    public static final String INTERVAL = "95% interval";
    public static final String ACCESSES_HEADING = "Accesses";

    private static final String ACCESSES_NOTE = " Accesses are to memory, per check of a non-member.";
    private static final int MAX_LISTED_KINDS = 3;

    /** One result, with its name, formatted value and one or two lines of detail. */
    public record Metric(String name, String value, String detail) {}

    public String formatTitle() {
        MeasurementPlan plan = results.getFirstRun().plan();
        if (results.isKindComparison()) {
            return "Every kind, on the same " + NumberFormats.formatCount(plan.getKeyCount(), "key");
        }
        return plan.study() == Study.SWEEP_HASHES
                ? NumberFormats.formatCount(plan.getKeyCount(), "key") + " in "
                        + NumberFormats.formatCount(plan.filter().getBitCount(), "bit")
                : KindComparisonMessages.describeSpec(plan.filter());
    }

    /** Returns a short summary of the results, for a view that is too small for the metrics. */
    public List<String> formatSummary() {
        if (results.getFractionDone() < 1) {
            return List.of("Real filters are built, and queried with keys that were never added.");
        }
        String falseNegatives =
                NumberFormats.formatCount(sumOverRuns(MeasurementProgress::falseNegatives), "false negative") + ".";
        MeasurementProgress run = results.getFirstRun();
        if (results.isKindComparison()) {
            return run.times().isPresent()
                    ? List.of(falseNegatives + ACCESSES_NOTE, describeTiming(), describeCacheFit())
                    : List.of(falseNegatives + ACCESSES_NOTE);
        }
        MeasuredPoint point = run.findFinalPoint(BuiltInScheme.STRONG).orElseThrow();
        String measured = point.describeRate() + " (" + point.describeInterval() + "), predicted "
                + formatPredictedRate(run) + ".";
        return List.of(
                run.findFinalPoint(BuiltInScheme.CLASSIC)
                        .map(classic -> "Measured: classic " + classic.describeRate() + ", strong " + measured)
                        .orElse("Measured "
                                + (run.plan().study() == Study.SWEEP_HASHES
                                        ? "with "
                                                + NumberFormats.formatCount(
                                                        point.filter()
                                                                .getHashCount()
                                                                .orElseThrow(),
                                                        "hash")
                                        : "at " + NumberFormats.formatCount(point.getKeyCount(), "key"))
                                + ": " + measured),
                falseNegatives);
    }

    /** Returns exactly four metrics. */
    public List<Metric> createMetrics(OptionalDouble seconds) {
        long checked = sumOverRuns(MeasurementProgress::checkedCount);
        Metric falseNegatives = new Metric(
                "False negatives",
                checked == 0 ? UNKNOWN : NumberFormats.formatCount(sumOverRuns(MeasurementProgress::falseNegatives)),
                checked == 0
                        ? "Every added key is checked again"
                        : "of " + NumberFormats.formatCount(checked) + " added keys checked");
        String durationText = seconds.isPresent() ? " in " + NumberFormats.formatDuration(seconds.getAsDouble()) : "";
        long filterCount = sumOverRuns(progress -> progress.plan().countFilters());
        if (results.isKindComparison()) {
            return List.of(
                    createSmallestMetric(),
                    createFastestMetric(),
                    falseNegatives,
                    new Metric(
                            "Built",
                            NumberFormats.formatCount(filterCount, "filter"),
                            seconds.isPresent() ? "and measured" + durationText : "one at a time"));
        }
        MeasurementProgress run = results.getFirstRun();
        MeasurementPlan plan = run.plan();
        Metric cost = new Metric(
                "Cost on this machine",
                NumberFormats.formatBytes((double) getByteCount(run)),
                NumberFormats.formatCount(filterCount, "filter")
                        + durationText
                        + run.times()
                                .map(times -> "\n" + formatNanos(times.add().median()) + " ns an add, "
                                        + formatNanos(times.check().median()) + " ns a check" + formatTimedKeyCount(""))
                                .orElse(""));
        if (plan.study() == Study.COMPARE_SCHEMES) {
            return List.of(
                    createRateMetric("Classic, measured", run.findFinalPoint(BuiltInScheme.CLASSIC)),
                    createRateMetric(
                            "Strong (predicted: " + formatPredictedRate(run) + ")",
                            run.findFinalPoint(BuiltInScheme.STRONG)),
                    falseNegatives,
                    cost);
        }
        OptionalInt hashes = plan.filter().getHashCount();
        String agreement = run.findFinalPoint(plan.scheme())
                .filter(_ -> run.fractionDone() == 1)
                .map(MeasurementMessages::describeAgreement)
                .orElse("By its formula");
        return List.of(
                createRateMetric("Measured rate", run.findFinalPoint(plan.scheme())),
                new Metric(
                        "Predicted rate",
                        formatPredictedRate(run),
                        "at " + NumberFormats.formatCompact((double) plan.getFullLoad()) + " keys"
                                + (hashes.isPresent()
                                        ? ", " + NumberFormats.formatCount(hashes.getAsInt(), "hash")
                                        : "")
                                + "\n"
                                + agreement),
                falseNegatives,
                cost);
    }

    public static List<String> getHeadings(boolean timed) {
        return List.of("Kind", "Memory", "Predicted", "Measured", INTERVAL, ACCESSES_HEADING, "Add", "Check")
                .subList(0, timed ? 8 : 6);
    }

    /** Returns one table cell for each of the {@link #getHeadings}. */
    public static List<String> formatRow(MeasurementProgress run, boolean timed) {
        Optional<MeasuredPoint> point = run.findFinalPoint(BuiltInScheme.STRONG);
        return List.of(
                        run.plan().filter().kind().getName(),
                        NumberFormats.formatBytes((double) getByteCount(run)),
                        formatPredictedRate(run),
                        point.map(MeasuredPoint::describeRate).orElse(UNKNOWN),
                        point.map(MeasuredPoint::describeInterval).orElse(UNKNOWN),
                        run.inspection()
                                .map(measured -> formatAccessCount(measured.nonMemberAccesses()))
                                .orElse(UNKNOWN),
                        run.times().map(times -> formatTimeRange(times.add())).orElse(UNKNOWN),
                        run.times().map(times -> formatTimeRange(times.check())).orElse(UNKNOWN))
                .subList(0, getHeadings(timed).size());
    }

    /** Returns the size of the built filter once {@code run} is complete, otherwise the size of its spec. */
    public static long getByteCount(MeasurementProgress run) {
        return run.inspection()
                .filter(_ -> run.fractionDone() == 1)
                .map(FilterInspection::bytes)
                .orElseGet(() -> run.plan()
                        .filter()
                        .withKeyCount(run.plan().getFullLoad())
                        .getByteCount());
    }

    public static String formatAccessCount(double mean) {
        return NumberFormats.formatSignificant(mean, 2);
    }

    public String getReadsHeading() {
        return results.isKindComparison() ? "Memory accesses" : "Reads until a “no”";
    }

    public String describeReads() {
        if (results.isKindComparison()) {
            return "The mean for one check. An access fetches 64 bytes.";
        }
        return results.getFirstRun()
                .inspection()
                .map(measured -> "Of " + NumberFormats.formatCount(FilterInspection.NON_MEMBER_COUNT)
                        + " non-members. Mean memory accesses: "
                        + formatAccessCount(measured.nonMemberAccesses()) + ". About "
                        + Math.round(100 * measured.fill()) + "% of "
                        + NumberFormats.pluralize(
                                results.getFirstRun().plan().filter().kind().getCellName()) + " are in use.")
                .orElse("A run shows how soon a key that was never added is rejected.");
    }

    /** Describes how the times were measured, or returns an empty string if the filters have not been timed. */
    public String describeTiming() {
        return results.getFirstRun().times().isEmpty()
                ? ""
                : "Times are for one key in bulk, over several rounds on this machine, on one thread"
                        + formatTimedKeyCount(" keys") + ".";
    }

    private String describeCacheFit() {
        OperationTimes times = results.getFirstRun().times().orElseThrow();
        return "At " + NumberFormats.formatBytes((double) times.bytes())
                + (times.fitsInCache()
                        ? " a filter fits in the processor’s cache, so memory accesses cost little. Try 20M keys to see their cost."
                        : " a filter outgrows many processors’ caches, so each memory access can cost time.");
    }

    /** Returns the key count used for timing if it is lower than the plan's, otherwise an empty string. */
    private String formatTimedKeyCount(String unit) {
        long timed = results.getFirstRun().times().orElseThrow().keyCount();
        return timed < results.getFirstRun().plan().getKeyCount()
                ? ", at " + NumberFormats.formatCompact((double) timed) + unit
                : "";
    }

    private static String formatTimeRange(OperationTimes.Nanos time) {
        String low = formatNanos(time.low());
        String high = formatNanos(time.high());
        return (low.equals(high) ? low : low + "–" + high) + " ns";
    }

    private static long roundNanos(double time) {
        return Math.round(NumberFormats.roundToDigits(time, 2));
    }

    private static String formatNanos(double time) {
        return NumberFormats.formatCount(roundNanos(time));
    }

    private static String formatPredictedRate(MeasurementProgress run) {
        double expected =
                run.plan().filter().withKeyCount(run.plan().getFullLoad()).getPredictedRate();
        return run.findFinalPoint(BuiltInScheme.STRONG)
                .map(point -> point.formatComparableRate(expected))
                .orElse(NumberFormats.formatRate(expected));
    }

    private static String describeAgreement(MeasuredPoint point) {
        if (point.computeInterval().contains(point.filter().getPredictedRate())) {
            return "Inside the interval";
        }
        return point.isSingleFilterEstimate()
                ? "Outside: build more filters"
                : "Outside the interval, as 1 run in 20 is";
    }

    private static Metric createRateMetric(String name, Optional<MeasuredPoint> point) {
        return new Metric(
                name,
                point.map(MeasuredPoint::describeRate).orElse(UNKNOWN),
                point.map(measured -> NumberFormats.formatCount(measured.falsePositives()) + " of "
                                + NumberFormats.formatCompact((double) measured.probes()) + " queries\n"
                                + measured.describeInterval())
                        .orElse("Queries are keys that\nwere never added"));
    }

    private Metric createSmallestMetric() {
        MeasurementProgress best =
                Collections.min(results.runs(), Comparator.comparingLong(MeasurementMessages::getByteCount));
        return new Metric("Smallest", getKindName(best), NumberFormats.formatBytes((double) getByteCount(best)));
    }

    /** Names the fastest kind only if its rounded time range overlaps no other kind's. */
    public Metric createFastestMetric() {
        String name = "Quickest to check";
        if (results.getFirstRun().times().isEmpty()) {
            return new Metric(name, UNKNOWN, "Once all have run");
        }
        Function<MeasurementProgress, OperationTimes.Nanos> time =
                run -> run.times().orElseThrow().check();
        MeasurementProgress best = Collections.min(
                results.runs(),
                Comparator.comparingDouble(run -> time.apply(run).median()));
        List<String> tiedKinds = results.runs().stream()
                .filter(run -> roundNanos(time.apply(run).low())
                        <= roundNanos(time.apply(best).high()))
                .map(MeasurementMessages::getKindName)
                .toList();
        return tiedKinds.size() == 1
                ? new Metric(name, getKindName(best), formatTimeRange(time.apply(best)) + " on this machine")
                : new Metric(
                        name,
                        "too close to call",
                        (tiedKinds.size() > MAX_LISTED_KINDS
                                        ? NumberFormats.formatCount(tiedKinds.size(), "kind")
                                        : TextUtils.formatList(tiedKinds))
                                + " overlap");
    }

    private static String getKindName(MeasurementProgress run) {
        return run.plan().filter().kind().getName();
    }

    private long sumOverRuns(ToLongFunction<MeasurementProgress> count) {
        return results.runs().stream().mapToLong(count).sum();
    }
}
