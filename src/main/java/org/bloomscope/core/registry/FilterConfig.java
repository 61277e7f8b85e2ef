package org.bloomscope.core.registry;

import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.core.Filter;
import org.bloomscope.core.FilterKind;
import org.bloomscope.core.FilterParameters;
import org.bloomscope.core.ParameterSpec;
import org.bloomscope.core.hash.ClassicScheme;
import org.bloomscope.core.hash.HashScheme;
import org.bloomscope.core.hash.StrongScheme;
import org.bloomscope.core.math.FilterShape;

/**
 * The configuration of a filter on the Explore screen.
 *
 * @param seed the seed of the strong scheme, retained while another scheme is selected
 */
public record FilterConfig(FilterKind kind, FilterParameters parameters, HashScheme scheme, long seed) {
    public static final int MAX_BITS = ParameterSpec.BITS.max();
    public static final int MAX_HASHES = ParameterSpec.HASHES.max();
    public static final FilterConfig DEFAULT =
            new FilterConfig(FilterKindRegistry.DEFAULT, FilterParameters.DEFAULT, new ClassicScheme(), 0);

    public FilterConfig {
        for (ParameterSpec parameter : FilterKindRegistry.getParameterSpecs()) {
            long value = parameters.get(parameter);
            if (value < parameter.min() || value > parameter.max()) {
                throw new InvalidInputException("A filter here has " + parameter.min() + " to "
                        + NumberFormats.formatCount(parameter.max()) + " " + NumberFormats.pluralize(parameter.unit())
                        + ", not " + NumberFormats.formatCount(value) + ".");
            }
        }
        parameters = kind.normalizeParameters(parameters);
        if (kind.getCellCount(parameters, 0) > MAX_BITS) {
            throw new InvalidInputException("A filter here has up to "
                    + NumberFormats.formatCount(MAX_BITS, kind.getCellName()) + " in all, and this would have "
                    + NumberFormats.formatCount(kind.getCellCount(parameters, 0)) + ".");
        }
        kind.requireCompatible(parameters, scheme);
    }

    public int get(ParameterSpec parameter) {
        return (int) parameters.get(parameter);
    }

    public int getBitCount() {
        return get(ParameterSpec.BITS);
    }

    public int getHashCount() {
        return get(ParameterSpec.HASHES);
    }

    public FilterShape getShape() {
        return parameters.getShape();
    }

    /**
     * Returns a copy with {@code parameter} set to {@code value}, switching to the strong scheme if the classic scheme
     * has too few hash functions.
     */
    public FilterConfig with(ParameterSpec parameter, long value) {
        boolean exceedsClassicHashCount = parameter.equals(ParameterSpec.HASHES)
                && scheme instanceof ClassicScheme
                && value > ClassicScheme.HASH_COUNT;
        return new FilterConfig(
                kind,
                parameters.with(parameter, value),
                exceedsClassicHashCount ? new StrongScheme(seed) : scheme,
                seed);
    }

    public FilterConfig withBits(int bitCount) {
        return with(ParameterSpec.BITS, bitCount);
    }

    public FilterConfig withHashes(int hashCount) {
        return with(ParameterSpec.HASHES, hashCount);
    }

    /** Returns a copy that uses {@code newScheme}, with the hash count adjusted to that scheme. */
    public FilterConfig withScheme(HashScheme newScheme) {
        return new FilterConfig(
                kind,
                parameters.with(ParameterSpec.HASHES, newScheme.adjustHashCount(getHashCount())),
                newScheme,
                seed);
    }

    public FilterConfig withSeed(long newSeed) {
        return new FilterConfig(kind, parameters, new StrongScheme(newSeed), newSeed);
    }

    /** Returns a copy that uses {@code newKind}, switching to the strong scheme if that kind requires it. */
    public FilterConfig withKind(FilterKind newKind) {
        return new FilterConfig(
                newKind, parameters, newKind.isAnySchemeSupported() ? scheme : new StrongScheme(seed), seed);
    }

    public Filter createEmptyFilter() {
        return kind.createEmpty(parameters, scheme, MAX_BITS);
    }
}
