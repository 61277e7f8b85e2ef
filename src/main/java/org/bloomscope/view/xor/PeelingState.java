package org.bloomscope.view.xor;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bloomscope.core.TraceEvent;

/**
 * The state of a build attempt that a learner peels in any order. Every order ends with the same remaining keys.
 *
 * @param visibleKeys the indexes of the keys that are drawn
 * @param remainingKeys the indexes of the keys that are not yet peeled
 */
record PeelingState(
        BuildAttempt attempt, List<Integer> visibleKeys, List<Integer> remainingKeys, List<PeelStep> steps) {
    record PeelStep(int slot, int keyIndex) {}

    /**
     * Creates the initial state. In a large filter, all but the last few keys start out peeled, in the order of the
     * actual build.
     */
    static PeelingState of(BuildAttempt attempt) {
        int keyCount = attempt.keys().size();
        Set<Integer> peeledKeys = attempt.peeled().stream()
                .limit(Math.max(0, keyCount - BuildAttempt.MAX_VISIBLE_KEYS))
                .map(TraceEvent::detail)
                .collect(Collectors.toSet());
        List<Integer> unpeeledKeys = IntStream.range(0, keyCount)
                .boxed()
                .filter(keyIndex -> !peeledKeys.contains(keyIndex))
                .toList();
        return new PeelingState(
                attempt,
                unpeeledKeys.subList(0, Math.min(unpeeledKeys.size(), BuildAttempt.MAX_VISIBLE_KEYS)),
                unpeeledKeys,
                List.of());
    }

    List<Integer> getKeysUsing(int slot) {
        return remainingKeys.stream()
                .filter(keyIndex -> attempt.slots().get(keyIndex).contains(slot))
                .toList();
    }

    /** Returns a slot that can be peeled, preferring the order of the actual build, or empty if there is none. */
    OptionalInt findPeelableSlot() {
        return IntStream.concat(
                        attempt.peeled().stream()
                                .filter(event -> visibleKeys.contains(event.detail()))
                                .mapToInt(event -> (int) event.cell()),
                        visibleKeys.stream()
                                .flatMap(keyIndex -> attempt.slots().get(keyIndex).stream())
                                .mapToInt(Integer::intValue))
                .filter(slot -> getKeysUsing(slot).size() == 1)
                .findFirst();
    }

    boolean isStuck() {
        return !remainingKeys.isEmpty() && findPeelableSlot().isEmpty();
    }

    /** Returns the state after peeling {@code slot}, which exactly one key must use. */
    PeelingState peelSlot(int slot) {
        int keyIndex = getKeysUsing(slot).getFirst();
        return new PeelingState(
                attempt,
                visibleKeys,
                remainingKeys.stream().filter(other -> other != keyIndex).toList(),
                Stream.concat(steps.stream(), Stream.of(new PeelStep(slot, keyIndex)))
                        .toList());
    }

    Optional<PeelStep> findStep(int slot) {
        return steps.stream().filter(step -> step.slot() == slot).findFirst();
    }
}
