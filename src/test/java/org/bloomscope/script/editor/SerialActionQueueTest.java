package org.bloomscope.script.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class SerialActionQueueTest {
    private final List<String> log = new ArrayList<>();
    private final SerialActionQueue queue =
            new SerialActionQueue(error -> log.add("error " + error.getMessage()), () -> log.add("drained"));

    @Test
    void resumeRunsContinuationBeforeDeferredActions() {
        queue.submitAll(List.of(queue::suspend, () -> log.add("second")));
        queue.submit(() -> log.add("third"));
        assertThat(queue.isSuspended()).isTrue();
        assertThat(log).containsExactly("drained", "drained");

        log.clear();
        queue.resume(() -> log.add("continuation"));
        assertThat(queue.isSuspended()).isFalse();
        assertThat(log).containsExactly("continuation", "second", "third", "drained");
    }

    @Test
    void resumeDefersActionsAgainWhenContinuationSuspends() {
        queue.submitAll(List.of(queue::suspend, () -> log.add("deferred")));
        queue.resume(queue::suspend);
        assertThat(log).doesNotContain("deferred");

        queue.resume(() -> {});
        assertThat(log).containsOnlyOnce("deferred");
    }

    @Test
    void submitAllRunsLaterActionsWhenOneThrows() {
        queue.submitAll(List.of(
                () -> {
                    throw new IllegalStateException("first");
                },
                () -> log.add("second")));

        assertThat(log).containsExactly("error first", "second", "drained");
    }
}
