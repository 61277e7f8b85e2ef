package org.bloomscope.desktop.screen;

import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/**
 * Runs background tasks and delivers only the result of the most recent one. Results and failures of earlier tasks are
 * discarded.
 */
public final class LatestTaskRunner {
    private final ScreenServices services;
    private volatile Object currentToken = new Object();

    /** A task that can poll {@code isStale} and stop early when it has been superseded. */
    public interface CancellableTask<T> {
        T run(BooleanSupplier isStale);
    }

    public LatestTaskRunner(ScreenServices services) {
        this.services = services;
    }

    public <T> void run(CancellableTask<T> task, Consumer<T> onSuccess) {
        run(task, onSuccess, services.dialogLayer()::reportError);
    }

    public <T> void run(CancellableTask<T> task, Consumer<T> onSuccess, Consumer<Throwable> onFailure) {
        cancel();
        Object token = currentToken;
        BooleanSupplier isStale = () -> !token.equals(currentToken);
        services.runInBackground(
                () -> task.run(isStale), skipIfStale(isStale, onSuccess), skipIfStale(isStale, onFailure));
    }

    public void cancel() {
        currentToken = new Object();
    }

    private static <T> Consumer<T> skipIfStale(BooleanSupplier isStale, Consumer<T> action) {
        return value -> {
            if (!isStale.getAsBoolean()) {
                action.accept(value);
            }
        };
    }
}
