package org.bloomscope.core.registry;

import java.util.List;
import org.bloomscope.common.text.EnumNames;
import org.bloomscope.core.FilterKind;
import org.bloomscope.core.ParameterSpec;
import org.bloomscope.core.bloom.BlockedKind;
import org.bloomscope.core.bloom.CountingKind;
import org.bloomscope.core.bloom.ErasingKind;
import org.bloomscope.core.bloom.PartitionedKind;
import org.bloomscope.core.bloom.ScalableKind;
import org.bloomscope.core.bloom.StandardKind;
import org.bloomscope.core.cuckoo.CuckooKind;
import org.bloomscope.core.xor.XorKind;

/** The registry of filter kinds. Each kind also needs an entry in {@code KindViews}. */
public final class FilterKindRegistry {
    public static final List<FilterKind> ALL = List.of(
            new StandardKind(),
            new ErasingKind(),
            new CountingKind(),
            new PartitionedKind(),
            new BlockedKind(),
            new ScalableKind(),
            new CuckooKind(),
            new XorKind());
    public static final FilterKind DEFAULT = ALL.getFirst();

    private FilterKindRegistry() {}

    public static FilterKind parseKind(String name) {
        return EnumNames.parse(ALL, FilterKind::getName, "kind", name);
    }

    /** Returns the distinct parameters of all kinds. */
    public static List<ParameterSpec> getParameterSpecs() {
        return ALL.stream()
                .flatMap(kind -> kind.getParameterSpecs().stream())
                .distinct()
                .toList();
    }
}
