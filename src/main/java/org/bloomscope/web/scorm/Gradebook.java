package org.bloomscope.web.scorm;

import static org.bloomscope.web.scorm.LmsWriter.EXIT;
import static org.bloomscope.web.scorm.LmsWriter.LOCATION;
import static org.bloomscope.web.scorm.LmsWriter.MAX_SCORE;
import static org.bloomscope.web.scorm.LmsWriter.MIN_SCORE;
import static org.bloomscope.web.scorm.LmsWriter.RECORD;
import static org.bloomscope.web.scorm.LmsWriter.SCORE;
import static org.bloomscope.web.scorm.LmsWriter.STATUS;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongSupplier;
import java.util.function.UnaryOperator;
import org.bloomscope.common.text.Base62;

/**
 * Stores a student's record in the LMS. Each result is committed before it is displayed. A backup in browser storage
 * recovers from a failed commit, and keeps a second tab from overwriting the first tab's results.
 */
public final class Gradebook {
    /** After either timeout, the student may have continued on another device, whose results this page cannot read. */
    private static final long HIDDEN_TIMEOUT_MILLIS = 5 * 60_000;

    private static final long IDLE_TIMEOUT_MILLIS = 30 * 60_000;
    private static final Set<String> UNSTARTED_STATUSES = Set.of("not attempted", "");

    /** Key-value storage in the browser. */
    public interface BackupStorage {
        Optional<String> load(String key);

        void store(String key, String value);
    }

    /** Whether results are being recorded by the LMS, or the reason that they are not. */
    public enum ConnectionState {
        RECORDING,
        NO_LMS,
        /** The LMS failed to initialize, or to return the stored data. */
        INITIALIZATION_FAILED,
        /** The LMS launched the package in preview or review mode. */
        NOT_FOR_CREDIT,
        /** The last commit failed, or was not confirmed. */
        SAVE_FAILED,
        /** The page timed out or finished, and accepts no answer until it is reopened. */
        EXPIRED
    }

    private final ScormApi api;
    private final LmsWriter writer;
    private final RecordSchema schema;
    private final RecordBackup backup;
    private final LongSupplier clock;
    private AttemptRecord record;
    /** The record that {@link #lmsRecordText} encodes. It changes only with a result, and not with the position. */
    private AttemptRecord lmsRecord;

    private String lmsRecordText = "";
    private ConnectionState connectionState = ConnectionState.NO_LMS;
    private boolean initialized;
    private boolean readFailed;
    private boolean completedOnLms;
    private int minScore;
    private String studentId = "";
    private boolean hidden;
    private long lastActiveMillis;

    /**
     * @param packagePath the path of the page's URL, which distinguishes this activity's backup from others
     * @param clock returns the time in milliseconds
     */
    public Gradebook(
            Optional<ScormApi> lmsApi,
            BackupStorage storage,
            String packagePath,
            RecordSchema schema,
            LongSupplier clock) {
        api = lmsApi.orElse((_, _) -> "");
        writer = new LmsWriter(api);
        backup = new RecordBackup(storage, packagePath, schema);
        this.schema = schema;
        this.clock = clock;
        lastActiveMillis = clock.getAsLong();
        record = schema.emptyRecord().withStartTime(lastActiveMillis);
        lmsRecord = record;
        if (lmsApi.isPresent()) {
            initialize();
        }
    }

    private void initialize() {
        connectionState = ConnectionState.INITIALIZATION_FAILED;
        initialized = api.call("LMSInitialize", "").equals("true");
        if (!initialized) {
            return;
        }
        String id = readRequired("cmi.core.student_id");
        String status = readRequired(STATUS);
        String storedText = readRequired(RECORD);
        // Saving over a record that could not be fetched would lose it.
        if (readFailed) {
            return;
        }
        Optional<AttemptRecord> stored = schema.parse(storedText);
        if (stored.isPresent()) {
            lmsRecordText = storedText;
            lmsRecord = record.restoreFrom(stored.get());
            record = Bookmark.apply(writer.readValue(LOCATION), lmsRecord);
        }
        completedOnLms = Set.of("completed", "passed", "failed").contains(status);
        String storedScore = writer.readValue(SCORE);
        if (completedOnLms && storedScore.matches("[0-9]{1,3}(\\.[0-9]*)?")) {
            minScore = Math.min(100, (int) Double.parseDouble(storedScore));
        }
        String mode = writer.readValue("cmi.core.lesson_mode");
        boolean forCredit = !mode.equals("browse")
                && !mode.equals("review")
                && !writer.readValue("cmi.core.credit").equals("no-credit");
        if (forCredit) {
            connectionState = ConnectionState.RECORDING;
            writer.readValue(MIN_SCORE);
            writer.readValue(MAX_SCORE);
            record = backup.restore(id, record, stored.isPresent());
            save();
        } else {
            connectionState = ConnectionState.NOT_FOR_CREDIT;
            // Moodle's LMSFinish stores "not attempted" as "completed", even in a preview.
            if (UNSTARTED_STATUSES.contains(status)) {
                writer.defer(STATUS, "browsed");
                writer.flush();
            }
        }
        // A preview must not reveal the answers to the student's own problems.
        studentId = mode.equals("browse") ? "preview" : id.isBlank() ? record.attemptId() : id;
    }

