package org.bloomscope.script.editor;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;

/**
 * Runs actions in submission order on the calling thread. An action that starts asynchronous work calls
 * {@link #suspend()}, which defers later actions until {@link #resume}. Not thread-safe.
 */
public final class SerialActionQueue {
    private final Deque<Runnable> pendingActions = new ArrayDeque<>();
    private final Consumer<RuntimeException> errorHandler;
    private final Runnable afterDrain;
    private boolean suspended;

    /**
     * @param errorHandler receives an exception that an action throws. Later actions still run, unless it rethrows.
     * @param afterDrain runs at the end of each submit or resume, when the queue is empty or suspended
     */
    public SerialActionQueue(Consumer<RuntimeException> errorHandler, Runnable afterDrain) {
        this.errorHandler = errorHandler;
        this.afterDrain = afterDrain;
    }

    public void submit(Runnable action) {
        submitAll(List.of(action));
    }

    /** Enqueues all {@code actions} before it runs the first. */
    public void submitAll(List<Runnable> actions) {
        pendingActions.addAll(actions);
        drain();
    }

    public boolean isSuspended() {
        return suspended;
    }

    public void suspend() {
        suspended = true;
    }

    /** Runs {@code continuation}, and then the deferred actions. */
    public void resume(Runnable continuation) {
        suspended = false;
        pendingActions.addFirst(continuation);
        drain();
    }

    private void drain() {
        while (!suspended && !pendingActions.isEmpty()) {
            try {
                pendingActions.remove().run();
            } catch (RuntimeException e) {
                errorHandler.accept(e);
            }
        }
        afterDrain.run();
    }
}
