/**
 * The views that a lesson step can display: a slide, a figure, another screen, the rate derivation or the code. Start
 * at {@link org.bloomscope.desktop.explore.lesson.ScenePane}.
 */
package org.bloomscope.desktop.explore.lesson;
