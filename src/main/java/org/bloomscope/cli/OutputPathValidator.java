package org.bloomscope.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.io.EmbeddedChecksum;
import org.bloomscope.io.TextFiles;
import org.bloomscope.io.script.BloomFormat;

/** Rejects an output path whose extension names a format other than the one written to it. */
final class OutputPathValidator {
    private static final Set<String> DOCUMENT_EXTENSIONS = Set.of(
            "7z", "bloom", "csv", "doc", "docx", "epub", "gif", "gz", "htm", "html", "jpeg", "jpg", "json", "mbz", "md",
            "mp4", "odp", "odt", "pdf", "png", "ppt", "pptx", "rar", "svg", "tar", "tex", "tgz", "txt", "xlsx", "xml");

    private OutputPathValidator() {}

    /**
     * Rejects {@code file} if its extension does not match {@code content}. A name with no extension, or with a suffix
     * that denotes no format (such as {@code week.6}), is accepted.
     */
    static void requireMatchingExtension(Path file, EmbeddedChecksum content) {
        String extension = getExtension(file);
        if (extension.matches("[a-z][a-z0-9]{0,4}|7z")
                && !extension.equals("tmp")
                && !getExtensions(content).contains(extension)) {
            throw new InvalidInputException(TextFiles.getDisplayName(file)
                    + (BloomFormat.isBloomFile(file.toString()) ? " names a demo" : " names a ." + extension + " file")
                    + ", and this command does not write one there. Use a name that ends in "
                    + describeAllowedExtensions(content)
                    + ".");
        }
    }

    /** A site's directory may be named like a host, such as {@code example.org}, so only known file types are rejected. */
    static void requireDirectoryName(Path directory) {
        if (!Files.isDirectory(directory) && DOCUMENT_EXTENSIONS.contains(getExtension(directory))) {
            throw new InvalidInputException(
                    "--out " + TextFiles.getDisplayName(directory) + " names a ." + getExtension(directory)
                            + " file, and a course’s site needs a folder. Use a folder’s name, or one that ends in .zip for a SCORM package.");
        }
    }

    private static List<String> getExtensions(EmbeddedChecksum content) {
        return switch (content) {
            case SCRIPT -> List.of("bloom", "json", "txt");
            case LECTURE -> List.of("bloom");
            case PNG -> List.of("png");
            case SVG -> List.of("svg");
            case PAGE, WORKSHEET, ANSWER_KEY -> List.of("html", "htm");
            case PACKAGE, COURSE -> List.of("zip");
            case ANSWER_KEY_CSV -> List.of("csv");
            case GIFT -> List.of("gift");
        };
    }

    private static String describeAllowedExtensions(EmbeddedChecksum content) {
        return switch (content) {
            case PNG, SVG -> ".png or .svg";
            case PAGE -> ".html, or in .zip for a SCORM package";
            default -> "." + getExtensions(content).getFirst();
        };
    }

    private static String getExtension(Path file) {
        String name = String.valueOf(file.getFileName());
        int dotIndex = name.lastIndexOf('.');
        return dotIndex <= 0 ? "" : name.substring(dotIndex + 1).toLowerCase(Locale.ROOT);
    }
}
