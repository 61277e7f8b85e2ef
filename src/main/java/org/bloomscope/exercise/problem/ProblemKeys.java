package org.bloomscope.exercise.problem;

import java.util.List;

/** The words that problems use as keys. Changing them would change the worksheets that a seed generates. */
final class ProblemKeys {
    private static final List<String> ALL = List.of(
            ("ox ant bee cat dog owl bear crab duck frog wolf camel horse koala mouse zebra badger donkey monkey rabbit"
                            + " turtle cheetah dolphin giraffe penguin elephant flamingo kangaroo butterfly crocodile")
                    .split(" ", -1));

    private ProblemKeys() {}

    /** Returns {@code count} distinct random keys. */
    static List<String> sampleKeys(SeededRandom random, int count) {
        return random.nextDistinctInts(count, 0, ALL.size() - 1).stream()
                .map(ALL::get)
                .toList();
    }
}
