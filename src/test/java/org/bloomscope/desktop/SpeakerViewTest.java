package org.bloomscope.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.text.Text;
import javafx.stage.Stage;
import javafx.stage.StageStyle;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import org.bloomscope.desktop.controls.WindowBounds;
import org.bloomscope.desktop.host.Displays;
import org.bloomscope.desktop.host.Displays.Display;
import org.bloomscope.io.course.Course;
import org.bloomscope.io.script.StoredScenes;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.Question;
import org.bloomscope.script.model.Scene;
import org.bloomscope.script.model.StepDefinition;
import org.bloomscope.script.model.StepDisplay;
import org.junit.jupiter.api.Test;

class SpeakerViewTest extends WindowTest {
    private static final Rectangle2D LAPTOP = new Rectangle2D(0, 0, 1280, 720);
    private static final Rectangle2D PROJECTOR = new Rectangle2D(1280, 0, 1024, 768);
    private static final DemoScript SCRIPT = DemoScript.EMPTY.withStepsInserted(
            0,
            List.of(
                    new StepDefinition(new Command.ShowNote(), "Hello", null).withSpeakerNote("Secret"),
                    new StepDefinition(
                            new Command.ShowNote(),
                            "",
                            Question.of("How many?", "three", List.of("four"), "Because"))));

    private final List<Runnable> listeners = new ArrayList<>();
    private List<Rectangle2D> connectedDisplays = List.of(LAPTOP, PROJECTOR);

    @Override
    Displays getDisplays() {
        return new Displays() {
            @Override
            public List<Display> getDisplays() {
                return connectedDisplays.stream()
                        .map(bounds -> new Display(bounds, bounds))
                        .toList();
            }

            @Override
            public void addChangeListener(Window window, Runnable listener) {
                listeners.add(listener);
            }
        };
    }

