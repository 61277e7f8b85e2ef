package org.bloomscope.view.messages.sizing;

import java.util.List;
import java.util.stream.Stream;
import org.bloomscope.analysis.sizing.FilterSpec;
import org.bloomscope.analysis.sizing.KindComparison;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.core.FilterKind;
import org.bloomscope.core.registry.FilterKindRegistry;

/**
 * The snippets that create a filter for {@code keyCount} keys at {@code rate}, in each system that supports {@code
 * kind}. A snippet's code is empty if it cannot meet the rate. See docs/guide/screens.md for the sources.
 */
public record UsageSnippets(FilterKind kind, long keyCount, double rate) {
    /** Returns the snippets for the requested rate, or for the computed rate if none was requested. */
    public static UsageSnippets of(SizingSummary summary) {
        FilterSpec filter = summary.getSpec();
        return new UsageSnippets(
                filter.kind(),
                filter.keyCount(),
                summary.getQuery()
                        .rate()
                        .orElseGet(() ->
                                NumberFormats.roundToDigits(KindComparison.clampRate(filter.getPredictedRate()), 3)));
    }

    public String formatTitle() {
        return FilterSpec.formatKindName(kind) + " for " + NumberFormats.formatCount(keyCount, "key") + " at "
                + NumberFormats.formatRate(rate);
    }

    public List<UsageSnippet> createSnippets() {
        BloomSnippets bloom = new BloomSnippets(keyCount, rate);
        return switch (kind.getName()) {
            case "standard" ->
                List.of(
                        bloom.createGuavaSnippet(),
                        bloom.createRedisSnippet(false),
                        CassandraSnippet.createSnippet(keyCount, rate));
            case "blocked" -> List.of(RocksDbSnippet.createSnippet(rate), ParquetSnippet.createSnippet(keyCount, rate));
            case "scalable" -> List.of(bloom.createRedisSnippet(true));
            case "cuckoo" -> List.of(RedisCuckooSnippet.createSnippet(keyCount, rate));
            default -> List.of();
        };
    }

    /** Lists the other kinds that have snippets, with their systems. */
    public String describeOtherKinds() {
        List<String> others = FilterKindRegistry.ALL.stream()
                .filter(other -> !other.equals(kind))
                .flatMap(other -> {
                    List<String> systems = new UsageSnippets(other, keyCount, rate)
                            .createSnippets().stream().map(UsageSnippet::system).toList();
                    return systems.isEmpty()
                            ? Stream.empty()
                            : Stream.of(other.getName() + " (" + String.join(", ", systems) + ")");
                })
                .toList();
        return (createSnippets().isEmpty()
                        ? "There is no snippet for this kind. There are snippets for "
                        : "Other kinds have snippets too: ")
                + TextUtils.formatList(others) + ".";
    }

    static String formatRate(double rate) {
        return NumberFormats.formatSignificant(rate, 12);
    }

    static String describeRaisedCount(long keyCount) {
        return " The count is raised so that it meets your rate, for up to "
                + NumberFormats.formatCount(keyCount, "key") + ".";
    }

    /** Rounds {@code count} up to three significant digits. */
    static long roundUpCount(long count) {
        long unit = 1;
        while (count / unit >= 1_000) {
            unit *= 10;
        }
        return (count + unit - 1) / unit * unit;
    }

    static long roundUpToPowerOfTwo(double count) {
        return count <= 1 ? 1 : Long.highestOneBit((long) Math.ceil(count) - 1) * 2;
    }
}
