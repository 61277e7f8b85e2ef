/** The two lines below the board: {@link StepVerdicts} for a finished step, and {@link Captions} for any snapshot. */
package org.bloomscope.view.messages.verdict;
