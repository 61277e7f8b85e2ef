package org.bloomscope.desktop.explore.files;

import java.util.Locale;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.fxml.FXML;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.bloomscope.common.text.NamedConstant;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.desktop.controls.DialogLayer;
import org.bloomscope.desktop.controls.FxmlViews;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.desktop.controls.SegmentedControl;
import org.bloomscope.desktop.screen.ImageEncoder;
import org.bloomscope.desktop.screen.ScreenServices;
import org.bloomscope.lesson.slide.SlideRenderer;
import org.bloomscope.lesson.viewmodel.LessonViewModel;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.playback.ExecutionHistory;
import org.bloomscope.view.graphics.ExportImage;

/** A dialog that selects the images to export and shows their count. */
final class ImageExportDialog {
    private static final int MAX_IMAGES = 999;

    enum ExportScope implements NamedConstant {
        SCREEN("screen", "This screen"),
        SNAPSHOT("moment", "This moment"),
        STEP("step", "Each step"),
        CLICK("click", "Each click");

        private final String storedName;

        private final String title;

        ExportScope(String storedName, String title) {
            this.storedName = storedName;
            this.title = title;
        }

        @Override
        public String getStoredName() {
            return storedName;
        }
    }

    /**
     * The current contents of the window. {@code history} includes any branch, unlike the history of the script itself.
     */
    record CurrentView(Region screen, String screenName, LessonViewModel viewModel, ExecutionHistory history) {}

    @FXML
    private HBox exportEach;

    @FXML
    private HBox exportShape;

    @FXML
    private HBox exportFormat;

    @FXML
    private Region slideOptions;

    @FXML
    private Label exportCount;

    private final Region root = FxmlViews.load(this, Region.class);
    private final ObjectProperty<ExportScope> scope = new SimpleObjectProperty<>(ExportScope.SCREEN);
    private final ObjectProperty<SlideRenderer.Aspect> aspect = new SimpleObjectProperty<>(SlideRenderer.Aspect.NARROW);
    private final ObjectProperty<ExportImage.Format> format = new SimpleObjectProperty<>(ExportImage.Format.PNG);
    private final ScreenServices services;
    private final DemoScript script;
    private final ExecutionHistory history;
    private final CurrentView currentView;

    ImageExportDialog(ScreenServices services, DemoScript script, ExecutionHistory history, CurrentView currentView) {
        this.services = services;
        this.script = script;
        this.history = history;
        this.currentView = currentView;
        Scene window = currentView.screen().getScene();
        aspect.set(SlideRenderer.Aspect.findNearest(window.getWidth(), window.getHeight()));
        SegmentedControl.bind(exportEach, option -> option.title, scope);
        SegmentedControl.bind(exportShape, SlideRenderer.Aspect::getTitle, aspect);
        SegmentedControl.bind(exportFormat, option -> option.getStoredName().toUpperCase(Locale.ROOT), format);
    }

    void open(ExportScope initialScope) {
        scope.set(initialScope);
        DialogLayer overlay = services.dialogLayer();
        Button exportButton = overlay.createDialogButton("Choose where…", this::exportImages, "primary");
        exportButton.setId("exportPictures");
        NodeUtils.runAndObserve(() -> updateView(exportButton), scope);
        overlay.openDialog("Export pictures", root, overlay.createDialogButton("Cancel", () -> {}), exportButton);
    }

    private void updateView(Button exportButton) {
        int count = switch (scope.get()) {
            case SCREEN, SNAPSHOT -> 1;
            case STEP, CLICK ->
                createSlideRenderer(history).listFrames(getGranularity()).size();
        };
        boolean invalidCount = count == 0 || count > MAX_IMAGES;
        exportButton.setDisable(invalidCount);
        slideOptions.setDisable(scope.get() == ExportScope.SCREEN);
        NodeUtils.setPseudoClass(exportCount, "invalid", invalidCount);
        exportCount.setText(
                switch (scope.get()) {
                    case SCREEN -> "One PNG of the screen as it is, without its controls.";
                    case SNAPSHOT -> "One slide of what Explore shows now.";
                    case STEP, CLICK ->
                        invalidCount
                                ? "An export must have from 1 to " + MAX_IMAGES + " pictures, and this would have "
                                        + NumberFormats.formatCount(count) + "."
                                : NumberFormats.formatCount(count, "picture") + " of the demo, in a new folder.";
                });
    }

    private void exportImages() {
        String name = ImageExportActions.toFileName(script);
        switch (scope.get()) {
            case SCREEN ->
                ImageEncoder.saveRegion(services, currentView.screen(), "bloomscope-" + currentView.screenName());
            case SNAPSHOT -> {
                SlideRenderer slideRenderer = createSlideRenderer(currentView.history());
                services.runInBackground(
                        () -> slideRenderer.render(currentView.viewModel()),
                        image -> ImageEncoder.saveImage(
                                services,
                                image,
                                format.get(),
                                name + "-" + currentView.viewModel().snapshot().stepNumber()));
            }
            case STEP, CLICK ->
                services.host()
                        .filePrompts()
                        .chooseDirectory()
                        .ifPresent(parent -> new ImageExportTask(
                                        services, createSlideRenderer(history), getGranularity(), format.get())
                                .start(parent.resolve(name)));
        }
    }

    private SlideRenderer.Granularity getGranularity() {
        return scope.get() == ExportScope.CLICK ? SlideRenderer.Granularity.CLICK : SlideRenderer.Granularity.STEP;
    }

    private SlideRenderer createSlideRenderer(ExecutionHistory sourceHistory) {
        return new SlideRenderer(
                script.title(), sourceHistory, aspect.get(), services.notation().get());
    }
}
