package org.bloomscope.view.messages.simulation;

import java.util.List;
import org.bloomscope.analysis.simulation.SimulationCounts;
import org.bloomscope.analysis.simulation.UseCase;

/** One category of a system's traffic, with its request count and a system-specific label. */
public record TrafficFlow(Category category, long count, String label) {
    public enum Category {
        /** The request needed the slow operation. */
        SLOW(true),
        /** The filter caused an unnecessary slow operation. */
        WASTED(true),
        /** The request got an incorrect answer that is never verified. */
        INCORRECT(false),
        /** The filter answered "definitely not". */
        SKIPPED(false),
        /** The request needed no slow operation for another reason. */
        FAST(false);

        private final boolean slow;

        Category(boolean slow) {
            this.slow = slow;
        }

        public boolean isSlow() {
            return slow;
        }

        public boolean isHarmful() {
            return this == WASTED || this == INCORRECT;
        }
    }

    /**
     * Returns the flows without a filter, slow ones first, as in {@link #listWithFilter}. The counts in each list add up to all
     * lookups.
     */
    public static List<TrafficFlow> listWithoutFilter(UseCase useCase, SimulationCounts counts) {
        UseCaseMessages messages = UseCaseMessages.of(useCase);
        TrafficFlow slow = new TrafficFlow(Category.SLOW, counts.costWithout(), messages.unfiltered());
        return switch (useCase.getPolicy()) {
            case CONFIRM, TRUST -> List.of(slow);
            case LEARN ->
                List.of(
                        slow,
                        new TrafficFlow(
                                Category.FAST,
                                counts.truePositives(),
                                messages.truePositive().brief()));
        };
    }

    public static List<TrafficFlow> listWithFilter(UseCase useCase, SimulationCounts counts) {
        UseCaseMessages messages = UseCaseMessages.of(useCase);
        String needed = messages.truePositive().brief();
        String wasted = messages.falsePositive().brief();
        TrafficFlow skipped = new TrafficFlow(
                Category.SKIPPED,
                counts.trueNegatives(),
                messages.trueNegative().brief());
        return switch (useCase.getPolicy()) {
            case CONFIRM ->
                List.of(
                        new TrafficFlow(Category.SLOW, counts.truePositives(), needed),
                        new TrafficFlow(Category.WASTED, counts.falsePositives(), wasted),
                        skipped);
            case LEARN ->
                List.of(
                        new TrafficFlow(Category.WASTED, counts.extraFetches(), UseCaseMessages.FETCHED_AGAIN.brief()),
                        new TrafficFlow(Category.WASTED, counts.falsePositives(), wasted),
                        skipped,
                        new TrafficFlow(Category.FAST, counts.truePositives() - counts.extraFetches(), needed));
            case TRUST ->
                List.of(
                        new TrafficFlow(Category.FAST, counts.truePositives(), needed),
                        new TrafficFlow(Category.INCORRECT, counts.falsePositives(), wasted),
                        skipped);
        };
    }
}
