package org.bloomscope.view.messages.course;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.bloomscope.common.text.Notation;
import org.bloomscope.common.text.TextResources;

/** The terms that notes may use, with their definitions. */
public final class Glossary {
    public static final List<Term> ALL = TextResources.readRows(Glossary.class, "glossary.txt").stream()
            .map(row ->
                    new Term(row.getFirst(), Pattern.compile("(?i)(?<![\\w-])(?:" + row.get(1) + ")\\b"), row.get(2)))
            .sorted(Comparator.comparing(Term::name, String.CASE_INSENSITIVE_ORDER))
            .toList();

    /** {@code meaning} is in {@link Notation#DEFAULT}. */
    public record Term(String name, Pattern pattern, String meaning) {}

    private Glossary() {}

    /** Returns the first occurrence of each term in {@code text}. */
    public static Map<Term, MatchResult> findTerms(String text) {
        Map<Term, MatchResult> matches = new LinkedHashMap<>();
        for (Term term : ALL) {
            term.pattern()
                    .matcher(text)
                    .results()
                    .filter(match -> matches.values().stream()
                            .noneMatch(other -> match.start() < other.end() && other.start() < match.end()))
                    .findFirst()
                    .ifPresent(match -> matches.put(term, match));
        }
        return matches;
    }
}
