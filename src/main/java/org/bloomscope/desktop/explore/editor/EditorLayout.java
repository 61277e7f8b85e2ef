package org.bloomscope.desktop.explore.editor;

import java.util.Map;
import java.util.function.Supplier;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.desktop.controls.Visibility;
import org.bloomscope.desktop.controls.WindowMode;
import org.bloomscope.desktop.explore.ExploreModel;
import org.bloomscope.desktop.screen.LazyView;
import org.bloomscope.desktop.screen.ScreenServices;
import org.bloomscope.script.editor.SceneOption;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.Scene;
import org.bloomscope.script.model.StepDefinition;

/**
 * Places the lesson editor's nodes around the scene of the Explore screen while editing. The nodes are created lazily.
 */
public final class EditorLayout {
    private final ExploreModel model;
    private final LazyView<EditorNodes> editorNodes;

    private record EditorNodes(Region toolbar, Region steps, NoteEditor form) {}

    /**
     * The containers that receive the editor's nodes.
     *
     * @param entryRow the row with the key field, which receives the toolbar
     * @param sceneRow the row that contains the scene column and receives the step list
     * @param sceneColumn the scene column, which receives the step form
     */
    public record Containers(Pane entryRow, Pane sceneRow, Pane sceneColumn) {}

    /** Creates the layout. {@code inputs} supplies the stored inputs that reproduce the current scene. */
    public EditorLayout(ExploreModel model, ScreenServices services, Containers containers, Supplier<Scene> inputs) {
        this.model = model;
        editorNodes = new LazyView<>(() -> {
            NoteEditor form = new NoteEditor(model, services, inputs);
            EditorNodes built = new EditorNodes(createToolbar(form), new StepsPanel(model).getRoot(), form);
            containers.entryRow().getChildren().add(built.toolbar());
            containers.sceneRow().getChildren().add(0, built.steps());
            containers.sceneColumn().getChildren().add(form.getRoot());
            return built;
        });
    }

    /** Starts observing the model, so that the editor's nodes are visible whenever editing is on. */
    public void startObserving() {
        NodeUtils.runAndObserve(this::updateView, model.editing, model.pendingCommand);
        model.editing.addListener((_, _, enabled) -> {
            if (enabled) {
                editorNodes.get().form().focusFirstField();
            }
        });
    }

    private void updateView() {
        boolean editing = model.editing.get();
        if (editing || editorNodes.getIfCreated().isPresent()) {
            NodeUtils.setVisible(editorNodes.get().toolbar(), editing);
            NodeUtils.setVisible(editorNodes.get().steps(), editing);
            // The index entry panel replaces the form while a key's indexes are pending.
            NodeUtils.setVisible(
                    editorNodes.get().form().getRoot(),
                    editing && model.pendingCommand.get().isEmpty());
        }
    }

    private Region createToolbar(NoteEditor form) {
        StepDefinition noteStep = new StepDefinition(new Command.ShowNote());
        Button slide = NodeUtils.createButton("Slide", () -> insertStep(SceneOption.SLIDE.applyTo(noteStep), form));
        Button noteButton = NodeUtils.createButton("Note", () -> insertStep(noteStep, form));
        Button done = NodeUtils.createButton("Done", () -> model.setEditing(false), "primary");
        Map.of(slide, "addSlide", noteButton, "say", done, "closeNotes").forEach(Button::setId);
        Region gap = new Region();
        gap.setMinWidth(16);
        HBox row = NodeUtils.withStyleClasses(new HBox(slide, noteButton, gap, done), "row", "entry");
        row.setMinWidth(Region.USE_PREF_SIZE);
        return Visibility.hideInModes(row, WindowMode.IMAGE_CAPTURE);
    }

    private void insertStep(StepDefinition definition, NoteEditor form) {
        model.applyEdit(editor -> editor.getStepEdits().insertStep(definition));
        // Queued so that it runs after the form has loaded the new step.
        model.enqueue(form::focusFirstField);
    }
}
