package org.bloomscope.script.editor;

import java.util.Optional;
import java.util.function.UnaryOperator;
import org.bloomscope.script.model.DemoScript;

/** An open script with its title, file and current steps. Undo changes only the steps. */
public final class ScriptDocument {
    private String title;
    private volatile Optional<SavedFile> savedFile;
    /**
     * The script as opened or last saved. Empty for a recovered draft with unsaved edits, whose original is unknown.
     */
    private Optional<DemoScript> savedScript;

    private BranchedScript content;

    private ScriptDocument(BranchedScript content, Optional<SavedFile> savedFile, Optional<DemoScript> savedScript) {
        title = content.script().title();
        this.savedFile = savedFile;
        this.content = content;
        this.savedScript = savedScript;
    }

    public static ScriptDocument of(DemoScript script) {
        return new ScriptDocument(new BranchedScript(script), Optional.empty(), Optional.of(script));
    }

    public static ScriptDocument fromFile(DemoScript script, SavedFile savedFile) {
        return new ScriptDocument(new BranchedScript(script), Optional.of(savedFile), Optional.of(script));
    }

    public static ScriptDocument fromDraft(BranchedScript content, Optional<SavedFile> savedFile, boolean unsaved) {
        DemoScript script = content.script();
        return new ScriptDocument(
                content,
                savedFile,
                unsaved
                        ? Optional.empty()
                        : Optional.of(
                                savedFile.isPresent() ? script : script.truncateAfter(script.findLastAnnotatedStep())));
    }

    public String getTitle() {
        return title;
    }

    public Optional<SavedFile> getSavedFile() {
        return savedFile;
    }

    public BranchedScript getContent() {
        return content;
    }

    /** Returns the script to save, which excludes any branch. */
    public DemoScript getScript() {
        return content.script().withTitle(title);
    }

    public void markSaved(DemoScript written, SavedFile file) {
        title = written.title();
        savedFile = Optional.of(file);
        savedScript = Optional.of(written);
    }

    /** Returns whether the content differs from the opened or last saved script. */
    public boolean isChanged() {
        return content.branch().isPresent() || isDifferentFromSaved(script -> script);
    }

    /** Returns whether closing needs confirmation: the document has unsaved edits, or has a file and a branch. */
    public boolean isUnsaved() {
        return hasUnsavedEdits() || (savedFile.isPresent() && content.branch().isPresent());
    }

    /**
     * Returns whether there are unsaved edits. Without a file, only the steps up to the last annotated one are
     * compared.
     */
    public boolean hasUnsavedEdits() {
        return savedFile.isPresent()
                ? isDifferentFromSaved(script -> script)
                : content.script().findLastAnnotatedStep() > 0
                        && isDifferentFromSaved(script -> script.truncateAfter(script.findLastAnnotatedStep()));
    }

    Optional<DemoScript> getSavedScript() {
        return savedScript;
    }

    void setContent(BranchedScript content) {
        this.content = content;
    }

    /**
     * Compares the initial configuration and the steps with the saved script. The title is not editable, so it is
     * ignored.
     */
    private boolean isDifferentFromSaved(UnaryOperator<DemoScript> projection) {
        return !savedScript
                .map(script -> projection.apply(script.withTitle("")))
                .equals(Optional.of(projection.apply(content.script().withTitle(""))));
    }
}
