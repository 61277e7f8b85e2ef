package org.bloomscope.view.graphics;

import java.util.List;

/** A semantic color, named as in themes.css. A {@link Palette} maps it to a concrete color. */
public enum ColorRole {
    NONE,
    PAGE,
    SURFACE,
    SUNKEN,
    LINE,
    EDGE,
    FOREGROUND,
    MUTED,
    ACCENT,
    ON_ACCENT,
    ACCENT_BACKGROUND,
    SET,
    ON_SET,
    ON_SET_MUTED,
    POSSIBLY,
    POSSIBLY_BACKGROUND,
    NOT,
    NOT_BACKGROUND,
    ERROR,
    ERROR_BACKGROUND,
    CORRECT,
    CORRECT_BACKGROUND,
    INCORRECT,
    INCORRECT_BACKGROUND,
    HIGHLIGHT,
    COUNT_1,
    COUNT_2,
    COUNT_3,
    COUNT_4,
    COLOR_0,
    COLOR_1,
    COLOR_2,
    COLOR_3,
    COLOR_4,
    COLOR_5;

    private static final List<ColorRole> SERIES = List.of(COLOR_0, COLOR_1, COLOR_2, COLOR_3, COLOR_4, COLOR_5);

    /** Returns the color of the hash function or chart series with the zero-based {@code index}. */
    public static ColorRole forSeries(int index) {
        return SERIES.get(index % SERIES.size());
    }
}
