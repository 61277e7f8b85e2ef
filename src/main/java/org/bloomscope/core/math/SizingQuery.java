package org.bloomscope.core.math;

import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.NamedConstant;
import org.bloomscope.common.text.NumberFormats;

/**
 * A sizing problem in which exactly two of {@code keyCount}, {@code bitCount} and {@code rate} are given. If {@code
 * hashCount} is empty, the optimal count is used.
 */
public record SizingQuery(OptionalLong keyCount, OptionalLong bitCount, OptionalDouble rate, OptionalInt hashCount) {
    public enum Unknown implements NamedConstant {
        KEYS("items"),
        BITS("bits"),
        RATE("rate");

        private final String storedName;

        Unknown(String storedName) {
            this.storedName = storedName;
        }

        @Override
        public String getStoredName() {
            return storedName;
        }
    }

    public SizingQuery {
        if (Stream.of(keyCount.isPresent(), bitCount.isPresent(), rate.isPresent())
                        .filter(present -> present)
                        .count()
                != 2) {
            throw new IllegalArgumentException(keyCount + ", " + bitCount + ", " + rate);
        }
    }

    public Unknown getUnknown() {
        return keyCount.isEmpty() ? Unknown.KEYS : bitCount.isEmpty() ? Unknown.BITS : Unknown.RATE;
    }

    /** Solves for the unknown value using the exact rate, which can take as long as one or two animation frames. */
    public SizingResult solve() {
        long count = keyCount.orElseGet(() -> validateMaxKeyCount(
                SizingSolver.findMaxKeyCount(bitCount.orElseThrow(), rate.orElseThrow(), hashCount)));
        FilterShape shape = bitCount.isPresent()
                ? SizingSolver.createShape(count, bitCount.getAsLong(), hashCount)
                : SizingSolver.findSmallestShape(count, rate.orElseThrow(), hashCount)
                        .orElseThrow(this::createTooManyBitsError);
        return new SizingResult(this, count, shape);
    }

    /**
     * Returns {@code maxKeyCount}, or throws {@link InvalidInputException} if it is 0 or exceeds the supported limit.
     */
    public long validateMaxKeyCount(long maxKeyCount) {
        long size = bitCount.orElseThrow();

        String filterDescription = hashCount.isPresent()
                ? new FilterShape(size, hashCount.getAsInt()).describe()
                : NumberFormats.formatCount(size, "bit");
        String target = NumberFormats.formatRate(rate.orElseThrow());
        if (maxKeyCount == 0) {
            throw new InvalidInputException("Not even one key fits in " + filterDescription + " at " + target
                    + ". Use a larger size or a higher rate.");
        }
        if (maxKeyCount > SizingSolver.MAX_KEYS) {
            throw new InvalidInputException(
                    "Over " + NumberFormats.formatCount(SizingSolver.MAX_KEYS, "key") + " fit in " + filterDescription
                            + " at " + target + ", which is the most that Bloomscope works with. Use a smaller size.");
        }
        return maxKeyCount;
    }

    public InvalidInputException createTooManyBitsError() {
        return new InvalidInputException("That takes over " + NumberFormats.formatCount(SizingSolver.MAX_BITS, "bit")
                + ", which is the most that Bloomscope works with. Use "
                + (hashCount.isPresent() ? "more hashes" : "fewer keys") + " or a higher rate.");
    }
}
