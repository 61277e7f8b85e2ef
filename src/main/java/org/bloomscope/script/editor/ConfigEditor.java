package org.bloomscope.script.editor;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.LongUnaryOperator;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.core.FilterKind;
import org.bloomscope.core.FilterParameters;
import org.bloomscope.core.ParameterSpec;
import org.bloomscope.core.hash.BuiltInScheme;
import org.bloomscope.core.hash.HashScheme;
import org.bloomscope.core.hash.StrongScheme;
import org.bloomscope.core.math.FilterShape;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.core.registry.FilterKindRegistry;

/**
 * Edits the filter configuration so that reverting a parameter restores the previous filter. A kind may round the bit
 * count, and the strong scheme may replace one with too few hashes, so this records the {@link RequestedConfig} behind
 * each configuration of each document, and infers it for a reopened script. An out-of-range value throws {@link
 * InvalidInputException}.
 */
public final class ConfigEditor {
    private final LessonEditor editor;
    private final Map<ScriptDocument, Map<ConfigKey, RequestedConfig>> requestsByDocument = new WeakHashMap<>();

    /** Identifies a configuration by its displayed values, so a table scheme that gains a key still matches. */
    private record ConfigKey(FilterKind kind, FilterParameters parameters, String scheme, long seed) {
        static ConfigKey of(FilterConfig config) {
            return new ConfigKey(
                    config.kind(), config.parameters(), config.scheme().getName(), config.seed());
        }
    }

    /**
     * Thrown when custom formulas or a table cannot provide the requested hash count. See {@link #setHashCountWithStrongScheme}.
     */
    public static final class StrongSchemeRequiredException extends InvalidInputException {
        private static final long serialVersionUID = 1;

        private final int hashCount;

        private StrongSchemeRequiredException(String message, int hashCount) {
            super(message);
            this.hashCount = hashCount;
        }

        public int getHashCount() {
            return hashCount;
        }
    }

    /** A configuration that has not been applied yet. */
    public final class PendingConfig {
        private final RequestedConfig request;
        private final FilterConfig config;
        /** The alternative to apply if this configuration rejects an existing key. */
        private final Optional<PendingConfig> fallback;

        private PendingConfig(RequestedConfig request, FilterConfig config, Optional<PendingConfig> fallback) {
            this.request = request;
            this.config = config;
            this.fallback = fallback;
        }

        /** Returns an edit that rebuilds the filter from its keys. It fails if the new hashes reject a key. */
        public DeferredEdit createRebuildEdit() {
            DeferredEdit edit = configureIfChanged(editor.getConfigEdits()::configure);
            return fallback.map(PendingConfig::createRebuildEdit)
                    .map(other -> combineWithFallback(edit, other))
                    .orElse(edit);
        }

        /** Returns a rebuild edit that is coalesced with consecutive edits of {@code field} into one undo entry. */
        DeferredEdit createTypingEdit(String field) {
            return configureIfChanged(newConfig -> editor.getConfigEdits().configureCoalesced(field, newConfig));
        }

        public DeferredEdit createClearingEdit() {
            return editor.getConfigEdits().clearAndConfigure(config).andThen(this::recordRequest);
        }

        private DeferredEdit configureIfChanged(Function<FilterConfig, DeferredEdit> configure) {
            return (config.equals(getCurrentConfig()) ? DeferredEdit.NONE : configure.apply(config))
                    .andThen(this::recordRequest);
        }

        private void recordRequest() {
            getDocumentRequests().put(ConfigKey.of(config), request);
        }
    }

    public ConfigEditor(LessonEditor editor) {
        this.editor = editor;
    }

    /** Sets {@code parameter} to an entered {@code value}. */
    public PendingConfig setParameter(ParameterSpec parameter, long value) {
        return resolveParameter(parameter, getRequestedConfig().withEnteredValue(parameter, value));
    }

    /** Steps {@code parameter} for its + or − button. */
    public PendingConfig stepParameter(ParameterSpec parameter, boolean increase) {
        RequestedConfig request = getRequestedConfig();
        return findFirstEffectiveValue(
                parameter,
                request.parameters().get(parameter),
                value -> request.computeNextValue(parameter, value, increase),
                request::withParameter);
    }

