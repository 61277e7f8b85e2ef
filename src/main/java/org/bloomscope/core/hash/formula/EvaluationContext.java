package org.bloomscope.core.hash.formula;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Supplier;

/**
 * The variable values for one evaluation of a formula.
 *
 * @param firstIndex the value of {@code i} in the first hash function
 * @param previousHashes the indexes from the preceding hash functions
 * @param stepListener receives each calculation step, with a lazily built description
 */
record EvaluationContext(
        String key,
        long size,
        int firstIndex,
        List<Long> previousHashes,
        BiConsumer<Supplier<String>, Rational> stepListener) {
    int getHashIndex() {
        return firstIndex + previousHashes.size();
    }

    Rational recordStep(Supplier<String> expression, Rational result) {
        stepListener.accept(expression, result);
        return result;
    }
}
