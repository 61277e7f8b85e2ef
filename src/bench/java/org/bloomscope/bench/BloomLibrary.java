package org.bloomscope.bench;

import com.dynatrace.hash4j.hashing.Hasher64;
import com.dynatrace.hash4j.hashing.Hashing;
import com.google.common.hash.Funnels;
import java.lang.reflect.Constructor;
import java.util.List;
import org.apache.commons.collections4.bloomfilter.EnhancedDoubleHasher;
import org.apache.commons.collections4.bloomfilter.SimpleBloomFilter;
import org.bloomscope.core.bloom.BloomFilter;
import org.bloomscope.core.bloom.StrongBloomFilter;
import org.bloomscope.core.hash.StrongScheme;
import org.bloomscope.core.math.FilterShape;
import org.bloomscope.core.math.SizingSolver;
import org.fastfilter.bloom.Bloom;

/** An adapter that drives a Bloom filter library with string keys. */
public interface BloomLibrary {
    void add(String key);

    boolean mightContain(String key);

    default void addAll(List<String> keys) {
        for (String key : keys) {
            add(key);
        }
    }

    default long countPositives(List<String> keys) {
        long positiveCount = 0;
        for (String key : keys) {
            positiveCount += mightContain(key) ? 1 : 0;
        }
        return positiveCount;
    }

    static BloomLibrary create(String name, int keyCount, double rate) throws ReflectiveOperationException {
        FilterShape shape = SizingSolver.recommendShape(keyCount, rate);
        return switch (name) {
            case "guava" ->
                new Guava(com.google.common.hash.BloomFilter.create(Funnels.unencodedCharsFunnel(), keyCount, rate));
            case "commons" ->
                new Commons(new SimpleBloomFilter(
                        org.apache.commons.collections4.bloomfilter.Shape.fromNP(keyCount, rate)));
            case "fastfilter" -> FastFilter.createEmpty(keyCount, shape);
            case "single" -> new SingleKey(new StrongBloomFilter(shape, new StrongScheme(0)));
            case "bulk1" -> new Bulk(new StrongBloomFilter(shape, new StrongScheme(0)), 1);
            case "bulk2" -> new Bulk(new StrongBloomFilter(shape, new StrongScheme(0)), 2);
            default -> throw new IllegalArgumentException(name);
        };
    }

    /** The string hash that Bloomscope uses, for the peers that have none. */
    Hasher64 XXH3 = Hashing.xxh3_64();

    record Guava(com.google.common.hash.BloomFilter<CharSequence> filter) implements BloomLibrary {
        @Override
        public void add(String key) {
            filter.put(key);
        }

        @Override
        public boolean mightContain(String key) {
            return filter.mightContain(key);
        }
    }

    record Commons(SimpleBloomFilter filter) implements BloomLibrary {
        @Override
        public void add(String key) {
            filter.merge(createHasher(key));
        }

        @Override
        public boolean mightContain(String key) {
            return filter.contains(createHasher(key));
        }

        private static EnhancedDoubleHasher createHasher(String key) {
            long hash = XXH3.hashCharsToLong(key);
            return new EnhancedDoubleHasher(hash, Long.rotateLeft(hash, 32) * 0x9e3779b97f4a7c15L);
        }
    }

    record FastFilter(Bloom filter) implements BloomLibrary {
        // FastFilter's public factory only builds a populated filter, so this uses reflection.
        static FastFilter createEmpty(int keyCount, FilterShape shape) throws ReflectiveOperationException {
            Constructor<Bloom> constructor = Bloom.class.getDeclaredConstructor(int.class, double.class, int.class);
            constructor.setAccessible(true);
            return new FastFilter(
                    constructor.newInstance(keyCount, (double) shape.cellCount() / keyCount, shape.hashCount()));
        }

        @Override
        public void add(String key) {
            filter.add(XXH3.hashCharsToLong(key));
        }

        @Override
        public boolean mightContain(String key) {
            return filter.mayContain(XXH3.hashCharsToLong(key));
        }
    }

    record SingleKey(BloomFilter filter) implements BloomLibrary {
        @Override
        public void add(String key) {
            filter.add(key);
        }

        @Override
        public boolean mightContain(String key) {
            return filter.mightContain(key);
        }
    }

    record Bulk(BloomFilter filter, int threads) implements BloomLibrary {
        @Override
        public void add(String key) {
            filter.add(key);
        }

        @Override
        public boolean mightContain(String key) {
            return filter.mightContain(key);
        }

        @Override
        public void addAll(List<String> keys) {
            filter.addAll(keys, threads);
        }

        @Override
        public long countPositives(List<String> keys) {
            return filter.countPositives(keys, threads);
        }
    }
}
