package org.bloomscope.desktop.controls;

/** A window state that hides some nodes. Several modes can be active at once. See {@link Visibility}. */
public enum WindowMode {
    /** The window is being captured as an image, which omits the controls. */
    IMAGE_CAPTURE,
    /** Present mode in full screen, where the audience sees the main window. */
    PRESENT,

    /** Present mode with a speaker view, where the audience has a separate window. */
    SPEAKER,

    /** Present mode while the pointer is not at the bottom edge. */
    BOTTOM_BAR_HIDDEN,
    /** The Explore screen is playing a lesson. */
    LESSON
}
