/**
 * {@code .bloom} files, as docs/reference/file-format.md defines them. Start with {@link BloomReader} and {@link BloomWriter}.
 */
package org.bloomscope.io.script;
