package org.bloomscope.lesson.player;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.bloomscope.io.script.BloomReader;
import org.bloomscope.io.script.BloomWriter;
import org.bloomscope.lesson.viewmodel.SceneViewModel;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.Question;
import org.bloomscope.script.model.Scene;
import org.bloomscope.script.model.StepDefinition;
import org.bloomscope.script.model.StepDisplay;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LessonPlayerNoteTimingTest {
    private static final Question QUESTION = Question.of("Will it pass?", "No", List.of("Yes"), "");

    @TempDir
    Path directory;

    @Test
    void noteIsHiddenUntilAnswerOnlyWhenNoteAfterIsSet() {
        StepDefinition questionStep = new StepDefinition(new Command.Check("kiwi"), "It stops at a 0.", QUESTION);
        LessonPlayerDriver learner = new LessonPlayerDriver(questionStep, questionStep.withNoteAfter(true));
        assertThat(learner.getCard().note()).isEqualTo("It stops at a 0.");
        learner.pressSkipOrNext();
        assertThat(learner.pressSkipOrNext().card().note()).isEmpty();
        assertThat(learner.applyEdit(learner.player.stepForward()).card().note())
                .isEmpty();
        assertThat(learner.pressSkipOrNext().card().note()).isEqualTo("It stops at a 0.");
    }

    @Test
    void slideAndPredictionNotesAreHiddenUntilAnswerWhenNoteAfterIsSet() {
        LessonPlayerDriver learner = new LessonPlayerDriver(
                new StepDefinition(
                                new Command.ShowNote(),
                                "Half.",
                                QUESTION,
                                StepDisplay.DEFAULT.withScene(Scene.Slide.DEFAULT, StepDisplay.Panel.KEYS))
                        .withNoteAfter(true),
                new StepDefinition(new Command.Check("kiwi", true), "No.", null).withNoteAfter(true));
        assertThat(((SceneViewModel.Slide) learner.player.getViewModel().scene()).note())
                .isEmpty();
        assertThat(((SceneViewModel.Slide) learner.pressSkipOrNext().scene()).note())
                .isEqualTo("Half.");
        assertThat(learner.pressSkipOrNext().card().note()).isEmpty();
        assertThat(learner.pressSkipOrNext().card().note()).isEqualTo("No.");
    }

    @Test
    void savePreservesNoteTimingAndSpeakerNote() {
        DemoScript script = DemoScript.EMPTY.withStepsInserted(
                0,
                List.of(
                        new StepDefinition(new Command.ShowNote(), "Note", QUESTION).withNoteAfter(true),
                        new StepDefinition(new Command.Add("fig")).withSpeakerNote("Wait for hands")));
        BloomWriter.save(script, directory.resolve("talk.bloom"));
        assertThat(BloomReader.open(directory.resolve("talk.bloom"))).isEqualTo(script);
        assertThat(script.findLastAnnotatedStep())
                .as("a private note is work to be saved")
                .isEqualTo(2);
    }
}
