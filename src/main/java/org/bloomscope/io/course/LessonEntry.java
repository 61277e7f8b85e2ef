package org.bloomscope.io.course;

import java.util.List;
import org.apache.commons.io.FilenameUtils;
import org.bloomscope.common.markup.SymbolMapping;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.Notation;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.exercise.ExerciseType;
import org.bloomscope.io.script.BloomFormat;
import org.bloomscope.script.model.DemoScript;

/**
 * An entry in a course index. {@code part}, {@code exercise} and {@code description} may be empty, and {@code minutes}
 * may be 0.
 *
 * @param file the path of a {@code .bloom} file, relative to the course root
 * @param name the progress key and the base name of the web page, or empty to derive it from {@code file}
 * @param exercise the name of the associated exercise type
 * @param oldNumbers the numbers of lessons merged into this one, which remain as aliases
 * @param sourceNotation the notation of the formulas in the file
 * @param mapsSymbols whether the formulas are displayed in the course's notation
 */
public record LessonEntry(
        int number,
        String file,
        String name,
        String title,
        String part,
        int minutes,
        String exercise,
        String description,
        List<Integer> oldNumbers,
        Notation sourceNotation,
        boolean mapsSymbols,
        LessonReader reader) {
    public static final int MAX_NUMBER = 999;
    public static final int MAX_MINUTES = 600;

    static final Course BUILT_IN = BundledCourse.read();
    /** The lessons of the built-in course. */
    public static final List<LessonEntry> ALL = BUILT_IN.lessons();

    private static final int MAX_PATH_LENGTH = 150;
    private static final int MAX_PART_LENGTH = 40;
    private static final int MAX_DESCRIPTION_LENGTH = 140;

    public LessonEntry {
        file = validateRelativePath(file);
        name = name.isEmpty() ? LessonNames.getDefaultName(file) : LessonNames.requireValid(name);
        title = Course.normalizeLine("A title", title, Course.MAX_TITLE_LENGTH);
        title = title.isEmpty() ? FilenameUtils.getBaseName(file) : title;
        part = Course.normalizeLine("A part’s name", part, MAX_PART_LENGTH);
        description = Course.normalizeLine("What a lesson teaches", description, MAX_DESCRIPTION_LENGTH);
        exercise = exercise.isBlank() ? "" : ExerciseType.parse(exercise).getTypeName();
        oldNumbers = List.copyOf(oldNumbers);
        if (number < 1 || number > MAX_NUMBER) {
            throw new InvalidInputException(
                    "A lesson’s number must be from 1 to " + MAX_NUMBER + ", not " + number + ".");
        }
        if (minutes < 0 || minutes > MAX_MINUTES) {
            throw new InvalidInputException(
                    "A lesson’s duration must be from 0 to " + MAX_MINUTES + " minutes, not " + minutes + ".");
        }
    }

    /** Returns the built-in lesson with the given {@code name}. */
    public static LessonEntry getBuiltIn(String name) {
        return BUILT_IN.getLessonByName(name);
    }

    public DemoScript load() {
        return reader.read(this);
    }

    /** Returns the mapping from its file's notation to the displayed one, which is the identity unless {@link #mapsSymbols}. */
    public SymbolMapping getSymbolMapping() {
        return new SymbolMapping(sourceNotation, mapsSymbols ? reader.symbols() : sourceNotation);
    }

    LessonEntry withReader(LessonReader newReader) {
        return new LessonEntry(
                number,
                file,
                name,
                title,
                part,
                minutes,
                exercise,
                description,
                oldNumbers,
                sourceNotation,
                mapsSymbols,
                newReader);
    }

    public LessonEntry withNumberAndPart(int newNumber, String newPart) {
        return new LessonEntry(
                newNumber,
                file,
                name,
                title,
                newPart,
                minutes,
                exercise,
                description,
                List.of(),
                sourceNotation,
                mapsSymbols,
                reader);
    }

    LessonEntry withNumbers(int newNumber, List<Integer> newOldNumbers) {
        return new LessonEntry(
                newNumber,
                file,
                name,
                title,
                part,
                minutes,
                exercise,
                description,
                newOldNumbers,
                sourceNotation,
                mapsSymbols,
                reader);
    }

    LessonEntry withName(String newName) {
        return new LessonEntry(
                number,
                file,
                newName,
                title,
                part,
                minutes,
                exercise,
                description,
                oldNumbers,
                sourceNotation,
                mapsSymbols,
                reader);
    }

    LessonEntry withMapsSymbols(boolean isMapped) {
        return new LessonEntry(
                number,
                file,
                name,
                title,
                part,
                minutes,
                exercise,
                description,
                oldNumbers,
                sourceNotation,
                isMapped,
                reader);
    }

    private static String validateRelativePath(String input) {
        String path = TextUtils.trim(input).replace('\\', '/').replaceFirst("^\\./", "");
        if (path.startsWith("/")
                || path.contains(":")
                || List.of(path.split("/", -1)).contains("..")) {
            throw new InvalidInputException(TextUtils.quote(input)
                    + " is outside the course. Name a file within its folder, such as intro.bloom.");
        }
        if (!BloomFormat.isBloomFile(path)
                || path.length() > MAX_PATH_LENGTH
                || path.matches("(?s).*[\\x00-\\x1f*?\"<>|].*")) {
            throw new InvalidInputException(TextUtils.quote(input) + " is not the name of a .bloom file, in up to "
                    + MAX_PATH_LENGTH + " characters.");
        }
        return path;
    }
}
