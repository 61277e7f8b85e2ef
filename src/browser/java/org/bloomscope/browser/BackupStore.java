package org.bloomscope.browser;

import java.util.Optional;
import org.bloomscope.web.scorm.Gradebook;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/**
 * Stores the backups of a student's record. {@code localStorage} is synchronous and shared between tabs, but Moodle clears it at
 * sign-in, so each entry is mirrored in IndexedDB and restored from there at launch.
 */
final class BackupStore implements Gradebook.BackupStorage {
    private static final String KEY_PREFIX = "bloomscope/";

    @JSFunctor
    interface DatabaseCallback extends JSObject {
        /** {@code database} is null if the browser denies IndexedDB, or does not open it within the timeout. */
        void accept(JSObject database);
    }

    private final JSObject database;

    BackupStore(JSObject database) {
        this.database = database;
    }

    /** Restores the entries that {@code localStorage} lacks, and then calls {@code callback}. Returns a promise of its completion. */
    @JSBody(params = "callback", script = """
            return new Promise(function(resolve) {
                var request = indexedDB.open('bloomscope-scorm', 1);
                setTimeout(function() { resolve(null); }, 3000);
                request.onerror = function() { resolve(null); };
                request.onupgradeneeded = function() { request.result.createObjectStore('backups', {keyPath: 'key'}); };
                request.onsuccess = function() {
                    var entries = request.result.transaction('backups').objectStore('backups').getAll();
                    entries.onsuccess = function() {
                        resolve(request.result);
                        entries.result.forEach(function(entry) {
                            if (localStorage.getItem(entry.key) === null) localStorage.setItem(entry.key, entry.value);
                        });
                    };
                };
            }).then(callback, function() { callback(null); });""")
    static native JSObject open(DatabaseCallback callback);

    @Override
    public Optional<String> load(String key) {
        return Optional.ofNullable(Dom.getStoredItem(KEY_PREFIX + key));
    }

    @Override
    public void store(String key, String value) {
        Dom.setStoredItem(KEY_PREFIX + key, value);
        putEntry(database, KEY_PREFIX + key, value);
    }

    @JSBody(
            params = {"database", "key", "value"},
            script = """
            try {
                var transaction = database.transaction('backups', 'readwrite');
                transaction.objectStore('backups').put({key: key, value: value});
                transaction.commit();
            } catch (unavailable) {}""")
    private static native void putEntry(JSObject database, String key, String value);
}
