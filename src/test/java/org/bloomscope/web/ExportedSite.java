package org.bloomscope.web;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.bloomscope.export.site.CourseSiteExporter;
import org.bloomscope.io.AtomicFiles;
import org.bloomscope.io.course.Course;
import org.bloomscope.io.course.LessonEntry;

/** The site of the built-in course, exported once and shared by all tests. */
public final class ExportedSite {
    private static final Path DIRECTORY = Path.of("target", "browser", "site").toAbsolutePath();
    private static final List<String> FILE_NAMES = exportSite();

    private ExportedSite() {}

    public static Path getPage(String name) {
        return DIRECTORY.resolve(name);
    }

    public static Path getPage(LessonEntry lesson) {
        return getPage(FILE_NAMES.stream()
                .filter(file -> file.endsWith("-" + lesson.name() + ".html"))
                .findFirst()
                .orElseThrow());
    }

    private static List<String> exportSite() {
        Map<Path, byte[]> files = new LinkedHashMap<>();
        Map<String, byte[]> pages = CourseSiteExporter.renderPages(Course.getBuiltIn());
        pages.forEach((name, content) -> files.put(DIRECTORY.resolve(name), content));
        DIRECTORY.toFile().mkdirs();
        AtomicFiles.writeAllInDirectory(DIRECTORY, files);
        return List.copyOf(pages.keySet());
    }
}
