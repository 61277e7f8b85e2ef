package org.bloomscope.script.state;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A thread-safe, append-only log of changes to a multiset of keys. */
final class KeyLog {
    private final List<Entry> entries = new ArrayList<>();
    /** The entries that inserted an absent key. */
    private final List<Entry> insertions = new ArrayList<>();
    /** The insertions whose keys were later removed. */
    private final List<Entry> removedInsertions = new ArrayList<>();

    private final Map<String, Entry> latestByKey = new HashMap<>();
    /** Keys with uppercase letters, by their case-folded form. */
    private final Map<String, List<String>> caseVariants = new HashMap<>();

    static final class Entry {
        final String key;
        final int copies;
        final int index;
        /** The index in the insertion list at which this key last entered the set. */
        final int insertionIndex;

        final @Nullable Entry previous;
        /** For an insertion whose key was removed, the index of the removing entry. */
        volatile int removalIndex = Integer.MAX_VALUE;

        Entry(String key, int copies, int index, int insertionIndex, @Nullable Entry previous) {
            this.key = key;
            this.copies = copies;
            this.index = index;
            this.insertionIndex = insertionIndex;
            this.previous = previous;
        }
    }

    synchronized Entry getInsertion(int index) {
        return insertions.get(index);
    }

    /** Returns the sorted indexes of the insertions whose keys were removed before entry {@code index}. */
    synchronized int[] findRemovedBefore(int index) {
        return removedInsertions.stream()
                .filter(entry -> entry.removalIndex < index)
                .mapToInt(entry -> entry.insertionIndex)
                .sorted()
                .toArray();
    }

    synchronized @Nullable Entry findLatest(String key, int before) {
        Entry entry = latestByKey.get(key);
        while (entry != null && entry.index >= before) {
            entry = entry.previous;
        }
        return entry;
    }

    /** Returns the case-folded {@code key}, and each logged variant with uppercase letters. */
    synchronized List<String> getCaseVariants(String key) {
        String foldedKey = foldCase(key);
        List<String> variants = new ArrayList<>(List.of(foldedKey));
        variants.addAll(caseVariants.getOrDefault(foldedKey, List.of()));
        return variants;
    }

    /**
     * Appends an entry after the first {@code length}. If the log is already longer, appends to a copy of that prefix.
     */
    KeyLog appendAt(int length, String key, int copies) {
        synchronized (this) {
            if (entries.size() == length) {
                append(key, copies);
                return this;
            }
        }
        return copyPrefix(length).appendAt(length, key, copies);
    }

    private void append(String key, int copies) {
        Entry previous = latestByKey.get(key);
        int insertionIndex = previous == null || previous.copies == 0 ? insertions.size() : previous.insertionIndex;
        Entry entry = new Entry(key, copies, entries.size(), insertionIndex, previous);
        if (insertionIndex == insertions.size()) {
            insertions.add(entry);
        } else if (copies == 0) {
            insertions.get(insertionIndex).removalIndex = entry.index;
            removedInsertions.add(insertions.get(insertionIndex));
        }
        if (previous == null && hasCapitals(key)) {
            caseVariants.computeIfAbsent(foldCase(key), _ -> new ArrayList<>(1)).add(key);
        }
        entries.add(entry);
        latestByKey.put(key, entry);
    }

    private synchronized Entry getEntry(int index) {
        return entries.get(index);
    }

    private KeyLog copyPrefix(int length) {
        KeyLog copy = new KeyLog();
        for (int index = 0; index < length; index++) {
            Entry entry = getEntry(index);
            copy.append(entry.key, entry.copies);
        }
        return copy;
    }

    private static boolean hasCapitals(String key) {
        for (int offset = 0; offset < key.length(); offset++) {
            if (foldCodePoint(key.codePointAt(offset)) != key.codePointAt(offset)) {
                return true;
            }
        }
        return false;
    }

    private static String foldCase(String key) {
        return key.codePoints()
                .map(KeyLog::foldCodePoint)
                .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                .toString();
    }

    /** Folds case in the same way as {@link String#equalsIgnoreCase}. */
    private static int foldCodePoint(int codePoint) {
        return Character.toLowerCase(Character.toUpperCase(codePoint));
    }
}
