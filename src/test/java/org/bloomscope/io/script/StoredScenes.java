package org.bloomscope.io.script;

import java.util.Map;
import org.bloomscope.script.model.Scene;

/** Lets a test write a scene's inputs under their stored names. */
public final class StoredScenes {
    private StoredScenes() {}

    public static Scene decode(String sceneName, Map<String, String> inputs) {
        return decode(SceneCodec.parseScene(sceneName), inputs);
    }

    /** Returns a scene of the same type as {@code scene}, with {@code inputs}. */
    @SuppressWarnings("unchecked") // decodeInputs preserves the type of its argument.
    public static <T extends Scene> T decode(T scene, Map<String, String> inputs) {
        return (T) SceneCodec.decodeInputs(scene, inputs);
    }

    public static Scene.Sizing decodeSizing(Map<String, String> inputs) {
        return decode(Scene.Size.DEFAULT, inputs).sizing();
    }

    public static Map<String, String> encodeInputs(Scene scene) {
        return SceneCodec.encodeInputs(scene, Map.of());
    }
}
