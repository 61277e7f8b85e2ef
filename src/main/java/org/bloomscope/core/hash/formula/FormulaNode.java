package org.bloomscope.core.hash.formula;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Optional;
import java.util.stream.Stream;
import org.bloomscope.common.text.EnumNames;
import org.bloomscope.common.text.TextUtils;
import org.jspecify.annotations.Nullable;

/** A node in the syntax tree of a formula. */
sealed interface FormulaNode {
    Rational evaluate(EvaluationContext context);

    /** Formats this node. If {@code context} is not null, variables are replaced by their values. */
    String format(@Nullable EvaluationContext context);

    default int getPrecedence() {
        return Operator.PRIMARY_PRECEDENCE;
    }

    /** Returns this node and all of its descendants. */
    default Stream<FormulaNode> streamNodes() {
        return Stream.of(this);
    }

    /** Returns whether this node directly depends on the key, ignoring its descendants. */
    default boolean isKeyDependent() {
        return this instanceof KeyFunctionCall
                || this instanceof HashCall
                || (this instanceof Variable name && name.name().matches("x|h.*"));
    }

    private static String formatOperand(FormulaNode node, boolean parenthesize, @Nullable EvaluationContext context) {
        return parenthesize ? "(" + node.format(context) + ")" : node.format(context);
    }

    record Constant(BigDecimal number) implements FormulaNode {
        @Override
        public Rational evaluate(EvaluationContext context) {
            return Rational.of(number);
        }

        @Override
        public String format(@Nullable EvaluationContext context) {
            return number.toPlainString();
        }
    }

    /** A variable: x, m, i, or an earlier hash such as h1. */
    record Variable(String name) implements FormulaNode {
        static final Variable KEY = new Variable("x");
        static final Variable INDEX = new Variable("i");

        @Override
        public Rational evaluate(EvaluationContext context) {
            return switch (name) {
                case "x" -> Rational.of(new BigInteger(context.key()));
                case "m" -> Rational.of(context.size());
                case "i" -> Rational.of(context.getHashIndex());
                default -> Rational.of(context.previousHashes().get(Integer.parseInt(name.substring(1)) - 1));
            };
        }

        @Override
        public String format(@Nullable EvaluationContext context) {
            return context == null ? name : evaluate(context).formatAsOperand();
        }
    }

    /** A function of the key, or of one character of it. */
    record KeyFunctionCall(KeyFunction function, Optional<KeyFunctionCall> inner) implements FormulaNode {
        @Override
        public Rational evaluate(EvaluationContext context) {
            String argument = inner.map(innerCall -> Character.toString((int) innerCall.function.apply(context.key())))
                    .orElse(context.key());
            return context.recordStep(
                    () -> function.describeCalculation(argument), Rational.of(function.apply(argument)));
        }

        @Override
        public String format(@Nullable EvaluationContext context) {
            return EnumNames.format(function) + "("
                    + inner.map(innerCall -> innerCall.format(context))
                            .orElse(context == null ? "x" : TextUtils.quote(context.key()))
                    + ")";
        }
    }

    /** A call of a named hash function on the key. The seed is reduced modulo 2³². */
    record HashCall(NamedHash hash, Optional<FormulaNode> seed) implements FormulaNode {
        @Override
        public Rational evaluate(EvaluationContext context) {
            Optional<Rational> seedValue = seed.map(node -> node.evaluate(context));
            int intSeed = seedValue
                    .map(value -> value.toIntegerExact("a seed").intValue())
                    .orElse(0);
            return context.recordStep(
                    () -> formatCall(TextUtils.quote(context.key()), seedValue.map(Rational::format)),
                    Rational.of(hash.hashKey(context.key(), intSeed)));
        }

        @Override
        public String format(@Nullable EvaluationContext context) {
            return formatCall(
                    context == null ? "x" : TextUtils.quote(context.key()), seed.map(node -> node.format(context)));
        }

