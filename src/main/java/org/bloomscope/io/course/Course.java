package org.bloomscope.io.course;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bloomscope.common.text.EnumNames;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.Notation;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.exercise.ExerciseType;
import org.bloomscope.io.AtomicFiles;

/**
 * A course index and the source of its lesson files.
 *
 * @param id identifies the course independently of its location, or is empty if the title identifies it
 */
public record Course(String id, String title, Notation symbols, List<LessonEntry> lessons, Source source) {
    public static final int MAX_LESSONS = 100;

    static final int MAX_TITLE_LENGTH = 60;

    /** Provides access to the files of a course. */
    public interface Source {
        /** Returns the content of {@code file}, a path relative to the course root. */
        String readText(String file, int maxMegabytes);

        /** Returns whether {@code file} exists. Rejects a path that resolves outside the course. */
        boolean hasFile(String file);

        /** Returns the directory or ZIP file of the course, or empty for the built-in course. */
        Optional<Path> getPath();
    }

    public Course {
        id = normalizeLine("An id", id, MAX_TITLE_LENGTH);
        title = validateTitle(title);
        LessonReader reader = new LessonReader(source, symbols);
        lessons = lessons.stream().map(lesson -> lesson.withReader(reader)).toList();
        requireLessonCount(lessons.size());
        Set<Integer> numbers = new HashSet<>();
        Map<String, LessonEntry> lessonsByPath = new HashMap<>();
        Map<String, LessonEntry> lessonsByName = new HashMap<>();
        for (LessonEntry lesson : lessons) {
            LessonEntry samePath = lessonsByPath.put(LessonNames.foldPath(lesson.file()), lesson);
            if (samePath != null) {
                throw new InvalidInputException(
                        samePath.file().equals(lesson.file())
                                ? TextUtils.quote(lesson.file()) + " is in the course twice."
                                : TextUtils.quote(samePath.file()) + " and " + TextUtils.quote(lesson.file())
                                        + " are named too much alike: Windows or macOS would treat them as one file. Rename one.");
            }
            LessonEntry sameName = lessonsByName.put(lesson.name().toLowerCase(Locale.ROOT), lesson);
            if (sameName != null) {
                throw new InvalidInputException(
                        TextUtils.quote(sameName.file()) + " and " + TextUtils.quote(lesson.file())
                                + " both have the id " + TextUtils.quote(lesson.name())
                                + ". Rename one, or give it another id in "
                                + CourseIndex.FILE_NAME + ".");
            }
            for (int number : getAllNumbers(lesson)) {
                if (!numbers.add(number)) {
                    throw new InvalidInputException("Two lessons have the number " + number + ".");
                }
            }
        }
    }

    static void requireLessonCount(int count) {
        if (count < 1 || count > MAX_LESSONS) {
            throw new InvalidInputException("A course must have from 1 to " + MAX_LESSONS + " lessons, not "
                    + NumberFormats.formatCount(count) + ".");
        }
    }

    /** Throws {@link InvalidInputException} if a listed file is missing. */
    void requireLessonFiles() {
        for (LessonEntry lesson : lessons) {
            if (!source.hasFile(lesson.file())) {
                throw new InvalidInputException(
                        "It lists " + TextUtils.quote(lesson.file()) + ", and the course has no such file.");
            }
        }
    }

    public static Course getBuiltIn() {
        return LessonEntry.BUILT_IN;
    }

    /** Returns the key under which progress in this course is stored. It is a valid file name. */
    public String getProgressKey() {
        return source.getPath().isEmpty()
                ? "built-in"
                : UUID.nameUUIDFromBytes((id.isEmpty() ? title : id).getBytes(StandardCharsets.UTF_8))
                        .toString();
    }

    /**
     * Throws {@link InvalidInputException} if {@code output} is this course's ZIP file or directory, which contains its speaker
     * notes.
     */
    public void requireSeparateOutput(Path output) {
        if (source.getPath()
                .filter(path -> AtomicFiles.isSameFile(path, output))
                .isPresent()) {
            throw new InvalidInputException(
                    TextUtils.quote(output.toString()) + " is the course itself. Choose another name.");
        }
    }

    /** Returns the lesson whose {@link LessonEntry#name} is {@code name}. */
    public LessonEntry getLessonByName(String name) {
        return EnumNames.parse(lessons, LessonEntry::name, "lesson", name);
    }

    public Optional<LessonEntry> findLessonByTitle(String lessonTitle) {
        return lessons.stream()
                .filter(lesson -> lesson.title().equals(lessonTitle))
                .findFirst();
    }

    public Optional<LessonEntry> findLessonByNumber(int number) {
        return lessons.stream()
                .filter(lesson -> getAllNumbers(lesson).contains(number))
                .findFirst();
    }

