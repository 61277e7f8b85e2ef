package org.bloomscope.common.text;

import java.util.Locale;

/**
 * Derives CSS identifiers from enum constants. These ship together with their style sheets, so they may change with the
 * constants. A name that outlives a release belongs in a {@link NamedConstant}.
 */
public final class CssNames {
    private CssNames() {}

    /** Returns the stored name of {@code constant} if it has one, or else its identifier in kebab case. */
    public static String format(Enum<?> constant) {
        return constant instanceof NamedConstant named
                ? named.getStoredName()
                : constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
