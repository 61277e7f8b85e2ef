package org.bloomscope.desktop.explore.files;

import java.nio.file.Path;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.desktop.controls.DialogLayer;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.io.draft.Draft;
import org.bloomscope.io.draft.DraftDirectory;

/** A dialog that lists files and drafts, each with a button that opens it. */
final class RecentFilesDialog {
    private static final DateTimeFormatter TIMESTAMP_FORMAT =
            DateTimeFormatter.ofPattern("d MMM, HH:mm", Locale.ENGLISH);

    private final DialogLayer overlay;
    private final VBox rows = new VBox();

    RecentFilesDialog(DialogLayer overlay) {
        this.overlay = overlay;
    }

    void addFile(Path file, Runnable open) {
        addRow(ScriptSaver.formatFileName(file), TextUtils.sanitize(String.valueOf(file.getParent())), open);
    }

    void addDraft(DraftDirectory.Entry entry, Runnable open, Runnable discard) {
        Draft.Header heading = entry.header();
        HBox row = addRow(
                heading.title().isEmpty() ? "Untitled" : TextUtils.sanitize(heading.title()),
                "Draft"
                        + heading.savedFile()
                                .map(savedFile -> " of " + ScriptSaver.formatFileName(savedFile.file()))
                                .orElse("")
                        + "  ·  "
                        + NumberFormats.formatCount(heading.stepCount(), "step") + "  ·  "
                        + TIMESTAMP_FORMAT.format(entry.lastModified().atZone(ZoneId.systemDefault())),
                open);
        Runnable discardAndRemoveRow = () -> {
            discard.run();
            rows.getChildren().remove(row);
            if (rows.getChildren().isEmpty()) {
                overlay.close();
            }
        };
        row.getChildren()
                .add(
                        1,
                        NodeUtils.createButton(
                                "Discard",
                                heading.shouldOfferRecovery()
                                        ? () -> confirmDiscard(discardAndRemoveRow)
                                        : discardAndRemoveRow,
                                "small"));
    }

    void open(String title, String introText, String closeLabel) {
        ScrollPane list = NodeUtils.withStyleClasses(new ScrollPane(rows), "recent-files");
        list.setFitToWidth(true);
        list.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        NodeUtils.setVisible(list, !rows.getChildren().isEmpty());
        overlay.openDialog(
                title,
                new VBox(10, DialogLayer.createParagraph(introText), list),
                overlay.createDialogButton(closeLabel, () -> {}));
    }

    private void confirmDiscard(Runnable discard) {
        overlay.openDialog(
                "Discard this draft?",
                DialogLayer.createParagraph("Its unsaved changes cannot be brought back."),
                overlay.createDialogButton("Discard it", discard),
                overlay.createDialogButton("Keep it", () -> {}, "primary"));
    }

    private HBox addRow(String name, String detail, Runnable open) {
        Label detailLabel = NodeUtils.createLabel(detail, "muted", "small-text");
        detailLabel.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
        VBox lines = new VBox(NodeUtils.createLabel(name, "strong"), detailLabel);
        lines.setPrefWidth(0);
        HBox.setHgrow(lines, Priority.ALWAYS);
        Button button = overlay.createDialogButton("Open", open, "small", "primary");
        button.setAccessibleText("Open " + name + ". " + detail);
        HBox row = NodeUtils.withStyleClasses(new HBox(lines, button), "row");
        rows.getChildren().add(row);
        return row;
    }
}
