package org.bloomscope.core;

import org.bloomscope.common.text.NamedConstant;

/** A cell-by-cell operation on two filters that have the same size and hash functions. */
public enum SetOperation implements NamedConstant {
    UNION("union"),
    INTERSECTION("intersection");

    private final String storedName;

    SetOperation(String storedName) {
        this.storedName = storedName;
    }

    @Override
    public String getStoredName() {
        return storedName;
    }

    /**
     * Combines two cell values. A union is the sum capped at {@code maxValue}, and an intersection is the minimum; for
     * bits these are OR and AND.
     */
    public int apply(int first, int second, int maxValue) {
        return this == UNION ? Math.min(maxValue, first + second) : Math.min(first, second);
    }

    public Filter apply(Filter first, Filter second, int maxValue) {
        return first.withCells(cell -> apply(first.getCell(cell), second.getCell(cell), maxValue));
    }
}
