package org.bloomscope.analysis.measurement;

import java.util.ArrayList;
import java.util.List;
import org.bloomscope.core.Filter;
import org.bloomscope.script.state.FilterState;
import org.bloomscope.script.suggestion.NonMemberGenerator;

/** Samples a filter's fill and measured false-positive rate as its keys are added. */
public final class FillCurve {
    private static final int PROBES = 4_000;

    private static final int MAX_POINTS = 24;
    private static final List<String> NON_MEMBERS = List.copyOf(new SyntheticKeys(0, true).getNonMembers(0, PROBES));

    private FillCurve() {}

    public record Sample(int keyCount, double fill, long falsePositiveCount, int probes) {
        public double getMeasuredRate() {
            return (double) falsePositiveCount / probes;
        }
    }

    /**
     * Returns samples at increasing loads. The last is of the current filter, which may differ from a rebuilt one after
     * removals.
     */
    public static List<Sample> computeSamples(FilterState state) {
        List<String> keys = state.getGroundTruth().toList();
        List<String> nonMembers = state.getConfig().scheme().isAnyKeySupported()
                ? NON_MEMBERS
                : NonMemberGenerator.streamNonMembers(state).limit(PROBES).toList();
        Filter replay = state.createFilterWithoutKnownKeys();
        List<Sample> samples = new ArrayList<>();
        int points = Math.min(MAX_POINTS, keys.size());
        for (int point = 0, added = 0; point < points; point++) {
            int load = keys.size() * point / points;
            if (!replay.isFull()) {
                replay.addAll(keys.subList(added, load), 1);
            }
            added = load;
            samples.add(takeSample(replay, load, nonMembers));
        }
        samples.add(takeSample(state.getFilter(), keys.size(), nonMembers));
        return samples;
    }

    private static Sample takeSample(Filter filter, int keyCount, List<String> nonMembers) {
        return new Sample(
                keyCount,
                (double) filter.countSetCells() / filter.getShape().cellCount(),
                filter.countPositives(nonMembers, 1),
                nonMembers.size());
    }
}
