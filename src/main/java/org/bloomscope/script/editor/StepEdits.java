package org.bloomscope.script.editor;

import java.util.List;
import java.util.function.UnaryOperator;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.StepDefinition;

/** Edits the steps of a lesson. Every edit is a no-op outside edit mode. */
public final class StepEdits {
    private static final String INVALID_STEP_MESSAGE = "That would make a later step fail.";

    private final LessonEditor editor;
    private final UndoStack undoStack;
    private final QuestionIdAssigner idAssigner;

    StepEdits(LessonEditor editor, UndoStack undoStack, QuestionIdAssigner idAssigner) {
        this.idAssigner = idAssigner;
        this.editor = editor;
        this.undoStack = undoStack;
    }

    /**
     * Applies {@code update} to {@code step}. Consecutive updates of the same {@code field} and step are one undo
     * entry.
     */
    public DeferredEdit updateStep(int step, String field, UnaryOperator<StepDefinition> update) {
        DemoScript script = getScriptWithIds();
        if (!editor.isEditMode() || step < 1 || step > script.size()) {
            return DeferredEdit.NONE;
        }
        StepDefinition previous = script.getDefinition(step);
        StepDefinition edited = update.apply(previous);
        if (edited.withoutIds().equals(previous.withoutIds())) {
            return DeferredEdit.NONE;
        }
        BranchedScript content = new BranchedScript(script.withStepReplaced(
                step,
                idAssigner.assignIds(previous, edited, editor.getDocument().getSavedScript())));
        List<Object> undoGroup = List.of(step, field);
        return (undoStack.isCoalescing(undoGroup)
                        ? editor.validateAndReplay(content, editor.createSeekAction(step))
                        : editor.createUndoableEdit(content, editor.createSeekAction(step)))
                .andThen(() -> undoStack.startCoalescing(undoGroup));
    }

    /** Inserts {@code definition} after the playhead, and seeks to it. */
    public DeferredEdit insertStep(StepDefinition definition) {
        int currentStep = editor.getPlayer().getCurrentStep();
        return !editor.isEditMode()
                ? DeferredEdit.NONE
                : editor.createUndoableEdit(
                                new BranchedScript(getScriptWithIds()
                                        .withStepsInserted(currentStep, List.of(idAssigner.assignNewIds(definition)))),
                                editor.createSeekAction(currentStep + 1))
                        .withErrorPrefix(INVALID_STEP_MESSAGE);
    }

    /** Duplicates the step at the playhead, including its annotations. */
    public DeferredEdit duplicateStep() {
        int currentStep = editor.getPlayer().getCurrentStep();
        return currentStep == 0
                ? DeferredEdit.NONE
                : insertStep(editor.getPlayer().getHistory().getDefinition(currentStep));
    }

    public DeferredEdit deleteStep(int step) {
        return !editor.isEditMode() || step < 1
                ? DeferredEdit.NONE
                : editor.createUndoableEdit(
                                new BranchedScript(getScriptWithIds().withoutStep(step)),
                                editor.createSeekAction(Math.min(
                                        step,
                                        editor.getDocument()
                                                        .getContent()
                                                        .script()
                                                        .size()
                                                - 1)))
                        .withErrorPrefix(INVALID_STEP_MESSAGE);
    }

    public DeferredEdit moveStep(int step, int targetStep) {
        DemoScript script = getScriptWithIds();
        return !editor.isEditMode()
                        || step == targetStep
                        || Math.min(step, targetStep) < 1
                        || targetStep > script.size()
                ? DeferredEdit.NONE
                : editor.createUndoableEdit(
                                new BranchedScript(script.withoutStep(step)
                                        .withStepsInserted(targetStep - 1, List.of(script.getDefinition(step)))),
                                editor.createSeekAction(targetStep))
                        .withErrorPrefix(INVALID_STEP_MESSAGE);
    }

    /** Fixes any derived ids before an edit changes the text or the order that they are derived from. */
    private DemoScript getScriptWithIds() {
        return editor.getDocument().getContent().script().withQuestionIds();
    }
}
