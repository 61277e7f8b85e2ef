package org.bloomscope.lesson.exercise;

import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.bloomscope.common.text.Notation;
import org.bloomscope.exercise.ExerciseType;
import org.bloomscope.exercise.Mastery;

/** Tracks a student's mastery scores and the active problem of each exercise type. */
public final class ExerciseSession {
    private final Supplier<Mastery> loader;
    private final Consumer<Mastery> saver;
    private final Map<ExerciseType, ProblemAttempt> activeAttempts = new EnumMap<>(ExerciseType.class);
    private final Map<ExerciseType, Integer> lastReservedIndexes = new EnumMap<>(ExerciseType.class);
    private Optional<ExerciseType> activeType = Optional.empty();
    private Mastery mastery = Mastery.NONE;

    /** A prepared problem and its index in the sequence of its type. Every tab and window has the same sequence. */
    public record IndexedProblem(PreparedProblem prepared, int index) {}

    /**
     * @param loader reads the stored scores, which another tab or window can change at any time
     * @param saver stores the scores after each change
     */
    public ExerciseSession(Supplier<Mastery> loader, Consumer<Mastery> saver) {
        this.loader = loader;
        this.saver = saver;
    }

    /** Merges the stored scores into {@link #mastery}, and returns the result. */
    public Mastery reloadMastery() {
        mastery = mastery.mergeWith(loader.get());
        return mastery;
    }

    public Mastery getMastery() {
        return mastery;
    }

    /**
     * Reserves the next problem of {@code type}. The returned supplier may run on any thread, and its result is passed
     * to {@link #startAttempt}.
     */
    public Supplier<IndexedProblem> reserveNextProblem(ExerciseType type, Notation notation) {
        int index = Math.max(
                reloadMastery().getScore(type).nextProblemIndex(), lastReservedIndexes.getOrDefault(type, -1) + 1);
        lastReservedIndexes.put(type, index);
        return () -> new IndexedProblem(PreparedProblem.of(type, notation, index), index);
    }

    public ProblemAttempt startAttempt(IndexedProblem problem) {
        PreparedProblem prepared = problem.prepared();
        ProblemAttempt attempt = new ProblemAttempt(prepared, problem.index(), this);
        activeAttempts.put(prepared.type(), attempt);
        activeType = Optional.of(prepared.type());
        return attempt;
    }

    /**
     * Switches to the unsolved attempt of {@code type}. Returns empty if there is none or {@code type} is already
     * active, in which case a new problem is needed.
     */
    public Optional<ProblemAttempt> resumeAttempt(ExerciseType type) {
        Optional<ProblemAttempt> unsolved = Optional.ofNullable(activeAttempts.get(type))
                .filter(attempt -> !attempt.isSolved() && !activeType.equals(Optional.of(type)));
        unsolved.ifPresent(_ -> activeType = Optional.of(type));
        return unsolved;
    }

    /** Returns whether the answer counted: it does not if any tab or window has answered or revealed the problem. */
    boolean recordAnswer(ExerciseType type, int problemIndex, boolean correct) {
        boolean counts = canCount(type, problemIndex);
        if (counts) {
            saveMastery(mastery.withAnswer(type, problemIndex, correct));
        }
        return counts;
    }

    void recordReveal(ExerciseType type, int problemIndex) {
        if (canCount(type, problemIndex)) {
            saveMastery(mastery.withRevealed(type, problemIndex));
        }
    }

    private boolean canCount(ExerciseType type, int problemIndex) {
        return problemIndex >= reloadMastery().getScore(type).nextProblemIndex();
    }

    private void saveMastery(Mastery updated) {
        mastery = updated;
        saver.accept(updated);
    }
}
