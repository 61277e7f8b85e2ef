package org.bloomscope.desktop.explore.card;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.scene.control.Button;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.Region;
import org.bloomscope.common.text.LabelAbbreviator;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.core.CheckOutcome;
import org.bloomscope.desktop.controls.ChangeDetector;
import org.bloomscope.desktop.controls.DialogLayer;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.desktop.controls.Visibility;
import org.bloomscope.desktop.controls.WindowMode;
import org.bloomscope.desktop.learn.ActiveCourse;
import org.bloomscope.desktop.screen.VerdictBanner;
import org.bloomscope.lesson.viewmodel.LessonViewModel;
import org.bloomscope.script.state.CommandResult;
import org.bloomscope.script.state.FilterState;
import org.bloomscope.view.messages.verdict.StepVerdicts;
import org.bloomscope.view.messages.verdict.Verdict;
import org.jspecify.annotations.Nullable;

/** Displays the filter's verdict on the Explore screen, with any follow-up buttons. */
final class VerdictView {
    private static final int MAX_NAMED_KEYS = 3;

    private final VerdictBanner banner = new VerdictBanner("verdict", "question", "cross");
    private final DialogLayer overlay;
    private final ActiveCourse course;
    private final ChangeDetector contentChanges = new ChangeDetector();

    VerdictView(DialogLayer overlay, ActiveCourse course) {
        this.overlay = overlay;
        this.course = course;
    }

    Region getRoot() {
        return banner.getRoot();
    }

    void updateView(LessonViewModel view) {
        Optional<Verdict> verdict = view.card().verdict();
        NodeUtils.setVisible(getRoot(), verdict.isPresent());
        // Next to a grade, the color of the verdict could be mistaken for a second grade.
        NodeUtils.setPseudoClass(getRoot(), "graded", view.card().feedback().isPresent());
        if (verdict.isEmpty()
                || !contentChanges.updateInputs(verdict, view.snapshot().displayedStep())) {
            return;
        }
        banner.showVerdict(verdict.get());
        banner.getTrailingNodes().clear();
        if (view.controls().showsWelcome()) {
            Button startButton = Visibility.hideInModes(
                    NodeUtils.createButton("", course::continueCourse, "chip"),
                    WindowMode.IMAGE_CAPTURE,
                    WindowMode.PRESENT);
            startButton.textProperty().bind(course.observeContinueLabel());
            startButton.setId("startCourse");
            banner.getTrailingNodes().add(startButton);
        }
        if (view.snapshot().isFinished() && verdict.get().isError()) {
            CommandResult result = view.snapshot().displayedStep().getResult();
            List<String> misclassifiedKeys = Stream.of(
                            result.getKeys(CheckOutcome.FALSE_POSITIVE),
                            result.getKeys(CheckOutcome.FALSE_NEGATIVE),
                            result.getFalseNegatives())
                    .flatMap(List::stream)
                    .toList();
            if (misclassifiedKeys.size() > MAX_NAMED_KEYS) {
                banner.getTrailingNodes()
                        .add(Visibility.hideInModes(
                                NodeUtils.createButton(
                                        "List them", () -> showMisclassifiedKeys(misclassifiedKeys, result.after())),
                                WindowMode.IMAGE_CAPTURE));
            }
        }
    }

    private void showMisclassifiedKeys(List<String> keys, FilterState state) {
        LabelAbbreviator abbreviator = LabelAbbreviator.forKeyLists(List.of(keys));
        ListView<String> list =
                NodeUtils.withStyleClasses(new ListView<>(FXCollections.observableList(keys)), "false-positive-list");
        list.setCellFactory(_ -> new ListCell<>() {
            @Override
            protected void updateItem(@Nullable String key, boolean empty) {
                super.updateItem(key, empty);
                setText(
                        key == null
                                ? null
                                : abbreviator.abbreviate(key) + "  –  "
                                        + StepVerdicts.formatOutcome(state.computeOutcome(key))
                                                .toLowerCase(Locale.ROOT));
            }
        });
        overlay.openDialog(
                NumberFormats.formatCount(keys.size(), "wrong answer"),
                list,
                overlay.createDialogButton(
                        "Copy the keys",
                        () -> Clipboard.getSystemClipboard()
                                .setContent(Map.of(DataFormat.PLAIN_TEXT, String.join("\n", keys)))),
                overlay.createDialogButton("Close", () -> {}, "primary"));
    }
}
