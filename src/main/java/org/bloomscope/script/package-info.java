/** Demo scripts: their model, execution, playback and editing. Start with {@code script.model.DemoScript}. */
package org.bloomscope.script;
