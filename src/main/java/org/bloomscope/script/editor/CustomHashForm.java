package org.bloomscope.script.editor;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.NamedConstant;
import org.bloomscope.common.text.Notation;
import org.bloomscope.common.text.SyntaxException;
import org.bloomscope.core.FilterKind;
import org.bloomscope.core.ParameterSpec;
import org.bloomscope.core.hash.HashScheme;
import org.bloomscope.core.hash.HashTableParser;
import org.bloomscope.core.hash.TableScheme;
import org.bloomscope.core.hash.formula.FormulaPreset;
import org.bloomscope.core.hash.formula.FormulaScheme;
import org.bloomscope.core.registry.FilterConfig;
import org.jspecify.annotations.Nullable;

/**
 * The form model for one script's custom hash formulas or table. Valid input is applied immediately, and otherwise the
 * last valid scheme stays active. A row that was never applied is never overwritten, because undo could not restore it.
 */
public final class CustomHashForm {
    public enum Source implements NamedConstant {
        FORMULAS("formulas"),
        TABLE("table");

        private final String storedName;

        Source(String storedName) {
            this.storedName = storedName;
        }

        @Override
        public String getStoredName() {
            return storedName;
        }
    }

    /** The reason that the input has not been applied. */
    public record ValidationError(String message, boolean fixableByClearing) {}

    private static final String UNDO_GROUP = "hashes";

    private final LessonEditor editor;
    private final ConfigEditor configEditor;
    private final Consumer<Supplier<DeferredEdit>> editQueue;
    private final List<FormulaEntry> formulas = new ArrayList<>();
    private final Map<List<FormulaPreset>, List<FormulaEntry>> formulasByPresets = new HashMap<>();
    private List<FormulaPreset> lastPresets = FormulaPreset.ALL;
    private int firstIndex;
    private String tableText = "";
    private Source source = Source.FORMULAS;
    private Optional<ValidationError> error = Optional.empty();

    private @Nullable HashScheme lastScheme;
    private @Nullable BranchedScript lastContent;
    private TableScheme lastTable = TableScheme.EMPTY;
    /** The table that was active before editing of the current row began. */
    private Optional<HashScheme> schemeBeforeRow = Optional.empty();

    private Optional<ModuloEdit> lastModuloEdit = Optional.empty();

    /** Lets undo restore the entered indexes, which the script never stored. */
    private record ModuloEdit(String input, String wrapped, HashScheme before) {}

    /**
     * Creates a form. {@code editQueue} applies an edit after all earlier ones. Call {@link #syncWithEditor} after every edit.
     */
    public CustomHashForm(LessonEditor editor, ConfigEditor configEditor, Consumer<Supplier<DeferredEdit>> editQueue) {
        this.editor = editor;
        this.configEditor = configEditor;
        this.editQueue = editQueue;
        loadFormulas(FormulaPreset.ALL.getFirst().toScheme());
    }

    /** Returns whether each formula has a fixed role, in which case tables and additional hashes are unavailable. */
    public boolean hasRoles() {
        return getKind().hasFormulaRoles();
    }

    public List<FormulaPreset> getExamples() {
        return getKind().getFormulaPresets();
    }

    private FilterKind getKind() {
        return editor.getState().getConfig().kind();
    }

    /**
     * Swaps the formulas when the kind needs different roles, storing the old ones until their kind is selected again.
     */
    private void syncWithKind() {
        if (getExamples().equals(lastPresets) || getExamples().isEmpty()) {
            return;
        }
        formulasByPresets.put(lastPresets, List.copyOf(formulas));
        lastPresets = getExamples();
        source = Source.FORMULAS;
        List<FormulaEntry> storedFormulas = formulasByPresets.remove(lastPresets);
        if (getActiveScheme() instanceof FormulaScheme custom) {
            loadFormulas(custom);
        } else if (storedFormulas == null) {
            loadFormulas(getExamples().getFirst().toScheme());
        } else {
            formulas.clear();
            formulas.addAll(storedFormulas);
        }
    }

    public Source getSource() {
        return source;
    }

    public List<String> getFormulas() {
        return formulas.stream().map(FormulaEntry::text).toList();
    }

    /** Returns the feedback for each formula. Trailing blank formulas are unused, and are not errors. */
    public List<FormulaEntry.ParseFeedback> getFeedback(Notation notation) {
        int usedCount = countUsedFormulas();
        int lastHash = editor.getState().getConfig().getHashCount() - 1;
        return IntStream.range(0, formulas.size())
                .mapToObj(hash -> hash < usedCount
                        ? formulas.get(hash)
                                .createFeedback(
                                        hash,
                                        FormulaScheme.formatIndexRange(
                                                firstIndex, hash, hash == usedCount - 1 ? lastHash : hash),
                                        notation)
                        : FormulaEntry.ParseFeedback.UNUSED)
                .toList();
    }

