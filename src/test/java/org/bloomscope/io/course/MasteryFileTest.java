package org.bloomscope.io.course;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.bloomscope.exercise.ExerciseType;
import org.bloomscope.exercise.Mastery;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MasteryFileTest {
    @Test
    void writeKeepsOtherScoresWhenOneByteIsMalformed(@TempDir Path directory) throws IOException {
        MasteryFile file = new MasteryFile(directory.resolve("exercises.txt"));
        Files.writeString(file.file(), "bits 3 4 1\r\nfill \u00ff 1 0\r\nrate 2 2 0\r\nnext 5\r\n", ISO_8859_1);

        assertThat(file.write(Mastery.NONE.withAnswer(ExerciseType.CARDINALITY, 0, true)))
                .isTrue();

        assertThat(file.read().getScore(ExerciseType.BITS)).isEqualTo(new Mastery.Score(3, 4, 1, 5));
        assertThat(file.read().getScore(ExerciseType.RATE)).isEqualTo(new Mastery.Score(2, 2, 0, 5));
        assertThat(file.read().getScore(ExerciseType.CARDINALITY)).isEqualTo(new Mastery.Score(1, 1, 0, 1));
    }

    @Test
    void writeKeepsStoredScoreWhenItIsMoreRecent(@TempDir Path directory) throws IOException {
        MasteryFile file = new MasteryFile(directory.resolve("exercises.txt"));
        Files.writeString(file.file(), "rate 3 3 0\n");

        assertThat(file.write(Mastery.NONE.withAnswer(ExerciseType.RATE, 0, true)))
                .isTrue();

        assertThat(file.read().getScore(ExerciseType.RATE)).isEqualTo(new Mastery.Score(3, 3, 0, 3));
    }
}
