/**
 * The answer fields of problems, and the error types that explain incorrect answers. Start with {@link AnswerField}.
 */
package org.bloomscope.exercise.grading;
