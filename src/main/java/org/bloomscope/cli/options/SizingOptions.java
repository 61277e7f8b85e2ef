package org.bloomscope.cli.options;

import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.NumberParser;
import org.bloomscope.core.FilterKind;
import org.bloomscope.core.math.SizingQuery;
import org.bloomscope.core.math.SizingSolver;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/**
 * The options that size a filter: any two of item count, size and false-positive rate, and optionally the hash count.
 */
public final class SizingOptions {
    @Option(
            names = "--items",
            paramLabel = "N",
            converter = OptionConverters.KeyCountConverter.class,
            description = "How many keys: 1,000,000, 1e6 or 1M.")
    private @Nullable Long keyCount;

    // Parsed only once the item count is known, because the size may be specified in bits per item.
    @Option(
            names = "--bits",
            paramLabel = "SIZE",
            description = "The filter's size: 8M (bits), 2^32, 512MB or \"10 bits per key\".")
    private @Nullable String sizeText;

    @Option(
            names = "--rate",
            paramLabel = "P",
            converter = OptionConverters.RateConverter.class,
            description = "The target false-positive rate: 1%%, 0.01 or \"1 in 100\".")
    private @Nullable Double rate;

    @Option(
            names = "--hashes",
            paramLabel = "K",
            converter = OptionConverters.HashCountConverter.class,
            description = "1 to 64. Default: the best number.")
    private @Nullable Integer hashCount;

    @Option(
            names = "--kind",
            paramLabel = "KIND",
            converter = OptionConverters.KindConverter.class,
            completionCandidates = OptionConverters.KindCandidates.class,
            description = "One of ${COMPLETION-CANDIDATES}. Default: the first.")
    private FilterKind kind = FilterKindRegistry.DEFAULT;

    public FilterKind getKind() {
        return kind;
    }

    public SizingQuery toQuery() {
        return createQuery(
                keyCount == null ? OptionalLong.empty() : OptionalLong.of(keyCount),
                "Give two of --items, --bits and --rate, and the third is calculated.");
    }

    public SizingQuery toQueryForWordList(long wordListSize) {
        if (keyCount != null) {
            throw new InvalidInputException("Give either --items or --words.");
        }
        return createQuery(OptionalLong.of(wordListSize), "With --words, give either --bits or --rate.");
    }

    private SizingQuery createQuery(OptionalLong resolvedKeyCount, String usageMessage) {
        if ((resolvedKeyCount.isPresent() ? 1 : 0) + (sizeText == null ? 0 : 1) + (rate == null ? 0 : 1) != 2) {
            throw new InvalidInputException(usageMessage);
        }
        return new SizingQuery(
                resolvedKeyCount,
                sizeText == null
                        ? OptionalLong.empty()
                        : OptionalLong.of(NumberParser.parseBits(sizeText, resolvedKeyCount, SizingSolver.MAX_BITS)),
                rate == null ? OptionalDouble.empty() : OptionalDouble.of(rate),
                hashCount == null ? OptionalInt.empty() : OptionalInt.of(hashCount));
    }
}
