package org.bloomscope.web.page;

import java.util.Optional;
import org.bloomscope.web.dom.Element;

/** One page of a site. The browser calls {@link #render} after every event. */
public interface LivePage {
    /** The URL fragment that opens a lesson at its incorrect and skipped questions. */
    String RETRY_FRAGMENT = "#retry";

    static LivePage open(PageData data, PageHost host) {
        return switch (data.type()) {
            case INDEX -> new IndexPage(data.site(), host);
            case EXPLORE -> new ExplorePage(host, data.site().getNotation());
            case EXERCISES -> new ExercisesPage(host, data.site().getNotation());
            case LESSON -> SiteLessonHost.open(data.site(), data.lesson().orElseThrow(), host);
        };
    }

    Element render();

    /** Whether {@link #advance} would change anything. */
    default boolean isAnimating() {
        return false;
    }

    /** Advances time by {@code nanos}, and returns whether the element tree changed, as opposed to only its figures. */
    default boolean advance(long nanos) {
        return false;
    }

    /** Handles a key press that no element consumed, and returns whether it was handled. */
    default boolean handleKey(String key) {
        return false;
    }

    /** Navigates to the {@code step} named in the URL. */
    default void goToStep(int step) {}

    /** Repeats the lesson's incorrect and skipped questions, as {@link #RETRY_FRAGMENT} requests. */
    default void retryQuestions() {}

    /** Navigates to the exercise {@code type} named in the URL. */
    default void goToExercise(String type) {}

    /** Called when the tab's visibility changes. A hidden tab may be discarded without a further event. */
    default void setHidden(boolean hidden) {}

    /** Called when the browser regains its network connection. */
    default void onOnline() {}

    /** Called when the page unloads. */
    default void onUnload() {}

    /** Returns the HTML to print instead of the view, if there is any. */
    default Optional<String> renderForPrint() {
        return Optional.empty();
    }
}
