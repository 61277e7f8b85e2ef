package org.bloomscope.io;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.apache.commons.io.FileUtils;
import org.bloomscope.common.platform.OperatingSystem;
import org.bloomscope.common.text.InvalidInputException;

/** Writes a file, or a set of files, atomically. */
public final class AtomicFiles {
    private static final int MAX_LINKS = 40;

    private AtomicFiles() {}

    /** Returns {@code stem} plus {@code extension}, with a numeric suffix between them if that path exists. */
    public static Path findUnusedPath(Path stem, String extension) {
        Path name = stem.resolveSibling(stem.getFileName() + extension);
        for (int number = 2; Files.exists(name, LinkOption.NOFOLLOW_LINKS); number++) {
            name = stem.resolveSibling(stem.getFileName() + "-" + number + extension);
        }
        return name;
    }

    public static void write(Path file, byte[] content) {
        writeAll(Map.of(file, content));
    }

    /** Writes all {@code files}. If any write fails, every file is left unchanged. */
    public static void writeAll(Map<Path, byte[]> files) {
        writeAll(files, () -> {});
    }

    /**
     * @param beforeCommit runs before the renames, so that a test can make one fail
     */
    static void writeAll(Map<Path, byte[]> files, Runnable beforeCommit) {
        Map<Path, PendingFile> pending = new LinkedHashMap<>();
        try {
            files.forEach((file, content) -> {
                for (Path previousFile : pending.keySet()) {
                    if (mayBeSameFile(previousFile, file)) {
                        throw new InvalidInputException(TextFiles.getDisplayName(previousFile) + " and "
                                + TextFiles.getDisplayName(file) + " are the same file.");
                    }
                }
                try {
                    PendingFile pendingFile = new PendingFile(resolveRealPath(file));
                    pending.put(file, pendingFile);
                    pendingFile.prepare(content, files.size() > 1);
                } catch (IOException e) {
                    throw createSaveError(file, e);
                }
            });
            beforeCommit.run();
            commit(pending);
        } finally {
            pending.values().forEach(PendingFile::deleteTempFiles);
        }
    }

    /**
     * Writes all {@code files} atomically. Creates {@code directory} if it is missing, and deletes it again on failure.
     */
    public static void writeAllInDirectory(Path directory, Map<Path, byte[]> files) {
        boolean isNew = !Files.isDirectory(directory);
        try {
            if (isNew) {
                Files.createDirectory(directory);
            }
        } catch (IOException e) {
            throw createSaveError(directory, e);
        }
        try {
            writeAll(files);
        } catch (InvalidInputException e) {
            if (isNew) {
                FileUtils.deleteQuietly(directory.toFile());
            }
            throw e;
        }
    }

    /** Deletes {@code file} if it exists, and throws {@link InvalidInputException} if that fails. */
    public static void delete(Path file) {
        try {
            LockedFileRetry.retryWithBackoff(OperatingSystem.CURRENT, () -> Files.deleteIfExists(file));
        } catch (IOException e) {
            throw new InvalidInputException("Cannot delete " + TextFiles.getDisplayName(file) + ": "
                    + TextFiles.describeFailure(file, e) + ".");
        }
    }

    /** Returns whether both paths refer to the same existing file, following hard and symbolic links. */
    public static boolean isSameFile(Path first, Path second) {
        try {
            return Files.isSameFile(first, second);
        } catch (IOException _) {
            return false;
        }
    }

    /**
     * Returns whether both paths may refer to the same file, which need not exist. Ignores case, as many file systems
     * do.
     */
    public static boolean mayBeSameFile(Path first, Path second) {
        try {
            return isSameFile(first, second)
                    || resolveRealPath(first)
                            .toString()
                            .equalsIgnoreCase(resolveRealPath(second).toString());
        } catch (IOException _) {
            // One path is not writable; the write reports the cause.
            return false;
        }
    }

    /**
     * Commits each file, and rolls back on failure. A file whose rollback fails is removed from {@code pending}, so
     * that its backup is not deleted.
     */
    private static void commit(Map<Path, PendingFile> pending) {
        Map<Path, PendingFile> committedFiles = new LinkedHashMap<>();
        for (Map.Entry<Path, PendingFile> entry : List.copyOf(pending.entrySet())) {
            try {
                entry.getValue().commit();
                committedFiles.put(entry.getKey(), entry.getValue());
            } catch (IOException e) {
                StringBuilder message =
                        new StringBuilder(createSaveError(entry.getKey(), e).getUserMessage());
                committedFiles.forEach((file, committed) -> {
                    try {
                        committed.rollBack();
                    } catch (IOException _) {
                        pending.remove(file);
                        message.append(" " + TextFiles.getDisplayName(file)
                                + " was already written. Any earlier version is in "
                                + TextFiles.getDisplayName(committed.getBackup()) + ".");
                    }
                });
                throw new InvalidInputException(message.toString());
            }
        }
    }

    static InvalidInputException createSaveError(Path file, IOException e) {
        return new InvalidInputException(
                "Cannot save " + TextFiles.getDisplayName(file) + ": " + TextFiles.describeFailure(file, e) + ".");
    }

    static Path createTempSiblingPath(Path file) {
        return file.resolveSibling("." + UUID.randomUUID() + ".tmp");
    }

    static void rename(Path source, Path target) throws IOException {
        LockedFileRetry.retryWithBackoff(
                OperatingSystem.CURRENT, () -> Files.move(source, target, StandardCopyOption.ATOMIC_MOVE));
    }

    /** Returns the real path of {@code file}, with all symbolic links resolved, even if the file does not exist yet. */
    private static Path resolveRealPath(Path file) throws IOException {
        if (Files.exists(file)) {
            return file.toRealPath();
        }
        Path resolved = file.toAbsolutePath();
        for (int linkCount = 0; Files.isSymbolicLink(resolved); linkCount++) {
            if (linkCount == MAX_LINKS) {
                throw new FileSystemException(null, null, "its symbolic links form a cycle");
            }
            resolved = resolved.resolveSibling(Files.readSymbolicLink(resolved));
        }
        Path directory = resolved.getParent();
        return directory == null ? resolved : directory.toRealPath().resolve(resolved.getFileName());
    }
}
