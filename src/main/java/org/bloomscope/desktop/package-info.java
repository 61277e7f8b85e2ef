/**
 * The JavaFX desktop application. Start with {@link Launcher}, which opens the window, and {@link MainWindow}, which
 * holds its screens, menus and shortcuts.
 */
package org.bloomscope.desktop;
