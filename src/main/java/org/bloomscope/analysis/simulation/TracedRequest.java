package org.bloomscope.analysis.simulation;

import java.util.List;
import org.bloomscope.core.Trace;

/** A request that is being traced, with the trace of each filter that it queried. */
public record TracedRequest(RequestResult result, List<Trace> traces, Stage stage) {
    public enum Stage {
        /** The request is on its way to the filter. */
        QUERYING,
        /** The filter has answered, and the request is routed accordingly. */
        ANSWERED,
        DONE
    }
}
