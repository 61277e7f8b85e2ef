package org.bloomscope.common.markup;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.bloomscope.common.markup.TexNode.Atom;
import org.bloomscope.common.markup.TexNode.Role;
import org.bloomscope.common.text.TextResources;

/** Maps TeX commands and characters to atoms. */
final class TexSymbols {
    private static final Map<String, Atom> COMMANDS = new HashMap<>();
    private static final Map<String, Role> ROLES = new HashMap<>(Map.of(
            "+", Role.OPERATOR, "−", Role.OPERATOR, "=", Role.RELATION, ":", Role.RELATION, "|", Role.PUNCTUATION));

    static {
        for (List<String> row : TextResources.readRows(TexSymbols.class, "commands.txt")) {
            for (String entry : row.get(1).split(" ", -1)) {
                String[] pair = entry.split(":", 2);
                Atom atom = new Atom(pair[pair.length - 1], Role.valueOf(row.getFirst()));
                COMMANDS.put(pair[0], atom);
                ROLES.putIfAbsent(atom.text(), atom.role());
            }
        }
        Map.of(
                        ",",
                        "\u2009",
                        ":",
                        "\u2005",
                        ";",
                        "\u2005",
                        " ",
                        " ",
                        "\n",
                        " ",
                        "enspace",
                        "\u2002",
                        "quad",
                        "\u2003",
                        "qquad",
                        "\u2003\u2003")
                .forEach((name, space) -> COMMANDS.put(name, new Atom(space, Role.TEXT)));
    }

    private TexSymbols() {}

    static Optional<Atom> findCommand(String name) {
        return Optional.ofNullable(COMMANDS.get(name));
    }

    static Atom fromCharacter(String input) {
        String text = switch (input) {
            case "-" -> "−";
            case "'" -> "′";
            default -> input;
        };
        if (text.equals("~") || Character.isISOControl(text.charAt(0))) {
            return new Atom(" ", Role.TEXT);
        }
        return new Atom(
                text, ROLES.getOrDefault(text, Character.isLetter(text.codePointAt(0)) ? Role.NAME : Role.PUNCTUATION));
    }

    static Atom negateAtom(Atom atom) {
        return new Atom(Normalizer.normalize(atom.text() + "\u0338", Normalizer.Form.NFC), atom.role());
    }

    static Atom toDoubleStruck(char character) {
        return character == '1' ? new Atom("𝟙", Role.NAME) : mapCapital(character, 0x1D538, "CHNPQRZ", "ℂℍℕℙℚℝℤ");
    }

    static Atom toScriptLetter(char character) {
        return mapCapital(character, 0x1D49C, "BEFHILMR", "ℬℰℱℋℐℒℳℛ");
    }

    /**
     * Maps {@code letter} into the contiguous Unicode alphabet at {@code firstCodePoint}. The letters in {@code
     * exceptions} are encoded in other blocks.
     */
    private static Atom mapCapital(char letter, int firstCodePoint, String exceptions, String exceptionGlyphs) {
        if (letter < 'A' || letter > 'Z') {
            return fromCharacter(String.valueOf(letter));
        }
        int index = exceptions.indexOf(letter);
        return new Atom(
                Character.toString(index < 0 ? firstCodePoint + letter - 'A' : exceptionGlyphs.charAt(index)),
                Role.NAME);
    }
}
