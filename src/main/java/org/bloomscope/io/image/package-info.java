/** Converts a pasted or selected image into a slide image. Start with {@link ImageImporter}. */
package org.bloomscope.io.image;
