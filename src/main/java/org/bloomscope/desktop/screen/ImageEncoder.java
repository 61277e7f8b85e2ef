package org.bloomscope.desktop.screen;

import static java.util.Objects.requireNonNull;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.Supplier;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.SnapshotParameters;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.layout.Region;
import javafx.scene.transform.Scale;
import javax.imageio.ImageIO;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.desktop.controls.Visibility;
import org.bloomscope.desktop.controls.WindowMode;
import org.bloomscope.desktop.figure.FigureView;
import org.bloomscope.desktop.host.FilePrompts;
import org.bloomscope.desktop.theme.Appearance;
import org.bloomscope.io.AtomicFiles;
import org.bloomscope.view.graphics.ExportImage;
import org.bloomscope.view.graphics.Palette;

/**
 * Encodes and saves images of figures, and of window content without its controls. A PNG is rendered at twice the size
 * of its source.
 */
public final class ImageEncoder {
    private static final double PIXEL_SCALE = 2;
    private static final int LAYOUT_PASS_COUNT = 3;

    private ImageEncoder() {}

    /** Returns a snapshot of {@code region} without its controls, then restores the controls and the focus. */
    public static Image captureRegion(Region region) {
        Node focusOwner = requireNonNull(region.getScene()).getFocusOwner();
        try {
            return captureWithoutControls(region);
        } finally {
            Visibility.setMode(region, WindowMode.IMAGE_CAPTURE, false);
            NodeUtils.setPseudoClass(region, "image-capture", false);
            // A control that is still hidden at the next frame would lose the focus.
            region.applyCss();
            if (focusOwner != null) {
                focusOwner.requestFocus();
            }
        }
    }

    private static Image captureWithoutControls(Region region) {
        Parent root = requireNonNull(region.getScene()).getRoot();
        Visibility.setMode(region, WindowMode.IMAGE_CAPTURE, true);
        NodeUtils.setPseudoClass(region, "image-capture", true);
        // Panels that measure their text need several layout passes, and JavaFX can drop layout requests made during a
        // pass.
        for (int pass = 0; pass < LAYOUT_PASS_COUNT; pass++) {
            region.applyCss();
            requestLayoutRecursively(region);
            root.layout();
        }
        double scale = PIXEL_SCALE * region.getLocalToSceneTransform().getMxx();
        SnapshotParameters parameters = new SnapshotParameters();
        parameters.setTransform(new Scale(scale, scale));
        parameters.setViewport(new Rectangle2D(
                region.getLayoutX() * scale,
                region.getLayoutY() * scale,
                Math.round(region.getWidth() * scale),
                Math.round(region.getHeight() * scale)));

        return region.snapshot(parameters, null);
    }

    /** Returns {@code image} encoded as PNG. Can be called on any thread. */
    private static byte[] encodePng(Image image) {
        int width = (int) image.getWidth();
        BufferedImage pixels = new BufferedImage(width, (int) image.getHeight(), BufferedImage.TYPE_INT_RGB);
        int[] row = new int[width];
        for (int y = 0; y < pixels.getHeight(); y++) {
            image.getPixelReader().getPixels(0, y, width, 1, PixelFormat.getIntArgbInstance(), row, 0, width);
            pixels.getRaster().setDataElements(0, y, width, 1, row);
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            ImageIO.write(pixels, "png", bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    public static void saveRegion(ScreenServices services, Region region, String fileName) {
        Image image = captureRegion(region);
        services.saveFile(FilePrompts.FileType.PNG, fileName, file -> AtomicFiles.write(file, encodePng(image)));
    }

    /**
     * Returns a supplier that encodes {@code exportImage} in {@code format} on any thread. For PNG, this method must be
     * called on the JavaFX thread, where it takes the snapshot.
     */
    public static Supplier<byte[]> createEncoder(ExportImage exportImage, ExportImage.Format format, Palette palette) {
        return switch (format) {
            case SVG -> () -> exportImage.toSvg(palette);
            case PNG -> {
                SnapshotParameters parameters = new SnapshotParameters();
                parameters.setTransform(new Scale(PIXEL_SCALE, PIXEL_SCALE));
                parameters.setViewport(new Rectangle2D(
                        0,
                        0,
                        exportImage.figure().width() * PIXEL_SCALE,
                        exportImage.figure().height() * PIXEL_SCALE));
                Image image =
                        FigureView.createNode(exportImage.figure(), palette).snapshot(parameters, null);
                yield () -> encodePng(image);
            }
        };
    }

    public static Palette getPalette(Appearance appearance) {
        return switch (appearance.theme.get()) {
            case LIGHT -> Palette.LIGHT;
            case DARK -> Palette.DARK;
            case PROJECTOR -> Palette.PROJECTOR;
        };
    }

    /** Prompts for a file and saves {@code exportImage} to it in the current theme. */
    public static void saveImage(
            ScreenServices services, ExportImage exportImage, ExportImage.Format format, String fileName) {
        Supplier<byte[]> bytes = createEncoder(exportImage, format, getPalette(services.appearance()));
        FilePrompts.FileType fileType = switch (format) {
            case PNG -> FilePrompts.FileType.PNG;
            case SVG -> FilePrompts.FileType.SVG;
        };
        services.saveFile(fileType, fileName, file -> AtomicFiles.write(file, bytes.get()));
    }

    private static void requestLayoutRecursively(Node node) {
        if (node instanceof Parent parent) {
            parent.requestLayout();
            parent.getChildrenUnmodifiable().forEach(ImageEncoder::requestLayoutRecursively);
        }
    }
}
