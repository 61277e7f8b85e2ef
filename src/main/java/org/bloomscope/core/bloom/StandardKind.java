package org.bloomscope.core.bloom;

import org.bloomscope.core.Filter;
import org.bloomscope.core.FilterParameters;
import org.bloomscope.core.hash.HashScheme;
import org.bloomscope.core.hash.StrongScheme;

public record StandardKind() implements BloomKind {
    @Override
    public String getName() {
        return "standard";
    }

    @Override
    public Filter createEmpty(FilterParameters parameters, HashScheme scheme) {
        return scheme instanceof StrongScheme strong
                ? new StrongBloomFilter(parameters.getShape(), strong)
                : new BloomFilter(parameters.getShape(), scheme);
    }
}
