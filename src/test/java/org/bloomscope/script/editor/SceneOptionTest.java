package org.bloomscope.script.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.Scene;
import org.bloomscope.script.model.StepDefinition;
import org.bloomscope.script.model.StepDisplay;
import org.junit.jupiter.api.Test;

class SceneOptionTest {
    @Test
    void allListsEachSceneAndPanelOnce() {
        assertThat(SceneOption.ALL)
                .map(option -> List.of(option.scene(), option.panel()))
                .doesNotHaveDuplicates();
    }

    @Test
    void applyInputsStoresVisibleSceneOnlyWhenItsTypeMatches() {
        Scene invalid = Scene.CloseUp.DEFAULT.withView("pie");
        Scene visible = Scene.CloseUp.DEFAULT.withView("peel");
        StepDefinition definition = new StepDefinition(new Command.ShowNote())
                .withDisplay(StepDisplay.DEFAULT.withScene(invalid, StepDisplay.Panel.KEYS));
        assertThat(SceneOption.applyInputs(definition, visible).display().scene())
                .isEqualTo(visible);
        assertThat(SceneOption.applyInputs(definition, Scene.Board.DEFAULT)
                        .display()
                        .scene())
                .isEqualTo(Scene.CloseUp.DEFAULT);
    }
}
