/**
 * Controls and utilities shared by several screens. Start with {@link DialogLayer}, which shows dialogs, hints and
 * toasts.
 */
package org.bloomscope.desktop.controls;
