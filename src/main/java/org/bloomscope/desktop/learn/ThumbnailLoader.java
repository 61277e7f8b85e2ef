package org.bloomscope.desktop.learn;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.Notation;
import org.bloomscope.desktop.screen.LatestTaskRunner;
import org.bloomscope.desktop.screen.ScreenServices;
import org.bloomscope.io.course.LessonEntry;
import org.bloomscope.lesson.slide.LessonThumbnail;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.view.graphics.Figure;

/** Draws lesson thumbnails on a worker thread, one at a time. */
final class ThumbnailLoader {
    private record CacheEntry(DemoScript script, Notation notation, Figure thumbnail) {}

    /** The last thumbnail drawn for each lesson name. It is reused until the lesson's content changes. */
    private static final Map<String, CacheEntry> CACHE = new ConcurrentHashMap<>();

    private final LatestTaskRunner runner;
    private final BiConsumer<LessonEntry, Figure> onLoaded;

    /** {@code onLoaded} is called on the JavaFX thread. */
    ThumbnailLoader(ScreenServices services, BiConsumer<LessonEntry, Figure> onLoaded) {
        runner = new LatestTaskRunner(services);
        this.onLoaded = onLoaded;
    }

    /** Cancels any earlier request, and loads the thumbnails of {@code lessons} in order. */
    void loadThumbnails(List<LessonEntry> lessons) {
        runner.cancel();
        if (!lessons.isEmpty()) {
            runner.run(_ -> tryDraw(lessons.getFirst()), thumbnail -> {
                thumbnail.ifPresent(loaded -> onLoaded.accept(lessons.getFirst(), loaded));
                loadThumbnails(lessons.subList(1, lessons.size()));
            });
        }
    }

    /** Returns empty if {@code lesson} is unreadable or invalid. The error is reported when the lesson is opened. */
    private static Optional<Figure> tryDraw(LessonEntry lesson) {
        try {
            return Optional.of(draw(lesson));
        } catch (InvalidInputException _) {
            return Optional.empty();
        }
    }

    private static Figure draw(LessonEntry lesson) {
        DemoScript script = lesson.load();
        Notation notation = lesson.reader().symbols();
        CacheEntry entry = CACHE.get(lesson.name());
        if (entry == null || !entry.script().equals(script) || !entry.notation().equals(notation)) {
            entry = new CacheEntry(script, notation, LessonThumbnail.draw(script, notation));
            CACHE.put(lesson.name(), entry);
        }
        return entry.thumbnail();
    }
}
