package org.bloomscope.view.bloom;

import java.util.List;
import org.bloomscope.core.TraceEvent;
import org.bloomscope.core.bloom.BloomEvent;
import org.bloomscope.script.playback.PlaybackSnapshot;
import org.bloomscope.script.state.FilterState;
import org.bloomscope.view.messages.filter.CellNames;

/** Messages for a filter that stores each key in one of several tables, each of which has one row per hash function. */
public abstract class MultiTableMessages extends BloomMessages {
    /** Returns a phrase for what a single 0 bit rules out. */
    protected abstract String describeExcludedScope(PlaybackSnapshot snapshot);

    @Override
    public String formatCaption(PlaybackSnapshot snapshot, TraceEvent event, boolean includeKeyNames) {
        String location = " one bit, in its own row of "
                + CellNames.of(snapshot).getTable(event.cell()).name() + ".";
        return event.hasType(BloomEvent.READ)
                ? "Each hash reads" + location + " A single 0 would rule " + describeExcludedScope(snapshot) + " out."
                : "Each hash sets" + location;
    }

    @Override
    public List<String> formatKeyLocations(FilterState state, String key) {
        return state.getCellIndexes(key).stream()
                .limit(1)
                .map(cell -> CellNames.of(state).getTable(cell).name())
                .toList();
    }
}
