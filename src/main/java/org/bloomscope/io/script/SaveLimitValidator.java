package org.bloomscope.io.script;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.StepDefinition;
import tools.jackson.databind.node.ObjectNode;

/**
 * Rejects an edit whose result {@link BloomWriter} would reject. It runs on every keystroke in a note, so it caches the
 * size of each step between calls and measures only new steps.
 */
public final class SaveLimitValidator implements Consumer<DemoScript> {
    /** Space reserved for the title, which saving under a new file name adds. */
    private static final JsonSize TITLE_RESERVED_SIZE = new JsonSize(2_000, 2);

    // Keyed by identity, since comparing two commands would iterate over all their keys.
    private IdentityHashMap<Object, JsonSize> sizeCache = new IdentityHashMap<>();

    @Override
    public synchronized void accept(DemoScript script) {
        try {
            BloomFormat.requireWithinLimits(script);
            estimateSize(script).plus(TITLE_RESERVED_SIZE).requireWithinLimits();
        } catch (InvalidInputException e) {
            throw new InvalidInputException("That would make the demo too large to save. " + e.getUserMessage());
        }
    }

    /** Returns an upper bound on the serialized size of {@code script}, within a few bytes per step. */
    JsonSize estimateSize(DemoScript script) {
        IdentityHashMap<Object, JsonSize> previousCache = sizeCache;
        sizeCache = new IdentityHashMap<>();
        JsonSize total = JsonSize.of(BloomWriter.encode(BloomWriter.toJson(script.truncateAfter(0))));
        for (StepDefinition definition : script.definitions()) {
            total = total.plus(
                    getCachedSize(definition.command(), previousCache, () -> CommandCodec.write(definition.command())));
            if (definition.isAnnotated() || definition.hasQuestionOrPrediction()) {
                total = total.plus(
                        getCachedSize(definition, previousCache, () -> BloomWriter.encodeAnnotations(definition)));
            }
        }
        return total;
    }

    private JsonSize getCachedSize(
            Object cacheKey, IdentityHashMap<Object, JsonSize> previousCache, Supplier<ObjectNode> jsonSupplier) {
        // Wrapping the node in a list gives it the same layout as in the file.
        return sizeCache.computeIfAbsent(
                cacheKey,
                _ -> Objects.requireNonNullElseGet(
                        previousCache.get(cacheKey),
                        () -> JsonSize.of(BloomWriter.encode(List.of(jsonSupplier.get())))));
    }
}
