package org.bloomscope.bench;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.ToLongFunction;
import org.openjdk.jmh.annotations.AuxCounters;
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

/**
 * Runs one kind's implementations round-robin in one process, so that they share the keys and the machine's load. Each
 * builds its filter in one iteration, and checks one million non-members in each of the next few.
 */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(
        value = 1,
        jvmArgs = {"-Xms5g", "-Xmx5g", "-XX:+AlwaysPreTouch"})
public class KindBenchmark {
    static final int ITERATIONS_PER_PEER = 6;

    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    @Param("blocked")
    public String kind;

    @Param("1000000")
    public int keyCount;

    private List<PeerFilter> peers;
    private List<String> keys;
    private List<String> nonMembers;
    private ToLongFunction<List<String>> positiveCounter;
    private int iteration;

    @Setup(Level.Trial)
    public void createKeys() {
        peers = PeerFilter.listForKind(kind);
        keys = FilterBenchmark.generateUsernames("u", keyCount);
        nonMembers = FilterBenchmark.generateUsernames("v", FilterBenchmark.PROBE_COUNT);
        System.gc();
    }

    /** The calling thread's CPU time, which excludes time spent on other processes. */
    @State(Scope.Thread)
    @AuxCounters(AuxCounters.Type.EVENTS)
    public static class CpuCounters {
        public long cpuNanos;
    }

    @Benchmark
    public long runIteration(CpuCounters counters) {
        long start = THREADS.getCurrentThreadCpuTime();
        long positiveCount = buildOrCheck();
        counters.cpuNanos = THREADS.getCurrentThreadCpuTime() - start;
        return positiveCount;
    }

    private long buildOrCheck() {
        int currentIteration = iteration++;
        if (currentIteration % ITERATIONS_PER_PEER > 0) {
            return positiveCounter.applyAsLong(nonMembers);
        }
        positiveCounter = peers.get(currentIteration / ITERATIONS_PER_PEER % peers.size())
                .factory()
                .apply(keys);
        return 0;
    }
}
