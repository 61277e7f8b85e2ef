package org.bloomscope.core.hash.formula;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bloomscope.common.text.EnumNames;
import org.bloomscope.common.text.SyntaxException;
import org.bloomscope.core.hash.formula.FormulaTokenizer.Token;

/**
 * A recursive-descent parser for one formula. Precedence from lowest to highest: mod; + and −; ×, /, div, % and
 * implicit multiplication; unary minus; ^.
 */
final class FormulaParser {
    static final int MAX_DEPTH = 20;

    private static final Map<String, Operator> ADDITIVE_OPERATORS = Map.of("+", Operator.PLUS, "-", Operator.MINUS);
    private static final Map<String, Operator> MULTIPLICATIVE_OPERATORS =
            Map.of("*", Operator.TIMES, "/", Operator.DIVIDE, "div", Operator.FLOOR_DIVIDE, "%", Operator.MOD);
    private static final Map<String, KeyFunction> FUNCTIONS =
            Stream.of(KeyFunction.values()).collect(Collectors.toMap(EnumNames::format, function -> function));

    private static final Map<String, NamedHash> HASHES =
            Stream.of(NamedHash.values()).collect(Collectors.toMap(EnumNames::format, namedHash -> namedHash));

    private static final Pattern NUMBERED_HEADING = Pattern.compile("[ $]*[hH]_?([0-9]{1,2}) *(?:\\([^()]*\\))? *:?=");

    private final List<Token> tokens;
    private final int hash;
    /** Whether mod has the precedence of % wherever that reading is plausible. */
    private final boolean tightMod;
    /** The node parsed for each mod token, innermost first. */
    private final Map<Token, FormulaNode> modNodes = new LinkedHashMap<>();

    private int tokenIndex;
    private int depth;

    private FormulaParser(String text, int hash, boolean tightMod) {
        tokens = FormulaTokenizer.tokenize(text);
        this.hash = hash;
        this.tightMod = tightMod;
    }

    /**
     * Parses {@code text}. The zero-based {@code hash} is also the number of earlier hashes that the formula may refer
     * to.
     */
    static FormulaNode parse(String text, int hash) {
        try {
            return new FormulaParser(text, hash, false).parseFormula();
        } catch (SyntaxException error) {
            throw FunctionNames.refineUnknownFunctionError(error, text);
        }
    }

    /** Like {@link #parse}, but also rejects a formula that textbooks interpret differently, such as x mod 7 + 1. */
    static FormulaNode parseUnambiguous(String text, int hash) {
        FormulaNode node = parse(text, hash);
        // In a stored formula this heading makes i the key variable, which is never intended.
        if (text.matches("[^=]*_\\{i\\} *:?=.*")) {
            throw new SyntaxException("Name the key in the heading: h_i(x) =.", 0, text.indexOf('='));
        }
        Matcher heading = NUMBERED_HEADING.matcher(text);
        if (heading.lookingAt()
                && Integer.parseInt(heading.group(1)) == hash
                && node.streamNodes()
                        .anyMatch(child -> child instanceof FormulaNode.Variable name
                                && name.name().startsWith("h"))) {
            throw new SyntaxException(
                    "Hashes are named from h1 here, so this one is h" + (hash + 1)
                            + ". Renumber it and those that it uses.",
                    heading.start(1),
                    heading.end(1));
        }
        FormulaParser looseParser = new FormulaParser(text, hash, false);
        FormulaParser tightParser = new FormulaParser(text, hash, true);
        looseParser.parseFormula();
        FormulaNode tightNode = tightParser.parseFormula();
        looseParser.modNodes.forEach((mod, modNode) -> {
            if (!modNode.equals(tightParser.modNodes.get(mod))) {
                throw new SyntaxException(
                        "This could mean " + tightNode.format(null) + " or " + node.format(null)
                                + ". Add brackets to say which.",
                        mod.from(),
                        mod.to());
            }
        });
        return node;
    }

    private FormulaNode parseFormula() {
        if (peekIs(FormulaTokenizer.END)) {
            throw createSyntaxError("Type a formula, such as x mod m.");
        }
        FormulaNode node = parseExpression();
        if (!peekIs(FormulaTokenizer.END)) {
            throw createSyntaxError(
                    peekIs(")") || peekIs("⌋")
                            ? "This bracket was never opened."
                            : peekIs(",")
                                    ? "A comma has no meaning here. Give each hash a formula of its own."
                                    : "An operator is missing before this. For a product write 2x, and for a power x^2.");
        }
        return node;
    }

