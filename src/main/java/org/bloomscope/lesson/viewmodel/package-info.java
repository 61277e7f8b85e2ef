/**
 * The view models of a lesson, as plain records. Start with {@link org.bloomscope.lesson.viewmodel.LessonViewModel}.
 */
package org.bloomscope.lesson.viewmodel;
