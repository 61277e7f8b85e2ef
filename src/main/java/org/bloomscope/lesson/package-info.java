/**
 * Lesson and exercise playback, and the view model that every front end renders. Start with {@code
 * lesson.player.LessonPlayer}.
 */
package org.bloomscope.lesson;
