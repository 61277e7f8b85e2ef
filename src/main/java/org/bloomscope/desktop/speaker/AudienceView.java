package org.bloomscope.desktop.speaker;

import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.bloomscope.desktop.controls.ChangeDetector;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.desktop.explore.ExploreModel;
import org.bloomscope.desktop.explore.ExploreScreen;
import org.bloomscope.desktop.screen.Screen;
import org.bloomscope.desktop.screen.ScreenServices;
import org.bloomscope.desktop.screen.SlideView;
import org.bloomscope.lesson.slide.SlideRenderer;
import org.bloomscope.lesson.viewmodel.LessonViewModel;
import org.bloomscope.script.playback.ExecutionHistory;
import org.bloomscope.view.scene.ResultView;
import org.jspecify.annotations.Nullable;

/** The content of the audience window: a slide of the lesson, of a screen's results, or of the course's title. */
final class AudienceView {
    private final StackPane root = new StackPane();
    private final ExploreModel model;
    private final Supplier<Screen> currentScreen;
    private final SlideView slideView;
    private final Supplier<String> courseTitle;
    private final ChangeDetector rendererChangeDetector = new ChangeDetector();
    private final ChangeDetector slideChangeDetector = new ChangeDetector();
    private @Nullable SlideRenderer slideRenderer;

    AudienceView(
            ScreenServices services,
            ExploreModel model,
            Supplier<Screen> currentScreen,
            Supplier<String> courseTitle,
            ObservableValue<Boolean> blanked) {
        this.courseTitle = courseTitle;
        this.model = model;
        this.currentScreen = currentScreen;
        slideView = new SlideView(services);
        slideView.setId("audienceSlide");
        Region blankCover = NodeUtils.withStyleClasses(new Region(), "blank");
        blankCover.setId("audienceBlank");
        blankCover.visibleProperty().bind(blanked);
        root.getChildren().addAll(slideView, blankCover);
        NodeUtils.runAndObserve(
                () -> NodeUtils.selectPseudoClass(
                        root, services.appearance().theme.get()),
                services.appearance().theme);
    }

    Region getRoot() {
        return root;
    }

    SlideRenderer.Aspect getAspect() {
        return SlideRenderer.Aspect.findNearest(root.getWidth(), Math.max(1, root.getHeight()));
    }

    /** Synchronizes this view with the speaker's window. Inexpensive if nothing has changed. */
    void refresh() {
        if (currentScreen.get() instanceof ExploreScreen) {
            showLessonSlide(model.slideView.get(), model.progress.get());
            return;
        }
        Optional<ResultView> results = currentScreen.get().getResults();
        SlideRenderer.Aspect aspect = getAspect();
        String title = courseTitle.get();
        if (slideChangeDetector.updateInputs(results, aspect, title)) {
            slideView.showSlide(() -> results.map(figure -> SlideRenderer.render(figure, aspect))
                    .orElseGet(() -> SlideRenderer.renderTitle(title, aspect)));
        }
    }

    private void showLessonSlide(LessonViewModel viewModel, double progress) {
        ExecutionHistory history = model.getEditor().getPlayer().getHistory();
        if (rendererChangeDetector.updateInputs(history, getAspect(), model.notation.get()) || slideRenderer == null) {
            slideRenderer = new SlideRenderer(viewModel.card().title(), history, getAspect(), model.notation.get());
        }
        SlideRenderer renderer = slideRenderer;
        if (slideChangeDetector.updateInputs(renderer, viewModel, progress)) {
            slideView.showSlide(() -> renderer.render(viewModel, progress));
        }
    }
}
