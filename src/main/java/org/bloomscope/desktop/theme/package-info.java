/**
 * The user's theme, zoom and motion settings. Start with {@link Appearance}. The style sheets are resources of this
 * package.
 */
package org.bloomscope.desktop.theme;
