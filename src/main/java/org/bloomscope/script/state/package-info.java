/**
 * The filter after each command, with its ground truth and cell owners. Start with {@link FilterState}. {@link CommandExecutor}
 * executes a command.
 */
package org.bloomscope.script.state;
