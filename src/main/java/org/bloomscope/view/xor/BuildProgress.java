package org.bloomscope.view.xor;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import org.bloomscope.core.Trace;
import org.bloomscope.core.TraceEvent;
import org.bloomscope.core.xor.XorEvent;
import org.bloomscope.script.playback.PlaybackSnapshot;

/** The state of the latest build attempt after a prefix of its trace events. Keys are indexed from 0. */
final class BuildProgress {
    private final List<String> keys;
    private final List<TraceEvent> attemptEvents;
    private final List<TraceEvent> links;

    /** Returns the progress at {@code snapshot}, or empty if no build is running. */
    static Optional<BuildProgress> of(PlaybackSnapshot snapshot) {
        return snapshot.getCurrentEvent()
                .filter(_ -> snapshot.getStartedEvents().getFirst().hasType(XorEvent.LINKED))
                .map(_ -> new BuildProgress(
                        snapshot.getStartedEvents(),
                        snapshot.step().getStateAfter().getGroundTruth().toList()));
    }

    private BuildProgress(List<TraceEvent> events, List<String> keys) {
        this.keys = keys;
        attemptEvents = Trace.getEventsSinceLast(events, XorEvent.SEEDED::equals);
        int end = events.size() - attemptEvents.size();
        int start = end;
        while (start > 0 && events.get(start - 1).hasType(XorEvent.LINKED)) {
            start--;
        }
        links = events.subList(start, end);
    }

    TraceEvent getLastEvent() {
        return attemptEvents.getLast();
    }

    List<String> getKeys() {
        return keys;
    }

    String getKey(int keyIndex) {
        return keys.get(keyIndex);
    }

    /** Returns the index of the key that is being peeled or assigned, if any. */
    OptionalInt getCurrentKeyIndex() {
        return getLastEvent().getTarget() == TraceEvent.Target.CELL
                ? OptionalInt.of(getLastEvent().detail())
                : OptionalInt.empty();
    }

    List<Long> getCells(int keyIndex) {
        return links.stream()
                .filter(link -> link.detail() == keyIndex)
                .map(TraceEvent::cell)
                .toList();
    }

    /** Returns the peel events so far, in order, each with a cell and a key index. */
    List<TraceEvent> getPeelEvents() {
        return attemptEvents.stream()
                .filter(event -> event.hasType(XorEvent.PEELED))
                .toList();
    }

    List<TraceEvent> getAssignEvents() {
        return attemptEvents.stream()
                .filter(event -> event.hasType(XorEvent.ASSIGNED))
                .toList();
    }

    /**
     * Returns the indexes of the unpeeled keys that use each cell, including the key that is currently being peeled.
     */
    Map<Long, List<Integer>> getKeysByCell() {
        Set<Integer> peeledKeys = getPeelEvents().stream()
                .filter(event -> !event.equals(getLastEvent()))
                .map(TraceEvent::detail)
                .collect(Collectors.toSet());
        return links.stream()
                .filter(link -> !peeledKeys.contains(link.detail()))
                .collect(Collectors.groupingBy(
                        TraceEvent::cell, Collectors.mapping(TraceEvent::detail, Collectors.toList())));
    }

    List<String> getOwners(long cell) {
        return getPeelEvents().stream()
                .filter(event -> event.cell() == cell)
                .map(event -> getKey(event.detail()))
                .toList();
    }
}
