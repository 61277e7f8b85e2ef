package org.bloomscope.desktop.controls;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Stores the previous inputs of an update, so that the caller can skip the update when they are unchanged. */
public final class ChangeDetector {
    private @Nullable List<@Nullable Object> lastInputs;

    public boolean updateInputs(@Nullable Object... inputs) {
        List<@Nullable Object> previousInputs = lastInputs;
        lastInputs = Arrays.asList(inputs);
        return !lastInputs.equals(previousInputs);
    }
}
