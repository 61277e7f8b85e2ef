package org.bloomscope.core.hash.formula;

import java.math.BigDecimal;
import java.math.BigInteger;
import org.bloomscope.common.text.NumberFormats;

/**
 * An exact rational number in lowest terms. A result that exceeds {@link #MAX_DIGITS} throws an {@link
 * ArithmeticException}.
 */
record Rational(BigInteger numerator, BigInteger denominator) {
    static final int MAX_DIGITS = 5_000;

    private static final int MAX_BITS = (int) (MAX_DIGITS / Math.log10(2)) + 1;
    private static final int MAX_DISPLAY_DIGITS = 20;

    Rational {
        if (denominator.signum() == 0) {
            throw new ArithmeticException("divides by zero");
        }
        if (!denominator.equals(BigInteger.ONE)) {
            BigInteger divisor = numerator.gcd(denominator).multiply(BigInteger.valueOf(denominator.signum()));
            numerator = numerator.divide(divisor);
            denominator = denominator.divide(divisor);
        }
        if (Math.max(numerator.bitLength(), denominator.bitLength()) > MAX_BITS) {
            throw createOverflowError();
        }
    }

    static Rational of(long value) {
        return of(BigInteger.valueOf(value));
    }

    static Rational of(BigInteger value) {
        return new Rational(value, BigInteger.ONE);
    }

    static Rational of(BigDecimal decimal) {
        return new Rational(decimal.unscaledValue(), BigInteger.TEN.pow(decimal.scale()));
    }

    boolean isInteger() {
        return denominator.equals(BigInteger.ONE);
    }

    /**
     * Returns the integer value, or throws an {@link ArithmeticException} that mentions {@code usage} if this is not an
     * integer.
     */
    BigInteger toIntegerExact(String usage) {
        if (!isInteger()) {
            throw new ArithmeticException("needs a whole number for " + usage + ", not " + format());
        }
        return numerator;
    }

    Rational negate() {
        return new Rational(numerator.negate(), denominator);
    }

    Rational add(Rational other) {
        return new Rational(
                numerator.multiply(other.denominator).add(other.numerator.multiply(denominator)),
                denominator.multiply(other.denominator));
    }

    Rational subtract(Rational other) {
        return add(other.negate());
    }

    Rational multiply(Rational other) {
        return new Rational(numerator.multiply(other.numerator), denominator.multiply(other.denominator));
    }

    Rational divide(Rational other) {
        return new Rational(numerator.multiply(other.denominator), denominator.multiply(other.numerator));
    }

    Rational floor() {
        return isInteger()
                ? this
                : of(numerator.subtract(numerator.mod(denominator)).divide(denominator));
    }

    Rational floorDiv(Rational other) {
        return divide(other).floor();
    }

    Rational mod(Rational other) {
        return isInteger() && other.isInteger() && other.numerator.signum() > 0
                ? of(numerator.mod(other.numerator))
                : subtract(other.multiply(floorDiv(other)));
    }

    Rational pow(Rational exponent) {
        if (!exponent.isInteger()) {
            throw new ArithmeticException("has a power that is not a whole number, which could not be exact");
        }
        BigInteger magnitude = exponent.numerator.abs();
        int bitsPerFactor = Math.max(numerator.abs().bitLength(), denominator.bitLength()) - 1;
        if (magnitude.multiply(BigInteger.valueOf(bitsPerFactor)).compareTo(BigInteger.valueOf(MAX_BITS)) > 0) {
            throw createOverflowError();
        }
        // A power of 0, 1 or −1 depends only on whether the exponent is 0, odd or even.
        int intExponent =
                bitsPerFactor > 0 ? magnitude.intValueExact() : magnitude.signum() * (magnitude.testBit(0) ? 1 : 2);
        return exponent.numerator.signum() < 0
                ? new Rational(denominator.pow(intExponent), numerator.pow(intExponent))
                : new Rational(numerator.pow(intExponent), denominator.pow(intExponent));
    }

    /** Formats the number as a decimal if that is exact and short, and as a fraction otherwise. */
    String format() {
        if (!isInteger()
                && BigInteger.TEN.pow(12).mod(denominator).signum() == 0
                && numerator.bitLength() < Long.SIZE) {
            return new BigDecimal(numerator)
                    .divide(new BigDecimal(denominator))
                    .toPlainString()
                    .replace('-', '−');
        }
        return (numerator.signum() < 0 ? "−" : "")
                + abbreviateDigits(numerator.abs())
                + (isInteger() ? "" : "/" + abbreviateDigits(denominator));
    }

    /** Formats the number, in parentheses if it needs them next to an operator. */
    String formatAsOperand() {
        return format().matches("[0-9.]+") ? format() : "(" + format() + ")";
    }

    private static String abbreviateDigits(BigInteger number) {
        String digits = number.toString();
        return digits.length() <= MAX_DISPLAY_DIGITS
                ? digits
                : digits.substring(0, 6) + "…" + digits.substring(digits.length() - 6);
    }

    private static ArithmeticException createOverflowError() {
        return new ArithmeticException("makes a number of over " + NumberFormats.formatCount(MAX_DIGITS) + " digits");
    }
}
