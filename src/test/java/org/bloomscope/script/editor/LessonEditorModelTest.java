package org.bloomscope.script.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.core.FilterKind;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.bloomscope.io.script.BloomReader;
import org.bloomscope.io.script.SaveLimitValidator;
import org.bloomscope.io.script.ScriptFile;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.StepDefinition;
import org.bloomscope.script.playback.ExecutionHistory;
import org.bloomscope.script.playback.RandomCommands;
import org.bloomscope.script.playback.ScriptPlayer;
import org.bloomscope.script.state.FilterState;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Compares the editor with an independent list-based model under random edits, playhead moves, undos and saves. */
class LessonEditorModelTest {
    private static final List<String> KEYS = List.of("apple", "mango", "kiwi", "fig");

    @TempDir
    Path directory;

    private final LessonEditor editor = new LessonEditor(new SaveLimitValidator());
    private final ScriptPlayer player = editor.getPlayer();
    private final Deque<ReferenceModel> undoStack = new ArrayDeque<>();
    private final Deque<ReferenceModel> redoStack = new ArrayDeque<>();
    private Random random;
    private ReferenceModel model;
    private boolean editMode;
    private int coalescedStep;
    private int rejectionCount;

    /** The expected editor state. {@code branch} is empty if there is no branch. */
    private record ReferenceModel(List<StepDefinition> steps, int after, List<StepDefinition> branch, int frame) {
        List<StepDefinition> getPlayedSteps() {
            return branch.isEmpty() ? steps : splice(steps, after, steps.size(), branch);
        }

        ReferenceModel withSteps(List<StepDefinition> newSteps) {
            return new ReferenceModel(newSteps, 0, List.of(), 0);
        }

        ReferenceModel withFrame(int newFrame) {
            return new ReferenceModel(steps, after, branch, newFrame);
        }

