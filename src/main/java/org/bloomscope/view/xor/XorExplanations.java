package org.bloomscope.view.xor;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.core.TraceEvent;
import org.bloomscope.core.xor.XorEvent;
import org.bloomscope.script.playback.ExecutedStep;
import org.bloomscope.view.messages.filter.ResultExplanations;

final class XorExplanations extends ResultExplanations {
    private final List<TraceEvent> reads = trace.getEventsOfType(XorEvent.XORED);

    XorExplanations(ExecutedStep step) {
        super(step);
    }

    @Override
    public String describeAdd() {
        int attemptCount = trace.getEventsOfType(XorEvent.SEEDED).size();
        if (attemptCount == 0) {
            return "There was nothing to build.";
        }
        return "A real one cannot add, so we built it again from "
                + NumberFormats.formatCount(
                        step.getStateAfter().getGroundTruth().size(), "key")
                + (attemptCount == 1 ? "." : ", which took " + attemptCount + " seeds.");
    }

    @Override
    public String explainNegative() {
        return reads.isEmpty()
                ? "it has no keys"
                : "its slots give " + trace.getLastEvent().detail() + ", not "
                        + trace.getFingerprint().orElseThrow();
    }

    @Override
    public String describeEvidence() {
        if (reads.isEmpty()) {
            return "It was built from nothing.";
        }
        return formatXor(reads)
                + (trace.succeeded()
                        ? ", which is its fingerprint."
                        : ", but its fingerprint is " + trace.getFingerprint().orElseThrow() + ".");
    }

    @Override
    public String explainFalsePositive(Map<String, List<Long>> cellsByKey) {
        List<String> keyLabels = formatOwnerNames(cellsByKey);
        return "by chance, " + formatXor(reads) + ", its fingerprint"
                + (keyLabels.isEmpty() ? "" : ", from values written for " + TextUtils.formatList(keyLabels));
    }

    /** Formats {@code reads} as a calculation such as "5 xor 0 xor 12 = 9". */
    static String formatXor(List<TraceEvent> reads) {
        return reads.stream().map(read -> Integer.toString(read.before())).collect(Collectors.joining(" xor ")) + " = "
                + reads.getLast().detail();
    }
}
