package org.bloomscope.script.state;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.core.CheckOutcome;
import org.bloomscope.core.Filter;
import org.bloomscope.core.FilterKind;
import org.bloomscope.core.Trace;
import org.bloomscope.core.hash.TableScheme;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.bloomscope.script.model.Command;

/** Executes commands against one state. */
public record CommandExecutor(FilterState state) {
    /** The number of batches in a bulk add, each of which gets a frame. */
    public static final int BATCH_COUNT = 10;

    /** Returns the result of {@code command} on {@code state}, which is not modified. */
    public CommandResult execute(Command command) {
        return switch (command) {
            case Command.Add add -> executeAdd(add);
            case Command.Check check -> executeCheck(check);
            case Command.Remove remove -> executeRemove(remove);
            case Command.AddAll list -> executeAddAll(list);
            case Command.CheckAll list -> executeCheckAll(list);
            case Command.Configure configure -> executeConfigure(configure);
            case Command.Define define -> executeDefine(define);
            case Command.Load(List<Integer> cells) ->
                CommandResult.of(FilterState.fromInitialArray(state.getConfig(), cells));
            case Command.Combine combine -> CommandResult.ofCombination(FilterCombination.of(state, combine));
            case Command.Reset _ ->
                CommandResult.of(FilterState.empty(FilterConfig.DEFAULT).withKeysAdded(FilterState.SAMPLE_KEYS));
            case Command.Clear _ -> CommandResult.of(FilterState.empty(state.getConfig()));
            case Command.ShowNote _ -> CommandResult.of(state);
        };
    }

    private CommandResult executeAdd(Command.Add add) {
        Filter changed = state.getFilter().copy();
        Trace trace = Trace.of(tracer -> changed.add(add.key(), tracer));
        Supplier<Optional<Trace>> traceSupplier = RecomputableTrace.of(
                trace, () -> Trace.of(tracer -> state.getFilter().copy().add(add.key(), tracer)));
        return trace.succeeded()
                ? CommandResult.ofTrace(state.withUpdatedFilter(changed, add.keys()), traceSupplier)
                : CommandResult.ofRejection(state, traceSupplier);
    }

    private CommandResult executeCheck(Command.Check check) {
        Supplier<Trace> checkSupplier = () -> state.getFilter().check(check.key());
        return CommandResult.ofTrace(state, RecomputableTrace.of(checkSupplier.get(), checkSupplier));
    }

    private CommandResult executeRemove(Command.Remove remove) {
        FilterKind kind = state.getConfig().kind();
        if (kind.getRemoval() == FilterKind.Removal.NONE) {
            throw new InvalidInputException(
                    "Cannot remove " + TextUtils.quote(remove.key()) + ": " + TextUtils.withArticle(kind.getName())
                            + " filter has no remove. Use the "
                            + FilterKindRegistry.ALL.stream()
                                    .filter(other -> other.getRemoval() != FilterKind.Removal.NONE)
                                    .map(FilterKind::getName)
                                    .sorted()
                                    .collect(Collectors.joining(" or "))
                            + " kind.");
        }
        Filter changed = state.getFilter().copy();
        Trace trace = Trace.of(tracer -> changed.remove(remove.key(), tracer));
        if (!trace.succeeded()) {
            return CommandResult.ofTrace(state, () -> Optional.of(trace));
        }
        FilterState after = state.withKeyRemoved(changed, remove.key());
        return CommandResult.ofRemoval(
                after, trace, new SoftLazy<>(() -> after.findNewFalseNegatives(state, remove.key())));
    }

    private CommandResult executeAddAll(Command.AddAll list) {
        List<String> keys = list.keys();
        int count = Math.min(BATCH_COUNT, keys.size());
        List<FilterState> intermediateStates = new ArrayList<>();
        FilterState current = state;
        BitSet rejectedIndexes = new BitSet();
        for (int batch = 0; batch < count; batch++) {
            int start = keys.size() * batch / count;
            FilterState.AddResult addResult =
                    current.tryAddKeys(keys.subList(start, keys.size() * (batch + 1) / count));
            addResult.rejectedIndexes().stream().forEach(index -> rejectedIndexes.set(start + index));
            current = addResult.after();
            intermediateStates.add(current);
        }
        return CommandResult.ofBatches(intermediateStates.subList(0, Math.max(0, count - 1)), current, rejectedIndexes);
    }

    private CommandResult executeCheckAll(Command.CheckAll list) {
        return CommandResult.ofOutcomes(
                state,
                list.keys().stream()
                        .collect(Collectors.groupingBy(
                                state::computeOutcome, () -> new EnumMap<>(CheckOutcome.class), Collectors.toList())));
    }

    private CommandResult executeConfigure(Command.Configure configure) {
        return CommandResult.of(
                configure.restoresDropped()
                        ? state.rebuild(configure.config())
                        : state.rebuildWithoutDropped(configure.config()));
    }

    private CommandResult executeDefine(Command.Define define) {
        if (!(state.getConfig().scheme() instanceof TableScheme table)) {
            throw new InvalidInputException("Only a table can give " + TextUtils.quote(define.key()) + " its indices.");
        }
        FilterConfig previous = state.getConfig();
        return CommandResult.of(state.withExtendedScheme(new FilterConfig(
                previous.kind(),
                previous.parameters(),
                table.withRow(define.key(), define.indexes()),
                previous.seed())));
    }
}
