package org.bloomscope.common.markup;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.bloomscope.common.text.TextUtils;

/** Finds likely authoring errors in markup. None of them prevents rendering. */
public final class MarkupValidator {
    /** The control characters that JSON decodes from a backslash before each of {@link #ESCAPE_LETTERS}. */
    private static final String CONTROL_CHARACTERS = "\b\f\n\r\t";

    private static final String ESCAPE_LETTERS = "bfnrt";
    private static final Pattern UNESCAPED_COMMAND = Pattern.compile("[\\x08\\f\\n\\r\\t][a-zA-Z]+");
    private static final Pattern FORMULA = Pattern.compile(MathDelimiters.PATTERN);

    private MarkupValidator() {}

    /** Returns one warning message for each error in {@code markup}. */
    public static List<String> findWarnings(String markup) {
        return Stream.concat(
                        findUnescapedCommands(markup).stream()
                                .map(command -> command + " has lost its backslash. In JSON, type it with two: \\"
                                        + command + "."),
                        findUnknownCommands(markup).stream()
                                .map(command -> TextUtils.abbreviate(command)
                                        + " is not a known command, so it is shown as it was typed."))
                .distinct()
                .toList();
    }

    private static List<String> findUnknownCommands(String markup) {
        Stream<String> inFormulas = Markup.parseSpans(markup).stream()
                .flatMap(List::stream)
                .filter(Markup.Span::isFormula)
                .flatMap(span -> findUnknownFormulaCommands(span.text()));
        return Stream.concat(new MaskedMarkup(markup).getUnknownCommands().stream(), inFormulas)
                .toList();
    }

    private static Stream<String> findUnknownFormulaCommands(String formula) {
        return TexParser.parse(formula)
                .streamNodes()
                .flatMap(node -> node instanceof TexNode.Atom atom && atom.role() == TexNode.Role.UNKNOWN
                        ? Stream.of(atom.text())
                        : Stream.<String>empty());
    }

    /** Returns the commands whose backslash and first letter JSON decoded as a control character. */
    private static List<String> findUnescapedCommands(String markup) {
        List<String> commands = new ArrayList<>();
        Matcher matcher = UNESCAPED_COMMAND.matcher(markup);
        while (matcher.find()) {
            char control = matcher.group().charAt(0);
            String command = "\\" + ESCAPE_LETTERS.charAt(CONTROL_CHARACTERS.indexOf(control))
                    + matcher.group().substring(1);
            boolean isKnown = command.equals("\\right")
                    || command.equals("\\begin")
                    || findUnknownFormulaCommands(command).findAny().isEmpty();
            // A line break or tab may be intentional, so it is reported only inside a formula. A display formula may
            // have a line that starts with "e".
            if (control == '\b'
                    || control == '\f'
                    || (isKnown && isInFormula(markup, matcher.start(), control == '\n' && command.length() == 3))) {
                commands.add(command);
            }
        }
        return commands;
    }

    private static boolean isInFormula(String markup, int offset, boolean inlineOnly) {
        // A later backslash may also be missing, in which case a legacy file's dollar signs have been escaped.
        Matcher matcher = FORMULA.matcher((markup.substring(0, offset) + "x" + markup.substring(offset + 1))
                .replaceAll("\\n(?=[a-z])|\\\\(?=\\$)", "x"));
        while (matcher.find() && matcher.start() < offset) {
            if (offset < matcher.end()) {
                return !(inlineOnly && MathDelimiters.isDisplayed(matcher));
            }
        }
        return false;
    }
}
