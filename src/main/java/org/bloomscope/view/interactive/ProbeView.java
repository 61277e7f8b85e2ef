package org.bloomscope.view.interactive;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.bloomscope.common.text.EnumNames;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.TextUtils;

/** The part of a {@link ProbeFigure}'s animation that a step plays. */
enum ProbeView {
    /** One rejected key, one key that passes, and then the batch. */
    ALL("all"),
    REJECTED_KEY("stopped"),
    PASSING_KEY("passed"),
    BATCH("crowd");

    private final String storedName;

    ProbeView(String storedName) {
        this.storedName = storedName;
    }

    static ProbeView parse(String storedName) {
        return EnumNames.parse(List.of(values()), view -> view.storedName, "view", storedName);
    }

    boolean includesBatch() {
        return this == ALL || this == BATCH;
    }

    /**
     * Selects the keys that are shown by name.
     *
     * @throws InvalidInputException if this view shows only one key, and {@code keys} has none with that result
     */
    List<CheckedKey> selectExamples(List<CheckedKey> keys) {
        // A key that is rejected at the second probe shows both a 1 and a 0.
        Optional<CheckedKey> rejectedKey = keys.stream()
                .filter(key -> key.probeIndex() == 1)
                .findFirst()
                .or(() -> keys.stream().filter(key -> !key.hasPassed()).findFirst());
        Optional<CheckedKey> passingKey = keys.stream()
                .filter(CheckedKey::isFalsePositive)
                .findFirst()
                .or(() -> keys.stream().filter(CheckedKey::hasPassed).findFirst());
        return switch (this) {
            case ALL -> Stream.concat(rejectedKey.stream(), passingKey.stream()).toList();
            case REJECTED_KEY -> List.of(rejectedKey.orElseThrow(() -> createMissingKeyError(keys.size())));
            case PASSING_KEY -> List.of(passingKey.orElseThrow(() -> createMissingKeyError(keys.size())));
            case BATCH -> List.of();
        };
    }

    private InvalidInputException createMissingKeyError(int keyCount) {
        return new InvalidInputException("The view " + TextUtils.quote(storedName) + " needs a key that " + storedName
                + ", but there is none among the " + NumberFormats.formatCount(keyCount, "key") + " checked.");
    }
}
