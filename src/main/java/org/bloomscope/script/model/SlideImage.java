package org.bloomscope.script.model;

import java.nio.charset.StandardCharsets;
import java.util.Base64;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.NumberFormats;

/**
 * The image on a slide. It is a PNG or JPEG, so it cannot run scripts or load external resources.
 *
 * @param data the file's bytes in Base64
 * @param alt the alternative text
 */
public record SlideImage(String data, String mediaType, int width, int height, String alt) {
    public static final int MAX_BYTES = 1_000_000;
    public static final int MAX_SIDE = 2048;
    public static final int MAX_ALT_LENGTH = 300;

    private static final String PNG_SIGNATURE = "\u0089PNG\r\n\u001a\n\0\0\0\rIHDR";
    private static final String JPEG_SIGNATURE = "\u00ff\u00d8\u00ff";

    public SlideImage {
        alt = StepDefinition.trimAndValidate("A picture’s alternative text", alt, MAX_ALT_LENGTH);
        if (width < 1 || height < 1 || width > MAX_SIDE || height > MAX_SIDE) {
            throw new InvalidInputException("A picture can be from 1 to " + NumberFormats.formatCount(MAX_SIDE)
                    + " pixels each way, and this is " + NumberFormats.formatCount(width) + " by "
                    + NumberFormats.formatCount(height) + ".");
        }
    }

    /** Decodes {@code data}, which may contain line breaks or be a data URL. */
    public static SlideImage fromBase64(String data, String alt) {
        String base64 = data.replaceFirst("^data:[^,]*,", "").replaceAll("\\s+", "");
        if (!base64.matches("[A-Za-z0-9+/]*={0,2}") || base64.replace("=", "").length() % 4 == 1) {
            throw new InvalidInputException("A picture’s “data” must be the bytes of a PNG or JPEG file, in base 64.");
        }
        return of(Base64.getDecoder().decode(base64.replace("=", "")), alt);
    }

    public static SlideImage of(byte[] file, String alt) {
        if (file.length > MAX_BYTES) {
            throw new InvalidInputException("A picture can have up to " + NumberFormats.formatCount(MAX_BYTES)
                    + " bytes, and this has " + NumberFormats.formatCount(file.length) + ".");
        }
        String bytes = new String(file, StandardCharsets.ISO_8859_1);
        String data = Base64.getEncoder().encodeToString(file);
        if (bytes.startsWith(PNG_SIGNATURE) && bytes.indexOf("IEND", PNG_SIGNATURE.length() + 8) > 0) {
            return new SlideImage(data, "image/png", readBigEndian(bytes, 16, 4), readBigEndian(bytes, 20, 4), alt);
        }
        // A JPEG is a sequence of segments, each with a marker and a length. The start-of-frame segment holds the
        // dimensions.
        for (int offset = 2;
                bytes.startsWith(JPEG_SIGNATURE) && offset + 9 < bytes.length() && bytes.charAt(offset) == 0xFF;
                offset += bytes.charAt(offset + 1) == 0xFF ? 1 : 2 + readBigEndian(bytes, offset + 2, 2)) {
            if (bytes.charAt(offset + 1) >= 0xC0
                    && bytes.charAt(offset + 1) <= 0xC2
                    && bytes.indexOf("\u00ff\u00d9", offset) > 0) {
                return new SlideImage(
                        data,
                        "image/jpeg",
                        readBigEndian(bytes, offset + 7, 2),
                        readBigEndian(bytes, offset + 5, 2),
                        alt);
            }
        }
        throw new InvalidInputException("A picture must be a whole PNG or JPEG file.");
    }

    public SlideImage withAltText(String newAlt) {
        return new SlideImage(data, mediaType, width, height, newAlt);
    }

    public String toDataUrl() {
        return "data:" + mediaType + ";base64," + data;
    }

    private static int readBigEndian(String bytes, int offset, int length) {
        return bytes.substring(offset, offset + length).chars().reduce(0, (high, low) -> high << 8 | low);
    }
}
