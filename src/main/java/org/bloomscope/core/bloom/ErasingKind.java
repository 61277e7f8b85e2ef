package org.bloomscope.core.bloom;

import org.bloomscope.core.Filter;
import org.bloomscope.core.FilterParameters;
import org.bloomscope.core.hash.HashScheme;

public record ErasingKind() implements BloomKind {
    @Override
    public String getName() {
        return "erasing";
    }

    @Override
    public Filter createEmpty(FilterParameters parameters, HashScheme scheme) {
        return new ErasingFilter(parameters.getShape(), scheme);
    }

    @Override
    public Removal getRemoval() {
        return Removal.ALL_COPIES;
    }
}
