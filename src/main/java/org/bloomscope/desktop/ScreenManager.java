package org.bloomscope.desktop;

import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.bloomscope.analysis.sizing.SizingInput;
import org.bloomscope.desktop.controls.ChangeDetector;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.desktop.explore.ExploreModel;
import org.bloomscope.desktop.explore.ExploreScreen;
import org.bloomscope.desktop.learn.ActiveCourse;
import org.bloomscope.desktop.learn.LearnScreen;
import org.bloomscope.desktop.measure.MeasureScreen;
import org.bloomscope.desktop.practice.PracticeScreen;
import org.bloomscope.desktop.screen.Screen;
import org.bloomscope.desktop.screen.ScreenServices;
import org.bloomscope.desktop.size.SizeScreen;
import org.bloomscope.io.script.SaveLimitValidator;
import org.bloomscope.lesson.player.LessonPlayer;
import org.bloomscope.script.editor.DeferredEdit;
import org.bloomscope.script.editor.LessonEditor;
import org.bloomscope.script.editor.ScriptDocument;
import org.bloomscope.script.model.Scene;

/** Creates each screen on first use, switches between screens, and passes sizing inputs from one to another. */
final class ScreenManager implements ActiveCourse.Navigator {
    final ObjectProperty<ScreenId> currentScreenId = new SimpleObjectProperty<>(ScreenId.EXPLORE);

    private final ScreenServices services;
    private final StackPane container;
    private final Consumer<Path> lessonEditor;
    private final ActiveCourse activeCourse;
    private final ExploreScreen exploreScreen;
    private final Map<ScreenId, Screen> screens = new EnumMap<>(ScreenId.class);
    private final ChangeDetector hintChangeDetector = new ChangeDetector();
    private final ChangeDetector mappingChangeDetector = new ChangeDetector();

    ScreenManager(ScreenServices services, StackPane container, Consumer<Path> lessonEditor) {
        this.lessonEditor = lessonEditor;
        this.services = services;
        this.container = container;

        activeCourse = new ActiveCourse(services, this);
        exploreScreen = new ExploreScreen(
                services,
                new LessonEditor(new SaveLimitValidator(), new Random()::nextLong),
                activeCourse,
                this::createLessonScreen);
        container.getChildren().add(exploreScreen.getRoot());
        exploreScreen.getModel().addActionListener(this::updateFileSymbols);
        currentScreenId.addListener((_, oldValue, _) -> {
            updateFileSymbols();
            services.dialogLayer().clearHint();
            getScreen(oldValue).setActive(false);
            NodeUtils.setVisible(getScreen(oldValue).getRoot(), false);
            Region root = getCurrentScreen().getRoot();
            if (root.getParent() == null) {
                container.getChildren().add(root);
            }
            NodeUtils.setVisible(root, true);
            if (getCurrentScreen() instanceof MeasureScreen measureScreen
                    && screens.get(ScreenId.SIZE) instanceof SizeScreen sizeScreen) {
                sizeScreen.pollChangedInput().ifPresent(measureScreen::prefillForm);
            }
            getCurrentScreen().setActive(true);
        });
    }

    private void updateFileSymbols() {
        ScriptDocument document = exploreScreen.getModel().getEditor().getDocument();
        if (mappingChangeDetector.updateInputs(
                document.getSavedFile(), document.getScript(), activeCourse.getCourse())) {
            exploreScreen.getModel().setSymbolMapping(activeCourse.getSymbolMapping(document));
        }
        if (hintChangeDetector.updateInputs(document.getSavedFile(), activeCourse.getCourse())) {
            exploreScreen
                    .getModel()
                    .window
                    .fileSymbolsHint
                    .set(activeCourse.describeFileSymbols(document).orElse(""));
        }
    }

    Screen getCurrentScreen() {
        return getScreen(currentScreenId.get());
    }

    /** Returns the Explore screen without switching to it. */
    ExploreScreen getExploreScreen() {
        return exploreScreen;
    }

    /** Switches to the Explore screen and returns it. */
    ExploreScreen showExploreScreen() {
        currentScreenId.set(ScreenId.EXPLORE);
        return exploreScreen;
    }

    void focusScreen() {
        container.requestFocus();
    }

    private Screen getScreen(ScreenId screenId) {
        return screens.computeIfAbsent(screenId, id -> switch (id) {
            case EXPLORE -> exploreScreen;
            case SIZE -> createSizeScreen();
            case MEASURE -> new MeasureScreen(services);
            case PRACTICE -> new PracticeScreen(services);
            case LEARN -> new LearnScreen(services, activeCourse);
        });
    }

    /**
     * Creates a separate screen for a lesson step with {@code inputs}, so that the lesson does not overwrite the user's
     * inputs. Returns empty if {@code inputs} is unusable.
     */
    private Screen createLessonScreen(Scene.Screen scene) {
        return switch (scene) {
            case Scene.Size _ -> createSizeScreen();
            case Scene.Measure _ -> new MeasureScreen(services);
            case Scene.Practice _ -> new PracticeScreen(services);
        };
    }

    private Screen createSizeScreen() {
        return new SizeScreen(
                services,
                this::runMeasurement,
                shape -> showExploreScreen().getModel().editConfig(configEditor -> configEditor.setShape(shape)));
    }

    ActiveCourse getActiveCourse() {
        return activeCourse;
    }

    @Override
    public void openLesson(Supplier<ScriptDocument> lessonLoader, Consumer<LessonPlayer> onOpened) {
        ExploreModel model = showExploreScreen().getModel();
        model.open("the lesson", lessonLoader, () -> model.updateDisplay(onOpened));
    }

    @Override
    public void editLesson(Path file) {
        lessonEditor.accept(file);
    }

    @Override
    public void closeLesson() {
        exploreScreen
                .getModel()
                .applyEdit(editor ->
                        activeCourse.isCourseLesson(editor.getDocument()) ? editor.leaveLesson() : DeferredEdit.NONE);
    }

    /** Discards or updates the screens that show the previous symbols. A discarded screen is recreated on next use. */
    @Override
    public void onSymbolsChanged() {
        if (currentScreenId.get() != ScreenId.SIZE && screens.containsKey(ScreenId.SIZE)) {
            container.getChildren().remove(screens.remove(ScreenId.SIZE).getRoot());
        }
        if (screens.get(ScreenId.LEARN) instanceof LearnScreen learnScreen) {
            learnScreen.resetExercises();
        }
    }

    @Override
    public void showCourse() {
        currentScreenId.set(ScreenId.LEARN);
        ((LearnScreen) getCurrentScreen()).showCourse();
    }

    @Override
    public void startExercise(String exercise) {
        currentScreenId.set(ScreenId.LEARN);
        ((LearnScreen) getCurrentScreen()).startExercise(exercise);
    }

    private void runMeasurement(SizingInput sizingInput) {
        currentScreenId.set(ScreenId.MEASURE);
        ((MeasureScreen) getCurrentScreen()).runMeasurement(sizingInput);
    }
}
