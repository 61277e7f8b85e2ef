package org.bloomscope.io;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.bloomscope.common.platform.OperatingSystem;

/**
 * Retries operations on locked files. Windows denies access to a file that another process has open, and sync and
 * antivirus programs open every file that changes.
 */
final class LockedFileRetry {
    private static final int MAX_ATTEMPTS = 8;
    private static final long INITIAL_BACKOFF_NANOS = TimeUnit.MILLISECONDS.toNanos(10);

    private LockedFileRetry() {}

    interface FileOperation {
        void run() throws IOException;
    }

    /** Runs {@code operation}. On Windows, retries with exponential backoff for a little over a second. */
    static void retryWithBackoff(OperatingSystem os, FileOperation operation) throws IOException {
        for (int attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
            try {
                operation.run();
                return;
            } catch (FileSystemException e) {
                if (os != OperatingSystem.WINDOWS || e instanceof NoSuchFileException) {
                    throw e;
                }
                if (attempt + 1 < MAX_ATTEMPTS) {
                    LockSupport.parkNanos(INITIAL_BACKOFF_NANOS << attempt);
                }
            }
        }
        throw new FileSystemException(
                null,
                null,
                "another program, such as a sync or antivirus program, has locked it. Try again in a moment");
    }
}
