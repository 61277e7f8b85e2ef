package org.bloomscope.lesson.player;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.KeyListInput;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.NumberRange;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.core.FilterKind;
import org.bloomscope.core.SetOperation;
import org.bloomscope.core.hash.HashScheme;
import org.bloomscope.core.hash.TableScheme;
import org.bloomscope.core.hash.formula.FormulaScheme;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.bloomscope.script.editor.BranchedScript;
import org.bloomscope.script.editor.ConfigEditor;
import org.bloomscope.script.editor.DeferredEdit;
import org.bloomscope.script.editor.LessonEditor;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.state.FilterState;
import org.bloomscope.script.suggestion.FalsePositiveFinder;
import org.bloomscope.script.suggestion.FillKeyGenerator;
import org.bloomscope.view.messages.ExploreMessages;

/** The learner's actions on the filter: adding, checking or removing keys, changing parameters, and generating keys. */
public final class FilterActions {
    private final LessonPlayer player;
    private final LessonEditor editor;
    private final UserNotifier notifier;
    private final ConfigEditor configEditor;
    private final FalsePositiveFinder finder = new FalsePositiveFinder();
    private Optional<PendingCommand> pendingCommand = Optional.empty();
    private boolean predictFirst;

    /** A command whose key is missing from the hash table. It expires when the script or the playhead changes. */
    private record PendingCommand(Command.KeyCommand command, BranchedScript branchedScript, int frame) {}

    public FilterActions(LessonPlayer player, UserNotifier notifier) {
        this.player = player;
        editor = player.getEditor();
        this.notifier = notifier;
        configEditor = new ConfigEditor(editor);
    }

    public ConfigEditor getConfigEditor() {
        return configEditor;
    }

    /** Sets whether a check pauses for the audience to predict its result. */
    public void setPredictFirst(boolean enabled) {
        predictFirst = enabled;
    }

    /**
     * Returns whether a check asks for a prediction. It never does during a goal, whose card cannot hold a second
     * question.
     */
    private boolean shouldPredictFirst() {
        return predictFirst && !player.isShowingGoal();
    }

    /** Adds {@code inputText}, which may be a key, a range or a list. */
    public DeferredEdit add(String inputText) {
        return submitKeys(inputText, "Add", Command.Add::new, Command.AddAll::new);
    }

    public DeferredEdit check(String inputText) {
        return submitKeys(
                inputText, "Check", key -> new Command.Check(key, shouldPredictFirst()), Command.CheckAll::new);
    }

    private DeferredEdit submitKeys(
            String inputText,
            String verb,
            Function<String, Command> singleCommandFactory,
            Function<List<String>, Command> bulkCommandFactory) {
        try {
            Optional<NumberRange> range = NumberRange.parse(inputText);
            if (range.isPresent()) {
                return createCommandEdit(() -> bulkCommandFactory.apply(range.get()));
            }
            String normalizedText = TextUtils.normalizeKey(inputText);
            List<String> keys = KeyListInput.parseKeys(normalizedText);
            Supplier<DeferredEdit> singleKeyEdit =
                    () -> createCommandEdit(() -> singleCommandFactory.apply(normalizedText));
            Supplier<DeferredEdit> multiKeyEdit = () -> createCommandEdit(() -> bulkCommandFactory.apply(keys));
            HashScheme scheme = editor.getState().getConfig().scheme();
            if (keys.size() == 1
                    || editor.getState().getGroundTruth().contains(normalizedText)
                    || (scheme instanceof TableScheme table && table.rows().containsKey(normalizedText))) {
                return singleKeyEdit.get();
            }
            if (scheme instanceof FormulaScheme formulas && formulas.isNumeric()) {
                return multiKeyEdit.get();
            }
            String keyCountText = NumberFormats.formatCount(keys.size(), "key");
            return DeferredEdit.NONE.andThen(() -> notifier.showPrompt(new ChoicePrompt(
                    "One key, or " + keyCountText + "?",
                    "“" + TextUtils.truncate(normalizedText, 60) + "” looks like a list.",
                    List.of(
                            ChoicePrompt.Option.createCancelOption("Cancel"),
                            new ChoicePrompt.Option(verb + " as one key", List.of(singleKeyEdit)),
                            new ChoicePrompt.Option(verb + " " + keyCountText, List.of(multiKeyEdit))))));
        } catch (InvalidInputException e) {
            return DeferredEdit.NONE.andThen(() -> notifier.showKeyError(e.getUserMessage()));
        }
    }

