package org.bloomscope.export.worksheet;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.Notation;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.exercise.Worksheet;

/**
 * An assignment: problems generated from a seed, followed by a lesson's questions, which are the same in every variant.
 *
 * @param title the course title, or empty
 * @param points empty, or one value for all problems, or one value per problem
 */
public record Assignment(
        String title, List<Double> points, Worksheet worksheet, LessonQuestions lessonQuestions, Notation notation) {
    private static final String DEFAULT_TITLE = "Bloom filters";
    private static final int MAX_TITLE_LENGTH = 120;

    public Assignment {
        title = TextUtils.trim(title).replaceAll("[\\s\\p{Cc}\\p{Zl}\\p{Zp}]+", " ");
        if (TextUtils.countGraphemes(title) > MAX_TITLE_LENGTH) {
            throw new InvalidInputException("A title can have up to " + MAX_TITLE_LENGTH + " characters, and this has "
                    + NumberFormats.formatCount(TextUtils.countGraphemes(title)) + ".");
        }
        int problemCount = worksheet.count() + lessonQuestions.items().size();
        if (problemCount == 0) {
            throw new InvalidInputException(
                    "A sheet with no questions of your own needs from 1 to " + Worksheet.MAX_COUNT + " problems.");
        }
        if (points.size() > 1 && points.size() != problemCount) {
            throw new InvalidInputException("There are " + points.size() + " values of points for "
                    + NumberFormats.formatCount(problemCount, "problem")
                    + ". Give one for them all, or one for each, with a dot in a decimal.");
        }
    }

    /** Parses a list of points such as "2" or "2, 2, 1.5". Returns an empty list if {@code input} is blank. */
    public static List<Double> parsePoints(String input) {
        return Stream.of(TextUtils.trim(input).split("[,;\\s]+", -1))
                .filter(value -> !value.isEmpty())
                .map(value -> {
                    if (!value.matches("[0-9]{1,4}|[0-9]{0,4}\\.[0-9]{1,2}")) {
                        throw new InvalidInputException(
                                TextUtils.quote(value) + " is not a number of points, such as 2 or 1.5.");
                    }
                    return Double.valueOf(value);
                })
                .toList();
    }

    public int countProblems() {
        return worksheet.count() + lessonQuestions.items().size();
    }

    /** Returns the problems of each variant, in order. */
    public List<List<WorksheetItem>> generateVariants() {
        return worksheet.generateVariants().stream()
                .map(items -> Stream.concat(
                                items.stream().map(item -> WorksheetItem.of(item.type(), item.problem(), notation)),
                                lessonQuestions.items().stream())
                        .toList())
                .toList();
    }

    /** Returns the title and points of the problem with the 1-based {@code number}. */
    public String formatLabel(int number, WorksheetItem worksheetItem) {
        return worksheetItem.title() + (points.isEmpty() ? "" : " (" + formatProblemPoints(number) + ")");
    }

    String getHeading() {
        return title.isEmpty() ? DEFAULT_TITLE : title;
    }

    /** Returns text such as "2 points", or "" if the assignment has no points. */
    String formatProblemPoints(int number) {
        return points.isEmpty() ? "" : formatPoints(getProblemPoints(number));
    }

    String formatTotalPoints() {
        return points.isEmpty()
                ? ""
                : formatPoints(IntStream.rangeClosed(1, countProblems())
                        .mapToDouble(this::getProblemPoints)
                        .sum());
    }

    private double getProblemPoints(int number) {
        return points.get((number - 1) % points.size());
    }

    private static String formatPoints(double points) {
        return NumberFormats.formatSignificant(points, 9) + (points == 1 ? " point" : " points");
    }
}
