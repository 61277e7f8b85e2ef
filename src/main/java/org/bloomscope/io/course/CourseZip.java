package org.bloomscope.io.course;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.io.TextFiles;

/**
 * A course in a ZIP file. Nothing is extracted to disk, and only the entries that the index names are read.
 *
 * @param entries the files in or below the index's directory
 */
record CourseZip(Path zip, List<Entry> entries) implements Course.Source {
    private static final int MAX_ENTRIES = 10_000;
    // The zip format's encoding for a name that is not marked as UTF-8.
    private static final Charset LEGACY_CHARSET = Charset.forName("IBM437");

    // From strictest to loosest. A course made on Windows or macOS may differ from its index in normalization or case.
    private static final List<UnaryOperator<String>> PATH_NORMALIZERS =
            List.of(path -> path, path -> Normalizer.normalize(path, Normalizer.Form.NFC), LessonNames::foldPath);

    /**
     * @param name the entry name in the ZIP file
     * @param paths each possible decoding of that name, relative to the index's directory
     */
    record Entry(String name, List<String> paths) {}

    static CourseZip open(Path zip) {
        try (ZipFile file = new ZipFile(zip.toFile(), LEGACY_CHARSET)) {
            if (file.size() > MAX_ENTRIES) {
                throw new InvalidInputException(
                        "A course’s zip can have up to " + NumberFormats.formatCount(MAX_ENTRIES) + " files, but has "
                                + NumberFormats.formatCount(file.size()) + ".");
            }
            List<String> names = file.stream().map(ZipEntry::getName).toList();
            String root = findRoot(zip, names);
            return new CourseZip(
                    zip,
                    names.stream()
                            .filter(name -> normalizeSeparators(name).startsWith(root))
                            .map(name ->
                                    createEntry(name, normalizeSeparators(name).substring(root.length())))
                            .toList());
        } catch (IOException e) {
            throw createReadError(zip, e);
        }
    }

    @Override
    public String readText(String file, int maxMegabytes) {
        try (ZipFile zipFile = new ZipFile(zip.toFile(), LEGACY_CHARSET)) {
            ZipEntry entry = findEntry(file)
                    .map(found -> zipFile.getEntry(found.name()))
                    .orElseThrow(() ->
                            new InvalidInputException("It is no longer in " + TextFiles.getDisplayName(zip) + "."));
            return TextFiles.readText(zipFile.getInputStream(entry), maxMegabytes);
        } catch (InvalidInputException e) {
            throw e.withLocation(TextUtils.sanitize(file));
        } catch (IOException e) {
            throw createReadError(zip, e);
        }
    }

    @Override
    public boolean hasFile(String file) {
        boolean isPresent = findEntry(file).isPresent();
        if (!isPresent && !US_ASCII.newEncoder().canEncode(file) && !hasUtf8Names()) {
            throw new InvalidInputException(
                    TextUtils.quote(file) + " cannot be found in " + TextFiles.getDisplayName(zip)
                            + ", because that zip’s file names are in a legacy encoding, not UTF-8. Unzip it and open the folder,"
                            + " or ask for a zip made with Export for students.");
        }
        return isPresent;
    }

    @Override
    public Optional<Path> getPath() {
        return Optional.of(zip);
    }

    /** Returns the closest match for {@code file}, and throws {@link InvalidInputException} if several entries match equally. */
    private Optional<Entry> findEntry(String file) {
        for (UnaryOperator<String> normalizer : PATH_NORMALIZERS) {
            String expected = normalizer.apply(file);
            List<Entry> matches = entries.stream()
                    .filter(entry -> entry.paths().stream().map(normalizer).anyMatch(expected::equals))
                    .limit(2)
                    .toList();
            if (matches.size() > 1) {
                throw new InvalidInputException(TextUtils.quote(file) + " matches both "
                        + TextUtils.quote(matches.getFirst().name()) + " and "
                        + TextUtils.quote(matches.getLast().name()) + " in " + TextFiles.getDisplayName(zip)
                        + ". Remove one of them.");
            }
            if (!matches.isEmpty()) {
                return Optional.of(matches.getFirst());
            }
        }
        return Optional.empty();
    }

    /** {@link ZipFile} rejects a zip with a name that is malformed in the given charset. */
    private boolean hasUtf8Names() {
        try {
            new ZipFile(zip.toFile(), UTF_8).close();
            return true;
        } catch (ZipException _) {
            return false;
        } catch (IOException e) {
            throw createReadError(zip, e);
        }
    }

    /** Returns the prefix of the index's entry name: empty, or one directory with its slash. */
    private static String findRoot(Path zip, List<String> names) {
        List<String> roots = names.stream()
                .map(CourseZip::normalizeSeparators)
                .filter(name -> name.matches("(?i)([^/]+/)?" + Pattern.quote(CourseIndex.FILE_NAME)))
                .map(name -> name.substring(0, name.length() - CourseIndex.FILE_NAME.length()))
                .distinct()
                .toList();
        if (roots.isEmpty()) {
            throw new InvalidInputException(TextFiles.getDisplayName(zip) + " is not a course: it has no "
                    + CourseIndex.FILE_NAME + " at its top, or in a folder there.");
        }
        if (roots.size() > 1 && !roots.contains("")) {
            throw new InvalidInputException(
                    TextFiles.getDisplayName(zip) + " holds several courses. Unzip it, and open one of them.");
        }
        return roots.contains("") ? "" : roots.getFirst();
    }

    /**
     * Creates an entry with up to two decodings of {@code path}, since macOS writes UTF-8 names without setting the
     * UTF-8 flag.
     */
    private static Entry createEntry(String name, String path) {
        return new Entry(
                name,
                LEGACY_CHARSET.newEncoder().canEncode(path)
                        ? Stream.of(path, new String(path.getBytes(LEGACY_CHARSET), UTF_8))
                                .distinct()
                                .toList()
                        : List.of(path));
    }

    private static String normalizeSeparators(String name) {
        return name.replace('\\', '/').replaceFirst("^\\./", "");
    }

    private static InvalidInputException createReadError(Path zip, IOException e) {
        return e instanceof ZipException
                ? new InvalidInputException(
                        TextFiles.getDisplayName(zip) + " is damaged, locked with a password, or not a zip.")
                : TextFiles.createReadError(zip, e);
    }
}
