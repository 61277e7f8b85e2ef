package org.bloomscope.script.model;

import org.bloomscope.common.markup.Markup;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.TextUtils;
import org.jspecify.annotations.Nullable;

/**
 * The stored definition of a step: a command with its notes, question and display options. Notes are in {@link Markup}.
 *
 * @param noteAfter whether the note is hidden until the question is answered. It is false if the step has no question.
 * @param speakerNote a note that only the speaker view displays
 * @param ids the question ids. The id of an absent question is discarded.
 */
public record StepDefinition(
        Command command,
        String note,
        @Nullable Question question,
        StepDisplay display,
        boolean noteAfter,
        String speakerNote,
        QuestionIds ids) {
    /** The maximum length of a note, chosen to fit a slide on a small projector. */
    public static final int MAX_NOTE_LENGTH = 700;

    public static final int MAX_SPEAKER_NOTE_LENGTH = 2_000;

    private static final int MAX_CODE_UNITS_PER_GRAPHEME = 16;

    public StepDefinition {
        note = trimAndValidate("A note", note, MAX_NOTE_LENGTH);
        speakerNote = trimAndValidate("A speaker’s note", speakerNote, MAX_SPEAKER_NOTE_LENGTH);
        noteAfter &= question != null || hasPrediction(command);
        ids = question == null ? ids.withQuestion("", 0) : ids;
        ids = hasPrediction(command) ? ids : ids.withPrediction("");
    }

    public StepDefinition(Command command, String note, @Nullable Question question, StepDisplay display) {
        this(command, note, question, display, false, "", QuestionIds.NONE);
    }

    public StepDefinition(Command command, String note, @Nullable Question question) {
        this(command, note, question, StepDisplay.DEFAULT);
    }

    public StepDefinition(Command command) {
        this(command, "", null);
    }

    public boolean isAnnotated() {
        return !note.isEmpty()
                || question != null
                || !display.equals(StepDisplay.DEFAULT)
                || noteAfter
                || !speakerNote.isEmpty();
    }

    public PublicStepDefinition toPublicDefinition() {
        return new PublicStepDefinition(command, note, question, display, noteAfter, ids, isAnnotated());
    }

    /** Returns whether the step has a question or requests a prediction. */
    public boolean hasQuestionOrPrediction() {
        return toPublicDefinition().hasQuestionOrPrediction();
    }

    /** Returns whether the step is a check that first requests a prediction of its result. */
    public boolean hasPrediction() {
        return hasPrediction(command);
    }

    static boolean hasPrediction(Command command) {
        return command instanceof Command.Check check && check.ask();
    }

    public StepDefinition withIds(QuestionIds newIds) {
        return new StepDefinition(command, note, question, display, noteAfter, speakerNote, newIds);
    }

    public StepDefinition withoutIds() {
        return withIds(QuestionIds.NONE);
    }

    public StepDefinition withCommand(Command newCommand) {
        return new StepDefinition(newCommand, note, question, display, noteAfter, speakerNote, ids);
    }

    public StepDefinition withNoteAfter(boolean after) {
        return new StepDefinition(command, note, question, display, after, speakerNote, ids);
    }

    public StepDefinition withSpeakerNote(String newSpeakerNote) {
        return new StepDefinition(command, note, question, display, noteAfter, newSpeakerNote, ids);
    }

    public boolean hasGoal() {
        return toPublicDefinition().hasGoal();
    }

    public StepDefinition withNote(String newNote) {
        return new StepDefinition(command, newNote, question, display, noteAfter, speakerNote, ids);
    }

    public StepDefinition withQuestion(@Nullable Question newQuestion) {
        return new StepDefinition(command, note, newQuestion, display, noteAfter, speakerNote, ids);
    }

    public StepDefinition withDisplay(StepDisplay newDisplay) {
        return new StepDefinition(command, note, question, newDisplay, noteAfter, speakerNote, ids);
    }

    public static String trimAndValidate(String fieldName, String text, int maxLength) {
        String trimmed = TextUtils.trim(text);
        long length =
                trimmed.length() <= maxLength ? trimmed.length() : TextUtils.countGraphemes(Markup.unescape(trimmed));
        if (length > maxLength) {
            throw new InvalidInputException(fieldName + " can have up to " + maxLength + " characters, and "
                    + TextUtils.quote(trimmed) + " has " + NumberFormats.formatCount(length) + ".");
        }
        if (trimmed.length() > maxLength * MAX_CODE_UNITS_PER_GRAPHEME) {
            throw new InvalidInputException(fieldName + " has more combining marks than it can show.");
        }
        return trimmed;
    }
}
