package org.bloomscope.cli;

import com.fasterxml.jackson.annotation.JsonAnyGetter;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.bloomscope.common.text.EnumNames;
import org.bloomscope.common.text.Notation;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.core.CellTable;
import org.bloomscope.core.Filter;
import org.bloomscope.core.Trace;
import org.bloomscope.core.TraceEvent;
import org.bloomscope.core.hash.formula.FormulaScheme;
import org.bloomscope.core.hash.formula.HashFormula;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.playback.ExecutedStep;
import org.bloomscope.script.state.FilterState;
import org.bloomscope.view.messages.BoardMessages;
import org.bloomscope.view.messages.StepTitles;
import org.bloomscope.view.messages.filter.CellNames;
import org.bloomscope.view.messages.filter.FilterMessages;
import org.bloomscope.view.messages.verdict.ArrayVerdicts;
import org.bloomscope.view.messages.verdict.StepVerdicts;
import org.bloomscope.view.messages.verdict.Verdict;
import org.bloomscope.view.registry.KindViews;
import org.jspecify.annotations.Nullable;

/** The output of {@code run}: the executed steps and the final filter state, as text or JSON. */
record RunReport(List<ExecutedStep> steps, FilterState finalState) {
    private static final int CELLS_PER_ROW = 64;
    private static final int CELLS_PER_GROUP = 8;
    private static final int MAX_LISTED_DROPPED_KEYS = 10;

    @JsonInclude(JsonInclude.Include.NON_NULL)
    record Result(
            @JsonProperty("bits") int bits,
            @JsonProperty("hashes") int hashes,
            @JsonAnyGetter @JsonProperty("parameters") Map<String, Integer> parameters,
            @JsonProperty("scheme") String scheme,
            @JsonProperty("seed") @Nullable Long seed,
            @JsonProperty("kind") String kind,
            @JsonProperty("formulas") @Nullable List<String> formulas,
            @JsonProperty("firstI") @Nullable Integer firstIndex,
            @JsonProperty("dropped") @Nullable List<String> dropped,
            @JsonProperty("arrayLeftOut") @Nullable Boolean arrayOmitted,
            @JsonProperty("steps") Iterable<Object> steps,
            @JsonProperty("cells") List<Integer> cells) {}

    @JsonInclude(JsonInclude.Include.NON_NULL)
    record Entry(
            @JsonProperty("op") String op,
            @JsonProperty("word") String key,
            @JsonProperty("positions") List<Long> indexes,
            @JsonProperty("fingerprint") @Nullable Integer fingerprint,
            @JsonProperty("added") @Nullable Boolean added,
            @JsonProperty("read") @Nullable Integer readCount,
            @JsonProperty("answer") @Nullable String answer,
            @JsonProperty("outcome") @Nullable String outcome,
            @JsonProperty("atMost") @Nullable Integer maxOccurrenceCount,
            @JsonProperty("removed") @Nullable Boolean removed,
            @JsonProperty("broke") @Nullable List<String> falseNegatives) {}

