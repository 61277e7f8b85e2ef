/**
 * The Explore screen in Present mode: a slide with controls that appear on demand. Start at {@link
 * org.bloomscope.desktop.explore.present.PresentView}.
 */
package org.bloomscope.desktop.explore.present;
