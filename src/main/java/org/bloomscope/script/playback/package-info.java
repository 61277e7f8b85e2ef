/**
 * Executes a script into steps and frames. Start with {@link ExecutionHistory}. A {@link PlaybackSnapshot} holds the state displayed at
 * one frame.
 */
package org.bloomscope.script.playback;
