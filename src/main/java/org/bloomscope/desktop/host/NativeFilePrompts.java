package org.bloomscope.desktop.host;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Window;
import org.bloomscope.common.platform.OperatingSystem;
import org.bloomscope.io.AtomicFiles;
import org.jspecify.annotations.Nullable;

/** The platform's native file dialogs, which open in the most recently used directory. */
public final class NativeFilePrompts implements FilePrompts {
    private final Window owner;
    private File lastDirectory = new File(System.getProperty("user.home"));

    public NativeFilePrompts(Window owner) {
        this.owner = owner;
    }

    @Override
    public Optional<Path> chooseFileToOpen(FileType type) {
        FileChooser chooser = createFileChooser("Open", type.getDescription(), type.getPatterns());
        chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter("All files", getAllFilesPattern()));
        return recordSelection(chooser.showOpenDialog(owner));
    }

    @Override
    public Optional<Path> chooseFileToSave(FileType type, String suggestedName) {
        FileChooser chooser = createFileChooser("Save", type.getDescription(), List.of("*" + type.getExtension()));
        chooser.setInitialFileName(suggestedName + type.getExtension());
        return recordSelection(chooser.showSaveDialog(owner)).map(selected -> withExtension(selected, type));
    }

    @Override
    public Optional<Path> chooseDirectory() {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle("Choose a folder");
        chooser.setInitialDirectory(getInitialDirectory());
        return Optional.ofNullable(chooser.showDialog(owner)).map(File::toPath);
    }

    /**
     * Returns the pattern that matches all files. macOS uses only the extension of a pattern, so "*" matches nothing
     * there, and GTK treats the dot in "*.*" literally.
     */
    private static String getAllFilesPattern() {
        return OperatingSystem.CURRENT == OperatingSystem.LINUX ? "*" : "*.*";
    }

    /**
     * Appends the extension of {@code type} if {@code selected} lacks it. The dialog confirmed overwriting only the
     * name as entered, so an extended name must not be that of an existing file.
     */
    private static Path withExtension(Path selected, FileType type) {
        if (selected.toString().toLowerCase(Locale.ROOT).endsWith(type.getExtension())) {
            return selected;
        }
        return AtomicFiles.findUnusedPath(selected, type.getExtension());
    }

    private FileChooser createFileChooser(String title, String description, List<String> patterns) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter(description, patterns));
        chooser.setInitialDirectory(getInitialDirectory());
        return chooser;
    }

    private @Nullable File getInitialDirectory() {
        return lastDirectory.isDirectory() ? lastDirectory : null;
    }

    private Optional<Path> recordSelection(@Nullable File selected) {
        if (selected != null) {
            lastDirectory = requireNonNull(selected.getAbsoluteFile().getParentFile());
        }
        return Optional.ofNullable(selected).map(File::toPath);
    }
}
