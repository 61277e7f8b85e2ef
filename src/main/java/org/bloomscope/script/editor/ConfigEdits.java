package org.bloomscope.script.editor;

import java.util.List;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.script.editor.UndoStack.Snapshot;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.StepDefinition;

/**
 * Applies a configuration to a script: as its initial configuration, to the rebuild at the playhead, or as a new
 * rebuild step.
 */
public final class ConfigEdits {

    private final LessonEditor editor;
    private final UndoStack undoStack;

    ConfigEdits(LessonEditor editor, UndoStack undoStack) {
        this.editor = editor;
        this.undoStack = undoStack;
    }

    /** Changes the configuration at the step that {@link #findTargetStep} returns. */
    DeferredEdit configure(FilterConfig config) {
        Snapshot before = editor.createSnapshot();
        return createConfigEdit(before, config).andThen(() -> undoStack.push(before));
    }

    /**
     * Applies {@code config} while {@code field} is being edited. Each call replaces the previous one in a single undo
     * entry.
     */
    DeferredEdit configureCoalesced(String field, FilterConfig config) {
        List<Object> undoGroup = List.of(field);
        return (undoStack.isCoalescing(undoGroup)
                        ? createConfigEdit(undoStack.undoEntries.element(), config)
                        : configure(config))
                .andThen(() -> undoStack.startCoalescing(undoGroup));
    }

    /** Clears the filter, and then applies {@code config}. */
    DeferredEdit clearAndConfigure(FilterConfig config) {
        int step = findTargetStep();
        List<Command> commands = List.of(new Command.Clear(), new Command.Configure(config));
        if (step > editor.getPlayer().getCurrentStep()) {
            return editor.execute(commands);
        }
        if (step == 0) {
            return configure(config);
        }
        DemoScript script = withConfigAt(editor.getDocument().getContent().script(), step, config);
        return editor.createUndoableEdit(
                new BranchedScript(
                        script.withStepsInserted(step - 1, List.of(new StepDefinition(new Command.Clear())))),
                editor.createSeekAction(step + 1));
    }

    /**
     * Returns the step that a new configuration applies to. In edit mode, that is 0 if no command has used the initial
     * filter, or the rebuild at the playhead. Otherwise it is a new step after the playhead, unless the script is
     * empty.
     */
    public int findTargetStep() {
        return findTargetStep(
                editor.getDocument().getContent(), editor.getPlayer().getCurrentStep());
    }

    private int findTargetStep(BranchedScript content, int currentStep) {
        DemoScript script = content.getPlayedScript();
        if (!editor.isEditMode()) {
            return script.size() == 0 ? 0 : currentStep + 1;
        }
        if (script.truncateAfter(currentStep).definitions().stream()
                .allMatch(definition -> definition.command() instanceof Command.ShowNote)) {
            return 0;
        }
        return script.getDefinition(currentStep).command() instanceof Command.Configure ? currentStep : currentStep + 1;
    }

    private DeferredEdit createConfigEdit(Snapshot base, FilterConfig config) {
        int currentStep = editor.getPlayer().getHistory().findStepAtFrame(base.frame());
        int step = findTargetStep(base.content(), currentStep);
        return step > currentStep
                ? editor.insertCommands(base, List.of(new Command.Configure(config)))
                : editor.validateAndReplay(
                        new BranchedScript(withConfigAt(base.content().script(), step, config)),
                        editor.createSeekAction(currentStep));
    }

    private static DemoScript withConfigAt(DemoScript script, int step, FilterConfig config) {
        return step == 0
                ? script.withInitialConfig(config)
                : script.withStepReplaced(step, script.getDefinition(step).withCommand(new Command.Configure(config)));
    }
}