    public Optional<LessonEntry> findNextLesson(LessonEntry lesson) {
        return lessons.stream().skip(indexOf(lesson) + 1L).findFirst();
    }

    public Course withTitleAndSymbols(String newTitle, Notation newSymbols) {
        // Without an id, changing the title would change the progress key.
        return new Course(id.isEmpty() ? title : id, newTitle, newSymbols, lessons, source);
    }

    /** Returns a copy in which {@code updated} replaces the lesson of the same name. */
    public Course withUpdatedLesson(LessonEntry updated) {
        List<LessonEntry> updatedLessons = new ArrayList<>(lessons);
        updatedLessons.set(indexOf(updated), updated);
        return new Course(id, title, symbols, updatedLessons, source);
    }

    /**
     * Returns a copy with a lesson appended to the last part. Its formulas, in {@code sourceNotation}, are displayed
     * unmapped.
     */
    Course withLessonAdded(String file, String lessonTitle, Notation sourceNotation) {
        LessonEntry lesson = new LessonEntry(
                1,
                file,
                "",
                lessonTitle,
                lessons.getLast().part(),
                0,
                "",
                "",
                List.of(),
                sourceNotation,
                false,
                new LessonReader(source, symbols));
        List<LessonEntry> updatedLessons = new ArrayList<>(lessons);
        updatedLessons.add(
                LessonNames.isDefaultNameShared(lesson.file(), lessons)
                        ? lesson.withName(LessonNames.getDistinctName(lesson.file()))
                        : lesson);
        return withRenumberedLessons(updatedLessons);
    }

    public Course withLessonRemoved(LessonEntry lesson) {
        List<LessonEntry> updatedLessons = new ArrayList<>(lessons);
        updatedLessons.remove(indexOf(lesson));
        return withRenumberedLessons(updatedLessons);
    }

    /**
     * Returns a copy with {@code lesson} moved to the 0-based {@code index}, in the part of the lesson now at that
     * index.
     */
    public Course withLessonMoved(LessonEntry lesson, int index) {
        List<LessonEntry> updatedLessons = new ArrayList<>(lessons);
        int targetIndex = Math.max(0, Math.min(updatedLessons.size() - 1, index));
        String part = updatedLessons.get(targetIndex).part();
        LessonEntry moved = updatedLessons.remove(indexOf(lesson));
        updatedLessons.add(targetIndex, moved.withNumberAndPart(1, part));
        return withRenumberedLessons(updatedLessons);
    }

    /** Returns the 0-based index of {@code lesson}. */
    public int indexOf(LessonEntry lesson) {
        return lessons.indexOf(getLessonByName(lesson.name()));
    }

    private Course withRenumberedLessons(List<LessonEntry> updatedLessons) {
        return new Course(
                id,
                title,
                symbols,
                IntStream.range(0, updatedLessons.size())
                        .mapToObj(index -> updatedLessons
                                .get(index)
                                .withNumberAndPart(
                                        index + 1, updatedLessons.get(index).part()))
                        .toList(),
                source);
    }

    private static List<Integer> getAllNumbers(LessonEntry lesson) {
        return Stream.concat(Stream.of(lesson.number()), lesson.oldNumbers().stream())
                .toList();
    }

    /**
     * Returns {@code input} as a course or lesson title with normalized whitespace, and throws {@link InvalidInputException} if it
     * is empty or too long.
     */
    public static String validateTitle(String input) {
        String title = normalizeLine("A title", input, MAX_TITLE_LENGTH);
        if (title.isEmpty()) {
            throw new InvalidInputException("It needs a title.");
        }
        return title;
    }

    static String normalizeLine(String fieldLabel, String text, int maxLength) {
        String line = TextUtils.trim(text).replaceAll("\\s+", " ");
        if (line.length() > maxLength) {
            throw new InvalidInputException(fieldLabel + " can have up to " + maxLength + " characters, and "
                    + TextUtils.quote(line) + " has " + NumberFormats.formatCount(line.length()) + ".");
        }
        return line;
    }

    /**
     * Returns the default exercise types, except those whose built-in lesson this course omits. If no lesson names an
     * exercise, returns all the defaults.
     */
    public List<ExerciseType> getDefaultExercises() {
        List<ExerciseType> retained = ExerciseType.DEFAULT_TYPES.stream()
                .filter(type -> hasExercise(type) || !getBuiltIn().hasExercise(type))
                .toList();
        return lessons.stream().allMatch(lesson -> lesson.exercise().isEmpty()) ? ExerciseType.DEFAULT_TYPES : retained;
    }

    private boolean hasExercise(ExerciseType type) {
        return lessons.stream().anyMatch(lesson -> lesson.exercise().equals(type.getTypeName()));
    }
}
