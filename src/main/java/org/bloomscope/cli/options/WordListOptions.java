package org.bloomscope.cli.options;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.io.wordlist.WordListReader;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options of every command that reads a word list. */
public final class WordListOptions {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Option(
            names = "--column",
            paramLabel = "NAME|N",
            order = 80,
            description =
                    "The column of a table that holds the words. A name skips its heading and the rows above it. A number, from 1, takes every row.")
    private @Nullable String column;

    @Option(
            names = "--encoding",
            paramLabel = "NAME",
            order = 81,
            description = "A list's character set, such as windows-1252. Default: UTF-8.")
    private @Nullable String encoding;

    /** Reads the words in {@code file}, and prints any warnings about them to standard error. */
    public List<String> readWords(Path file) {
        return WordListReader.read(
                file,
                resolveCharset(),
                column,
                warning -> command.commandLine().getErr().println("bloomscope: " + TextUtils.sanitize(warning)));
    }

    private Charset resolveCharset() {
        if (encoding == null) {
            return UTF_8;
        }
        try {
            return Charset.forName(TextUtils.trim(encoding));
        } catch (IllegalArgumentException _) {
            throw new InvalidInputException("There is no encoding called " + TextUtils.quote(encoding)
                    + ". Common ones are UTF-8, windows-1252, ISO-8859-1 and UTF-16LE.");
        }
    }
}
