package org.bloomscope.desktop.screen;

import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.bloomscope.script.editor.SerialActionQueue;
import org.jspecify.annotations.Nullable;

/** Adapts a {@link SerialActionQueue} to the window: slow work runs on a background thread, with a progress dialog. */
public final class BackgroundActionRunner {
    private final ScreenServices services;
    private final SerialActionQueue queue;
    private final LatestTaskRunner taskRunner;
    private @Nullable ProgressDialog progressDialog;

    public BackgroundActionRunner(ScreenServices services, Runnable afterEachAction) {
        this.services = services;
        queue = new SerialActionQueue(error -> services.dialogLayer().reportError(error), afterEachAction);
        taskRunner = new LatestTaskRunner(services);
    }

    public boolean isBusy() {
        return queue.isSuspended();
    }

    public void run(Runnable action) {
        queue.submit(action);
    }

    /**
     * Runs {@code task} in the background, then runs the {@code Runnable} that it returns before any later action. Must
     * be called from an action.
     */
    public void continueInBackground(Supplier<Runnable> task) {
        startTask(_ -> task.get());
    }

    public <T> void continueInBackground(Supplier<T> task, Consumer<T> onSuccess) {
        continueInBackground(() -> {
            T result = task.get();
            return () -> onSuccess.accept(result);
        });
    }

    /**
     * Continues in the background with a progress dialog. The {@code task} reports its completed fraction, and must be
     * safe to cancel.
     */
    public void continueWithProgress(String title, Function<DoubleConsumer, Runnable> task) {
        ProgressDialog dialog = new ProgressDialog(services, title, this::cancel);
        progressDialog = dialog;
        startTask(isStale -> task.apply(fraction -> {
            if (isStale.getAsBoolean()) {
                throw new CancellationException();
            }
            dialog.setProgress(fraction);
        }));
    }

    /** Cancels the task that has a progress dialog, if any, and resumes with the next action. */
    public void cancel() {
        if (progressDialog != null) {
            taskRunner.cancel();
            resume(() -> {});
        }
    }

    private void startTask(LatestTaskRunner.CancellableTask<Runnable> task) {
        queue.suspend();
        taskRunner.run(
                task,
                this::resume,
                failure -> resume(() -> services.dialogLayer().reportError(failure)));
    }

    private void resume(Runnable firstAction) {
        if (progressDialog != null) {
            progressDialog.finish();
            progressDialog = null;
        }
        queue.resume(firstAction);
    }
}
