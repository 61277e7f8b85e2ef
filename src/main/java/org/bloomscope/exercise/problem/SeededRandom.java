package org.bloomscope.exercise.problem;

import com.dynatrace.hash4j.hashing.Hashing;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * A seeded random source. The sequence of {@link Random} is fixed by its specification, so a seed gives the same values
 * on every Java version.
 */
public final class SeededRandom {
    private final Random random;

    /** Creates a random source. Seeds that differ in any element give unrelated sequences. */
    public SeededRandom(long... seed) {
        random =
                new Random(Hashing.komihash5_0().hashStream().putLongArray(seed).getAsLong());
    }

    /** Returns a random integer from {@code min} to {@code max}, inclusive. */
    public int nextIntBetween(int min, int max) {
        return min + random.nextInt(max - min + 1);
    }

    public <T> T chooseOne(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    public List<Integer> nextDistinctInts(int count, int min, int max) {
        return Stream.generate(() -> nextIntBetween(min, max))
                .distinct()
                .limit(count)
                .toList();
    }

    /** Calls {@code generator} until its result satisfies {@code isSuitable}, and returns that result. */
    public static <T> T generateUntil(Supplier<T> generator, Predicate<T> isSuitable) {
        return Stream.generate(generator).filter(isSuitable).findFirst().orElseThrow();
    }
}
