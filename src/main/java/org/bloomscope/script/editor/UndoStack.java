package org.bloomscope.script.editor;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** The undo and redo stacks of editor snapshots. */
final class UndoStack {
    static final int MAX_DEPTH = 1_000;

    record Snapshot(ScriptDocument document, BranchedScript content, int frame) {}

    final Deque<Snapshot> undoEntries = new ArrayDeque<>();
    final Deque<Snapshot> redoEntries = new ArrayDeque<>();

    /** Identifies the field whose consecutive edits are being coalesced into one undo entry, or is empty. */
    private List<Object> activeGroup = List.of();

    boolean isCoalescing(List<Object> undoGroup) {
        return undoGroup.equals(activeGroup);
    }

    void startCoalescing(List<Object> undoGroup) {
        activeGroup = undoGroup;
    }

    void endCoalescing() {
        activeGroup = List.of();
    }

    void push(Snapshot before) {
        undoEntries.push(before);
        redoEntries.clear();
        if (undoEntries.size() > MAX_DEPTH) {
            undoEntries.removeLast();
        }
    }
}
