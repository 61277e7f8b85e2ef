package org.bloomscope.io.course;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.TextUtils;

/**
 * One edit of a course's index, which adds, removes or moves at most one lesson. It is applied as a three-way merge, so
 * that it preserves changes that another window has saved since {@code before} was read.
 */
public record CourseEdit(Course before, Course after) {
    /** Returns the edit that undoes this one. */
    public CourseEdit invert() {
        return new CourseEdit(after, before);
    }

    /** Returns {@code current} with this edit, and throws {@link InvalidInputException} if both changed the same value. */
    public Course applyTo(Course current) {
        List<String> files = mergeOrder(listFiles(current));
        List<LessonEntry> lessons =
                files.stream().map(file -> mergeLesson(file, current)).toList();
        List<LessonEntry> numbering = Stream.of(listFiles(before).equals(listFiles(after)) ? current : after, current)
                .filter(course -> listFiles(course).equals(files))
                .map(Course::lessons)
                .findFirst()
                .orElse(List.of());
        List<LessonEntry> numbered = new ArrayList<>();
        for (int index = 0; index < lessons.size(); index++) {
            numbered.add(
                    numbering.isEmpty()
                            ? lessons.get(index).withNumbers(index + 1, List.of())
                            : lessons.get(index)
                                    .withNumbers(
                                            numbering.get(index).number(),
                                            numbering.get(index).oldNumbers()));
        }
        String title = merge("the course’s title", before, after, current, Course::title);
        // Students' progress is stored under the effective id, which no edit changes.
        String id = current.id().isEmpty() && !title.equals(current.title()) ? current.title() : current.id();
        return new Course(
                id,
                title,
                merge("the course’s symbols", before, after, current, Course::symbols),
                numbered,
                current.source());
    }

    private List<String> mergeOrder(List<String> currentFiles) {
        List<String> beforeFiles = listFiles(before);
        List<String> afterFiles = listFiles(after);
        if (currentFiles.equals(beforeFiles)) {
            return afterFiles;
        }
        List<String> files = new ArrayList<>(currentFiles);
        files.removeIf(file -> beforeFiles.contains(file) && !afterFiles.contains(file));
        for (String file : afterFiles) {
            if (!beforeFiles.contains(file) && !files.contains(file)) {
                insertAfterPredecessor(files, file, afterFiles);
            }
        }
        Optional<String> movedFile = findMovedFile(beforeFiles, afterFiles).filter(files::contains);
        if (movedFile.isPresent()) {
            if (!retainFiles(currentFiles, beforeFiles).equals(retainFiles(beforeFiles, currentFiles))) {
                throw createConflict("the order of the lessons");
            }
            files.remove(movedFile.get());
            insertAfterPredecessor(files, movedFile.get(), afterFiles);
        }
        return files;
    }

    private LessonEntry mergeLesson(String file, Course current) {
        Optional<LessonEntry> beforeLesson = findLesson(before, file);
        Optional<LessonEntry> afterLesson = findLesson(after, file);
        Optional<LessonEntry> currentLesson = findLesson(current, file);
        if (beforeLesson.isEmpty() || afterLesson.isEmpty() || currentLesson.isEmpty()) {
            return currentLesson.or(() -> afterLesson).orElseThrow();
        }
        LessonEntry base = beforeLesson.get();
        LessonEntry edited = afterLesson.get();
        LessonEntry saved = currentLesson.get();
        String suffix = " of " + TextUtils.quote(saved.title());
        return new LessonEntry(
                saved.number(),
                file,
                saved.name(),
                merge("the title" + suffix, base, edited, saved, LessonEntry::title),
                merge("the part" + suffix, base, edited, saved, LessonEntry::part),
                merge("the minutes" + suffix, base, edited, saved, LessonEntry::minutes),
                merge("the exercise" + suffix, base, edited, saved, LessonEntry::exercise),
                merge("the description" + suffix, base, edited, saved, LessonEntry::description),
                saved.oldNumbers(),
                merge("the symbols" + suffix, base, edited, saved, LessonEntry::sourceNotation),
                merge("the symbols" + suffix, base, edited, saved, LessonEntry::mapsSymbols),
                saved.reader());
    }

    private static <T, V> V merge(String description, T base, T edited, T saved, Function<T, V> field) {
        V baseValue = field.apply(base);
        V editedValue = field.apply(edited);
        V savedValue = field.apply(saved);
        if (editedValue.equals(baseValue) || editedValue.equals(savedValue)) {
            return savedValue;
        }
        if (!savedValue.equals(baseValue)) {
            throw createConflict(description);
        }
        return editedValue;
    }

    /** Returns the file without which the two orders agree, if they are different permutations of the same files. */
    private static Optional<String> findMovedFile(List<String> beforeFiles, List<String> afterFiles) {
        if (retainFiles(beforeFiles, afterFiles).equals(retainFiles(afterFiles, beforeFiles))) {
            return Optional.empty();
        }
        return afterFiles.stream()
                .filter(file -> excludeFile(beforeFiles, file).equals(excludeFile(afterFiles, file)))
                .findFirst();
    }

    /** Inserts {@code file} after the nearest of its predecessors in {@code order} that {@code files} contains, or first. */
    private static void insertAfterPredecessor(List<String> files, String file, List<String> order) {
        List<String> predecessors = retainFiles(order.subList(0, order.indexOf(file)), files);
        files.add(predecessors.isEmpty() ? 0 : files.indexOf(predecessors.getLast()) + 1, file);
    }

    private static List<String> retainFiles(List<String> files, List<String> retained) {
        return files.stream().filter(retained::contains).toList();
    }

    private static List<String> excludeFile(List<String> files, String excluded) {
        return files.stream().filter(file -> !file.equals(excluded)).toList();
    }

    private static List<String> listFiles(Course course) {
        return course.lessons().stream().map(LessonEntry::file).toList();
    }

    private static Optional<LessonEntry> findLesson(Course course, String file) {
        return course.lessons().stream()
                .filter(lesson -> lesson.file().equals(file))
                .findFirst();
    }

    private static InvalidInputException createConflict(String description) {
        return new InvalidInputException(
                "Another window or program has changed " + description + " since. That change is kept.");
    }
}