    /** Returns the first value of i, or empty if no formula uses i. */
    public OptionalInt getFirstIndex() {
        return IntStream.range(0, formulas.size())
                        .anyMatch(hash -> formulas.get(hash).usesIndex(hash))
                ? OptionalInt.of(firstIndex)
                : OptionalInt.empty();
    }

    public void setFirstIndex(int first) {
        firstIndex = first;
        parseInput().ifPresent(scheme -> editQueue.accept(() -> createSchemeEdit(scheme, "first i", () -> {})));
    }

    /** Returns the modulus for the table's indexes, if out-of-range indexes are the only error. */
    public OptionalLong findWrapModulus() {
        if (source != Source.TABLE || error.isEmpty()) {
            return OptionalLong.empty();
        }
        try {
            FilterConfig config = editor.getState().getConfig();
            int hashes = HashTableParser.parse(HashTableParser.wrapIndexes(tableText, 1))
                    .adjustHashCount(config.getHashCount());
            long size = config.kind()
                    .getHashRange(config.kind()
                            .normalizeParameters(config.parameters().with(ParameterSpec.HASHES, hashes)));
            return HashTableParser.wrapIndexes(tableText, size).equals(tableText)
                    ? OptionalLong.empty()
                    : OptionalLong.of(size);
        } catch (InvalidInputException _) {
            return OptionalLong.empty();
        }
    }

    public void wrapIndexes() {
        findWrapModulus().ifPresent(size -> {
            ModuloEdit moduloEdit =
                    new ModuloEdit(tableText, HashTableParser.wrapIndexes(tableText, size), getActiveScheme());
            lastModuloEdit = Optional.of(moduloEdit);
            tableText = moduloEdit.wrapped();
            parseInput()
                    .ifPresent(scheme -> editQueue.accept(() -> createSchemeEdit(scheme, "positions mod m", () -> {})));
        });
    }

    public String getTableText() {
        return tableText;
    }

    public Optional<ValidationError> getError() {
        return error;
    }

    /** Selects the formulas or the table, and returns the scheme to apply, or empty if the input is invalid. */
    public Optional<HashScheme> selectSource(Source chosen) {
        syncWithKind();
        source = hasRoles() ? Source.FORMULAS : chosen;
        return validateInput();
    }

    public void loadFormulas(FormulaScheme scheme) {
        formulas.clear();
        firstIndex = scheme.getFirstIndex();
        scheme.getFormulas().forEach(formula -> formulas.add(new FormulaEntry(formula.getText(), true)));
    }

    public void addFormula() {
        if (formulas.size() < FilterConfig.MAX_HASHES) {
            formulas.add(new FormulaEntry("", false));
        }
    }

    public void setFormulaText(int hash, String text) {
        formulas.set(hash, new FormulaEntry(text, false));
        applyInput(this::revertRow);
    }

    public void setTableText(String text) {
        tableText = text;
        applyInput(this::revertRow);
    }

    /** Records that the caret moved to another table row. */
    public void beginRow() {
        editQueue.accept(() -> DeferredEdit.ofAction(
                () -> schemeBeforeRow = Optional.of(getActiveScheme()).filter(TableScheme.class::isInstance)));
    }

    public void clearAndApply() {
        parseInput()
                .ifPresent(scheme ->
                        editQueue.accept(() -> configEditor.setScheme(scheme).createClearingEdit()));
    }

    /**
     * Updates the form after an external change: an undo, a step, a parameter edit or a newly defined key.
     *
     * @return whether the form stays open, which is false once the script switches to a built-in scheme
     */
    public boolean syncWithEditor(boolean open) {
        syncWithKind();
        HashScheme scheme = getActiveScheme();
        boolean newScheme = !scheme.equals(lastScheme);
        boolean edited = !editor.getDocument().getContent().equals(lastContent);
        if (newScheme) {
            displayScheme(scheme);
        }
        recordActiveScheme();
        if (newScheme && scheme.isAnyKeySupported()) {
            return false;
        }
        // An edit, such as more bits, may have made the input valid. Retrying after an undo would clear the redo stack.
        boolean shouldRetry = open && edited && error.isPresent() && !editor.canRedo();
        if (newScheme) {
            validateInput();
        }
        if (shouldRetry && error.isPresent()) {
            schemeBeforeRow = Optional.empty();
            applyInput(() -> {});
        }
        return open;
    }

