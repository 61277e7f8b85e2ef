package org.bloomscope.desktop.screen;

import java.util.Optional;
import java.util.regex.Pattern;
import javafx.scene.control.TextField;
import javafx.scene.control.TextFormatter;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.TextUtils;

/** An input field for one key. After submission the text stays selected, so that it can be reused or replaced. */
public final class KeyInputField {
    // Far above the maximum key length, and far below the length at which a text field becomes slow.
    private static final int MAX_TEXT_LENGTH = 10 * TextUtils.MAX_KEY_LENGTH;

    private static final Pattern SEPARATOR_PATTERN = Pattern.compile("[\\t\\r\\n]+");

    private final TextField field;
    private final ScreenServices services;
    private boolean submitted;

    public KeyInputField(TextField field, ScreenServices services) {
        this.field = field;
        this.services = services;
        field.setTextFormatter(new TextFormatter<>(change -> {
            // By default a text field strips the line breaks of pasted text, which would concatenate its keys.
            if (SEPARATOR_PATTERN.matcher(change.getText()).find()) {
                change.setText(
                        SEPARATOR_PATTERN.matcher(change.getText().strip()).replaceAll(", "));
                int end = change.getRangeStart() + change.getText().length();
                change.selectRange(end, end);
            }
            if (change.getControlNewText().length() <= MAX_TEXT_LENGTH) {
                return change;
            }
            parseKey(change.getControlNewText());
            return null;
        }));
        field.textProperty().addListener((_, _, _) -> {
            submitted = false;
            services.dialogLayer().clearHint();
        });
        field.setOnMouseClicked(_ -> {
            if (submitted) {
                submitted = false;
                field.selectAll();
            }
        });
    }

    /** Returns the normalized key. If the text is invalid, shows an error beside the field and returns empty. */
    public Optional<String> submitKey() {
        Optional<String> key = parseKey(field.getText());
        key.ifPresent(_ -> setKey(field.getText()));
        // In Present mode the field is not focused, so that B and period from a clicker still blank the screen.
        if (key.isEmpty() || !services.appearance().presenting.get()) {
            field.requestFocus();
        }
        return key;
    }

    public void setKey(String key) {
        field.setText(key);
        field.selectAll();
        submitted = true;
        services.dialogLayer().clearHint();
    }

    /** Returns whether the text is unchanged since it was last submitted or set. */
    public boolean isSubmitted() {
        return submitted;
    }

    public boolean isBlank() {
        return TextUtils.trim(field.getText()).isEmpty();
    }

    private Optional<String> parseKey(String text) {
        try {
            return Optional.of(TextUtils.normalizeKey(text));
        } catch (InvalidInputException e) {
            services.dialogLayer().showHint(field, e.getUserMessage());
            return Optional.empty();
        }
    }

    public void showError(String message) {
        services.dialogLayer().showHint(field, message);
    }

    public void requestFocus() {
        field.requestFocus();
    }
}
