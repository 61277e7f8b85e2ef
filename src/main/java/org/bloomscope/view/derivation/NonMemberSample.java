package org.bloomscope.view.derivation;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.bloomscope.core.Filter;

/**
 * The result of checking non-members against a filter.
 *
 * @param exampleKey the first false positive or, if there is none, the first non-member
 */
record NonMemberSample(int size, int falsePositiveCount, Optional<String> exampleKey) {
    private static final int MAX_SIZE = 4_000;

    static NonMemberSample measure(Filter filter, Stream<String> nonMembers) {
        List<String> keys = nonMembers.limit(MAX_SIZE).toList();
        List<String> falsePositives = keys.stream().filter(filter::mightContain).toList();
        return new NonMemberSample(
                keys.size(),
                falsePositives.size(),
                (falsePositives.isEmpty() ? keys : falsePositives).stream().findFirst());
    }
}