        private String formatCall(String key, Optional<String> seedText) {
            return EnumNames.format(hash) + "(" + key
                    + seedText.map(text -> ", " + text).orElse("") + ")";
        }

        @Override
        public Stream<FormulaNode> streamNodes() {
            return Stream.concat(Stream.of(this), seed.stream().flatMap(FormulaNode::streamNodes));
        }
    }

    /** The sum of the decimal digits of an integer. */
    record DigitSum(FormulaNode operand) implements FormulaNode {
        @Override
        public Rational evaluate(EvaluationContext context) {
            Rational number = operand.evaluate(context);
            int sum = number.toIntegerExact("digitsum")
                    .abs()
                    .toString()
                    .chars()
                    .map(digit -> digit - '0')
                    .sum();
            return context.recordStep(() -> "digitsum(" + number.format() + ")", Rational.of(sum));
        }

        @Override
        public String format(@Nullable EvaluationContext context) {
            return "digitsum(" + operand.format(context) + ")";
        }

        @Override
        public Stream<FormulaNode> streamNodes() {
            return Stream.concat(Stream.of(this), operand.streamNodes());
        }
    }

    record Floor(FormulaNode operand) implements FormulaNode {
        @Override
        public Rational evaluate(EvaluationContext context) {
            Rational exact = operand.evaluate(context);
            return context.recordStep(() -> "floor(" + exact.format() + ")", exact.floor());
        }

        @Override
        public String format(@Nullable EvaluationContext context) {
            return "floor(" + operand.format(context) + ")";
        }

        @Override
        public Stream<FormulaNode> streamNodes() {
            return Stream.concat(Stream.of(this), operand.streamNodes());
        }
    }

    record Negation(FormulaNode operand) implements FormulaNode {
        @Override
        public Rational evaluate(EvaluationContext context) {
            return operand.evaluate(context).negate();
        }

        @Override
        public String format(@Nullable EvaluationContext context) {
            return "−" + formatOperand(operand, operand.getPrecedence() <= Operator.UNARY_PRECEDENCE, context);
        }

        @Override
        public int getPrecedence() {
            return Operator.UNARY_PRECEDENCE;
        }

        @Override
        public Stream<FormulaNode> streamNodes() {
            return Stream.concat(Stream.of(this), operand.streamNodes());
        }
    }

    record BinaryOperation(FormulaNode left, Operator operator, FormulaNode right) implements FormulaNode {
        @Override
        public Rational evaluate(EvaluationContext context) {
            Rational leftValue = left.evaluate(context);
            Rational rightValue = right.evaluate(context);
            return context.recordStep(
                    () -> leftValue.formatAsOperand() + operator.symbol + rightValue.formatAsOperand(),
                    operator.apply(leftValue, rightValue));
        }

        /** Adds redundant parentheses around both operands of mod, so that the text is unambiguous. */
        @Override
        public String format(@Nullable EvaluationContext context) {
            int minPrecedence = operator == Operator.MOD
                    ? Operator.POWER.precedence
                    : operator == Operator.POWER ? Operator.PRIMARY_PRECEDENCE : operator.precedence;
            boolean implicitProduct = context == null
                    && operator == Operator.TIMES
                    && left instanceof Constant
                    && right instanceof Variable;
            return formatOperand(left, left.getPrecedence() < minPrecedence, context)
                    + (implicitProduct ? "" : operator.symbol)
                    + formatOperand(
                            right,
                            right.getPrecedence() < Math.max(minPrecedence, operator.precedence + 1)
                                    || right instanceof Negation,
                            context);
        }

        @Override
        public int getPrecedence() {
            return operator.precedence;
        }

        @Override
        public Stream<FormulaNode> streamNodes() {
            return Stream.of(Stream.<FormulaNode>of(this), left.streamNodes(), right.streamNodes())
                    .flatMap(nodes -> nodes);
        }
    }
}
