package org.bloomscope.core.bloom;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.bloomscope.core.CellTable;
import org.bloomscope.core.Filter;
import org.bloomscope.core.HashStepsBuilder;
import org.bloomscope.core.TraceEvent;
import org.bloomscope.core.Tracer;
import org.bloomscope.core.hash.BatchProcessor;
import org.bloomscope.core.hash.HashScheme;
import org.bloomscope.core.hash.StrongScheme;
import org.bloomscope.core.math.FilterShape;

/**
 * A scalable Bloom filter: a sequence of stages. Keys are added to the newest stage, and a check queries all stages.
 * Duplicate insertions consume capacity.
 */
public final class ScalableFilter implements Filter {
    /** Rows longer than this wrap when drawn. */
    private static final int MAX_COLUMN_COUNT = 40;

    private final StrongScheme scheme;
    private final long maxCells;
    private final List<PartitionedFilter> stages = new ArrayList<>();
    private StageSpec newestSpec;
    private long remainingCapacity;
    private long cellCount;

    ScalableFilter(StageSpec firstSpec, StrongScheme scheme, long maxCells) {
        this.scheme = scheme;
        this.maxCells = maxCells;
        newestSpec = firstSpec;
        addStage(firstSpec);
    }

    private ScalableFilter(ScalableFilter other) {
        scheme = other.scheme;
        maxCells = other.maxCells;
        newestSpec = other.newestSpec;
        remainingCapacity = other.remainingCapacity;
        cellCount = other.cellCount;
        // Only the newest stage is mutable, so the others are shared.
        stages.addAll(other.stages);
        stages.set(stages.size() - 1, other.getNewestStage().copy(scheme));
    }

    private void addStage(StageSpec stage) {
        newestSpec = stage;
        stages.add(new PartitionedFilter(stage.getShape(), scheme));
        remainingCapacity = stage.getCapacity();
        cellCount += stage.getShape().cellCount();
    }

    /** Returns the stages, oldest first. */
    public List<StageState> getStages() {
        List<StageState> stageStates = new ArrayList<>();
        for (PartitionedFilter stage : stages) {
            StageSpec spec =
                    new StageSpec(stage.getHashRange(), stage.getShape().hashCount());
            stageStates.add(new StageState(
                    spec,
                    stage,
                    spec.getCapacity() - (stageStates.size() == stages.size() - 1 ? remainingCapacity : 0)));
        }
        return stageStates;
    }

    /** Returns the number of accepted insertions, including duplicates. */
    public long getKeyCount() {
        return getStages().stream().mapToLong(StageState::keyCount).sum();
    }

    private PartitionedFilter getNewestStage() {
        return stages.getLast();
    }

    private long getNewestStageOffset() {
        return cellCount - getNewestStage().getShape().cellCount();
    }

    @Override
    public FilterShape getShape() {
        return new FilterShape(cellCount, newestSpec.rowCount());
    }

    @Override
    public HashScheme getScheme() {
        return scheme;
    }

    @Override
    public int getCell(long index) {
        long localIndex = index;
        int stage = 0;
        for (; localIndex >= stages.get(stage).getShape().cellCount(); stage++) {
            localIndex -= stages.get(stage).getShape().cellCount();
        }
        return stages.get(stage).getCell(localIndex);
    }

    @Override
    public long countSetCells(long from, long to) {
        long setCount = 0;
        long stageOffset = 0;
        for (PartitionedFilter stage : stages) {
            setCount += stage.countSetCells(
                    Math.max(0, from - stageOffset), Math.min(stage.getShape().cellCount(), to - stageOffset));
            stageOffset += stage.getShape().cellCount();
        }
        return setCount;
    }

    @Override
    public long[] computeIndexes(String key) {
        return Arrays.stream(getNewestStage().computeIndexes(key))
                .map(index -> getNewestStageOffset() + index)
                .toArray();
    }

    /** Returns the cell indexes of {@code key} in each stage except the newest. */
    public List<long[]> computeEarlierStageIndexes(String key) {
        List<CellTable> tables = getTables();
        return IntStream.range(0, stages.size() - 1)
                .mapToObj(stage -> Arrays.stream(stages.get(stage).computeIndexes(key))
                        .map(cell -> tables.get(stage).firstIndex() + cell)
                        .toArray())
                .toList();
    }

    @Override
    public OptionalDouble estimateKeyCount() {
        return OptionalDouble.of(stages.stream()
                .mapToDouble(stage -> stage.estimateKeyCount().orElseThrow())
                .sum());
    }