    /**
     * Removes the key in {@code inputText}. If the filter does not support removal, explains why and offers the kinds
     * that do.
     */
    public DeferredEdit remove(String inputText) {
        FilterKind kind = editor.getState().getConfig().kind();
        if (kind.getRemoval() != FilterKind.Removal.NONE) {
            return createCommandEdit(() -> new Command.Remove(TextUtils.normalizeKey(inputText)));
        }
        FilterKind erasingKind = findKindByRemoval(FilterKind.Removal.ALL_COPIES);
        FilterKind countingKind = findKindByRemoval(FilterKind.Removal.ONE_COPY);
        Function<FilterKind, List<Supplier<DeferredEdit>>> switchKindEdits = newKind -> List.of(
                () -> changeConfig(current -> current.setKind(newKind)),
                () -> TextUtils.trim(inputText).isEmpty()
                                || !editor.getState().getConfig().kind().equals(newKind)
                        ? DeferredEdit.NONE
                        : remove(inputText));
        return DeferredEdit.NONE.andThen(() -> notifier.showPrompt(new ChoicePrompt(
                TextUtils.capitalize(TextUtils.withArticle(kind.getName())) + " filter has no remove",
                ExploreMessages.describeUnsupportedRemoval(List.of(erasingKind, countingKind)),
                List.of(
                        ChoicePrompt.Option.createCancelOption("Cancel"),
                        new ChoicePrompt.Option("Erase anyway", switchKindEdits.apply(erasingKind)),
                        new ChoicePrompt.Option(
                                "Use " + NumberFormats.pluralize(countingKind.getCellName()),
                                switchKindEdits.apply(countingKind))))));
    }

    /** Returns the command that is waiting for its key's indexes, which the hash table lacks. */
    public Optional<Command.KeyCommand> getPendingCommand() {
        pendingCommand = pendingCommand.filter(
                pending -> pending.branchedScript().equals(editor.getDocument().getContent())
                        && pending.frame() == editor.getPlayer().getTargetFrame());
        return pendingCommand.map(PendingCommand::command);
    }

    /** Defines the pending command's key with {@code indexes}, and then runs that command. */
    public DeferredEdit completePendingCommand(List<Integer> indexes, Consumer<String> errorHandler) {
        return getPendingCommand()
                .map(command -> editor.execute(List.of(new Command.Define(command.key(), indexes), command))
                        .withErrorHandler(e -> errorHandler.accept(e.getMessageWithoutLocation())))
                .orElse(DeferredEdit.NONE);
    }

    public void cancelPendingCommand() {
        pendingCommand = Optional.empty();
    }

    public DeferredEdit changeConfig(Function<ConfigEditor, ConfigEditor.PendingConfig> changeFactory) {
        return changeConfig(changeFactory, error -> {
            throw error;
        });
    }

    /**
     * Changes the configuration. An invalid value is passed to {@code errorHandler}, and any other conflict prompts the
     * user with an alternative.
     */
    public DeferredEdit changeConfig(
            Function<ConfigEditor, ConfigEditor.PendingConfig> changeFactory,
            Consumer<InvalidInputException> errorHandler) {
        try {
            return createRebuildEdit(changeFactory.apply(configEditor));
        } catch (ConfigEditor.StrongSchemeRequiredException exception) {
            return DeferredEdit.NONE.andThen(() -> offerStrongScheme(exception.getHashCount()));
        } catch (InvalidInputException e) {
            return DeferredEdit.NONE.andThen(() -> errorHandler.accept(e));
        }
    }

    private void offerStrongScheme(int hashCount) {
        notifier.showPrompt(new ChoicePrompt(
                "Switch to the strong hashes?",
                "The hashes in use cannot give a key " + NumberFormats.formatCount(hashCount, "index")
                        + ". The strong ones can. Turn Hashes back to "
                        + editor.getState().getConfig().getHashCount() + " to return to these.",
                List.of(
                        ChoicePrompt.Option.createCancelOption("Cancel"),
                        new ChoicePrompt.Option(
                                "Switch",
                                List.of(() ->
                                        changeConfig(current -> current.setHashCountWithStrongScheme(hashCount)))))));
    }

