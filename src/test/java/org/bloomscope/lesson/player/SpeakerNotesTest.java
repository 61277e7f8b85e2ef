package org.bloomscope.lesson.player;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.bloomscope.io.course.LessonEntry;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.Question;
import org.bloomscope.script.model.StepDefinition;
import org.bloomscope.script.playback.PlaybackSnapshot;
import org.junit.jupiter.api.Test;

class SpeakerNotesTest {
    private final LessonPlayerDriver speaker = new LessonPlayerDriver(
            new StepDefinition(new Command.ShowNote(), "Hello", null).withSpeakerNote("Welcome them"),
            new StepDefinition(
                            new Command.ShowNote(),
                            "",
                            Question.of("How many?", "3", List.of("4"), "One for each hash."))
                    .withSpeakerNote("Count hands"));

    @Test
    void answerIsPresentOnlyWhenQuestionIsPending() {
        assertNotes("Welcome them", Optional.empty(), Optional.of(2));
        speaker.pressNext();
        assertNotes("Count hands", Optional.of("The answer is “3”. One for each hash."), Optional.of(3));
        speaker.pressSkip();
        assertNotes("Count hands", Optional.empty(), Optional.empty());
    }

    @Test
    void ofKeepsNoteAndPreviewsReturnWhenOnBranch() {
        speaker.applyEdit(speaker.actions.add("fig"));
        assertNotes("Welcome them", Optional.empty(), Optional.of(1));
    }

    @Test
    void answerIsPresentWhenBranchStartsFromPendingQuestion() {
        DemoScript script = speaker.editor.getDocument().getScript();
        LessonPlayerDriver reordered = new LessonPlayerDriver(script.getDefinition(2), script.getDefinition(1));
        reordered.applyEdit(reordered.actions.add("fig"));
        assertThat(SpeakerNotes.of(reordered.player).answer())
                .hasValueSatisfying(answer -> assertThat(answer).contains("“3”"));
    }

    @Test
    void previewIsWhereNextStopsWhenGoalIsRevealed() {
        for (LessonEntry lesson : LessonEntry.ALL) {
            LessonPlayerDriver presenter = new LessonPlayerDriver(lesson.load());
            presenter.player.setPresenting(true);
            for (int step = 1; step < presenter.editor.getDocument().getScript().size(); step++) {
                if (presenter
                        .applyEdit(presenter.player.goToStep(step))
                        .controls()
                        .tool()
                        .isPresent()) {
                    presenter.pressNext();
                    SpeakerNotes notes = SpeakerNotes.of(presenter.player);
                    SpeakerNotes.Preview preview = notes.preview().orElseThrow();
                    PlaybackSnapshot expected = presenter.pressNext().snapshot();

                    assertThat(notes.answer()).isEmpty();
                    assertThat(preview.isInCurrentStep()).isFalse();
                    assertThat(preview.frame())
                            .isEqualTo(presenter.editor.getPlayer().getFrame());
                    assertThat(preview.history()
                                    .createSnapshot(preview.frame(), true)
                                    .step()
                                    .getDefinition())
                            .isEqualTo(expected.step().getDefinition());
                }
            }
        }
    }

    private void assertNotes(String note, Optional<String> answer, Optional<Integer> previewFrame) {
        SpeakerNotes notes = SpeakerNotes.of(speaker.player);
        assertThat(notes.note()).isEqualTo(note);
        assertThat(notes.answer()).isEqualTo(answer);
        assertThat(notes.preview().map(SpeakerNotes.Preview::frame)).isEqualTo(previewFrame);
    }
}
