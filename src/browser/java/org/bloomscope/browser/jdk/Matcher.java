package org.bloomscope.browser.jdk;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** A substitute for {@code java.util.regex.Matcher} that searches one text for a {@link Pattern}. */
public final class Matcher implements MatchResult {
    private final Pattern pattern;
    private final String text;
    private String region;
    private int regionStart;
    private int searchFrom;
    private @Nullable JSObject match;

    Matcher(Pattern pattern, String text) {
        this.pattern = pattern;
        this.text = text;
        region = text;
    }

    public static String quoteReplacement(String text) {
        return text.replace("\\", "\\\\").replace("$", "\\$");
    }

    public Matcher region(int start, int end) {
        region = text.substring(start, end);
        regionStart = start;
        searchFrom = 0;
        match = null;
        return this;
    }

    public Matcher reset() {
        return region(0, text.length());
    }

    public boolean matches() {
        return recordMatch(pattern.matchFromStart(region, true));
    }

    public boolean lookingAt() {
        return recordMatch(pattern.matchFromStart(region, false));
    }

    public boolean find() {
        return recordMatch(searchFrom > region.length() ? null : pattern.find(region, searchFrom));
    }

    public boolean find(int from) {
        reset().searchFrom = from;
        return find();
    }

    private boolean recordMatch(@Nullable JSObject result) {
        match = result;
        if (result != null) {
            searchFrom = end() - regionStart;
            if (group().isEmpty()) {
                searchFrom += searchFrom < region.length() ? Character.charCount(region.codePointAt(searchFrom)) : 1;
            }
        }
        return result != null;
    }

    public Stream<MatchResult> results() {
        List<MatchResult> results = new ArrayList<>();
        while (find()) {
            results.add(toMatchResult());
        }
        return results.stream();
    }

    public MatchResult toMatchResult() {
        Matcher copy = new Matcher(pattern, text);
        copy.regionStart = regionStart;
        copy.match = match;
        return copy;
    }

    public String replaceAll(String replacement) {
        return replaceAll(_ -> replacement);
    }

    public String replaceAll(Function<MatchResult, String> replacer) {
        return replaceMatches(replacer, Integer.MAX_VALUE);
    }

    public String replaceFirst(String replacement) {
        return replaceFirst(_ -> replacement);
    }

    public String replaceFirst(Function<MatchResult, String> replacer) {
        return replaceMatches(replacer, 1);
    }

    private String replaceMatches(Function<MatchResult, String> replacer, int maxCount) {
        reset();
        StringBuilder out = new StringBuilder();
        int from = 0;
        for (int count = 0; count < maxCount && find(); count++) {
            out.append(text, from, start());
            String replacement = replacer.apply(this);
            int index = 0;
            while (index < replacement.length()) {
                char next = replacement.charAt(index++);
                if (next == '$') {
                    out.append(Objects.toString(group(replacement.charAt(index++) - '0'), ""));
                } else {
                    out.append(next == '\\' ? replacement.charAt(index++) : next);
                }
            }
            from = end();
        }
        return from == 0 && out.length() == 0 ? text : out + text.substring(from);
    }

    @Override
    public int start() {
        return regionStart + getMatchIndex(requireMatch());
    }

    @Override
    public int end() {
        return start() + group().length();
    }

    @Override
    public int start(int group) {
        return group(group) == null ? -1 : regionStart + getGroupIndex(requireMatch(), group);
    }

    @Override
    public int end(int group) {
        return group(group) == null ? -1 : start(group) + group(group).length();
    }

    @Override
    public String group() {
        return group(0);
    }

    @Override
    public String group(int group) {
        return getGroupText(requireMatch(), group);
    }

    @Override
    public int groupCount() {
        return getMatchLength(requireMatch()) - 1;
    }

    private JSObject requireMatch() {
        if (match == null) {
            throw new IllegalStateException("No match found");
        }
        return match;
    }

    @JSBody(params = "match", script = "return match.index;")
    private static native int getMatchIndex(JSObject match);

    @JSBody(params = "match", script = "return match.length;")
    private static native int getMatchLength(JSObject match);

    @JSBody(
            params = {"match", "group"},
            script = "return match[group] === undefined ? null : match[group];")
    private static native String getGroupText(JSObject match, int group);

    /**
     * Returns the start index of {@code group}. Recording group indexes would slow every match, so this repeats the
     * match on demand.
     */
    @JSBody(
            params = {"match", "group"},
            script = "var again = new RegExp(match.by.source, 'duy'); again.lastIndex = match.index;"
                    + " return again.exec(match.input).indices[group][0];")
    private static native int getGroupIndex(JSObject match, int group);
}
