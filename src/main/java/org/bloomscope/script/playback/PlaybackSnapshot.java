package org.bloomscope.script.playback;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.bloomscope.core.Filter;
import org.bloomscope.core.Trace;
import org.bloomscope.core.TraceEvent;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.playback.Frame.Phase;
import org.bloomscope.script.playback.HashProgress.Status;
import org.bloomscope.script.state.FilterState;

/**
 * The state at one playhead position. Every panel renders from this snapshot alone.
 *
 * @param displayedStep the step whose key and verdict are displayed: {@code step}, or an earlier one if {@code step} is only
 *     a note
 * @param arrived whether the frame's index in flight has reached its cell
 */
public record PlaybackSnapshot(
        int stepNumber, ExecutedStep step, Frame frame, ExecutedStep displayedStep, boolean arrived) {
    public static final int NO_HASH = TraceEvent.NO_HASH;

    /** Returns the last complete state. {@link #computeCells()} also includes the current key's partial changes. */
    public FilterState getState() {
        if (frame.phase() == Phase.INTERMEDIATE) {
            return step.getResult().intermediateStates().get(frame.count() - 1);
        }
        return isFinished() ? displayedStep.getStateAfter() : displayedStep.getStateBefore();
    }

    /** Returns whether the displayed step has reached its verdict. */
    public boolean isFinished() {
        return frame.isFinished() || step.isNoteOnly();
    }

    /** Returns the filter whose tables are displayed, which an add may have grown or rebuilt. */
    public Filter getFilter() {
        return (frame.phase() == Phase.EVENT && step.getCommand() instanceof Command.Add
                        ? step.getStateAfter()
                        : getState())
                .getFilter();
    }

    public int[] computeCells() {
        int[] cells = new int[(int) getFilter().getShape().cellCount()];
        Filter filter = getState().getFilter();
        IntStream.range(0, (int) filter.getShape().cellCount()).forEach(cell -> cells[cell] = filter.getCell(cell));
        for (TraceEvent event : getCompletedEvents()) {
            if (event.type().isReset()) {
                Arrays.fill(cells, 0);
            } else if (event.isCellChange()) {
                cells[(int) event.cell()] = event.after();
            }
        }
        return cells;
    }

    /** Returns the trace event of this frame, if any. */
    public Optional<TraceEvent> getCurrentEvent() {
        return frame.phase() == Phase.EVENT ? Optional.of(getEvents().get(frame.count() - 1)) : Optional.empty();
    }

    private List<TraceEvent> getEvents() {
        return displayedStep.getResult().getTrace().map(Trace::events).orElse(List.of());
    }

    /** Returns the key whose hashes are displayed, if any. */
    public Optional<String> getKey() {
        return displayedStep
                .getResult()
                .getTrace()
                .map(_ -> displayedStep.getCommand().keys().getFirst());
    }

    /** Returns the completed events of the current key. */
    public List<TraceEvent> getCompletedEvents() {
        List<TraceEvent> events = getEvents();
        return isFinished()
                ? events
                : events.subList(
                        0, frame.phase() != Phase.EVENT ? 0 : arrived ? frame.count() : countCompletedEvents());
    }

    /** Returns the completed events and the event in progress. */
    public List<TraceEvent> getStartedEvents() {
        return isFinished() ? getEvents() : getEvents().subList(0, frame.phase() == Phase.EVENT ? frame.count() : 0);
    }

    /** Returns the events completed since the current pass over the key's hashes began. */
    public List<TraceEvent> getCompletedEventsInPass() {
        return getCurrentEvent().filter(event -> event.type().isPassStart()).isPresent()
                ? List.of()
                : Trace.getEventsSinceLast(getCompletedEvents(), TraceEvent.Type::isPassStart);
    }

    /** Counts the completed events. The current event is included only if it has no target to animate toward. */
    private int countCompletedEvents() {
        return frame.count() - (getCurrentEvent().orElseThrow().getTarget() == TraceEvent.Target.NOTHING ? 0 : 1);
    }

    /** Returns the index of the hash animated in this frame, or {@link #NO_HASH}. */
    public int getActiveHashIndex() {
        return getCurrentEvent().map(TraceEvent::hash).orElse(frame.hasFlyingIndex() ? frame.count() - 1 : NO_HASH);
    }

    /** Returns the progress of each hash of the current key, or an empty list if there is no key. */
    public List<HashProgress> getHashProgress() {
        List<TraceEvent> completedEvents = getCompletedEventsInPass();
        return displayedStep.getResult().getTrace().map(Trace::hashes).orElse(List.of()).stream()
                .map(hashEvent -> computeProgress(hashEvent, completedEvents))
                .toList();
    }

    private HashProgress computeProgress(TraceEvent hashEvent, List<TraceEvent> completedEvents) {
        int hash = hashEvent.hash();
        // The changes of a rejected key are rolled back.
        boolean rolledBack = completedEvents.size() == getEvents().size()
                && !displayedStep.getResult().rejectedIndexes().isEmpty();
        Optional<TraceEvent> latest = completedEvents.stream()
                .filter(event -> event.hash() == hash && !(rolledBack && event.isCellChange()))
                .reduce((_, later) -> later);
        if (hash == getActiveHashIndex() && !arrived) {
            return new HashProgress(
                    hashEvent, (int) getCurrentEvent().orElse(hashEvent).cell(), Status.MOVING, Optional.empty());
        }
        if (latest.isPresent()) {
            return new HashProgress(hashEvent, (int) latest.get().cell(), Status.ARRIVED, latest);
        }
        // A build places all keys at once, so this key's indexes are known only afterward.
        boolean isReadPending = isFinished()
                ? completedEvents.stream().anyMatch(event -> event.type().isReset())
                : frame.phase() != Phase.EVENT && hash < frame.count();
        // A table that the add will create does not exist yet.
        int index = hashEvent.cell() < getFilter().getShape().cellCount() ? (int) hashEvent.cell() : 0;
        return new HashProgress(
                hashEvent,
                index,
                isReadPending ? Status.READ_PENDING : isFinished() ? Status.NEVER_READ : Status.WAITING,
                Optional.empty());
    }
}
