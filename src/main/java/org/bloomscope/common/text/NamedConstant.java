package org.bloomscope.common.text;

/** An enum constant whose name reaches options, files, checksums or automation ids, and so is given explicitly. */
public interface NamedConstant {
    /** Returns the name that users' files and scripts hold: lowercase, with hyphens. It must never change. */
    String getStoredName();
}
