package org.bloomscope.view.messages.filter;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.core.SetOperation;
import org.bloomscope.core.Trace;
import org.bloomscope.core.TraceEvent;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.script.playback.ExecutedStep;
import org.bloomscope.script.playback.PlaybackSnapshot;
import org.bloomscope.script.state.FilterState;

/** The messages specific to one filter kind. It receives only events emitted by filters of that kind. */
public interface FilterMessages {
    /** Returns the explanations for a {@code step} that adds, checks or removes one key. */
    ResultExplanations createExplanations(ExecutedStep step);

    /** Returns the caption for an operation in progress when the current event has none. */
    String getDefaultCaption(PlaybackSnapshot snapshot);

    /**
     * Returns the caption for {@code event}, or an empty string if the hash chips suffice. Unless {@code includesKeys}
     * is true, it reveals only cell values.
     */
    String formatCaption(PlaybackSnapshot snapshot, TraceEvent event, boolean includesKeys);

    /** Returns a short chip label for what a hash read or wrote. */
    String describeHashResult(TraceEvent event);

    /** Returns the noun for the table that a hash selects, such as "block". */
    default String getTableNoun() {
        return "table";
    }

    /** Returns the owners of {@code cell} during an operation. The default is the owners before the operation began. */
    default List<String> getOwners(PlaybackSnapshot snapshot, int cell) {
        return snapshot.getState().getOwners().getOwners(cell);
    }

    /** Returns the locations of a member, for the key list. */
    default List<String> formatKeyLocations(FilterState state, String key) {
        CellNames names = CellNames.of(state);
        return state.getCellIndexes(key).stream()
                .map(cell -> Long.toString(names.getIndexInTable(cell)))
                .toList();
    }

    /** Returns a description such as "8 buckets, 2 slots and 4 fingerprint bits". */
    default String describeConfig(FilterConfig config) {
        return TextUtils.formatList(config.kind().getParameterSpecs().stream()
                .map(parameter -> NumberFormats.formatCount(config.get(parameter), parameter.unit()))
                .toList());
    }

    /**
     * Returns an upper bound on the occurrences of {@code key}, or empty if this kind does not count them or the bound
     * is unreliable.
     */
    default OptionalInt getMaxOccurrenceCount(FilterState state, String key) {
        return OptionalInt.empty();
    }

    /** Returns the operator shown between two arrays. Requires a kind that can be combined. */
    default String getOperator(SetOperation operation) {
        return operation == SetOperation.UNION ? "OR" : "AND";
    }

    /** Returns a sentence on how {@code operation} combines each pair of cells. */
    default String describeOperation(SetOperation operation) {
        return operation == SetOperation.UNION
                ? "OR: a bit is 1 if it is 1 in either array."
                : "AND: a bit is 1 only if it is 1 in both arrays.";
    }

    /** Returns the custom formulas as the board shows them, one per chip. Requires a kind whose formulas have roles. */
    default List<String> formatFormulas(List<String> normalizedFormulas) {
        throw new UnsupportedOperationException();
    }

    /** Returns help on the formula for each role, and on how its result is used. */
    default String getFormulaHelp() {
        return "";
    }

    /** Returns a note on how the hash scheme affects this kind, if the effect is specific to it. */
    default Optional<String> getSchemeNote() {
        return Optional.empty();
    }

    /** Returns a clause on why every check of an empty filter is negative. */
    default String explainEmptyFilter(String cell) {
        return "Every " + cell + " is 0";
    }

    /** Returns a sentence on how a list of keys was added, or an empty string. */
    default String describeBulkAdd() {
        return "";
    }

    /** Returns why the filter in {@code state} rejected {@code rejectedKeys}. */
    default RejectionReason getRejectionReason(FilterState state, List<String> rejectedKeys) {
        return RejectionReason.TOO_FULL;
    }

    /** Returns a sentence on why some keys of a list were rejected. */
    default String explainRejectedKeys(RejectionReason reason) {
        return RejectionReason.CELL_LIMIT_MESSAGE;
    }

    /** Returns a sentence on why a saturated filter accepts no more keys. */
    default String explainSaturation() {
        return RejectionReason.CELL_LIMIT_MESSAGE;
    }

    /** Returns the tag of the listing line that is executing. Valid until the operation finishes. */
    default String getActiveTag(PlaybackSnapshot snapshot) {
        List<TraceEvent> played = snapshot.getCompletedEvents();
        return played.isEmpty() ? "START" : played.getLast().type().getListingTag();
    }

    /** Returns the current values of the listing's variables, such as "i = 1". */
    List<String> formatVariables(PlaybackSnapshot snapshot);

    /** Returns the cell that the listing is accessing, for a listing that shows bit packing. */
    default OptionalLong getCurrentCell(PlaybackSnapshot snapshot) {
        return OptionalLong.empty();
    }

    /**
     * Returns the cells that the command line prints for {@code key}, given a {@code check} of it after {@code step}.
     */
    default List<Long> getReportedCells(ExecutedStep step, String key, Trace check) {
        return check.getIndexes();
    }

    /** Returns whether the command line prints the table of each cell. */
    default boolean shouldPrintTableNames() {
        return true;
    }
}
