package org.bloomscope.core;

import java.util.ArrayList;
import java.util.List;
import org.bloomscope.core.hash.HashScheme;

/** Appends steps to a hash calculation, after the index that the scheme produced. */
public final class HashStepsBuilder {
    private HashStepsBuilder() {}

    public static HashScheme.Calculation appendStep(
            HashScheme.Calculation calculation, String expression, long result) {
        List<HashScheme.Row> rows = new ArrayList<>(calculation.rows());
        rows.add(new HashScheme.Row("", expression, Long.toString(result)));
        return new HashScheme.Calculation(calculation.rule(), rows);
    }
}
