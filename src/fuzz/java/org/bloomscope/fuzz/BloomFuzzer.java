package org.bloomscope.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.StringReader;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.Notation;
import org.bloomscope.io.course.Course;
import org.bloomscope.io.script.BloomReader;
import org.bloomscope.io.script.BloomWriter;
import org.bloomscope.lesson.player.ActiveQuestion;
import org.bloomscope.lesson.player.LessonTextValidator;
import org.bloomscope.lesson.slide.SlideRenderer;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.Scene;
import org.bloomscope.script.playback.ExecutionHistory;
import org.bloomscope.script.playback.PlaybackSnapshot;
import org.bloomscope.view.messages.BoardMessages;
import org.bloomscope.view.messages.verdict.Captions;

/**
 * Checks that any text is either rejected with a {@link InvalidInputException}, or is a script that plays to its end,
 * renders, and round-trips unchanged.
 */
public final class BloomFuzzer {
    private BloomFuzzer() {}

    /** Instruments most classes before inputs are timed, because that is slow enough to be reported as a timeout. */
    public static void fuzzerInitialize() throws IOException {
        fuzzerTestOneInput(
                BloomWriter.toBytes(Course.getBuiltIn().lessons().getFirst().load()));
    }

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        DemoScript script;
        ExecutionHistory history;
        try {
            script = readScript(input);
            history = ExecutionHistory.of(script);
        } catch (InvalidInputException _) {
            return;
        }
        for (int frame = 0; frame <= history.getLastFrame(); frame++) {
            PlaybackSnapshot snapshot = history.createSnapshot(frame, true);
            if (snapshot.computeCells().length == 0
                    || (ActiveQuestion.from(snapshot).isEmpty()
                            && Captions.createCaption(snapshot).headline().isEmpty())
                    || snapshot.getHashProgress().stream()
                            .anyMatch(progress -> BoardMessages.formatHashValue(progress, snapshot)
                                    .isEmpty())) {
                throw new AssertionError("Nothing to show at frame " + frame);
            }
        }
        LessonTextValidator.findWarnings(history);
        SlideRenderer renderer =
                new SlideRenderer(script.title(), history, SlideRenderer.Aspect.NARROW, Notation.DEFAULT);
        for (int step = 1; step <= history.size(); step++) {
            // A measurement is slow by design, and would be reported as a timeout.
            if (!(script.getDefinition(step).display().scene() instanceof Scene.Measure)) {
                try {
                    renderer.render(history.getLastFrameOf(step));
                } catch (InvalidInputException _) {
                    // A scene's inputs are parsed, and may be rejected, only when it is rendered.
                }
            }
        }
        if (!readScript(BloomWriter.toBytes(script)).equals(script)) {
            throw new AssertionError("Saving changed the demo");
        }
    }

    private static DemoScript readScript(byte[] bytes) throws IOException {
        return BloomReader.read(new StringReader(new String(bytes, UTF_8)));
    }
}
