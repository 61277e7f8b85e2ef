/**
 * The Explore screen, which also plays lessons. Start at {@link org.bloomscope.desktop.explore.ExploreModel}, which connects
 * the panels to the lesson player.
 */
package org.bloomscope.desktop.explore;
