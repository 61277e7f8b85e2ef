package org.bloomscope.lesson.player;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.bloomscope.core.hash.formula.FormulaScheme;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.bloomscope.io.course.LessonEntry;
import org.bloomscope.io.script.StoredScenes;
import org.bloomscope.lesson.viewmodel.CardViewModel;
import org.bloomscope.lesson.viewmodel.ControlsViewModel;
import org.bloomscope.lesson.viewmodel.LessonViewModel;
import org.bloomscope.lesson.viewmodel.SceneViewModel;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.Question;
import org.bloomscope.script.model.Scene;
import org.bloomscope.script.model.StepDefinition;
import org.bloomscope.script.model.StepDisplay;
import org.bloomscope.script.state.FilterState;
import org.bloomscope.view.scene.ScreenScenes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

class LessonPlayerTest {
    private static final StepDefinition ADD_SAMPLE_KEYS =
            new StepDefinition(new Command.AddAll(FilterState.SAMPLE_KEYS));

    private static StepDefinition createStepWithPanel(StepDisplay.Panel panel) {
        return new StepDefinition(
                new Command.ShowNote(), "Look.", null, StepDisplay.DEFAULT.withScene(Scene.Board.DEFAULT, panel));
    }

    @ParameterizedTest
    @FieldSource("org.bloomscope.io.course.LessonEntry#ALL")
    void goForwardVisitsEveryNoteAndGoBackReversesIt(LessonEntry lesson) {
        DemoScript script = lesson.load();
        LessonPlayerDriver learner = new LessonPlayerDriver(script);
        List<LessonViewModel> stops = new ArrayList<>(List.of(learner.player.getViewModel()));
        for (int clickCount = 0;
                learner.player.getViewModel().controls().primaryAction() != ControlsViewModel.PrimaryAction.END;
                clickCount++) {
            assertThat(clickCount).as("clicks on Next without reaching the end").isLessThan(1_000);
            LessonViewModel stop = learner.pressSkipOrNext();
            stops.add(stop);
        }
        assertThat(stops).allMatch(view -> view.controls().mode() == ControlsViewModel.Mode.GUIDED);
        assertThat(stops.stream()
                        .map(view -> view.scene() instanceof SceneViewModel.Slide slide
                                ? slide.note()
                                : view.card().note()))
                .containsSubsequence(script.definitions().stream()
                        .map(StepDefinition::note)
                        .filter(note -> !note.isEmpty())
                        .toArray(String[]::new));
        // Reopening a skipped question bypasses its answer stop. LessonPlayerSkipAndDebounceTest covers that.
        learner.player.setReopensMissedQuestions(false);
        for (int index = stops.size() - 2; index >= 0; index--) {
            // Going back does not replay a goal's solution on the filter, so the verdict is not compared.
            assertThat(learner.applyEdit(learner.player.goBack()).card())
                    .extracting(CardViewModel::positionLabel, CardViewModel::question, CardViewModel::feedback)
                    .containsExactly(
                            stops.get(index).card().positionLabel(),
                            stops.get(index).card().question(),
                            stops.get(index).card().feedback());
        }
    }

    @Test
    void panelWidthIsConstantWhenFilterIsUnchanged() {
        LessonPlayerDriver learner = new LessonPlayerDriver(
                createStepWithPanel(StepDisplay.Panel.NONE),
                createStepWithPanel(StepDisplay.Panel.CODE),
                createStepWithPanel(StepDisplay.Panel.KEYS),
                new StepDefinition(
                        new Command.Configure(FilterConfig.DEFAULT.withBits(64)),
                        "Larger.",
                        null,
                        createStepWithPanel(StepDisplay.Panel.NONE).display()));
        List<SceneViewModel.PanelWidth> panelWidths = new ArrayList<>();
        for (int step = 1; step <= 4; step++) {
            learner.applyEdit(learner.player.goToStep(step));
            panelWidths.add(learner.getBoardScene().panelWidth());
        }
        assertThat(panelWidths)
                .containsExactly(
                        SceneViewModel.PanelWidth.WIDE,
                        SceneViewModel.PanelWidth.WIDE,
                        SceneViewModel.PanelWidth.WIDE,
                        SceneViewModel.PanelWidth.NONE);
    }

