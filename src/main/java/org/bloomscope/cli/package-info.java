/** The command-line interface, with one class for each subcommand. Start with {@link Cli}. */
package org.bloomscope.cli;
