package org.bloomscope.view.messages.course;

import org.bloomscope.common.text.NumberFormats;

/** The progress labels that the Learn screen and a site's index share. */
public final class CourseMessages {
    private CourseMessages() {}

    /** Returns the label of the button that opens lesson {@code nextNumber}. */
    public static String formatContinueLabel(int nextNumber, boolean started, boolean allEnded) {
        return (allEnded ? "Go back to lesson " : started ? "Continue with lesson " : "Start lesson ") + nextNumber;
    }

    public static String formatProgress(int finishedCount, int lessonCount, int remainingMinutes) {
        return finishedCount + " of " + lessonCount + " finished"
                + (remainingMinutes == 0 ? "" : ", " + formatMinutes(remainingMinutes) + " to go");
    }

    public static String formatRetryCount(int questionCount) {
        return NumberFormats.formatCount(questionCount, "question") + " to try again";
    }

    /** Returns an empty string if {@code minutes} is 0, which means that the duration is unspecified. */
    public static String formatMinutes(int minutes) {
        return minutes == 0 ? "" : minutes + " min";
    }
}
