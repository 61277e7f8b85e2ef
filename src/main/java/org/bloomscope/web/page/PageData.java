package org.bloomscope.web.page;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.bloomscope.common.text.EnumNames;
import org.bloomscope.common.text.NamedConstant;
import org.bloomscope.common.text.Notation;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.io.course.CourseProgress;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.Scene;
import org.bloomscope.view.scene.ScreenScenes;

/** The data that an exported page passes to the engine. */
public record PageData(Type type, Site site, Optional<Content> lesson) {
    private static final String INDEX_ENTRY_TAG = "listed";
    private static final String SCREEN_TAG = "prepared";

    public enum Type implements NamedConstant {
        INDEX("index", "Lessons"),
        EXPLORE("explore", "Explore"),
        EXERCISES("exercises", "Exercises"),
        LESSON("lesson", "Lesson");

        private final String storedName;

        private final String title;

        Type(String storedName, String title) {
            this.storedName = storedName;
            this.title = title;
        }

        @Override
        public String getStoredName() {
            return storedName;
        }

        public String getTitle() {
            return title;
        }

        public String getFileName() {
            return EnumNames.format(this) + ".html";
        }
    }

    /**
     * The course that a page belongs to. A standalone lesson has a site with an empty title.
     *
     * @param key the storage key of the student's progress
     * @param symbols the symbols for the bit count, key count, hash count and false positive rate
     * @param lessons empty except on the index page
     */
    public record Site(String key, String title, String symbols, List<IndexEntry> lessons) {
        CourseProgress loadProgress(PageHost host) {
            return CourseProgress.parse(host.load(key).orElse(""));
        }

        public Notation getNotation() {
            return new Notation(symbols);
        }

        public boolean isCourse() {
            return !title.isEmpty();
        }
    }

    /** A lesson's entry in the index. {@code thumbnailSvg} is generated markup, and may be empty. */
    public record IndexEntry(
            int number,
            String name,
            String file,
            String title,
            String part,
            String description,
            int minutes,
            String thumbnailSvg) {}

    /**
     * The content of a lesson page.
     *
     * @param name the lesson name, unique within its site
     * @param nextFile the file name of the next lesson, or empty
     * @param exercise the name of the associated exercise type, or empty
     * @param screens each Size, Measure or In practice figure, with the first step that displays it
     */
    public record Content(
            DemoScript script, String name, String nextFile, String exercise, List<PrerenderedScreen> screens) {
        public String getTitle() {
            return script.title().isEmpty() ? "A Bloom filter demo" : TextUtils.sanitize(script.title());
        }

        PrerenderedScreen getScreen(Scene.Screen inputs) {
            return screens.stream()
                    .filter(screen ->
                            script.getDefinition(screen.step()).display().scene() instanceof Scene.Screen scene
                                    && ScreenScenes.normalize(scene).equals(inputs))
                    .findFirst()
                    .orElseThrow();
        }
    }

    /** A figure rendered at export time, since computing it takes seconds and multiple threads. */
    public record PrerenderedScreen(int step, String description, String svg) {}

    /**
     * Returns everything that {@link #fromRows} needs except the script, as string rows for JSON. The first field of each
     * row is its tag.
     */
    public List<List<String>> toRows() {
        List<List<String>> rows = new ArrayList<>(List.of(List.of(
                EnumNames.format(type),
                site.key,
                site.title,
                site.symbols,
                lesson.map(Content::name).orElse(""),
                lesson.map(Content::nextFile).orElse(""),
                lesson.map(Content::exercise).orElse(""))));
        site.lessons.forEach(entry -> rows.add(List.of(
                INDEX_ENTRY_TAG,
                "" + entry.number,
                entry.name,
                entry.file,
                entry.title,
                entry.part,
                entry.description,
                "" + entry.minutes,
                entry.thumbnailSvg)));
        lesson.ifPresent(content -> content.screens.forEach(
                entry -> rows.add(List.of(SCREEN_TAG, "" + entry.step, entry.description, entry.svg))));
        return rows;
    }

    public static PageData fromRows(List<List<String>> rows, Optional<DemoScript> script) {
        List<String> header = rows.getFirst();
        List<IndexEntry> lessons = rows.stream()
                .filter(row -> row.getFirst().equals(INDEX_ENTRY_TAG))
                .map(row -> new IndexEntry(
                        Integer.parseInt(row.get(1)),
                        row.get(2),
                        row.get(3),
                        row.get(4),
                        row.get(5),
                        row.get(6),
                        Integer.parseInt(row.get(7)),
                        row.get(8)))
                .toList();
        List<PrerenderedScreen> screens = rows.stream()
                .filter(row -> row.getFirst().equals(SCREEN_TAG))
                .map(row -> new PrerenderedScreen(Integer.parseInt(row.get(1)), row.get(2), row.get(3)))
                .toList();
        return new PageData(
                EnumNames.parse(Type.class, "page", header.getFirst()),
                new Site(header.get(1), header.get(2), header.get(3), lessons),
                script.map(lessonScript ->
                        new Content(lessonScript, header.get(4), header.get(5), header.get(6), screens)));
    }
}
