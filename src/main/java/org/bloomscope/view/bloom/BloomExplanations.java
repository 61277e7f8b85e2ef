package org.bloomscope.view.bloom;

import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.core.TraceEvent;
import org.bloomscope.core.bloom.BloomEvent;
import org.bloomscope.script.playback.ExecutedStep;
import org.bloomscope.view.messages.filter.ResultExplanations;

/** Explains the result of a Bloom filter operation in terms of the cells that it wrote or read. */
public class BloomExplanations extends ResultExplanations {
    private static final int MAX_LISTED_KEYS = 3;

    public BloomExplanations(ExecutedStep step) {
        super(step);
    }

    @Override
    public String describeAdd() {
        return describeChanges();
    }

    @Override
    public String describeRemoval() {
        return describeChanges();
    }

    /** Returns one sentence per event type, starting with the types that changed a cell. */
    private String describeChanges() {
        String unchanged =
                trace.events().stream().anyMatch(TraceEvent::isCellChange) ? "" : "No " + cells.noun() + " changed.";
        Stream<String> sentences = trace.events().stream()
                .sorted(Comparator.comparing(event -> !event.isCellChange()))
                .map(TraceEvent::type)
                .distinct()
                .map(type -> type instanceof BloomEvent bloomEvent ? describeEventType(bloomEvent) : "");
        return TextUtils.joinSentences(
                Stream.concat(Stream.of(unchanged), sentences).toArray(String[]::new));
    }

    private String describeEventType(BloomEvent type) {
        boolean singular = trace.getCells(type).size() == 1;
        String cellList = cells.formatCells(trace.getCells(type));
        return switch (type) {
            case READ, DUPLICATE -> "";
            case SET -> "It set " + cellList + ".";
            case INCREMENTED -> "It raised " + cellList + ".";
            case DECREMENTED -> "It lowered " + cellList + ".";
            case ERASED -> "It cleared " + cellList + ".";
            case ALREADY_SET -> TextUtils.capitalize(cellList) + (singular ? " was" : " were") + " already 1.";
            case SATURATED ->
                TextUtils.capitalize(cellList) + (singular ? " has" : " have") + " saturated at "
                        + trace.getEventsOfType(type).getFirst().before() + ".";
        };
    }

    @Override
    public String describeRemovalLoss() {
        return cells.formatCell(trace.getLastEvent().cell()) + " to 0";
    }

    @Override
    public String explainNegative() {
        return cells.formatCell(trace.getLastEvent().cell()) + " is 0";
    }

    @Override
    public String describeEvidence() {
        return "";
    }

    @Override
    public String explainFalsePositive(Map<String, List<Long>> cellsByKey) {
        List<String> keyLabels = cellsByKey.keySet().stream()
                .map(name -> name.isEmpty()
                        ? describeUnownedCells(cellsByKey.getOrDefault(name, List.of()))
                        : step.createAbbreviator().abbreviate(name))
                .toList();
        if (keyLabels.size() > MAX_LISTED_KEYS) {
            return String.join(", ", keyLabels.subList(0, MAX_LISTED_KEYS)) + " and "
                    + (keyLabels.size() - MAX_LISTED_KEYS) + " more set its " + NumberFormats.pluralize(cells.noun());
        }
        Iterator<String> name = keyLabels.iterator();
        List<String> clauses = cellsByKey.values().stream()
                .map(cellIndexes -> name.next() + " set " + cells.formatCells(cellIndexes))
                .toList();
        return clauses.size() == 2 ? String.join(", and ", clauses) : TextUtils.formatList(clauses);
    }

    private String describeUnownedCells(List<Long> cellIndexes) {
        return cellIndexes.stream().allMatch(step.getStateBefore()::isFromInitialArray)
                ? "the given array"
                : "removed keys";
    }

    @Override
    public String explainFromCells() {
        return trace.succeeded()
                ? describeNoZeroCells(NumberFormats.pluralize(cells.noun()))
                : TextUtils.joinSentences("A single 0 rules it out.", describeSkippedReads());
    }

    protected static String describeNoZeroCells(String cellDescription) {
        return "None of its " + cellDescription + " is 0, but they cannot say which key set them.";
    }

    @Override
    public String describeSkippedReads() {
        List<Long> readCells = trace.getCells(BloomEvent.READ);
        List<Long> unreadCells = trace.getIndexes().stream()
                .distinct()
                .filter(index -> !readCells.contains(index))
                .toList();
        return unreadCells.isEmpty() ? "" : "The check never read " + cells.formatCells(unreadCells) + ".";
    }
}
