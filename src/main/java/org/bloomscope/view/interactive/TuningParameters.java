package org.bloomscope.view.interactive;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bloomscope.common.text.EnumNames;
import org.bloomscope.common.text.NamedConstant;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.core.Filter;
import org.bloomscope.core.FilterParameters;
import org.bloomscope.core.hash.StrongScheme;
import org.bloomscope.core.math.FalsePositiveRates;
import org.bloomscope.core.math.FilterShape;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.bloomscope.script.suggestion.CommonWords;

/** The bit count, key count and hash count of a standard filter in a {@link TuningFigure}. */
record TuningParameters(int bits, int keys, int hashes) {
    static final int MAX_BITS = 1024;
    static final int MAX_KEYS = 200;
    static final int MAX_HASHES = 16;

    /** A quantity that can have a slider. Slider positions start at 1. */
    enum Quantity implements NamedConstant {
        HASHES("hashes", "hashes", MAX_HASHES, 1),
        BITS("bits", "bits", MAX_BITS, 8),
        KEYS("keys", "keys", MAX_KEYS, 1);

        private final String storedName;

        private final String id;
        private final int max;
        private final int step;

        Quantity(String storedName, String id, int max, int step) {
            this.storedName = storedName;
            this.id = id;
            this.max = max;
            this.step = step;
        }

        @Override
        public String getStoredName() {
            return storedName;
        }

        static Quantity parse(String id) {
            return EnumNames.parse(List.of(values()), Quantity::getId, "slider", id);
        }

        /** Returns the name used in files and in slider ids. */
        String getId() {
            return id;
        }

        String getLabel() {
            return TextUtils.capitalize(id);
        }

        int getMax() {
            return max;
        }

        /** Returns the slider position for {@code value}, rounded down. */
        int toPosition(int value) {
            return Math.max(1, value / step);
        }

        int toValue(int position) {
            return position * step;
        }
    }

    int getValue(Quantity quantity) {
        return switch (quantity) {
            case HASHES -> hashes;
            case BITS -> bits;
            case KEYS -> keys;
        };
    }

    TuningParameters withValue(Quantity quantity, int value) {
        return switch (quantity) {
            case HASHES -> new TuningParameters(bits, keys, value);
            case BITS -> new TuningParameters(value, keys, hashes);
            case KEYS -> new TuningParameters(bits, value, hashes);
        };
    }

    /** Returns these parameters at each slider position of {@code quantity}. */
    Stream<TuningParameters> streamVariants(Quantity quantity) {
        return IntStream.rangeClosed(1, quantity.toPosition(quantity.getMax()))
                .mapToObj(position -> withValue(quantity, quantity.toValue(position)));
    }

    Filter buildFilter() {
        Filter filter = FilterKindRegistry.DEFAULT.createEmpty(FilterParameters.of(getShape()), new StrongScheme(0));
        CommonWords.ALL.subList(0, keys).forEach(filter::add);
        return filter;
    }

    double computeRate() {
        return FalsePositiveRates.computeExactRate(getShape(), keys);
    }

    /** Returns the expected fraction of bits that are set. */
    double computeFillRatio() {
        return FalsePositiveRates.computeFillRatio(getShape(), keys);
    }

    double getBitsPerKey() {
        return (double) bits / keys;
    }

    /** Formats the predicted rate, as a percentage wherever one is legible. */
    String formatRate() {
        return NumberFormats.formatComparableRate(computeRate(), 1, 3);
    }

    /** Returns a summary such as "100 keys in 1,000 bits". */
    String describeLoad() {
        return NumberFormats.formatCount(keys, "key") + " in " + NumberFormats.formatCount(bits, "bit");
    }

    private FilterShape getShape() {
        return new FilterShape(bits, hashes);
    }
}
