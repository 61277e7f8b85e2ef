package org.bloomscope.view.bloom;

import org.bloomscope.common.text.NamedConstant;

/** The close-ups of a blocked filter. A step selects one with its {@code view} input. */
enum BlockedCloseUpType implements NamedConstant {
    MEMORY_ACCESSES("trips"),
    BLOCK_LOAD("crowding");

    private final String storedName;

    BlockedCloseUpType(String storedName) {
        this.storedName = storedName;
    }

    @Override
    public String getStoredName() {
        return storedName;
    }
}
