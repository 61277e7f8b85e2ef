package org.bloomscope.lesson.player;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Caches the last computed value until it is requested with different inputs. */
final class MemoizedValue<T> {
    private List<Object> inputs = List.of();
    private @Nullable T value;

    T getOrCompute(List<Object> requestedInputs, Supplier<T> supplier) {
        if (value == null || !inputs.equals(requestedInputs)) {
            value = supplier.get();
            inputs = requestedInputs;
        }
        return value;
    }
}
