package org.bloomscope.exercise.grading;

import java.util.DoubleSummaryStatistics;
import java.util.stream.DoubleStream;
import org.bloomscope.common.text.Amount;
import org.bloomscope.common.text.NumberFormats;

/** The unit of a quantity, which determines how it is parsed and how much it may be rounded. */
public enum QuantityUnit {
    RATE(0.02, Amount.Unit.PERCENT),
    FRACTION(0.01, Amount.Unit.PERCENT),
    BITS(0.01, Amount.Unit.BITS),
    HASHES(0.02, Amount.Unit.ofCount("hashes")),
    KEYS(0.02, Amount.Unit.ofCount("keys")),
    LOOKUPS(0, Amount.Unit.ofCount("lookups")),
    MEMORY_ACCESSES(0, Amount.Unit.ofCount("memory accesses")),
    STAGES(0, Amount.Unit.ofCount("stages")),
    /** A byte index, which may be entered as "byte 2". */
    BYTE(0, Amount.Unit.NONE);

    private static final double MAX_VALUE_AS_ODDS = 0.1;

    /** The error allowed for intermediate rounding, as a fraction of the value. */
    private final double tolerance;

    @SuppressWarnings("ImmutableEnumChecker") // A record with immutable components.
    private final Amount.Unit inputUnit;

    QuantityUnit(double tolerance, Amount.Unit inputUnit) {
        this.tolerance = tolerance;
        this.inputUnit = inputUnit;
    }

    public boolean isProbability() {
        return this == RATE || this == FRACTION;
    }

    /** Returns whether the quantity is an exact count, with no rounding tolerance. */
    public boolean isExact() {
        return tolerance == 0;
    }

    /** Returns the range that covers {@code value} and its accepted roundings. */
    public ValueRange getAcceptedRange(double value) {
        DoubleStream.Builder bounds = DoubleStream.builder()
                .add(value * (1 - tolerance))
                .add(value * (1 + tolerance))
                .add(NumberFormats.roundToDigits(value, 2));
        if (isProbability() && value <= MAX_VALUE_AS_ODDS) {
            bounds.add(1 / NumberFormats.roundToDigits(1 / value, 2));
        }
        if (this == KEYS || this == HASHES) {
            bounds.add(Math.max(1, Math.rint(value)));
        }
        if (this == BITS) {
            bounds.add(Math.ceil(value));
        }
        DoubleSummaryStatistics statistics = bounds.build().summaryStatistics();
        return ValueRange.from(statistics.getMin(), statistics.getMax());
    }

    ExpectedUnit toExpectedUnit() {
        return ExpectedUnit.ofStatedUnit(inputUnit);
    }
}
