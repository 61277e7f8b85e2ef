/**
 * Bloomscope, a Bloom filter visualizer. {@link Main} opens the window, or runs a subcommand.
 * docs/development/architecture.md has the design.
 */
package org.bloomscope;