    private DeferredEdit createRebuildEdit(ConfigEditor.PendingConfig configChange) {
        return configChange.createRebuildEdit().withErrorHandler(error -> {
            // In edit mode, the error may instead come from a later step that cannot use the configuration.
            if (editor.isEditMode()
                    && error.getStepNumber() != editor.getConfigEdits().findTargetStep()) {
                throw error;
            }
            notifier.showPrompt(new ChoicePrompt(
                    "Start with an empty filter?",
                    "The keys already added will not go in. " + error.getMessageWithoutLocation(),
                    List.of(
                            ChoicePrompt.Option.createCancelOption("Keep the keys"),
                            new ChoicePrompt.Option("Start empty", List.of(configChange::createClearingEdit)))));
        });
    }

    /** Returns whether {@code error} concerns the step being added. In edit mode it may concern a later step. */
    private boolean isErrorAtNextStep(InvalidInputException error) {
        return !editor.isEditMode()
                || error.getStepNumber() == editor.getPlayer().getCurrentStep() + 1;
    }

    /** Combines the filter with a second filter that holds {@code keys}. */
    public DeferredEdit combine(SetOperation operation, List<String> keys) {
        return editor.execute(new Command.Combine(operation, keys));
    }

    /** Adds {@code count} generated keys. */
    public DeferredEdit addGeneratedKeys(int count) {
        return createSearchEdit(
                state -> FillKeyGenerator.generateKeys(state, count),
                keys -> keys.isEmpty()
                        ? createNoticeEdit(ExploreMessages.NO_MORE_KEYS)
                        : editor.execute(count == 1 ? new Command.Add(keys.getFirst()) : new Command.AddAll(keys)));
    }

    public DeferredEdit fillToCapacity() {
        return createSearchEdit(
                FillKeyGenerator::generateUntilFull,
                keys -> keys.isEmpty()
                        ? createNoticeEdit(ExploreMessages.describeFillLimit(editor.getState()))
                        : editor.execute(new Command.AddAll(keys)));
    }

    public DeferredEdit findFalsePositive() {
        boolean predict = shouldPredictFirst();
        return createSearchEdit(
                finder::find,
                searchResult -> searchResult
                        .key()
                        .map(key -> editor.execute(new Command.Check(key, predict)))
                        .orElse(DeferredEdit.NONE)
                        .andThen(() -> {
                            searchResult.key().ifPresent(notifier::suggestKey);
                            ExploreMessages.describeSearchResult(searchResult).ifPresent(notifier::showNotice);
                        }));
    }

    private DeferredEdit createCommandEdit(Supplier<Command> commandSupplier) {
        Command command;
        try {
            command = commandSupplier.get();
        } catch (InvalidInputException e) {
            return DeferredEdit.NONE.andThen(() -> notifier.showKeyError(e.getUserMessage()));
        }
        Optional<DeferredEdit> rejection = player.findRejection(command);
        if (rejection.isPresent()) {
            return rejection.get();
        }
        if (command instanceof Command.KeyCommand keyCommand
                && editor.getState().getConfig().scheme() instanceof TableScheme table
                && !table.rows().containsKey(keyCommand.key())) {
            return DeferredEdit.NONE.andThen(() -> pendingCommand = Optional.of(new PendingCommand(
                    keyCommand,
                    editor.getDocument().getContent(),
                    editor.getPlayer().getTargetFrame())));
        }
        return editor.execute(command)
                .withErrorHandler(e -> notifier.showKeyError(
                        isErrorAtNextStep(e) ? e.getMessageWithoutLocation() : e.getUserMessage()));
    }

    private <T> DeferredEdit createSearchEdit(Function<FilterState, T> search, Function<T, DeferredEdit> editFactory) {
        FilterState state = editor.getState();
        return new DeferredEdit(
                true,
                progress -> editFactory.apply(search.apply(state)).prepare().apply(progress));
    }

    private DeferredEdit createNoticeEdit(String text) {
        return DeferredEdit.NONE.andThen(() -> notifier.showNotice(text));
    }

    private static FilterKind findKindByRemoval(FilterKind.Removal removal) {
        return FilterKindRegistry.ALL.stream()
                .filter(kind -> kind.getRemoval() == removal)
                .findFirst()
                .orElseThrow();
    }
}
