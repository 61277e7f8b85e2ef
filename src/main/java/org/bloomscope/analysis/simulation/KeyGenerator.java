package org.bloomscope.analysis.simulation;

import java.math.BigInteger;
import java.util.List;
import java.util.OptionalLong;
import java.util.SplittableRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Generates synthetic usernames, links and row keys. Each number maps to a distinct key. */
final class KeyGenerator {
    private static final List<String> ADJECTIVES =
            List.of(("amber bold brave brisk calm clever cosy crisp eager fair fuzzy gentle glad "
                            + "grand happy jolly keen kind lively lucky mellow merry misty neat noble proud quick quiet rosy sunny swift witty")
                    .split(" "));
    private static final List<String> ANIMALS =
            List.of(("badger bison crane deer dove eagle elk finch fox gecko hare heron ibis "
                            + "koala lark lemur llama lynx mole moose newt otter owl panda puma raven robin seal swan tiger wren yak")
                    .split(" "));
    private static final long BLOCK = 32 * 32 * 10_000;
    // Coprime with BLOCK, so multiplication permutes the block and a key's digits do not reveal whether it is stored.
    private static final long SHUFFLE = 6_328_669;
    private static final long UNSHUFFLE =
            BigInteger.valueOf(SHUFFLE).modInverse(BigInteger.valueOf(BLOCK)).longValueExact();

    private final String pattern;
    private final Pattern keyRegex;
    private final long offset;

    /** In the pattern, {@code @} is an adjective, {@code &} an animal and {@code #} a number. */
    KeyGenerator(String pattern, long seed) {
        this.pattern = pattern;
        keyRegex = Pattern.compile(pattern.replace(".", "\\.")
                .replace("@", "(?<adjective>" + String.join("|", ADJECTIVES) + ")")
                .replace("&", "(?<animal>" + String.join("|", ANIMALS) + ")")
                .replace("#", "(?<number>0|[1-9][0-9]{0,11})"));
        offset = new SplittableRandom(seed).nextLong(BLOCK);
    }

    String generateKey(long number) {
        long code = number / BLOCK * BLOCK + (number % BLOCK * SHUFFLE + offset) % BLOCK;
        StringBuilder key = new StringBuilder(40);
        for (int i = 0; i < pattern.length(); i++) {
            char c = pattern.charAt(i);
            switch (c) {
                case '@' -> key.append(ADJECTIVES.get((int) (code % 32)));
                case '&' -> key.append(ANIMALS.get((int) (code / 32 % 32)));
                case '#' -> key.append(code / (32 * 32));
                default -> key.append(c);
            }
        }
        return key.toString();
    }

    /** Returns the number that generates {@code key}, or empty if there is none. */
    OptionalLong parseNumber(String key) {
        Matcher matcher = keyRegex.matcher(key);
        if (!matcher.matches()) {
            return OptionalLong.empty();
        }
        long code = (Long.parseLong(matcher.group("number")) * 32 + ANIMALS.indexOf(matcher.group("animal"))) * 32
                + ADJECTIVES.indexOf(matcher.group("adjective"));
        return OptionalLong.of(code / BLOCK * BLOCK + Math.floorMod(code - offset, BLOCK) * UNSHUFFLE % BLOCK);
    }
}
