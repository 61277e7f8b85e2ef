package org.bloomscope.io.course;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.Optional;
import org.bloomscope.common.markup.SymbolMapping;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.Notation;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.io.script.BloomFormat;
import org.bloomscope.io.script.BloomReader;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.StepTexts;

/** Reads the lessons of one course, each under its title in the index. Symbols are mapped in memory only. */
public record LessonReader(Course.Source source, Notation symbols) {
    /** Returns the lesson as it is displayed, and throws {@link InvalidInputException} if its symbols clash with the course's. */
    DemoScript read(LessonEntry lesson) {
        return mapSymbols(lesson, readUnmapped(lesson));
    }

    /** Returns {@code script}, which is in the notation of {@code lesson}'s file, in the displayed notation. */
    public static DemoScript mapSymbols(LessonEntry lesson, DemoScript script) {
        SymbolMapping mapping = lesson.getSymbolMapping();
        if (mapping.source().equals(mapping.target())) {
            return script;
        }
        describeClash(lesson, script).ifPresent(message -> {
            throw new InvalidInputException(message);
        });
        try {
            return new DemoScript(
                    script.title(),
                    script.config(),
                    script.definitions().stream()
                            .map(definition -> StepTexts.mapTexts(definition, mapping::mapMarkup))
                            .toList());
        } catch (InvalidInputException e) {
            throw e.withLocation(TextUtils.sanitize(lesson.file()));
        }
    }

    /** Returns the lesson in the notation of its file. */
    DemoScript readUnmapped(LessonEntry lesson) {
        String text = source.readText(lesson.file(), BloomFormat.MAX_MEGABYTES);
        try {
            return BloomReader.read(new StringReader(text)).withTitle(lesson.title());
        } catch (InvalidInputException e) {
            throw e.withLocation(TextUtils.sanitize(lesson.file()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns the error message for a symbol clash in {@code unmapped}, the content of {@code lesson}, if it has one. */
    public static Optional<String> describeClash(LessonEntry lesson, DemoScript unmapped) {
        SymbolMapping mapping = lesson.getSymbolMapping();
        return mapping.findConflict(unmapped.definitions().stream()
                        .flatMap(definition -> StepTexts.collectTexts(definition).stream())
                        .toList())
                .map(clash -> {
                    String meaning = Notation.QUANTITY_NAMES.get(clash.index());
                    return "The lesson “" + TextUtils.sanitize(lesson.title()) + "” ("
                            + TextUtils.sanitize(lesson.file())
                            + ") writes the " + meaning + " as "
                            + TextUtils.quote(mapping.source().getSymbol(clash.index()))
                            + " and uses " + TextUtils.quote(mapping.target().getSymbol(clash.index()))
                            + " for something else. Choose another symbol for the " + meaning
                            + ", or rename that variable in the lesson.";
                });
    }
}