        boolean canBePlayed() {
            FilterKind kind = FilterKindRegistry.parseKind("standard");
            for (StepDefinition definition : getPlayedSteps()) {
                if (definition.command() instanceof Command.Configure configure) {
                    kind = configure.config().kind();
                } else if (definition.command() instanceof Command.Remove
                        && kind.equals(FilterKindRegistry.parseKind("standard"))) {
                    return false;
                }
            }
            return true;
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    @Tag("slow")
    void editorMatchesReferenceModelAfterRandomActions(int seed) {
        random = new Random(seed);
        editor.clearUndoHistory();
        model = new ReferenceModel(
                FilterState.SAMPLE_KEYS.stream()
                        .map(key -> new StepDefinition(new Command.Add(key)))
                        .toList(),
                0,
                List.of(),
                0);
        for (int action = 0; action < 900; action++) {
            performRandomAction();
            assertThat(editor.getDocument().getScript().definitions())
                    .map(StepDefinition::withoutIds)
                    .as("after action %d", action)
                    .isEqualTo(model.steps());
            assertThat(player.getHistory().getDefinitions(0, player.getHistory().size()))
                    .map(StepDefinition::withoutIds)
                    .isEqualTo(model.getPlayedSteps());
            assertThat(List.of(editor.isEditMode(), editor.getBranch().isPresent(), editor.canUndo(), editor.canRedo()))
                    .isEqualTo(
                            List.of(editMode, !model.branch().isEmpty(), !undoStack.isEmpty(), !redoStack.isEmpty()));
            assertThat(RandomCommands.extractContents(player.getHistory().getFinalState()))
                    .isEqualTo(RandomCommands.extractContents(
                            ExecutionHistory.of(new DemoScript("", FilterConfig.DEFAULT, model.getPlayedSteps()))
                                    .getFinalState()));
        }
        assertThat(rejectionCount).isPositive();
        while (!undoStack.isEmpty()) {
            restoreSnapshot(undoStack, redoStack, editor.undo());
            assertThat(editor.getDocument().getScript().definitions())
                    .map(StepDefinition::withoutIds)
                    .isEqualTo(model.steps());
        }
        assertThat(model.steps()).hasSize(3);
    }

    private void performRandomAction() {
        List<StepDefinition> steps = model.steps();
        int step = 1 + random.nextInt(Math.max(1, steps.size()));
        boolean canEditSteps = editMode && !steps.isEmpty();
        switch (random.nextInt(16)) {
            case 0, 1 -> restoreSnapshot(undoStack, redoStack, editor.undo());
            case 2 -> restoreSnapshot(redoStack, undoStack, editor.redo());
            case 3, 4, 5 -> movePlayhead();
            case 6 -> toggleEditMode();
            case 7, 8 -> {
                if (canEditSteps) {
                    editNote(coalescedStep > 0 && random.nextBoolean() ? coalescedStep : step);
                }
            }
            case 9 -> {
                if (canEditSteps) {
                    applyEdit(
                            model.withSteps(splice(steps, step - 1, step, List.of())),
                            editor.getStepEdits().deleteStep(step));
                }
            }
            case 10 -> {
                if (canEditSteps && step < steps.size()) {
                    applyEdit(
                            model.withSteps(
                                    splice(steps, step - 1, step + 1, List.of(steps.get(step), steps.get(step - 1)))),
                            editor.getStepEdits().moveStep(step, step + 1));
                }
            }
            case 11 -> {
                if (model.branch().isEmpty()) {
                    saveAndVerify();
                } else if (random.nextBoolean()) {
                    applyEdit(mergeBranch(), editor.mergeBranch());
                } else {
                    applyEdit(model.withSteps(steps), editor.discardBranch());
                }
            }
            default -> executeRandomCommand();
        }
    }

    private void executeRandomCommand() {
        String key = KEYS.get(random.nextInt(KEYS.size()));
        Command command = List.of(
                        new Command.Add(key),
                        new Command.Check(key, random.nextBoolean()),
                        new Command.Remove(key),
                        new Command.AddAll(KEYS),
                        new Command.ShowNote(),
                        new Command.Configure(FilterConfig.DEFAULT.withKind(
                                random.nextBoolean()
                                        ? FilterKindRegistry.parseKind("standard")
                                        : FilterKindRegistry.parseKind("counting"))))
                .get(random.nextInt(6));
        List<StepDefinition> definition = List.of(new StepDefinition(command));
        int currentStep = player.getCurrentStep();
        ReferenceModel next;
        if (editMode
                || (model.branch().isEmpty() && currentStep == model.steps().size())) {
            next = model.withSteps(splice(model.steps(), currentStep, currentStep, definition));
        } else if (model.branch().isEmpty() || currentStep < model.after()) {
            next = new ReferenceModel(model.steps(), currentStep, definition, 0);
        } else {
            next = new ReferenceModel(
                    model.steps(),
                    model.after(),
                    splice(
                            model.branch(),
                            currentStep - model.after(),
                            model.branch().size(),
                            definition),
                    0);
        }
        applyEdit(next, editor.execute(command));
    }

    private void editNote(int step) {
        String note = "note " + random.nextInt();
        ReferenceModel next = model.withSteps(splice(
                model.steps(),
                step - 1,
                step,
                List.of(new StepDefinition(model.steps().get(step - 1).command(), note, null))));
        DeferredEdit edit = editor.getStepEdits().updateStep(step, "note", definition -> definition.withNote(note));
        if (step == coalescedStep) {
            edit.apply();
            model = next;
        } else {
            applyEdit(next, edit);
        }
        coalescedStep = step;
    }

    private void toggleEditMode() {
        DeferredEdit edit = editor.setEditMode(!editMode);
        if (model.branch().isEmpty()) {
            edit.apply();
            coalescedStep = 0;
            editMode = !editMode;
        } else {
            editMode = applyEdit(mergeBranch(), edit);
        }
    }

    private void movePlayhead() {
        int frame = random.nextInt(player.getHistory().getLastFrame() + 1);
        List<Consumer<ScriptPlayer>> moves = List.of(
                ScriptPlayer::stepBack,
                ScriptPlayer::stepForward,
                ScriptPlayer::playToNextStop,
                ScriptPlayer::togglePause,
                target -> target.seek(frame),
                target -> target.seek(Integer.MAX_VALUE));
        editor.movePlayhead(moves.get(random.nextInt(moves.size()))).apply();
        player.advance(random.nextInt(2000) * 1_000_000L);
        coalescedStep = 0;
    }

    private void saveAndVerify() {
        Path file = directory.resolve("demo.bloom");
        editor.getDocument()
                .markSaved(
                        editor.getDocument().getScript(),
                        ScriptFile.save(editor.getDocument().getScript(), file));
        assertThat(BloomReader.open(file).definitions())
                .map(StepDefinition::withoutIds)
                .isEqualTo(model.getPlayedSteps());
        assertThat(editor.getUnsavedDocuments()).isEmpty();
    }

    private ReferenceModel mergeBranch() {
        return model.withSteps(splice(model.steps(), model.after(), model.after(), model.branch()));
    }

    private boolean applyEdit(ReferenceModel next, DeferredEdit edit) {
        int frame = player.getTargetFrame();
        if (!next.canBePlayed()) {
            assertThatThrownBy(edit::apply).isInstanceOf(InvalidInputException.class);
            assertThat(player.getTargetFrame()).isEqualTo(frame);
            rejectionCount++;
            return false;
        }
        edit.apply();
        undoStack.push(model.withFrame(frame));
        redoStack.clear();
        model = next;
        coalescedStep = 0;
        return true;
    }

    private void restoreSnapshot(Deque<ReferenceModel> from, Deque<ReferenceModel> to, DeferredEdit edit) {
        int frame = player.getTargetFrame();
        edit.apply();
        if (!from.isEmpty()) {
            to.push(model.withFrame(frame));
            model = from.pop();
            editMode &= model.branch().isEmpty();
            coalescedStep = 0;
            assertThat(player.getFrame()).isEqualTo(model.frame());
        }
    }

    private static List<StepDefinition> splice(
            List<StepDefinition> steps, int from, int to, List<StepDefinition> replacement) {
        return Stream.of(steps.subList(0, from), replacement, steps.subList(to, steps.size()))
                .flatMap(List::stream)
                .toList();
    }
}
