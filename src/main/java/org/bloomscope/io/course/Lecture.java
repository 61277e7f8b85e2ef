package org.bloomscope.io.course;

import java.util.List;
import org.bloomscope.common.text.Notation;
import org.bloomscope.script.model.DemoScript;

/** The built-in lecture: one lesson with speaker's notes. It belongs to no course, so it has no stored progress. */
public final class Lecture {
    public static final String NAME = "lecture";
    public static final int MINUTES = 45;

    private Lecture() {}

    /** Loads the lecture, with its formulas written in {@code symbols}. */
    public static DemoScript load(Notation symbols) {
        return new LessonEntry(
                        1,
                        NAME + ".bloom",
                        NAME,
                        "Bloom filters",
                        "",
                        MINUTES,
                        "",
                        "",
                        List.of(),
                        Notation.DEFAULT,
                        true,
                        new LessonReader(new BundledCourse(), symbols))
                .load();
    }
}
