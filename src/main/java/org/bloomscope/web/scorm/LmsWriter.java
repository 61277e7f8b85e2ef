package org.bloomscope.web.scorm;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/**
 * Writes data model elements to the LMS. It sets only changed values, so that a stale page overwrites nothing, and
 * resends any whose commit was not confirmed.
 */
final class LmsWriter {
    static final String STATUS = "cmi.core.lesson_status";
    static final String RECORD = "cmi.suspend_data";
    static final String LOCATION = "cmi.core.lesson_location";
    static final String EXIT = "cmi.core.exit";
    static final String SCORE = "cmi.core.score.raw";
    static final String MIN_SCORE = "cmi.core.score.min";
    static final String MAX_SCORE = "cmi.core.score.max";

    private final ScormApi api;
    private final Map<String, String> knownValues = new HashMap<>();
    private final Set<String> unconfirmedElements = new HashSet<>();
    private boolean hasDeferredValue;

    LmsWriter(ScormApi api) {
        this.api = api;
    }

    /** Returns the value of {@code element} at launch, and remembers it as stored. */
    String readValue(String element) {
        String value = api.call("LMSGetValue", element);
        knownValues.put(element, value);
        return value;
    }

    /** Commits those of {@code values} that the LMS may lack, and returns whether all are confirmed. */
    boolean commit(Map<String, String> values) {
        Map<String, String> changes = new LinkedHashMap<>(values);
        changes.entrySet()
                .removeIf(entry -> !unconfirmedElements.contains(entry.getKey())
                        && entry.getValue().equals(knownValues.get(entry.getKey())));
        if (changes.isEmpty()) {
            return true;
        }
        knownValues.putAll(changes);
        boolean confirmed = (unconfirmedElements.isEmpty() && setAll(changes) && api.commit()) || resend(changes);
        if (confirmed) {
            unconfirmedElements.removeAll(changes.keySet());
        } else {
            unconfirmedElements.addAll(changes.keySet());
        }
        hasDeferredValue = !confirmed;
        return confirmed;
    }

    /** Sets {@code value} for the next commit, {@link #flush} or {@code LMSFinish} to send. */
    void defer(String element, String value) {
        if (!value.equals(knownValues.put(element, value))) {
            hasDeferredValue |= setValue(element, value);
        }
    }

    /** Commits any deferred or unconfirmed value. The result is ignored, since a hidden page gets no confirmation. */
    void flush() {
        if (hasDeferredValue) {
            hasDeferredValue = false;
            api.commit();
        }
    }

    /**
     * Moodle posts only the values that differ from its last post, even if that post failed. So this commits an interim value of
     * each element first. If that fails too, {@code changes} stay set, and {@code LMSFinish} posts them.
     */
    private boolean resend(Map<String, String> changes) {
        changes.forEach((element, value) -> setValue(element, createInterimValue(element, value)));
        boolean reachable = api.commit();
        return setAll(changes) && reachable && api.commit();
    }

    /** Returns a value that differs from {@code value}, and is harmless if the connection fails again once it is stored. */
    private static String createInterimValue(String element, String value) {
        return switch (element) {
            case SCORE, MIN_SCORE, MAX_SCORE -> value.equals("0") ? "0.01" : (Integer.parseInt(value) - 1) + ".99";
            case STATUS -> value.equals("incomplete") ? "browsed" : "incomplete";
            // Both parsers skip an empty field.
            case RECORD, LOCATION -> value + "-";
            default -> value;
        };
    }

    private boolean setAll(Map<String, String> values) {
        boolean accepted = true;
        for (Map.Entry<String, String> entry : values.entrySet()) {
            String element = entry.getKey();
            // SCORM 1.2 does not require an LMS to implement the score range.
            accepted &= setValue(element, entry.getValue()) || element.equals(MIN_SCORE) || element.equals(MAX_SCORE);
        }
        return accepted;
    }

    private boolean setValue(String element, String value) {
        return api.call("LMSSetValue", element, value).equals("true");
    }
}
