package org.bloomscope.core.hash.formula;

/** A binary operator. An operator with a higher {@code precedence} is evaluated first. */
enum Operator {
    MOD(" mod ", 1),
    PLUS(" + ", 2),
    MINUS(" − ", 2),
    TIMES(" × ", 3),
    DIVIDE(" / ", 3),
    FLOOR_DIVIDE(" div ", 3),
    POWER("^", 5);

    /**
     * Unary minus has a precedence between multiplication and exponentiation. Names and parenthesized expressions have
     * the highest.
     */
    static final int UNARY_PRECEDENCE = 4;

    static final int PRIMARY_PRECEDENCE = 6;

    final String symbol;
    final int precedence;

    Operator(String symbol, int precedence) {
        this.symbol = symbol;
        this.precedence = precedence;
    }

    Rational apply(Rational left, Rational right) {
        return switch (this) {
            case MOD -> left.mod(right);
            case PLUS -> left.add(right);
            case MINUS -> left.subtract(right);
            case TIMES -> left.multiply(right);
            case DIVIDE -> left.divide(right);
            case FLOOR_DIVIDE -> left.floorDiv(right);
            case POWER -> left.pow(right);
        };
    }
}