    /** Increments or decrements {@code parameter} by one, for the arrow keys. */
    public PendingConfig incrementParameter(ParameterSpec parameter, boolean increase) {
        return findFirstEffectiveValue(
                parameter,
                getCurrentConfig().get(parameter),
                value -> value + (increase ? 1 : -1),
                getRequestedConfig()::withEnteredValue);
    }

    public PendingConfig setHashCountWithStrongScheme(int hashCount) {
        RequestedConfig request = getRequestedConfig().withEnteredValue(ParameterSpec.HASHES, hashCount);
        return new PendingConfig(request, request.toStrongConfig(), Optional.empty());
    }

    public PendingConfig setKind(FilterKind kind) {
        return resolveWithFallback(getRequestedConfig().withKind(kind));
    }

    public PendingConfig setSeed(long seed) {
        return resolveWithFallback(getRequestedConfig().withSeed(seed));
    }

    public PendingConfig setScheme(HashScheme scheme) {
        return resolveExactly(getRequestedConfig().withScheme(scheme));
    }

    public PendingConfig setScheme(BuiltInScheme scheme) {
        return setScheme(scheme.createScheme(getCurrentConfig().seed()));
    }

    /** Selects a standard filter with {@code shape}, which was computed for the strong scheme. */
    public PendingConfig setShape(FilterShape shape) {
        return resolveExactly(getRequestedConfig()
                .withKind(FilterKindRegistry.DEFAULT)
                .withScheme(new StrongScheme(getCurrentConfig().seed()))
                .withEnteredValue(ParameterSpec.HASHES, shape.hashCount())
                .withEnteredValue(ParameterSpec.BITS, shape.cellCount()));
    }

    /** Applies {@code next} until the resolved value changes, because a kind may round a small change away. */
    private PendingConfig findFirstEffectiveValue(
            ParameterSpec parameter,
            long from,
            LongUnaryOperator next,
            BiFunction<ParameterSpec, Long, RequestedConfig> createRequest) {
        for (long value = next.applyAsLong(from); ; value = next.applyAsLong(value)) {
            PendingConfig pending = resolveParameter(parameter, createRequest.apply(parameter, value));
            if (pending.config.get(parameter) != getCurrentConfig().get(parameter)) {
                return pending;
            }
        }
    }

    private PendingConfig resolveParameter(ParameterSpec parameter, RequestedConfig request) {
        FilterConfig strong = request.toStrongConfig();
        try {
            return resolveWithFallback(request);
        } catch (InvalidInputException e) {
            throw parameter.equals(ParameterSpec.HASHES)
                    ? new StrongSchemeRequiredException(e.getUserMessage(), strong.getHashCount())
                    : e;
        }
    }

    private PendingConfig resolveWithFallback(RequestedConfig request) {
        return new PendingConfig(
                request,
                request.resolveFrom(getCurrentConfig()),
                request.getFallback(getCurrentConfig())
                        .map(strong -> new PendingConfig(RequestedConfig.of(strong), strong, Optional.empty())));
    }

    private PendingConfig resolveExactly(RequestedConfig request) {
        return new PendingConfig(request, request.toConfig(), Optional.empty());
    }

    private static DeferredEdit combineWithFallback(DeferredEdit first, DeferredEdit second) {
        return new DeferredEdit(first.isSlow() || second.isSlow(), progress -> {
            try {
                return first.prepare().apply(progress);
            } catch (InvalidInputException _) {
                return second.prepare().apply(progress);
            }
        });
    }

    private RequestedConfig getRequestedConfig() {
        FilterConfig current = getCurrentConfig();
        RequestedConfig request = Optional.ofNullable(getDocumentRequests().get(ConfigKey.of(current)))
                .orElseGet(() -> RequestedConfig.inferFrom(
                        editor.getPlayer().getHistory(), editor.getPlayer().getCurrentStep()));
        return current.scheme().isAnyKeySupported() ? request : request.withEditedScheme(current.scheme());
    }

    private Map<ConfigKey, RequestedConfig> getDocumentRequests() {
        return requestsByDocument.computeIfAbsent(editor.getDocument(), _ -> new HashMap<>());
    }

    private FilterConfig getCurrentConfig() {
        return editor.getState().getConfig();
    }
}
