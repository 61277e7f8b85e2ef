package org.bloomscope.desktop.host;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Prompts the user for a file or directory. */
public interface FilePrompts {
    enum FileType {
        SCRIPT("Bloomscope demos", ".bloom"),
        COURSE("Zipped courses", ".zip"),
        WORD_LIST("Word lists and tables", ".txt", ".csv", ".tsv"),
        PNG("PNG pictures", ".png"),
        IMAGE("Pictures", ".png", ".jpg", ".jpeg", ".gif", ".bmp"),
        SVG("SVG pictures", ".svg"),
        HTML("Web pages", ".html"),
        SCORM("SCORM packages", ".zip"),
        GIFT("Questions for Moodle", ".gift"),
        CSV("CSV tables", ".csv");

        private final String description;

        @SuppressWarnings("ImmutableEnumChecker") // List.of returns an immutable list.
        private final List<String> extensions;

        FileType(String description, String... extensions) {
            this.description = description;
            this.extensions = List.of(extensions);
        }

        public String getDescription() {
            return description;
        }

        /** Returns the extension for saved files, including the dot. */
        public String getExtension() {
            return extensions.getFirst();
        }

        /** Returns the glob patterns for a file dialog, such as {@code *.txt}. */
        public List<String> getPatterns() {
            return extensions.stream().map(extension -> "*" + extension).toList();
        }
    }

    /** An implementation for use without a window. Every prompt returns empty. */
    FilePrompts NONE = new FilePrompts() {
        @Override
        public Optional<Path> chooseFileToOpen(FileType type) {
            return Optional.empty();
        }

        @Override
        public Optional<Path> chooseFileToSave(FileType type, String suggestedName) {
            return Optional.empty();
        }

        @Override
        public Optional<Path> chooseDirectory() {
            return Optional.empty();
        }
    };

    Optional<Path> chooseFileToOpen(FileType type);

    /** Prompts for a file to save. {@code suggestedName} has no extension. */
    Optional<Path> chooseFileToSave(FileType type, String suggestedName);

    Optional<Path> chooseDirectory();
}
