package org.bloomscope.web.scorm;

/** The SCORM run-time API that the LMS provides to a package. */
public interface ScormApi {
    /** Calls {@code function}, and returns its result as a string, or "" if it threw. */
    String call(String function, String... arguments);

    /** Calls {@code LMSCommit}, and returns whether the server is known to have stored the values. "true" alone does not prove it. */
    default boolean commit() {
        return call("LMSCommit", "").equals("true");
    }

    /** Reloads the LMS player, which is the only way to read what another device has stored since the launch. */
    default void reopen() {}
}
