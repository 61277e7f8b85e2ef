package org.bloomscope.io.wordlist;

import org.bloomscope.common.text.NamedConstant;

/** The character that splits a line into cells. */
public enum Separator implements NamedConstant {
    /** Each line is one key, including any commas and quotes. */
    NONE("none", '\n'),
    COMMA("comma", ','),
    SEMICOLON("semicolon", ';'),
    TAB("tab", '\t');

    private final String storedName;

    private final char character;

    Separator(String storedName, char character) {
        this.storedName = storedName;
        this.character = character;
    }

    @Override
    public String getStoredName() {
        return storedName;
    }

    char getCharacter() {
        return character;
    }
}
