package org.bloomscope.desktop.controls;

import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.scene.control.TextField;
import org.bloomscope.common.text.InvalidInputException;

/** Parses text fields, and shows an error at the first invalid one. */
public final class FormValidator {
    private final DialogLayer dialogLayer;

    public FormValidator(DialogLayer dialogLayer) {
        this.dialogLayer = dialogLayer;
    }

    public <T> T parseField(TextField field, Function<String, T> parser) {
        try {
            return parser.apply(field.getText());
        } catch (InvalidInputException e) {
            dialogLayer.showHint(field, e.getUserMessage());
            throw new InvalidFieldException();
        }
    }

    /** Returns the result of {@code reader}, or empty if one of its {@link #parseField} calls fails. */
    public <T> Optional<T> parseForm(Supplier<T> reader) {
        dialogLayer.clearHint();
        try {
            return Optional.of(reader.get());
        } catch (InvalidFieldException _) {
            return Optional.empty();
        }
    }

    private static final class InvalidFieldException extends RuntimeException {
        private static final long serialVersionUID = 1;
    }
}
