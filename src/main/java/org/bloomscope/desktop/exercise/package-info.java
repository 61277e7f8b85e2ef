/** The Exercises tab, which presents generated problems and collects answers. Start with {@link ExercisesPane}. */
package org.bloomscope.desktop.exercise;
