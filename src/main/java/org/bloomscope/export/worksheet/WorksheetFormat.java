package org.bloomscope.export.worksheet;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;

/** The output formats of an assignment. */
public enum WorksheetFormat {
    WORKSHEET,
    ANSWER_KEY,
    /** Only the answers, as CSV. */
    ANSWER_KEY_CSV,
    GIFT;

    /**
     * Returns the file content. {@code variants} are generated once from {@code assignment} and shared by all formats.
     */
    public byte[] render(Assignment assignment, List<List<WorksheetItem>> variants) {
        String text = switch (this) {
            case WORKSHEET -> new WorksheetHtml(assignment, false).write(variants);
            case ANSWER_KEY -> new WorksheetHtml(assignment, true).write(variants);
            case ANSWER_KEY_CSV -> AnswerKeyCsv.write(assignment, variants);
            case GIFT -> GiftWriter.write(assignment, variants);
        };
        return text.getBytes(UTF_8);
    }
}
