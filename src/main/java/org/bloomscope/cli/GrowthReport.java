package org.bloomscope.cli;

import com.fasterxml.jackson.annotation.JsonProperty;
import org.bloomscope.analysis.sizing.FilterSpec;
import org.jspecify.annotations.Nullable;

/** The JSON form of a filter's next growth: the item count at which it grows, and its size in bytes afterward. */
record GrowthReport(
        @JsonProperty("items") long keyCount,
        @JsonProperty("bytes") long bytes) {
    /** Returns the next growth of {@code filter}, or null if its kind cannot grow. */
    static @Nullable GrowthReport of(FilterSpec filter) {
        return filter.kind().canGrow()
                ? new GrowthReport(
                        filter.withNextStage().keyCount(),
                        filter.withNextStage().getByteCount())
                : null;
    }
}
