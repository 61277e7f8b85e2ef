package org.bloomscope.exercise.problem;

import java.util.List;
import java.util.stream.IntStream;
import org.bloomscope.core.Filter;
import org.bloomscope.core.FilterParameters;
import org.bloomscope.core.hash.StrongScheme;
import org.bloomscope.core.math.FilterShape;
import org.bloomscope.core.math.SizingSolver;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.StepDefinition;

/**
 * Creates real filters that illustrate a formula. They use the strong scheme, because the formulas assume ideal hashes.
 */
final class SampleFilter {
    private SampleFilter() {}

    static FilterConfig createConfig(FilterShape shape, long seed) {
        return new FilterConfig(FilterKindRegistry.DEFAULT, FilterParameters.of(shape), new StrongScheme(seed), seed);
    }

    /** Returns the keys 1 to {@code count}. */
    private static List<String> generateKeys(int count) {
        return IntStream.rangeClosed(1, count).mapToObj(Integer::toString).toList();
    }

    /**
     * Returns a script whose filter has exactly {@code setBitCount} bits set. Retries with the next seed whenever a key
     * exceeds that count.
     */
    static DemoScript createScriptWithSetBits(FilterShape shape, int setBitCount) {
        for (long seed = 0; ; seed++) {
            FilterConfig config = createConfig(shape, seed);
            Filter filter = config.createEmptyFilter();
            int keyCount = 0;
            while (filter.countSetCells() < setBitCount) {
                filter.add(Integer.toString(++keyCount));
            }
            if (filter.countSetCells() == setBitCount) {
                return createAddScript(config, keyCount);
            }
        }
    }

    /**
     * Returns a script that queries a filter sized for {@code rate}, with {@code absentFraction} of the queries for
     * non-members.
     */
    static DemoScript createQueryScript(int keyCount, double rate, double absentFraction) {
        return SolutionScenes.setFinalDisplay(
                SolutionScenes.createProbeDisplay(absentFraction),
                createAddScript(createConfig(SizingSolver.recommendShape(keyCount, rate), 0), keyCount));
    }

    static DemoScript createAddScript(FilterConfig config, int keyCount) {
        return new DemoScript("", config, List.of(new StepDefinition(new Command.AddAll(generateKeys(keyCount)))));
    }
}
