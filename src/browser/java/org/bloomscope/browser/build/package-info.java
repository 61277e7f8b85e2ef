/** The build step that runs the TeaVM compiler on the JVM. Start with {@link EngineBuild}. */
package org.bloomscope.browser.build;
