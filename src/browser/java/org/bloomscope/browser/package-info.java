/**
 * The browser bindings of the web pages. This package is compiled to JavaScript, and its classes are not in the jar.
 * Start with {@link Engine}.
 */
package org.bloomscope.browser;
