/** The immutable data model of a script: commands, notes, questions and display options. Start with {@link DemoScript}. */
package org.bloomscope.script.model;
