package org.bloomscope.io.course;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.bloomscope.common.text.Notation;
import org.junit.jupiter.api.Test;

class CourseEditTest {
    private static final Course ORIGINAL = Course.getBuiltIn().withTitleAndSymbols("Original", Notation.DEFAULT);

    @Test
    void invertRestoresEverythingWhenNothingElseChanged() {
        Random random = new Random(1);
        for (int round = 0; round < 100; round++) {
            LessonEntry lesson = pickLesson(ORIGINAL, random);
            Course edited = random.nextBoolean()
                    ? ORIGINAL.withLessonRemoved(lesson)
                    : ORIGINAL.withLessonMoved(
                            lesson,
                            (ORIGINAL.indexOf(lesson) + 1 + random.nextInt(5))
                                    % ORIGINAL.lessons().size());
            CourseEdit edit = new CourseEdit(ORIGINAL, edited);

            assertThat(edit.applyTo(ORIGINAL)).isEqualTo(edited);
            assertThat(edit.invert().applyTo(edited)).isEqualTo(ORIGINAL);
        }
    }

    @Test
    void invertKeepsConcurrentDropAddAndTitleWhenUndoingDropOrMove() {
        Random random = new Random(2);
        for (int round = 0; round < 200; round++) {
            LessonEntry ours = pickLesson(ORIGINAL, random);
            Course edited = random.nextBoolean()
                    ? ORIGINAL.withLessonRemoved(ours)
                    : ORIGINAL.withLessonMoved(
                            ours, random.nextInt(ORIGINAL.lessons().size()));
            LessonEntry theirs = pickLesson(edited, random);
            Course current = edited.withLessonRemoved(theirs)
                    .withLessonAdded("new.bloom", "New", Notation.DEFAULT)
                    .withTitleAndSymbols("Theirs", Notation.DEFAULT);
            List<String> expectedFiles = new ArrayList<>(listFiles(ORIGINAL));
            expectedFiles.remove(theirs.file());
            expectedFiles.add("new.bloom");

            Course merged = new CourseEdit(ORIGINAL, edited).invert().applyTo(current);

            assertThat(listFiles(merged)).isEqualTo(expectedFiles);
            assertThat(merged.title()).isEqualTo("Theirs");
            assertThat(merged.getProgressKey()).isEqualTo(ORIGINAL.getProgressKey());
        }
    }

    @Test
    void applyToKeepsOtherFieldsOfSameLesson() {
        LessonEntry lesson = ORIGINAL.lessons().getFirst();
        CourseEdit edit = new CourseEdit(ORIGINAL, ORIGINAL.withUpdatedLesson(lesson.withMapsSymbols(false)));

        LessonEntry merged = edit.applyTo(ORIGINAL.withUpdatedLesson(lesson.withNumberAndPart(1, "Theirs")))
                .lessons()
                .getFirst();

        assertThat(merged.part()).isEqualTo("Theirs");
        assertThat(merged.mapsSymbols()).isFalse();
    }

    @Test
    void applyToThrowsWhenBothChangedSameValue() {
        Course renamed = ORIGINAL.withTitleAndSymbols("Ours", Notation.DEFAULT);
        Course reordered = ORIGINAL.withLessonMoved(ORIGINAL.lessons().getFirst(), 1);

        assertThatThrownBy(() -> new CourseEdit(ORIGINAL, renamed)
                        .invert()
                        .applyTo(renamed.withTitleAndSymbols("Theirs", Notation.DEFAULT)))
                .hasMessageContaining("changed the course’s title");
        assertThatThrownBy(() -> new CourseEdit(ORIGINAL, reordered)
                        .invert()
                        .applyTo(reordered.withLessonMoved(reordered.lessons().getLast(), 0)))
                .hasMessageContaining("changed the order");
    }

    private static LessonEntry pickLesson(Course course, Random random) {
        return course.lessons().get(random.nextInt(course.lessons().size()));
    }

    private static List<String> listFiles(Course course) {
        return course.lessons().stream().map(LessonEntry::file).toList();
    }
}
