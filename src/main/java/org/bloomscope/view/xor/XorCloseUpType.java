package org.bloomscope.view.xor;

import org.bloomscope.common.text.NamedConstant;

/** The close-ups of an xor filter. A step selects one with its {@code view} input. */
enum XorCloseUpType implements NamedConstant {
    CHECK("check"),
    PEEL("peel"),
    WATCH_PEEL("watch-peel"),
    FILL("fill");

    private final String storedName;

    XorCloseUpType(String storedName) {
        this.storedName = storedName;
    }

    @Override
    public String getStoredName() {
        return storedName;
    }
}
