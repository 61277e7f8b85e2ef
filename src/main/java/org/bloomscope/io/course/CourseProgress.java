package org.bloomscope.io.course;

import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import org.bloomscope.lesson.player.LessonSession;

/**
 * A student's progress in one course. The desktop app and web pages both store it as {@link #toText}, with one line per
 * lesson. Entries for removed lessons are retained, in case the lessons are restored.
 *
 * @param lessons the progress of each lesson, by {@link LessonEntry#name}
 */
public record CourseProgress(Map<String, LessonProgress> lessons) {
    public static final CourseProgress NONE = new CourseProgress(Map.of());

    public CourseProgress {
        lessons = Collections.unmodifiableMap(new TreeMap<>(lessons));
    }

    /** Parses {@code text}, skipping unknown tokens so that corruption affects only the damaged entry. */
    public static CourseProgress parse(String text) {
        Map<String, LessonProgress> lessons = new HashMap<>();
        for (String line : text.split("[\r\n]+", -1)) {
            String[] tokens = line.trim().split(" +", -1);
            LessonProgress lesson = lessons.getOrDefault(tokens[0], LessonProgress.NOT_STARTED);
            for (int index = 1; index < tokens.length; index++) {
                lesson = lesson.withToken(tokens[index]);
            }
            if (!lesson.equals(LessonProgress.NOT_STARTED)) {
                lessons.put(tokens[0], lesson);
            }
        }
        return new CourseProgress(lessons);
    }

    public String toText() {
        StringBuilder text = new StringBuilder();
        lessons.forEach((name, lesson) -> text.append(name + " " + lesson.toText() + "\n"));
        return text.toString();
    }

    public LessonProgress getLessonProgress(String lesson) {
        return lessons.getOrDefault(lesson, LessonProgress.NOT_STARTED);
    }

    public CourseProgress withSession(String lesson, LessonSession session) {
        Map<String, LessonProgress> updated = new HashMap<>(lessons);
        updated.put(lesson, getLessonProgress(lesson).withSession(session));
        updated.remove(lesson, LessonProgress.NOT_STARTED);
        return new CourseProgress(updated);
    }
}