    private FormulaNode parseExpression() {
        FormulaNode node = parseSum(parseUnary());
        while (peekIs("mod") || isBracketedModNext()) {
            if (tryConsume("(")) {
                node = parseMod(node, () -> parseSum(parseUnary()));
                expectClosingBracket(")");
            } else {
                node = tightMod
                        ? parseSum(parseMod(node, this::parseShortModulus))
                        : parseMod(node, () -> parseSum(parseUnary()));
            }
        }
        return node;
    }

    private FormulaNode parseMod(FormulaNode left, Supplier<FormulaNode> modulus) {
        Token mod = tokens.get(tokenIndex++);
        FormulaNode node = new FormulaNode.BinaryOperation(left, Operator.MOD, modulus.get());
        modNodes.put(mod, node);
        return node;
    }

    /** Parses one factor, or a multiple such as 2m, which is always read as a unit. */
    private FormulaNode parseShortModulus() {
        FormulaNode first = parseUnary();
        return first instanceof FormulaNode.Constant && peekIs("m")
                ? new FormulaNode.BinaryOperation(first, Operator.TIMES, parseUnary())
                : first;
    }

    private FormulaNode parseSum(FormulaNode firstFactor) {
        FormulaNode node = parseProduct(firstFactor);
        for (Operator operator = ADDITIVE_OPERATORS.get(peek());
                operator != null;
                operator = ADDITIVE_OPERATORS.get(peek())) {
            tokenIndex++;
            FormulaNode next = parseProduct(parseUnary());
            while (tightMod && canModBindToSummand(next)) {
                next = parseProduct(parseMod(next, this::parseShortModulus));
            }
            node = new FormulaNode.BinaryOperation(node, operator, next);
        }
        return node;
    }

    /**
     * Returns whether the next mod could apply to {@code lastSummand} alone. 1 + x mod 7 often means 1 + (x mod 7), but
     * 2x + 3 mod 5 never means 3 mod 5. A trailing mod m gives the same index under both readings.
     */
    private boolean canModBindToSummand(FormulaNode lastSummand) {
        return peekIs("mod")
                && lastSummand.streamNodes().anyMatch(FormulaNode::isKeyDependent)
                && !(peekAhead(1).equals("m") && peekAhead(2).equals(FormulaTokenizer.END));
    }

    private FormulaNode parseProduct(FormulaNode firstFactor) {
        FormulaNode node = firstFactor;
        while (true) {
            Operator operator = MULTIPLICATIVE_OPERATORS.get(peek());
            if (operator != null) {
                tokenIndex++;
            } else if (!peek().matches("[a-z(⌊].*") || peekIs("mod") || isBracketedModNext()) {
                return node;
            }
            node = new FormulaNode.BinaryOperation(node, operator == null ? Operator.TIMES : operator, parseUnary());
        }
    }

    private FormulaNode parseUnary() {
        if (depth++ > MAX_DEPTH) {
            throw createSyntaxError("Brackets, operators and powers can nest up to " + MAX_DEPTH + " deep.");
        }
        FormulaNode node = tryConsume("-")
                ? new FormulaNode.Negation(parseUnary())
                : tryConsume("+") ? parseUnary() : parsePower();
        depth--;
        return node;
    }

    private FormulaNode parsePower() {
        FormulaNode base = parsePrimary();
        return tryConsume("^") ? new FormulaNode.BinaryOperation(base, Operator.POWER, parseUnary()) : base;
    }

    private FormulaNode parsePrimary() {
        String text = peek();
        if (tryConsume("(")) {
            return parseEnclosed(")");
        }
        if (tryConsume("⌊")) {
            return new FormulaNode.Floor(parseEnclosed("⌋"));
        }
        if (tryConsume("floor")) {
            expectOpeningBracket("floor");
            return new FormulaNode.Floor(parseEnclosed(")"));
        }
        if (tryConsume("digitsum")) {
            expectOpeningBracket("digitsum");
            return new FormulaNode.DigitSum(parseEnclosed(")"));
        }
        if (HASHES.containsKey(text)) {
            return parseHashCall();
        }
        if (FUNCTIONS.containsKey(text)) {
            return parseKeyFunctionCall();
        }
        if (text.matches("h[0-9]+")) {
            return parseHashReference();
        }
        if (!text.matches("[xmi]|[0-9.].*")) {
            throw createSyntaxError(
                    peekIs(FormulaTokenizer.END)
                            ? "Something is missing at the end."
                            : "A number or a name is missing before this.");
        }
        FormulaNode node = text.matches("[xmi]") ? new FormulaNode.Variable(text) : parseNumber(text);
        tokenIndex++;
        return node;
    }

