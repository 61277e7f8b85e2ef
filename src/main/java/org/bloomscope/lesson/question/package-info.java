/**
 * Resolves an authored question against a filter state: its answer format, its correct answer, and the feedback on a
 * response. Start with {@link org.bloomscope.lesson.question.ResolvedQuestion}.
 */
package org.bloomscope.lesson.question;
