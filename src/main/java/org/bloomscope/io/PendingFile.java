package org.bloomscope.io;

import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import org.bloomscope.common.platform.OperatingSystem;

/** New file content, staged in a temporary sibling of the target until an atomic rename commits it. */
final class PendingFile {
    private final Path target;
    private final Path tempFile;
    private final Path backup;
    private final boolean targetExists;

    /**
     * @param target the destination, with symbolic links already resolved
     */
    PendingFile(Path target) {
        this.target = target;
        tempFile = AtomicFiles.createTempSiblingPath(target);
        backup = AtomicFiles.createTempSiblingPath(target);
        targetExists = Files.exists(target);
    }

    /**
     * Writes {@code bytes} to the temporary file. Performs every step that is likely to fail, without modifying the
     * target.
     */
    void prepare(byte[] bytes, boolean keepBackup) throws IOException {
        if (targetExists) {
            if (!Files.isRegularFile(target)) {
                throw new FileSystemException(null, null, "it is not a regular file");
            }
            if (!Files.isWritable(target)) {
                throw new AccessDeniedException(null);
            }
            LockedFileRetry.retryWithBackoff(
                    OperatingSystem.CURRENT, () -> Files.newByteChannel(target).close());
            // Copying preserves the file's permissions.
            Files.copy(target, tempFile, StandardCopyOption.COPY_ATTRIBUTES);
            if (keepBackup) {
                Files.copy(target, backup, StandardCopyOption.COPY_ATTRIBUTES);
            }
        } else {
            Files.createFile(tempFile);
        }
        try (FileOutputStream out = new FileOutputStream(tempFile.toFile())) {
            out.write(bytes);
            out.getFD().sync();
        }
    }

    void commit() throws IOException {
        AtomicFiles.rename(tempFile, target);
    }

    void rollBack() throws IOException {
        if (targetExists) {
            AtomicFiles.rename(backup, target);
        } else {
            LockedFileRetry.retryWithBackoff(OperatingSystem.CURRENT, () -> Files.delete(target));
        }
    }

    Path getBackup() {
        return backup;
    }

    void deleteTempFiles() {
        for (Path file : List.of(tempFile, backup)) {
            try {
                LockedFileRetry.retryWithBackoff(OperatingSystem.CURRENT, () -> Files.deleteIfExists(file));
            } catch (IOException _) {
                // Ignored: a leftover temporary file is less harmful than reporting a successful save as failed.
            }
        }
    }
}
