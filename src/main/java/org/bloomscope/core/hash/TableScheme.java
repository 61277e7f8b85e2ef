package org.bloomscope.core.hash;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.core.math.FilterShape;

/** A hash scheme that looks up the indexes of each key in an explicit table. */
public record TableScheme(Map<String, List<Integer>> rows) implements HashScheme {
    public static final String NAME = "table";
    public static final int MAX_KEYS = 500;
    public static final TableScheme EMPTY = new TableScheme(Map.of());

    public TableScheme {
        if (rows.size() > MAX_KEYS) {
            throw new InvalidInputException(
                    "A table can have up to " + MAX_KEYS + " keys, but has " + rows.size() + ".");
        }
        rows = Collections.unmodifiableMap(new LinkedHashMap<>(rows));
    }

    public TableScheme withRow(String key, List<Integer> indexes) {
        if (rows.containsKey(key) && !indexes.equals(rows.get(key))) {
            throw new InvalidInputException(TextUtils.quote(key) + " already has other indices.");
        }
        if (indexes.isEmpty() || indexes.size() != adjustHashCount(indexes.size())) {
            throw new InvalidInputException(
                    TextUtils.quote(key) + " has " + NumberFormats.formatCount(indexes.size(), "index")
                            + (rows.isEmpty() ? "." : ", and the keys before it have " + adjustHashCount(0) + "."));
        }
        Map<String, List<Integer>> newRows = new LinkedHashMap<>(rows);
        newRows.put(key, List.copyOf(indexes));
        return new TableScheme(newRows);
    }

    @Override
    public String getName() {
        return NAME;
    }

    @Override
    public int getMaxHashCount() {
        return adjustHashCount(FilterShape.MAX_HASHES);
    }

    @Override
    public int adjustHashCount(int requestedCount) {
        return rows.isEmpty() ? requestedCount : rows.values().iterator().next().size();
    }

    @Override
    public void requireCompatible(FilterShape shape) {
        if (shape.hashCount() != adjustHashCount(shape.hashCount())) {
            throw new InvalidInputException(
                    "The table gives each key " + NumberFormats.formatCount(getMaxHashCount(), "index")
                            + ", so it cannot serve " + NumberFormats.formatCount(shape.hashCount(), "hash") + ".");
        }
        rows.forEach((key, indexes) -> indexes.stream()
                .filter(index -> index < 0 || index >= shape.cellCount())
                .findFirst()
                .ifPresent(index -> {
                    throw new InvalidInputException("The table maps " + TextUtils.quote(key) + " to " + index
                            + ", but the indices here run from 0 to " + (shape.cellCount() - 1) + ".");
                }));
    }

    @Override
    public boolean isAnyKeySupported() {
        return false;
    }

    @Override
    public Optional<Stream<String>> getCandidateKeys() {
        return Optional.of(rows.keySet().stream());
    }

    @Override
    public long[] computeIndexes(String key, FilterShape shape) {
        return getRow(key).stream().mapToLong(Integer::longValue).toArray();
    }

    @Override
    public Calculation explainHash(String key, int hash, long bitCount) {
        List<Integer> row = getRow(key);
        return new Calculation(
                "There is nothing to calculate. The table gives " + TextUtils.formatList(row) + ".",
                List.of(new Row(
                        "",
                        "column " + (hash + 1) + " for " + TextUtils.quote(key),
                        row.get(hash).toString())));
    }

    private List<Integer> getRow(String key) {
        List<Integer> row = rows.get(key);
        if (row == null) {
            throw new InvalidInputException(TextUtils.quote(key) + " is not in the table, so it has no indices.");
        }
        return row;
    }
}
