package org.bloomscope.browser.jdk;

import java.util.HashSet;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Stream and collection methods that TeaVM lacks or implements differently. */
public final class CollectionPatches {
    private CollectionPatches() {}

    @Patch("java.util.stream.Stream")
    public static Stream<Object> ofNullable(@Nullable Object value) {
        return value == null ? Stream.empty() : Stream.of(value);
    }

    /** Returns {@code stream} unchanged, because a page is single-threaded. */
    @Patch(value = "java.util.stream.IntStream", instance = true)
    public static IntStream parallel(IntStream stream) {
        return stream;
    }

    /**
     * Sums {@code values} with Kahan compensation, as the JDK does. The last digit can determine where a line breaks.
     */
    @Patch(value = "java.util.stream.doubleimpl.SimpleDoubleStreamImpl", instance = true)
    public static double sum(DoubleStream values) {
        double sum = 0;
        double error = 0;
        double simpleSum = 0;
        for (double value : values.toArray()) {
            double corrected = value - error;
            double next = sum + corrected;
            error = (next - sum) - corrected;
            sum = next;
            simpleSum += value;
        }
        return Double.isInfinite(simpleSum) ? simpleSum : sum - error;
    }

    /**
     * Replaces TeaVM's version, which loses its set of seen elements whenever traversal resumes, as it does after
     * {@code concat} or with an iterator.
     */
    @Patch(value = "java.util.stream.impl.SimpleStreamImpl", instance = true)
    public static Stream<Object> distinct(Stream<Object> stream) {
        Set<Object> seen = new HashSet<>();
        return stream.filter(seen::add);
    }

    @Patch(value = "java.util.stream.intimpl.SimpleIntStreamImpl", instance = true)
    public static IntStream distinct(IntStream stream) {
        Set<Integer> seen = new HashSet<>();
        return stream.filter(seen::add);
    }

    @Patch(value = "java.util.stream.longimpl.SimpleLongStreamImpl", instance = true)
    public static LongStream distinct(LongStream stream) {
        Set<Long> seen = new HashSet<>();
        return stream.filter(seen::add);
    }

    @Patch(value = "java.util.stream.doubleimpl.SimpleDoubleStreamImpl", instance = true)
    public static DoubleStream distinct(DoubleStream stream) {
        Set<Double> seen = new HashSet<>();
        return stream.filter(seen::add);
    }

    /** Replaces TeaVM's version, which returns an empty stream if {@code last} is {@link Integer#MAX_VALUE}. */
    @Patch("java.util.stream.IntStream")
    public static IntStream rangeClosed(int first, int last) {
        return last < Integer.MAX_VALUE
                ? IntStream.range(first, last + 1)
                : IntStream.concat(IntStream.range(first, last), IntStream.of(last));
    }
}
