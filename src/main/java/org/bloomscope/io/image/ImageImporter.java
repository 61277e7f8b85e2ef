package org.bloomscope.io.image;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.script.model.SlideImage;

/** Re-encodes an image at slide size. Only pixels are kept, so metadata such as location and date is removed. */
public final class ImageImporter {
    private static final int MAX_MEGABYTES = 40;
    private static final long MAX_PIXELS = 120_000_000;
    /** The width of a slide image on a large display. */
    private static final int MAX_SIDE_PIXELS = 1600;

    private ImageImporter() {}

    public static SlideImage open(Path file) {
        String name = TextUtils.quote(String.valueOf(file.getFileName()));
        try {
            if (!Files.isRegularFile(file) || Files.size(file) > MAX_MEGABYTES * 1_000_000L) {
                throw new InvalidInputException(name + " is not a picture of up to " + MAX_MEGABYTES + " MB.");
            }
            byte[] bytes = Files.readAllBytes(file);
            return compressToLimit(decodeImage(bytes, name), ExifOrientation.readTransform(bytes));
        } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException _) {
            throw new InvalidInputException(name + " is damaged, or cannot be read.");
        }
    }

    public static SlideImage of(BufferedImage image) {
        return compressToLimit(image, new AffineTransform());
    }

    private static BufferedImage decodeImage(byte[] bytes, String name) throws IOException {
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
            if (!readers.hasNext()) {
                throw new InvalidInputException(name + " is not a PNG, JPEG, GIF or BMP picture.");
            }
            ImageReader reader = readers.next();
            try {
                reader.setInput(in);
                if ((long) reader.getWidth(0) * reader.getHeight(0) > MAX_PIXELS) {
                    throw new InvalidInputException(
                            name + " has more than " + NumberFormats.formatCount(MAX_PIXELS) + " pixels.");
                }
                // Subsampling keeps a very large image from exhausting the heap.
                int subsamplingStep = Math.max(1, Math.max(reader.getWidth(0), reader.getHeight(0)) / MAX_SIDE_PIXELS);
                ImageReadParam sampling = reader.getDefaultReadParam();
                sampling.setSourceSubsampling(subsamplingStep, subsamplingStep, 0, 0);
                return reader.read(0, sampling);
            } finally {
                reader.dispose();
            }
        }
    }

    /**
     * Encodes {@code image} within the size limit: as PNG if it fits, which keeps diagrams sharp, and otherwise as
     * JPEG, downscaling as needed.
     */
    private static SlideImage compressToLimit(BufferedImage image, AffineTransform orientation) {
        for (double scale = Math.min(1, (double) MAX_SIDE_PIXELS / Math.max(image.getWidth(), image.getHeight()));
                ;
                scale *= 0.75) {
            BufferedImage resized = resizeImage(image, scale, orientation);
            for (String format : List.of("png", "jpeg")) {
                byte[] bytes = encodeImage(resized, format);
                if (bytes.length <= SlideImage.MAX_BYTES) {
                    return SlideImage.of(bytes, "");
                }
            }
        }
    }

    /**
     * Scales and orients {@code image} on a white background, so that a transparent diagram is legible in the dark
     * theme.
     */
    private static BufferedImage resizeImage(BufferedImage image, double scale, AffineTransform orientation) {
        int width = (int) Math.max(1, Math.round(image.getWidth() * scale));
        int height = (int) Math.max(1, Math.round(image.getHeight() * scale));
        boolean swapsAxes = orientation.getScaleX() == 0;
        BufferedImage resized =
                new BufferedImage(swapsAxes ? height : width, swapsAxes ? width : height, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = resized.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BICUBIC);
        graphics.translate(resized.getWidth() / 2.0, resized.getHeight() / 2.0);
        graphics.transform(orientation);
        graphics.translate(-width / 2.0, -height / 2.0);
        graphics.drawImage(image, 0, 0, width, height, Color.WHITE, null);
        graphics.dispose();
        return resized;
    }

    private static byte[] encodeImage(BufferedImage image, String format) {
        ByteArrayOutputStream buffer = new ByteArrayOutputStream();
        try (MemoryCacheImageOutputStream out = new MemoryCacheImageOutputStream(buffer)) {
            ImageIO.write(image, format, out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return buffer.toByteArray();
    }
}
