package org.bloomscope.view.bloom;

import java.util.List;
import org.bloomscope.common.text.EnumNames;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.core.FilterParameters;
import org.bloomscope.core.ParameterSpec;
import org.bloomscope.core.bloom.BlockedKind;
import org.bloomscope.core.bloom.PartitionedFilter;
import org.bloomscope.script.model.Scene;
import org.bloomscope.script.state.FilterState;
import org.bloomscope.view.interactive.model.InteractiveFigure;
import org.bloomscope.view.messages.filter.FilterMessages;
import org.bloomscope.view.messages.filter.RateCalculation;

public record BlockedKindView(BlockedKind kind) implements BloomKindView {
    @Override
    public String getSummary() {
        return "Fast, since a check reads one block. It takes more memory for the same rate.";
    }

    @Override
    public FilterMessages getMessages() {
        return new BlockedMessages();
    }

    @Override
    public InteractiveFigure createCloseUp(FilterState state, Scene.CloseUp inputs) {
        return switch (EnumNames.parse(
                BlockedCloseUpType.class,
                "view",
                inputs.view().orElse(EnumNames.format(BlockedCloseUpType.MEMORY_ACCESSES)))) {
            case MEMORY_ACCESSES -> MemoryAccessFigure.of(state, inputs.check().map(TextUtils::normalizeKey));
            case BLOCK_LOAD -> BlockLoadFigure.of(state);
        };
    }

    @Override
    public RateCalculation explainRate(FilterParameters parameters, long keyCount, String keyNoun) {
        long rowBits = kind.getHashRange(parameters);
        long rowCount = parameters.get(ParameterSpec.HASHES);
        double meanLoad = (double) keyCount / parameters.get(BlockedKind.BLOCKS);
        return new RateCalculation(
                NumberFormats.formatCount(parameters.get(BlockedKind.BLOCKS), "block") + " of $k$ = "
                        + NumberFormats.formatCount(rowCount, "row") + " of "
                        + NumberFormats.formatCount(rowBits, "bit") + ", $n$ = "
                        + NumberFormats.formatCount(keyCount, keyNoun),
                List.of(
                        new RateCalculation.Line(
                                "A non-member reads one block. If that holds $j$ " + NumberFormats.pluralize(keyNoun)
                                        + ", it passes with probability",
                                "$r(j) = (1 - (1 - 1/" + rowBits + ")^j)^k$"),
                        new RateCalculation.Line(
                                "If every block held the mean, that would be",
                                "$r(" + NumberFormats.formatSignificant(meanLoad, 3) + ") \\approx$ "
                                        + RateCalculation.formatRate(
                                                PartitionedFilter.predictRate(rowBits, rowCount, meanLoad), keyCount)),
                        new RateCalculation.Line(
                                "Blocks fill unevenly, so weigh each $j$ by its probability:",
                                "$\\sum \\Pr(j) \\, r(j) \\approx$ "
                                        + RateCalculation.formatRate(
                                                kind.predictRate(parameters, keyCount), keyCount))));
    }
}
