package org.bloomscope.view.chart;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.DoubleStream;
import org.bloomscope.common.text.NumberFormats;

/** A chart axis: its title, range, scale and tick label format. */
public record Axis(String title, double min, double max, Scale scale, DoubleFunction<String> format) {
    private static final String LOG_SCALE_SUFFIX = " (log scale)";

    public enum Scale {
        LINEAR,
        INTEGER,
        LOG
    }

    public static Axis ofCounts(String title, double max) {
        return new Axis(title, 0, Math.max(1, max), Scale.INTEGER, NumberFormats::formatCompact);
    }

    /**
     * Returns a padded logarithmic axis with " (log scale)" appended to {@code title}. Tick labels are either all
     * percentages or all in scientific notation.
     */
    public static Axis ofRates(String title, double minRate, double maxRate) {
        double max = Math.min(1, Math.max(1e-290, maxRate) * 1.4);
        double min = Math.min(max / 3, Math.max(1e-299, minRate) / 1.4);
        return new Axis(
                title + LOG_SCALE_SUFFIX,
                min,
                max,
                Scale.LOG,
                min > (max >= 1e-4 ? 2e-8 : 2e-6)
                        ? NumberFormats::formatPercent
                        : rate -> NumberFormats.formatScientific(rate, 1));
    }

    /** Returns an abbreviated title, for an axis that is shorter than the full title. */
    String getShortTitle() {
        return title.replace(LOG_SCALE_SUFFIX, " (log)");
    }

    /**
     * Maps {@code value} linearly or logarithmically from [{@code min}, {@code max}] to [0, 1], clamping values outside
     * the range.
     */
    public double normalize(double value) {
        double fraction = scale == Scale.LOG
                ? (Math.log(value) - Math.log(min)) / (Math.log(max) - Math.log(min))
                : (value - min) / (max - min);
        return Math.clamp(fraction, 0, 1);
    }

    public List<Double> computeTickValues(int maxTickCount) {
        int intervalCount = Math.max(1, maxTickCount - 1);
        List<Double> values = new ArrayList<>();
        if (scale == Scale.LOG) {
            int minExponent = (int) Math.ceil(Math.log10(min) - 1e-9);
            int maxExponent = (int) Math.floor(Math.log10(max) + 1e-9);
            if (maxExponent - minExponent < 2) {
                return DoubleStream.of(0.2, 0.5, 1, 2, 5, 10, 20, 50)
                        .filter(step -> maxTickCount >= 6 || maxExponent < minExponent || step == 1 || step == 10)
                        .mapToObj(step -> step * Math.pow(10, minExponent))
                        .filter(value -> value >= min && value <= max * (1 + 1e-9))
                        .toList();
            }
            int stride = Math.max(1, (maxExponent - minExponent + intervalCount - 1) / intervalCount);
            for (int exponent = maxExponent; exponent >= minExponent; exponent -= stride) {
                values.add(Math.pow(10, exponent));
            }
            return values;
        }
        double rawStep = Math.max(scale == Scale.INTEGER ? 1 : 0, (max - min) / intervalCount);
        double decade = Math.pow(10, Math.floor(Math.log10(rawStep)));
        double stride = decade
                * DoubleStream.of(1, 2, 5, 10)
                        .filter(multiplier -> multiplier * decade >= rawStep * 0.79)
                        .findFirst()
                        .orElseThrow();
        for (long i = (long) Math.ceil(min / stride); i * stride <= max * (1 + 1e-9); i++) {
            values.add(i * stride);
        }
        return values;
    }
}
