package org.bloomscope.core.hash.formula;

import java.util.List;

/** A predefined set of hash formulas that the user can load and edit. */
public record FormulaPreset(String title, List<String> formulas) {
    public static final List<FormulaPreset> ALL = List.of(
            new FormulaPreset("Two remainders", List.of("x mod m", "(2x + 3) mod m")),
            new FormulaPreset("A square", List.of("x mod m", "(x div m + x²) mod m")),
            new FormulaPreset("Double hashing", List.of("x mod m", "1 + (x mod 7)", "(h1 + i × h2) mod m")),
            new FormulaPreset("The multiplication method", List.of("⌊m (0.618x mod 1)⌋", "⌊m (0.414x mod 1)⌋")),
            new FormulaPreset("Words: length and sum", List.of("len(x) mod m", "sum(x) mod m")),
            new FormulaPreset(
                    "Words: first and last letter", List.of("letter(first(x)) mod m", "letter(last(x)) mod m")),
            new FormulaPreset("Words: MurmurHash3", List.of("murmur3(x, i) mod m")),
            new FormulaPreset(
                    "Words: MD5, SHA-1 and SHA-256", List.of("md5(x) mod m", "sha1(x) mod m", "sha256(x) mod m")));

    public FormulaScheme toScheme() {
        return FormulaScheme.of(formulas);
    }
}
