package org.bloomscope.web.scorm;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.bloomscope.web.page.PageHost;

/**
 * A fake LMS that behaves as Moodle does, with a student's browser storage, for tests without a browser.
 *
 *
 * <p>A session reads the values as of its launch. A commit posts only changed values, and marks them as sent before
 * confirmation; offline, it still returns "true". {@code LMSFinish} stores "not attempted" as "completed", even in a
 * preview. A completed attempt reopens in review mode.
 */
public final class FakeLms implements PageHost {
    static final String STATUS = "cmi.core.lesson_status";

    public final Map<String, String> committed =
            new HashMap<>(Map.of("cmi.core.student_id", "s1", STATUS, "not attempted"));
    public final Map<String, String> browserStorage = new HashMap<>();
    /** Whether a completed attempt reopens in review mode. Some other LMSs let it continue. */
    public boolean reviewsCompleted = true;

    public boolean offline;
    public long millis;
    final List<String> calls = new ArrayList<>();

    /** The function that fails, if any. */
    String failingFunction = "";
    /** The number of posts that succeed before the LMS goes offline. */
    int remainingPosts = Integer.MAX_VALUE;

    String packagePath = "/activity/1";

    public Gradebook launch(RecordSchema schema) {
        boolean completed = Set.of("completed", "passed", "failed").contains(committed.get(STATUS));
        return launch(schema, completed && reviewsCompleted ? "review" : "normal");
    }

    Gradebook launch(RecordSchema schema, String mode) {
        millis++;
        return new Gradebook(Optional.of(new FakeSession(mode)), this, packagePath, schema, () -> millis);
    }

    private final class FakeSession implements ScormApi {
        private final Map<String, String> values = new HashMap<>(committed);
        private final Map<String, String> sentValues;

        FakeSession(String mode) {
            values.put("cmi.core.lesson_mode", mode);
            sentValues = new HashMap<>(values);
        }

        @Override
        public String call(String function, String... arguments) {
            calls.add(function);
            boolean fails = function.equals(failingFunction);
            return switch (function) {
                case "LMSGetLastError" -> failingFunction.equals("LMSGetValue") ? "101" : "0";
                case "LMSGetValue" -> fails ? "" : values.getOrDefault(arguments[0], "");
                case "LMSSetValue" -> {
                    if (!fails) {
                        values.put(arguments[0], arguments[1]);
                    }
                    yield Boolean.toString(!fails);
                }
                case "LMSCommit" -> post(fails);
                case "LMSFinish" -> {
                    values.replace(STATUS, "not attempted", "completed");
                    yield post(fails);
                }
                default -> Boolean.toString(!fails);
            };
        }

        /** Simulates the browser's detection of a beacon, which {@code MoodleBrowserTest} covers. */
        @Override
        public boolean commit() {
            return ScormApi.super.commit() && !offline;
        }

        private String post(boolean fails) {
            offline |= remainingPosts-- == 0;
            values.forEach((element, value) -> {
                if (!value.equals(sentValues.put(element, value)) && !fails && !offline) {
                    committed.put(element, value);
                }
            });
            return Boolean.toString(!fails);
        }
    }

    @Override
    public Optional<String> load(String key) {
        return Optional.ofNullable(browserStorage.get(key));
    }

    @Override
    public void store(String key, String value) {
        browserStorage.put(key, value);
    }
}
