package org.bloomscope.analysis.measurement;

import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import org.bloomscope.core.Filter;
import org.bloomscope.core.Trace;

/**
 * Statistics of one built filter.
 *
 * @param bytes the actual size of its cells
 * @param fill the fraction of nonzero cells, sampled if there are many
 * @param negativesByReadCount at index i, the number of non-members rejected after i reads
 * @param falsePositiveCount the number of non-members that tested positive
 * @param nonMemberAccesses the mean memory accesses for a non-member
 * @param memberAccesses the mean memory accesses for a member
 */
public record FilterInspection(
        long bytes,
        double fill,
        List<Integer> negativesByReadCount,
        int falsePositiveCount,
        double nonMemberAccesses,
        double memberAccesses) {
    public static final int NON_MEMBER_COUNT = 2_000;

    /** A memory access fetches one 64-byte cache line. */
    private static final int CACHE_LINE_BITS = 512;

    private static final int WINDOW_COUNT = 64;
    private static final int WINDOW_SIZE = 4_096;

    static FilterInspection of(Filter filter, int cellBits, SyntheticKeys keys, List<String> members) {
        List<Trace> checks = keys.getNonMembers(0, NON_MEMBER_COUNT).stream()
                .map(filter::check)
                .toList();
        int[] reads = checks.stream().mapToInt(Trace::countReads).toArray();
        int[] negativeCounts = new int[Arrays.stream(reads).max().orElseThrow() + 1];
        for (int i = 0; i < NON_MEMBER_COUNT; i++) {
            negativeCounts[reads[i]] += checks.get(i).succeeded() ? 0 : 1;
        }
        return new FilterInspection(
                (filter.getShape().cellCount() * cellBits + Byte.SIZE - 1) / Byte.SIZE,
                estimateFill(filter),
                Arrays.stream(negativeCounts).boxed().toList(),
                NON_MEMBER_COUNT - Arrays.stream(negativeCounts).sum(),
                computeMeanAccesses(checks, cellBits),
                computeMeanAccesses(members.stream().map(filter::check).toList(), cellBits));
    }

    private static double computeMeanAccesses(List<Trace> checks, int cellBits) {
        return checks.stream()
                .mapToLong(check -> check.events().stream()
                        .filter(event -> event.type().isRead())
                        .map(read -> read.cell() * cellBits / CACHE_LINE_BITS)
                        .distinct()
                        .count())
                .average()
                .orElseThrow();
    }

    private static double estimateFill(Filter filter) {
        long cells = filter.getShape().cellCount();
        if (cells <= WINDOW_COUNT * WINDOW_SIZE) {
            return (double) filter.countSetCells() / cells;
        }
        return LongStream.range(0, WINDOW_COUNT)
                .map(window -> cells / WINDOW_COUNT * window)
                .mapToDouble(from -> (double) filter.countSetCells(from, from + WINDOW_SIZE) / WINDOW_SIZE)
                .average()
                .orElseThrow();
    }
}
