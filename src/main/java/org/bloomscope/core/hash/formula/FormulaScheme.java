package org.bloomscope.core.hash.formula;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.SyntaxException;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.core.hash.HashScheme;
import org.bloomscope.core.math.FilterShape;
import org.jspecify.annotations.Nullable;

/**
 * A hash scheme with one user-defined formula per hash function. If the last formula uses i, it also defines all
 * further hash functions.
 */
public final class FormulaScheme implements HashScheme {
    public static final String NAME = "formula";
    public static final int MAX_FIRST_INDEX = 1_000_000;

    private static final Pattern INTEGER = Pattern.compile("[-+−]?\\p{Nd}+");

    private final List<HashFormula> formulas;
    private final int firstIndex;
    private final boolean numeric;

    private FormulaScheme(List<HashFormula> formulas, int firstIndex) {
        this.formulas = formulas;
        this.firstIndex = firstIndex;
        numeric = formulas.stream().anyMatch(formula -> formula.containsNode(FormulaNode.Variable.KEY::equals));
    }

    /** Parses stored formulas, whose interpretation must not change. */
    public static FormulaScheme of(List<String> storedTexts) {
        return parseAll(storedTexts, HashFormula::parse);
    }

    /** Parses newly entered formulas with {@link HashFormula#parseStrict}. */
    public static FormulaScheme parseStrict(List<String> texts) {
        return parseAll(texts, HashFormula::parseStrict);
    }

    /** Creates a scheme from {@code formulas}, each of which must have been parsed for its index in the list. */
    public static FormulaScheme fromFormulas(List<HashFormula> formulas) {
        return new FormulaScheme(List.copyOf(formulas), 0);
    }

    private static FormulaScheme parseAll(List<String> texts, BiFunction<String, Integer, HashFormula> parser) {
        if (texts.isEmpty() || texts.size() > FilterShape.MAX_HASHES) {
            throw new InvalidInputException("There must be 1 to 16 formulas, one for each hash, not "
                    + NumberFormats.formatCount(texts.size()) + ".");
        }
        return new FormulaScheme(
                IntStream.range(0, texts.size())
                        .mapToObj(hash -> {
                            try {
                                return parser.apply(texts.get(hash), hash);
                            } catch (SyntaxException error) {
                                throw error.withLocation(
                                        "h" + (hash + 1) + " = " + TextUtils.truncate(texts.get(hash), 40)
                                                + ", at character " + (error.getStartOffset() + 1));
                            }
                        })
                        .toList(),
                0);
    }

    /** Returns a copy in which i equals {@code first} in the first hash function. */
    public FormulaScheme withFirstIndex(long first) {
        if (first < 0 || first > MAX_FIRST_INDEX) {
            throw new InvalidInputException("The first value of i must be from 0 to "
                    + NumberFormats.formatCount(MAX_FIRST_INDEX) + ", not " + NumberFormats.formatCount(first) + ".");
        }
        return new FormulaScheme(formulas, (int) first);
    }

    public int getFirstIndex() {
        return firstIndex;
    }

    /** Formats the values of i for a zero-based range of hash functions: "i = 2", "i = 1, 2" or "i = 1 to 3". */
    public static String formatIndexRange(int firstIndex, int fromHash, int toHash) {
        return "i = " + (firstIndex + fromHash)
                + (toHash <= fromHash ? "" : (toHash == fromHash + 1 ? ", " : " to ") + (firstIndex + toHash));
    }

    public List<HashFormula> getFormulas() {
        return formulas;
    }

    /** Returns whether keys must be integers. */
    public boolean isNumeric() {
        return numeric;
    }

    @Override
    public String getName() {
        return NAME;
    }

    @Override
    public int getMaxHashCount() {
        return formulas.getLast().hasIndexVariable() ? FilterShape.MAX_HASHES : formulas.size();
    }

    @Override
    public int adjustHashCount(int requestedCount) {
        return getMaxHashCount() > formulas.size() ? Math.max(requestedCount, formulas.size()) : formulas.size();
    }

    @Override
    public boolean isAnyKeySupported() {
        return false;
    }

    @Override
    public String normalizeKey(String key) {
        return numeric && INTEGER.matcher(key).matches() ? new BigInteger(key.replace('−', '-')).toString() : key;
    }

    @Override
    public Optional<Stream<String>> getCandidateKeys() {
        if (numeric) {
            return Optional.of(IntStream.rangeClosed(1, Integer.MAX_VALUE).mapToObj(Integer::toString));
        }
        boolean requiresSingleLetter = formulas.stream()
                .anyMatch(formula -> formula.containsNode(node -> node instanceof FormulaNode.KeyFunctionCall call
                        && call.function().isSingleCharacterOnly()
                        && call.inner().isEmpty()));
        return requiresSingleLetter
                ? Optional.of(IntStream.rangeClosed('a', 'z').mapToObj(Character::toString))
                : Optional.empty();
    }

