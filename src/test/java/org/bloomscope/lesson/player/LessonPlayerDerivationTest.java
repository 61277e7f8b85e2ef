package org.bloomscope.lesson.player;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.bloomscope.common.text.Notation;
import org.bloomscope.io.script.StoredScenes;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.Question;
import org.bloomscope.script.model.Scene;
import org.bloomscope.script.model.StepDefinition;
import org.bloomscope.script.model.StepDisplay;
import org.bloomscope.view.interactive.model.InteractiveFigure;
import org.junit.jupiter.api.Test;

class LessonPlayerDerivationTest {
    private static LessonPlayerDriver openSecondLine() {
        LessonPlayerDriver driver = new LessonPlayerDriver(
                new StepDefinition(new Command.AddAll(List.of("apple", "banana", "cherry"))),
                new StepDefinition(
                        new Command.ShowNote(),
                        "",
                        new Question("What is the probability?", List.of(), "", ""),
                        StepDisplay.DEFAULT.withScene(
                                StoredScenes.decode(Scene.Derivation.DEFAULT, Map.of("line", "2")),
                                StepDisplay.DEFAULT.panel())));
        driver.applyEdit(driver.player.goToStep(2));
        return driver;
    }

    @Test
    void figureWithholdsValueUntilQuestionIsAnswered() {
        LessonPlayerDriver driver = openSecondLine();
        assertThat(driver.getFigure().getDescription()).doesNotContain("75.1%");
        driver.pressNext();
        assertThat(driver.getFigure().getDescription()).contains("75.1%", "23 of 32");
    }

    @Test
    void figureUsesPlayerNotation() {
        LessonPlayerDriver driver = openSecondLine();
        driver.player.setNotation(new Notation("bNhf"));
        assertThat(driver.getFigure().getDescription()).contains("b = 32 bits", "hN = 9 hashes");
    }

    @Test
    void figureOffersInputSlidersOnlyInEditMode() {
        LessonPlayerDriver driver = openSecondLine();
        assertThat(driver.getFigure().getSliders()).isEmpty();
        driver.applyEdit(driver.editor.setEditMode(true));
        assertThat(driver.getFigure().getSliders())
                .map(InteractiveFigure.Slider::id)
                .containsExactly("line", "bit");
        driver.player.setSliderValue("line", 4);
        driver.player.setSliderValue("bit", 5);
        assertThat(StoredScenes.encodeInputs(driver.getFigure().toInputMap()))
                .isEqualTo(Map.of("line", "4", "bit", "5"));
    }
}
