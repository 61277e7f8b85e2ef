package org.bloomscope.desktop.screen;

import org.bloomscope.desktop.controls.DialogLayer;
import org.bloomscope.desktop.controls.Meter;
import org.bloomscope.desktop.host.FrameClock;
import org.jspecify.annotations.Nullable;

/** A progress dialog with a Cancel button. It opens after a delay, so it never appears for a short task. */
final class ProgressDialog {
    private static final long SHOW_DELAY_NANOS = 400_000_000;

    private final DialogLayer dialogLayer;
    private final String title;
    private final Runnable onCancel;
    private final FrameClock.Loop loop;
    private final Meter meter = new Meter();
    private DialogLayer.@Nullable DialogHandle dialog;
    private long totalNanos;
    private volatile double progress;

    ProgressDialog(ScreenServices services, String title, Runnable onCancel) {
        dialogLayer = services.dialogLayer();
        this.title = title;
        this.onCancel = onCancel;
        meter.setId("working-progress");
        meter.setPrefWidth(420);
        loop = services.host().clock().createLoop(this::updateDialog);
        loop.setRunning(true);
    }

    /** Sets the completed {@code fraction}. Can be called on any thread. */
    void setProgress(double fraction) {
        progress = fraction;
    }

    void finish() {
        loop.setRunning(false);
        if (dialog != null) {
            dialog.setOnClosed(() -> {});
            dialog.close();
        }
    }

    private void updateDialog(long elapsedNanos) {
        totalNanos += elapsedNanos;
        meter.setFraction(progress);
        if (dialog == null && totalNanos >= SHOW_DELAY_NANOS) {
            dialog = dialogLayer.openDialog(title, meter, dialogLayer.createDialogButton("Cancel", () -> {}));
            dialog.setOnClosed(onCancel);
        }
    }
}
