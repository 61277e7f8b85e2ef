package org.bloomscope.analysis.measurement;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.bloomscope.analysis.measurement.MeasurementPlan.Study;
import org.bloomscope.analysis.sizing.FilterSpec;
import org.bloomscope.analysis.sizing.KindComparison;
import org.bloomscope.core.FilterKind;
import org.bloomscope.core.hash.BuiltInScheme;
import org.bloomscope.core.hash.ClassicScheme;
import org.bloomscope.core.math.SizingQuery;
import org.bloomscope.core.registry.FilterKindRegistry;

/**
 * A requested measurement, from which the plans are derived.
 *
 * @param kind the filter kind, or empty to compare every kind with the same keys and rate
 * @param trials the number of filters, or empty for a default that suits the filter, as with {@code probes}
 */
public record Experiment(
        SizingQuery query,
        Optional<FilterKind> kind,
        Study study,
        BuiltInScheme scheme,
        long seed,
        List<String> keys,
        OptionalInt trials,
        OptionalLong probes) {

    /** Creates and validates every plan before any is run. */
    public List<MeasurementPlan> createPlans() {
        FilterSpec requestedSpec = FilterSpec.fromQuery(kind.orElse(FilterKindRegistry.DEFAULT), query);
        if (kind.isEmpty()) {
            return KindComparison.fromSpec(requestedSpec, query).specs().stream()
                    .map(spec -> createPlan(spec, Study.DESIGN_LOAD))
                    .toList();
        }
        // Comparing schemes is limited to the classic scheme's hash count.
        boolean hasTooManyHashes = study == Study.COMPARE_SCHEMES
                && FilterSpec.hasConfigurableHashCount(requestedSpec.kind())
                && requestedSpec.getHashCount().orElseThrow() > ClassicScheme.HASH_COUNT;
        return List.of(createPlan(
                hasTooManyHashes ? requestedSpec.withHashes(ClassicScheme.HASH_COUNT) : requestedSpec, study));
    }

    private MeasurementPlan createPlan(FilterSpec filter, Study selectedStudy) {
        MeasurementPlan.requireMemoryFor(
                filter, query.bitCount().isPresent() ? "Use a smaller size." : "Use fewer keys or a higher rate.");
        int filterCount = trials.orElseGet(() -> SampleSizes.computeFilterCount(filter));
        return new MeasurementPlan(
                filter,
                scheme,
                seed,
                keys,
                probes.orElseGet(() -> SampleSizes.computeProbesPerFilter(filter, filterCount)),
                filterCount,
                selectedStudy);
    }
}
