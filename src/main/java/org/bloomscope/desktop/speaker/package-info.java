/**
 * Presentation with a separate audience window and a speaker panel beside the main window. Start with {@link
 * SpeakerView}.
 */
package org.bloomscope.desktop.speaker;
