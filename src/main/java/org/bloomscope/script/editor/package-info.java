/** Script editing with undo and branches, independent of any UI toolkit. Start with {@link LessonEditor}. */
package org.bloomscope.script.editor;
