package org.bloomscope.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Labeled;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import org.bloomscope.analysis.simulation.UseCase;
import org.bloomscope.common.text.EnumNames;
import org.bloomscope.desktop.controls.Visibility;
import org.bloomscope.desktop.controls.WindowMode;
import org.bloomscope.desktop.host.HostEnvironment;
import org.bloomscope.desktop.host.NativeFilePrompts;
import org.bloomscope.desktop.practice.PracticeScreen;
import org.bloomscope.desktop.screen.ScreenServices;
import org.bloomscope.io.script.StoredScenes;
import org.bloomscope.script.model.Scene;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.testfx.robot.Motion;

class PracticeTest extends WindowTest {
    @BeforeEach
    void openPracticeScreen() {
        click("#tab-practice");
    }

    @Test
    void screenShowsComparisonAndUpdatesWhileTyping() {
        assertThat(getText("#outcome"))
                .contains("12 kB of filter saves 89% of database queries", "907 false positives");
        assertThat(getText("#traffic"))
                .contains("100,000 database queries", "11,008 database queries", "907 free, but queried");
        assertThat(getText("#savings")).contains("You: 89%");
        typeText("#lookupTime", "4 ms");
        assertThat(getText("#outcome")).contains("5.93 min saved");
        typeText("#storedKeys", "100");
        typeText("#absentFraction", "0%");
        assertThat(getText("#outcome")).contains("121 bytes of filter saves only 0%");
        typeText("#storedKeys", "11M");
        assertThat(getText("#practice")).contains("121 bytes");
        assertThat(getVisibleText()).contains("from 1 to 10,000,000");
    }

    @Test
    void summaryShowsErrorCostAndEachUseCaseKeepsItsState() {
        click("#use-feed");
        typeText("#targetRate", "50%");
        assertThat(getText("#outcome")).contains("but hides 39,925 unread articles");
        click("#sendMember");
        waitUntilIdle();
        click("#use-cache");
        assertThat(getText("#targetRate")).isEqualTo("1%");
        assertThat(getText("#outcome")).contains("73.6% of disk writes, for 16,683 extra fetches");
        click("#use-feed");
        assertThat(getText("#targetRate")).isEqualTo("50%");
        assertThat(getText("#requestCount")).isEqualTo("100,001 requests");
    }

    @Test
    void singleRequestPausesAndResumes() {
        click("#sendMember");
        advanceClock(100);
        assertThat(getText("#stream")).isEqualTo("Pause");
        click("#stream");
        waitUntilIdle();
        assertThat(getText("#requestCount")).isEqualTo("100,000 requests");
        click("Play");
        waitUntilIdle();
        assertThat(getText("#requestCount")).isEqualTo("100,001 requests");
        assertThat(isAnimating()).isFalse();
    }

    @Test
    void exportedImageShowsLastValidInputs() {
        click("#use-storage");
        typeText("#targetRate", "50%");
        typeText("#storedKeys", "many");
        Node screen = getNode("#practice");
        runOnFxThread(() -> {
            Visibility.setMode(screen, WindowMode.IMAGE_CAPTURE, true);
            layOutScene();
        });
        assertThat(getText("#practice"))
                .contains("Database read", "12,000 keys stored, 30% absent, target rate 50%", "100,000 requests")
                .doesNotContain("many");
    }

    @Test
    void saveChartIncludesInputsAndErrorCost() throws IOException {
        click("#use-feed");
        typeText("#targetRate", "50%");
        chosenFile = Optional.of(tempDirectory.resolve("chart.svg"));
        selectMenuItem("#save-savings", "SVG");
        assertThat(Files.readString(chosenFile.orElseThrow())).contains("Reading feed", "target rate 50%", "39,925");
    }