    @Test
    void goForwardReturnsToLessonWithSameLayoutWhenOnBranch() {
        LessonPlayerDriver learner = new LessonPlayerDriver(
                ADD_SAMPLE_KEYS,
                createStepWithPanel(StepDisplay.Panel.NONE),
                createStepWithPanel(StepDisplay.Panel.CODE));
        LessonViewModel lessonView = learner.pressNext();
        LessonViewModel branchView = learner.applyEdit(learner.actions.check(" mango "));
        assertThat(branchView.card().verdict().orElseThrow().label()).isEqualTo("False positive");
        assertThat(branchView.card().positionLabel()).isEqualTo("your own steps, after step 2 of 3");
        assertThat(branchView.controls().mode()).isEqualTo(ControlsViewModel.Mode.GUIDED);
        assertThat(branchView.scene()).isEqualTo(lessonView.scene());
        assertThat(learner.pressNext().card()).isEqualTo(lessonView.card());
    }

    @Test
    void setAllControlsVisibleResetsWhenStepChanges() {
        LessonPlayerDriver learner = new LessonPlayerDriver(
                createStepWithPanel(StepDisplay.Panel.NONE), createStepWithPanel(StepDisplay.Panel.NONE));
        learner.player.setAllControlsVisible(true);
        assertThat(learner.applyEdit(learner.actions.add("tiger")).controls().mode())
                .isEqualTo(ControlsViewModel.Mode.ALL_CONTROLS);
        learner.pressNext();
        assertThat(learner.pressNext().controls().mode()).isEqualTo(ControlsViewModel.Mode.GUIDED);
    }

    @Test
    void viewReportsInvalidSceneAndContinuesWhenInputIsUnknown() {
        LessonPlayerDriver learner = new LessonPlayerDriver(
                new StepDefinition(
                        new Command.ShowNote(),
                        "",
                        null,
                        StepDisplay.DEFAULT.withScene(
                                StoredScenes.decode(Scene.Size.DEFAULT, Map.of("view", "pie")),
                                StepDisplay.Panel.KEYS)),
                new StepDefinition(
                        new Command.ShowNote(),
                        "",
                        null,
                        StepDisplay.DEFAULT.withScene(
                                StoredScenes.decode(Scene.Tuning.DEFAULT, Map.of("slider", "cake")),
                                StepDisplay.Panel.KEYS)),
                createStepWithPanel(StepDisplay.Panel.NONE));
        assertThat(((SceneViewModel.Invalid) learner.player.getViewModel().scene()).message())
                .contains("“pie” is not a view");
        assertThat(((SceneViewModel.Invalid) learner.pressNext().scene()).message())
                .contains("“cake” is not a slider");
        assertThat(learner.pressNext().scene()).isInstanceOf(SceneViewModel.BoardScene.class);
    }

    @Test
    void screenSceneKeepsInputsWhenPredictionIsPending() {
        Function<String, StepDisplay> displayFactory = fraction -> StepDisplay.DEFAULT.withScene(
                StoredScenes.decode(Scene.Practice.DEFAULT, Map.of("absent", fraction)), StepDisplay.Panel.KEYS);
        LessonPlayerDriver learner = new LessonPlayerDriver(
                new StepDefinition(new Command.ShowNote(), "", null, displayFactory.apply("90%")),
                new StepDefinition(
                        new Command.ShowNote(),
                        "",
                        new Question("How much?", List.of(), "Less", ""),
                        displayFactory.apply("10%")));
        assertThat(learner.pressNext().scene())
                .isEqualTo(new SceneViewModel.ScreenScene(ScreenScenes.normalize(
                        (Scene.Screen) displayFactory.apply("90%").scene())));
        assertThat(learner.pressNext().scene())
                .isEqualTo(new SceneViewModel.ScreenScene(ScreenScenes.normalize(
                        (Scene.Screen) displayFactory.apply("10%").scene())));
    }

