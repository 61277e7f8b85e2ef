package org.bloomscope.desktop.screen;

import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A view that is created on first use, to avoid startup cost. */
public final class LazyView<T> {
    private final Supplier<T> factory;
    private @Nullable T view;

    public LazyView(Supplier<T> factory) {
        this.factory = factory;
    }

    public T get() {
        if (view == null) {
            view = factory.get();
        }
        return view;
    }

    public Optional<T> getIfCreated() {
        return Optional.ofNullable(view);
    }
}
