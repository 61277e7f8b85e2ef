package org.bloomscope.desktop.explore.files;

import java.io.File;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.bloomscope.desktop.controls.DialogLayer;
import org.bloomscope.desktop.explore.ExploreModel;
import org.bloomscope.desktop.screen.ScreenServices;
import org.bloomscope.io.AtomicFiles;
import org.bloomscope.io.draft.DraftDirectory;
import org.bloomscope.io.draft.RecentItemsFile;
import org.bloomscope.io.script.SaveLimitValidator;
import org.bloomscope.io.script.ScriptFile;
import org.bloomscope.lesson.question.ResolvedQuestion;
import org.bloomscope.script.editor.ScriptDocument;
import org.bloomscope.script.model.DemoScript;

/** Implements the File menu's script actions: open, save, draft recovery and recent files. */
public final class FileActions {
    private static final int MAX_RECENT_FILES = 10;
    private static final int MAX_LISTED_ERRORS = 5;

    private final ScreenServices services;
    private final ExploreModel model;
    private final Runnable showExplore;
    private final DraftAutosaver autosaver;
    private final RecentItemsFile recentFiles;
    private final ScriptSaver saver;

    public FileActions(ScreenServices services, ExploreModel model, Runnable showExplore) {
        this.services = services;
        this.model = model;
        this.showExplore = showExplore;
        autosaver = new DraftAutosaver(services);
        recentFiles = new RecentItemsFile(services.host().getDataDirectory().resolve("recent.txt"), MAX_RECENT_FILES);
        saver = new ScriptSaver(services, model, this::recordRecentFile);
        model.addActionListener(() -> autosaver.scheduleWrite(model.getEditor().getDocument()));
    }

    /** Opens {@code file}, if present, and offers to recover drafts left by a crash. */
    public void start(Optional<Path> file) {
        file.ifPresent(path -> loadFile(path, model.getEditor()::clearUndoHistory));
        // Each edit is serialized to JSON to check its size. Preload the JSON library so that the first edit is not
        // delayed.
        autosaver.enqueue(() -> new SaveLimitValidator().accept(DemoScript.EMPTY));
        model.enqueue(() -> autosaver.listDrafts(model.getEditor().getDocument(), entries -> {
            List<DraftDirectory.Entry> unsavedDrafts = entries.stream()
                    .filter(entry -> entry.header().shouldOfferRecovery())
                    .toList();
            if (!unsavedDrafts.isEmpty()) {
                RecentFilesDialog dialog = new RecentFilesDialog(services.dialogLayer());
                unsavedDrafts.forEach(entry -> addDraftRow(dialog, entry));
                dialog.open(
                        "Pick up where you left off?",
                        "Bloomscope closed with this work unsaved. It stays under File › Recent until you open or discard it.",
                        "Not now");
            }
        }));
    }

    /** Opens {@code file} as it is on disk. If this window holds unsaved edits to it, a toast says where they are. */
    public void open(Path file) {
        loadFile(
                file,
                () -> findUnsaved(document -> isStoredIn(document, file))
                        .ifPresent(_ ->
                                services.dialogLayer().showToast("Your unsaved edits to it are under File › Recent.")));
    }

    /**
     * Opens {@code file} in the lesson editor, or returns to this window's unsaved edits to it.
     *
     * @param isCopy matches a document that was opened from the Learn screen as the lesson in {@code file}, and so has
     *     no file itself
     */
    public void openInEditor(Path file, Predicate<ScriptDocument> isCopy) {
        Runnable startEditing = () -> model.setEditing(true);
        model.enqueue(() -> {
            Optional<ScriptDocument> unsaved = findUnsaved(document -> isStoredIn(document, file));
            Optional<ScriptDocument> unsavedCopy = findUnsaved(isCopy);
            if (unsaved.isPresent()) {
                resumeEditing(unsaved.get(), startEditing);
                services.dialogLayer().showToast("Back to your unsaved edits");
            } else if (unsavedCopy.isPresent()) {
                promptForVersion(unsavedCopy.get(), file, startEditing);
            } else {
                loadFile(file, startEditing);
            }
        });
    }

    private Optional<ScriptDocument> findUnsaved(Predicate<ScriptDocument> filter) {
        return model.getEditor().getUnsavedDocuments().stream()
                .filter(ScriptDocument::hasUnsavedEdits)
                .filter(filter)
                .findFirst();
    }