    @Test
    void presentationModeSummarizesInputsAndShowsFieldsAtBottomEdge() {
        press(KeyCode.F5);
        runOnFxThread(() -> stage.setFullScreen(false));
        resize(1024, 768);
        assertThat(findNode("#absentFraction")).isEmpty();
        robot.moveTo(new Point2D(500, 767), Motion.DIRECT);
        awaitBackgroundTasks();
        click("#absentFraction");
        typeText("#absentFraction", "5%");
        assertThat(getText("#statedInputs")).isEqualTo("10,000 keys stored, 5% absent, target rate 1%");
    }

    @Test
    void usernameIsAvailableUntilRegistered() {
        submitText("#request", "newcomer");
        assertThat(getText("#outcome")).contains("is available", "was not asked");
        assertThat(getText("#bitsRead")).contains("0 bit", "definitely not");
        click("#register");
        submitText("#request", "newcomer");
        assertThat(getText("#outcome")).contains("is taken", "database was asked");
        click("#findFalsePositive");
        waitUntilIdle();
        assertThat(getText("#outcome")).contains("is available", "False positive");
        click("#summarize");
        assertThat(getText("#outcome")).contains("908 false positives");
    }

    @Test
    void cacheRefetchesSecondRequestAndServesThird() {
        click("#use-cache");
        for (String expectedOutcome : List.of("is not cached", "costs an extra fetch", "is served from disk")) {
            submitText("#request", "example.com/mine");
            assertThat(getText("#outcome")).contains(expectedOutcome);
        }
    }

    @Test
    void requestsRunStepwiseStreamedOrInBulk() {
        click("#use-feed");
        click("#restart");
        press(3, KeyCode.PAGE_DOWN);
        assertThat(getText("#requestCount")).isEqualTo("1 request");
        press(KeyCode.PAGE_UP);
        assertThat(getText("#requestCount")).isEqualTo("0 requests");
        click("#stream");
        advanceClock(7000);
        assertThat(getText("#requestCount")).matches("1\\d requests");
        click("#restart");
        click("#runBulk");
        assertThat(getText("#outcome")).contains("763 false positives");
        click("#findFalsePositive");
        waitUntilIdle();
        assertThat(getText("#outcome")).contains("is hidden", "never read it");
        assertThat(isAnimating()).isFalse();
    }

    @Test
    void resultsReflectOnlyLatestInputs() {
        CompletableFuture<Boolean> workerGate = new CompletableFuture<>();
        this.workerGate = workerGate;
        TextInputControl keys = (TextInputControl) getNode("#storedKeys");
        runOnFxThread(() -> keys.setText("10M"));
        runOnFxThread(this::layOutScene);
        String interimText = getText("#outcome");
        runOnFxThread(() -> keys.setText("100"));
        workerGate.complete(true);
        awaitBackgroundTasks();
        assertThat(interimText).contains("Storing 10,000,000 keys");
        assertThat(getText("#outcome")).startsWith("121 bytes");
    }

    @Test
    void actionsAreQueuedWhileKeysAreLoading() {
        workerGate = new CompletableFuture<>();
        TextInputControl keys = (TextInputControl) getNode("#storedKeys");
        TextInputControl request = (TextInputControl) getNode("#request");
        List<Node> buttons = List.of(getNode("#runBulk"), getNode("#send"));
        runOnFxThread(() -> {
            keys.setText("200k");
            request.setText("zebedee");
            buttons.forEach(button -> ((ButtonBase) button).fire());
        });
        workerGate.complete(true);
        waitUntilIdle();
        assertThat(getText("#requestCount")).isEqualTo("200,001 requests");
        assertThat(getText("#outcome")).contains("zebedee");
    }

