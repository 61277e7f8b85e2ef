package org.bloomscope.script.suggestion;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Common words that are safe to project in a classroom, in a fixed, shuffled order. */
public final class CommonWords {
    public static final List<String> ALL = loadWords();

    private CommonWords() {}

    /**
     * Returns the word at {@code index} in an unbounded sequence that repeats the list with the suffixes 2, 3 and so
     * on.
     */
    public static String getNumberedWord(int index) {
        int round = index / ALL.size();
        return round == 0 ? ALL.get(index) : ALL.get(index % ALL.size()) + (round + 1);
    }

    private static List<String> loadWords() {
        try (InputStream in = requireNonNull(CommonWords.class.getResourceAsStream("everyday-words.txt"))) {
            List<String> wordList =
                    new ArrayList<>(new String(in.readAllBytes(), UTF_8).lines().toList());
            Collections.shuffle(wordList, new Random(0));
            return List.copyOf(wordList);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
