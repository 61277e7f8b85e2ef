package org.bloomscope.io.course;

import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bloomscope.lesson.player.LessonSession;
import org.bloomscope.lesson.player.QuestionIndex;
import org.bloomscope.lesson.player.QuestionResult;

/**
 * A student's progress in one lesson. A question's key is "@" followed by its id. Progress stored before questions had
 * ids uses step numbers as keys, which are migrated in the lesson's next session.
 *
 * @param ended whether the last step has ever been reached
 * @param correct the questions answered correctly
 * @param outstanding the questions answered incorrectly or skipped, and not answered correctly since
 * @param presented the questions revealed in Present mode. Reaching the end does not add them to {@code outstanding}.
 */
public record LessonProgress(
        ResumePosition position,
        boolean ended,
        SortedSet<String> correct,
        SortedSet<String> outstanding,
        SortedSet<String> presented) {
    static final LessonProgress NOT_STARTED =
            new LessonProgress(ResumePosition.START, false, new TreeSet<>(), new TreeSet<>(), new TreeSet<>());

    public boolean isStarted() {
        return ended || getStep() > 1;
    }

    public boolean isFinished() {
        return ended && outstanding.isEmpty();
    }

    /** Returns the step number that was current when the progress was stored. */
    public int getStep() {
        return position.step();
    }

    /** Returns the step at which the lesson with these {@code questions} resumes. */
    public int findResumeStep(QuestionIndex questions) {
        return position.findStep(questions);
    }

    /** Returns the current step numbers of the outstanding questions, in order. */
    public List<Integer> findOutstandingSteps(QuestionIndex questions) {
        Set<String> outstandingKeys = migrateKeys(outstanding, questions);
        return questions.entries().stream()
                .filter(entry -> outstandingKeys.contains(getKey(entry)))
                .map(QuestionIndex.Entry::step)
                .toList();
    }

    /**
     * Returns this progress updated by {@code session}. A finished lesson stays finished, and one that has ended
     * resumes at its first step.
     */
    LessonProgress withSession(LessonSession session) {
        QuestionIndex questions = session.questions();
        ResumePosition nextPosition =
                session.revisiting() ? position : ResumePosition.of(session.ended() ? 1 : session.step(), questions);
        if (isFinished()) {
            return new LessonProgress(nextPosition, true, correct, outstanding, presented);
        }
        SortedSet<String> updatedCorrect = migrateKeys(correct, questions);
        SortedSet<String> updatedPresented = migrateKeys(presented, questions);
        Set<String> previousOutstanding = migrateKeys(outstanding, questions);
        SortedSet<String> updatedOutstanding = new TreeSet<>();
        boolean playedToEnd = session.ended() && !session.revisiting();
        // Only current questions can be outstanding, so a deleted question cannot keep the lesson unfinished.
        for (QuestionIndex.Entry entry : questions.entries()) {
            String key = getKey(entry);
            boolean isOutstanding = previousOutstanding.contains(key);
            QuestionResult result = session.results().get(entry.step());
            if (result != null) {
                switch (result) {
                    case FIRST_ATTEMPT, LATER_ATTEMPT -> updatedCorrect.add(key);
                    case INCORRECT, SKIPPED -> isOutstanding = true;
                    case PRESENTED -> updatedPresented.add(key);
                }
            }
            isOutstanding |= playedToEnd && !updatedPresented.contains(key);
            boolean isUngraded = session.ended() && !session.gradedSteps().contains(entry.step());
            if (isOutstanding && !isUngraded && !updatedCorrect.contains(key)) {
                updatedOutstanding.add(key);
            }
        }
        return new LessonProgress(
                nextPosition, ended || playedToEnd, updatedCorrect, updatedOutstanding, updatedPresented);
    }

    /** Applies one token of {@link #toText}, and ignores an unknown {@code token}. */
    LessonProgress withToken(String token) {
        return new LessonProgress(
                position.withToken(token),
                ended || token.equals("ended"),
                token.startsWith("right=") ? parseKeys(token) : correct,
                token.startsWith("owed=") ? parseKeys(token) : outstanding,
                token.startsWith("presented=") ? parseKeys(token) : presented);
    }

    /** Serializes the progress, for example as "step=4 anchor=k3Xa:3 ended right=@k3Xa,@u7Qb owed=@p0Zc". */
    String toText() {
        return position.toText()
                + (ended ? " ended" : "")
                + formatKeys(" right=", correct)
                + formatKeys(" owed=", outstanding)
                + formatKeys(" presented=", presented);
    }

    private static String getKey(QuestionIndex.Entry entry) {
        return "@" + entry.id();
    }

    /** Replaces each step number with the key of the question that had it, and drops one that no question had. */
    private static SortedSet<String> migrateKeys(Set<String> keys, QuestionIndex questions) {
        SortedSet<String> migrated = new TreeSet<>();
        for (String key : keys) {
            if (key.startsWith("@")) {
                migrated.add(key);
            } else {
                questions
                        .findFirst(entry -> entry.legacyStep() == Integer.parseInt(key))
                        .ifPresent(entry -> migrated.add(getKey(entry)));
            }
        }
        return migrated;
    }

    private static SortedSet<String> parseKeys(String token) {
        return Stream.of(token.split("[=,]", -1))
                .filter(key -> key.matches("@[A-Za-z0-9_-]+|[1-9][0-9]{0,4}"))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private static String formatKeys(String label, Set<String> keys) {
        return keys.isEmpty() ? "" : label + String.join(",", keys);
    }
}
