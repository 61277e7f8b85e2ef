package org.bloomscope.lesson.player;

import java.util.Optional;
import org.bloomscope.common.markup.Markup;
import org.bloomscope.common.markup.SymbolMapping;
import org.bloomscope.lesson.question.ResolvedQuestion;
import org.bloomscope.script.editor.Branch;
import org.bloomscope.script.editor.LessonEditor;
import org.bloomscope.script.playback.ExecutionHistory;
import org.bloomscope.script.playback.PlaybackSnapshot;
import org.bloomscope.script.playback.ScriptPlayer;

/**
 * The content that only the speaker sees. It is separate from {@link LessonViewModel}, so that no renderer of that
 * model can show it to the audience.
 *
 * @param note the step's speaker note, in markup
 * @param answer the pending question's answer and explanation, in markup
 * @param preview where playback stops next. It is empty at the end of the script.
 */
public record SpeakerNotes(String note, Optional<String> answer, Optional<Preview> preview) {
    /** A frame of {@code history}, and whether it belongs to the step on screen. */
    public record Preview(ExecutionHistory history, int frame, boolean isInCurrentStep) {}

    public static SpeakerNotes of(LessonPlayer player) {
        SpeakerNotes notes = createUnmapped(player);
        SymbolMapping mapping = player.getSymbolMapping();
        return new SpeakerNotes(mapping.mapMarkup(notes.note), notes.answer.map(mapping::mapMarkup), notes.preview);
    }

    private static SpeakerNotes createUnmapped(LessonPlayer player) {
        LessonEditor editor = player.getEditor();
        Optional<ActiveQuestion> goal = player.findGoalInProgress();
        if (goal.isPresent()) {
            return createForGoal(player, goal.get());
        }
        ScriptPlayer scriptPlayer = editor.getPlayer();
        ExecutionHistory history = scriptPlayer.getHistory();
        PlaybackSnapshot snapshot = scriptPlayer.getSnapshot();
        Optional<Branch> branch = editor.getBranch();
        int step = Math.min(snapshot.stepNumber(), branch.map(Branch::afterStep).orElse(Integer.MAX_VALUE));
        Optional<Integer> nextFrame = scriptPlayer.getTargetFrame() < history.getLastFrame()
                ? Optional.of(history.findNextStop(scriptPlayer.getTargetFrame()))
                : branch.map(Branch::returnFrame);
        return new SpeakerNotes(
                history.getDefinition(step).speakerNote(),
                // A branch may have started from a pending question.
                ActiveQuestion.from(snapshot)
                        .filter(ActiveQuestion::isPending)
                        .or(() -> branch.filter(activeBranch ->
                                        history.findStepAtFrame(activeBranch.returnFrame()) == activeBranch.afterStep())
                                .flatMap(activeBranch ->
                                        ActiveQuestion.from(history.createSnapshot(activeBranch.returnFrame(), true)))
                                .filter(ActiveQuestion::isPending))
                        .map(activeQuestion -> formatAnswer(activeQuestion.question())),
                nextFrame.map(
                        frame -> new Preview(history, frame, history.findStepAtFrame(frame) == snapshot.stepNumber())));
    }

    /**
     * Creates the notes during a goal. The branch's history lacks the later steps, so the preview uses the lesson's
     * history.
     */
    private static SpeakerNotes createForGoal(LessonPlayer player, ActiveQuestion goal) {
        ExecutionHistory lesson = player.getLessonHistory();
        int answerFrame = lesson.getLastFrameOf(goal.step());
        int nextFrame = goal.isPending() ? answerFrame : lesson.findNextStop(answerFrame);
        return new SpeakerNotes(
                lesson.getDefinition(goal.step()).speakerNote(),
                Optional.of(goal)
                        .filter(ActiveQuestion::isPending)
                        .map(activeQuestion -> formatAnswer(activeQuestion.question())),
                Optional.of(new Preview(lesson, nextFrame, goal.isPending()))
                        .filter(_ -> goal.isPending() || answerFrame < lesson.getLastFrame()));
    }

    private static String formatAnswer(ResolvedQuestion question) {
        String answer = question.formatAnswer();
        return Markup.joinSentences(answer.isEmpty() ? "It has no single answer." : answer, question.explanation());
    }
}
