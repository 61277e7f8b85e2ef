package org.bloomscope.lesson.viewmodel;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.bloomscope.common.markup.Markup;
import org.bloomscope.common.text.EnumNames;
import org.bloomscope.common.text.Notation;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.core.Filter;
import org.bloomscope.lesson.viewmodel.SidePanelModel.Row;
import org.bloomscope.lesson.viewmodel.SidePanelModel.Style;
import org.bloomscope.script.playback.PlaybackSnapshot;
import org.bloomscope.script.state.FilterState;
import org.bloomscope.script.state.GroundTruth;
import org.bloomscope.view.chart.FillChart;
import org.bloomscope.view.messages.PanelMessages;
import org.bloomscope.view.messages.SlideLabels;
import org.bloomscope.view.messages.course.CodeHighlight;
import org.bloomscope.view.messages.course.RateComparison;
import org.bloomscope.view.messages.filter.RateCalculation;

/** Creates the {@link SidePanelModel} of each panel type. */
public final class SidePanelModels {
    private static final int MAX_STEP_ROWS = 10;

    private SidePanelModels() {}

    /** Creates the panel of the most recently added keys, with at most {@code maxRowCount} rows. */
    public static SidePanelModel createKeysPanel(PlaybackSnapshot snapshot, int maxRowCount) {
        GroundTruth groundTruth = snapshot.getState().getGroundTruth();
        int visibleCount = groundTruth.size() <= maxRowCount ? groundTruth.size() : Math.max(0, maxRowCount - 1);
        Set<String> involvedKeys = SlideLabels.getInvolvedKeys(snapshot);
        List<String> newestKeys = groundTruth.toList().subList(groundTruth.size() - visibleCount, groundTruth.size());
        // Keys that the verdict refers to replace the oldest keys.
        List<String> olderInvolvedKeys = involvedKeys.stream()
                .filter(key -> groundTruth.contains(key) && !newestKeys.contains(key))
                .sorted()
                .limit(visibleCount)
                .toList();
        List<String> retainedKeys = new ArrayList<>(newestKeys);
        retainedKeys.stream()
                .filter(key -> !involvedKeys.contains(key))
                .limit(olderInvolvedKeys.size())
                .toList()
                .forEach(retainedKeys::remove);
        List<Row> rows = new ArrayList<>();
        Stream.concat(olderInvolvedKeys.stream(), retainedKeys.stream())
                .limit(visibleCount)
                .forEach(key -> {
                    SlideLabels.KeyRow row = SlideLabels.createKeyRow(key, snapshot.getState());
                    rows.add(new Row(
                            row.isFalseNegative() ? Style.ERROR : Style.ENTRY,
                            row.name(),
                            row.positions(),
                            involvedKeys.contains(key)));
                });
        if (visibleCount < groundTruth.size() && visibleCount > 0) {
            rows.add(Row.createRemark(SlideLabels.formatOverflowCount(groundTruth.size() - visibleCount)));
        }
        return new SidePanelModel(SlideLabels.formatAddedCount(groundTruth.size()), rows, Optional.empty());
    }

    static SidePanelModel createFillPanel(FilterState state) {
        return new SidePanelModel(
                PanelMessages.FILL,
                List.of(Row.createRemark(
                        PanelMessages.describeKeyEstimate(state, false).replace('\n', ' '))),
                Optional.of(FillChart.of(state)));
    }

    /** Creates the panel of one hash's steps. The middle steps of a long key are elided. */
    static SidePanelModel createHashStepsPanel(Filter filter, String key, int hashIndex, Notation notation) {
        HashStepsViewModel content = HashStepsViewModel.of(filter, key, hashIndex, notation);
        List<Row> stepRows = content.steps().stream()
                .map(row -> Row.createEntry((row.subject() + "\u2003" + row.expression()).strip(), "→ " + row.result()))
                .toList();
        List<Row> rows = new ArrayList<>(List.of(Row.createRemark(content.rule())));
        if (stepRows.size() <= MAX_STEP_ROWS) {
            rows.addAll(stepRows);
        } else {
            rows.addAll(stepRows.subList(0, MAX_STEP_ROWS - 2));
            rows.add(Row.createRemark(
                    "… " + SlideLabels.formatOverflowCount(stepRows.size() - MAX_STEP_ROWS + 1) + " …"));
            rows.add(stepRows.getLast());
        }
        rows.add(new Row(Style.TEXT, Markup.escape(content.result()), "", true));
        return new SidePanelModel(content.title(), rows, Optional.empty());
    }

    static SidePanelModel createRatePanel(RateComparison comparison, int visibleCount, String measuredRate) {
        RateViewModel content = RateViewModel.of(comparison, visibleCount, true, measuredRate);
        List<Row> rows = new ArrayList<>(List.of(new Row(Style.REMARK, content.givens(), "", false)));
        for (RateCalculation.Line line : content.lines()) {
            rows.add(new Row(
                    Style.TEXT,
                    line.sentence() + " " + line.formula(),
                    "",
                    content.isIncremental() && rows.size() == visibleCount));
        }
        content.readings()
                .forEach(reading -> rows.add(Row.createEntry(
                        reading.name(),
                        PanelMessages.formatWithPrediction(
                                reading.actual(), content.predictedHeading(), reading.predicted()))));
        if (content.showsHashWarning()) {
            rows.add(Row.createRemark(RateComparison.NOT_IDEAL));
        }
        return new SidePanelModel(PanelMessages.RATE, rows, Optional.empty());
    }

    static SidePanelModel createCodePanel(PlaybackSnapshot snapshot, PanelSelection panel, Notation notation) {
        CodeViewModel content = CodeViewModel.of(snapshot, panel, true, notation);
        List<Row> rows = new ArrayList<>();
        for (CodeHighlight.Line line : content.lines()) {
            if (line.startsSection()) {
                rows.add(new Row(Style.CODE, "", "", false));
            }
            rows.add(new Row(Style.CODE, line.code(), "", line.running()));
        }
        if (snapshot.getKey().isPresent()) {
            content.variables().forEach(line -> rows.add(Row.createRemark(line)));
        }
        return new SidePanelModel(TextUtils.capitalize(EnumNames.format(panel.language())), rows, Optional.empty());
    }
}
