package org.bloomscope.io.course;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.Notation;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.io.AtomicFiles;
import org.bloomscope.io.PendingDirectory;
import org.bloomscope.io.TextFiles;
import org.bloomscope.io.script.BloomFormat;
import org.bloomscope.io.script.BloomReader;
import org.bloomscope.io.script.BloomWriter;
import org.bloomscope.io.script.ScriptFile;
import org.bloomscope.script.model.DemoScript;

/** An editable course in a directory. Each edit rereads the index from disk and is saved immediately. */
public record CourseDirectory(Path directory) implements Course.Source {
    /**
     * Copies {@code course} into a new directory in {@code parent}. {@code id} identifies the copy, which has separate
     * progress.
     */
    public static CourseDirectory copy(Course course, UUID id, String title, Path parent) {
        Course copy = new Course(id.toString(), title, course.symbols(), course.lessons(), course.source());
        PendingDirectory pending = new PendingDirectory(parent.resolve(toFileName(copy.title(), "course")));
        try {
            for (LessonEntry lesson : course.lessons()) {
                pending.add(
                        lesson.file(),
                        course.source()
                                .readText(lesson.file(), BloomFormat.MAX_MEGABYTES)
                                .getBytes(StandardCharsets.UTF_8));
            }
            pending.add(CourseIndex.FILE_NAME, CourseIndex.toBytes(copy));
            return new CourseDirectory(pending.commit().toAbsolutePath().normalize());
        } finally {
            pending.discard();
        }
    }

    public boolean hasIndex() {
        return hasFile(CourseIndex.FILE_NAME);
    }

    public Course read() {
        if (!hasIndex()) {
            throw new InvalidInputException("The folder " + TextFiles.getDisplayName(directory)
                    + " is not a course: it has no " + CourseIndex.FILE_NAME + ".");
        }
        return CourseIndex.read(this);
    }

    /**
     * Applies {@code editor} to the saved index. Rejects an edit that causes a symbol clash or lists a missing file.
     */
    public Course edit(UnaryOperator<Course> editor) {
        Course before = read();
        Course after = editor.apply(before);
        try {
            after.requireLessonFiles();
        } catch (InvalidInputException e) {
            throw e.withLocation(CourseIndex.FILE_NAME);
        }
        for (LessonEntry lesson : after.lessons()) {
            before.lessons().stream()
                    .filter(previous -> previous.file().equals(lesson.file()))
                    .forEach(previous -> requireNoNewClash(previous, lesson));
        }
        return after.equals(before) ? before : save(after, Map.of());
    }

    private static void requireNoNewClash(LessonEntry before, LessonEntry after) {
        if (!after.mapsSymbols() || after.getSymbolMapping().equals(before.getSymbolMapping())) {
            return;
        }
        DemoScript script;
        try {
            script = after.reader().readUnmapped(after);
        } catch (InvalidInputException _) {
            // An unreadable lesson must not block edits to the index. Opening or exporting it reports the error.
            return;
        }
        Optional<String> clash = LessonReader.describeClash(after, script);
        if (clash.isPresent() && !clash.equals(LessonReader.describeClash(before, script))) {
            throw new InvalidInputException(clash.get());
        }
    }

    /** Appends {@code file} as a lesson, copying it into the course directory if it is outside it. */
    public Course addLesson(Path file) {
        DemoScript script = BloomReader.open(file);
        String title = TextUtils.truncate(
                script.title().isEmpty() ? ScriptFile.deriveTitle(file) : script.title(), Course.MAX_TITLE_LENGTH - 1);
        Path realPath = toRealPath(file);
        if (realPath.startsWith(toRealPath(directory))) {
            return edit(course -> course.withLessonAdded(
                    toRealPath(directory).relativize(realPath).toString(), title, Notation.DEFAULT));
        }
        return addLesson(
                title,
                TextFiles.readText(file, BloomFormat.MAX_MEGABYTES, StandardCharsets.UTF_8, "")
                        .getBytes(StandardCharsets.UTF_8),
                Notation.DEFAULT);
    }

    /** Appends an empty lesson that uses the course's notation. */
    public Course addBlankLesson(String title) {
        return addLesson(title, BloomWriter.toBytes(DemoScript.EMPTY.withTitle(title)), read().symbols());
    }

    private Course addLesson(String title, byte[] content, Notation sourceNotation) {
        Path file = AtomicFiles.findUnusedPath(directory.resolve(toFileName(title, "lesson")), BloomFormat.EXTENSION);
        return save(
                read().withLessonAdded(file.getFileName().toString(), title, sourceNotation), Map.of(file, content));
    }

    /** Whether {@code file} is the file of {@code lesson}, through any link. */
    public boolean isLessonFile(LessonEntry lesson, Path file) {
        try {
            return AtomicFiles.isSameFile(resolveFile(lesson.file()), file);
        } catch (InvalidInputException _) {
            return false;
        }
    }

    /** Resolves {@code file} in the course directory, and throws {@link InvalidInputException} if it links to a path outside it. */
    public Path resolveFile(String file) {
        // A directory copied from macOS may have decomposed accents where its index has composed ones.
        Path path = Stream.of(
                        file,
                        Normalizer.normalize(file, Normalizer.Form.NFC),
                        Normalizer.normalize(file, Normalizer.Form.NFD))
                .map(directory::resolve)
                .filter(Files::exists)
                .findFirst()
                .orElseGet(() -> directory.resolve(file));
        if (Files.exists(path) && !toRealPath(path).startsWith(toRealPath(directory))) {
            throw new InvalidInputException(
                    TextUtils.quote(file) + " is a link to something outside the course’s folder.");
        }
        return path;
    }

    @Override
    public String readText(String file, int maxMegabytes) {
        if (!hasFile(file)) {
            throw new InvalidInputException(TextUtils.quote(file) + " is no longer in the course’s folder.");
        }
        return TextFiles.readText(resolveFile(file), maxMegabytes, StandardCharsets.UTF_8, TextFiles.SAVE_AS_UTF_8);
    }

    @Override
    public boolean hasFile(String file) {
        try {
            return Files.isRegularFile(resolveFile(file));
        } catch (InvalidPathException _) {
            return false;
        }
    }

    @Override
    public Optional<Path> getPath() {
        return Optional.of(directory);
    }

    private Course save(Course course, Map<Path, byte[]> lessons) {
        Map<Path, byte[]> files = new LinkedHashMap<>(lessons);
        files.put(resolveFile(CourseIndex.FILE_NAME), CourseIndex.toBytes(course));
        AtomicFiles.writeAll(files);
        return course;
    }

    private static Path toRealPath(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException e) {
            throw TextFiles.createReadError(path, e);
        }
    }

    /** Converts {@code title} to an ASCII file name, which is portable across ZIP implementations. */
    private static String toFileName(String title, String fallback) {
        String name = Normalizer.normalize(title, Normalizer.Form.NFD)
                .replaceAll("\\p{M}", "")
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z0-9]+", " ")
                .strip()
                .replace(' ', '-');
        return name.isEmpty() ? fallback : name;
    }
}