    /** Returns the 1-based line number of {@code offset} in the table text. */
    public long getLineNumber(int offset) {
        return 1 + tableText.chars().limit(offset).filter(c -> c == '\n').count();
    }

    private void displayScheme(HashScheme scheme) {
        Optional<ModuloEdit> undone = lastModuloEdit.filter(
                last -> last.wrapped().equals(tableText) && last.before().equals(scheme));
        switch (scheme) {
            case FormulaScheme custom -> {
                source = Source.FORMULAS;
                if (!parseFormulas().equals(Optional.of(custom))) {
                    loadFormulas(custom);
                }
            }
            case TableScheme custom -> {
                source = Source.TABLE;
                tableText = HashTableParser.updateText(tableText, lastTable, custom);
                schemeBeforeRow = Optional.of(custom);
            }
            default -> {}
        }
        undone.ifPresent(moduloEdit -> tableText = moduloEdit.input());
    }

    private void recordActiveScheme() {
        lastScheme = getActiveScheme();
        lastContent = editor.getDocument().getContent();
        if (lastScheme instanceof TableScheme custom) {
            lastTable = custom;
        }
    }

    /**
     * Updates the validation error without changing the script, and returns the parsed scheme if it fits the filter.
     */
    private Optional<HashScheme> validateInput() {
        Optional<HashScheme> parsed = parseInput();
        try {
            parsed.ifPresent(configEditor::setScheme);
        } catch (InvalidInputException e) {
            setError("Not in use yet. " + e.getUserMessage(), false);
            return Optional.empty();
        }
        if (parsed.isPresent() && !parsed.get().equals(getActiveScheme())) {
            setError("These are not in use yet.", true);
        }
        return parsed;
    }

    private void applyInput(Runnable onRejected) {
        parseInput()
                .ifPresentOrElse(
                        scheme -> editQueue.accept(() -> createSchemeEdit(scheme, UNDO_GROUP, onRejected)), onRejected);
    }

    /**
     * Returns an edit that applies {@code scheme}. Consecutive edits with the same {@code undoGroup} are one undo
     * entry.
     */
    private DeferredEdit createSchemeEdit(HashScheme scheme, String undoGroup, Runnable onRejected) {
        if (scheme.equals(getActiveScheme())) {
            return DeferredEdit.NONE;
        }
        try {
            return configEditor
                    .setScheme(scheme)
                    .createTypingEdit(undoGroup)
                    .andThen(this::recordActiveScheme)
                    .withErrorHandler(rejection -> {
                        setError("Not in use yet. " + rejection.getMessageWithoutLocation(), true);
                        onRejected.run();
                    });
        } catch (InvalidInputException e) {
            return DeferredEdit.ofAction(() -> {
                setError("Not in use yet. " + e.getUserMessage(), false);
                onRejected.run();
            });
        }
    }

    /**
     * Reverts the current row, because a prefix of an invalid row, such as the 1 of 12, may have been applied
     * unintentionally.
     */
    private void revertRow() {
        schemeBeforeRow
                .filter(_ -> source == Source.TABLE)
                .ifPresent(before -> editQueue.accept(() -> createSchemeEdit(before, UNDO_GROUP, () -> {})));
    }

    private Optional<HashScheme> parseInput() {
        error = Optional.empty();
        try {
            return source == Source.TABLE ? Optional.of(HashTableParser.parse(tableText)) : parseFormulas();
        } catch (SyntaxException e) {
            setError("Line " + getLineNumber(e.getStartOffset()) + ": " + e.getUserMessage(), false);
            return Optional.empty();
        }
    }

    private Optional<HashScheme> parseFormulas() {
        return getFeedback(Notation.DEFAULT).stream().anyMatch(FormulaEntry.ParseFeedback::hasError)
                ? Optional.empty()
                : Optional.of(FormulaScheme.fromFormulas(IntStream.range(0, countUsedFormulas())
                                .mapToObj(hash -> formulas.get(hash).parseFormula(hash))
                                .toList())
                        .withFirstIndex(firstIndex));
    }

    private int countUsedFormulas() {
        int usedCount = formulas.size();
        while (usedCount > 1 && formulas.get(usedCount - 1).text().isBlank()) {
            usedCount--;
        }
        return usedCount;
    }

    private void setError(String message, boolean fixableByClearing) {
        error = Optional.of(new ValidationError(message, fixableByClearing));
    }

    private HashScheme getActiveScheme() {
        return editor.getState().getConfig().scheme();
    }
}
