/**
 * The forms for custom hash formulas and hash tables. Start at {@link org.bloomscope.desktop.explore.hashes.CustomHashPanel}.
 */
package org.bloomscope.desktop.explore.hashes;
