package org.bloomscope.export.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.io.course.Course;
import org.bloomscope.io.course.LessonEntry;
import org.bloomscope.lesson.slide.LessonThumbnail;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.view.graphics.Figure;
import org.bloomscope.view.graphics.SvgWriter;
import org.bloomscope.web.page.PageData;

/**
 * Exports a course as a static site: a page for each lesson, the Explore, Exercises and index pages, and their shared
 * engine.
 */
public final class CourseSiteExporter {
    public static final String INDEX = PageData.Type.INDEX.getFileName();

    private static final String NO_SCRIPT_HTML =
            "<p class=\"lead\">This page needs scripts, so open it in a web browser. The <a href=\"" + INDEX
                    + "\">lessons</a> can be read without them.</p>";

    private static final int MAX_THUMBNAIL_LENGTH = 60_000;

    private CourseSiteExporter() {}

    /** Returns the content of each file by name, with the index last. */
    public static Map<String, byte[]> renderPages(Course course) {
        Map<String, byte[]> pages = new LinkedHashMap<>();
        // JavaScript treats a line that starts with an HTML comment as a comment, so this file can use the same
        // checksum format as a page.
        pages.put(HtmlDocument.ENGINE_FILE, (HtmlDocument.readEngine() + "\n").getBytes(UTF_8));
        for (LessonEntry lesson : course.lessons()) {
            PageData data = createPageData(course, lesson);
            pages.put(getFileName(lesson), runWithLessonContext(lesson, () -> LessonPageExporter.export(data)));
        }
        for (PageData.Type type : List.of(PageData.Type.EXPLORE, PageData.Type.EXERCISES)) {
            pages.put(
                    type.getFileName(),
                    HtmlDocument.render(
                            type.getTitle() + " · " + course.title(), createPageData(course, type), NO_SCRIPT_HTML));
        }
        pages.put(INDEX, HtmlDocument.render(course.title(), createIndexData(course), ""));
        return pages;
    }

    /** Returns the keys of {@link #renderPages} without rendering anything. */
    static List<String> listFileNames(Course course) {
        return Stream.concat(
                        Stream.of(
                                HtmlDocument.ENGINE_FILE,
                                PageData.Type.EXPLORE.getFileName(),
                                PageData.Type.EXERCISES.getFileName(),
                                INDEX),
                        course.lessons().stream().map(CourseSiteExporter::getFileName))
                .toList();
    }

    static PageData createPageData(Course course, LessonEntry lesson) {
        String nextFile = course.findNextLesson(lesson)
                .map(CourseSiteExporter::getFileName)
                .orElse("");
        DemoScript script = lesson.load();
        return runWithLessonContext(
                lesson,
                () -> LessonPageExporter.createPageData(
                        createSite(course, List.of()), script, lesson.name(), nextFile, lesson.exercise()));
    }

    /** Runs {@code task}, and prefixes any validation error with the file name of {@code lesson}. */
    private static <T> T runWithLessonContext(LessonEntry lesson, Supplier<T> task) {
        try {
            return task.get();
        } catch (InvalidInputException e) {
            throw e.withLocation(TextUtils.sanitize(lesson.file()));
        }
    }

    static PageData createIndexData(Course course) {
        List<PageData.IndexEntry> entries = course.lessons().stream()
                .map(lesson -> new PageData.IndexEntry(
                        lesson.number(),
                        lesson.name(),
                        getFileName(lesson),
                        lesson.title(),
                        lesson.part(),
                        lesson.description(),
                        lesson.minutes(),
                        renderThumbnail(lesson)))
                .toList();
        return new PageData(PageData.Type.INDEX, createSite(course, entries), Optional.empty());
    }

    /** Returns the thumbnail of {@code lesson} as inline SVG, or an empty string if it is too large for the index. */
    private static String renderThumbnail(LessonEntry lesson) {
        DemoScript script = lesson.load();
        Figure thumbnail = runWithLessonContext(
                lesson, () -> LessonThumbnail.draw(script, lesson.reader().symbols()));
        String svg = SvgWriter.renderInline(thumbnail, "");
        return svg.length() > MAX_THUMBNAIL_LENGTH ? "" : svg;
    }

    /** Returns the data for the Explore or Exercises page. */
    public static PageData createPageData(Course course, PageData.Type type) {
        return new PageData(type, createSite(course, List.of()), Optional.empty());
    }

    private static PageData.Site createSite(Course course, List<PageData.IndexEntry> entries) {
        return new PageData.Site(
                course.getProgressKey(), course.title(), course.symbols().symbols(), entries);
    }

    private static String getFileName(LessonEntry lesson) {
        return String.format(Locale.ROOT, "%02d-%s%s", lesson.number(), lesson.name(), HtmlDocument.EXTENSION);
    }
}
