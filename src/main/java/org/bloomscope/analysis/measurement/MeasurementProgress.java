package org.bloomscope.analysis.measurement;

import java.util.List;
import java.util.Optional;
import org.bloomscope.core.hash.BuiltInScheme;

/**
 * The partial or final result of a measurement.
 *
 * @param inspection the statistics of the first filter at its latest load
 * @param checkedCount the number of members checked for false negatives
 */
public record MeasurementProgress(
        MeasurementPlan plan,
        double fractionDone,
        List<MeasuredPoint> points,
        Optional<FilterInspection> inspection,
        long checkedCount,
        long falseNegatives,
        Optional<OperationTimes> times) {

    public static MeasurementProgress createInitial(MeasurementPlan plan) {
        return new MeasurementProgress(plan, 0, List.of(), Optional.empty(), 0, 0, Optional.empty());
    }

    /** Returns the point for the plan's filter at full load, or empty if it has not been measured yet. */
    public Optional<MeasuredPoint> findFinalPoint(BuiltInScheme scheme) {
        return points.stream()
                .filter(point -> point.scheme() == scheme
                        && point.filter().equals(plan.filter().withKeyCount(plan.getFullLoad())))
                .findFirst();
    }

    MeasurementProgress withTimes(OperationTimes measuredTimes) {
        return new MeasurementProgress(
                plan, fractionDone, points, inspection, checkedCount, falseNegatives, Optional.of(measuredTimes));
    }
}
