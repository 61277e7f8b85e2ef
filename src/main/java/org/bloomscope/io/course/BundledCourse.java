package org.bloomscope.io.course;

import java.nio.file.Path;
import java.util.Optional;
import org.bloomscope.common.text.TextResources;

/** Reads the built-in course from this package's resources. */
record BundledCourse() implements Course.Source {
    static Course read() {
        Course course = CourseIndex.read(new BundledCourse());
        return new Course(
                course.id(),
                course.title(),
                course.symbols(),
                course.lessons().stream()
                        .map(lesson -> lesson.withMapsSymbols(true))
                        .toList(),
                course.source());
    }

    @Override
    public String readText(String file, int maxMegabytes) {
        return TextResources.readText(BundledCourse.class, file);
    }

    @Override
    public boolean hasFile(String file) {
        return BundledCourse.class.getResource(file) != null;
    }

    @Override
    public Optional<Path> getPath() {
        return Optional.empty();
    }
}
