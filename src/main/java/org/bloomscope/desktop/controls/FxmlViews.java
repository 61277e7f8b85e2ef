package org.bloomscope.desktop.controls;

import java.io.IOException;
import java.io.UncheckedIOException;
import javafx.fxml.FXMLLoader;
import javafx.scene.Parent;

/** Loads all FXML views. The layout of a controller is the FXML file named after its class. */
public final class FxmlViews {
    private FxmlViews() {}

    public static <T extends Parent> T load(Object controller, Class<T> rootType) {
        Class<?> type = controller.getClass();
        FXMLLoader loader = new FXMLLoader(type.getResource(type.getSimpleName() + ".fxml"));
        loader.setClassLoader(type.getClassLoader());
        loader.setController(controller);
        try {
            return rootType.cast(loader.load());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
