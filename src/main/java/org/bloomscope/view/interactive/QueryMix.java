package org.bloomscope.view.interactive;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * A sequence of non-member queries in which a fraction is replaced by members.
 *
 * @param members the members, repeated cyclically as needed
 */
record QueryMix(List<CheckedKey> nonMembers, List<CheckedKey> members, double memberFraction) {
    /** The selectable member fractions. They are denser near 0, where the false discovery rate changes fastest. */
    static final List<Double> SLIDER_VALUES = Stream.of(
                    0, 1, 2, 3, 4, 5, 7, 10, 14, 20, 25, 30, 40, 50, 70, 100, 140, 200, 250, 300, 400, 500)
            .map(thousandths -> thousandths / 1000.0)
            .toList();

    static final double MAX_MEMBER_FRACTION = SLIDER_VALUES.getLast();

    QueryMix withMemberFraction(double newFraction) {
        return new QueryMix(nonMembers, members, newFraction);
    }

    int findNearestSliderIndex() {
        return SLIDER_VALUES.indexOf(
                Collections.min(SLIDER_VALUES, Comparator.comparingDouble(value -> Math.abs(value - memberFraction))));
    }

    /** Returns the queries, with members distributed evenly among the non-members. */
    List<CheckedKey> interleaveKeys() {
        int totalCount = nonMembers.size();
        int memberCount = (int) Math.floor(memberFraction * totalCount + 0.5);
        List<CheckedKey> keys = new ArrayList<>();
        for (int index = 0, membersAdded = 0; index < totalCount; index++) {
            keys.add(
                    (index + 1) * memberCount / totalCount > membersAdded
                            ? members.get(membersAdded++ % members.size())
                            : nonMembers.get(index - membersAdded));
        }
        return keys;
    }
}
