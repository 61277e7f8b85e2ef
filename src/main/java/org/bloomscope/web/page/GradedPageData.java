package org.bloomscope.web.page;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bloomscope.exercise.ExerciseType;
import org.bloomscope.exercise.Worksheet;
import org.bloomscope.lesson.question.ResolvedQuestion;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.QuestionIds;
import org.bloomscope.script.playback.ExecutedStep;
import org.bloomscope.script.playback.ExecutionHistory;
import org.bloomscope.web.scorm.AttemptRecord;
import org.bloomscope.web.scorm.GradedQuestion;
import org.bloomscope.web.scorm.RecordSchema;
import org.bloomscope.web.scorm.SectionRecord;

/**
 * The data that a SCORM package's page passes to the engine. Lessons are stored separately and parsed only when opened.
 *
 * @param site lists the lessons, if the package is a course
 * @param exercises the exercise set, if the package has one instead of lessons. Each student's seed is derived from its
 *     seed.
 */
public record GradedPageData(PageData.Site site, RecordSchema schema, Optional<Worksheet> exercises) {
    private static final String RECORD = "record";
    private static final String QUESTIONS = "questions";
    private static final String EXERCISES = "exercises";

    public static GradedPageData ofLessons(PageData.Site site, List<PageData.Content> lessons) {
        List<SectionRecord> sections = new ArrayList<>();
        List<List<GradedQuestion>> questions = new ArrayList<>();
        for (PageData.Content lesson : lessons) {
            List<GradedQuestion> graded = listQuestions(lesson.script());
            sections.add(SectionRecord.createUnstarted(
                    lesson.name(), graded.stream().map(GradedQuestion::id).toList()));
            questions.add(graded);
        }
        return new GradedPageData(
                site, new RecordSchema(AttemptRecord.createEmpty(sections), questions), Optional.empty());
    }

    /** Lists the graded questions of {@code script} in the order that they are asked. */
    private static List<GradedQuestion> listQuestions(DemoScript script) {
        ExecutionHistory history = ExecutionHistory.of(script.withQuestionIds());
        List<GradedQuestion> questions = new ArrayList<>();
        IntStream.rangeClosed(1, history.size()).forEach(number -> {
            ExecutedStep step = history.getStep(number);
            QuestionIds ids = step.getDefinition().ids();
            ResolvedQuestion.from(step)
                    .filter(ResolvedQuestion::isGraded)
                    .ifPresent(question -> questions.add(GradedQuestion.ofQuestion(number, ids, question.text())));
            if (step.hasPrediction()) {
                questions.add(GradedQuestion.ofPrediction(number, ids));
            }
        });
        return questions;
    }

    public static GradedPageData ofExercises(PageData.Site site, Worksheet worksheet) {
        // A different seed or different types generate different problems, which inherit no grades. Increasing the
        // count preserves the earlier problems.
        SectionRecord section = SectionRecord.createUnstarted(
                worksheet.seed() + " " + joinTypeNames(worksheet), Collections.nCopies(worksheet.count(), "problem"));
        // An exercise set has no last step, so only its problems determine when it is finished.
        return new GradedPageData(
                site,
                new RecordSchema(AttemptRecord.createEmpty(List.of(section.withPosition(1, true))), List.of()),
                Optional.of(worksheet));
    }

    /** Returns {@link PageData#toRows}, followed by the grading rows. */
    public List<List<String>> toRows() {
        List<List<String>> rows = new ArrayList<>(new PageData(PageData.Type.INDEX, site, Optional.empty()).toRows());
        rows.add(List.of(RECORD, schema.emptyRecord().toText()));
        schema.questions()
                .forEach(questions -> rows.add(
                        Stream.concat(Stream.of(QUESTIONS), questions.stream().map(GradedQuestion::toText))
                                .toList()));
        exercises.ifPresent(worksheet ->
                rows.add(List.of(EXERCISES, "" + worksheet.seed(), "" + worksheet.count(), joinTypeNames(worksheet))));
        return rows;
    }

    /** Parses {@code rows}, or returns empty if they belong to an ungraded page. */
    public static Optional<GradedPageData> fromRows(List<List<String>> rows) {
        return filterRowsByTag(RECORD, rows)
                .findFirst()
                .flatMap(row -> AttemptRecord.parse(row.get(1)))
                .map(emptyRecord -> new GradedPageData(
                        PageData.fromRows(rows, Optional.empty()).site(),
                        new RecordSchema(
                                emptyRecord,
                                filterRowsByTag(QUESTIONS, rows)
                                        .map(row -> row.stream()
                                                .skip(1)
                                                .map(GradedQuestion::parse)
                                                .toList())
                                        .toList()),
                        filterRowsByTag(EXERCISES, rows)
                                .findFirst()
                                .map(row -> new Worksheet(
                                        Long.parseLong(row.get(1)),
                                        Integer.parseInt(row.get(2)),
                                        1,
                                        Stream.of(row.get(3).split(",", -1))
                                                .map(ExerciseType::parse)
                                                .toList()))));
    }

    private static Stream<List<String>> filterRowsByTag(String tag, List<List<String>> rows) {
        return rows.stream().filter(row -> row.getFirst().equals(tag));
    }

    private static String joinTypeNames(Worksheet worksheet) {
        return worksheet.types().stream().map(ExerciseType::getTypeName).collect(Collectors.joining(","));
    }
}
