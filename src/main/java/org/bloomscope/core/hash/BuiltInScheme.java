package org.bloomscope.core.hash;

import org.bloomscope.common.text.NamedConstant;

/** The hash schemes that accept any key and are configured by at most a seed. */
public enum BuiltInScheme implements NamedConstant {
    CLASSIC("classic"),
    STRONG("strong");

    private final String storedName;

    BuiltInScheme(String storedName) {
        this.storedName = storedName;
    }

    @Override
    public String getStoredName() {
        return storedName;
    }

    /** Creates the scheme with {@code seed}, which the classic scheme ignores. */
    public HashScheme createScheme(long seed) {
        return this == CLASSIC ? new ClassicScheme() : new StrongScheme(seed);
    }
}
