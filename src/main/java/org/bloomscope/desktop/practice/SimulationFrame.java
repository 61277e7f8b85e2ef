package org.bloomscope.desktop.practice;

import java.util.Optional;
import org.bloomscope.analysis.simulation.SimulationSnapshot;
import org.bloomscope.analysis.simulation.TracedRequest;
import org.bloomscope.view.messages.verdict.Verdict;

/**
 * One frame of a simulation: the counts, the request in progress if any, and an optional verdict that replaces the
 * default one.
 */
record SimulationFrame(
        SimulationSnapshot snapshot, Optional<TracedRequest> request, Optional<Verdict> verdictOverride) {
    static SimulationFrame of(SimulationSnapshot snapshot) {
        return new SimulationFrame(snapshot, Optional.empty(), Optional.empty());
    }

    SimulationFrame withVerdict(Verdict verdict) {
        return new SimulationFrame(snapshot, request, Optional.of(verdict));
    }

    boolean isComplete() {
        return request.map(TracedRequest::stage).orElse(TracedRequest.Stage.DONE) == TracedRequest.Stage.DONE;
    }
}