    @Override
    public boolean add(String key, Tracer tracer) {
        if (isSaturated()) {
            tracer.recordInfo(ScalableEvent.CELL_LIMIT_REACHED, TraceEvent.NO_HASH, 0, 0);
            return false;
        }
        if (remainingCapacity == 0) {
            addStage(newestSpec.createNextStage());
            tracer.recordInfo(ScalableEvent.STAGE_ADDED, TraceEvent.NO_HASH, getNewestStageOffset(), remainingCapacity);
        }
        remainingCapacity--;
        return getNewestStage().add(key, createOffsetTracer(tracer, getNewestStageOffset(), true));
    }

    @Override
    public boolean check(String key, Tracer tracer) {
        long[] indexes = computeIndexes(key);
        for (int hash = 0; hash < indexes.length; hash++) {
            tracer.recordInfo(TraceEvent.HashRole.TO_CELL, hash, indexes[hash], 0);
        }
        long stageOffset = 0;
        for (PartitionedFilter stage : stages) {
            if (stages.size() > 1) {
                tracer.recordInfo(ScalableEvent.ENTERED, TraceEvent.NO_HASH, stageOffset, 0);
            }
            if (stage.check(key, createOffsetTracer(tracer, stageOffset, false))) {
                return true;
            }
            stageOffset += stage.getShape().cellCount();
        }
        return false;
    }

    /**
     * Returns a tracer that adds {@code stageOffset} to each cell index before forwarding the event to {@code tracer}.
     */
    private static Tracer createOffsetTracer(Tracer tracer, long stageOffset, boolean includeHashEvents) {
        return (type, hash, cell, before, after, detail) -> {
            if (includeHashEvents || !(type instanceof TraceEvent.HashRole)) {
                tracer.recordEvent(type, hash, stageOffset + cell, before, after, detail);
            }
        };
    }

    @Override
    public boolean mightContain(String key) {
        return mightContainFromStage(0, scheme.computeFirstState(key));
    }

    private boolean mightContainFromStage(int firstStage, long state) {
        for (int stage = stages.size() - 1; stage >= firstStage; stage--) {
            if (stages.get(stage).mightContainState(state)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public void addAll(List<String> keys, int threadCount) {
        for (int offset = 0; offset < keys.size() && !isSaturated(); ) {
            if (remainingCapacity == 0) {
                addStage(newestSpec.createNextStage());
            }
            int batchSize = (int) Math.min(remainingCapacity, keys.size() - offset);
            getNewestStage().addAll(keys.subList(offset, offset + batchSize), threadCount);
            remainingCapacity -= batchSize;
            offset += batchSize;
        }
    }

    /** A key that is positive in several stages is counted only in the newest of them. */
    @Override
    public long countPositives(List<String> keys, int threadCount) {
        return new BatchProcessor(scheme, keys, threadCount).sumCounts(() -> {
            long[] positiveStates = new long[Math.min(BatchProcessor.BATCH_SIZE, keys.size())];
            long[] scratch = new long[positiveStates.length];
            return (states, size) -> {
                int count = 0;
                for (int stage = 0; stage < stages.size(); stage++) {
                    System.arraycopy(states, 0, positiveStates, 0, size);
                    for (int i = stages.get(stage).retainPositives(positiveStates, size, scratch) - 1; i >= 0; i--) {
                        count += mightContainFromStage(stage + 1, positiveStates[i]) ? 0 : 1;
                    }
                }
                return count;
            };
        });
    }

    @Override
    public Filter copy(HashScheme newScheme) {
        return new ScalableFilter(this);
    }

    @Override
    public boolean isSaturated() {
        return remainingCapacity == 0
                && cellCount + newestSpec.createNextStage().getShape().cellCount() > maxCells;
    }

    @Override
    public List<CellTable> getTables() {
        List<CellTable> tables = new ArrayList<>();
        long stageOffset = 0;
        for (PartitionedFilter stage : stages) {
            tables.add(new CellTable(
                    "stage " + (tables.size() + 1),
                    stageOffset,
                    stage.getShape().cellCount(),
                    stage.getHashRange() > MAX_COLUMN_COUNT ? 0 : (int) stage.getHashRange()));
            stageOffset += stage.getShape().cellCount();
        }
        return tables;
    }

    /** Each hash yields one fraction, which is scaled to the row length of every stage that uses that hash. */
    @Override
    public HashScheme.Calculation explainHash(String key, int hash) {
        HashScheme.Calculation scaled = scheme.explainHash(key, hash, newestSpec.rowBits());
        HashScheme.Calculation calculation = new HashScheme.Calculation(
                scaled.rule(), scaled.rows().subList(0, scaled.rows().size() - 1));
        for (int number = 1; number <= stages.size(); number++) {
            PartitionedFilter stage = stages.get(number - 1);
            if (hash < stage.getShape().hashCount()) {
                calculation = HashStepsBuilder.appendStep(
                        calculation,
                        "stage " + number + ": ⌊× " + stage.getHashRange() + "⌋ + " + hash * stage.getHashRange(),
                        stage.computeIndexes(key)[hash]);
            }
        }
        return calculation;
    }
}
