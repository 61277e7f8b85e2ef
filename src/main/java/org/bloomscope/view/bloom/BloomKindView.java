package org.bloomscope.view.bloom;

import org.bloomscope.core.FilterParameters;
import org.bloomscope.view.KindView;
import org.bloomscope.view.messages.filter.FilterMessages;
import org.bloomscope.view.messages.filter.RateCalculation;
import org.bloomscope.view.messages.filter.RateDerivation;

/** The default messages of a {@code BloomKind}. */
public interface BloomKindView extends KindView {
    @Override
    default FilterMessages getMessages() {
        return new SingleArrayMessages();
    }

    /** Derives the standard formula. Override it if the kind overrides {@code BloomKind#predictRate}. */
    @Override
    default RateCalculation explainRate(FilterParameters parameters, long keyCount, String keyNoun) {
        return new RateDerivation(parameters.getShape(), keyCount).toCalculation(keyNoun);
    }
}
