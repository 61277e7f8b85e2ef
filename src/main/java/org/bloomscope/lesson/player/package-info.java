/**
 * Plays a script or lesson independently of any UI toolkit. Start with {@link
 * org.bloomscope.lesson.player.LessonPlayer}, which handles a learner's actions and builds the view model. The desktop
 * window, slides and web pages only render that model and forward input.
 */
package org.bloomscope.lesson.player;
