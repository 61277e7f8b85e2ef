package org.bloomscope.common.text;

/** Invalid input with the offsets of the offending text, so that the range can be highlighted. */
public final class SyntaxException extends InvalidInputException {
    private static final long serialVersionUID = 1;

    private final int startOffset;
    private final int endOffset;

    public SyntaxException(String message, int startOffset, int endOffset) {
        super(message);
        this.startOffset = startOffset;
        this.endOffset = endOffset;
    }

    public int getStartOffset() {
        return startOffset;
    }

    public int getEndOffset() {
        return endOffset;
    }
}
