package org.bloomscope.desktop.explore.files;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.desktop.controls.ChangeDetector;
import org.bloomscope.desktop.screen.BackgroundActionRunner;
import org.bloomscope.desktop.screen.ScreenServices;
import org.bloomscope.io.draft.Draft;
import org.bloomscope.io.draft.DraftDirectory;
import org.bloomscope.script.editor.ScriptDocument;

/** Writes a draft of each modified document immediately after every edit. */
final class DraftAutosaver {
    private final ScreenServices services;
    private final DraftDirectory directory;
    private final BackgroundActionRunner writeQueue;
    private final Map<ScriptDocument, Path> draftPaths = new LinkedHashMap<>();
    private final Set<ScriptDocument> pendingDocuments = new LinkedHashSet<>();
    private final ChangeDetector documentChanges = new ChangeDetector();
    private int draftCount;
    private boolean failing;
    private boolean quitting;

    DraftAutosaver(ScreenServices services) {
        this.services = services;
        directory = new DraftDirectory(services.host().getDataDirectory().resolve("drafts"), UUID.randomUUID());
        writeQueue = new BackgroundActionRunner(services, () -> {});
    }

    /** Schedules a draft of {@code document}. Edits made during a write are coalesced into the next write. */
    void scheduleWrite(ScriptDocument document) {

        if (!quitting
                && documentChanges.updateInputs(document, document.getContent(), document.getSavedFile())
                && pendingDocuments.add(document)) {
            writeQueue.run(() -> writeDraft(document));
        }
    }

    /** Passes all drafts except that of {@code excluded} to {@code onComplete}, after pending writes have finished. */
    void listDrafts(ScriptDocument excluded, Consumer<List<DraftDirectory.Entry>> onComplete) {
        writeQueue.run(() -> writeQueue.continueInBackground(
                directory::listDrafts,
                entries -> onComplete.accept(entries.stream()
                        .filter(entry -> !entry.file().equals(draftPaths.get(excluded)))
                        .toList())));
    }

    /**
     * Returns a supplier of the draft's document: the in-memory instance if this window wrote the draft, otherwise one
     * read from {@code path}.
     */
    Supplier<ScriptDocument> createLoader(Path path) {
        Optional<ScriptDocument> owner = findOwner(path);
        return () -> owner.orElseGet(() -> {
            Draft draft = directory.read(path);
            return ScriptDocument.fromDraft(draft.branchedScript(), draft.savedFile(), draft.unsaved());
        });
    }

    /**
     * Takes ownership of the draft at {@code path}, which was opened as {@code document}, so that it is not offered
     * again.
     */
    void adoptDraft(ScriptDocument document, Path path) {
        if (findOwner(path).isEmpty()) {
            Path newPath = directory.getDraftPath(++draftCount);
            draftPaths.put(document, newPath);
            enqueue(() -> directory.move(path, newPath));
        }
    }

    void deleteDraft(Path path) {
        enqueue(() -> directory.delete(path));
    }

    /**
     * Runs {@code task} in the background, in order with draft writes. The window does not close until it has finished.
     */
    void enqueue(Runnable task) {
        writeQueue.run(() -> runInBackground(task));
    }

    /**
     * On exit, deletes the drafts of documents that the user has saved or chosen not to save. Other drafts are kept.
     */
    void deleteResolvedDrafts(Runnable onComplete) {
        quitting = true;
        writeQueue.run(() -> {
            draftPaths.forEach((document, path) -> {
                if (document.isUnsaved() || document.getSavedFile().isPresent()) {
                    deleteDraft(path);
                }
            });
            writeQueue.run(onComplete);
        });
    }

    void close() {
        writeQueue.run(directory::close);
    }

    private Optional<ScriptDocument> findOwner(Path path) {
        return draftPaths.keySet().stream()
                .filter(document -> path.equals(draftPaths.get(document)))
                .findFirst();
    }

    private void writeDraft(ScriptDocument document) {
        pendingDocuments.remove(document);
        if (document.isChanged()) {
            Path path = draftPaths.computeIfAbsent(document, _ -> directory.getDraftPath(++draftCount));
            Draft draft = Draft.of(document);
            runInBackground(() -> directory.write(path, draft));
        } else if (draftPaths.containsKey(document)) {
            deleteDraft(draftPaths.remove(document));
        }
    }

    private void runInBackground(Runnable task) {
        writeQueue.continueInBackground(() -> {
            try {
                task.run();
                return () -> failing = false;
            } catch (InvalidInputException e) {
                return () -> {
                    if (!failing) {
                        services.dialogLayer().showToast("No draft is being kept. " + e.getUserMessage());
                    }
                    failing = true;
                };
            }
        });
    }
}
