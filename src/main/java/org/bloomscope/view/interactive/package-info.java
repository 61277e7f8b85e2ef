/**
 * Interactive figures. Each is an immutable value that draws itself from a filter and returns a new value for each
 * click, drag or time step. Start with {@link InteractiveFigure}.
 */
package org.bloomscope.view.interactive;
