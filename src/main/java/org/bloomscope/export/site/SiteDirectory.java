package org.bloomscope.export.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.io.AtomicFiles;
import org.bloomscope.io.EmbeddedChecksum;
import org.bloomscope.io.TextFiles;
import org.bloomscope.io.course.Course;

/** The directory that a course's site is exported to. An export also deletes the pages of lessons no longer in the course. */
public record SiteDirectory(Path path) {
    private static final long MAX_PAGE_BYTES = 250_000_000;
    private static final String ENGINE_REFERENCE = "src=\"" + HtmlDocument.ENGINE_FILE + "\"";

    // The first row of a lesson page's data: its type, the course's key, title and letters, and then the lesson's name.
    // Published sites have this layout, so it must stay recognized if PageData changes.
    private static final Pattern LESSON_NAME = Pattern.compile("<script id=\"page-data\" type=\"application/json\">"
            + "\\[\\s*\\[\\s*\"lesson\",(?:\\s*\"(?:[^\"\\\\]++|\\\\.)*+\",){3}\\s*\"([^\"]*)\"");

    /**
     * The lesson pages that were in the directory and are not part of the exported course.
     *
     * @param deletedPages the pages that an export generated and that were unmodified
     * @param warnings a message for each page that was not deleted
     */
    public record Result(List<Path> deletedPages, List<String> warnings) {}

    /** Whether an earlier export left a site here. */
    public boolean hasSite() {
        return readPage(path.resolve(CourseSiteExporter.INDEX)).contains(ENGINE_REFERENCE)
                && Files.isRegularFile(path.resolve(HtmlDocument.ENGINE_FILE));
    }

    /** Whether exporting {@code course} would replace only files with an intact checksum. */
    public boolean isReplaceable(Course course) {
        return CourseSiteExporter.listFileNames(course).stream()
                .map(path::resolve)
                .allMatch(file -> !Files.exists(file) || EmbeddedChecksum.PAGE.isValidFor(file));
    }

    /**
     * Writes every file or none, and then deletes stale pages.
     *
     * @param overwriteCheck receives each target before anything is written, and throws to cancel the export
     */
    public Result export(Course course, Consumer<Path> overwriteCheck) {
        course.requireSeparateOutput(path);
        Map<Path, byte[]> files = new LinkedHashMap<>();
        CourseSiteExporter.renderPages(course).forEach((name, content) -> {
            overwriteCheck.accept(path.resolve(name));
            files.put(path.resolve(name), EmbeddedChecksum.PAGE.embedIn(content));
        });
        AtomicFiles.writeAllInDirectory(path, files);
        return deleteStalePages(files.keySet());
    }

    private Result deleteStalePages(Set<Path> currentFiles) {
        List<Path> deletedPages = new ArrayList<>();
        List<String> warnings = new ArrayList<>();
        for (Path page : listPages()) {
            Optional<String> lessonName = currentFiles.stream().anyMatch(file -> AtomicFiles.isSameFile(file, page))
                    ? Optional.empty()
                    : readLessonName(page);
            if (lessonName.isEmpty()) {
                continue;
            }
            String prefix = TextFiles.getDisplayName(page) + " is not in the course, but is still in the site: ";
            if (!isUnmodifiedExport(page, lessonName.get())) {
                warnings.add(prefix + "it was edited or renamed, or has no checksum. Delete it to unpublish it.");
                continue;
            }
            try {
                AtomicFiles.delete(page);
                deletedPages.add(page);
            } catch (InvalidInputException e) {
                warnings.add(prefix + e.getUserMessage());
            }
        }
        return new Result(deletedPages, warnings);
    }

    private List<Path> listPages() {
        try (Stream<Path> files = Files.list(path)) {
            return files.filter(file -> file.toString().endsWith(HtmlDocument.EXTENSION))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw TextFiles.createReadError(path, e);
        }
    }

    /** Empty unless {@code page} is a site's lesson page. A standalone page embeds its engine, and belongs to no site. */
    private static Optional<String> readLessonName(Path page) {
        String html = readPage(page);
        Matcher matcher = LESSON_NAME.matcher(html);
        return html.contains("<script defer " + ENGINE_REFERENCE) && matcher.find()
                ? Optional.of(matcher.group(1))
                : Optional.empty();
    }

    /** A user's copy of a page has an intact checksum too, so the file's name must also be one that an export gives. */
    private static boolean isUnmodifiedExport(Path page, String lessonName) {
        return Files.isRegularFile(page, LinkOption.NOFOLLOW_LINKS)
                && normalize(String.valueOf(page.getFileName()))
                        .matches("[0-9]{2,3}-" + Pattern.quote(normalize(lessonName) + HtmlDocument.EXTENSION))
                && EmbeddedChecksum.PAGE.isValidFor(page);
    }

    private static String normalize(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC);
    }

    /** Empty for a file that is missing, unreadable or too large to be a page. */
    private static String readPage(Path page) {
        try {
            return Files.isRegularFile(page) && Files.size(page) <= MAX_PAGE_BYTES
                    ? new String(Files.readAllBytes(page), UTF_8)
                    : "";
        } catch (IOException _) {
            return "";
        }
    }
}
