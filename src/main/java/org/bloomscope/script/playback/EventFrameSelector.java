package org.bloomscope.script.playback;

import java.util.List;
import java.util.stream.IntStream;
import org.bloomscope.core.TraceEvent;

/**
 * Selects the trace events that get a frame. A long run of moves gets one frame for each of its first events, and the
 * rest are sampled.
 */
final class EventFrameSelector {
    private static final int MAX_CONSECUTIVE_FRAMES = 8;
    private static final int MAX_JUMPS = 4;

    private EventFrameSelector() {}

    /** Returns the cumulative number of {@code events} at each frame. */
    static int[] selectEventCounts(List<TraceEvent> events) {
        IntStream.Builder eventCounts = IntStream.builder();
        for (int start = 0, end; start < events.size(); start = end) {
            TraceEvent first = events.get(start);
            end = start + 1;
            while (end < events.size()
                    && first.hash() == TraceEvent.NO_HASH
                    && events.get(end).hasType(first.type())) {
                end++;
            }
            if (!first.type().isMergedWithNext()) {
                int consecutiveEnd = Math.min(end, start + MAX_CONSECUTIVE_FRAMES);
                IntStream.rangeClosed(start + 1, consecutiveEnd).forEach(eventCounts);
                int jumps = Math.min(MAX_JUMPS, end - consecutiveEnd);
                for (int jump = 1; jump <= jumps; jump++) {
                    eventCounts.add(consecutiveEnd + (end - consecutiveEnd) * jump / jumps);
                }
            }
        }
        return eventCounts.build().toArray();
    }
}
