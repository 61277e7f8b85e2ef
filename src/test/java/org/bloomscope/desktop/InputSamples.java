package org.bloomscope.desktop;

import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;

/** Sample text input for random tests: usually a value that suits the field, otherwise arbitrary text. */
final class InputSamples {
    private record FieldSamples(String labelPattern, List<String> texts) {
        FieldSamples(String labelPattern, String... texts) {
            this(labelPattern, List.of(texts));
        }

        boolean matchesLabel(String field) {
            return Pattern.compile(labelPattern, Pattern.CASE_INSENSITIVE)
                    .matcher(field)
                    .find();
        }
    }

    private static final List<FieldSamples> FIELD_SAMPLES = List.of(
            new FieldSamples(
                    "on each line",
                    "cat 1 4\ndog 2 4\n7 0 0",
                    "apple 1 2 3\nbanana 3 4 5\ncherry 0 1 7",
                    "cat 1\ncat 2"),
            new FieldSamples(
                    "a digit each", "11001", "0110 0001 1000 0010", "[0, 12, 3]", "0 12 3", "10f2", "1".repeat(64)),
            new FieldSamples("your answer", "3", "9.4%", "1 in 10", "1, 7", "1.2 MB", "1/2", "2 of row 1"),
            new FieldSamples("letter", "n", "m", "h", "ε", "e"),
            new FieldSamples("positions", "1 2", "0, 3, 5", "4", "1 1 1", "9999 1"),
            new FieldSamples(
                    "formula|^h.?\\d",
                    "x mod 7",
                    "(3x + 1) mod m",
                    "len(x) + i",
                    "x^2",
                    "1/(x-7)",
                    "x - 50",
                    "md5(x) mod n",
                    "$\\lfloor x/10 \\rfloor$",
                    "x mod 7 + 1",
                    "3 h1 mod 8"),
            new FieldSamples(
                    "word list",
                    "fig\nkiwi\nfig",
                    "name,age\nAnn,7\n\"Lee, B\",9",
                    "1..30",
                    "1..900",
                    "a;b;c",
                    "1\n2\n07"),
            new FieldSamples(
                    "note|question|explanation|title|hint|alternative",
                    "Why?",
                    "- **one**\n- `two`",
                    "\\[ a &= b \\\\ &= \\unknown \\]",
                    "$\\frac{m}{n}^k$",
                    "One\n\n$$e^{-kn/m}$$",
                    "$5 or $\\frac{",
                    "A false positive. ".repeat(40)),
            new FieldSamples("choice|^answer", "one; two", "yes", "3", "$k^2$", "9.6 bits"),
            new FieldSamples(
                    "word|request",
                    "apple",
                    "Apple",
                    "banana",
                    "mango",
                    "cat",
                    "dog",
                    "7",
                    "07",
                    "12",
                    "-3",
                    "1000",
                    "łódź",
                    "cat, dog"),
            new FieldSamples("rate|share|far off", "1%", "0.2", "50 %", "1 in 1000", "99.9%", "1 in 1e9", "0%", "100%"),
            new FieldSamples("time", "5 ms", "1 s", "200µs"),
            new FieldSamples("with a unit", "1 kB", "2^10", "10 bits per key", "1 bit"),
            new FieldSamples("", "1", "2", "3", "4", "8", "12", "16", "64", "300", "4096"));
    private static final List<String> ARBITRARY_SAMPLES = List.of(
            "",
            " ",
            "apple",
            "漢字🍎",
            "<b>x</b>",
            "x".repeat(2001),
            "0",
            "1",
            "7",
            "1e4",
            "-3",
            "1%",
            "0,5",
            "NaN",
            "9".repeat(30),
            "a;b;c;d;e",
            "(2x",
            "cat 1 4",
            "1..30",
            "30..1",
            "$",
            "\\",
            "\"",
            "a\tb\nc",
            "\u202eabc",
            "٣");

    private InputSamples() {}

    static String pickForField(String label, Random random) {
        List<String> texts = random.nextInt(4) == 0
                ? ARBITRARY_SAMPLES
                : FIELD_SAMPLES.stream()
                        .filter(element -> element.matchesLabel(label))
                        .findFirst()
                        .orElseThrow()
                        .texts();
        return texts.get(random.nextInt(texts.size()));
    }
}
