package org.bloomscope.view.bloom;

import org.bloomscope.core.bloom.CountingKind;
import org.bloomscope.view.messages.filter.FilterMessages;

public record CountingKindView(CountingKind kind) implements BloomKindView {
    @Override
    public String getSummary() {
        return "Can remove. Its 4-bit counters take four times the memory.";
    }

    @Override
    public FilterMessages getMessages() {
        return new CountingMessages();
    }
}
