package org.bloomscope.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.Charsets;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.BoundedInputStream;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.TextUtils;

/** Reads user-supplied text files, and converts failures to error messages that name the file. */
public final class TextFiles {
    public static final String SAVE_AS_UTF_8 = "Save it as UTF-8 and try again.";

    private static final long BYTES_PER_MEGABYTE = 1_000_000;

    private TextFiles() {}

    public interface Parser<T> {
        T parse(BufferedReader text) throws IOException;
    }

    public static <T> T read(Path file, int maxMegabytes, Parser<T> parser) {
        String text = readText(file, maxMegabytes, UTF_8, SAVE_AS_UTF_8);
        try {
            return parser.parse(new BufferedReader(new StringReader(text)));
        } catch (InvalidInputException e) {
            throw e.withLocation(getDisplayName(file));
        } catch (IOException e) {
            throw createReadError(file, e);
        }
    }

    /**
     * Returns the content of {@code file}, decoded according to its byte-order mark, or with {@code encoding} if it has
     * none. {@code encodingHint} is appended to the error message if decoding fails.
     */
    public static String readText(Path file, int maxMegabytes, Charset encoding, String encodingHint) {
        try {
            if (Files.size(file) > maxMegabytes * BYTES_PER_MEGABYTE) {
                throw createSizeError(maxMegabytes);
            }
            return readText(Files.newInputStream(file), maxMegabytes, encoding, encodingHint);
        } catch (InvalidInputException e) {
            throw e.withLocation(getDisplayName(file));
        } catch (IOException e) {
            throw createReadError(file, e);
        }
    }

    /** Reads {@code stream} as text, in UTF-8 unless it has a byte-order mark, and closes it. */
    public static String readText(InputStream stream, int maxMegabytes) throws IOException {
        return readText(stream, maxMegabytes, UTF_8, SAVE_AS_UTF_8);
    }

    private static String readText(InputStream stream, int maxMegabytes, Charset encoding, String encodingHint)
            throws IOException {
        // The size of a pipe or ZIP entry is unreliable before it is read, so the stream enforces the limit.
        try (InputStream bounded = BoundedInputStream.builder()
                        .setInputStream(stream)
                        .setMaxCount(maxMegabytes * BYTES_PER_MEGABYTE + 1)
                        .setOnMaxCount((_, _) -> {
                            throw createSizeError(maxMegabytes);
                        })
                        .get();
                BOMInputStream in = BOMInputStream.builder()
                        .setInputStream(bounded)
                        .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                        .get()) {
            Charset charset = Charsets.toCharset(in.getBOMCharsetName(), encoding);
            return decode(in.readAllBytes(), charset, encodingHint);
        }
    }

    private static InvalidInputException createSizeError(int maxMegabytes) {
        return new InvalidInputException("It is over the limit of " + maxMegabytes + " MB.");
    }

    private static String decode(byte[] bytes, Charset charset, String encodingHint) {
        ByteBuffer input = ByteBuffer.wrap(bytes);
        String validPrefix;
        try {
            String text = charset.newDecoder().decode(input).toString();
            // A NUL indicates a binary workbook, or UTF-16 without a byte-order mark.
            int nulIndex = text.indexOf('\0');
            if (nulIndex < 0) {
                return text;
            }
            validPrefix = text.substring(0, nulIndex);
        } catch (CharacterCodingException _) {
            validPrefix = new String(bytes, 0, input.position(), charset);
        }
        long lineNumber = (validPrefix + "?").lines().count();
        throw new InvalidInputException("Line " + NumberFormats.formatCount(lineNumber) + " is not " + charset.name()
                + " text. " + encodingHint);
    }

    public static InvalidInputException createReadError(Path file, IOException e) {
        return new InvalidInputException("Cannot read " + getDisplayName(file) + ": " + describeFailure(file, e) + ".");
    }

    public static String getDisplayName(Path file) {
        return TextUtils.sanitize(Objects.toString(file.getFileName(), file.toString()));
    }

    static String describeFailure(Path file, IOException e) {
        if (Files.isDirectory(file)) {
            return "it is a folder";
        }
        return switch (e) {
            case NoSuchFileException _ -> "there is no such file or folder";
            case AccessDeniedException _ -> "permission is denied";
            case FileSystemException fileSystemError -> TextUtils.sanitize(String.valueOf(fileSystemError.getReason()));
            default -> TextUtils.sanitize(String.valueOf(e.getMessage()));
        };
    }
}
