package org.bloomscope.lesson.player;

/** The interface through which a front end reports the result of an action to the user. */
public interface UserNotifier {
    void showPrompt(ChoicePrompt prompt);

    /** Shows a brief message that is dismissed automatically. */
    void showNotice(String text);

    /** Shows the validation error {@code message} beside the key field. */
    void showKeyError(String message);

    /** Puts the generated {@code key} in the key field. */
    void suggestKey(String key);
}
