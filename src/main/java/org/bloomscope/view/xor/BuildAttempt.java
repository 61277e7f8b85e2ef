package org.bloomscope.view.xor;

import java.util.ArrayList;
import java.util.List;
import org.bloomscope.common.text.LabelAbbreviator;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.core.Trace;
import org.bloomscope.core.TraceEvent;
import org.bloomscope.core.xor.SlotHasher;
import org.bloomscope.core.xor.XorEvent;
import org.bloomscope.core.xor.XorFilter;
import org.bloomscope.script.state.FilterState;

/**
 * One attempt to build an xor filter, reconstructed from the build's trace. Keys are indexed in insertion order.
 *
 * @param slots the three slots of each key
 * @param peeled the peel events in order, each with a slot and a key index
 */
record BuildAttempt(long seed, List<String> keys, List<List<Integer>> slots, List<TraceEvent> peeled) {
    /** The maximum number of keys whose hyperedges are drawn, one per series color. */
    static final int MAX_VISIBLE_KEYS = 6;

    /** Returns all build attempts of the filter in {@code state}. The last one succeeded. */
    static List<BuildAttempt> listAttempts(FilterState state) {
        List<String> keys = List.copyOf(state.getGroundTruth().toList());
        List<BuildAttempt> attempts = new ArrayList<>();
        List<List<Integer>> slots = new ArrayList<>();
        for (TraceEvent event :
                Trace.of(((XorFilter) state.getFilter())::replayBuild).events()) {
            if (event.hasType(XorEvent.LINKED)) {
                if (event.detail() == slots.size()) {
                    slots.add(new ArrayList<>());
                }
                slots.get(event.detail()).add((int) event.cell());
            } else if (event.hasType(XorEvent.SEEDED)) {
                attempts.add(new BuildAttempt(
                        state.getConfig().seed() + event.detail(), keys, List.copyOf(slots), new ArrayList<>()));
                slots.clear();
            } else if (event.hasType(XorEvent.PEELED)) {
                attempts.getLast().peeled().add(event);
            }
        }
        return attempts;
    }

    int getSlotsPerRow() {
        return (int) SlotHasher.computeRowLength(keys.size());
    }

    /** Returns a label such as "slot 2 of row 1". */
    String formatSlotName(int slot) {
        return "slot " + slot % getSlotsPerRow() + " of row " + (slot / getSlotsPerRow() + 1);
    }

    /** Returns a summary such as "4 keys in 12 slots, with seed 1". */
    String formatSubtitle() {
        return NumberFormats.formatCount(keys.size(), "key") + " in "
                + NumberFormats.formatCount((long) SlotHasher.ROW_COUNT * getSlotsPerRow(), "slot") + ", with seed "
                + seed;
    }

    LabelAbbreviator getKeyLabels() {
        return LabelAbbreviator.forKeyLists(List.of(keys));
    }

    String quoteKey(int keyIndex) {
        return getKeyLabels().quote(keys.get(keyIndex));
    }
}
