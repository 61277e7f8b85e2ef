package org.bloomscope.view.bloom;

import org.bloomscope.core.TraceEvent;
import org.bloomscope.core.bloom.BlockedEvent;
import org.bloomscope.script.playback.PlaybackSnapshot;
import org.bloomscope.view.messages.filter.CellNames;

final class BlockedMessages extends MultiTableMessages {
    @Override
    public String formatCaption(PlaybackSnapshot snapshot, TraceEvent event, boolean includeKeyNames) {
        return event.hasType(BlockedEvent.ENTERED)
                ? "One extra hash picks "
                        + CellNames.of(snapshot).getTable(event.cell()).name() + ". The others all stay inside it."
                : super.formatCaption(snapshot, event, includeKeyNames);
    }

    @Override
    protected String describeExcludedScope(PlaybackSnapshot snapshot) {
        return "it";
    }

    @Override
    public String describeHashResult(TraceEvent event) {
        return event.hasType(BlockedEvent.ENTERED) ? "stay inside" : super.describeHashResult(event);
    }

    @Override
    public String getTableNoun() {
        return "block";
    }
}
