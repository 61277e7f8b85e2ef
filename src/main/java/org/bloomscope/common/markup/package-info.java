/**
 * Parses lesson markup. Start with {@link Markup}, which parses text into lines. {@link TexParser} parses each formula
 * into a {@link TexNode} tree.
 */
package org.bloomscope.common.markup;
