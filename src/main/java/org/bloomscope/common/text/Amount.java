package org.bloomscope.common.text;

/** A number with its unit, such as 1.2 MB, 12.5% or 3 hashes. */
public record Amount(double number, Unit unit) {
    public enum Dimension {
        /** A number with no unit. */
        PLAIN,
        /** A percentage, or odds such as 1 in 8. */
        PROBABILITY,
        MEMORY,
        TIME,
        /** A count of the noun in the unit's name. */
        COUNT
    }

    /**
     * The unit of an amount.
     *
     * @param scale the size of this unit in its dimension's base unit: a fraction of 1, a bit or a second
     * @param perKey whether the unit is per key, as in "10 bits per key"
     */
    public record Unit(Dimension dimension, String name, double scale, boolean perKey) {
        public static final Unit NONE = new Unit(Dimension.PLAIN, "", 1, false);
        public static final Unit PERCENT = new Unit(Dimension.PROBABILITY, "%", 0.01, false);
        public static final Unit ODDS = new Unit(Dimension.PROBABILITY, "", 1, false);
        public static final Unit BITS = new Unit(Dimension.MEMORY, "bits", 1, false);

        public static Unit ofCount(String name) {
            return new Unit(Dimension.COUNT, name, 1, false);
        }

        Unit toPerKey() {
            return new Unit(dimension, name, scale, true);
        }
    }

    /** Returns the value in its dimension's base unit. */
    public double toBaseUnits() {
        return number * unit.scale();
    }

    /** Formats the amount without thousands separators, so that it parses unambiguously. */
    public String format() {
        return unit.equals(Unit.ODDS)
                ? new Amount(number * 100, Unit.PERCENT).format()
                : (NumberFormats.formatSignificant(number, 12)
                                + (unit.equals(Unit.PERCENT) ? "" : " ")
                                + unit.name()
                                + (unit.perKey() ? " for each key" : ""))
                        .strip();
    }
}
