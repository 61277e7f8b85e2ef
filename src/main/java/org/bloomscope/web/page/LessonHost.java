package org.bloomscope.web.page;

import java.util.List;
import java.util.Optional;
import org.bloomscope.web.dom.Element;

/** The environment of a lesson page: an exported static site, or an LMS that grades the lesson. */
interface LessonHost {
    int getInitialStep();

    /** Saves the current {@code step}. Called before each render. */
    void savePosition(int step);

    /** Returns the link to the lesson list, if there is one. */
    Optional<Element> createIndexLink();

    /** Returns the link to follow at the end of the lesson, if there is one. */
    Optional<Element> createNextLink();

    /** Returns the link to the lesson's exercise, if there is one. */
    default Optional<Element> createExerciseLink() {
        return Optional.empty();
    }

    /** Returns the steps whose questions can be retried at the end. */
    default List<Integer> getOutstandingSteps() {
        return List.of();
    }

    /** Returns the last step that the student may navigate to. */
    default int getMaxReachableStep() {
        return Integer.MAX_VALUE;
    }
}
