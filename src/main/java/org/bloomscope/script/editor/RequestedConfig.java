package org.bloomscope.script.editor;

import java.util.Optional;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.core.FilterKind;
import org.bloomscope.core.FilterParameters;
import org.bloomscope.core.ParameterSpec;
import org.bloomscope.core.hash.HashScheme;
import org.bloomscope.core.hash.StrongScheme;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.script.playback.ExecutionHistory;

/**
 * The configuration that the user requested, before a kind rounds the bit count or the strong scheme is substituted.
 *
 * @param enteredValues the last entered value of each parameter, which its + and − buttons also stop at
 * @param requestedHashCount the hash count before a scheme reduced it
 */
public record RequestedConfig(
        FilterKind kind,
        FilterParameters parameters,
        HashScheme scheme,
        long seed,
        FilterParameters enteredValues,
        int requestedHashCount) {
    public static RequestedConfig of(FilterConfig config) {
        return new RequestedConfig(
                config.kind(),
                config.parameters(),
                config.scheme(),
                config.seed(),
                config.parameters(),
                config.getHashCount());
    }

    /** Infers the configuration that was requested for step {@code stepNumber} from the steps up to it. */
    public static RequestedConfig inferFrom(ExecutionHistory history, int stepNumber) {
        return ConfigInference.inferRequest(history, stepNumber);
    }

    /**
     * The settings that replace {@code current} when no scheme was explicitly chosen. The strong scheme replaces one that
     * does not fit, but replaces custom hashes that are in use only when a new kind requires it.
     */
    public FilterConfig resolveFrom(FilterConfig current) {
        boolean keepsCustomHashes =
                !current.scheme().isAnyKeySupported() && (kind.isAnySchemeSupported() || kind.equals(current.kind()));
        return keepsCustomHashes ? toConfig() : tryToConfig().orElseGet(this::toStrongConfig);
    }

    /** The settings to use if {@link #resolveFrom} restores custom hashes that reject a key added since their last use. */
    public Optional<FilterConfig> getFallback(FilterConfig current) {
        return resolveFrom(current).scheme().isAnyKeySupported()
                        || !current.scheme().isAnyKeySupported()
                ? Optional.empty()
                : Optional.of(toStrongConfig());
    }

    public FilterConfig toConfig() {
        return new FilterConfig(kind, parameters, scheme, seed);
    }

    /** Returns the configuration, or empty if the scheme is incompatible with the parameters. */
    private Optional<FilterConfig> tryToConfig() {
        try {
            return Optional.of(toConfig());
        } catch (InvalidInputException _) {
            return Optional.empty();
        }
    }

    FilterConfig toStrongConfig() {
        return new FilterConfig(kind, parameters, new StrongScheme(seed), seed);
    }

    /**
     * Returns the value adjacent to {@code value}: the next integer or, for a doubling parameter, the next power of two
     * or the last entered value.
     */
    long computeNextValue(ParameterSpec parameter, long value, boolean increase) {
        if (!parameter.exponential()) {
            return value + (increase ? 1 : -1);
        }
        long power = increase ? 2 * Long.highestOneBit(value) : Long.highestOneBit(value - 1);
        long enteredValue = enteredValues.get(parameter);
        return Math.min(value, power) < enteredValue && enteredValue < Math.max(value, power) ? enteredValue : power;
    }

    public RequestedConfig withParameter(ParameterSpec parameter, long value) {
        return new RequestedConfig(
                kind,
                parameters.with(parameter, value),
                scheme,
                seed,
                enteredValues,
                parameter.equals(ParameterSpec.HASHES) ? (int) value : requestedHashCount);
    }

    RequestedConfig withEnteredValue(ParameterSpec parameter, long value) {
        return new RequestedConfig(
                        kind, parameters, scheme, seed, enteredValues.with(parameter, value), requestedHashCount)
                .withParameter(parameter, value);
    }

    public RequestedConfig withKind(FilterKind newKind) {
        return new RequestedConfig(newKind, parameters, scheme, seed, enteredValues, requestedHashCount);
    }

    public RequestedConfig withSeed(long newSeed) {
        return new RequestedConfig(
                kind,
                parameters,
                scheme.isIdeal() ? new StrongScheme(newSeed) : scheme,
                newSeed,
                enteredValues,
                requestedHashCount);
    }

    /** Returns a copy with {@code newScheme} and a hash count that it supports. */
    public RequestedConfig withScheme(HashScheme newScheme) {
        int hashes = newScheme.adjustHashCount(
                newScheme.isAnyKeySupported() ? requestedHashCount : (int) parameters.get(ParameterSpec.HASHES));
        return new RequestedConfig(
                kind,
                parameters.with(ParameterSpec.HASHES, hashes),
                newScheme,
                seed,
                enteredValues,
                requestedHashCount);
    }

    /** Returns a copy with the edited scheme {@code custom}, keeping the hash count. */
    public RequestedConfig withEditedScheme(HashScheme custom) {
        return new RequestedConfig(kind, parameters, custom, seed, enteredValues, requestedHashCount);
    }
}
