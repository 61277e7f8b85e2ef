package org.bloomscope.io.image;

import java.awt.geom.AffineTransform;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.stream.IntStream;

/** Reads the EXIF orientation tag. Cameras store pixels in sensor order and record the rotation in this tag. */
final class ExifOrientation {
    private static final String EXIF_HEADER = "Exif\0\0";
    private static final int MAX_SEARCH_BYTES = 65_536;
    private static final int ORIENTATION_TAG = 0x112;
    private static final int ENTRY_BYTES = 12;
    /** The transform matrix for each tag value, starting at 1. */
    private static final double[][] ORIENTATION_MATRICES = {
        {1, 0, 0, 1},
        {-1, 0, 0, 1},
        {-1, 0, 0, -1},
        {1, 0, 0, -1},
        {0, 1, 1, 0},
        {0, 1, -1, 0},
        {0, -1, -1, 0},
        {0, -1, 1, 0}
    };

    private ExifOrientation() {}

    /** Returns the transform, about the image center, that makes the image upright. */
    static AffineTransform readTransform(byte[] bytes) {
        int headerIndex = new String(bytes, 0, Math.min(bytes.length, MAX_SEARCH_BYTES), StandardCharsets.ISO_8859_1)
                .indexOf(EXIF_HEADER);
        int start = headerIndex + EXIF_HEADER.length();
        if (headerIndex < 0 || start + 8 > bytes.length) {
            return new AffineTransform();
        }
        ByteBuffer tags = ByteBuffer.wrap(bytes, start, bytes.length - start)
                .slice()
                .order(bytes[start] == 'I' ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
        int directoryOffset = tags.getInt(4);
        int entryCount = directoryOffset >= 0 && directoryOffset < tags.limit() - 2
                ? Math.min(tags.getShort(directoryOffset), (tags.limit() - directoryOffset - 2) / ENTRY_BYTES)
                : 0;
        return IntStream.range(0, entryCount)
                .map(entry -> directoryOffset + 2 + entry * ENTRY_BYTES)
                .filter(offset -> tags.getShort(offset) == ORIENTATION_TAG)
                .map(offset -> tags.getShort(offset + 8) - 1)
                .filter(orientation -> orientation >= 0 && orientation < ORIENTATION_MATRICES.length)
                .mapToObj(orientation -> new AffineTransform(ORIENTATION_MATRICES[orientation]))
                .findFirst()
                .orElseGet(AffineTransform::new);
    }
}
