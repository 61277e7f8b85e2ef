package org.bloomscope.view.bloom;

import org.bloomscope.core.bloom.StandardKind;

public record StandardKindView(StandardKind kind) implements BloomKindView {
    @Override
    public String getSummary() {
        return "Cannot remove, and never gives a false negative.";
    }
}
