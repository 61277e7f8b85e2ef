package org.bloomscope.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.io.course.Course;
import org.bloomscope.io.course.CourseIndex;
import org.bloomscope.io.course.LessonEntry;

/**
 * Checks that any course index is either rejected with a {@link InvalidInputException}, or refers only to files within
 * its directory and round-trips unchanged.
 */
public final class CourseFuzzer {
    private CourseFuzzer() {}

    /**
     * Instruments the JSON library before inputs are timed, because that is slow enough to be reported as a timeout.
     */
    public static void fuzzerInitialize() {
        fuzzerTestOneInput(CourseIndex.toBytes(Course.getBuiltIn()));
    }

    public static void fuzzerTestOneInput(byte[] input) {
        Course course;
        try {
            course = readCourse(input);
        } catch (InvalidInputException _) {
            return;
        }
        for (LessonEntry lesson : course.lessons()) {
            if (!Path.of("course").resolve(lesson.file()).normalize().startsWith("course")) {
                throw new AssertionError(lesson.file() + " is outside the folder");
            }
        }
        byte[] saved = CourseIndex.toBytes(course);
        if (!Arrays.equals(CourseIndex.toBytes(readCourse(saved)), saved)) {
            throw new AssertionError("Saving changed the index");
        }
    }

    private static Course readCourse(byte[] index) {
        return CourseIndex.read(new Course.Source() {
            @Override
            public String readText(String file, int maxMegabytes) {
                return new String(index, UTF_8);
            }

            @Override
            public boolean hasFile(String file) {
                return true;
            }

            @Override
            public Optional<Path> getPath() {
                return Optional.empty();
            }
        });
    }
}
