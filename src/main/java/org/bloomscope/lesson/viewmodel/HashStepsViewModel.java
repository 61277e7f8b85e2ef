package org.bloomscope.lesson.viewmodel;

import java.util.List;
import org.bloomscope.common.text.Notation;
import org.bloomscope.core.Filter;
import org.bloomscope.core.hash.HashScheme;
import org.bloomscope.view.messages.PanelMessages;

/** The content of the panel that shows how one hash of a key is computed. All strings are plain text. */
public record HashStepsViewModel(String title, String rule, List<HashScheme.Row> steps, String result) {
    public static HashStepsViewModel of(Filter filter, String key, int hashIndex, Notation notation) {
        HashScheme.Calculation calculation = filter.explainHash(key, hashIndex);
        return new HashStepsViewModel(
                PanelMessages.formatHashStepsTitle(filter, key, hashIndex),
                PanelMessages.formatRule(filter, calculation, notation),
                calculation.rows(),
                PanelMessages.formatHashResult(filter, calculation, hashIndex));
    }
}
