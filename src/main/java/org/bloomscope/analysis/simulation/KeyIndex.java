package org.bloomscope.analysis.simulation;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;

/**
 * Assigns an ID to every key, so that an exact set of millions of keys needs one bit per key. Synthetic keys have even
 * IDs, and custom keys have odd IDs.
 */
final class KeyIndex {
    // User input can match a synthetic key of any number. Above this limit it is treated as custom, to keep the bit
    // sets small.
    private static final long MAX_SYNTHETIC_NUMBER = 1 << 27;

    private final KeyGenerator generator;
    private final List<String> customKeys = new ArrayList<>();
    private final Map<String, Integer> customIds = new HashMap<>();

    KeyIndex(KeyGenerator generator) {
        this.generator = generator;
    }

    int getSyntheticId(long number) {
        return number < MAX_SYNTHETIC_NUMBER ? (int) (2 * number) : getCustomId(generator.generateKey(number));
    }

    int getId(String key) {
        OptionalLong number = generator.parseNumber(key);
        return number.isPresent() ? getSyntheticId(number.getAsLong()) : getCustomId(key);
    }

    String getKey(int id) {
        return id % 2 == 0 ? generator.generateKey(id / 2) : customKeys.get(id / 2);
    }

    private int getCustomId(String key) {
        return customIds.computeIfAbsent(key, newKey -> {
            customKeys.add(newKey);
            return 2 * customKeys.size() - 1;
        });
    }
}