    @Test
    void sceneInputsRoundTripAndResetSimulation() {
        PracticeScreen screen = callOnFxThread(() -> new PracticeScreen(ScreenServices.create(
                new HostEnvironment(_ -> _ -> {}, Runnable::run, new NativeFilePrompts(stage), tempDirectory))));
        runOnFxThread(() -> stage.getScene().setRoot(screen.getRoot()));
        runOnFxThread(() -> screen.showInputs(
                StoredScenes.decode(Scene.Practice.DEFAULT, Map.of("use", "Feed", "rate", "1 in 2", "lookup", "4ms"))));
        awaitBackgroundTasks();
        assertThat(getText("#outcome")).contains("hides 39,925 unread articles", "6.67 min");
        Scene.Screen inputs = callOnFxThread(screen::getInputs).orElseThrow();
        assertThat(StoredScenes.encodeInputs(inputs))
                .isEqualTo(Map.of("use", "feed", "keys", "2,000", "absent", "80%", "rate", "1 in 2", "lookup", "4ms"));
        runOnFxThread(((ButtonBase) getNode("#runBulk"))::fire);
        runOnFxThread(() -> screen.showInputs(inputs));
        awaitBackgroundTasks();
        assertThat(getText("#requestCount")).isEqualTo("100,000 requests");
        runOnFxThread(() -> screen.showInputs(StoredScenes.decode(Scene.Practice.DEFAULT, Map.of())));
        assertThat(StoredScenes.encodeInputs(callOnFxThread(screen::getInputs).orElseThrow()))
                .isEqualTo(Map.of("use", "signup", "keys", "10,000", "absent", "90%", "rate", "1%"));
    }

    @ParameterizedTest
    @CsvSource({
        "1024, 768, 100",
        "1024, 600, 100",
        "1280, 720, 100",
        "1920, 1080, 100",
        "1024, 768, 120",
        "1024, 768, present",
        "1280, 720, present"
    })
    void useCasesFitWindowWithoutTruncation(int width, int height, String mode) {
        if (mode.equals("120")) {
            press(KeyCode.SHORTCUT, KeyCode.EQUALS);
            press(KeyCode.SHORTCUT, KeyCode.EQUALS);
        } else if (mode.equals("present")) {
            press(KeyCode.F5);
            runOnFxThread(() -> stage.setFullScreen(false));
        }
        resize(width, height);
        for (UseCase useCase : UseCase.values()) {
            for (String button : List.of("#use-" + EnumNames.format(useCase), "#sendMember", "#findFalsePositive")) {
                runOnFxThread(((ButtonBase) getNode(button))::fire);
                waitUntilIdle();
                Node screen = getNode("#practice");
                runOnFxThread(() -> getVisibleNodes(screen)
                        .filter(node ->
                                node instanceof Text text && !text.getText().isBlank())
                        .forEach(node -> assertTextFits((Text) node, mode.equals("present") ? 20 : 0)));
            }
        }
    }

    private static void assertTextFits(Text text, double minFontSize) {
        if (text.getParent() instanceof Labeled label) {
            assertThat(text.getText()).isEqualTo(label.getText());
        }
        assertThat(text.getFont().getSize()).as(text.getText()).isGreaterThanOrEqualTo(minFontSize);
        Node card = text;
        while (Collections.disjoint(card.getStyleClass(), Set.of("card", "verdict", "screen"))) {
            if (card instanceof TextInputControl) {
                return;
            }
            card = card.getParent();
        }
        assertThat(card.localToScene(card.getLayoutBounds()).contains(text.localToScene(text.getLayoutBounds())))
                .as(text.getText())
                .isTrue();
    }

    private String getVisibleText() {
        return callOnFxThread(() -> getVisibleNodes(stage.getScene().getRoot())
                .map(node -> node instanceof Text text ? text.getText() : "")
                .collect(Collectors.joining()));
    }

    @Test
    void resultsAreMarkedStaleWhenInputIsInvalid() {
        click("#tab-practice");
        typeText("#storedKeys", "50M");
        assertThat(getText("#message")).contains("“50M” is too many keys", "10,000,000");
        assertThat(hasPseudoClass(getNode("#savingsCard"), "stale")).isTrue();
        assertThat(hasPseudoClass(getNode("#outcome"), "stale")).isTrue();
        typeText("#storedKeys", "50");
        assertThat(hasPseudoClass(getNode("#savingsCard"), "stale")).isFalse();
    }
}
