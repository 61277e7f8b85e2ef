package org.bloomscope.view.messages;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.bloomscope.common.text.Notation;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.core.Trace;
import org.bloomscope.core.hash.formula.FormulaScheme;
import org.bloomscope.core.hash.formula.HashFormula;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.script.playback.HashProgress;
import org.bloomscope.script.playback.PlaybackSnapshot;
import org.bloomscope.script.state.CellOwners;
import org.bloomscope.script.state.FilterState;
import org.bloomscope.view.messages.filter.CellNames;
import org.bloomscope.view.messages.filter.FigureLabels;
import org.bloomscope.view.registry.KindViews;

/** Formats the text on and around the board. */
public final class BoardMessages {
    private static final int MAX_LISTED_KEYS = 5;

    private BoardMessages() {}

    /** Returns the size of the array, such as "32 bits". */
    public static String formatCellCount(PlaybackSnapshot snapshot) {
        return NumberFormats.formatCount(
                snapshot.getFilter().getShape().cellCount(),
                snapshot.getState().getConfig().kind().getCellName());
    }

    /** Returns alternative descriptions of the filter's keys, longest first, or none if they are unknown or absent. */
    public static List<String> getContentDescriptions(PlaybackSnapshot snapshot) {
        FilterState state = snapshot.getState();
        int keyCount = state.getGroundTruth().size();
        if (keyCount == 0 || state.hasUnknownKeys()) {
            return List.of();
        }
        String total = "holding " + NumberFormats.formatCount(keyCount, "key");
        if (keyCount > MAX_LISTED_KEYS) {
            return List.of(total);
        }
        List<String> keys = state.getGroundTruth().toList();
        return List.of("holding " + state.createAbbreviator(List.of()).formatSample(keys, keyCount, keyCount), total);
    }

    /** Returns the value of a hash, or "?" if it has not been computed yet. */
    public static String formatHashValue(HashProgress progress, PlaybackSnapshot snapshot) {
        if (progress.status() == HashProgress.Status.WAITING) {
            return "?";
        }
        return Long.toString(
                switch (progress.getTarget()) {
                    case CELL -> CellNames.of(snapshot).getIndexInTable(progress.index());
                    case TABLE -> CellNames.of(snapshot).getTableIndex(progress.index());
                    case NOTHING -> progress.hashEvent().detail();
                });
    }

    /** Returns "fingerprint", "block" or "bucket", or empty if the hash selects a cell. */
    public static Optional<String> describeHashRole(HashProgress progress, PlaybackSnapshot snapshot) {
        return switch (progress.getTarget()) {
            case CELL -> Optional.empty();
            case TABLE -> Optional.of(KindViews.getMessages(snapshot).getTableNoun());
            case NOTHING -> Optional.of("fingerprint");
        };
    }

    /** Returns the cell numbers of a member, or the table that contains its cells. */
    public static List<String> formatKeyLocations(FilterState state, String key) {
        return KindViews.getMessages(state.getConfig()).formatKeyLocations(state, key);
    }

    /** Describes what a hash read or wrote at its cell. */
    public static String describeHashResult(HashProgress progress, PlaybackSnapshot snapshot) {
        // A key that is found in a small table does not need the additional hashes of larger tables.
        boolean passed = snapshot.displayedStep()
                .getResult()
                .getTrace()
                .filter(Trace::succeeded)
                .isPresent();
        return progress.event()
                .map(KindViews.getMessages(snapshot)::describeHashResult)
                .orElse(
                        progress.status() != HashProgress.Status.NEVER_READ
                                ? ""
                                : passed ? "not needed" : "never read");
    }

    /** Returns the first keys that set or were written to the cell at {@code index}. */
    public static List<String> getOwners(PlaybackSnapshot snapshot, int index) {
        return snapshot.getCurrentEvent().isPresent()
                ? KindViews.getMessages(snapshot).getOwners(snapshot, index)
                : snapshot.getState().getOwners().getOwners(index);
    }

