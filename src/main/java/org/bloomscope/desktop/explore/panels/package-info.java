/** The panels and controls around the board. Start at {@link org.bloomscope.desktop.explore.panels.SidePanel}. */
package org.bloomscope.desktop.explore.panels;
