package org.bloomscope.view.messages;

import org.bloomscope.analysis.measurement.ExperimentResults;
import org.bloomscope.analysis.measurement.MeasurementPlan;
import org.bloomscope.common.text.EnumNames;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.view.messages.sizing.MeasurementMessages;

/** Formats the subtitle of an exported chart, which lists its inputs. */
public final class ChartSubtitles {
    private ChartSubtitles() {}

    public static String formatSubtitle(ExperimentResults results) {
        MeasurementPlan plan = results.getFirstRun().plan();
        if (results.isKindComparison()) {
            return TextUtils.joinSentences(
                    "The smallest of each kind for one target rate. Seed " + plan.seed() + ".",
                    new MeasurementMessages(results).describeTiming());
        }
        return (plan.study() == MeasurementPlan.Study.COMPARE_SCHEMES
                        ? "Both schemes"
                        : "The " + EnumNames.format(plan.scheme()) + " scheme")
                + ", seed " + plan.seed() + ", " + (plan.keys().isEmpty() ? "generated keys" : "keys from a list")
                + ". "
                + NumberFormats.formatCount(plan.trials(), "filter") + " for each point, with up to "
                + NumberFormats.formatCount(plan.probes(), "probe") + " each.";
    }
}
