package org.bloomscope.view.bloom;

import org.bloomscope.core.bloom.ErasingKind;

public record ErasingKindView(ErasingKind kind) implements BloomKindView {
    @Override
    public String getSummary() {
        return "Clears a key’s bits, even those that others need.";
    }
}
