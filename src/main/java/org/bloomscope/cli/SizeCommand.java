package org.bloomscope.cli;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.io.PrintWriter;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.bloomscope.analysis.sizing.FilterSpec;
import org.bloomscope.cli.options.OutputOptions;
import org.bloomscope.cli.options.SizingOptions;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.core.math.SizingQuery.Unknown;
import org.bloomscope.core.math.SizingResult;
import org.bloomscope.core.math.TextbookSizing;
import org.bloomscope.view.messages.sizing.SizingMessages;
import org.bloomscope.view.messages.sizing.SizingSummary;
import org.bloomscope.view.messages.sizing.UsageSnippet;
import org.bloomscope.view.messages.sizing.UsageSnippets;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;

@CommandLine.Command(name = "size", description = "Given two of keys, size and rate, calculate the rest.")
final class SizeCommand implements Runnable {
    @Mixin
    private SizingOptions sizingOptions;

    @Mixin
    private OutputOptions output;

    @Override
    public void run() {
        SizingSummary summary = new SizingSummary(sizingOptions.toQuery(), sizingOptions.getKind());
        output.printResult(
                out -> {
                    printText(out, summary);
                    printUsageSnippets(out, summary);
                },
                () -> createResult(summary));
    }

    private static void printText(PrintWriter out, SizingSummary summary) {
        FilterSpec filter = summary.getSpec();
        Unknown unknown = summary.getQuery().getUnknown();
        OutputOptions.printRow(
                out, unknown == Unknown.KEYS ? "Keys that fit" : "Keys", NumberFormats.formatCount(filter.keyCount()));
        OutputOptions.printRow(out, unknown == Unknown.BITS ? "Recommended" : "Filter", filter.describe());
        OutputOptions.printRow(out, "Memory", summary.formatMemory() + ", " + summary.formatBitsPerKey());
        if (!summary.isDefaultKind()) {
            OutputOptions.printRow(out, "Predicted rate", summary.formatRate());
            OutputOptions.printRow(out, "Kind", filter.kind().getName() + ". " + summary.formatExplanation());
            if (!summary.formatWarnings().isEmpty()) {
                OutputOptions.printRow(out, "Warning", summary.formatWarnings());
            }
            return;
        }
        SizingMessages messages = summary.getTextbookMessages();
        OutputOptions.printRow(
                out,
                "Bits set",
                NumberFormats.formatPercent(summary.getDefaultKindSizing().computeFillRatio()));
        OutputOptions.printRow(out, "Exact rate", summary.formatRate());
        messages.suggestHashCount().ifPresent(suggestion -> OutputOptions.printRow(out, "", suggestion));
        OutputOptions.printRow(out, "Textbook", messages.formatTextbookAnswer());
        OutputOptions.printRow(out, "", messages.describeTextbookAccuracy());
    }

    private static void printUsageSnippets(PrintWriter out, SizingSummary summary) {
        UsageSnippets snippets = UsageSnippets.of(summary);
        out.println();
        OutputOptions.printRow(
                out,
                "Use it",
                TextUtils.joinSentences(snippets.formatTitle() + ".", summary.describeSizingDifferences()));
        for (UsageSnippet snippet : snippets.createSnippets()) {
            List<String> lines = Stream.concat(snippet.code().lines(), Stream.of(snippet.differences()))
                    .toList();
            for (int lineIndex = 0; lineIndex < lines.size(); lineIndex++) {
                OutputOptions.printRow(out, lineIndex == 0 ? snippet.system() : "", lines.get(lineIndex));
            }
        }
        OutputOptions.printRow(out, "", snippets.describeOtherKinds());
    }

    record Result(
            @JsonProperty("items") long keyCount,
            @JsonProperty("bits") long bits,
            @JsonProperty("hashes") @Nullable Integer hashes,
            @JsonProperty("bytes") long bytes,
            @JsonProperty("rate") double rate,
            @JsonProperty("fill") @Nullable Double fill,
            @JsonProperty("bestHashes") @Nullable Integer optimalHashCount,
            @JsonProperty("textbook") @Nullable TextbookResult textbook,
            @JsonProperty("kind") String kind,
            @JsonProperty("dimensions") Map<String, Long> parameters,
            @JsonProperty("nextStep") @Nullable GrowthReport nextStep,
            @JsonProperty("useIt") List<UsageSnippet> usageSnippets) {}

    record TextbookResult(
            @JsonProperty("items") long keyCount,
            @JsonProperty("bits") long bits,
            @JsonProperty("hashes") long hashes,
            @JsonProperty("rate") double rate) {}

    private static Result createResult(SizingSummary summary) {
        FilterSpec filter = summary.getSpec();
        SizingResult standardSizing = summary.getDefaultKindSizing();
        TextbookSizing textbook = standardSizing.computeTextbookSizing();
        boolean isDefaultKind = summary.isDefaultKind();
        return new Result(
                filter.keyCount(),
                filter.getBitCount(),
                filter.getHashCount().isPresent() ? filter.getHashCount().getAsInt() : null,
                filter.getByteCount(),
                filter.getPredictedRate(),
                isDefaultKind ? standardSizing.computeFillRatio() : null,
                isDefaultKind ? standardSizing.findOptimalShape().hashCount() : null,
                isDefaultKind
                        ? new TextbookResult(
                                textbook.keyCount(),
                                textbook.bitCount(),
                                textbook.hashCount(),
                                textbook.computeExactRate())
                        : null,
                filter.kind().getName(),
                filter.getParameterValues(),
                GrowthReport.of(filter),
                UsageSnippets.of(summary).createSnippets());
    }
}
