package org.bloomscope.exercise.grading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bloomscope.common.text.AmountParser;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.exercise.ExerciseType;
import org.bloomscope.io.course.LessonEntry;
import org.bloomscope.script.model.StepDefinition;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnswerGraderTest {
    private static final int SEEDS = 25;

    /** A numeric question or field, with its expected value in {@code unit} and its grading predicate. */
    private record Case(String name, String unit, double expected, Predicate<String> isCorrect) {}

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Bits a key?                         | 9.6        | 0.05 | 9.585; 9,585; 9.6; ≈ 9.6; ９．６             | 9585; 96        | 9.6 GB; 9.6 or 10; nine
            How many bits is that for each key? | 9.6        | 0.05 | 9.585 bits; 9.6 bits per key; 1.2 bytes; 9.6 bits/key | 9.6 bytes | 9.6 keys; 9.6%
            The best k?                         | 2.542      | 0.05 | 2.54; 2,54; k = 2.5                        | 2542; 254       | 254%
            How many keys?                      | 2,542      | 0    | 2542; 2,542; 2.542; 2 542; 2542 keys      | 2.54            | 2542 hashes
            The rate?                           | 0.943%     | 0.1  | 0.94; 0.0094; 0,94 %; 1 in 106; 9.4e-3; 0.94 percent | 94%; 0.0094%; 94 | 0.94 bits; 0.94%%
            The chance?                         | 12.5%      | 0    | 1 out of 8; 1/8; one in 8; 1:8; 0.125; 12.5; 2^-3 | 1; 1 out of 9; 8 | 1 out of; 1/0
            The chance?                         | 1 out of 8 | 0    | 12.5%; 0.125                               | 1               | 1 bit
            The chance?                         | 0.125      | 0    | 12.5%; 1 in 8                              | 12.5; 0.125%    | 0.125 ms
            What percentage is set?             | 39         | 0    | 39; 39%; 0.39                              | 3900%           | 39 bits
            The rate?                           | 1e-6       | 0    | 1 in a million; one in 1,000,000; 0.0001%  | 1 in 1000       | a few
            The memory?                         | 1.2 MB     | 0.05 | 1200 kB; 1.2MB; 1.2; 1.2 mb; 9.6 Mbit; 1.2 million bytes | 1.2 GB; 1200; 1.2 kB; 1.2 Mbit | 1200000; 1.2 ms
            Links take 20 bytes each. How many MB is that? | 20 | 0 | 20; 20 MB; 20 megabytes; 20,000 kB; 0.02 GB | 20 GB; 20 bytes; 20 million | 20 links
            How long?                           | 4 ms       | 0    | 4; 4ms; 4000 us; 0.004 seconds             | 4 s             | 4 bits
            How many hashes are best?           | 14         | 0.02 | 13.86; 14 hashes; 14 hash functions; 14.   | 1400; 14k       | 1400%; 14 keys; 14 MB
            What will counter 7 hold?           | 1          | 0    | 1; one; 1.0                                | 100; -1         | 100%; 1 2 3
            By how much?                        | -3         | 0    | -3; −3                                     | 3               | --3
            """)
    void isCorrectAcceptsRejectsOrThrowsForResponse(
            String question, String answer, double tolerance, String correct, String incorrect, String invalid) {
        AnswerGrader grader = AnswerGrader.of(question, answer, tolerance).orElseThrow();
        assertThat(correct.split("; ")).allMatch(grader::isCorrect);
        assertThat(incorrect.split("; ")).noneMatch(grader::isCorrect);
        for (String response : invalid.split("; ", -1)) {
            assertThatThrownBy(() -> grader.isCorrect(response), response)
                    .isInstanceOf(InvalidInputException.class)
                    .hasMessageContaining(response);
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "2.542|2.542",
                "2,542|2542",
                "2,54|2.54",
                "1.200 MB|1.2 MB",
                "1 in 8|12.5%",
                "1.000.000|1000000",
                "12.5% of all checks|12.5%"
            })
    void parseTreatsSinglePeriodAsDecimalPoint(String answer, String expected) {
        assertThat(AmountParser.parseExpectedAnswer(answer).orElseThrow().format())
                .isEqualTo(expected);
    }

    @Test
    @Tag("slow")
    void isCorrectAcceptsCommonFormatsAndRejectsHundredfoldValue() {
        List<Case> cases =
                Stream.concat(createLessonCases(), createExerciseCases()).toList();
        assertThat(cases).hasSizeGreaterThan(100);
        for (Case testCase : cases) {
            for (int digits = 2; digits <= 6; digits++) {
                BigDecimal value = new BigDecimal(testCase.expected).round(new MathContext(digits));
                assertThat(formatWithUnits(value, testCase.unit, true))
                        .as(testCase.name)
                        .allMatch(testCase.isCorrect);
                for (int power = 2; power <= 3; power++) {
                    assertThat(formatWithUnits(value.scaleByPowerOfTen(power), testCase.unit, false))
                            .as(testCase.name)
                            .noneMatch(testCase.isCorrect);
                }
            }
        }
    }

    private static List<String> formatWithUnits(BigDecimal value, String unit, boolean includesUnitless) {
        List<String> forms = new ArrayList<>();
        Map<String, BigDecimal> units = switch (unit) {
            case "%" -> Map.of("%", value, " %", value, " percent", value);
            case "bits" ->
                Map.of(" bits", value, " bytes", value.divide(BigDecimal.valueOf(8)), " kbit", value.movePointLeft(3));
            case "MB" -> Map.of(" MB", value, "kB", value.movePointRight(3), " GB", value.movePointLeft(3));
            default -> Map.of(" " + unit, value);
        };
        units.forEach((name, number) -> formatNotations(number).forEach(digits -> forms.add(digits + name)));
        if (includesUnitless) {
            forms.addAll(formatNotations(value));
            forms.addAll(unit.equals("%") ? formatNotations(value.movePointLeft(2)) : List.of());
        }
        return forms;
    }

    private static List<String> formatNotations(BigDecimal number) {
        String plain = number.toPlainString();
        return List.of(plain, plain.replace('.', ','), "about " + plain, String.format(Locale.ROOT, "%.7e", number));
    }

    private static Stream<Case> createLessonCases() {
        Pattern countPattern = Pattern.compile("[Hh]ow many (MB|bits|hashes|keys|blocks|stages)");
        return LessonEntry.ALL.stream()
                .flatMap(lesson -> lesson.load().definitions().stream())
                .map(StepDefinition::question)
                .filter(question -> question != null && question.tolerance().isPresent())
                .map(question -> {
                    AnswerGrader grader = AnswerGrader.of(
                                    question.text(),
                                    question.answer(),
                                    question.tolerance().getAsDouble())
                            .orElseThrow();
                    Matcher noun = countPattern.matcher(question.text());
                    String unit = question.answer().replaceFirst("^[0-9.,]+ ?", "");
                    return new Case(
                            question.text(),
                            unit.isEmpty() && noun.find() ? noun.group(1) : unit,
                            Double.parseDouble(question.answer().replaceAll("[^0-9.]", "")),
                            treatInvalidAsIncorrect(grader::isCorrect));
                });
    }

    private static Stream<Case> createExerciseCases() {
        return ExerciseType.ALL.stream()
                .flatMap(type -> IntStream.range(0, SEEDS).mapToObj(type::generateProblem))
                .flatMap(problem -> problem.createFields().stream())
                .filter(QuantityField.class::isInstance)
                .map(QuantityField.class::cast)
                .map(field -> new Case(
                        field.toString(),
                        field.unit().isProbability()
                                ? "%"
                                : field.unit().name().toLowerCase(Locale.ROOT).replace('_', ' '),
                        field.correctValues().getFirst() * (field.unit().isProbability() ? 100 : 1),
                        treatInvalidAsIncorrect(
                                response -> field.findError(response).isEmpty())));
    }

    private static Predicate<String> treatInvalidAsIncorrect(Predicate<String> grader) {
        return response -> {
            try {
                return grader.test(response);
            } catch (InvalidInputException _) {
                return false;
            }
        };
    }
}
