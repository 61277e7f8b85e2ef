package org.bloomscope.io.course;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.LocalDateTime;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.io.script.BloomWriter;
import org.bloomscope.script.model.DemoScript;

/** Exports a course for students to open in the app: its index and its listed lessons, without speaker notes. */
public final class StudentCourseZip {
    /** A fixed timestamp makes the output reproducible. */
    private static final LocalDateTime TIMESTAMP = LocalDateTime.of(2000, 1, 1, 0, 0);

    private StudentCourseZip() {}

    /** Each lesson keeps its file's notation. Throws {@link InvalidInputException} if a lesson is unreadable or has a symbol clash. */
    public static byte[] toBytes(Course course) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            addEntry(zip, CourseIndex.FILE_NAME, CourseIndex.toBytes(course));
            for (LessonEntry lesson : course.lessons()) {
                DemoScript script = lesson.reader().readUnmapped(lesson);
                LessonReader.describeClash(lesson, script).ifPresent(message -> {
                    throw new InvalidInputException(message);
                });
                addEntry(zip, lesson.file(), BloomWriter.toBytes(script.withoutSpeakerNotes()));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private static void addEntry(ZipOutputStream zip, String name, byte[] content) throws IOException {
        ZipEntry entry = new ZipEntry(name);
        entry.setTimeLocal(TIMESTAMP);
        zip.putNextEntry(entry);
        zip.write(content);
    }
}
