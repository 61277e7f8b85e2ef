package org.bloomscope.io.draft;

import java.io.File;
import java.io.IOException;
import java.io.Reader;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.io.AtomicFiles;
import org.jspecify.annotations.Nullable;

/**
 * The directory that stores the drafts of all windows. Each open window holds a lock on its own lock file, which
 * distinguishes its drafts from abandoned ones.
 */
public final class DraftDirectory {
    /** The maximum number of drafts with no notes, no custom table and no file. Other drafts have no limit. */
    public static final int MAX_DISPOSABLE_DRAFTS = 20;

    private static final String DRAFT_EXTENSION = ".draft";
    private static final String LOCK_EXTENSION = ".lock";
    // On Unix, closing any channel to a file releases all of the process's locks on it, so this process never probes
    // its own locks.
    private static final Set<String> LOCAL_WINDOW_IDS = ConcurrentHashMap.newKeySet();

    private final Path directory;
    private final String ownerId;
    private @Nullable FileChannel lock;

    public record Entry(Path file, Draft.Header header, Instant lastModified) {}

    /** {@code windowId} must differ from that of every other window that uses {@code directory}. */
    public DraftDirectory(Path directory, UUID windowId) {
        this.directory = directory;
        ownerId = windowId.toString();
    }

    /** Returns the path of this window's draft with the given {@code number}. */
    public Path getDraftPath(int number) {
        return directory.resolve(ownerId + "." + number + DRAFT_EXTENSION);
    }

    public synchronized void write(Path path, Draft draft) {
        acquireLock();
        boolean isNew = !Files.exists(path);
        AtomicFiles.write(path, draft.toBytes());
        if (isNew) {
            prune(path);
        }
    }

    public synchronized void move(Path source, Path path) {
        acquireLock();
        try {
            Files.move(source, path);
        } catch (IOException _) {
            throw createWriteError();
        }
    }

    public Draft read(Path path) {
        try (Reader reader = Files.newBufferedReader(path)) {
            return Draft.read(reader);
        } catch (IOException | IllegalArgumentException | InvalidInputException _) {
            throw new InvalidInputException("That draft is damaged or has gone, and cannot be opened.");
        }
    }

    public void delete(Path path) {
        FileUtils.deleteQuietly(path.toFile());
    }

    /** Returns the readable drafts that no other window is using, newest first. */
    public synchronized List<Entry> listDrafts() {
        return listFiles(DRAFT_EXTENSION)
                .filter(file -> !isInUseElsewhere(file))
                .flatMap(file -> readEntry(file).stream())
                .sorted(Comparator.comparing(Entry::lastModified).reversed())
                .toList();
    }

    /** Releases this window's lock, so that other windows can offer its drafts. */
    public synchronized void close() {
        if (lock != null) {
            IOUtils.closeQuietly(lock);
            delete(directory.resolve(ownerId + LOCK_EXTENSION));
            LOCAL_WINDOW_IDS.remove(ownerId);
        }
    }

    private void acquireLock() {
        try {
            Files.createDirectories(directory);
            if (lock == null) {
                LOCAL_WINDOW_IDS.add(ownerId);
                lock = FileChannel.open(
                        directory.resolve(ownerId + LOCK_EXTENSION),
                        StandardOpenOption.CREATE,
                        StandardOpenOption.WRITE);
                lock.lock();
            }
        } catch (IOException _) {
            throw createWriteError();
        }
    }

    private InvalidInputException createWriteError() {
        return new InvalidInputException(
                "The folder " + TextUtils.sanitize(directory.toString()) + " cannot be written.");
    }

    /** Deletes disposable drafts over the limit: unreadable ones first, then the oldest. */
    private void prune(Path newest) {
        Stream<Path> unreadable = listFiles(DRAFT_EXTENSION)
                .filter(file -> !isInUseElsewhere(file) && readEntry(file).isEmpty());
        Stream.concat(
                        listDrafts().stream()
                                .filter(entry -> entry.header().isDisposable())
                                .map(Entry::file),
                        unreadable)
                .sorted(Comparator.comparing(file -> !file.equals(newest)))
                .skip(MAX_DISPOSABLE_DRAFTS)
                .forEach(this::delete);
        listFiles(LOCK_EXTENSION)
                .filter(file -> !parseWindowId(file).equals(ownerId) && !isInUseElsewhere(file))
                .forEach(this::delete);
    }

    private boolean isInUseElsewhere(Path file) {
        String owner = parseWindowId(file);
        if (LOCAL_WINDOW_IDS.contains(owner)) {
            return !owner.equals(ownerId);
        }
        try (FileChannel channel =
                FileChannel.open(directory.resolve(owner + LOCK_EXTENSION), StandardOpenOption.WRITE)) {
            return channel.tryLock() == null;
        } catch (IOException _) {
            return false;
        }
    }

    private static String parseWindowId(Path file) {
        return String.valueOf(file.getFileName()).split("\\.", 2)[0];
    }

    private static Optional<Entry> readEntry(Path file) {
        try (Reader reader = Files.newBufferedReader(file)) {
            return Optional.of(new Entry(
                    file,
                    Draft.readHeader(reader),
                    Files.getLastModifiedTime(file).toInstant()));
        } catch (IOException | IllegalArgumentException _) {
            return Optional.empty();
        }
    }

    private Stream<Path> listFiles(String extension) {
        return Stream.ofNullable(directory
                        .toFile()
                        .listFiles(file -> file.isFile() && file.getName().endsWith(extension)))
                .flatMap(Stream::of)
                .map(File::toPath);
    }
}
