package org.bloomscope.lesson.player;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.Question;
import org.bloomscope.script.model.Scene;
import org.bloomscope.script.model.StepDefinition;
import org.bloomscope.script.model.StepDisplay;
import org.junit.jupiter.api.Test;

class LessonPlayerHashStepsTest {
    private static final StepDisplay HASH_STEPS_DISPLAY =
            StepDisplay.DEFAULT.withScene(Scene.Board.DEFAULT, StepDisplay.Panel.HASH_STEPS);
    private static final Question INDEX_QUESTION = new Question("Where does its first hash land?", List.of(), "30", "");
    private static final Command ADD_APPLE = new Command.Add("apple");

    @Test
    void hashStepsAreHiddenUntilAnswerWhenKeyHasNotPlayed() {
        LessonPlayerDriver learner =
                new LessonPlayerDriver(new StepDefinition(ADD_APPLE, "", INDEX_QUESTION, HASH_STEPS_DISPLAY));
        learner.applyEdit(learner.player.goToStep(1));
        assertThat(learner.getBoardScene().panel().type()).isEqualTo(StepDisplay.Panel.KEYS);
        learner.submitAnswer("30");
        assertThat(learner.getBoardScene().panel().type()).isEqualTo(StepDisplay.Panel.HASH_STEPS);
    }

    @Test
    void hashStepsStayVisibleWhenKeyHasPlayed() {
        LessonPlayerDriver learner = new LessonPlayerDriver(
                new StepDefinition(ADD_APPLE),
                new StepDefinition(new Command.ShowNote(), "", INDEX_QUESTION, HASH_STEPS_DISPLAY));
        learner.applyEdit(learner.player.goToStep(2));
        assertThat(learner.getBoardScene().panel().type()).isEqualTo(StepDisplay.Panel.HASH_STEPS);
    }
}
