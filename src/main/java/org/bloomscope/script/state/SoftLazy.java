package org.bloomscope.script.state;

import java.lang.ref.SoftReference;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A lazily computed, softly referenced value, which is recomputed if it was garbage collected. */
public final class SoftLazy<T> {
    private final Supplier<T> supplier;
    private volatile @Nullable SoftReference<T> cached;

    public SoftLazy(Supplier<T> supplier) {
        this.supplier = supplier;
    }

    public T get() {
        return getIfCached().orElseGet(() -> {
            T value = supplier.get();
            cached = new SoftReference<>(value);
            return value;
        });
    }

    Optional<T> getIfCached() {
        return Optional.ofNullable(cached).map(SoftReference::get);
    }
}
