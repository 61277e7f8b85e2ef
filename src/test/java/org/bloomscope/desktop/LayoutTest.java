package org.bloomscope.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import javafx.geometry.Bounds;
import javafx.scene.control.ButtonBase;
import javafx.scene.input.KeyCode;
import org.bloomscope.common.text.EnumNames;
import org.bloomscope.core.math.FilterShape;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.Scene;
import org.bloomscope.script.model.StepDefinition;
import org.bloomscope.script.model.StepDisplay;
import org.bloomscope.view.messages.filter.RateDerivation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Verifies, for every screen at common classroom resolutions, that no text is truncated, outside its card or too small,
 * and that no panel is too short.
 */
class LayoutTest extends ScriptWindowTest {
    private final LayoutChecks checks = new LayoutChecks(this);

    @ParameterizedTest
    @CsvSource({
        "1024, 768, 100",
        "1024, 700, 100",
        "1280, 720, 100",
        "1920, 1080, 100",
        "1024, 768, 120",
        "1024, 768, present",
        "1280, 720, present"
    })
    void screensHaveNoLayoutViolations(int width, int height, String mode) {
        if (mode.equals("120")) {
            press(KeyCode.SHORTCUT, KeyCode.EQUALS);
            press(KeyCode.SHORTCUT, KeyCode.EQUALS);
        }
        if (mode.equals("present")) {
            checks.enterPresentationMode();
        }
        resize(width, height);
        checkLayout();
        if (mode.equals("present")) {
            openPresentSettings();
        }
        for (String key : List.of("horse", "kiwi")) {
            submitText("#word", key);
            checkLayout();
        }
        fireAndCheckLayout("#hash-3");
        fireAndCheckLayout("#closeHashSteps");
        for (FilterShape shape : List.of(new FilterShape(1, 1), new FilterShape(100, 4), new FilterShape(4096, 16))) {
            runOnFxThread(() -> mainWindow.getExploreModel().editConfig(configEditor -> configEditor.setShape(shape)));
            submitText("#word", "apple");
            checkLayout();
        }
        selectMenuItem("#side-explain", "Fill");
        fireAndCheckLayout("#fillHundred");
        press(KeyCode.F1);
        checkLayout();
        press(KeyCode.ESCAPE);
        press(KeyCode.SHORTCUT, KeyCode.DIGIT2);
        for (int preset = 0; preset < 3; preset++) {
            press(KeyCode.PAGE_DOWN);
            checkLayout();
        }
        fireAndCheckLayout("#goal-items");
        typeText("#bits", "1 TB");
        checkLayout();
        fireAndCheckLayout("#goal-rate");
        typeText("#items", "1B");
        typeText("#bits", "8e9");
        checkLayout();
        typeText("#hashes", "3");
        checkLayout();
        fireAndCheckLayout("#goal-bits");
        press(KeyCode.SHORTCUT, KeyCode.DIGIT3);
        typeText("#items", "20,000");
        fireAndCheckLayout("#run");
        assertThat(checks.getViolations()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "plain, 1024, 700, false",
        "plain, 1024, 768, true",
        "plain, 1280, 720, true",
        "notes, 1024, 700, false",
        "question, 1024, 700, false",
        "all controls, 1024, 700, false",
        "all controls, 1024, 768, true"
    })
    void userOpenedPanelsHaveNoLayoutViolations(String mode, int width, int height, boolean presenting) {
        selectMenuItem("#view", "Reduce motion");
        if (mode.equals("all controls")) {
            openScript("lesson.bloom", createLessonWithPanels(List.of(StepDisplay.Panel.KEYS)));
            fireAndCheckLayout("#allControls");
        } else if (!mode.equals("plain")) {
            selectMenuItem("#edit", "Edit lesson");
        }
        if (mode.equals("question")) {
            fireAndCheckLayout("#editorTab-question");
        }
        if (presenting) {
            checks.enterPresentationMode();
        }
        resize(width, height);
        if (presenting && mode.equals("plain")) {
            openPresentSettings();
        }
        checkLayout();
        List.of("#side-words", "#hash-1", "#closeHashSteps").forEach(this::fireAndCheckLayout);
        selectMenuItem("#side-explain", "Fill");
        checkLayout();
        getNode("#fillChart");
        selectMenuItem("#side-explain", "Why that rate?");
        for (int line = 1; line < RateDerivation.LINE_COUNT; line++) {
            fireAndCheckLayout("#nextLine");
        }
        fireAndCheckLayout("#closeRate");
        selectMenuItem("#side-explain", "The code");
        List.of("#language-java", "#masks", "#closeCode").forEach(this::fireAndCheckLayout);
        if (presenting) {
            selectMenuItem("#side-kind", "Cuckoo");
        } else {
            List.of(
                            "#side-settings",
                            "#scheme-strong",
                            "#scheme-own",
                            "Start empty",
                            "#hashSource-table",
                            "#closeHashes")
                    .forEach(this::fireAndCheckLayout);
            selectMenuItem("#kind", "Cuckoo");
        }
        fireAndCheckLayout("#side-words");
        assertThat(checks.getViolations()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"1024, 700, false", "1024, 768, true", "1280, 720, true"})
    void lessonPanelsHaveNoLayoutViolations(int width, int height, boolean presenting) {
        Map<StepDisplay.Panel, String> panels = new EnumMap<>(Map.of(
                StepDisplay.Panel.KEYS, "#words",
                StepDisplay.Panel.NONE, "#board",
                StepDisplay.Panel.FILL, "#fillChart",
                StepDisplay.Panel.HASH_STEPS, "#hashSteps",
                StepDisplay.Panel.RATE, "#rate-panel",
                StepDisplay.Panel.CODE, "#code-panel"));
        assertThat(panels).containsOnlyKeys(StepDisplay.Panel.values());
        List<StepDisplay.Panel> steps = List.copyOf(panels.keySet());
        openScript("lesson.bloom", createLessonWithPanels(steps));
        if (presenting) {
            checks.enterPresentationMode();
        }
        resize(width, height);
        panels.forEach((panel, query) -> {
            runOnFxThread(() -> mainWindow
                    .getExploreModel()
                    .movePlayhead(player -> player.seek(player.getHistory().getLastFrameOf(steps.indexOf(panel) + 1))));
            checkLayout();
            getNode(
                    !presenting
                            ? query
                            : switch (panel) {
                                case KEYS -> "#summary";
                                case NONE -> "#board";
                                case FILL, HASH_STEPS, RATE, CODE -> "#panel";
                            });
        });
        assertThat(checks.getViolations()).isEmpty();
    }

    private static DemoScript createLessonWithPanels(List<StepDisplay.Panel> panels) {
        return new DemoScript(
                "Panels",
                FilterConfig.DEFAULT,
                panels.stream()
                        .map(panel -> new StepDefinition(new Command.Add(EnumNames.format(panel)))
                                .withNote(
                                        "A note of the usual length, which has enough words in it to run on to a second line of the card that is under the board.")
                                .withDisplay(StepDisplay.DEFAULT.withScene(Scene.Board.DEFAULT, panel)))
                        .toList());
    }

    @Test
    void addKeepsBoardBoundsWhenKeyIsLong() {
        waitUntilIdle();
        Bounds board = getNode("#board").getBoundsInParent();
        typeText("#word", "W".repeat(2000));
        click("#add");
        click("#check");
        waitUntilIdle();
        assertThat(getNode("#board").getBoundsInParent()).isEqualTo(board);
        assertThat(getText("#verdict")).contains("is possibly in the set");
    }

    private void fireAndCheckLayout(String query) {
        runOnFxThread(((ButtonBase) getNode(query))::fire);
        checkLayout();
    }

    private void checkLayout() {
        checks.checkLayout();
    }
}
