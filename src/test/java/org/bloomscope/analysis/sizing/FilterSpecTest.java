package org.bloomscope.analysis.sizing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Iterator;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.bloomscope.core.Filter;
import org.bloomscope.core.hash.StrongScheme;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FilterSpecTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 7, 100, 5000})
    void withNextStageMatchesGrowthOfRealFilter(int keyCount) {
        FilterSpec spec =
                FilterSpec.forRate(FilterKindRegistry.parseKind("scalable"), keyCount, 0.01, OptionalInt.empty());
        Filter filter = spec.kind().createEmpty(spec.parameters(), new StrongScheme(0));
        // A key that already tests positive uses no capacity.
        Iterator<String> newKeys = IntStream.range(0, 100_000)
                .mapToObj(Integer::toString)
                .filter(key -> !filter.mightContain(key))
                .iterator();
        for (long added = 1; added < spec.withNextStage().keyCount(); added++) {
            filter.add(newKeys.next());
        }
        assertThat(filter.getShape().cellCount()).isEqualTo(spec.getBitCount());
        filter.add(newKeys.next());
        assertThat(filter.getShape().cellCount()).isEqualTo(spec.withNextStage().getBitCount());
    }
}
