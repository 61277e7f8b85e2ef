/**
 * The window's external dependencies: clocks, displays, threads, file dialogs and the home directory. Start with {@link
 * HostEnvironment}, through which tests replace them.
 */
package org.bloomscope.desktop.host;