    private static boolean isStoredIn(ScriptDocument document, Path file) {
        return document.getSavedFile()
                .filter(savedFile -> AtomicFiles.isSameFile(savedFile.file(), file))
                .isPresent();
    }

    private void promptForVersion(ScriptDocument unsaved, Path file, Runnable onComplete) {
        DialogLayer overlay = services.dialogLayer();
        overlay.openDialog(
                "Go back to your unsaved edits?",
                DialogLayer.createParagraph(
                        "You edited a copy of this lesson, opened from Learn. Those edits are not saved, and are not in "
                                + ScriptSaver.formatFileName(file) + "."),
                overlay.createDialogButton("Cancel", () -> {}),
                overlay.createDialogButton("Open the saved file", () -> loadFile(file, onComplete)),
                overlay.createDialogButton("Back to my edits", () -> resumeEditing(unsaved, onComplete), "primary"));
    }

    private void resumeEditing(ScriptDocument document, Runnable onComplete) {
        showExplore.run();
        if (document.equals(model.getEditor().getDocument())) {
            onComplete.run();
        } else {
            model.open("your edits", () -> document, onComplete);
        }
    }

    public void showRecentFiles() {
        autosaver.listDrafts(
                model.getEditor().getDocument(),
                entries -> services.runInBackground(
                        () -> recentFiles.read().stream()
                                .map(File::new)
                                .filter(File::isFile)
                                .map(File::toPath)
                                .toList(),
                        files -> {
                            RecentFilesDialog dialog = new RecentFilesDialog(services.dialogLayer());
                            entries.stream()
                                    .filter(entry -> entry.header().shouldOfferRecovery())
                                    .forEach(entry -> addDraftRow(dialog, entry));
                            files.forEach(file -> dialog.addFile(file, () -> open(file)));
                            entries.stream()
                                    .filter(entry -> !entry.header().shouldOfferRecovery())
                                    .forEach(entry -> addDraftRow(dialog, entry));
                            dialog.open(
                                    "Recent",
                                    entries.isEmpty() && files.isEmpty()
                                            ? "Nothing yet. Demos that you open or save will be listed here, with drafts of unsaved ones."
                                            : "Demos that you opened or saved, and drafts of unsaved ones.",
                                    "Close");
                        }));
    }

    public void save(boolean promptForPath) {
        model.enqueue(() -> saver.save(model.getEditor().getDocument(), promptForPath, () -> {}));
    }

    public void confirmClose(Runnable close) {
        model.cancelOpening();
        saver.confirmClose(new HashSet<>(), () -> autosaver.deleteResolvedDrafts(close));
    }

    public void close() {
        autosaver.close();
    }

    private void loadFile(Path file, Runnable onComplete) {
        showExplore.run();
        model.open(ScriptSaver.formatFileName(file), () -> ScriptFile.open(file), () -> {
            recordRecentFile(model.getEditor().getDocument());
            onComplete.run();
            reportInvalidQuestions();
        });
    }

    private void reportInvalidQuestions() {
        List<String> errors =
                ResolvedQuestion.findWarnings(model.getEditor().getPlayer().getHistory());
        if (!errors.isEmpty()) {
            services.dialogLayer()
                    .showMessage(
                            errors.size() == 1
                                    ? "One question cannot be answered correctly"
                                    : "" + errors.size() + " questions cannot be answered correctly",
                            errors.stream().limit(MAX_LISTED_ERRORS).collect(Collectors.joining("\n\n")));
        }
    }

    private void addDraftRow(RecentFilesDialog dialog, DraftDirectory.Entry entry) {
        dialog.addDraft(
                entry,
                () -> {
                    showExplore.run();
                    model.open(
                            "the draft",
                            autosaver.createLoader(entry.file()),
                            () -> autosaver.adoptDraft(model.getEditor().getDocument(), entry.file()));
                },
                () -> autosaver.deleteDraft(entry.file()));
    }

    private void recordRecentFile(ScriptDocument document) {
        autosaver.scheduleWrite(document);
        document.getSavedFile()
                .ifPresent(savedFile ->
                        autosaver.enqueue(() -> recentFiles.add(savedFile.file().toString())));
    }
}
