package org.bloomscope.io;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import org.bloomscope.common.text.NamedConstant;

/**
 * A checksum that a command embeds in its output, at a position that readers of the format ignore. A file whose
 * checksum matches was written by that command and is unmodified, so the command may overwrite it.
 */
public enum EmbeddedChecksum implements NamedConstant {
    SCRIPT("demo", "a demo that run saved"),
    LECTURE("lecture", "a lecture that export saved"),
    PNG("png", "a PNG picture that render saved"),
    SVG("svg", "an SVG picture that render saved"),
    PAGE("page", "a lesson page that export saved"),
    PACKAGE("package", "a SCORM package that export saved"),
    COURSE("course", "a course for students that export saved"),
    WORKSHEET("sheets", "a worksheet that this command saved"),
    ANSWER_KEY("key", "an answer key that this command saved"),
    ANSWER_KEY_CSV("key-table", "a table of answers that this command saved"),
    GIFT("gift", "a GIFT file that this command saved");

    /** No command writes a larger file, so a larger one is rejected without being read. */
    private static final long MAX_FILE_BYTES = 250_000_000;
    /** The length of the IEND chunk, which must stay last. */
    private static final int PNG_TRAILER_LENGTH = 12;

    /** The length of the last field's closing quote and CRLF. The marker goes inside that field, so it adds no row. */
    private static final int CSV_TRAILER_LENGTH = 3;

    /**
     * The size of the ZIP comment-length field, whose value is 0. The marker inserts a nonzero length before it, and so
     * becomes the comment.
     */
    private static final int ZIP_TRAILER_LENGTH = 2;

    private final String storedName;

    private final String description;

    EmbeddedChecksum(String storedName, String description) {
        this.storedName = storedName;
        this.description = description;
    }

    @Override
    public String getStoredName() {
        return storedName;
    }

    public String getDescription() {
        return description;
    }

    public byte[] embedIn(byte[] content) {
        byte[] marker = createMarker(content);
        int offset = content.length - getTrailerLength();
        return ByteBuffer.allocate(content.length + marker.length)
                .put(content, 0, offset)
                .put(marker)
                .put(content, offset, getTrailerLength())
                .array();
    }

    public boolean isValidFor(Path file) {
        try {
            return Files.isRegularFile(file)
                    && Files.size(file) <= MAX_FILE_BYTES
                    && isValidFor(Files.readAllBytes(file));
        } catch (IOException _) {
            return false;
        }
    }

    private boolean isValidFor(byte[] fileBytes) {
        int markerLength = createMarker(new byte[0]).length;
        int offset = fileBytes.length - getTrailerLength() - markerLength;
        if (offset < 0) {
            return false;
        }
        byte[] content = ByteBuffer.allocate(fileBytes.length - markerLength)
                .put(fileBytes, 0, offset)
                .put(fileBytes, offset + markerLength, getTrailerLength())
                .array();
        return Arrays.equals(embedIn(content), fileBytes);
    }

    private int getTrailerLength() {
        return switch (this) {
            case PNG -> PNG_TRAILER_LENGTH;
            case ANSWER_KEY_CSV -> CSV_TRAILER_LENGTH;
            case PACKAGE, COURSE -> ZIP_TRAILER_LENGTH;
            case SCRIPT, LECTURE, SVG, PAGE, WORKSHEET, ANSWER_KEY, GIFT -> 0;
        };
    }

    /** Returns the checksum marker for {@code content}. Its length is independent of {@code content}. */
    private byte[] createMarker(byte[] content) {
        // The salt keeps a checksum from matching a different file type. Existing files depend on its exact value.
        int salt = storedName.toUpperCase(Locale.ROOT).replace('-', '_').hashCode();
        int checksum = computeCrc(content) ^ salt;
        String label =
                "Bloomscope " + storedName + " checksum " + HexFormat.of().toHexDigits(checksum);
        return switch (this) {
            case SCRIPT, LECTURE, WORKSHEET -> encodeAsWhitespace(checksum).getBytes(US_ASCII);
            case PNG -> createPngCommentChunk(label);
            case PACKAGE, COURSE -> ((char) (label.length() + ZIP_TRAILER_LENGTH) + "\0" + label).getBytes(US_ASCII);
            case SVG, PAGE, ANSWER_KEY -> ("<!-- " + label + " -->\n").getBytes(US_ASCII);
            case ANSWER_KEY_CSV -> (" (" + label + ")").getBytes(US_ASCII);
            case GIFT -> ("// " + label + "\n\n").getBytes(US_ASCII);
        };
    }

    /**
     * Encodes {@code checksum} as spaces and tabs. JSON has no comments, and earlier releases reject unknown
     * properties. A student worksheet also has no comments, so that its source evidently contains no answers.
     */
    private static String encodeAsWhitespace(int checksum) {
        return IntStream.range(0, Integer.SIZE)
                .mapToObj(bit -> ((checksum >>> bit) & 1) == 0 ? " " : "\t")
                .collect(Collectors.joining("", "", "\n"));
    }

    private static byte[] createPngCommentChunk(String text) {
        byte[] typeAndData = ("tEXtComment\0" + text).getBytes(US_ASCII);
        return ByteBuffer.allocate(typeAndData.length + 2 * Integer.BYTES)
                .putInt(typeAndData.length - "tEXt".length())
                .put(typeAndData)
                .putInt(computeCrc(typeAndData))
                .array();
    }

    private static int computeCrc(byte[] bytes) {
        CRC32 crc = new CRC32();
        crc.update(bytes);
        return (int) crc.getValue();
    }
}
