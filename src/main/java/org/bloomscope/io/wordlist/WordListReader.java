package org.bloomscope.io.wordlist;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.io.TextFiles;
import org.jspecify.annotations.Nullable;

/** Reads word lists, either plain (one key per line) or tabular. */
public final class WordListReader {
    private static final Pattern WORKBOOK = Pattern.compile("(?is).*\\.(xls[xmb]?|ods|numbers)");

    private WordListReader() {}

    /** Reads the text of {@code file}. If decoding fails, {@code encodingHint} is appended to the error message. */
    public static WordListSource open(Path file, Charset encoding, String encodingHint) {
        String name = TextFiles.getDisplayName(file);
        if (WORKBOOK.matcher(name).matches()) {
            throw new InvalidInputException("It is a workbook. Save the sheet as CSV, and use that.")
                    .withLocation(name);
        }
        String remedy = "Save it as UTF-8, or " + encodingHint + ".";
        return WordListSource.ofFile(name, TextFiles.readText(file, WordListSource.MAX_MEGABYTES, encoding, remedy));
    }

    /** Returns the keys of a plain list or a single-column table in UTF-8. */
    public static List<String> read(Path file) {
        return read(file, UTF_8, null, _ -> {});
    }

    /** Returns the keys of {@code file} for the command line. {@code column} is a header name or a column number. */
    public static List<String> read(
            Path file, Charset encoding, @Nullable String column, Consumer<String> warningHandler) {
        WordListSource text = open(file, encoding, "name its encoding, such as --encoding windows-1252");
        try {
            return ColumnSelector.selectKeys(
                    text, column, warning -> warningHandler.accept(text.name() + ": " + warning));
        } catch (InvalidInputException e) {
            throw e.withLocation(text.name());
        }
    }
}
