package org.bloomscope.web.scorm;

import java.util.Optional;
import org.bloomscope.common.text.Base62;

/**
 * The browser's copy of a record, keyed by student and attempt id. Until the LMS has stored that id, a second entry
 * holds it, keyed by student and package. That entry distinguishes an attempt that never reached the LMS from one that
 * a teacher deleted.
 */
final class RecordBackup {
    private static final int HASH_LENGTH = 10;

    private final Gradebook.BackupStorage storage;
    private final String packagePath;
    private final RecordSchema schema;
    /** Empty until {@link #restore}, so that a preview neither reads nor writes a backup. */
    private Optional<String> keyPrefix = Optional.empty();

    RecordBackup(Gradebook.BackupStorage storage, String packagePath, RecordSchema schema) {
        this.storage = storage;
        this.packagePath = packagePath;
        this.schema = schema;
    }

    /**
     * Returns {@code launched} with the results that only this browser has.
     *
     * @param storedInLms whether {@code launched} came from the LMS; otherwise it is a new attempt
     */
    AttemptRecord restore(String studentId, AttemptRecord launched, boolean storedInLms) {
        keyPrefix = Optional.of("scorm/" + Base62.encodeHash(studentId, HASH_LENGTH));
        Optional<AttemptRecord> unconfirmed = storage.load(getUnconfirmedKey()).flatMap(this::read);
        if (!storedInLms) {
            AttemptRecord restored =
                    unconfirmed.map(schema.emptyRecord()::restoreFrom).orElse(launched);
            storage.store(getUnconfirmedKey(), restored.attemptId());
            return restored;
        }
        // After a reload, the last position may still be in transit to the LMS. A backup that has every result also has
        // that position.
        AttemptRecord restored = read(launched.attemptId())
                .map(schema.emptyRecord()::restoreFrom)
                .filter(copy -> copy.mergeWith(launched).equals(copy))
                .orElse(launched);
        // With no student id, another attempt may be another student's.
        return unconfirmed
                .filter(_ -> !studentId.isBlank())
                .map(restored::mergeWith)
                .orElse(restored);
    }

    /** Returns {@code record} with the results of any other tab. */
    AttemptRecord merge(AttemptRecord record) {
        return read(record.attemptId()).map(record::mergeWith).orElse(record);
    }

    void store(AttemptRecord record) {
        keyPrefix.ifPresent(prefix -> storage.store(prefix + record.attemptId(), record.toText()));
    }

    /** Records that the LMS has stored the attempt id. */
    void confirmAttempt() {
        if (storage.load(getUnconfirmedKey()).filter(id -> !id.isEmpty()).isPresent()) {
            storage.store(getUnconfirmedKey(), "");
        }
    }

    private Optional<AttemptRecord> read(String attemptId) {
        return keyPrefix.flatMap(prefix -> storage.load(prefix + attemptId)).flatMap(schema::parse);
    }

    private String getUnconfirmedKey() {
        return keyPrefix.orElseThrow() + "/" + Base62.encodeHash(packagePath, HASH_LENGTH);
    }
}
