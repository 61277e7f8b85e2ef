package org.bloomscope.analysis.sizing;

import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.Supplier;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.NumberParser;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.core.FilterKind;
import org.bloomscope.core.math.FilterShape;
import org.bloomscope.core.math.SizingQuery;
import org.bloomscope.core.math.SizingQuery.Unknown;
import org.bloomscope.core.math.SizingSolver;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.bloomscope.script.model.Scene;

/**
 * The unparsed text of a sizing query and a kind, from a form or a lesson step. The text of the unknown is ignored, and
 * blank {@code hashes} means the optimal count.
 */
public record SizingInput(Unknown unknown, String keys, String bits, String rate, String hashes, String kind) {
    public static final String ALL_KINDS = "all";

    /** Creates an input from {@code inputs}. Missing values default to a million keys, 1% and the default kind. */
    public static SizingInput of(Scene.Sizing inputs) {
        String keys = getOrDefault(inputs.keys(), "");
        String bits = getOrDefault(inputs.bits(), "");
        String rate = getOrDefault(inputs.rate(), "");
        if (!keys.isEmpty() && !bits.isEmpty() && !rate.isEmpty()) {
            throw new InvalidInputException("Give two of keys, bits and rate, and the third is calculated.");
        }
        String kind = getOrDefault(inputs.kind(), FilterKindRegistry.DEFAULT.getName());
        return new SizingInput(
                bits.isEmpty() ? Unknown.BITS : rate.isEmpty() ? Unknown.RATE : Unknown.KEYS,
                keys.isEmpty() ? "1,000,000" : keys,
                bits,
                rate.isEmpty() ? "1%" : rate,
                getOrDefault(inputs.hashes(), ""),
                kind.equalsIgnoreCase(ALL_KINDS)
                        ? ALL_KINDS
                        : FilterKindRegistry.parseKind(kind).getName());
    }

    /** Returns {@code input} trimmed, or {@code defaultValue} if it is missing or blank. */
    public static String getOrDefault(Optional<String> input, String defaultValue) {
        String trimmedInput = TextUtils.trim(input.orElse(""));
        return trimmedInput.isEmpty() ? defaultValue : trimmedInput;
    }

    /** Returns the map from which {@link #of} recreates this input. */
    public Scene.Sizing toMap() {
        return new Scene.Sizing(
                toInput(keys, unknown != Unknown.KEYS),
                toInput(bits, unknown != Unknown.BITS),
                toInput(rate, unknown != Unknown.RATE),
                toInput(hashes, hasConfigurableHashCount()),
                toInput(kind, !kind.equals(FilterKindRegistry.DEFAULT.getName())));
    }

    private static Optional<String> toInput(String text, boolean isUsed) {
        return isUsed && !TextUtils.trim(text).isEmpty() ? Optional.of(text) : Optional.empty();
    }

    /** Empty when all kinds are chosen. */
    public Optional<FilterKind> getSingleKind() {
        return kind.equals(ALL_KINDS) ? Optional.empty() : Optional.of(FilterKindRegistry.parseKind(kind));
    }

    public boolean hasConfigurableHashCount() {
        return getSingleKind().filter(FilterSpec::hasConfigurableHashCount).isPresent();
    }

    /** Parses one input, so that a form can report which field is invalid. */
    public interface FieldReader {
        <T> T readField(String key, Supplier<T> parser);
    }

    public SizingQuery parseQuery() {
        return parseQuery(new FieldReader() {
            @Override
            public <T> T readField(String key, Supplier<T> parser) {
                return parser.get();
            }
        });
    }

    public SizingQuery parseQuery(FieldReader reader) {
        OptionalLong count = unknown == Unknown.KEYS
                ? OptionalLong.empty()
                : OptionalLong.of(
                        reader.readField("items", () -> NumberParser.parseCount("keys", keys, SizingSolver.MAX_KEYS)));
        return new SizingQuery(
                count,
                unknown == Unknown.BITS
                        ? OptionalLong.empty()
                        : OptionalLong.of(reader.readField(
                                "bits", () -> NumberParser.parseBits(bits, count, SizingSolver.MAX_BITS))),
                unknown == Unknown.RATE
                        ? OptionalDouble.empty()
                        : OptionalDouble.of(reader.readField("rate", () -> NumberParser.parseRate(rate))),
                TextUtils.trim(hashes).isEmpty() || !hasConfigurableHashCount()
                        ? OptionalInt.empty()
                        : OptionalInt.of(reader.readField("hashes", () ->
                                (int) NumberParser.parseCount("hashes", hashes, FilterShape.MAX_HASHES))));
    }
}
