/**
 * The card below the scene on the Explore screen, with the lesson controls. Start at {@link
 * org.bloomscope.desktop.explore.card.CardPanel}.
 */
package org.bloomscope.desktop.explore.card;
