package org.bloomscope.common.text;

/** Thrown when user input is invalid. The message is a single line that can be displayed unchanged. */
public class InvalidInputException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String message;
    private final String messageWithoutLocation;
    private final int stepNumber;

    public InvalidInputException(String message) {
        this(message, message, 0);
    }

    private InvalidInputException(String message, String messageWithoutLocation, int stepNumber) {
        super(message);
        this.messageWithoutLocation = messageWithoutLocation;
        this.message = message;
        this.stepNumber = stepNumber;
    }

    public String getUserMessage() {
        return message;
    }

    /** Returns a copy whose message is prefixed with {@code location}. */
    public InvalidInputException withLocation(String location) {
        return new InvalidInputException(location + ": " + message, messageWithoutLocation, stepNumber);
    }

    /** Returns a copy whose message is prefixed with the script step {@code number}. */
    public InvalidInputException withStepNumber(int number) {
        return new InvalidInputException("Step " + number + ": " + message, messageWithoutLocation, number);
    }

    /** Returns the 1-based number of the failing step, or 0 if the error concerns no step. */
    public int getStepNumber() {
        return stepNumber;
    }

    /** Returns the message without location prefixes, for display beside the input. */
    public String getMessageWithoutLocation() {
        return messageWithoutLocation;
    }
}
