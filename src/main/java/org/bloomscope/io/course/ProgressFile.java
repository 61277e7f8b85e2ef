package org.bloomscope.io.course;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bloomscope.io.draft.RecentItemsFile;

/** The file in which the desktop app stores a student's {@link CourseProgress} in one course. */
public record ProgressFile(Path workDirectory, Course course) {
    private static final int MAX_LINE_COUNT = 1_000;

    public CourseProgress read() {
        return parseOrMigrate(readLines(getPath()));
    }

    private CourseProgress parseOrMigrate(Stream<String> savedLines) {
        if (!Files.exists(getPath()) && course.source().getPath().isEmpty()) {
            // Earlier releases kept the built-in course's progress in two lists.
            return parse(Stream.concat(
                    readLines(workDirectory.resolve("finished.txt")).map(name -> name + " ended"),
                    readLines(workDirectory.resolve("places.txt")).map(line -> line.replace(" ", " step="))));
        }
        return parse(savedLines);
    }

    /** Applies {@code updater} to the progress on disk, so that two windows do not overwrite each other's lessons. */
    public void update(UnaryOperator<CourseProgress> updater) {
        new RecentItemsFile(getPath(), MAX_LINE_COUNT)
                .updateEntries(lines ->
                        updater.apply(parseOrMigrate(lines.stream())).toText().lines());
    }

    private Path getPath() {
        return workDirectory.resolve("progress").resolve(course.getProgressKey() + ".txt");
    }

    private static Stream<String> readLines(Path file) {
        return new RecentItemsFile(file, MAX_LINE_COUNT).read().stream();
    }

    private static CourseProgress parse(Stream<String> lines) {
        return CourseProgress.parse(lines.collect(Collectors.joining("\n")));
    }
}
