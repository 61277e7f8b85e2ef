package org.bloomscope.exercise.grading;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The values of a multiple-choice field, sorted in natural order so that the index of the correct one is unbiased. */
public record ChoiceOptions<T extends Comparable<T>>(T correct, Map<T, ErrorType> distractors) {
    public static <T extends Comparable<T>> ChoiceOptions<T> of(T correct) {
        return new ChoiceOptions<>(correct, Map.of());
    }

    /** Returns these options with an incorrect {@code value} added, unless it is already present. */
    public ChoiceOptions<T> withDistractor(ErrorType errorType, T value) {
        Map<T, ErrorType> updated = new TreeMap<>(distractors);
        updated.putIfAbsent(value, errorType);
        updated.remove(correct);
        return new ChoiceOptions<>(correct, updated);
    }

    public List<T> getValues() {
        return Stream.concat(Stream.of(correct), distractors.keySet().stream())
                .sorted()
                .toList();
    }

    public ChoiceField toField() {
        return new ChoiceField(getValues().stream()
                .map(value -> Optional.ofNullable(distractors.get(value)))
                .toList());
    }
}
