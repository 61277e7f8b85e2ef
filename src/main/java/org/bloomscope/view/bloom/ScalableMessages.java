package org.bloomscope.view.bloom;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.core.Trace;
import org.bloomscope.core.TraceEvent;
import org.bloomscope.core.bloom.ScalableEvent;
import org.bloomscope.core.bloom.ScalableFilter;
import org.bloomscope.core.bloom.StageState;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.playback.ExecutedStep;
import org.bloomscope.script.playback.PlaybackSnapshot;
import org.bloomscope.view.messages.filter.CellNames;
import org.bloomscope.view.messages.filter.RejectionReason;
import org.bloomscope.view.messages.filter.ResultExplanations;

final class ScalableMessages extends MultiTableMessages {
    static String formatFill(StageState stage) {
        return NumberFormats.formatPercent(stage.getFillRatio()) + " set";
    }

    static String formatRate(StageState stage) {
        return "rate " + NumberFormats.formatRateOrZero(stage.computeActualRate());
    }

    @Override
    public ResultExplanations createExplanations(ExecutedStep step) {
        return new ScalableExplanations(step);
    }

    @Override
    public String formatCaption(PlaybackSnapshot snapshot, TraceEvent event, boolean includeKeyNames) {
        if (!(event.type() instanceof ScalableEvent type)) {
            return super.formatCaption(snapshot, event, includeKeyNames);
        }
        CellNames cells = CellNames.of(snapshot);
        String stage = cells.getTable(event.cell()).name();
        String previousStage = TextUtils.capitalize(
                cells.getTable(Math.max(0, event.cell() - 1)).name());
        return switch (type) {
            case ENTERED ->
                event.cell() == 0
                        ? "The key could be in any stage, so the check visits each in turn."
                        : previousStage + " said no, so on to " + stage + ".";
            case STAGE_ADDED ->
                previousStage + " has all its keys, so " + stage + " appears, with capacity for "
                        + NumberFormats.formatCount(event.detail(), "key") + " at half the rate.";
            case CELL_LIMIT_REACHED -> RejectionReason.CELL_LIMIT_MESSAGE;
        };
    }

    @Override
    protected String describeExcludedScope(PlaybackSnapshot snapshot) {
        return snapshot.getFilter().getTables().size() > 1 ? "that stage" : "it";
    }

    @Override
    public String describeConfig(FilterConfig config) {
        return super.describeConfig(config) + " to start";
    }

    /** If the filter grew while adding a list, earlier keys are in earlier stages. A check has cells in every stage. */
    @Override
    public List<Long> getReportedCells(ExecutedStep step, String key, Trace check) {
        return switch (step.getCommand()) {
            case Command.Add _ -> check.getIndexes();
            case Command.AddAll _ -> step.getStateAfter().getCellIndexes(key);
            case Command _ -> {
                Stream<Long> earlierIndexes = ((ScalableFilter)
                                step.getStateAfter().getFilter())
                        .computeEarlierStageIndexes(key).stream()
                                .flatMapToLong(Arrays::stream)
                                .boxed();
                yield Stream.concat(earlierIndexes, check.getIndexes().stream()).toList();
            }
        };
    }
}
