package org.bloomscope.exercise.grading;

/** A closed interval of values. */
public record ValueRange(double low, double high) {
    /** Returns the range widened by a relative 1e-9, so that floating-point rounding excludes neither bound. */
    static ValueRange from(double low, double high) {
        return new ValueRange(low - Math.abs(low) * 1e-9, high + Math.abs(high) * 1e-9);
    }

    public boolean contains(double value) {
        return value >= low && value <= high;
    }

    boolean overlaps(ValueRange other) {
        return low <= other.high && other.low <= high;
    }
}
