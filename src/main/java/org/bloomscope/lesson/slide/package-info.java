/** Renders a lesson's view model as a single image. Start with {@link org.bloomscope.lesson.slide.SlideRenderer}. */
package org.bloomscope.lesson.slide;
