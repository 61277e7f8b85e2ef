package org.bloomscope.lesson.player;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.bloomscope.io.script.StoredScenes;
import org.bloomscope.script.editor.DeferredEdit;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.Question;
import org.bloomscope.script.model.Scene;
import org.bloomscope.script.model.StepDefinition;
import org.bloomscope.script.model.StepDisplay;
import org.junit.jupiter.api.Test;

class LessonPlayerCloseUpTest {
    @Test
    void pressControlGivesHintThenMeetsGoalWhenPeelingStepFilter() {
        LessonPlayerDriver learner = new LessonPlayerDriver(new DemoScript(
                "",
                FilterConfig.DEFAULT
                        .withKind(FilterKindRegistry.parseKind("xor"))
                        .withSeed(1),
                List.of(
                        new StepDefinition(new Command.AddAll(List.of("apple", "banana", "cherry", "fig", "grape"))),
                        new StepDefinition(
                                new Command.ShowNote(),
                                "",
                                new Question("Peel one.", List.of(), "", "").withGoal("peel-one"),
                                StepDisplay.DEFAULT.withScene(
                                        StoredScenes.decode(Scene.CloseUp.DEFAULT, Map.of("view", "peel")),
                                        StepDisplay.Panel.KEYS)))));
        learner.applyEdit(learner.player.goToStep(2));

        learner.player.pressControl("slot-3");
        assertThat(learner.getFeedbackText()).startsWith("Incorrect. Slot 3 of row 1 is shared by apple and grape.");
        learner.player.pressControl("slot-9");
        learner.applyEdit(DeferredEdit.NONE);
        assertThat(learner.getFeedbackText()).startsWith("Correct! Only “grape” used slot 1 of row 3");
        assertThat(learner.player.getResults()).containsExactly(Map.entry(2, QuestionResult.LATER_ATTEMPT));
    }
}
