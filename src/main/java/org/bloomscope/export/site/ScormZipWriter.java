package org.bloomscope.export.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.LocalDateTime;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.bloomscope.common.text.Base62;
import org.bloomscope.export.HtmlTemplate;

/**
 * Writes a page and its manifest as a SCORM ZIP file. The package has a single activity, so it reports a single grade.
 */
public final class ScormZipWriter {
    public static final String EXTENSION = ".zip";

    /** The manifest schema allows 200 UTF-16 code units, and a code point can take two. */
    private static final int MAX_TITLE_LENGTH = 100;

    /** A fixed timestamp makes the output reproducible. */
    private static final LocalDateTime TIMESTAMP = LocalDateTime.of(2000, 1, 1, 0, 0);

    private ScormZipWriter() {}

    public static byte[] toBytes(String title, byte[] page) {
        String xmlTitle = title.replaceAll("[\\p{Cc}\\p{Cs}\\x{FFFE}\\x{FFFF}]", " ")
                .replaceFirst("(?s)(.{" + MAX_TITLE_LENGTH + "}).+", "$1");
        String manifest = new HtmlTemplate(ScormZipWriter.class, "imsmanifest.xml")
                .render(Map.of("key", Base62.encodeHash(title, 10), "title", xmlTitle));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            addEntry(zip, "imsmanifest.xml", manifest.getBytes(UTF_8));
            addEntry(zip, "index.html", page);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private static void addEntry(ZipOutputStream zip, String name, byte[] content) throws IOException {
        ZipEntry entry = new ZipEntry(name);
        entry.setTimeLocal(TIMESTAMP);
        zip.putNextEntry(entry);
        zip.write(content);
    }
}
