package org.bloomscope.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.BenchmarkParams;

/**
 * Measures filling an empty filter with string keys, and checking one million non-members against a full filter.
 * Hashing is included.
 */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(
        value = 1,
        jvmArgs = {"-Xms5g", "-Xmx5g", "-XX:+AlwaysPreTouch"})
public class FilterBenchmark {
    static final int PROBE_COUNT = 1_000_000;

    @Param({"guava", "commons", "fastfilter", "single", "bulk1", "bulk2"})
    public String library;

    @Param({"1000000", "30000000"})
    public int keyCount;

    @Param({"0.01", "0.000001"})
    public double rate;

    private List<String> keys;
    private List<String> nonMembers;
    private BloomLibrary filter;

    @Setup(Level.Trial)
    public void createKeys() {
        keys = generateUsernames("u", keyCount);
        nonMembers = generateUsernames("v", PROBE_COUNT);
        System.gc();
    }

    @Setup(Level.Iteration)
    public void createFilter(BenchmarkParams params) throws ReflectiveOperationException {
        if (params.getBenchmark().endsWith("add")) {
            filter = BloomLibrary.create(library, keyCount, rate);
        } else if (filter == null) {
            filter = BloomLibrary.create(library, keyCount, rate);
            filter.addAll(keys);
        }
    }

    @Benchmark
    public BloomLibrary add() {
        filter.addAll(keys);
        return filter;
    }

    @Benchmark
    public long check() {
        return filter.countPositives(nonMembers);
    }

    /** Generates {@code count} keys of 12 characters that start with {@code prefix}. */
    static List<String> generateUsernames(String prefix, int count) {
        return new SplittableRandom(1)
                .longs(count, 4_000_000_000_000_000L, 100_000_000_000_000_000L)
                .mapToObj(number -> prefix + Long.toString(number, 36))
                .collect(Collectors.toCollection(ArrayList::new));
    }
}
