/**
 * Infrastructure shared by the screens: background tasks, common forms and image export. Start with {@link Screen} and
 * {@link ScreenServices}.
 */
package org.bloomscope.desktop.screen;
