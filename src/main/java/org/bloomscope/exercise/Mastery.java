package org.bloomscope.exercise;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A student's progress on each exercise type. Only the first answer to a problem counts. */
public record Mastery(Map<ExerciseType, Score> scores) {
    /** The number of consecutive correct answers required to master a type. */
    public static final int REQUIRED_STREAK = 3;

    public static final Mastery NONE = new Mastery(Map.of());

    private static final Pattern LINE_PATTERN = Pattern.compile(
            "(?m)^([a-z-]+) ([0-" + REQUIRED_STREAK + "]) (\\d{1,8}) (\\d{1,8})$(?:\\s+next (\\d{1,8})$)?");

    /**
     * The results for one problem type.
     *
     * @param streak the number of consecutive correct answers, up to {@link #REQUIRED_STREAK}
     * @param nextProblemIndex the lowest problem index that can still count. Answering or revealing a problem moves it
     *     past that problem.
     */
    public record Score(int streak, int correctCount, int incorrectCount, int nextProblemIndex) {
        static final Score UNATTEMPTED = new Score(0, 0, 0, 0);

        public Score {
            nextProblemIndex = Math.max(nextProblemIndex, correctCount + incorrectCount);
        }

        public boolean isMastered() {
            return streak >= REQUIRED_STREAK;
        }

        public int getAnsweredCount() {
            return correctCount + incorrectCount;
        }

        private String serialize() {
            // The index has its own line because pages exported by 3.x share this storage and ignore longer lines.
            return streak + " " + correctCount + " " + incorrectCount + "\n"
                    + (nextProblemIndex > getAnsweredCount() ? "next " + nextProblemIndex + "\n" : "");
        }
    }

    public Mastery {
        scores = Map.copyOf(scores);
    }

    /** Parses the output of {@link #serialize}. A type whose line cannot be parsed counts as unattempted. */
    public static Mastery parse(String text) {
        Map<ExerciseType, Score> scores = new HashMap<>();
        LINE_PATTERN
                .matcher(text)
                .results()
                .forEach(line -> ExerciseType.ALL.stream()
                        .filter(type -> type.getTypeName().equals(line.group(1)))
                        .forEach(type -> scores.put(
                                type,
                                new Score(
                                        Integer.parseInt(line.group(2)),
                                        Integer.parseInt(line.group(3)),
                                        Integer.parseInt(line.group(4)),
                                        line.group(5) == null ? 0 : Integer.parseInt(line.group(5))))));
        return new Mastery(scores);
    }

    /** Returns one line per type: its name, current streak, correct count and incorrect count. */
    public String serialize() {
        return ExerciseType.ALL.stream()
                .map(type -> type.getTypeName() + " " + getScore(type).serialize())
                .collect(Collectors.joining());
    }

    public Score getScore(ExerciseType type) {
        return scores.getOrDefault(type, Score.UNATTEMPTED);
    }

    public Mastery withAnswer(ExerciseType type, int problemIndex, boolean correct) {
        Score score = getScore(type);
        return withScore(
                type,
                correct
                        ? new Score(
                                Math.min(REQUIRED_STREAK, score.streak + 1),
                                score.correctCount + 1,
                                score.incorrectCount,
                                problemIndex + 1)
                        : new Score(0, score.correctCount, score.incorrectCount + 1, problemIndex + 1));
    }

    public Mastery withRevealed(ExerciseType type, int problemIndex) {
        Score score = getScore(type);
        return withScore(type, new Score(score.streak, score.correctCount, score.incorrectCount, problemIndex + 1));
    }

    /** Takes each type's more recent score, by {@link Score#nextProblemIndex}. {@code stored} wins a tie. */
    public Mastery mergeWith(Mastery stored) {
        Map<ExerciseType, Score> merged = new HashMap<>(scores);
        stored.scores.forEach((type, score) -> {
            if (score.nextProblemIndex >= getScore(type).nextProblemIndex) {
                merged.put(type, score);
            }
        });
        return new Mastery(merged);
    }

    private Mastery withScore(ExerciseType type, Score score) {
        Map<ExerciseType, Score> changed = new HashMap<>(scores);
        changed.put(type, score);
        return new Mastery(changed);
    }

    public long countMasteredTypes() {
        return scores.values().stream().filter(Score::isMastered).count();
    }

    /** Returns the unmastered type with the highest error rate. Ties go to the type that comes first in the course. */
    public ExerciseType findWeakestType() {
        return ExerciseType.ALL.stream()
                .min(Comparator.comparing((ExerciseType type) -> getScore(type).isMastered())
                        .thenComparingDouble(type ->
                                -getScore(type).incorrectCount / (getScore(type).getAnsweredCount() + 1.0))
                        .thenComparing(Comparator.naturalOrder()))
                .orElseThrow();
    }
}
