package org.bloomscope.core;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Predicate;

/**
 * The events that one filter operation produced for a key.
 *
 * @param hashes the result of each hash function
 * @param events the subsequent events, in order
 * @param succeeded whether a check was positive, or an insertion or removal was accepted
 */
public record Trace(List<TraceEvent> hashes, List<TraceEvent> events, boolean succeeded) {
    public static Trace of(Predicate<Tracer> operation) {
        List<TraceEvent> hashes = new ArrayList<>();
        List<TraceEvent> events = new ArrayList<>();
        boolean succeeded = operation.test(
                (type, hash, cell, before, after, detail) -> (type instanceof TraceEvent.HashRole ? hashes : events)
                        .add(new TraceEvent(type, hash, cell, before, after, detail)));
        return new Trace(List.copyOf(hashes), List.copyOf(events), succeeded);
    }

    /**
     * Returns the cell indexes that the hashes produced. If they select only tables, returns the first cell index of
     * each table.
     */
    public List<Long> getIndexes() {
        boolean hasCellHashes = hashes.stream().anyMatch(hash -> hash.hasType(TraceEvent.HashRole.TO_CELL));
        return hashes.stream()
                .filter(hash ->
                        hash.hasType(hasCellHashes ? TraceEvent.HashRole.TO_CELL : TraceEvent.HashRole.TO_TABLE))
                .map(TraceEvent::cell)
                .toList();
    }

    public List<TraceEvent> getEventsOfType(TraceEvent.Type type) {
        return events.stream().filter(event -> event.hasType(type)).toList();
    }

    public boolean hasEvent(TraceEvent.Type type) {
        return events.stream().anyMatch(event -> event.hasType(type));
    }

    /** Returns the distinct cell indexes of the events of {@code type}, in order. */
    public List<Long> getCells(TraceEvent.Type type) {
        return events.stream()
                .filter(event -> event.hasType(type))
                .map(TraceEvent::cell)
                .distinct()
                .toList();
    }

    /** Returns the number of cells or buckets that a check read. */
    public int countReads() {
        return (int) events.stream().filter(event -> event.type().isRead()).count();
    }

    public TraceEvent getLastEvent() {
        return events.getLast();
    }

    /**
     * Returns the indexes of the cells that determined the result of a check, which are those read in its last pass.
     */
    public List<Long> getDecidingCells() {
        return getEventsSinceLast(events, TraceEvent.Type::isPassStart).stream()
                .filter(event -> event.getTarget() == TraceEvent.Target.CELL)
                .map(TraceEvent::cell)
                .toList();
    }

    /**
     * Returns the suffix of {@code events} that starts at the last event whose type matches {@code typeFilter}, or all
     * events if none matches.
     */
    public static List<TraceEvent> getEventsSinceLast(List<TraceEvent> events, Predicate<TraceEvent.Type> typeFilter) {
        int start = events.size() - 1;
        while (start > 0 && !typeFilter.test(events.get(start).type())) {
            start--;
        }
        return events.subList(Math.max(0, start), events.size());
    }

    public OptionalInt getFingerprint() {
        return hashes.stream()
                .filter(hash -> hash.hasType(TraceEvent.HashRole.TO_FINGERPRINT))
                .mapToInt(TraceEvent::detail)
                .findFirst();
    }
}
