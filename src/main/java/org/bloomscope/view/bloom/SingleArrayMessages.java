package org.bloomscope.view.bloom;

import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.core.TraceEvent;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.script.playback.PlaybackSnapshot;

/** Messages for a filter with a single array, in which each hash value is directly a cell index. */
public class SingleArrayMessages extends BloomMessages {
    @Override
    public String formatCaption(PlaybackSnapshot snapshot, TraceEvent event, boolean includeKeyNames) {
        return "";
    }

    /** Returns a summary such as "32 bits and 3 classic hashes". */
    @Override
    public String describeConfig(FilterConfig config) {
        return NumberFormats.formatCount(config.getBitCount(), config.kind().getCellName()) + " and "
                + (config.scheme().isAnyKeySupported()
                        ? NumberFormats.formatCount(
                                config.getHashCount(), config.scheme().getName() + " hash")
                        : NumberFormats.formatCount(config.getHashCount(), "custom hash"));
    }

    @Override
    public boolean shouldPrintTableNames() {
        return false;
    }
}
