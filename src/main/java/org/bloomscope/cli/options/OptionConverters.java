package org.bloomscope.cli.options;

import java.util.Iterator;
import org.bloomscope.analysis.measurement.MeasurementPlan;
import org.bloomscope.common.text.EnumNames;
import org.bloomscope.common.text.NumberParser;
import org.bloomscope.core.FilterKind;
import org.bloomscope.core.hash.BuiltInScheme;
import org.bloomscope.core.math.FilterShape;
import org.bloomscope.core.math.SizingSolver;
import org.bloomscope.core.registry.FilterKindRegistry;
import picocli.CommandLine.ITypeConverter;

/** The picocli type converters for option values. */
public final class OptionConverters {
    private OptionConverters() {}

    public static final class KeyCountConverter implements ITypeConverter<Long> {
        @Override
        public Long convert(String text) {
            return NumberParser.parseCount("keys", text, SizingSolver.MAX_KEYS);
        }
    }

    public static final class HashCountConverter implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            return (int) NumberParser.parseCount("hashes", text, FilterShape.MAX_HASHES);
        }
    }

    public static final class ProbeCountConverter implements ITypeConverter<Long> {
        @Override
        public Long convert(String text) {
            return NumberParser.parseCount("probes", text, MeasurementPlan.MAX_PROBES);
        }
    }

    public static final class TrialCountConverter implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            return (int) NumberParser.parseCount("trials", text, MeasurementPlan.MAX_TRIALS);
        }
    }

    public static final class RateConverter implements ITypeConverter<Double> {
        @Override
        public Double convert(String text) {
            return NumberParser.parseRate(text);
        }
    }

    public static final class SeedConverter implements ITypeConverter<Long> {
        @Override
        public Long convert(String text) {
            return NumberParser.parseSeed(text);
        }
    }

    public static final class SchemeConverter implements ITypeConverter<BuiltInScheme> {
        @Override
        public BuiltInScheme convert(String text) {
            return EnumNames.parse(BuiltInScheme.class, "scheme", text);
        }
    }

    public static final class KindConverter implements ITypeConverter<FilterKind> {
        @Override
        public FilterKind convert(String text) {
            return FilterKindRegistry.parseKind(text);
        }
    }

    /** Supplies the filter kind names for help text. */
    public static final class KindCandidates implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return FilterKindRegistry.ALL.stream().map(FilterKind::getName).iterator();
        }
    }
}
