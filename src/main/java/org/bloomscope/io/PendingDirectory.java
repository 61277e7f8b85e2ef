package org.bloomscope.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.apache.commons.io.FileUtils;

/** A new directory that has a hidden temporary name until all its files are written. */
public final class PendingDirectory {
    private final Path requestedPath;
    private final Path tempDirectory;

    public PendingDirectory(Path requestedPath) {
        this.requestedPath = requestedPath;
        tempDirectory = AtomicFiles.createTempSiblingPath(requestedPath);
        try {
            Files.createDirectory(tempDirectory);
        } catch (IOException e) {
            throw AtomicFiles.createSaveError(requestedPath, e);
        }
    }

    public void add(String name, byte[] content) {
        Path file = tempDirectory.resolve(name);
        try {
            Files.createDirectories(Objects.requireNonNull(file.getParent()));
        } catch (IOException e) {
            throw AtomicFiles.createSaveError(file, e);
        }
        AtomicFiles.write(file, content);
    }

    /** Renames the directory and returns its path, which has a numeric suffix if the requested path exists. */
    public Path commit() {
        Path directory = AtomicFiles.findUnusedPath(requestedPath, "");
        try {
            AtomicFiles.rename(tempDirectory, directory);
        } catch (IOException e) {
            throw AtomicFiles.createSaveError(directory, e);
        }
        return directory;
    }

    public void discard() {
        FileUtils.deleteQuietly(tempDirectory.toFile());
    }
}
