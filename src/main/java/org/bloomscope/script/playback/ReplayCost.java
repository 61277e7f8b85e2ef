package org.bloomscope.script.playback;

import java.util.List;
import org.bloomscope.common.text.NumberRange;
import org.bloomscope.core.FilterKind;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.state.CommandExecutor;

/**
 * Estimates the cost of replaying steps from their commands, in hashed characters. It is used to move slow edits to the
 * background, report progress and reject oversized files.
 */
public final class ReplayCost {
    /** The approximate cost that fits in one frame. */
    private static final long FRAME_BUDGET = 25_000;

    private static final long STEP_OVERHEAD = 500;
    private static final int CUSTOM_HASH_FACTOR = 50;

    /** The cost per key, in cells, of recording which keys fit during a rebuild that may drop keys. */
    private static final int REINSERT_COST_PER_KEY = 20;

    private static final int SAMPLE_SIZE = 1_000;

    private final boolean exact;
    private FilterConfig config;
    private long keyCount;
    private long keyCharacterCount;
    private long initialHashCost;
    private long rebuiltCharacters;
    private long reworkedCells;

    private ReplayCost(DemoScript script, boolean exact) {
        this.exact = exact;
        config = script.config();
        script.definitions().forEach(definition -> addCommand(definition.command()));
    }

    public static ReplayCost of(DemoScript script) {
        return new ReplayCost(script, true);
    }

    /** Returns an estimate that is cheap enough for every edit: a long key list is extrapolated from its first keys. */
    static ReplayCost estimate(DemoScript script) {
        return new ReplayCost(script, false);
    }

    /**
     * Returns whether the steps after {@code completedSteps} could take longer than one frame. Any step may iterate
     * over every key in the set.
     */
    static boolean isSlow(DemoScript script, int completedSteps) {
        ReplayCost before = estimate(script.truncateAfter(completedSteps));
        return completedSteps < script.size()
                && Math.max(
                                before.computeHashCost(before.keyCharacterCount),
                                estimate(script).getTotal() - before.getTotal())
                        > FRAME_BUDGET;
    }

    /** Returns the number of characters rehashed by configuration changes, which the file size does not bound. */
    public long getRebuiltCharacters() {
        return rebuiltCharacters;
    }

    /** Returns the number of cells processed and retained by changes to filters that relocate keys or grow. */
    public long getReworkedCells() {
        return reworkedCells;
    }

    long getTotal() {
        return initialHashCost + rebuiltCharacters + reworkedCells;
    }

    void addCommand(Command command) {
        long characters = countCharacters(command.keys());
        initialHashCost += STEP_OVERHEAD + computeHashCost(characters);
        long passes = switch (command) {
            case Command.Configure configure -> {
                config = configure.config();
                rebuiltCharacters += computeHashCost(keyCharacterCount);
                reworkedCells += countCellsPerPass() == 0 ? 0 : REINSERT_COST_PER_KEY * keyCount;
                yield 1;
            }
            case Command.Combine _ -> {
                // The result is compared with a filter that is rebuilt from its keys.
                keyCount = Math.min(
                        FilterConfig.MAX_BITS, keyCount + command.keys().size());
                keyCharacterCount += characters;
                rebuiltCharacters += computeHashCost(keyCharacterCount);
                reworkedCells += config.getBitCount();
                yield 0;
            }
            case Command.Clear _, Command.Reset _, Command.Load _ -> {
                config = command instanceof Command.Reset ? FilterConfig.DEFAULT : config;
                keyCount = 0;
                keyCharacterCount = 0;
                yield 1;
            }
            case Command.Add _, Command.AddAll _ -> {
                keyCount = Math.min(
                        FilterConfig.MAX_BITS, keyCount + command.keys().size());
                keyCharacterCount += characters;
                yield Math.min(CommandExecutor.BATCH_COUNT, command.keys().size());
            }
            case Command.Remove _ -> 1;
            case Command.Check _, Command.CheckAll _, Command.Define _, Command.ShowNote _ -> 0;
        };
        reworkedCells += passes * countCellsPerPass();
    }

    private long computeHashCost(long characters) {
        return characters * (config.scheme().isAnyKeySupported() ? 1 : CUSTOM_HASH_FACTOR);
    }

    private long countCellsPerPass() {
        FilterKind kind = config.kind();
        return kind.getPlacement() == FilterKind.Placement.FIXED
                ? 0
                : Math.min(FilterConfig.MAX_BITS, kind.getCellCount(config.parameters(), keyCount));
    }

    private long countCharacters(List<String> keys) {
        if (keys instanceof NumberRange range) {
            return range.countCharacters();
        }
        return exact || keys.size() <= FRAME_BUDGET
                ? keys.stream().mapToLong(String::length).sum()
                : countCharacters(keys.subList(0, SAMPLE_SIZE)) * keys.size() / SAMPLE_SIZE;
    }
}
