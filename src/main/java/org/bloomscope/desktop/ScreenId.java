package org.bloomscope.desktop;

import org.bloomscope.common.text.NamedConstant;

/** Identifies a screen of the main window. */
enum ScreenId implements NamedConstant {
    EXPLORE("explore", "Explore"),
    SIZE("size", "Size"),
    MEASURE("measure", "Measure"),
    PRACTICE("practice", "In practice"),
    LEARN("learn", "Learn");

    private final String storedName;

    private final String title;

    ScreenId(String storedName, String title) {
        this.storedName = storedName;
        this.title = title;
    }

    @Override
    public String getStoredName() {
        return storedName;
    }

    String getTitle() {
        return title;
    }
}
