package org.bloomscope.web.scorm;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import org.bloomscope.web.scorm.SectionRecord.Grade;

/**
 * The structure of a package's record, and the migration of stored records to it.
 *
 * @param emptyRecord the record of a student who has not started
 * @param questions for each lesson in {@code emptyRecord}, the question of each grade. It is empty for an exercise set.
 */
public record RecordSchema(AttemptRecord emptyRecord, List<List<GradedQuestion>> questions) {
    /**
     * Parses {@code text}, and migrates a version 1 record, whose grades are keyed by question text, to question ids.
     */
    Optional<AttemptRecord> parse(String text) {
        return AttemptRecord.parse(text)
                .map(stored -> !AttemptRecord.isVersion1(text) || questions.isEmpty()
                        ? stored
                        : new AttemptRecord(
                                stored.attemptId(),
                                stored.openSection(),
                                stored.sections().stream().map(this::migrate).toList()));
    }

    private SectionRecord migrate(SectionRecord stored) {
        int sectionIndex = emptyRecord.getSectionKeys().indexOf(stored.key());
        if (sectionIndex < 0) {
            return stored;
        }
        List<GradedQuestion> lessonQuestions = questions.get(sectionIndex);
        Map<GradedQuestion, Integer> sources = matchGrades(lessonQuestions, stored.grades());
        List<Grade> grades = new ArrayList<>();
        for (GradedQuestion question : lessonQuestions) {
            Integer source = sources.get(question);
            // Version 1 did not grade predictions, so counting them now would lower the score.
            QuestionStatus status = question.prediction()
                    ? QuestionStatus.EXCUSED
                    : source == null ? QuestionStatus.NOT_ATTEMPTED : stored.getStatus(source);
            grades.add(new Grade(
                    emptyRecord
                            .sections()
                            .get(sectionIndex)
                            .grades()
                            .get(grades.size())
                            .key(),
                    status,
                    ""));
        }
        return new SectionRecord(stored.key(), stored.step(), stored.ended(), grades);
    }

    /** Returns the index in {@code grades} of each question that has a grade. */
    private static Map<GradedQuestion, Integer> matchGrades(List<GradedQuestion> lessonQuestions, List<Grade> grades) {
        List<GradedQuestion> legacy = lessonQuestions.stream()
                .filter(question -> question.legacyStep() > 0)
                .sorted(Comparator.comparingInt(GradedQuestion::legacyStep))
                .toList();
        Map<GradedQuestion, Integer> sources = new HashMap<>();
        // A migrated id ends with the key of the text that it was derived from.
        assignGrades(
                legacy,
                grades,
                sources,
                (question, index) -> question.id().endsWith(grades.get(index).key()));
        assignGrades(
                lessonQuestions,
                grades,
                sources,
                (question, index) -> question.textKey().equals(grades.get(index).key()));
        // The package may have displayed different text than the file contained, as with a course's custom symbols. The
        // id proves that this question was reworded and not replaced, so its original order identifies it.
        assignGrades(
                legacy,
                grades,
                sources,
                (question, index) -> legacy.size() == grades.size()
                        && legacy.get(index).equals(question)
                        && !question.id().endsWith(question.textKey()));
        return sources;
    }

    /** Gives each of {@code candidates} that is not yet in {@code sources} the first unclaimed index that {@code matches}. */
    private static void assignGrades(
            List<GradedQuestion> candidates,
            List<Grade> grades,
            Map<GradedQuestion, Integer> sources,
            BiPredicate<GradedQuestion, Integer> matches) {
        for (GradedQuestion question : candidates) {
            IntStream.range(0, grades.size())
                    .filter(index -> matches.test(question, index) && !sources.containsValue(index))
                    .findFirst()
                    .ifPresent(index -> sources.putIfAbsent(question, index));
        }
    }
}