    private FormulaNode parseNumber(String text) {
        if (text.matches("[1-9][0-9]{0,2},[0-9]{3}|.*[.,].*[.,].*")) {
            throw createSyntaxError(
                    "This could have a decimal mark or a thousands mark. Leave out thousands marks, and write decimals with a point.");
        }
        return new FormulaNode.Constant(new BigDecimal(text.replace(',', '.')));
    }

    private FormulaNode parseHashReference() {
        String name = peek();
        int number = Integer.parseInt(name.substring(1));
        if (number < 1 || number > hash) {
            throw createSyntaxError(
                    hash == 0
                            ? "The first hash cannot use another."
                            : "This hash can use only those before it: "
                                    + (hash == 1 ? "h1." : "h1 to h" + hash + "."));
        }
        tokenIndex++;
        if (peekIs("(") && peekAhead(1).equals("x") && peekAhead(2).equals(")")) {
            tokenIndex += 3;
        }
        return new FormulaNode.Variable("h" + number);
    }

    private FormulaNode.KeyFunctionCall parseKeyFunctionCall() {
        KeyFunction function = requireNonNull(FUNCTIONS.get(peek()));
        tokenIndex++;
        expectOpeningBracket(EnumNames.format(function));
        KeyFunction inner = FUNCTIONS.get(peek());
        boolean hasInnerCall = inner != null && inner.isCharacterSelector() && !function.isCharacterSelector();
        if (!hasInnerCall && !tryConsume("x")) {
            throw createSyntaxError(
                    EnumNames.format(function) + " takes the key: " + EnumNames.format(function) + "(x).");
        }
        FormulaNode.KeyFunctionCall node = new FormulaNode.KeyFunctionCall(
                function, hasInnerCall ? Optional.of(parseKeyFunctionCall()) : Optional.empty());
        expectClosingBracket(")");
        return node;
    }

    private FormulaNode parseHashCall() {
        String name = peek();
        NamedHash namedHash = requireNonNull(HASHES.get(name));
        tokenIndex++;
        expectOpeningBracket(name);
        if (!tryConsume("x")
                || !(peekIs(")") || peekIs(FormulaTokenizer.END) || (peekIs(",") && namedHash.isSeeded()))) {
            throw createSyntaxError(name
                    + (namedHash.isSeeded()
                            ? " takes the key and a seed: " + name + "(x, i)."
                            : " takes only the key: " + name + "(x)."));
        }
        FormulaNode node = new FormulaNode.HashCall(
                namedHash, tryConsume(",") ? Optional.of(parseExpression()) : Optional.empty());
        expectClosingBracket(")");
        return node;
    }

    private FormulaNode parseEnclosed(String closing) {
        FormulaNode node = parseExpression();
        expectClosingBracket(closing);
        return node;
    }

    private void expectOpeningBracket(String function) {
        if (!tryConsume("(")) {
            throw createSyntaxError(function + " needs brackets: " + function + "(x).");
        }
    }

    private void expectClosingBracket(String closing) {
        if (!tryConsume(closing)) {
            throw createSyntaxError("A closing " + closing + " is missing here.");
        }
    }

    /** Returns whether a parenthesized mod follows, as in 2x + 3 (mod 5). */
    private boolean isBracketedModNext() {
        return peekIs("(") && peekAhead(1).equals("mod");
    }

    private boolean tryConsume(String text) {
        boolean matches = peekIs(text);
        tokenIndex += matches ? 1 : 0;
        return matches;
    }

    private boolean peekIs(String text) {
        return peek().equals(text);
    }

    private String peek() {
        return peekAhead(0);
    }

    private String peekAhead(int offset) {
        return tokens.get(Math.min(tokens.size() - 1, tokenIndex + offset)).text();
    }

    private SyntaxException createSyntaxError(String message) {
        return new SyntaxException(
                message, tokens.get(tokenIndex).from(), tokens.get(tokenIndex).to());
    }
}
