/**
 * Platform-specific code for Windows, macOS and Linux: process arguments, consoles, native libraries and open-file
 * events. Start with {@link OperatingSystem}.
 */
package org.bloomscope.common.platform;
