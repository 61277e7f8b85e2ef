package org.bloomscope.web.scorm;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bloomscope.common.text.Base62;
import org.bloomscope.lesson.player.AttemptResult;

/**
 * A student's results in one lesson or exercise set. The section and its questions have short keys, which match grades
 * to questions after the package is edited.
 *
 * @param step the 1-based step at which it resumes
 * @param ended whether the last step has been reached
 */
public record SectionRecord(String key, int step, boolean ended, List<Grade> grades) {
    static final int KEY_LENGTH = 4;
    static final int STEP_LENGTH = 3;
    private static final int HEADER_LENGTH = KEY_LENGTH + STEP_LENGTH + 1;
    private static final int ANSWER_HASH_LENGTH = 3;
    /** The code for {@link QuestionStatus#INCORRECT_ONCE} when the hash of the incorrect answer follows. */
    private static final char INCORRECT_WITH_ANSWER = 'w';

    /**
     * The stored grade of one question.
     *
     * @param key the last digits of the hash of the question id. A large record stores fewer digits.
     * @param incorrectAnswerHash the hash of the answer that caused {@link QuestionStatus#INCORRECT_ONCE}, or empty
     */
    public record Grade(String key, QuestionStatus status, String incorrectAnswerHash) {
        private boolean hasSameKey(Grade other) {
            return key.endsWith(other.key) || other.key.endsWith(key);
        }

        private Grade merge(Grade other) {
            QuestionStatus merged = status.mergeWith(other.status);
            boolean keepsAnswer = merged == status && (merged != other.status || !incorrectAnswerHash.isEmpty());
            return new Grade(key, merged, keepsAnswer ? incorrectAnswerHash : other.incorrectAnswerHash);
        }

        private String encode(int keyLength, boolean includeAnswer) {
            return key.substring(key.length() - keyLength)
                    + (includeAnswer && !incorrectAnswerHash.isEmpty()
                            ? INCORRECT_WITH_ANSWER + incorrectAnswerHash
                            : String.valueOf(status.getCode()));
        }
    }

    public static SectionRecord createUnstarted(String name, List<String> questionIds) {
        return new SectionRecord(
                Base62.encodeHash(name, KEY_LENGTH),
                1,
                false,
                questionIds.stream()
                        .map(id -> new Grade(
                                Base62.encodeHash(id, AttemptRecord.MAX_KEY_LENGTH), QuestionStatus.NOT_ATTEMPTED, ""))
                        .toList());
    }

    /** Returns the status of the question at the 0-based {@code questionIndex}. */
    public QuestionStatus getStatus(int questionIndex) {
        return grades.get(questionIndex).status();
    }

    public SectionRecord withResult(int questionIndex, AttemptResult result) {
        return withResult(questionIndex, result, "");
    }

    /**
     * Records {@code result}. {@code answer} is normalized, or empty if there is none. Repeating the first incorrect
     * answer does not count as a second attempt.
     */
    public SectionRecord withResult(int questionIndex, AttemptResult result, String answer) {
        String hash = result == AttemptResult.INCORRECT && !answer.isEmpty()
                ? Base62.encodeHash(answer, ANSWER_HASH_LENGTH)
                : "";
        return updateGrade(questionIndex, grade -> {
            if (!hash.isEmpty() && hash.equals(grade.incorrectAnswerHash())) {
                return grade;
            }
            QuestionStatus status = grade.status().applyResult(result);
            return new Grade(grade.key(), status, status == QuestionStatus.INCORRECT_ONCE ? hash : "");
        });
    }

    public SectionRecord withSeen(int questionIndex) {
        return updateGrade(questionIndex, grade -> grade.merge(new Grade(grade.key(), QuestionStatus.SEEN, "")));
    }

    private SectionRecord updateGrade(int questionIndex, UnaryOperator<Grade> updater) {
        List<Grade> updated = new ArrayList<>(grades);
        updated.set(questionIndex, updater.apply(grades.get(questionIndex)));
        return new SectionRecord(key, step, ended, updated);
    }

    public SectionRecord withPosition(int newStep, boolean atEnd) {
        return new SectionRecord(key, newStep, ended || atEnd, grades);
    }

    /** Returns the number of questions that count towards the score. */
    public int countQuestions() {
        return (int) streamGradedStatuses().count();
    }

    public int countFinalized() {
        return (int) streamGradedStatuses().filter(QuestionStatus::isFinalized).count();
    }

    public int getHalfPoints() {
        return streamGradedStatuses().mapToInt(QuestionStatus::getHalfPoints).sum();
    }

    private Stream<QuestionStatus> streamGradedStatuses() {
        return grades.stream().map(Grade::status).filter(status -> status != QuestionStatus.EXCUSED);
    }

    public boolean isFinished() {
        return ended && countFinalized() == countQuestions();
    }

    /** Merges in the more advanced grades of {@code other}, which may predate an edit to the lesson. */
    SectionRecord mergeWith(SectionRecord other) {
        List<Grade> unmatched = new ArrayList<>(other.grades);
        List<Grade> merged = new ArrayList<>();
        for (Grade grade : grades) {
            Optional<Grade> source =
                    unmatched.stream().filter(grade::hasSameKey).findFirst();
            source.ifPresent(unmatched::remove);
            merged.add(source.map(grade::merge).orElse(grade));
        }
        return new SectionRecord(key, step, ended || other.ended, merged);
    }

    String encode(int keyLength, boolean includeAnswers) {
        return key
                + Base62.encode(step, STEP_LENGTH)
                + (ended ? "1" : "0")
                + grades.stream()
                        .map(grade -> grade.encode(keyLength, includeAnswers))
                        .collect(Collectors.joining());
    }

    /** Returns nothing unless {@link #encode} wrote {@code text} with this {@code keyLength}. */
    static Optional<SectionRecord> parse(String text, int keyLength) {
        if (text.length() < HEADER_LENGTH) {
            return Optional.empty();
        }
        List<Grade> grades = new ArrayList<>();
        int offset = HEADER_LENGTH;
        while (offset + keyLength < text.length()) {
            int codeOffset = offset + keyLength;
            boolean hasAnswer = text.charAt(codeOffset) == INCORRECT_WITH_ANSWER;
            int end = codeOffset + 1 + (hasAnswer ? ANSWER_HASH_LENGTH : 0);
            Optional<QuestionStatus> status = hasAnswer
                    ? Optional.of(QuestionStatus.INCORRECT_ONCE)
                    : QuestionStatus.fromCode(text.charAt(codeOffset));
            if (status.isEmpty() || end > text.length()) {
                return Optional.empty();
            }
            grades.add(
                    new Grade(text.substring(offset, codeOffset), status.get(), text.substring(codeOffset + 1, end)));
            offset = end;
        }
        return Optional.of(new SectionRecord(
                        text.substring(0, KEY_LENGTH),
                        Base62.decode(text.substring(KEY_LENGTH, KEY_LENGTH + STEP_LENGTH)),
                        text.charAt(HEADER_LENGTH - 1) == '1',
                        grades))
                .filter(section ->
                        section.step >= 1 && section.encode(keyLength, true).equals(text));
    }
}
