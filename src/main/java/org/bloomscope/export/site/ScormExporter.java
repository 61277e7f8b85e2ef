package org.bloomscope.export.site;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.Notation;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.exercise.Worksheet;
import org.bloomscope.io.course.Course;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.web.page.GradedPageData;
import org.bloomscope.web.page.PageData;

/**
 * Exports a lesson, a course or an exercise set as a SCORM 1.2 package, whose single page embeds the engine and every
 * lesson.
 */
public final class ScormExporter {
    public static final String EXERCISES_TITLE = "Bloom filter exercises";

    private static final String LOADING_HTML = "<p class=\"course lead\">Loading…</p>";

    /** Replaces the handout that an ungraded page falls back on, since the handout contains the answers. */
    private static final String NO_SCRIPT_HTML = "<p class=\"lead\"><b>Your work is not being recorded.</b> "
            + "This page needs scripts, and a browser from 2023 or later.</p>";

    private ScormExporter() {}

    public static byte[] export(DemoScript script, Notation notation) {
        PageData lesson = LessonPageExporter.createPageData(script, notation);
        return exportLessons(lesson.lesson().orElseThrow().getTitle(), lesson.site(), List.of(lesson));
    }

    public static byte[] export(Course course) {
        return exportLessons(
                course.title(),
                CourseSiteExporter.createIndexData(course).site(),
                course.lessons().stream()
                        .map(lesson -> CourseSiteExporter.createPageData(course, lesson))
                        .toList());
    }

    /** Exports {@code worksheet} as an exercise set. A blank {@code titleInput} selects the default title. */
    public static byte[] export(String titleInput, Worksheet worksheet, Notation notation) {
        requireProblems(worksheet);
        String title = TextUtils.trim(titleInput).isEmpty() ? EXERCISES_TITLE : Course.validateTitle(titleInput);
        PageData.Site site = new PageData.Site("", title, notation.symbols(), List.of());
        return createZip(title, GradedPageData.ofExercises(site, worksheet), List.of());
    }

    public static void requireProblems(Worksheet worksheet) {
        if (worksheet.count() == 0) {
            throw new InvalidInputException("A set of exercises needs at least one problem.");
        }
    }

    private static byte[] exportLessons(String title, PageData.Site site, List<PageData> lessons) {
        return createZip(
                title,
                GradedPageData.ofLessons(
                        site,
                        lessons.stream()
                                .map(page -> page.lesson().orElseThrow())
                                .toList()),
                lessons);
    }

    private static byte[] createZip(String title, GradedPageData data, List<PageData> lessons) {
        Map<String, String> scripts = new HashMap<>(Map.of("page-data", HtmlDocument.toJson(data.toRows())));
        for (int index = 0; index < lessons.size(); index++) {
            scripts.putAll(HtmlDocument.createDataScripts(lessons.get(index), "-" + index));
        }
        return ScormZipWriter.toBytes(title, HtmlDocument.render(title, LOADING_HTML, NO_SCRIPT_HTML, scripts, true));
    }
}
