package org.bloomscope.io.course;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Method;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bloomscope.common.markup.TexNode;
import org.bloomscope.common.markup.TexParser;
import org.jspecify.annotations.Nullable;
import org.junit.platform.commons.support.ReflectionSupport;

/**
 * Evaluates a line of a {@code .facts} file, or an equation in a note. A name resolves to a variable, or else to a
 * method of {@link Facts}.
 */
final class FactEvaluator {
    private static final Pattern TOKEN =
            Pattern.compile(StepTextMatcher.NUMBER_REGEX + "|\\p{L}\\w*\\(?|\"[^\"]*\"|\\S");
    private static final Set<String> TERM_TERMINATORS = Set.of("", "+", "-", ")", ",", "=", "≈", "<", ">", "and");
    /** The relative tolerance of ≈. A numeric literal must also match to its last digit. */
    private static final double APPROXIMATE_TOLERANCE = 0.02;

    private final Deque<String> tokens = new ArrayDeque<>();
    private final Facts facts;
    private final Function<String, @Nullable Double> variables;

    private FactEvaluator(String text, Facts facts, Function<String, @Nullable Double> variables) {
        TOKEN.matcher(text.replace('−', '-')).results().forEach(token -> tokens.add(token.group()));
        this.facts = facts;
        this.variables = variables;
    }

    /** Evaluates {@code text} to a number, a list of numbers, a string, or the boolean result of a comparison. */
    static Object evaluate(String text, Facts facts, Function<String, @Nullable Double> variables) {
        FactEvaluator expression = new FactEvaluator(text, facts, variables);
        Object value = expression.parseComparison();
        while (expression.tryConsume("and")) {
            // Each expression before the last one is a precondition.
            Object next = expression.parseComparison();
            value = (boolean) value ? next : false;
        }
        assertThat(expression.tokens).as(text).isEmpty();
        return value;
    }

    /** Converts {@code tex} to the syntax of {@link #evaluate}. */
    static String convertTex(String tex) {
        return toInfix(TexParser.parse(tex));
    }

    private Object parseComparison() {
        Object left = parseSum();
        Boolean result = null;
        while (Set.of("=", "≈", "<", ">").contains(peekToken())) {
            String operator = tokens.pop();
            List<String> before = List.copyOf(tokens);
            Object right = parseSum();
            String rightText = String.join("", before.subList(0, before.size() - tokens.size()));
            double difference = toDouble(left) - toDouble(right);
            result = !Boolean.FALSE.equals(result)
                    && switch (operator) {
                        case "<" -> difference < 0;
                        case ">" -> difference > 0;
                        default ->
                            Math.abs(difference)
                                            <= Math.abs(toDouble(right))
                                                    * (operator.equals("=") ? 1e-6 : APPROXIMATE_TOLERANCE)
                                    && (!rightText.matches("-?" + StepTextMatcher.NUMBER_REGEX)
                                            || StepTextMatcher.matchesRounded(toDouble(left), rightText));
                    };
            left = right;
        }
        return result == null ? left : result;
    }

    private Object parseSum() {
        Object sum = parseTerm();
        while (peekToken().equals("+") || peekToken().equals("-")) {
            sum = toDouble(sum) + (tokens.pop().equals("+") ? 1 : -1) * toDouble(parseTerm());
        }
        return sum;
    }

    private Object parseTerm() {
        Object term = parseFactor();
        while (!TERM_TERMINATORS.contains(peekToken())) {
            String operator =
                    Set.of("*", "×", "·", "/", "mod", "xor", "|", "&").contains(peekToken()) ? tokens.pop() : "*";
            double left = toDouble(term);
            double right = toDouble(parseFactor());
            term = switch (operator) {
                case "/" -> left / right;
                case "mod" -> Math.floorMod((long) left, (long) right);
                case "xor" -> (long) left ^ (long) right;
                case "|" -> (long) left | (long) right;
                case "&" -> (long) left & (long) right;
                default -> left * right;
            };
        }
        return term;
    }

    private Object parseFactor() {
        String token = tokens.pop();
        Object base = switch (token) {
            case "-" -> -toDouble(parseFactor());
            case "ln" -> Math.log(toDouble(parseFactor()));
            case "round" -> Math.rint(toDouble(parseFactor()));
            case "floor" -> Math.floor(toDouble(parseFactor()));
            case "e" -> Math.E;
            case "(" -> consumeClosingParenthesis(parseSum());
            default ->
                token.matches(StepTextMatcher.NUMBER_REGEX) ? StepTextMatcher.parseValue(token) : resolveName(token);
        };
        return tryConsume("^") ? Math.pow(toDouble(base), toDouble(parseFactor())) : base;
    }

    private Object resolveName(String token) {
        if (token.startsWith("\"")) {
            return token.replace("\"", "");
        }
        Double variable = variables.apply(token);
        Object value = variable == null ? invokeFact(facts, token) : variable;
        while (value instanceof Facts other && tryConsume(".")) {
            value = invokeFact(other, tokens.pop());
        }
        return value;
    }

    private Object invokeFact(Facts target, String token) {
        String name = token.replace("(", "");
        Method fact = Stream.of(Facts.class.getMethods())
                .filter(method -> method.getName().equals(name))
                .findFirst()
                .orElseThrow(() -> new AssertionError("Facts has no public method " + name));
        Object[] arguments =
                Stream.of(fact.getParameterTypes()).map(this::parseArgument).toArray();
        Object value = ReflectionSupport.invokeMethod(fact, target, arguments);
        return arguments.length == 0 ? value : consumeClosingParenthesis(value);
    }

    /** Parses one argument. A key is unquoted, and may be a variable, since keys can be numbers. */
    private Object parseArgument(Class<?> type) {
        tryConsume(",");
        if (type != String.class) {
            return toDouble(parseSum());
        }
        String token = tokens.pop();
        Double variable = variables.apply(token);
        return variable == null ? token : Long.toString(variable.longValue());
    }

    private Object consumeClosingParenthesis(Object value) {
        assertThat(tokens.pop()).isEqualTo(")");
        return value;
    }

    private static double toDouble(Object value) {
        return ((Number) value).doubleValue();
    }

    private String peekToken() {
        return tokens.isEmpty() ? "" : tokens.getFirst();
    }

    private boolean tryConsume(String token) {
        return peekToken().equals(token) && tokens.remove(token);
    }

    private static String toInfix(TexNode formula) {
        return switch (formula) {
            case TexNode.Atom atom -> atom.text();
            case TexNode.Row(List<TexNode> children) ->
                children.stream().map(FactEvaluator::toInfix).collect(Collectors.joining(" "));
            case TexNode.Fraction(TexNode top, TexNode bottom) ->
                "((" + toInfix(top) + ") / (" + toInfix(bottom) + "))";
            case TexNode.Scripts(TexNode base, TexNode below, TexNode above) -> {
                String exponent = toInfix(above);
                yield toInfix(base) + toInfix(below) + (exponent.isEmpty() ? "" : "^(" + exponent + ")");
            }
            case TexNode.Root(TexNode inside, TexNode _) -> "(" + toInfix(inside) + ")^0.5";
            case TexNode.Fenced fenced -> "(" + toInfix(fenced.content()) + ")";
            case TexNode.Stacked _, TexNode.Accent _, TexNode.Table _ ->
                throw new AssertionError("No infix form for " + formula);
        };
    }
}
