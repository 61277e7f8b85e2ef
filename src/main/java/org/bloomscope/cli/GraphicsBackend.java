package org.bloomscope.cli;

import java.nio.file.Path;
import java.util.Optional;
import org.bloomscope.view.graphics.ExportImage;

/** The operations for which the command line needs JavaFX. JavaFX is loaded only when one of them is called. */
public interface GraphicsBackend {
    void openWindow(Optional<Path> file);

    /**
     * Encodes {@code image} in {@code format}, using the theme last selected in the window. Only PNG requires a
     * display.
     */
    byte[] encodeImage(ExportImage image, ExportImage.Format format);
}
