package org.bloomscope.view.messages.simulation;

import java.util.List;
import org.bloomscope.common.text.NumberFormats;

/** Formats durations from nanoseconds to hours. */
public final class DurationFormatter {
    private static final List<String> UNITS = List.of("s", "ms", "µs", "ns");

    private DurationFormatter() {}

    public static String formatSeconds(double seconds) {
        if (seconds >= 6000) {
            return NumberFormats.formatAmount(seconds / 3600) + " h";
        }
        if (seconds >= 100) {
            return NumberFormats.formatSignificant(seconds / 60, 3) + " min";
        }
        int unit = 0;
        double amount = seconds;
        for (; amount > 0 && amount < 0.9995 && unit < UNITS.size() - 1; unit++) {
            amount *= 1000;
        }
        return NumberFormats.formatSignificant(amount, 3) + " " + UNITS.get(unit);
    }
}
