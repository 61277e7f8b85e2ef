package org.bloomscope.desktop.speaker;

import java.time.Duration;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.bloomscope.common.markup.SymbolMapping;
import org.bloomscope.common.text.Notation;
import org.bloomscope.desktop.controls.ChangeDetector;
import org.bloomscope.desktop.controls.FxmlViews;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.desktop.explore.ExploreModel;
import org.bloomscope.desktop.figure.MarkupView;
import org.bloomscope.desktop.screen.ScreenServices;
import org.bloomscope.desktop.screen.SlideView;
import org.bloomscope.lesson.player.SpeakerNotes;
import org.bloomscope.lesson.slide.SlideRenderer;
import org.bloomscope.lesson.viewmodel.LessonViewModel;
import org.bloomscope.script.playback.ExecutionHistory;
import org.bloomscope.view.graphics.ColorRole;

/**
 * The panel beside the speaker's window, with the clock, the next slide, the answer to the open question and the
 * speaker note.
 */
final class SpeakerPanel {
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("H:mm", Locale.ROOT);

    @FXML
    private Label timeOfDay;

    @FXML
    private Label elapsed;

    @FXML
    private Button restartClock;

    @FXML
    private Label nextHeading;

    @FXML
    private StackPane previewContainer;

    @FXML
    private Label endLabel;

    @FXML
    private Region answerContainer;

    @FXML
    private MarkupView answerView;

    @FXML
    private MarkupView speakerNoteView;

    @FXML
    private ToggleButton blankToggle;

    @FXML
    private ToggleButton windowedToggle;

    @FXML
    private Button swapDisplays;

    private final Region root = FxmlViews.load(this, Region.class);
    private final Supplier<ZonedDateTime> wallClock;
    private final ExploreModel model;
    private final SlideView previewView;
    private final ChangeDetector positionChangeDetector = new ChangeDetector();
    private final ChangeDetector previewChangeDetector = new ChangeDetector();
    private ZonedDateTime startTime;

    SpeakerPanel(ScreenServices services, ExploreModel model, AudienceOptions audienceOptions) {
        this.model = model;
        wallClock = services.host().wallClock();
        startTime = wallClock.get();
        previewView = new SlideView(services);
        previewView.setId("nextSlide");
        previewContainer.getChildren().add(previewView);
        NodeUtils.setOnAction(restartClock, this::restartClock);
        NodeUtils.installAccessibleTooltip(restartClock);
        blankToggle.selectedProperty().bindBidirectional(audienceOptions.blanked);
        NodeUtils.runAndObserve(
                () -> blankToggle.setText(audienceOptions.blanked.get() ? "Audience view blank" : "Blank"),
                audienceOptions.blanked);
        windowedToggle.selectedProperty().bindBidirectional(audienceOptions.windowed);
        swapDisplays.disableProperty().bind(audienceOptions.windowed);
        NodeUtils.setOnAction(
                swapDisplays, () -> audienceOptions.displaysSwapped.set(!audienceOptions.displaysSwapped.get()));
    }

    Region getRoot() {
        return root;
    }

    void restartClock() {
        startTime = wallClock.get();
    }

    /** Updates the clock, and the notes and preview if the playback position has changed. */
    void refresh(SlideRenderer.Aspect aspect) {
        ZonedDateTime now = wallClock.get();
        long seconds = Math.max(0, Duration.between(startTime, now).toSeconds());
        timeOfDay.setText(TIME.format(now));
        elapsed.setText(String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60));
        if (positionChangeDetector.updateInputs(
                model.snapshot.get(),
                model.transport.get(),
                model.findNextPage().map(LessonViewModel::card),
                aspect)) {
            updateNotes(model.getSpeakerNotes(), aspect);
        }
    }

    private void updateNotes(SpeakerNotes notes, SlideRenderer.Aspect aspect) {
        speakerNoteView.showMarkup(
                notes.note().isEmpty() ? "No speaker’s note on this step." : notes.note(),
                notes.note().isEmpty() ? ColorRole.MUTED : ColorRole.FOREGROUND);
        NodeUtils.setPseudoClass(speakerNoteView, "empty", notes.note().isEmpty());
        NodeUtils.setVisible(answerContainer, notes.answer().isPresent());
        answerView.showMarkup(notes.answer().orElse(""));
        String title = model.title.get();
        Optional<LessonViewModel> nextPage = model.findNextPage();
        previewView.setVisible(nextPage.isPresent() || notes.preview().isPresent());
        endLabel.setVisible(!previewView.isVisible());
        boolean isInCurrentStep = nextPage.isPresent()
                || notes.preview().filter(preview -> preview.isInCurrentStep()).isPresent();
        nextHeading.setText(
                isInCurrentStep
                        ? "Next, in this step"
                        : notes.preview()
                                .map(preview ->
                                        "Next: step " + preview.history().findStepAtFrame(preview.frame()))
                                .orElse("Next"));
        Notation notation = model.notation.get();
        SymbolMapping mapping = model.getSymbolMapping();
        if (!previewChangeDetector.updateInputs(
                nextPage.map(LessonViewModel::card), notes.preview(), aspect, notation, mapping)) {
            return;
        }
        if (nextPage.isPresent()) {
            ExecutionHistory history = model.getEditor().getPlayer().getHistory();
            previewView.showSlide(() -> new SlideRenderer(title, history, aspect, notation).render(nextPage.get()));
        } else {
            notes.preview()
                    .ifPresent(preview ->
                            previewView.showSlide(() -> new SlideRenderer(title, preview.history(), aspect, notation)
                                    .renderFirstPage(preview.frame(), mapping)));
        }
    }
}
