package org.bloomscope.io.course;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.io.TextFiles;

/** Opens a course from its directory, its index file, or a ZIP file of the directory. */
public final class CourseFiles {
    private CourseFiles() {}

    /** Returns whether {@code path} is a directory, or has the name of a ZIP file or a course index. */
    public static boolean isCourse(Path path) {
        return Files.isDirectory(path) || isZip(path) || isIndex(path);
    }

    public static Course open(Path path) {
        Path absolutePath = path.toAbsolutePath().normalize();
        if (Files.isDirectory(absolutePath)) {
            return new CourseDirectory(absolutePath).read();
        }
        if (isIndex(absolutePath)) {
            return new CourseDirectory(Objects.requireNonNull(absolutePath.getParent())).read();
        }
        if (!isZip(absolutePath)) {
            throw new InvalidInputException(
                    "There is no course folder or zip called " + TextFiles.getDisplayName(absolutePath) + ".");
        }
        return CourseIndex.read(CourseZip.open(absolutePath));
    }

    private static boolean isZip(Path path) {
        return path.toString().toLowerCase(Locale.ROOT).endsWith(".zip");
    }

    private static boolean isIndex(Path path) {
        return String.valueOf(path.getFileName()).equalsIgnoreCase(CourseIndex.FILE_NAME);
    }
}