    @Test
    void audienceWindowShowsSceneAndSpeakerViewShowsNotes() {
        startPresentation();
        assertThat(callOnFxThread(
                        () -> WindowBounds.getBounds(findAudienceWindow().orElseThrow())))
                .isEqualTo(PROJECTOR);
        assertThat(getAudienceText()).contains("Hello").doesNotContain("Secret");
        assertThat(callOnFxThread(() ->
                        getAudienceNodes().filter(ButtonBase.class::isInstance).toList()))
                .isEmpty();
        assertThat(getText("#speakerNote")).isEqualTo("Secret");
        assertThat(getText("#nextSlide")).contains("How many?");
        assertThat(findNode("#file")).isPresent();

        currentTime = currentTime.plusSeconds(754);
        // The presentation remote may send its key events to the audience window.
        runOnFxThread(() -> findAudienceWindow()
                .orElseThrow()
                .getScene()
                .getRoot()
                .fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.RIGHT, false, false, false, false)));
        waitForAudienceUpdate();
        assertThat(getText("#timeOfDay") + " " + getText("#elapsed")).isEqualTo("9:17 12:34");
        assertThat(getText("#pendingAnswer")).contains("three", "Because");
        assertThat(getAudienceText()).contains("How many?").doesNotContain("Because");

        assertThat(getText("#next")).isEqualTo("Reveal");

        press(KeyCode.PERIOD);
        advanceClock(500);
        assertThat(isVisibleToAudience("audienceBlank")).isTrue();
        assertThat(findNode("#blank")).isEmpty();
        press(KeyCode.PERIOD);
        assertThat(isVisibleToAudience("audienceBlank")).isFalse();

        press(KeyCode.SHORTCUT, KeyCode.DIGIT2);
        waitForAudienceUpdate();
        assertThat(getAudienceText())
                .contains("Size needed", "1.2 MB", "1,000,000 keys")
                .doesNotContain("Calculate", "Overfilling");
        press(KeyCode.SHORTCUT, KeyCode.DIGIT3);
        waitForAudienceUpdate();
        assertThat(getAudienceText()).contains("1,000,000 keys: 9,592,957 bits").doesNotContain("Reads until");
        press(KeyCode.SHORTCUT, KeyCode.DIGIT4);
        waitForAudienceUpdate();
        assertThat(getAudienceText()).contains("Sign-up form: 10,000 keys stored");
        assertThat(callOnFxThread(() -> getAudienceNodes().noneMatch(ImageView.class::isInstance)))
                .isTrue();
        press(KeyCode.SHORTCUT, KeyCode.DIGIT5);
        waitForAudienceUpdate();
        assertThat(getAudienceText()).isEqualTo(Course.getBuiltIn().title());
    }

    @Test
    void presentationSurvivesDisplaySwapDisconnectAndReconnect() {
        startPresentation();
        press(KeyCode.RIGHT);
        runOnFxThread(((ButtonBase) getNode("#swapDisplays"))::fire);
        assertThat(callOnFxThread(() ->
                        List.of(stage.getX(), findAudienceWindow().orElseThrow().getX())))
                .containsExactly(1280.0, 0.0);

        setDisplays(LAPTOP);
        assertThat(callOnFxThread(this::findAudienceWindow)).isEmpty();
        assertThat(findNode("#speaker")).isEmpty();
        assertThat(hasPseudoClass(stage.getScene().getRoot(), "presenting")).isTrue();
        assertThat(getText("#question")).contains("How many?");

        currentTime = currentTime.plusSeconds(60);
        setDisplays(LAPTOP, PROJECTOR);
        assertThat(hasPseudoClass(stage.getScene().getRoot(), "presenting")).isFalse();
        assertThat(getAudienceText()).contains("How many?");
        assertThat(getText("#elapsed")).isEqualTo("1:00");

        runOnFxThread(((ButtonBase) getNode("#present"))::fire);
        assertThat(callOnFxThread(this::findAudienceWindow)).isEmpty();
        assertThat(callOnFxThread(stage::getX)).isZero();
    }

    @Test
    void presentInWindowOpensDecoratedWindowOnSingleDisplay() {
        setDisplays(LAPTOP);
        selectMenuItem("#view", "Present in a window");
        waitForAudienceUpdate();
        Stage audienceWindow = callOnFxThread(this::findAudienceWindow).orElseThrow();
        assertThat(audienceWindow.getStyle()).isEqualTo(StageStyle.DECORATED);
        assertThat(getAudienceText()).contains("apple");
        assertThat(findNode("#speaker")).isPresent();
        runOnFxThread(
                () -> audienceWindow.fireEvent(new WindowEvent(audienceWindow, WindowEvent.WINDOW_CLOSE_REQUEST)));
        waitUntilIdle();
        assertThat(findNode("#speaker")).isEmpty();
        assertThat(getText("#present")).isEqualTo("Present");
    }

    @Test
    void audienceWindowShowsSizeStepWithoutInputFields() {
        StepDisplay size = StepDisplay.DEFAULT.withScene(
                StoredScenes.decode(Scene.Size.DEFAULT, Map.of("items", "500", "rate", "1%")), StepDisplay.Panel.KEYS);
        runOnFxThread(() -> mainWindow
                .getExploreModel()
                .open(() -> DemoScript.EMPTY.withStepsInserted(
                        0, List.of(new StepDefinition(new Command.ShowNote(), "Look", null).withDisplay(size)))));
        awaitBackgroundTasks();
        press(KeyCode.F5);
        waitForAudienceUpdate();

        assertThat(getAudienceText()).contains("Look", "500 keys").doesNotContain("Calculate");
    }

    private void startPresentation() {
        runOnFxThread(() -> mainWindow.getExploreModel().open(() -> SCRIPT));
        awaitBackgroundTasks();
        press(KeyCode.F5);
        waitForAudienceUpdate();
    }

    private void setDisplays(Rectangle2D... displays) {
        runOnFxThread(() -> {
            connectedDisplays = List.of(displays);
            listeners.forEach(Runnable::run);
        });
        waitForAudienceUpdate();
    }

    private void waitForAudienceUpdate() {
        awaitBackgroundTasks();
        advanceClock(1000);
        awaitBackgroundTasks();
        awaitBackgroundTasks();
    }

    private Optional<Stage> findAudienceWindow() {
        return Window.getWindows().stream()
                .filter(window -> window instanceof Stage && !window.equals(stage))
                .map(Stage.class::cast)
                .findFirst();
    }

    private Stream<Node> getAudienceNodes() {
        return getVisibleNodes(findAudienceWindow().orElseThrow().getScene().getRoot());
    }

    private boolean isVisibleToAudience(String id) {
        return callOnFxThread(() -> getAudienceNodes().anyMatch(node -> id.equals(node.getId())));
    }

    private String getAudienceText() {
        return callOnFxThread(() -> getAudienceNodes()
                .filter(Text.class::isInstance)
                .map(node -> ((Text) node).getText().strip())
                .collect(Collectors.joining(" ")));
    }
}
