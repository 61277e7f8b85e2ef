package org.bloomscope.script.playback;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.state.FilterState;
import org.bloomscope.script.suggestion.CommonWords;

/** Seeded random commands, for the tests that replay them. */
public final class RandomCommands {
    private RandomCommands() {}

    public static Command generateCommand(Random random, FilterState state) {
        String key = CommonWords.ALL.get(random.nextInt(25));
        List<String> keys = CommonWords.ALL.subList(random.nextInt(10), 10 + random.nextInt(25));
        return switch (random.nextInt(14)) {
            case 0, 1, 2, 3 -> new Command.Add(key);
            case 4, 5 -> new Command.Check(key, random.nextBoolean());
            case 6, 7, 8 ->
                state.getConfig().kind().equals(FilterKindRegistry.parseKind("standard"))
                        ? new Command.ShowNote()
                        : new Command.Remove(key);
            case 9 -> new Command.AddAll(keys);
            case 10 -> new Command.CheckAll(keys);
            case 11, 12 ->
                new Command.Configure(generateConfig(random).withKind(FilterKindRegistry.ALL.get(random.nextInt(3))));
            default -> random.nextBoolean() ? new Command.Reset() : new Command.Clear();
        };
    }

    public static FilterConfig generateConfig(Random random) {
        FilterConfig config =
                FilterConfig.DEFAULT.withBits(1 + random.nextInt(200)).withHashes(1 + random.nextInt(5));
        return random.nextBoolean() ? config.withSeed(random.nextLong()) : config;
    }

    public static List<Object> extractContents(FilterState state) {
        return List.of(
                state.getConfig(),
                IntStream.range(0, state.getConfig().getBitCount())
                        .mapToObj(state.getFilter()::getCell)
                        .toList(),
                state.getGroundTruth()
                        .streamKeys()
                        .map(key -> key + state.getGroundTruth().getOccurrenceCount(key))
                        .toList());
    }
}
