/**
 * Runs exercise sessions for both the desktop and web front ends. Start with {@link
 * org.bloomscope.lesson.exercise.ExerciseSession}.
 */
package org.bloomscope.lesson.exercise;
