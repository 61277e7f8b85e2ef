package org.bloomscope.io.wordlist;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.bloomscope.common.text.EnumNames;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.KeyListInput;
import org.bloomscope.common.text.NamedConstant;
import org.bloomscope.common.text.TextUtils;

/** The text of a word list, with separator detection based on its file name and first rows. */
public record WordListSource(String name, String text, Origin origin) {
    public static final int MAX_MEGABYTES = 16;

    private static final int SAMPLED_ROWS = 200;
    private static final int SAMPLED_CHARACTERS = 1_000_000;
    private static final Pattern QUOTED_CELL = Pattern.compile("\"[^\"]*+\"");
    // Excludes punctuation, as in “Smith, Bob”, and decimal commas, as in “1,5”.
    private static final Pattern SEPARATOR_COMMA = Pattern.compile("(?<!\\d),(?! )|,(?![ \\d])");
    private static final Pattern SEPARATOR_SEMICOLON = Pattern.compile(";(?! )");

    public enum Origin implements NamedConstant {
        PASTE("paste"),
        TXT("txt"),
        CSV("csv"),
        TSV("tsv"),
        OTHER("other");

        private final String storedName;

        Origin(String storedName) {
            this.storedName = storedName;
        }

        @Override
        public String getStoredName() {
            return storedName;
        }
    }

    /** Creates a source from pasted {@code text}. A set literal is converted to one key per line. */
    public static WordListSource ofPastedText(String text) {
        if (text.length() > MAX_MEGABYTES * 1_000_000) {
            throw new InvalidInputException("The list is over the limit of " + MAX_MEGABYTES + " MB.");
        }
        return new WordListSource(
                "Pasted",
                KeyListInput.parseSetLiteral(text)
                        .map(keys -> String.join("\n", keys))
                        .orElse(text),
                Origin.PASTE);
    }

    public static WordListSource ofFile(String name, String text) {
        String lowerCaseName = name.toLowerCase(Locale.ROOT);
        Origin origin = Stream.of(Origin.TXT, Origin.CSV, Origin.TSV)
                .filter(candidate -> lowerCaseName.endsWith("." + EnumNames.format(candidate)))
                .findFirst()
                .orElse(Origin.OTHER);
        return new WordListSource(name, text, origin);
    }

    /**
     * Returns the separator to use when the user specifies none.
     *
     * @param encodingHint appended to the error message if the separator is ambiguous
     */
    public Separator detectSeparator(String encodingHint) {
        return switch (origin) {
            case TXT, OTHER -> Separator.NONE;
            case PASTE -> hasTabbedCells() ? Separator.TAB : Separator.NONE;
            case CSV -> findDominantSeparator(encodingHint).orElse(Separator.COMMA);
            case TSV -> Separator.TAB;
        };
    }

    /**
     * Returns the separator declared on the first line, or else the one that splits the most rows, if it splits at
     * least half.
     */
    Optional<Separator> findDominantSeparator(String encodingHint) {
        Optional<Separator> declared = RowReader.findDeclaredSeparator(text);
        if (declared.isPresent()) {
            return declared;
        }
        long tabs = scoreSeparator(Separator.TAB);
        long semicolons = scoreSeparator(Separator.SEMICOLON);
        long commas = scoreSeparator(Separator.COMMA);
        if (tabs >= Math.max(semicolons, commas)) {
            // Tabs rarely occur inside cells, so the tab wins a tie.
            return tabs == 0 ? Optional.empty() : Optional.of(Separator.TAB);
        }
        if (semicolons == commas) {
            return Optional.of(resolveSeparatorTie(encodingHint));
        }
        return Optional.of(semicolons > commas ? Separator.SEMICOLON : Separator.COMMA);
    }

    /** Chooses between comma and semicolon if only one is used as a field separator, and throws otherwise. */
    private Separator resolveSeparatorTie(String encodingHint) {
        String unquoted = QUOTED_CELL.matcher(getSampleText()).replaceAll("x");
        boolean commas = SEPARATOR_COMMA.matcher(unquoted).find();
        boolean semicolons = SEPARATOR_SEMICOLON.matcher(unquoted).find();
        if (!unquoted.contains(";") || (commas && !semicolons)) {
            return Separator.COMMA;
        }
        if (!unquoted.contains(",") || (semicolons && !commas)) {
            return Separator.SEMICOLON;
        }
        Row example = sampleRows(Separator.NONE).stream()
                .max(Comparator.comparing(
                        row -> row.getCell(0).contains(",") && row.getCell(0).contains(";")))
                .orElseThrow();
        throw new InvalidInputException(example.formatLocation() + ", " + TextUtils.quote(example.getCell(0))
                + ", could be divided at commas or at semicolons. " + encodingHint);
    }

    /** Returns the number of sampled rows that {@code separator} splits, or 0 if that is fewer than half. */
    private long scoreSeparator(Separator separator) {
        List<Row> rows = sampleRows(separator);
        return countMultiCellRows(rows) * 2 >= rows.size() ? countMultiCellRows(rows) : 0;
    }

    private String getSampleText() {
        return text.substring(0, Math.min(text.length(), SAMPLED_CHARACTERS));
    }

    /** Returns whether the text appears to be tab-separated cells rather than tab-indented keys. */
    boolean hasTabbedCells() {
        List<Row> rows = sampleRows(Separator.TAB);
        return countMultiCellRows(rows) * 2 >= rows.size()
                && rows.stream().anyMatch(row -> row.getNonEmptyCells().size() > 1);
    }

    private static long countMultiCellRows(List<Row> rows) {
        return rows.stream().filter(row -> row.cells().size() > 1).count();
    }

    private List<Row> sampleRows(Separator separator) {
        List<Row> rows = new ArrayList<>();
        try {
            RowReader.forEachRow(getSampleText(), separator, row -> {
                rows.add(row);
                return rows.size() < SAMPLED_ROWS;
            });
        } catch (InvalidInputException _) {
            // The wrong separator can cause a quoting error. Genuine errors are reported when the table is read.
            return rows;
        }
        return rows;
    }
}
