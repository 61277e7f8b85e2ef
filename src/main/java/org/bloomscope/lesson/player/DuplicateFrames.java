package org.bloomscope.lesson.player;

import org.bloomscope.script.model.PublicStepDefinition;
import org.bloomscope.script.model.Scene;
import org.bloomscope.script.playback.ExecutionHistory;
import org.bloomscope.script.playback.Frame;
import org.bloomscope.script.playback.PlaybackSnapshot;
import org.bloomscope.view.messages.verdict.Captions;
import org.bloomscope.view.messages.verdict.Verdict;

/** Detects the frames whose slide repeats that of the previous frame. */
final class DuplicateFrames {
    private DuplicateFrames() {}

    /**
     * Returns whether {@code frame} only completes an update whose last hash is already displayed. A slide shows the
     * step's note instead of the verdict of such an update, so neither the cells nor the caption change.
     */
    static boolean isDuplicate(ExecutionHistory history, int frame) {
        PlaybackSnapshot snapshot = history.createSnapshot(frame, true);
        PublicStepDefinition definition = snapshot.step().getDefinition();
        if (snapshot.frame().phase() != Frame.Phase.DONE
                || definition.note().isEmpty()
                || definition.noteAfter()
                || !(definition.display().scene() instanceof Scene.Board)) {
            return false;
        }
        PlaybackSnapshot previous = history.createSnapshot(frame - 1, true);
        Verdict verdict = Captions.createCaption(snapshot);
        return previous.frame().phase() == Frame.Phase.EVENT
                && previous.getCurrentEvent()
                        .filter(event -> event.hash() != PlaybackSnapshot.NO_HASH)
                        .isPresent()
                && verdict.tone() == Verdict.Tone.CHANGED
                && !verdict.isError();
    }
}
