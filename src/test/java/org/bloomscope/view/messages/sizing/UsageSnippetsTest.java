package org.bloomscope.view.messages.sizing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.common.hash.BloomFilter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringReader;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javax.tools.ToolProvider;
import org.apache.parquet.column.values.bloomfilter.BlockSplitBloomFilter;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.core.math.FilterShape;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UsageSnippetsTest {
    private static final int QUERY_COUNT = 500_000;

    private static List<UsageSnippet> createSnippets(String kind, long keyCount, double rate) {
        return new UsageSnippets(FilterKindRegistry.parseKind(kind), keyCount, rate).createSnippets();
    }

    @ParameterizedTest
    @CsvSource({"100000, 0.01, 1", "3, 0.01, 500", "100, 0.0001, 100", "3, 0.00001, 100", "1, 0.9, 100"})
    void guavaLineMeetsRateAndStatedSize(int keyCount, double rate, int filterCount, @TempDir Path directory)
            throws Exception {
        UsageSnippet guava = createSnippets("standard", keyCount, rate).getFirst();
        BloomFilter<CharSequence> emptyFilter = compileAndRun(guava.code(), directory);
        ByteArrayOutputStream saved = new ByteArrayOutputStream();
        emptyFilter.writeTo(saved);
        // Guava writes a byte for its strategy, a byte for its hashes, and then its number of longs.
        ByteBuffer header = ByteBuffer.wrap(saved.toByteArray());
        assertThat(guava.differences()).contains(new FilterShape(64L * header.getInt(2), header.get(1)).describe());

        long falsePositiveCount = 0;
        for (int index = 0; index < filterCount; index++) {
            BloomFilter<CharSequence> filter = emptyFilter.copy();
            String prefix = index + " ";
            IntStream.range(0, keyCount).forEach(i -> filter.put(prefix + i));
            falsePositiveCount += IntStream.range(keyCount, keyCount + QUERY_COUNT / filterCount)
                    .filter(i -> filter.mightContain(prefix + i))
                    .count();
        }
        assertRateMet(falsePositiveCount, rate);
    }

    @ParameterizedTest
    @CsvSource({"1, 0.01", "100, 0.5", "1000, 0.001", "108000, 0.01", "100000, 0.000001", "1000000, 0.00001"})
    void parquetLineMeetsRateAndStatedSize(int keyCount, double rate) throws IOException {
        UsageSnippet parquet = createSnippets("blocked", keyCount, rate).getLast();
        assertThat(parquet.code().lines()).contains("parquet.enable.dictionary#my_column=false");
        BlockSplitBloomFilter filter = createParquetFilter(parquet);
        SplittableRandom random = new SplittableRandom(1);
        random.longs(keyCount).forEach(filter::insertHash);
        assertRateMet(random.longs(QUERY_COUNT).filter(filter::findHash).count(), rate);
    }

    @Test
    void parquetLineStatesAllocatedSizeForRandomInputs() throws IOException {
        SplittableRandom random = new SplittableRandom(2);
        for (int trial = 0; trial < 300; trial++) {
            double rate = NumberFormats.roundToDigits(Math.pow(10, -random.nextDouble(0.1, 7)), 2);
            UsageSnippet parquet = createSnippets("blocked", (long) Math.pow(10, random.nextDouble(5)), rate)
                    .getLast();
            assertThat(parquet.differences())
                    .as(parquet.code())
                    .startsWith("It takes "
                            + NumberFormats.formatBytes(
                                    createParquetFilter(parquet).getBitsetSize()) + " ");
        }
    }

    private static BlockSplitBloomFilter createParquetFilter(UsageSnippet parquet) throws IOException {
        Properties properties = new Properties();
        properties.load(new StringReader(parquet.code()));
        int bitCount = BlockSplitBloomFilter.optimalNumOfBits(
                Long.parseLong(properties.getProperty("parquet.bloom.filter.expected.ndv#my_column")),
                Double.parseDouble(properties.getProperty("parquet.bloom.filter.fpp#my_column")));
        return new BlockSplitBloomFilter(
                bitCount / 8, Integer.parseInt(properties.getProperty("parquet.bloom.filter.max.bytes", "1048576")));
    }

    /** Allows three standard deviations of sampling error. */
    private static void assertRateMet(long falsePositiveCount, double rate) {
        double expectedCount = rate * QUERY_COUNT;
        assertThat((double) falsePositiveCount).isLessThanOrEqualTo(expectedCount + 3 * Math.sqrt(expectedCount));
    }

    @SuppressWarnings("unchecked")
    private static BloomFilter<CharSequence> compileAndRun(String line, Path directory) throws Exception {
        Path source = Files.writeString(
                directory.resolve("Made.java"),
                "import com.google.common.hash.*; import java.nio.charset.*;"
                        + " public class Made implements java.util.function.Supplier<Object> { public Object get() { return "
                        + line + "; } }");
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(
                                null,
                                null,
                                null,
                                "-proc:none",
                                "-nowarn",
                                "-cp",
                                System.getProperty("java.class.path"),
                                source.toString()))
                .isZero();
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {directory.toUri().toURL()}, UsageSnippetsTest.class.getClassLoader())) {
            return ((Supplier<BloomFilter<CharSequence>>)
                            loader.loadClass("Made").getConstructor().newInstance())
                    .get();
        }
    }

    /** The expected values are from RocksDB's documentation. */
    @ParameterizedTest
    @CsvSource({"0.5, 1.5", "0.25, 2.9", "0.1, 4.9", "0.01, 9.9", "0.001, 15.5"})
    void rocksDbBitsPerKeyMatchDocumentation(double rate, double bits) {
        String code = createSnippets("blocked", 1_000_000, rate).getFirst().code();
        assertThat(Double.parseDouble(code.replaceAll(".*\\(|\\).*", ""))).isCloseTo(bits, within(0.11));
    }

    /** With each of these snippets, RedisBloom stored the keys in one filter of this size and met the rate. */
    @ParameterizedTest
    @CsvSource({
        "standard, 100, 1e-4, BF.RESERVE my_filter 0.0001 258 NONSCALING, 624 bytes",
        "standard, 100, 1e-6, BF.RESERVE my_filter 0.000001 1680 NONSCALING, 6.04 kB",
        "standard, 1000, 0.24, BF.RESERVE my_filter 0.24 1040 NONSCALING, 392 bytes",
        "scalable, 100, 1e-6, BF.RESERVE my_filter 0.000001 1640 EXPANSION 2, 6.19 kB",
        "cuckoo, 3, 0.01, CF.RESERVE my_filter 24 BUCKETSIZE 3 MAXITERATIONS 500, 24 bytes",
        "cuckoo, 100000, 0.001, CF.RESERVE my_filter 3145728 BUCKETSIZE 3 MAXITERATIONS 500, 3.15 MB",
        "cuckoo, 1000000, 0.5, CF.RESERVE my_filter 1572864 BUCKETSIZE 3 MAXITERATIONS 500, 1.57 MB"
    })
    void redisLineMatchesMeasuredLine(String kind, long keyCount, double rate, String code, String size) {
        assertThat(createSnippets(kind, keyCount, rate))
                .filteredOn(snippet -> snippet.system().equals("Redis"))
                .singleElement()
                .satisfies(redis -> {
                    assertThat(redis.code()).isEqualTo(code);
                    assertThat(redis.differences()).startsWith("It takes " + size);
                });
    }

    @ParameterizedTest
    @CsvSource({"1000000, 0.5, 0.39", "1000000, 0.4, 0.39", "1000000, 0.3, 0.3", "100, 0.001, 0.00026"})
    void cassandraSettingIsLoweredWhenItWouldMissRate(long keyCount, double rate, String setting) {
        assertThat(createSnippets("standard", keyCount, rate).getLast().code()).endsWith("= " + setting + ";");
    }

    @Test
    void createSnippetsCoversSupportedKindsOfEachSystem() {
        assertThat(FilterKindRegistry.ALL.stream()
                        .flatMap(kind -> createSnippets(kind.getName(), 1_000_000, 0.01).stream())
                        .map(UsageSnippet::code))
                .containsExactly(
                        "BloomFilter.create(Funnels.stringFunnel(StandardCharsets.UTF_8), 1000000, 0.01)",
                        "BF.RESERVE my_filter 0.01 1000000 NONSCALING",
                        "ALTER TABLE my_table WITH bloom_filter_fp_chance = 0.01;",
                        "table_options.filter_policy.reset(rocksdb::NewBloomFilterPolicy(10));",
                        "parquet.enable.dictionary#my_column=false\nparquet.bloom.filter.expected.ndv#my_column=1000000\nparquet.bloom.filter.fpp#my_column=0.01\nparquet.bloom.filter.max.bytes=2097152",
                        "BF.RESERVE my_filter 0.01 1000000 EXPANSION 2",
                        "CF.RESERVE my_filter 3145728 BUCKETSIZE 3 MAXITERATIONS 500");
    }

    @Test
    void snippetIsEmptyAndExplainedWhenSystemLimitIsExceeded() {
        assertThat(createSnippets("standard", 100_000_000_000L, 1e-6))
                .extracting(UsageSnippet::code)
                .containsOnly("");
        assertThat(createSnippets("standard", 3_000_000_000L, 0.01).getFirst().code())
                .contains("3000000000L");
        assertThat(createSnippets("blocked", 1000, 1e-15).getFirst().differences())
                .contains("cannot reach");
        assertThat(createSnippets("blocked", 1_000_000_000, 0.01).getLast().code())
                .isEmpty();
        assertThat(createSnippets("cuckoo", 1_000_000, 1e-6).getFirst().code()).isEmpty();
        assertThat(createSnippets("standard", 100, 1e-4).getLast().differences())
                .contains("cannot");
    }
}
