package org.bloomscope.core;

import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.core.hash.BatchProcessor;
import org.bloomscope.core.hash.HashScheme;
import org.bloomscope.core.hash.formula.FormulaPreset;
import org.bloomscope.core.math.FilterShape;

/**
 * A filter variant: its parameters, size, false-positive rate and capabilities. {@code KindView} provides its messages
 * and rendering.
 */
public interface FilterKind {
    /** The maximum scratch memory, in bytes, that a bulk operation allocates in addition to the filter. */
    long SCRATCH_BYTES = 18 << 20;

    /** What determines the cells that represent a key. */
    enum Placement {
        /** The cells depend only on the hashes of the key. */
        FIXED,
        /** The cells also depend on earlier keys, and do not change after insertion. */
        IN_ORDER,
        /** The cells also depend on later keys, which may relocate the key. */
        MOVING
    }

    enum Removal {
        NONE,
        /** One removal deletes the key, regardless of how many times it was added. */
        ALL_COPIES,
        ONE_COPY
    }

    /** Returns the name used in files and on the command line. The behavior of a released name must never change. */
    String getName();

    Filter createEmpty(FilterParameters parameters, HashScheme scheme);

    /** Creates an empty filter that rejects keys instead of growing beyond {@code maxCells} cells. */
    default Filter createEmpty(FilterParameters parameters, HashScheme scheme, long maxCells) {
        return createEmpty(parameters, scheme);
    }

    /**
     * Builds a filter that contains all of {@code keys}, possibly with a later seed than that of {@code scheme}. The
     * keys are not retained, and the list must support repeated and concurrent reads.
     *
     * @param progress receives the completed fraction on the calling thread, and may throw to cancel the build
     * @throws InvalidInputException if the keys do not fit
     */
    default Filter build(
            FilterParameters parameters,
            HashScheme scheme,
            List<String> keys,
            int threadCount,
            DoubleConsumer progress) {
        Filter filter = createEmpty(parameters, scheme);
        BatchProcessor.forEachChunk(keys, progress, chunk -> filter.addAll(chunk, threadCount));
        return filter;
    }

    /**
     * Returns the smallest practical parameters whose predicted false-positive rate for {@code keyCount} keys is at
     * most {@code rate}.
     */
    FilterParameters sizeForRate(long keyCount, double rate);

    /**
     * Returns the best parameters whose total size is at most {@code bits}, or empty if {@code keyCount} keys do not
     * fit in that size.
     */
    Optional<FilterParameters> sizeForBitBudget(long keyCount, long bits);

    /** Returns the cell count of a filter that holds {@code keyCount} keys. */
    long getCellCount(FilterParameters parameters, long keyCount);

    /** Returns the total size in bits of a filter that holds {@code keyCount} keys. */
    default long getSizeInBits(FilterParameters parameters, long keyCount) {
        return getCellCount(parameters, keyCount) * getCellBits(parameters);
    }

    /** Returns the size of the cells in bytes. Every kind packs its cells without padding. */
    default long getSizeInBytes(FilterParameters parameters, long keyCount) {
        return (getSizeInBits(parameters, keyCount) + Byte.SIZE - 1) / Byte.SIZE;
    }

    /** Returns the peak memory use of {@link #build} in bytes, including the filter. */
    default long getPeakBytes(FilterParameters parameters, long keyCount) {
        return getSizeInBytes(parameters, keyCount) + SCRATCH_BYTES;
    }

    /** Returns the expected false-positive rate with {@code keyCount} keys, assuming ideal hash functions. */
    double predictRate(FilterParameters parameters, long keyCount);

    /**
     * Returns how much the false-positive rate varies between instances, as a multiple of the variation of a single bit
     * array.
     */
    default double getVariationFactor() {
        return 1;
    }

    /** Returns the maximum supported size in bytes, assuming enough memory. */
    default long getMaxBytes() {
        return Integer.MAX_VALUE - 64;
    }

    /** Returns the user-facing noun for one cell. */
    String getCellName();

    int getCellBits(FilterParameters parameters);

    /**
     * Returns whether cells hold fingerprints or parts of them, in which case a cell's value does not indicate its
     * load.
     */
    boolean hasFingerprintCells();

    /** Returns the maximum cell value on the Explore screen. */
    default int getMaxCellValue(FilterParameters parameters) {
        return (1 << getCellBits(parameters)) - 1;
    }

    /**
     * Returns whether keys can be added after construction. If not, a filter from {@link #createEmpty} retains its keys and
     * rebuilds itself.
     */
    default boolean canAdd() {
        return true;
    }

    /** Returns whether a filter on the Explore screen can reject a key for lack of space. */
    default boolean canRejectKeys() {
        return true;
    }

    /** Returns a clause that explains why the design capacity cannot be exceeded, or empty if it can. */
    default Optional<String> getOverfillRestriction() {
        return Optional.empty();
    }

    /** Returns a clause that explains why two filters cannot be combined cell by cell, or empty if they can. */
    Optional<String> getCombineRestriction();

    /**
     * Returns a clause that explains why a filter cannot be restored from its cell values alone, or empty if it can.
     */
    Optional<String> getInitialArrayRestriction();

    /** Returns the parameter that controls the array length. */
    default ParameterSpec getSizeParameter() {
        return ParameterSpec.BITS;
    }

    /** Returns {@code parameters} with the size parameter adjusted for an array of {@code cellCount} cells. */
    default FilterParameters resizeParameters(FilterParameters parameters, int cellCount) {
        return parameters.with(getSizeParameter(), cellCount);
    }

    default Placement getPlacement() {
        return Placement.MOVING;
    }

    /** Returns whether the filter grows to maintain its false-positive rate for any number of keys. */
    default boolean canGrow() {
        return false;
    }

    /** Returns whether each custom formula has a distinct role, instead of all formulas producing indexes. */
    default boolean hasFormulaRoles() {
        return false;
    }

    /** Returns the formula presets, or an empty list if custom formulas are not supported. */
    default List<FormulaPreset> getFormulaPresets() {
        return isAnySchemeSupported() ? FormulaPreset.ALL : List.of();
    }

    /** Throws {@link InvalidInputException} if {@code scheme} cannot be used with {@code parameters}. */
    default void requireCompatible(FilterParameters parameters, HashScheme scheme) {
        if (!isAnySchemeSupported() && !scheme.isIdeal()) {
            throw new InvalidInputException("The " + getName() + " kind needs the strong scheme"
                    + (hasFormulaRoles() ? " or formulas" : "") + ", not the " + scheme.getName() + " one.");
        }
        scheme.requireCompatible(new FilterShape(getHashRange(parameters), (int) parameters.get(ParameterSpec.HASHES)));
    }

    /**
     * Returns whether every hash scheme is supported. If not, the kind requires the strong scheme, or formulas if
     * {@link #hasFormulaRoles} is true.
     */
    default boolean isAnySchemeSupported() {
        return false;
    }

    default Removal getRemoval() {
        return Removal.NONE;
    }

    List<ParameterSpec> getParameterSpecs();

    /** Returns the valid parameters that are closest to {@code requested}. */
    default FilterParameters normalizeParameters(FilterParameters requested) {
        return requested;
    }

    /** Returns the number of indexes that each hash function can produce, which is m in a formula. */
    default long getHashRange(FilterParameters parameters) {
        return parameters.get(ParameterSpec.BITS);
    }
}