    public AttemptRecord getRecord() {
        return record;
    }

    public ConnectionState getConnectionState() {
        return connectionState;
    }

    /** Returns the score out of 100. An edit to the package never lowers that of a completed attempt. */
    public int getScore() {
        return Math.max(minScore, record.computeScore());
    }

    /** Derives a per-student seed from {@code baseSeed}. It is stable across sessions. */
    public long deriveSeed(long baseSeed) {
        return Base62.hashText(baseSeed + " " + studentId);
    }

    /**
     * Applies {@code updater} to the record. A result is committed immediately. A position change is deferred to the
     * next commit, since each commit can block the page.
     */
    public void update(UnaryOperator<AttemptRecord> updater) {
        recordActivity();
        if (connectionState == ConnectionState.EXPIRED || updater.apply(record).equals(record)) {
            return;
        }
        AttemptRecord before = record;
        record = updater.apply(backup.merge(record));
        if (!record.withoutPositions().equals(before.withoutPositions())) {
            save();
        } else if (isWritable()) {
            backup.store(record);
            writer.defer(LOCATION, Bookmark.encode(record, lmsRecord));
        }
    }

    /** Commits all values that the LMS has not confirmed. */
    public void save() {
        recordActivity();
        if (!isWritable()) {
            return;
        }
        record = backup.merge(record);
        backup.store(record);
        if (lmsRecordText.isEmpty() || !record.withoutPositions().equals(lmsRecord.withoutPositions())) {
            lmsRecord = record;
            lmsRecordText = record.toText();
        }
        boolean confirmed = writer.commit(collectValues());
        if (confirmed) {
            backup.confirmAttempt();
        }
        // Nothing can be corrected after "completed", so it is sent only once the final score is confirmed.
        if (confirmed && record.isComplete() && !completedOnLms) {
            confirmed = writer.commit(Map.of(STATUS, "completed"));
            completedOnLms = confirmed;
        }
        connectionState = confirmed ? ConnectionState.RECORDING : ConnectionState.SAVE_FAILED;
    }

    private Map<String, String> collectValues() {
        Map<String, String> values = new LinkedHashMap<>();
        values.put(RECORD, lmsRecordText);
        values.put(LOCATION, Bookmark.encode(record, lmsRecord));
        // Suspend even when complete: any other exit value lets the LMS start a new attempt.
        values.put(EXIT, "suspend");
        if (record.hasResults()) {
            values.put(MIN_SCORE, "0");
            values.put(MAX_SCORE, "100");
            values.put(SCORE, Integer.toString(getScore()));
        }
        if (!completedOnLms) {
            values.put(STATUS, "incomplete");
        }
        return values;
    }

    /** Restarts the idle timeout, or sets {@link ConnectionState#EXPIRED} if a timeout has already passed. */
    public void recordActivity() {
        long now = clock.getAsLong();
        if (isWritable() && now - lastActiveMillis >= (hidden ? HIDDEN_TIMEOUT_MILLIS : IDLE_TIMEOUT_MILLIS)) {
            connectionState = ConnectionState.EXPIRED;
        }
        if (!hidden) {
            lastActiveMillis = now;
        }
    }

    /**
     * Commits the position when the page is hidden, since it may never be visible again. Retries a failed save when it
     * becomes visible.
     */
    public void setHidden(boolean nowHidden) {
        recordActivity();
        hidden = nowHidden;
        if (hidden && isWritable()) {
            writer.flush();
        }
        retry();
    }

    /** Repeats a failed save, unless the page is hidden and so could get no confirmation. */
    public void retry() {
        if (connectionState == ConnectionState.SAVE_FAILED && !hidden) {
            save();
        }
    }

    /** Ends the session when the page unloads. The LMS accepts no further calls. */
    public void finish() {
        recordActivity();
        // Some LMSs store every value at LMSFinish, which from an expired page would overwrite another device's
        // results.
        if (initialized
                && connectionState != ConnectionState.EXPIRED
                && !UNSTARTED_STATUSES.contains(api.call("LMSGetValue", STATUS))) {
            api.call("LMSFinish", "");
        }
        if (initialized) {
            connectionState = ConnectionState.EXPIRED;
        }
    }

    public void reopen() {
        api.reopen();
    }

    private boolean isWritable() {
        return connectionState == ConnectionState.RECORDING || connectionState == ConnectionState.SAVE_FAILED;
    }

    private String readRequired(String element) {
        String value = writer.readValue(element);
        readFailed |= !api.call("LMSGetLastError").equals("0");
        return value;
    }
}
