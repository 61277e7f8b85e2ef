package org.bloomscope.lesson.player;

/**
 * An attempt at a graded question, which is either authored or the prediction of a check.
 *
 * @param response the entered or selected response, which is empty for a goal
 */
public record GradedAttempt(ActiveQuestion activeQuestion, AttemptResult result, String response) {}
