/**
 * The lesson editor: the step list and the form for the step at the playhead. Start at {@link
 * org.bloomscope.desktop.explore.editor.EditorLayout}.
 */
package org.bloomscope.desktop.explore.editor;
