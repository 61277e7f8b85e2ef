package org.bloomscope.desktop.wordlist;

import java.nio.charset.Charset;
import java.util.List;
import java.util.stream.Stream;

/** The character encodings that the word list dialog offers, with their display names. */
enum Encoding {
    UNICODE("Unicode", "UTF-8"),
    WESTERN("Western, from Excel", "windows-1252"),
    LATIN_1("Latin-1", "ISO-8859-1"),
    MAC("Western, from an old Mac", "x-MacRoman"),
    CENTRAL("Central European", "windows-1250"),
    CYRILLIC("Cyrillic", "windows-1251"),
    GREEK("Greek", "windows-1253"),
    TURKISH("Turkish", "windows-1254"),
    HEBREW("Hebrew", "windows-1255"),
    ARABIC("Arabic", "windows-1256"),
    JAPANESE("Japanese", "windows-31j"),
    SIMPLIFIED("Simplified Chinese", "GB18030"),
    TRADITIONAL("Traditional Chinese", "Big5"),
    KOREAN("Korean", "EUC-KR"),
    UTF_16("Unicode, two bytes", "UTF-16LE");

    private final String title;
    private final String charsetName;

    Encoding(String title, String charsetName) {
        this.title = title;
        this.charsetName = charsetName;
    }

    /** Returns the encodings that this JVM supports. A trimmed Java runtime lacks some. */
    static List<Encoding> getSupportedEncodings() {
        return Stream.of(values())
                .filter(encoding -> Charset.isSupported(encoding.charsetName))
                .toList();
    }

    String getTitle() {
        return title + " (" + charsetName + ")";
    }

    Charset getCharset() {
        return Charset.forName(charsetName);
    }
}
