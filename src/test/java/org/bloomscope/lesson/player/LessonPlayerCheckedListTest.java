package org.bloomscope.lesson.player;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.bloomscope.lesson.viewmodel.SceneViewModel;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.Question;
import org.bloomscope.script.model.Scene;
import org.bloomscope.script.model.StepDefinition;
import org.bloomscope.script.model.StepDisplay;
import org.junit.jupiter.api.Test;

class LessonPlayerCheckedListTest {
    private static final StepDefinition ADD_SAMPLE_KEYS = new StepDefinition(new Command.Reset());
    private static final StepDefinition CHECK =
            new StepDefinition(new Command.CheckAll(List.of("mango", "kiwi")), "Look.", null);

    private static LessonPlayerDriver openStep(int step, StepDefinition... definitions) {
        LessonPlayerDriver learner = new LessonPlayerDriver(definitions);
        learner.applyEdit(learner.player.goToStep(step));
        return learner;
    }

    @Test
    void checkAllReplacesBoardUntilNextAction() {
        LessonPlayerDriver learner = new LessonPlayerDriver(ADD_SAMPLE_KEYS);
        learner.applyEdit(learner.player.goToStep(1));
        learner.editor.execute(CHECK.command()).apply();
        learner.player.advance(1_000_000_000);
        assertThat(learner.getCard().verdict().orElseThrow().headline()).isEqualTo("Checking 2 keys");
        learner.player.advance(20_000_000_000L);
        assertThat(learner.getBoardScene().checkedList().orElseThrow().getDescription())
                .contains("2 non-members: 1 stopped at a 0, and 1 passed.");
        assertThat(learner.getBoardScene().panelWidth()).isEqualTo(SceneViewModel.PanelWidth.NARROW);
        assertThat(learner.getCard().verdict().orElseThrow().label()).isEqualTo("1 false positive");
        learner.applyEdit(learner.actions.check("kiwi"));
        assertThat(learner.getBoardScene().checkedList()).isEmpty();
    }

    @Test
    void checkAllKeepsBoardWhenStepRefersToCells() {
        for (StepDisplay display : List.of(
                StepDisplay.DEFAULT.withCells(List.of(3)),
                StepDisplay.DEFAULT.withScene(Scene.Board.DEFAULT, StepDisplay.Panel.FILL))) {
            assertThat(openStep(2, ADD_SAMPLE_KEYS, CHECK.withDisplay(display))
                            .getBoardScene()
                            .checkedList())
                    .isEmpty();
        }
    }

    @Test
    void checkedListIsHiddenDuringQuestionAndStaticAtLaterStep() {
        Question question = new Question("Sure?", List.of("No", "Yes"), "Yes", "");
        assertThat(openStep(2, ADD_SAMPLE_KEYS, CHECK.withQuestion(question))
                        .getBoardScene()
                        .checkedList())
                .isEmpty();
        assertThat(openStep(3, ADD_SAMPLE_KEYS, CHECK, new StepDefinition(new Command.ShowNote(), "", question))
                        .getBoardScene()
                        .checkedList()
                        .orElseThrow()
                        .isAnimating())
                .isFalse();
    }
}
