package org.bloomscope.desktop.explore.files;

import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.desktop.controls.DialogLayer;
import org.bloomscope.desktop.explore.ExploreModel;
import org.bloomscope.desktop.host.FilePrompts;
import org.bloomscope.desktop.screen.ScreenServices;
import org.bloomscope.io.script.ScriptFile;
import org.bloomscope.script.editor.Branch;
import org.bloomscope.script.editor.DeferredEdit;
import org.bloomscope.script.editor.LessonEditor;
import org.bloomscope.script.editor.SavedFile;
import org.bloomscope.script.editor.ScriptDocument;
import org.bloomscope.script.model.DemoScript;
import org.jspecify.annotations.Nullable;

/** Saves scripts, asking for confirmation whenever data could be lost. */
final class ScriptSaver {
    private final ScreenServices services;
    private final DialogLayer overlay;
    private final ExploreModel model;
    private final Consumer<ScriptDocument> onSaved;
    private DialogLayer.@Nullable DialogHandle closeDialog;

    ScriptSaver(ScreenServices services, ExploreModel model, Consumer<ScriptDocument> onSaved) {
        this.services = services;
        overlay = services.dialogLayer();
        this.model = model;
        this.onSaved = onSaved;
    }

    void save(ScriptDocument document, boolean promptForPath, Runnable onComplete) {
        model.getEditor().endTyping();
        document.getContent()
                .branch()
                .ifPresentOrElse(
                        branch -> promptToKeepBranch(document, branch, () -> save(document, promptForPath, onComplete)),
                        () -> {
                            if (promptForPath || document.getSavedFile().isEmpty()) {
                                saveAs(document, onComplete);
                            } else {
                                writeFile(
                                        document,
                                        document.getScript(),
                                        document.getSavedFile().get().file(),
                                        onComplete);
                            }
                        });
    }

    /**
     * Prompts for each unsaved document that is not in {@code discarded}, then runs {@code close}. Canceling any prompt
     * keeps the window and all documents open.
     */
    void confirmClose(Set<ScriptDocument> discarded, Runnable close) {
        model.enqueue(() -> {
            if (closeDialog == null || !closeDialog.isOpen()) {
                model.getEditor().getUnsavedDocuments().stream()
                        .filter(document -> !discarded.contains(document))
                        .findFirst()
                        .ifPresentOrElse(document -> promptToSave(document, discarded, close), close);
            }
        });
    }

    private void promptToSave(ScriptDocument document, Set<ScriptDocument> discarded, Runnable close) {
        closeDialog = overlay.openDialog(
                document.getTitle().isEmpty()
                        ? "Save your untitled demo?"
                        : "Save " + TextUtils.quote(document.getTitle()) + "?",
                DialogLayer.createParagraph(document.getSavedFile()
                                .map(savedFile -> (document.hasUnsavedEdits()
                                                ? "It has changes that are"
                                                : "It has steps of your own that are")
                                        + " not in " + formatFileName(savedFile.file()) + ".")
                                .orElse("Its notes are not saved anywhere.")
                        + (document.equals(model.getEditor().getDocument()) ? "" : " You put it aside earlier.")),
                overlay.createDialogButton("Don’t save", () -> {
                    discarded.add(document);
                    confirmClose(discarded, close);
                }),
                overlay.createDialogButton("Cancel", () -> {}),
                overlay.createDialogButton(
                        "Save", () -> save(document, false, () -> confirmClose(discarded, close)), "primary"));
    }

    private void promptToKeepBranch(ScriptDocument document, Branch branch, Runnable save) {
        Function<Function<LessonEditor, DeferredEdit>, Runnable> resolveBranch = choice -> () -> {
            if (!document.equals(model.getEditor().getDocument())) {
                model.open(TextUtils.quote(document.getTitle()), () -> document, () -> {});
            }
            model.applyEdit(editor -> choice.apply(editor).andThen(save));
        };
        overlay.openDialog(
                "Save your own steps too?",
                DialogLayer.createParagraph("You tried "
                        + NumberFormats.formatCount(branch.definitions().size(), "step") + " after step "
                        + branch.afterStep()
                        + " of " + document.getScript().size()
                        + ". Keeping them inserts them there. Either way, the demo’s other steps all stay."),
                overlay.createDialogButton("Cancel", () -> {}),
                overlay.createDialogButton("Discard and save", resolveBranch.apply(LessonEditor::discardBranch)),
                overlay.createDialogButton("Keep and save", resolveBranch.apply(LessonEditor::mergeBranch), "primary"));
    }

    private void saveAs(ScriptDocument document, Runnable onComplete) {
        DemoScript script = document.getScript();
        services.runLater(() -> services.host()
                .filePrompts()
                .chooseFileToSave(FilePrompts.FileType.SCRIPT, ImageExportActions.toFileName(script))
                .ifPresent(
                        file -> writeFile(document, script.withTitle(ScriptFile.deriveTitle(file)), file, onComplete)));
    }

    private void writeFile(ScriptDocument document, DemoScript script, Path file, Runnable onComplete) {
        // Queued behind any save in progress, so that the file is compared with the digest that save records.
        model.enqueue(
                () -> document.getSavedFile()
                                .filter(savedFile -> ScriptFile.hasChanged(savedFile, file))
                                .isPresent()
                        ? Optional.<SavedFile>empty()
                        : Optional.of(ScriptFile.save(script, file)),
                written -> written.ifPresentOrElse(
                        savedFile -> completeSave(document, script, savedFile, onComplete),
                        () -> promptToOverwrite(document, script, file, onComplete)));
    }

    private void promptToOverwrite(ScriptDocument document, DemoScript script, Path file, Runnable onComplete) {
        overlay.openDialog(
                "The file has changed",
                DialogLayer.createParagraph(
                        formatFileName(file)
                                + " has been saved or edited since this demo was read from it. Replacing it would lose those changes."),
                overlay.createDialogButton(
                        "Replace it",
                        () -> model.enqueue(
                                () -> ScriptFile.save(script, file),
                                savedFile -> completeSave(document, script, savedFile, onComplete))),
                overlay.createDialogButton("Cancel", () -> {}),
                overlay.createDialogButton("Save a copy…", () -> saveAs(document, onComplete), "primary"));
    }

    private void completeSave(ScriptDocument document, DemoScript script, SavedFile savedFile, Runnable onComplete) {
        document.markSaved(script, savedFile);
        onSaved.accept(document);
        overlay.showToast("Saved " + formatFileName(savedFile.file()));
        onComplete.run();
    }

    static String formatFileName(Path file) {
        return TextUtils.truncate(String.valueOf(file.getFileName()), 60);
    }
}
