/** The picocli mixins and type converters that several subcommands share. Start with {@link FilterConfigOptions}. */
package org.bloomscope.cli.options;