    void printText(PrintWriter out) {
        BoardMessages.formatFormulas(finalState.getConfig(), Notation.DEFAULT).forEach(out::println);
        for (ExecutedStep step : steps) {
            CellNames cellNames = CellNames.of(step.getStateAfter());
            boolean printTableNames = shouldPrintTableNames(step.getStateAfter());
            Optional<CombinationReport> combined = CombinationReport.of(step);
            combined.ifPresent(report -> report.printText(out));
            List<String> keys =
                    combined.isPresent() ? List.of() : step.getCommand().keys();
            for (int keyIndex = 0; keyIndex < keys.size(); keyIndex++) {
                String key = keys.get(keyIndex);
                StringJoiner line = new StringJoiner(" ")
                        .add(StepTitles.getVerb(step.getCommand()))
                        .add(TextUtils.sanitize(key) + ":");
                Trace trace = traceHashes(step, key);
                trace.getFingerprint().ifPresent(fingerprint -> line.add("fingerprint " + fingerprint + ","));
                FilterMessages messages =
                        KindViews.getMessages(step.getStateAfter().getConfig());
                List<Long> cells = messages.getReportedCells(step, key, trace);
                line.add(
                        printTableNames
                                ? formatCellsByTable(cells, trace, cellNames)
                                : cells.stream()
                                        .map(cell -> Long.toString(cellNames.getIndexInTable(cell)))
                                        .collect(Collectors.joining(" ")));
                if (step.getResult().rejectedIndexes().get(keyIndex)) {
                    line.add(" (not added)");
                }
                if (!step.getResult().keysByOutcome().isEmpty()) {
                    line.add(" "
                                    + StepVerdicts.formatAnswer(
                                            step.getStateBefore().getFilter().mightContain(key)))
                            .add("("
                                    + StepVerdicts.formatOutcome(
                                                    step.getStateBefore().computeOutcome(key))
                                            .toLowerCase(Locale.ROOT)
                                    + ")");
                }
                out.println(line);
            }
            Verdict verdict = StepVerdicts.createVerdict(step);
            out.println("  " + verdict.headline());
            out.println("  " + verdict.formatSecondLine());
        }
        int droppedCount = finalState.getGroundTruth().getDroppedCount();
        if (droppedCount > 0) {
            out.println("A rebuild dropped " + NumberFormats.formatCount(droppedCount, "key") + " that did not fit: "
                    + finalState
                            .createAbbreviator(List.of())
                            .formatSample(
                                    finalState
                                            .getGroundTruth()
                                            .streamDroppedKeys()
                                            .limit(MAX_LISTED_DROPPED_KEYS)
                                            .toList(),
                                    droppedCount,
                                    MAX_LISTED_DROPPED_KEYS)
                    + ".");
        }
        if (finalState.hasSuspendedArray()) {
            out.println(ArrayVerdicts.ARRAY_OMITTED_MESSAGE);
        }
        out.println();
        finalState.getFilter().getTables().forEach(table -> printCells(out, table));
    }

    /** Returns the normalized text of each custom hash formula, or an empty list if the scheme has no formulas. */
    private List<String> formatFormulas() {
        return finalState.getConfig().scheme() instanceof FormulaScheme scheme
                ? scheme.getFormulas().stream()
                        .map(HashFormula::toCanonicalText)
                        .toList()
                : List.of();
    }

    Result toResult() {
        FilterConfig config = finalState.getConfig();
        Filter filter = finalState.getFilter();
        // Entries are created lazily during serialization, because 500,000 of them would exhaust a small heap.
        List<Map.Entry<ExecutedStep, Integer>> stepKeyPairs = steps.stream()
                .flatMap(step -> IntStream.range(
                                0,
                                step.getResult().combination().isPresent()
                                        ? 1
                                        : step.getCommand().keys().size())
                        .mapToObj(keyIndex -> Map.entry(step, keyIndex)))
                .toList();
        Iterable<Object> entries = () -> stepKeyPairs.stream()
                .map(pair -> CombinationReport.of(pair.getKey())
                        .<Object>map(CombinationReport::toEntry)
                        .orElseGet(() -> createEntry(pair.getKey(), pair.getValue())))
                .iterator();
        Map<String, Integer> parameters = new LinkedHashMap<>();
        config.kind().getParameterSpecs().stream()
                .filter(parameter ->
                        !FilterKindRegistry.DEFAULT.getParameterSpecs().contains(parameter))
                .forEach(parameter -> parameters.put(parameter.name(), config.get(parameter)));
        int cellBits = config.kind().hasFingerprintCells() ? config.kind().getCellBits(config.parameters()) : 1;
        return new Result(
                (int) filter.getShape().cellCount() * cellBits,
                filter.getShape().hashCount(),
                parameters,
                config.scheme().getName(),
                config.scheme().isIdeal() ? config.seed() : null,
                config.kind().getName(),
                formatFormulas().isEmpty() ? null : formatFormulas(),
                config.scheme() instanceof FormulaScheme formulaScheme
                                && formulaScheme.getFormulas().stream().anyMatch(HashFormula::hasIndexVariable)
                        ? formulaScheme.getFirstIndex()
                        : null,
                finalState.getGroundTruth().getDroppedCount() == 0
                        ? null
                        : finalState.getGroundTruth().streamDroppedKeys().toList(),
                finalState.hasSuspendedArray() ? true : null,
                entries,
                LongStream.range(0, filter.getShape().cellCount())
                        .mapToObj(filter::getCell)
                        .toList());
    }

