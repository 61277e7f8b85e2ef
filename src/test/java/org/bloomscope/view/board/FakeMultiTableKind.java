package org.bloomscope.view.board;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import org.bloomscope.core.CellTable;
import org.bloomscope.core.Filter;
import org.bloomscope.core.FilterParameters;
import org.bloomscope.core.Tracer;
import org.bloomscope.core.bloom.BloomKind;
import org.bloomscope.core.hash.HashScheme;
import org.bloomscope.core.math.FilterShape;
import org.bloomscope.core.registry.FilterKindRegistry;

/** A test double that wraps a standard filter but reports custom tables and cell values. */
record FakeMultiTableKind(List<CellTable> tables, int maxValue) implements BloomKind {
    /**
     * Creates a kind with one table per entry of {@code sizes}. A {@code columns} value of 0 allows any column count.
     */
    static FakeMultiTableKind of(String noun, int columns, int maxValue, int... sizes) {
        List<CellTable> tables = new ArrayList<>();
        long first = 0;
        for (int size : sizes) {
            tables.add(new CellTable(noun.isEmpty() ? "" : noun + " " + (tables.size() + 1), first, size, columns));
            first += size;
        }
        return new FakeMultiTableKind(tables, maxValue);
    }

    int getCellCount() {
        return (int) tables.stream().mapToLong(CellTable::cellCount).sum();
    }

    /** Selects the standard kind's view. */
    @Override
    public String getName() {
        return FilterKindRegistry.DEFAULT.getName();
    }

    @Override
    public int getMaxCellValue(FilterParameters parameters) {
        return maxValue;
    }

    @Override
    public Filter createEmpty(FilterParameters parameters, HashScheme scheme) {
        return new FakeMultiTableFilter(this, FilterKindRegistry.DEFAULT.createEmpty(parameters, scheme));
    }

    private record FakeMultiTableFilter(FakeMultiTableKind kind, Filter delegate) implements Filter {
        @Override
        public List<CellTable> getTables() {
            return kind.tables();
        }

        @Override
        public int getCell(long index) {
            return delegate.getCell(index) * kind.maxValue();
        }

        @Override
        public FilterShape getShape() {
            return delegate.getShape();
        }

        @Override
        public HashScheme getScheme() {
            return delegate.getScheme();
        }

        @Override
        public long[] computeIndexes(String key) {
            return delegate.computeIndexes(key);
        }

        @Override
        public boolean add(String key, Tracer tracer) {
            return delegate.add(key, tracer);
        }

        @Override
        public boolean check(String key, Tracer tracer) {
            return delegate.check(key, tracer);
        }

        @Override
        public Filter copy(HashScheme scheme) {
            return new FakeMultiTableFilter(kind, delegate.copy(scheme));
        }

        @Override
        public OptionalDouble estimateKeyCount() {
            return delegate.estimateKeyCount();
        }

        @Override
        public boolean isSaturated() {
            return delegate.isSaturated();
        }
    }
}
