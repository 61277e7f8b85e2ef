package org.bloomscope.desktop.controls;

import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.Scene;

/**
 * Controls the visibility of a node, which is visible if its owner requests it and no active {@link WindowMode} hides
 * it. In FXML, write {@code Visibility.except="IMAGE_CAPTURE, PRESENT"} or {@code Visibility.onlyIn="LESSON"}.
 */
public final class Visibility {
    private final Node node;
    private final ObservableValue<Set<WindowMode>> modes;
    private final Set<WindowMode> hiddenModes = EnumSet.noneOf(WindowMode.class);
    private final Set<WindowMode> requiredModes = EnumSet.noneOf(WindowMode.class);
    private final boolean managed;
    private boolean requestedVisible;

    private Visibility(Node node) {
        this.node = node;
        requestedVisible = node.isVisible();
        managed = node.isManaged() || !requestedVisible;
        modes = observeModes(node);
        modes.addListener((_, _, _) -> updateVisibility());
    }

    /** Hides {@code node} while any of {@code modes} is active, and returns it. */
    public static <T extends Node> T hideInModes(T node, WindowMode... modes) {
        Visibility visibility = of(node);
        visibility.hiddenModes.addAll(List.of(modes));
        visibility.updateVisibility();
        return node;
    }

    /** Hides {@code node} unless one of {@code modes} is active, and returns it. */
    public static <T extends Node> T showOnlyInModes(T node, WindowMode... modes) {
        Visibility visibility = of(node);
        visibility.requiredModes.addAll(List.of(modes));
        visibility.updateVisibility();
        return node;
    }

    public static void setExcept(Node node, String modes) {
        hideInModes(node, parseModes(modes));
    }

    public static void setOnlyIn(Node node, String modes) {
        showOnlyInModes(node, parseModes(modes));
    }

    /**
     * Enables or disables {@code mode} for the window that contains {@code node}. Does nothing if the node has no
     * scene.
     */
    public static void setMode(Node node, WindowMode mode, boolean enabled) {
        if (node.getScene() != null) {
            WindowModes.of(node.getScene()).setMode(mode, enabled);
        }
    }

    /** Returns the active modes of the window that contains {@code node}. */
    public static ObservableValue<Set<WindowMode>> observeModes(Node node) {
        return node.sceneProperty()
                .flatMap(scene -> WindowModes.of(scene).activeModes)
                .orElse(Set.of());
    }

    /** Returns whether {@code mode} hides {@code node}. */
    public static boolean isHiddenIn(Node node, WindowMode mode) {
        return node.hasProperties()
                && node.getProperties().get(Visibility.class) instanceof Visibility visibility
                && visibility.hiddenModes.contains(mode);
    }

    static void requestVisible(Node node, boolean requestedVisible) {
        if (node.hasProperties() && node.getProperties().get(Visibility.class) instanceof Visibility visibility) {
            visibility.requestedVisible = requestedVisible;
            visibility.updateVisibility();
        } else {
            node.setVisible(requestedVisible);
            node.setManaged(requestedVisible);
        }
    }

    private static Visibility of(Node node) {
        return (Visibility) node.getProperties().computeIfAbsent(Visibility.class, _ -> new Visibility(node));
    }

    private static WindowMode[] parseModes(String modes) {
        return Stream.of(modes.split(", *")).map(WindowMode::valueOf).toArray(WindowMode[]::new);
    }

    private void updateVisibility() {
        Set<WindowMode> activeModes = modes.getValue();
        node.setVisible(requestedVisible
                && Collections.disjoint(activeModes, hiddenModes)
                && (requiredModes.isEmpty() || !Collections.disjoint(activeModes, requiredModes)));
        node.setManaged(managed && node.isVisible());
    }

    private static final class WindowModes {
        private final ObjectProperty<Set<WindowMode>> activeModes = new SimpleObjectProperty<>(Set.of());
        private final Set<WindowMode> requestedModes = EnumSet.noneOf(WindowMode.class);
        private boolean notifying;

        static WindowModes of(Scene scene) {
            return (WindowModes) scene.getProperties().computeIfAbsent(WindowModes.class, _ -> new WindowModes());
        }

        /**
         * Enables or disables {@code mode}. A call from a listener is deferred until all listeners have run, because
         * JavaFX loses listeners if a property is set from one of its own listeners.
         */
        void setMode(WindowMode mode, boolean enabled) {
            if (!(enabled ? requestedModes.add(mode) : requestedModes.remove(mode)) || notifying) {
                return;
            }
            notifying = true;
            try {
                while (!activeModes.get().equals(requestedModes)) {
                    activeModes.set(Set.copyOf(requestedModes));
                }
            } finally {
                notifying = false;
            }
        }
    }
}
