package org.bloomscope.lesson.player;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.bloomscope.io.course.Course;
import org.bloomscope.lesson.question.CellsAnswer;
import org.bloomscope.script.playback.ExecutionHistory;
import org.bloomscope.view.messages.filter.CellNames;
import org.junit.jupiter.api.Test;

class CellsAnswerTest {
    @Test
    void gradeResponseAcceptsBucketNumberWhenBucketsHaveOneSlot() {
        ExecutionHistory lesson = ExecutionHistory.of(Course.getBuiltIn()
                .findLessonByTitle("Cuckoo filters")
                .orElseThrow()
                .load());
        CellsAnswer answer =
                new CellsAnswer(List.of(3), CellNames.of(lesson.getStep(1).getStateAfter()));
        assertThat(answer.gradeResponse("3")).contains(true);
        assertThat(answer.gradeResponse("0 of bucket 3")).contains(true);
        assertThat(answer.gradeResponse("5")).contains(false);
        assertThat(answer.answer()).isEqualTo("bucket 3");
        assertThat(answer.gradeResponse(answer.toggleCell("", 3))).contains(true);
        assertThat(answer.gradeResponse(answer.toggleCell("bucket 3", 5))).contains(false);
        assertThatThrownBy(() -> answer.gradeResponse("8")).hasMessageContaining("Say where");
    }
}
