/** The messages of the Size and Measure screens and their subcommands. */
package org.bloomscope.view.messages.sizing;
