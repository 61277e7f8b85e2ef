package org.bloomscope.io.course;

import java.nio.file.Path;
import java.util.List;
import org.bloomscope.exercise.Mastery;
import org.bloomscope.io.draft.RecentItemsFile;

/** The file that stores a student's exercise progress. */
public record MasteryFile(Path file) {
    private static final int MAX_LINE_COUNT = 1_000;

    /** Reads the progress. A problem type whose line is malformed is treated as not attempted. */
    public Mastery read() {
        return parseLines(new RecentItemsFile(file, MAX_LINE_COUNT).read());
    }

    /** Merges {@code mastery} with the file, which another window may have written. Returns false on failure. */
    public boolean write(Mastery mastery) {
        return new RecentItemsFile(file, MAX_LINE_COUNT)
                .updateEntries(lines ->
                        mastery.mergeWith(parseLines(lines)).serialize().lines());
    }

    private static Mastery parseLines(List<String> lines) {
        return Mastery.parse(String.join("\n", lines));
    }
}
