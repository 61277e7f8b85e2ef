package org.bloomscope.web.page;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bloomscope.common.text.EnumNames;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.core.hash.formula.FormulaPreset;
import org.bloomscope.core.hash.formula.FormulaScheme;
import org.bloomscope.script.editor.CustomHashForm;
import org.bloomscope.script.editor.CustomHashForm.Source;
import org.bloomscope.script.editor.FormulaEntry;
import org.bloomscope.web.dom.Element;

/** Renders an {@link CustomHashForm}: formula fields, or a table of indexes. */
final class CustomHashFields {
    private static final String PRESET_PLACEHOLDER = "Ready-made…";

    private final PageSession session;
    private final CustomHashForm form;
    private boolean opened;
    private int editedRowIndex;

    CustomHashFields(PageSession session) {
        this.session = session;
        form = new CustomHashForm(session.editor, session.actions.getConfigEditor(), session::submitEdit);
    }

    void open() {
        opened = true;
        selectSource(form.getSource());
    }

    void close() {
        opened = false;
    }

    /** Renders the fields, or returns empty while a built-in scheme is selected. */
    Optional<Element> render() {
        refreshForm();
        if (!opened) {
            return Optional.empty();
        }
        Element fields = Element.of("div.custom-hashes")
                .add(Element.of("div.buttons")
                        .add(
                                Element.createSelect(
                                                "source",
                                                List.of(Source.values()),
                                                source -> TextUtils.capitalize(EnumNames.format(source)),
                                                form.getSource(),
                                                this::selectSource)
                                        .setAttribute("aria-label", "Formulas or a table"),
                                Element.createSelect(
                                                "ready-made",
                                                Stream.concat(
                                                                Stream.of(PRESET_PLACEHOLDER),
                                                                form.getExamples().stream()
                                                                        .map(FormulaPreset::title))
                                                        .toList(),
                                                title -> title,
                                                PRESET_PLACEHOLDER,
                                                this::loadPreset)
                                        .setAttribute("aria-label", "Ready-made formulas")));
        fields.add(
                form.getSource() == Source.FORMULAS
                        ? renderFormulaRows()
                        : List.of(Element.of("div#table-row")
                                .addClass("custom-hashes")
                                .add(renderTableInput())
                                .add(renderErrors())));
        form.getFirstIndex()
                .ifPresent(first -> fields.add(Element.createSelect(
                                "first-i", List.of(0, 1), index -> "i starts at " + index, first, form::setFirstIndex)
                        .setAttribute("aria-label", "Where i starts")));
        return Optional.of(fields);
    }

    private void refreshForm() {
        if (!session.isBusy()) {
            opened = form.syncWithEditor(
                    opened || !session.editor.getState().getConfig().scheme().isAnyKeySupported());
        }
    }

    private List<Element> renderFormulaRows() {
        List<Element> rows = new ArrayList<>();
        for (FormulaEntry.ParseFeedback parseResult : form.getFeedback(session.notation)) {
            int hash = rows.size();
            rows.add(Element.of("div.formula")
                    .add(
                            Element.createTextField(
                                            "formula-" + (hash + 1),
                                            "Hash " + (hash + 1),
                                            form.getFormulas().get(hash))
                                    .onInput(input -> {
                                        form.setFormulaText(hash, input);
                                        selectRow(hash);
                                    }),
                            Element.of("p.hint", parseResult.before())
                                    .add(Element.of("u.problem", parseResult.highlighted()))
                                    .addText(parseResult.after()),
                            Element.of("p.problem", parseResult.message()).setAttribute("role", "alert"))
                    .setAttribute("id", "formula-row-" + (hash + 1))
                    .add(
                            hash == Math.min(editedRowIndex, form.getFormulas().size() - 1)
                                    ? renderRowStatus(hash)
                                    : List.of()));
        }
        rows.add(Element.createButton("add-hash", "Another hash", () -> {
            form.addFormula();
            session.host.focus("formula-" + form.getFormulas().size());
            selectRow(form.getFormulas().size() - 1);
        }));
        return rows;
    }

    private void selectRow(int rowIndex) {
        editedRowIndex = rowIndex;
        session.host.scrollIntoView("formula-row-" + (rowIndex + 1));
    }

    /**
     * Renders the reason that the formulas are not applied. It is placed beside the edited field, since the form can
     * scroll.
     */
    private List<Element> renderRowStatus(int rowIndex) {
        return findErrorIndex()
                .map(errorIndex -> List.of(Element.of(
                        "p.hint", errorIndex == rowIndex ? describeFormulaInUse(rowIndex) : describeError(errorIndex))))
                .orElseGet(this::renderErrors);
    }

    private List<Element> renderErrors() {
        List<Element> elements = new ArrayList<>();
        form.getError().ifPresent(error -> {
            elements.add(Element.of("p.problem", error.message()).setAttribute("role", "alert"));
            if (error.fixableByClearing()) {
                elements.add(Element.createButton("start-empty", "Start empty", form::clearAndApply));
            }
        });
        form.findWrapModulus()
                .ifPresent(cells ->
                        elements.add(Element.createButton("wrap", "Take each mod " + cells, form::wrapIndexes)));
        return elements;
    }

    /** Returns the reason that the input is not applied, for display while the form is hidden. */
    Optional<String> getWarning() {
        refreshForm();
        return !opened
                ? Optional.empty()
                : findErrorIndex()
                        .map(this::describeError)
                        .or(() -> form.getError().map(CustomHashForm.ValidationError::message));
    }

    private Optional<Integer> findErrorIndex() {
        List<FormulaEntry.ParseFeedback> parseResults =
                form.getSource() == Source.FORMULAS ? form.getFeedback(session.notation) : List.of();
        return IntStream.range(0, parseResults.size())
                .filter(index -> parseResults.get(index).hasError())
                .boxed()
                .findFirst();
    }

    private String describeError(int rowIndex) {
        return ("Hash " + (rowIndex + 1) + " has an error. " + describeFormulaInUse(rowIndex)).strip();
    }

    private String describeFormulaInUse(int rowIndex) {
        return session.editor.getState().getConfig().scheme() instanceof FormulaScheme scheme
                        && rowIndex < scheme.getFormulas().size()
                ? "The filter still uses "
                        + session.notation.applyToText(
                                scheme.getFormulas().get(rowIndex).toCanonicalText()) + "."
                : "";
    }

    private Element renderTableInput() {
        return Element.of("textarea#table")
                .setAttribute("aria-label", "A key and its indices on each line")
                .setAttribute("placeholder", "cat: 1 5 9")
                .setAttribute("rows", "4")
                .setAttribute("autocapitalize", "off")
                .setAttribute("value", form.getTableText())
                .onInput(input -> {
                    if (input.lines().count() != form.getTableText().lines().count()) {
                        form.beginRow();
                    }
                    form.setTableText(input);
                    session.host.scrollIntoView("table-row");
                });
    }

    private void loadPreset(String title) {
        form.getExamples().stream()
                .filter(preset -> preset.title().equals(title))
                .forEach(preset -> {
                    form.loadFormulas(preset.toScheme());
                    selectSource(Source.FORMULAS);
                });
    }

    private void selectSource(Source source) {
        form.selectSource(source)
                .ifPresent(scheme -> session.submitEdit(
                        () -> session.actions.changeConfig(configEditor -> configEditor.setScheme(scheme))));
    }
}
