package org.bloomscope.web.page;

import java.util.Optional;
import org.bloomscope.web.scorm.Gradebook;

/** The browser services that a page uses. The defaults are no-ops, suitable for static rendering. */
public interface PageHost extends Gradebook.BackupStorage {
    PageHost NONE = new PageHost() {};

    /** Returns the value of {@code key}, or empty if it is absent or browser storage is unavailable. */
    @Override
    default Optional<String> load(String key) {
        return Optional.empty();
    }

    @Override
    default void store(String key, String value) {}

    /** Writes {@code step} to the URL without adding a history entry. */
    default void setUrlStep(int step) {}

    /** Focuses the element {@code id} after the next paint. */
    default void focus(String id) {}

    /** Activates the link {@code id} after the next paint. */
    default void followLink(String id) {}

    /** Scrolls the element {@code id} into view, once it has been painted. */
    default void scrollIntoView(String id) {}

    /** Runs {@code task} after the next paint, so that a busy indicator appears before slow work starts. */
    default void runAfterPaint(Runnable task) {
        task.run();
    }

    default boolean isMotionAllowed() {
        return true;
    }
}
