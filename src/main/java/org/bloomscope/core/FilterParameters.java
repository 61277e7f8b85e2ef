package org.bloomscope.core;

import java.util.HashMap;
import java.util.Map;
import java.util.function.LongPredicate;
import org.bloomscope.core.math.FilterShape;

/** The value of each filter parameter. A parameter that is absent from {@code values} has its default value. */
public record FilterParameters(Map<ParameterSpec, Long> values) {
    public static final FilterParameters DEFAULT = new FilterParameters(Map.of());

    public static FilterParameters of(FilterShape shape) {
        return DEFAULT.with(ParameterSpec.BITS, shape.cellCount()).with(ParameterSpec.HASHES, shape.hashCount());
    }

    public long get(ParameterSpec parameter) {
        return values.getOrDefault(parameter, (long) parameter.defaultValue());
    }

    public FilterParameters with(ParameterSpec parameter, long value) {
        Map<ParameterSpec, Long> newValues = new HashMap<>(values);
        newValues.put(parameter, value);
        newValues.remove(parameter, (long) parameter.defaultValue());
        return new FilterParameters(Map.copyOf(newValues));
    }

    public FilterShape getShape() {
        return new FilterShape(get(ParameterSpec.BITS), (int) get(ParameterSpec.HASHES));
    }

    /**
     * Returns the smallest positive number that satisfies the monotonic {@code predicate}, or 2⁵⁴ if no smaller number
     * does.
     */
    public static long findSmallest(LongPredicate predicate) {
        long largestFailing = 0;
        for (long stride = 1L << 53; stride > 0; stride /= 2) {
            largestFailing += predicate.test(largestFailing + stride) ? 0 : stride;
        }
        return largestFailing + 1;
    }
}
