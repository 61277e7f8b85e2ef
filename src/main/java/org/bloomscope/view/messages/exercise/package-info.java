/** The text of exercises: problem statements, worked solutions and error feedback. Start with {@link ProblemText}. */
package org.bloomscope.view.messages.exercise;
