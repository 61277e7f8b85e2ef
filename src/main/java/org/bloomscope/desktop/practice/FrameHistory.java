package org.bloomscope.desktop.practice;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bloomscope.analysis.simulation.TracedRequest;
import org.bloomscope.script.playback.Timeline;

/**
 * The most recent frames of one simulation, oldest first. A request has three frames, and playback stops at the last of
 * them.
 */
record FrameHistory(List<SimulationFrame> frames) implements Timeline {
    private static final int MAX_FRAMES = 200 * TracedRequest.Stage.values().length;

    FrameHistory withFrames(List<SimulationFrame> newFrames) {
        return new FrameHistory(Stream.concat(frames.stream(), newFrames.stream())
                .skip(Math.max(0, getLastFrame() + newFrames.size() - MAX_FRAMES))
                .toList());
    }

    @Override
    public int getLastFrame() {
        return frames.size() - 1;
    }

    @Override
    public boolean isStepTarget(int frame) {
        return true;
    }

    @Override
    public int findNextStop(int after) {
        return IntStream.range(after + 1, getLastFrame())
                .filter(frame -> frames.get(frame).isComplete())
                .findFirst()
                .orElse(getLastFrame());
    }
}
