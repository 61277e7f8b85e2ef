package org.bloomscope.common.platform;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.bloomscope.common.text.InvalidInputException;

/**
 * Extracts JavaFX's native libraries from the executable jar. Libraries for different architectures share file names,
 * so the jar holds one archive per platform, which JavaFX cannot load directly.
 */
public final class NativeLibraries {
    private static final String RESOURCE_DIRECTORY = "/javafx-natives/";
    private static final String SEARCH_PATH = "java.library.path";

    private NativeLibraries() {}

    /**
     * Extracts this platform's libraries and adds them to the library path. Does nothing outside the executable jar.
     */
    public static void unpackForJavaFx() {
        if (NativeLibraries.class.getResource(RESOURCE_DIRECTORY) == null) {
            return;
        }
        String architecture = System.getProperty("os.arch");
        try (InputStream in = NativeLibraries.class.getResourceAsStream(
                RESOURCE_DIRECTORY + getClassifier(OperatingSystem.CURRENT, architecture) + ".zip")) {
            if (in == null) {
                throw new InvalidInputException(
                        "This jar cannot draw on " + System.getProperty("os.name") + " with a Java for " + architecture
                                + ". Use the x64 Java if this computer runs it, or else build Bloomscope here with “mvnw package”.");
            }
            System.setProperty(
                    SEARCH_PATH, unpack(in.readAllBytes()) + File.pathSeparator + System.getProperty(SEARCH_PATH));
        } catch (IOException e) {
            throw new InvalidInputException(
                    "Cannot unpack JavaFX into your home folder or the temporary one. " + e.getMessage());
        }
    }

    /** Returns the Maven classifier of the JavaFX jars for {@code os} and {@code architecture}. */
    static String getClassifier(OperatingSystem os, String architecture) {
        String system = switch (os) {
            case WINDOWS -> "win";
            case MAC -> "mac";
            case LINUX -> "linux";
            case OTHER -> "other";
        };
        return architecture.matches("amd64|x86_64") ? system : system + "-" + architecture;
    }

    private static Path unpack(byte[] archive) throws IOException {
        String name = "bloomscope-" + Integer.toHexString(Arrays.hashCode(archive));
        try {
            return unpack(archive, Path.of(System.getProperty("user.home"), ".openjfx", "cache", name));
        } catch (IOException _) {
            // The home directory on a shared computer may be read-only.
            return unpack(archive, Files.createTempDirectory(name));
        }
    }

    /**
     * Extracts {@code archive} into {@code directory}. Unchanged libraries are skipped, because another process may
     * have loaded them.
     */
    static Path unpack(byte[] archive, Path directory) throws IOException {
        Files.createDirectories(directory);
        try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(archive))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                Path library = directory.resolve(entry.getName());
                byte[] content = zip.readAllBytes();
                if (!Files.exists(library) || !Arrays.equals(Files.readAllBytes(library), content)) {
                    Path temporaryFile = Files.write(Files.createTempFile(directory, null, null), content);
                    Files.move(temporaryFile, library, StandardCopyOption.ATOMIC_MOVE);
                }
            }
        }
        return directory;
    }
}
