/** Maps a key to indexes, and explains the arithmetic. Start with {@link ClassicScheme}, the default {@link HashScheme}. */
package org.bloomscope.core.hash;