    /** Returns a description such as "Bit 30 is 1, set by apple". */
    public static String describeCell(PlaybackSnapshot snapshot, int index, boolean bitsOnly) {
        if (!snapshot.isFinished() && snapshot.step().getResult().combination().isPresent()) {
            return TextUtils.capitalize(CellNames.of(snapshot).formatCell(index))
                    + " of the result is still to be calculated";
        }
        int value = snapshot.computeCells()[index];
        String description = TextUtils.capitalize(CellNames.of(snapshot).formatCell(index)) + " is " + value;
        if (value == 0 || bitsOnly) {
            return description;
        }
        List<String> names = new ArrayList<>(getOwners(snapshot, index).stream()
                .map(snapshot.displayedStep().createAbbreviator()::abbreviate)
                .toList());
        if (names.size() > CellOwners.MAX_LISTED) {
            names.set(CellOwners.MAX_LISTED, "others");
        }
        if (CellSourceMessages.isGiven(snapshot, index)) {
            names.add(0, "the given array");
        }
        if (names.isEmpty() && snapshot.getState().isStray(index)) {
            return description + ", kept by an intersection though no shared key set it";
        }

        return description
                + (snapshot.getState().getConfig().kind().hasFingerprintCells() ? ", written for " : ", set by ")
                + (names.isEmpty() ? "keys since removed" : TextUtils.formatList(names));
    }

    public static long countSetCells(PlaybackSnapshot snapshot) {
        return Arrays.stream(snapshot.computeCells()).filter(cell -> cell != 0).count();
    }

    /** Returns a description such as "9 of 32 bits set". */
    public static String describeFill(PlaybackSnapshot snapshot) {
        long set = countSetCells(snapshot);
        long cells = snapshot.getFilter().getShape().cellCount();
        return set == cells && snapshot.getFilter().isFull()
                ? "Full: always “possibly”"
                : NumberFormats.formatCount(set) + " of "
                        + NumberFormats.formatCount(
                                cells, snapshot.getState().getConfig().kind().getCellName()) + " set";
    }

    /** Returns a description such as "32 bits and 3 classic hashes". */
    public static String describeConfig(FilterConfig config) {
        return KindViews.getMessages(config).describeConfig(config);
    }

    /**
     * Returns the custom hash formulas in normalized form, or an empty list. A formula that uses i is followed by the
     * values of i.
     */
    public static List<String> formatFormulas(FilterConfig config, Notation notation) {
        if (!(config.scheme() instanceof FormulaScheme scheme)) {
            return List.of();
        }
        List<HashFormula> parsedFormulas = scheme.getFormulas();
        if (config.kind().hasFormulaRoles()) {
            return KindViews.getMessages(config)
                    .formatFormulas(IntStream.range(0, parsedFormulas.size())
                            .mapToObj(hash -> notation.applyToText(
                                            parsedFormulas.get(hash).toCanonicalText())
                                    + (parsedFormulas.get(hash).hasIndexVariable()
                                            ? ", " + FormulaScheme.formatIndexRange(scheme.getFirstIndex(), hash, hash)
                                            : ""))
                            .toList());
        }
        int last = config.getHashCount() - 1;
        return IntStream.range(0, Math.min(parsedFormulas.size(), config.getHashCount()))
                .mapToObj(hash -> {
                    HashFormula formula = parsedFormulas.get(hash);
                    int lastHash = hash == parsedFormulas.size() - 1 ? last : hash;
                    return (lastHash == hash ? "" : "h" + (hash + 1) + "(x) to ")
                            + FigureLabels.formatFormula(lastHash, notation.applyToText(formula.toCanonicalText()))
                            + (formula.hasIndexVariable()
                                    ? ", " + FormulaScheme.formatIndexRange(scheme.getFirstIndex(), hash, lastHash)
                                    : "");
                })
                .toList();
    }

    /** Returns the value of m in a formula, as "m = 32". */
    public static String formatModulus(FilterConfig config, Notation notation) {
        return notation.applyToText("m = ") + config.kind().getHashRange(config.parameters());
    }
}
