package org.bloomscope.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.io.EmbeddedChecksum;
import org.bloomscope.io.TextFiles;
import picocli.CommandLine.Option;

/** The {@code --force} option. Without it, a command replaces a non-empty file only if its {@link EmbeddedChecksum} is valid. */
final class OverwriteOption {
    @Option(
            names = "--force",
            order = 90,
            description = "Replace a file that this command did not write, or that has been edited since.")
    private boolean force;

    /**
     * Rejects {@code target} if it may not be overwritten, or if its extension is wrong, which {@code --force} does not
     * override.
     */
    void requireReplaceable(Path target, EmbeddedChecksum checksum) {
        OutputPathValidator.requireMatchingExtension(target, checksum);
        requireUnmodified(target, checksum);
    }

    void requireUnmodified(Path target, EmbeddedChecksum checksum) {
        if (!force && !hasNoContent(target) && !checksum.isValidFor(target)) {
            throw new InvalidInputException(TextFiles.getDisplayName(target) + " is not " + checksum.getDescription()
                    + ", or has been edited since. Choose another name, or add --force to replace it.");
        }
    }

    /**
     * Returns whether {@code target} is empty or is not a regular file. Writing rejects a directory or device later,
     * and reading one might never finish.
     */
    private static boolean hasNoContent(Path target) {
        return !Files.isRegularFile(target) || target.toFile().length() == 0;
    }
}
