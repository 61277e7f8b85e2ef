package org.bloomscope.exercise.grading;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.bloomscope.common.text.Amount;
import org.bloomscope.common.text.Amount.Dimension;
import org.bloomscope.common.text.AmountParser;

/**
 * The unit that a question expects.
 *
 * @param unit the unit assumed for a number without one
 * @param isStated whether the question states that unit
 * @param nouns the nouns that may follow a count in a response
 */
public record ExpectedUnit(Amount.Unit unit, boolean isStated, List<String> nouns) {
    private static final Pattern HOW_MANY = Pattern.compile("(?i)\\bhow many ((?:\\p{L}+ ?){1,3})");
    private static final Pattern IN_UNITS = Pattern.compile("(?i)(?:\\bin|\\bwhat|\\bas a) (%|\\p{L}+)");
    private static final Pattern FOR_EACH = Pattern.compile("(?i)\\b(each|per|an? (key|item|word))\\b");
    private static final Map<String, String> SYNONYMS = Map.of(
            "item", "key", "word", "key", "element", "key", "entry", "key", "function", "hash", "trip", "access");

    static ExpectedUnit ofStatedUnit(Amount.Unit unit) {
        return new ExpectedUnit(unit, true, unit.dimension() == Dimension.COUNT ? splitWords(unit.name()) : List.of());
    }

    /**
     * Infers the unit from {@code question} and {@code answerUnit}. A teacher's answer often omits a unit that the
     * question names, as in "How many MB is that?"
     */
    static ExpectedUnit of(String question, Amount.Unit answerUnit) {
        String lastQuestion = extractLastQuestion(question);
        Matcher howMany = HOW_MANY.matcher(lastQuestion);
        List<String> countedNouns = howMany.find() ? splitWords(howMany.group(1)) : List.of();
        Optional<Amount.Unit> namedUnit = Stream.concat(
                        countedNouns.stream().limit(1),
                        countedNouns.isEmpty()
                                ? IN_UNITS.matcher(lastQuestion).results().map(match -> match.group(1))
                                : Stream.empty())
                .flatMap(word -> AmountParser.parseUnits(word).stream())
                .filter(unit -> unit.dimension() != Dimension.COUNT)
                .findFirst();
        Amount.Unit unit = answerUnit.dimension() == Dimension.PLAIN ? namedUnit.orElse(answerUnit) : answerUnit;
        Optional<Amount.Unit> statedUnit = namedUnit.filter(candidate -> candidate.dimension() == unit.dimension());
        Amount.Unit defaultUnit = statedUnit.orElse(unit);
        boolean isCount = unit.dimension() == Dimension.PLAIN || unit.dimension() == Dimension.COUNT;
        return new ExpectedUnit(
                new Amount.Unit(
                        defaultUnit.dimension(),
                        defaultUnit.name(),
                        defaultUnit.scale(),
                        answerUnit.perKey() || FOR_EACH.matcher(lastQuestion).find()),
                statedUnit.isPresent(),
                isCount
                        ? Stream.concat(splitWords(answerUnit.name()).stream(), countedNouns.stream())
                                .toList()
                        : List.of());
    }

    /** Returns whether {@code noun}, such as "hash functions", matches the expected nouns. */
    boolean matchesNoun(String noun) {
        return splitWords(noun).stream()
                .allMatch(word -> nouns.stream()
                        .anyMatch(expectedNoun -> stemWord(expectedNoun).equals(stemWord(word))));
    }

    /** Returns a hint on the input format, with an example that does not reveal the answer. */
    String getFormatHint() {
        return switch (unit.dimension()) {
            case PLAIN, COUNT -> "Type a number alone, such as 12 or 0.5.";
            case PROBABILITY -> "Type a probability, such as 25%, 0.25 or 1 in 4.";
            case MEMORY -> "Type a size, such as 12 bits or 1.5 MB.";
            case TIME -> "Type a time, such as 12 ms or 1.5 s.";
        };
    }

    /**
     * Returns the last question in {@code text}. Earlier sentences are dropped because their units are not the
     * answer's.
     */
    private static String extractLastQuestion(String text) {
        int questionMarkIndex = text.lastIndexOf('?');
        int periodIndex = text.lastIndexOf(". ", questionMarkIndex < 0 ? text.length() : questionMarkIndex);
        return text.substring(periodIndex + 1);
    }

    private static List<String> splitWords(String text) {
        return Stream.of(text.split(" ", -1)).filter(word -> !word.isEmpty()).toList();
    }

    private static String stemWord(String word) {
        String singular =
                word.toLowerCase(Locale.ROOT).replaceFirst("ies$", "y").replaceFirst("(?<=sh|ss)es$|(?<!s)s$", "");
        return SYNONYMS.getOrDefault(singular, singular);
    }
}
