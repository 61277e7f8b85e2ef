package org.bloomscope.script.model;

import java.util.List;
import org.bloomscope.core.SetOperation;
import org.bloomscope.core.registry.FilterConfig;

/** An operation on the filter. Each is one step of a script. */
public sealed interface Command {

    /** Returns the keys that the command operates on. */
    default List<String> keys() {
        return List.of();
    }

    /** A command on a single key. */
    sealed interface KeyCommand extends Command {
        String key();

        @Override
        default List<String> keys() {
            return List.of(key());
        }
    }

    record Add(String key) implements KeyCommand {}

    /** Checks a key. If {@code ask} is true, playback pauses for a prediction before the cells are read. */
    record Check(String key, boolean ask) implements KeyCommand {
        public Check(String key) {
            this(key, false);
        }
    }

    record Remove(String key) implements KeyCommand {}

    record AddAll(List<String> keys) implements Command {}

    record CheckAll(List<String> keys) implements Command {}

    /**
     * Rebuilds the filter from the keys in the set.
     *
     * @param restoresDropped whether to retry keys that an earlier rebuild dropped. It is false for steps saved in formats 1
     *     and 2.
     */
    record Configure(FilterConfig config, boolean restoresDropped) implements Command {
        public Configure(FilterConfig config) {
            this(config, true);
        }
    }

    /** Assigns indexes to a new key in a table scheme. */
    record Define(String key, List<Integer> indexes) implements KeyCommand {}

    /** Replaces the filter with an array whose keys are unknown. */
    record Load(List<Integer> cells) implements Command {
        public Load {
            cells = List.copyOf(cells);
        }
    }

    /** Combines the filter with a second filter that has the same configuration and contains {@code keys}. */
    record Combine(SetOperation operation, List<String> keys) implements Command {}

    record Reset() implements Command {}

    record Clear() implements Command {}

    /** A no-op that keeps the previous step's display, so that a note or question can refer to it. */
    record ShowNote() implements Command {}
}
