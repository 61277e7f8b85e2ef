package org.bloomscope.bench;

import static org.bloomscope.bench.BloomLibrary.XXH3;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.apache.parquet.column.values.bloomfilter.BlockSplitBloomFilter;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.core.Filter;
import org.bloomscope.core.FilterKind;
import org.bloomscope.core.hash.StrongScheme;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.fastfilter.bloom.BlockedBloom;
import org.fastfilter.bloom.Bloom;
import org.fastfilter.cuckoo.Cuckoo16;
import org.fastfilter.xor.Xor8;

/**
 * A filter implementation under test. {@code factory} builds a filter from string keys and returns a function that
 * counts positives. The peers use Bloomscope's string hash, and each has a separate loop so that the JIT compiler can
 * inline its check.
 */
record PeerFilter(String name, int threads, Function<List<String>, ToLongFunction<List<String>>> factory) {
    static final List<String> KINDS = List.of("standard", "blocked", "scalable", "cuckoo", "xor");

    /** The baseline, which has no filter and only hashes each key, as every implementation must. */
    static final PeerFilter BASELINE = new PeerFilter("hashing alone", keys -> {
        long sum = sumHashes(keys);
        return queries -> sum + sumHashes(queries);
    });

    PeerFilter(String name, Function<List<String>, ToLongFunction<List<String>>> factory) {
        this(name, 1, factory);
    }

    /**
     * Returns the peers for {@code kind}, then Bloomscope on one and on two threads, then the baseline. The peers'
     * fixed fingerprint sizes determine the rate.
     */
    static List<PeerFilter> listForKind(String kind) {
        return switch (kind) {
            case "standard" ->
                listWithBloomscope(kind, 0.01, new PeerFilter("FastFilter Bloom", PeerFilter::buildStandard));
            case "blocked" ->
                listWithBloomscope(
                        kind,
                        0.01,
                        new PeerFilter("FastFilter BlockedBloom", PeerFilter::buildBlocked),
                        new PeerFilter("Parquet", PeerFilter::buildParquet));
            case "scalable" ->
                listWithBloomscope(kind, 0.01, new PeerFilter("four FastFilter Blooms", PeerFilter::buildScalable));
            case "cuckoo" ->
                listWithBloomscope(kind, 0x1p-13, new PeerFilter("FastFilter Cuckoo16", PeerFilter::buildCuckoo));
            case "xor" -> listWithBloomscope(kind, 0x1p-8, new PeerFilter("FastFilter Xor8", PeerFilter::buildXor));
            default -> throw new IllegalArgumentException(kind);
        };
    }

    private static List<PeerFilter> listWithBloomscope(String name, double rate, PeerFilter... peers) {
        FilterKind kind = FilterKindRegistry.parseKind(name);
        return Stream.concat(
                        Stream.of(peers),
                        Stream.of(createBloomscope(kind, rate, 1), createBloomscope(kind, rate, 2), BASELINE))
                .toList();
    }

    private static PeerFilter createBloomscope(FilterKind kind, double rate, int threads) {
        return new PeerFilter("Bloomscope, " + NumberFormats.formatCount(threads, "thread"), threads, keys -> {
            Filter filter =
                    kind.build(kind.sizeForRate(keys.size(), rate), new StrongScheme(0), keys, threads, _ -> {});
            return queries -> filter.countPositives(queries, threads);
        });
    }

    private static long sumHashes(List<String> keys) {
        long sum = 0;
        for (int i = 0; i < keys.size(); i++) {
            sum += XXH3.hashCharsToLong(keys.get(i));
        }
        return sum;
    }

    private static long[] hashKeys(List<String> keys) {
        long[] hashes = new long[keys.size()];
        for (int i = 0; i < hashes.length; i++) {
            hashes[i] = XXH3.hashCharsToLong(keys.get(i));
        }
        return hashes;
    }

    private static ToLongFunction<List<String>> buildStandard(List<String> keys) {
        Bloom filter = Bloom.construct(hashKeys(keys), 9.6);
        return queries -> {
            long positiveCount = 0;
            for (String key : queries) {
                positiveCount += filter.mayContain(XXH3.hashCharsToLong(key)) ? 1 : 0;
            }
            return positiveCount;
        };
    }

    private static ToLongFunction<List<String>> buildBlocked(List<String> keys) {
        BlockedBloom filter = BlockedBloom.construct(hashKeys(keys), 11);
        return queries -> {
            long positiveCount = 0;
            for (String key : queries) {
                positiveCount += filter.mayContain(XXH3.hashCharsToLong(key)) ? 1 : 0;
            }
            return positiveCount;
        };
    }

    private static ToLongFunction<List<String>> buildParquet(List<String> keys) {
        // Parquet rounds the size up to a power of two, so its rate is below the target.
        BlockSplitBloomFilter filter =
                new BlockSplitBloomFilter(BlockSplitBloomFilter.optimalNumOfBits(keys.size(), 0.01) / 8, 1 << 27);
        for (long hash : hashKeys(keys)) {
            filter.insertHash(hash);
        }
        return queries -> {
            long positiveCount = 0;
            for (String key : queries) {
                positiveCount += filter.findHash(XXH3.hashCharsToLong(key)) ? 1 : 0;
            }
            return positiveCount;
        };
    }

    private static ToLongFunction<List<String>> buildScalable(List<String> keys) {
        // No peer library has a scalable filter, so this builds the same stages from the fastest standard filter.
        Bloom[] stages = new Bloom[4];
        Arrays.setAll(
                stages,
                stage -> Bloom.construct(
                        hashKeys(keys.subList((int) (keys.size() * ((1L << stage) - 1) / 15), (int)
                                (keys.size() * ((2L << stage) - 1) / 15))),
                        (8 + stage) / Math.log(2)));
        return queries -> {
            long positiveCount = 0;
            for (String key : queries) {
                long hash = XXH3.hashCharsToLong(key);
                positiveCount += stages[3].mayContain(hash)
                                || stages[2].mayContain(hash)
                                || stages[1].mayContain(hash)
                                || stages[0].mayContain(hash)
                        ? 1
                        : 0;
            }
            return positiveCount;
        };
    }

    private static ToLongFunction<List<String>> buildCuckoo(List<String> keys) {
        Cuckoo16 filter = Cuckoo16.construct(hashKeys(keys));
        return queries -> {
            long positiveCount = 0;
            for (String key : queries) {
                positiveCount += filter.mayContain(XXH3.hashCharsToLong(key)) ? 1 : 0;
            }
            return positiveCount;
        };
    }

    private static ToLongFunction<List<String>> buildXor(List<String> keys) {
        Xor8 filter = Xor8.construct(hashKeys(keys));
        return queries -> {
            long positiveCount = 0;
            for (String key : queries) {
                positiveCount += filter.mayContain(XXH3.hashCharsToLong(key)) ? 1 : 0;
            }
            return positiveCount;
        };
    }
}