    private void printCells(PrintWriter out, CellTable table) {
        if (shouldPrintTableNames(finalState)) {
            out.print(table.name() + ": ");
        }
        if (finalState.getConfig().kind().hasFingerprintCells()) {
            out.println(LongStream.range(0, table.cellCount())
                    .mapToObj(cell -> Integer.toString(finalState.getFilter().getCell(table.firstIndex() + cell)))
                    .collect(Collectors.joining(" ")));
            return;
        }
        int groupSize = table.columnCount() > 0 ? table.columnCount() : CELLS_PER_GROUP;
        for (int number = 1; number <= table.cellCount(); number++) {
            out.print(Integer.toHexString(finalState.getFilter().getCell(table.firstIndex() + number - 1)));
            if (number % (groupSize * Math.max(1, CELLS_PER_ROW / groupSize)) == 0 || number == table.cellCount()) {
                out.println();
            } else if (number % groupSize == 0) {
                out.print(' ');
            }
        }
    }

    private static boolean shouldPrintTableNames(FilterState state) {
        return KindViews.getMessages(state.getConfig()).shouldPrintTableNames()
                && !state.getFilter().getTables().getFirst().name().isEmpty();
    }

    /** Returns the trace of a check for {@code key}, which holds its hashes and does not modify the filter. */
    private static Trace traceHashes(ExecutedStep step, String key) {
        return step.getStateAfter().getFilter().check(key);
    }

    private static Entry createEntry(ExecutedStep step, int keyIndex) {
        String key = step.getCommand().keys().get(keyIndex);
        Command command = step.getCommand();
        Trace trace = traceHashes(step, key);
        boolean isCheck = command instanceof Command.Check || command instanceof Command.CheckAll;
        boolean isRemove = command instanceof Command.Remove;
        OptionalInt maxCount = isCheck
                ? KindViews.getMessages(step.getStateAfter().getConfig())
                        .getMaxOccurrenceCount(step.getStateBefore(), key)
                : OptionalInt.empty();
        return new Entry(
                isCheck ? "check" : isRemove ? "remove" : "add",
                key,
                KindViews.getMessages(step.getStateAfter().getConfig()).getReportedCells(step, key, trace),
                trace.getFingerprint().isPresent() ? trace.getFingerprint().getAsInt() : null,
                (!isCheck
                                && !isRemove
                                && step.getStateAfter().getConfig().kind().canRejectKeys())
                        ? !step.getResult().rejectedIndexes().get(keyIndex)
                        : null,
                isCheck ? trace.countReads() : null,
                isCheck ? (trace.succeeded() ? "possibly" : "definitely-not") : null,
                isCheck ? EnumNames.format(step.getStateBefore().computeOutcome(key)) : null,
                maxCount.isPresent() ? maxCount.getAsInt() : null,
                isRemove ? step.getResult().getTrace().orElseThrow().succeeded() : null,
                isRemove ? step.getResult().getFalseNegatives() : null);
    }

    /** Formats {@code cells} by table, such as "bucket 3 or bucket 5" or "block 2 at 1 6 8". */
    private static String formatCellsByTable(List<Long> cells, Trace trace, CellNames cellNames) {
        if (trace.hashes().stream().noneMatch(hash -> hash.hasType(TraceEvent.HashRole.TO_CELL))) {
            return cells.stream().map(cell -> cellNames.getTable(cell).name()).collect(Collectors.joining(" or "));
        }
        return cells.stream()
                .collect(Collectors.groupingBy(
                        cell -> cellNames.getTable(cell).name(),
                        LinkedHashMap::new,
                        Collectors.mapping(
                                cell -> Long.toString(cellNames.getIndexInTable(cell)), Collectors.joining(" "))))
                .entrySet()
                .stream()
                .map(table -> table.getKey() + " at " + table.getValue())
                .collect(Collectors.joining(", "));
    }
}