    @Override
    public long[] computeIndexes(String key, FilterShape shape) {
        return computeFirstIndexes(validateKey(key), shape.hashCount(), shape.cellCount()).stream()
                .mapToLong(Long::longValue)
                .toArray();
    }

    @Override
    public Calculation explainHash(String rawKey, int hash, long bitCount) {
        return createCalculation(rawKey, computeFirstIndexes(validateKey(rawKey), hash, bitCount), bitCount);
    }

    /** Returns the unreduced integer value of the first formula, for kinds that do not use it as an index. */
    public BigInteger evaluateFirstFormula(String key, long size) {
        return evaluateToInteger(createUntracedContext(validateKey(key), List.of(), size))
                .numerator();
    }

    public Calculation explainFirstFormula(String key, long size) {
        return buildCalculation(
                key, List.of(), size, context -> evaluateToInteger(context).format());
    }

    /** Returns the index from the next formula, given {@code previousHashes} as the values of h1, h2 and so on. */
    public long computeIndex(String key, List<Long> previousHashes, long size) {
        return computeIndex(createUntracedContext(key, previousHashes, size));
    }

    public Calculation createCalculation(String rawKey, List<Long> previousHashes, long size) {
        return buildCalculation(rawKey, previousHashes, size, context -> Long.toString(computeIndex(context)));
    }

    private Calculation buildCalculation(
            String rawKey, List<Long> previousHashes, long size, Function<EvaluationContext, String> evaluator) {
        List<Row> rows = new ArrayList<>();
        String key = validateKey(rawKey);
        int hash = previousHashes.size();
        EvaluationContext context = new EvaluationContext(
                key,
                size,
                firstIndex,
                previousHashes,
                (expression, result) -> rows.add(new Row("", expression.get(), result.format())));
        String value = evaluator.apply(context);
        FormulaNode node = getFormula(hash).getRoot();
        if (rows.isEmpty() || !rows.getLast().result().equals(value)) {
            rows.add(new Row("", node.format(context), value));
        }
        String name = "h" + (hash + 1);
        return new Calculation(
                name + "(x) = " + node.format(null)
                        + (getFormula(hash).hasIndexVariable() ? ", " + formatIndexRange(firstIndex, hash, hash) : "")
                        + "\n" + name
                        + "(" + TextUtils.abbreviate(key) + ") = " + node.format(context),
                rows);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof FormulaScheme scheme
                && formulas.equals(scheme.formulas)
                && firstIndex == scheme.firstIndex;
    }

    @Override
    public int hashCode() {
        return 31 * formulas.hashCode() + firstIndex;
    }

    private HashFormula getFormula(int hash) {
        return formulas.get(Math.min(hash, formulas.size() - 1));
    }

    private String validateKey(String key) {
        if (numeric && !INTEGER.matcher(key).matches()) {
            throw new InvalidInputException(
                    TextUtils.quote(key)
                            + " is not a whole number, and these formulas use x as one. Type a number: only formulas with len(x) or sum(x) take words.");
        }
        return normalizeKey(key);
    }

    private List<Long> computeFirstIndexes(String key, int count, long bitCount) {
        List<Long> indexes = new ArrayList<>();
        EvaluationContext context = createUntracedContext(key, indexes, bitCount);
        while (indexes.size() < count) {
            indexes.add(computeIndex(context));
        }
        return indexes;
    }

    private EvaluationContext createUntracedContext(String key, List<Long> previousHashes, long size) {
        return new EvaluationContext(key, size, firstIndex, previousHashes, (_, _) -> {});
    }

    private long computeIndex(EvaluationContext context) {
        Rational value = evaluateToInteger(context);
        Rational index = value.mod(Rational.of(context.size()));
        if (!index.equals(value)) {
            context.recordStep(() -> value.formatAsOperand() + " mod " + context.size() + ", to fit", index);
        }
        return index.numerator().longValueExact();
    }

    private Rational evaluateToInteger(EvaluationContext context) {
        int hash = context.previousHashes().size();
        try {
            Rational exact = getFormula(hash).getRoot().evaluate(context);
            return exact.isInteger()
                    ? exact
                    : context.recordStep(() -> exact.format() + ", rounded down", exact.floor());
        } catch (ArithmeticException e) {
            throw new InvalidInputException(
                    "For " + TextUtils.quote(context.key()) + ", h" + (hash + 1) + " " + e.getMessage() + ".");
        }
    }
}
