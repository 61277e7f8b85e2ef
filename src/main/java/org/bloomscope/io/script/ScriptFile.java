package org.bloomscope.io.script;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import org.apache.commons.io.FilenameUtils;
import org.bloomscope.io.AtomicFiles;
import org.bloomscope.script.editor.SavedFile;
import org.bloomscope.script.editor.ScriptDocument;
import org.bloomscope.script.model.DemoScript;

/** Opens and saves scripts, recording the file's digest to detect external modification. */
public final class ScriptFile {
    private ScriptFile() {}

    /** Opens {@code file}. An untitled script gets the file name as its title. */
    public static ScriptDocument open(Path file) {
        // The digest is taken before reading, so that saving notices a change made in between.
        SavedFile savedFile = new SavedFile(file.toAbsolutePath().normalize(), computeDigest(file));
        DemoScript script = BloomReader.open(file);
        return ScriptDocument.fromFile(
                script.title().isEmpty() ? script.withTitle(deriveTitle(file)) : script, savedFile);
    }

    public static SavedFile save(DemoScript script, Path file) {
        byte[] content = BloomWriter.toBytes(script);
        AtomicFiles.write(file, content);
        return new SavedFile(file.toAbsolutePath().normalize(), computeDigest(content));
    }

    /** Returns whether {@code file} is the same file as {@code savedFile} and was modified after it was read. */
    public static boolean hasChanged(SavedFile savedFile, Path file) {
        try {
            return Files.isRegularFile(file)
                    && Files.isSameFile(file, savedFile.file())
                    && !computeDigest(file).equals(savedFile.digest());
        } catch (IOException _) {
            // The script's original file no longer exists, so it cannot be the same file.
            return false;
        }
    }

    public static String deriveTitle(Path file) {
        return FilenameUtils.removeExtension(String.valueOf(file.getFileName()));
    }

    /**
     * Returns the digest of {@code file}, or "" if it is missing, unreadable or too large. Opening or saving reports
     * that error.
     */
    private static String computeDigest(Path file) {
        try {
            return Files.isRegularFile(file) && Files.size(file) <= BloomFormat.MAX_MEGABYTES * 1_000_000L
                    ? computeDigest(Files.readAllBytes(file))
                    : "";
        } catch (IOException _) {
            return "";
        }
    }

    private static String computeDigest(byte[] content) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(content));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
