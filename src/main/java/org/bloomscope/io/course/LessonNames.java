package org.bloomscope.io.course;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.io.script.BloomFormat;

/** Derives a {@link LessonEntry#name} from a file's path. Stored progress and page URLs depend on both derivations. */
final class LessonNames {
    private static final int MAX_LENGTH = 160;

    private LessonNames() {}

    /**
     * Returns the letters and digits of {@code file}, with a hyphen for each run of other characters, including
     * combining marks.
     */
    static String getDefaultName(String file) {
        return removeExtension(file).replaceAll("[^\\p{L}\\p{N}]+", "-");
    }

    /**
     * Returns a name for a file whose default name is not unique. It keeps combining marks or, if there are none,
     * appends a hash.
     */
    static String getDistinctName(String file) {
        String path = Normalizer.normalize(removeExtension(file), Normalizer.Form.NFC);
        String name = path.replaceAll("[^\\p{L}\\p{M}\\p{N}]+", "-");
        return name.matches(".*\\p{M}.*")
                ? name
                : name + "-"
                        + UUID.nameUUIDFromBytes(path.getBytes(UTF_8))
                                .toString()
                                .substring(0, 8);
    }

    /** Whether another of {@code lessons} has the same default name as {@code file}. */
    static boolean isDefaultNameShared(String file, List<LessonEntry> lessons) {
        String name = getDefaultName(file);
        return lessons.stream()
                .anyMatch(other -> !other.file().equals(file)
                        && (name.equalsIgnoreCase(getDefaultName(other.file()))
                                || name.equalsIgnoreCase(other.name())));
    }

    /** Normalizes {@code file}, so that two paths that Windows or macOS would treat as one file are equal. */
    static String foldPath(String file) {
        return Normalizer.normalize(file, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
    }

    /** Returns {@code name} if it is safe in a file name and in a progress file. */
    static String requireValid(String name) {
        if (!name.matches("[\\p{L}\\p{M}\\p{N}-]{1," + MAX_LENGTH + "}")) {
            throw new InvalidInputException("A lesson’s id must be 1 to " + MAX_LENGTH
                    + " letters, digits and hyphens, not " + TextUtils.quote(name) + ".");
        }
        return name;
    }

    private static String removeExtension(String file) {
        return file.substring(0, file.length() - BloomFormat.EXTENSION.length());
    }
}
