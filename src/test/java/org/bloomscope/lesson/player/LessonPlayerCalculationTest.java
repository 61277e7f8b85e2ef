package org.bloomscope.lesson.player;

import static org.assertj.core.api.Assertions.assertThat;

import org.bloomscope.io.course.LessonEntry;
import org.bloomscope.script.model.StepDisplay;
import org.junit.jupiter.api.Test;

class LessonPlayerCalculationTest {
    @Test
    void changePanelWithholdsCalculationUntilQuestionIsAnswered() {
        LessonPlayerDriver learner =
                new LessonPlayerDriver(LessonEntry.getBuiltIn("by-hand").load());
        learner.applyEdit(learner.player.goToStep(2));
        assertThat(learner.getCard().question().orElseThrow().text()).contains("11");
        learner.player.changePanel(panel -> panel.withHashSteps(1));
        assertThat(learner.getBoardScene().panel().isExplanatory()).isFalse();
        learner.submitAnswer("0, 1");
        assertThat(learner.getBoardScene().panel().type()).isEqualTo(StepDisplay.Panel.HASH_STEPS);
    }
}
