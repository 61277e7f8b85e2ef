/** The contract between an interactive figure and the front ends. Start with {@link InteractiveFigure}. */
package org.bloomscope.view.interactive.model;