    @Test
    void stepForwardRevealsOneLineAndHighlightsCellsWhenDerivationIsOpen() {
        LessonPlayerDriver learner = new LessonPlayerDriver(ADD_SAMPLE_KEYS);
        learner.player.changePanel(panel -> panel.withDerivation(1));
        List<Integer> highlightCounts = new ArrayList<>();
        for (int line = 1; line <= 4; line++) {
            highlightCounts.add(
                    learner.getBoardScene().options().highlightedCells().size());
            learner.applyEdit(learner.player.stepForward());
        }
        assertThat(highlightCounts).containsExactly(1, 23, 9, 3);
        learner.player.closePanel();
        assertThat(learner.getBoardScene().options().highlightedCells()).isEmpty();
    }

    @Test
    void changePanelPersistsUntilStepSpecifiesPanel() {
        LessonPlayerDriver learner = new LessonPlayerDriver(
                createStepWithPanel(StepDisplay.Panel.KEYS),
                createStepWithPanel(StepDisplay.Panel.NONE),
                createStepWithPanel(StepDisplay.Panel.FILL));
        learner.player.changePanel(panel -> panel.withType(StepDisplay.Panel.CODE));
        learner.pressNext();
        assertThat(learner.getBoardScene().panel().type()).isEqualTo(StepDisplay.Panel.CODE);
        learner.pressNext();
        assertThat(learner.getBoardScene().panel().type()).isEqualTo(StepDisplay.Panel.FILL);
    }

    @Test
    void playbackHoldsCaptionAndPausesWhenXorFilterBuilds() {
        LessonPlayerDriver learner = new LessonPlayerDriver(new DemoScript(
                "",
                FilterConfig.DEFAULT.withKind(FilterKindRegistry.parseKind("xor")),
                List.of(ADD_SAMPLE_KEYS, new StepDefinition(new Command.Add("kiwi"), "Watch.", null))));
        learner.editor.getPlayer().seek(learner.editor.getPlayer().getHistory().getLastFrameOf(1));
        learner.player.goForward().apply();
        for (int tickCount = 0;
                learner.getCard()
                        .verdict()
                        .filter(verdict -> verdict.groundTruth().startsWith("Peel 1"))
                        .isEmpty();
                tickCount++) {
            assertThat(tickCount).as("clock ticks without the caption “Peel 1”").isLessThan(10_000);
            learner.editor.getPlayer().advance(10_000_000);
        }
        LessonViewModel animatingView = learner.player.getViewModel();
        assertThat(animatingView.controls().playing()).isTrue();
        assertThat(animatingView.card().verdict().orElseThrow().headline()).startsWith("Adding “kiwi”");
        learner.editor.getPlayer().advance(1_000_000_000L);
        assertThat(learner.getCard()).isEqualTo(animatingView.card());
        assertThat(learner.applyEdit(learner.player.togglePause()).controls().paused())
                .isTrue();
        assertThat(learner.getCard()).isEqualTo(animatingView.card());
        assertThat(learner.applyEdit(learner.player.togglePause())
                        .card()
                        .verdict()
                        .orElseThrow()
                        .headline())
                .contains("Added “kiwi”");
    }

    @Test
    void removeOffersOtherKindsWhenFilterIsStandard() {
        LessonPlayerDriver learner = new LessonPlayerDriver(ADD_SAMPLE_KEYS);
        learner.applyEdit(learner.actions.remove("apple"));
        learner.selectOption("Use counters");
        assertThat(learner.editor.getState().getConfig().kind().getName()).isEqualTo("counting");
        assertThat(learner.editor.getState().getGroundTruth().toList()).containsExactly("banana", "cherry");
    }

    @Test
    void changeConfigOffersEmptyFilterWhenSchemeRejectsKeys() {
        LessonPlayerDriver learner = new LessonPlayerDriver(ADD_SAMPLE_KEYS);
        learner.applyEdit(learner.actions.changeConfig(
                configEditor -> configEditor.setScheme(FormulaScheme.of(List.of("x mod 5")))));
        learner.selectOption("Start empty");
        learner.applyEdit(learner.actions.add("kiwi"));
        assertThat(learner.messages).singleElement().asString().contains("kiwi").doesNotContain("Step");
        assertThat(learner.editor.getState().getGroundTruth().size()).isZero();
    }
}
