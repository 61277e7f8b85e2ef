package org.bloomscope.common.markup;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.bloomscope.common.markup.TexNode.AccentType;
import org.bloomscope.common.markup.TexNode.Atom;
import org.bloomscope.common.markup.TexNode.ColumnAlignment;
import org.bloomscope.common.markup.TexNode.Role;
import org.bloomscope.common.markup.TexNode.Row;
import org.bloomscope.common.markup.TexNode.Table;

/** Parses TeX math. Parsing never fails: an unknown command is kept as literal text. */
public final class TexParser {
    private static final int MAX_DEPTH = 20;
    private static final Pattern NUMBER = Pattern.compile("[0-9]+(?:(?:\\.|\\{,}|,(?=[0-9]{3}))[0-9]+){0,20}");
    private static final Pattern LETTERS = Pattern.compile("\\p{L}+");
    private static final Pattern ROW_GAP = Pattern.compile("\\[-?[0-9.]+ *(?:pt|em|ex|mm|cm)]");
    private static final Pattern COLOR_MODEL = Pattern.compile("\\[[a-zA-Z]+]");
    private static final Pattern BRACKET_SIZE = Pattern.compile("[bB]igg?[lrm]?|middle");
    private static final Set<String> ROW_ENDS = Set.of("", "}", "&", "\\\\", "\\end", "\\right");

    private enum Alphabet {
        ITALIC,
        ROMAN,
        BOLD,
        DOUBLE_STRUCK,
        SCRIPT
    }

    private final TexScanner source;
    private Alphabet alphabet = Alphabet.ITALIC;
    private TexNode.Color color = TexNode.Color.DEFAULT;
    private int depth;

    private TexParser(String source, int depth) {
        this.source = new TexScanner(source);
        this.depth = depth;
    }

    public static Row parse(String source) {
        Row row = new TexParser(source, 0).parseLines("");
        while (row.children().size() == 1 && row.children().getFirst() instanceof Row inner) {
            row = inner;
        }
        return row;
    }

    /** Parses one row, or aligned rows if the source has an ampersand or a line break. */
    private Row parseLines(String closingToken) {
        List<List<Row>> rows = parseCells(closingToken);
        return rows.size() == 1 && rows.getFirst().size() == 1
                ? rows.getFirst().getFirst()
                : new Row(List.of(createAlignedTable(rows)));
    }

    private static Table createAlignedTable(List<List<Row>> rows) {
        return new Table(
                rows, rows.stream().anyMatch(row -> row.size() > 1) ? ColumnAlignment.ALIGNED : ColumnAlignment.LEFT);
    }

    /** Parses cells through {@code closingToken}, or to the end of the input if it is missing. */
    private List<List<Row>> parseCells(String closingToken) {
        List<List<Row>> rows = new ArrayList<>();
        List<Row> cells = new ArrayList<>();
        String end;
        do {
            cells.add(parseRow(closingToken));
            end = source.nextToken();
            if (!end.equals("&")) {
                rows.add(List.copyOf(cells));
                cells.clear();
            }
            if (end.equals("\\\\")) {
                source.consumeMatch(ROW_GAP);
            }
        } while (end.equals("&") || end.equals("\\\\"));
        if (rows.size() > 1 && rows.getLast().equals(List.of(Row.EMPTY))) {
            rows.removeLast();
        }
        return List.copyOf(rows);
    }

    private Row parseRow(String closingToken) {
        Alphabet outer = alphabet;
        TexNode.Color outerColor = color;
        List<TexNode> nodes = new ArrayList<>();
        List<Integer> asterisks = new ArrayList<>();
        String divider = "";
        int dividerIndex = 0;
        for (String next = source.peek(); !isRowEnd(next, closingToken); next = source.peek()) {
            if (next.equals("\\over") || next.equals("\\choose")) {
                divider = source.nextToken();
                dividerIndex = nodes.size();
                continue;
            }
            if (next.equals("*")) {
                asterisks.add(nodes.size());
            }
            TexNode node = parseScripts(next.equals("^") || next.equals("_") ? Row.EMPTY : parseNode(true));
            if (next.equals("{") || !node.equals(Row.EMPTY)) {
                nodes.add(node);
            }
        }
        alphabet = outer;
        color = outerColor;
        asterisks.stream()
                .filter(index -> isProduct(nodes, index))
                .toList()
                .forEach(index -> nodes.set(index, TexSymbols.fromCharacter("×")));
        Row top = new Row(List.copyOf(nodes.subList(0, dividerIndex)));
        Row rest = new Row(List.copyOf(nodes.subList(dividerIndex, nodes.size())));
        return divider.isEmpty()
                ? rest
                : new Row(List.of(
                        divider.equals("\\over") ? new TexNode.Fraction(top, rest) : createBinomial(top, rest)));
    }

    private static boolean isRowEnd(String token, String closingToken) {
        return token.equals(closingToken) || token.isEmpty() || token.equals("&") || token.equals("\\\\");
    }

    /** An asterisk between two operands multiplies them. Any other is a star, as in k^* or k* = 7. */
    private static boolean isProduct(List<TexNode> nodes, int index) {
        return index > 0
                && index < nodes.size() - 1
                && nodes.get(index) instanceof Atom
                && !isNonOperand(nodes.get(index - 1), "*([,")
                && !isNonOperand(nodes.get(index + 1), "*)],");
    }

    private static boolean isNonOperand(TexNode neighbor, String characters) {
        return neighbor instanceof Atom atom
                && (atom.role() == Role.RELATION
                        || (atom.role() == Role.PUNCTUATION && characters.contains(atom.text())));
    }

    private TexNode parseScripts(TexNode base) {
        boolean stacked = source.tryConsume("\\limits")
                || (base instanceof TexNode.Accent accent
                        && (accent.type() == AccentType.UNDERBRACE || accent.type() == AccentType.OVERBRACE));
        TexNode below = Row.EMPTY;
        TexNode above = Row.EMPTY;
        for (int script = 0; script < 2; script++) {
            if (above.equals(Row.EMPTY) && source.tryConsume("^")) {
                above = parseArgument();
            } else if (below.equals(Row.EMPTY) && source.tryConsume("_")) {
                below = parseArgument();
            }
        }
        if (below.equals(Row.EMPTY) && above.equals(Row.EMPTY)) {
            return base;
        }
        // The font's prime is already raised.
        if (below.equals(Row.EMPTY)
                && List.of(above, new Row(List.of(above))).contains(new Row(List.of(TexSymbols.fromCharacter("′"))))) {
            return new Row(List.of(base, above));
        }
        return stacked ? new TexNode.Stacked(base, below, above) : new TexNode.Scripts(base, below, above);
    }

    /** As in TeX, an argument without braces is one digit or one letter. */
    private TexNode parseArgument() {
        return ROW_ENDS.contains(source.peek()) ? Row.EMPTY : parseNode(false);
    }

    private TexNode parseNode(boolean greedy) {
        return applyColor(parseUncolored(greedy));
    }

    private TexNode applyColor(TexNode node) {
        return node instanceof Atom(String text, Role role, TexNode.Color atomColor)
                        && atomColor == TexNode.Color.DEFAULT
                ? new Atom(text, role, color)
                : node;
    }

    private TexNode.Color parseColor() {
        source.consumeMatch(COLOR_MODEL);
        return TexNode.Color.fromName(source.readRawArgument());
    }

    private TexNode parseUncolored(boolean greedy) {
        Role upright = alphabet == Alphabet.BOLD ? Role.BOLD : Role.TEXT;
        boolean isUpright = alphabet == Alphabet.ROMAN || alphabet == Alphabet.BOLD;
        String number = greedy && alphabet != Alphabet.DOUBLE_STRUCK ? source.consumeMatch(NUMBER) : "";
        String word = greedy && isUpright && number.isEmpty() ? source.consumeMatch(LETTERS) : "";
        String token = number.isEmpty() && word.isEmpty() ? source.nextToken() : number.replace("{,}", ",") + word;
        char first = token.charAt(0);
        if (depth < MAX_DEPTH && (first == '{' || (first == '\\' && token.length() > 1))) {
            depth++;
            TexNode inner = first == '{' ? parseLines("}") : parseCommand(token.substring(1));
            depth--;
            return inner;
        }
        if (alphabet == Alphabet.DOUBLE_STRUCK && Character.isLetterOrDigit(first)) {
            return TexSymbols.toDoubleStruck(first);
        } else if (first >= '0' && first <= '9') {
            return new Atom(token, alphabet == Alphabet.BOLD ? Role.BOLD : Role.NUMBER);
        } else if (Character.isLetter(first) && alphabet != Alphabet.ITALIC) {
            return isUpright ? new Atom(token, upright) : TexSymbols.toScriptLetter(first);
        }
        return TexSymbols.fromCharacter(token);
    }

    private TexNode parseCommand(String name) {
        return switch (name) {
            case "frac", "dfrac", "tfrac", "cfrac" -> new TexNode.Fraction(parseArgument(), parseArgument());
            case "nicefrac", "sfrac" -> new Row(List.of(parseOperand(), TexSymbols.fromCharacter("/"), parseOperand()));
            case "binom", "dbinom", "tbinom" -> createBinomial(parseArgument(), parseArgument());
            case "sqrt" -> {
                TexNode index = source.tryConsume("[") ? parseLines("]") : Row.EMPTY;
                yield new TexNode.Root(parseArgument(), index);
            }
            case "left" -> new TexNode.Fenced(parseDelimiter(), parseLines("\\right"), parseDelimiter());
            case "begin" -> parseEnvironment(source.readRawArgument());
            case "substack" ->
                new Table(source.tryConsume("{") ? parseCells("}") : List.of(), ColumnAlignment.CENTERED);
            case "overset", "stackrel" -> {
                TexNode above = parseArgument();
                yield new TexNode.Stacked(unwrapRow(parseArgument()), Row.EMPTY, above);
            }
            case "underset" -> {
                TexNode below = parseArgument();
                yield new TexNode.Stacked(unwrapRow(parseArgument()), below, Row.EMPTY);
            }
            case "xrightarrow" -> new TexNode.Stacked(TexSymbols.fromCharacter("⟶"), Row.EMPTY, parseArgument());
            case "hat", "widehat" -> new TexNode.Accent(parseArgument(), AccentType.HAT);
            case "bar", "overline" -> new TexNode.Accent(parseArgument(), AccentType.BAR);
            case "tilde", "widetilde" -> new TexNode.Accent(parseArgument(), AccentType.TILDE);
            case "vec", "overrightarrow" -> new TexNode.Accent(parseArgument(), AccentType.ARROW);
            case "dot" -> new TexNode.Accent(parseArgument(), AccentType.DOT);
            case "underline" -> new TexNode.Accent(parseArgument(), AccentType.UNDERLINE);
            case "underbrace" -> new TexNode.Accent(parseArgument(), AccentType.UNDERBRACE);
            case "overbrace" -> new TexNode.Accent(parseArgument(), AccentType.OVERBRACE);
            case "boxed" -> new TexNode.Accent(parseArgument(), AccentType.BOX);
            case "text", "textrm", "textsf", "texttt", "textsc", "textnormal", "mbox", "hbox" -> parseText(Role.TEXT);
            case "textbf" -> parseText(Role.BOLD);
            case "textit", "emph" -> parseText(Role.NAME);
            case "tag" ->
                new Row(List.of(new Atom("\u2003(", Role.TEXT), parseText(Role.TEXT), new Atom(")", Role.TEXT)));
            case "operatorname", "mathop" -> parseNamedOperator(Role.FUNCTION);
            case "mathbin" -> parseNamedOperator(Role.OPERATOR);
            case "mathrel" -> parseNamedOperator(Role.RELATION);
            case "mathrm", "mathsf", "mathtt" -> unwrapRow(parseArgumentInAlphabet(Alphabet.ROMAN));
            case "mathbf", "boldsymbol", "bm" -> parseArgumentInAlphabet(Alphabet.BOLD);
            case "mathit" -> parseArgumentInAlphabet(Alphabet.ITALIC);
            case "mathbb", "Bbb", "mathbbm", "mathds" -> parseArgumentInAlphabet(Alphabet.DOUBLE_STRUCK);
            case "mathcal", "mathscr" -> parseArgumentInAlphabet(Alphabet.SCRIPT);
            case "rm", "sf", "tt" -> switchAlphabet(Alphabet.ROMAN);
            case "bf" -> switchAlphabet(Alphabet.BOLD);
            case "it" -> switchAlphabet(Alphabet.ITALIC);
            case "cal" -> switchAlphabet(Alphabet.SCRIPT);
            case "color" -> {
                color = parseColor();
                yield Row.EMPTY;
            }
            case "textcolor", "mathcolor", "colorbox", "alert" -> {
                TexNode.Color outerColor = color;
                color = name.equals("alert") ? TexNode.Color.RED : parseColor();
                TexNode colored = unwrapRow(parseArgument());
                color = outerColor;
                yield colored;
            }
            case "pmod" ->
                new Row(List.of(new Atom(" (mod ", Role.TEXT), parseArgument(), new Atom(")", Role.PUNCTUATION)));
            case "not" -> {
                TexNode operand = unwrapRow(parseArgument());
                yield operand instanceof Atom atom
                        ? TexSymbols.negateAtom(atom)
                        : new Row(List.of(createUnknownAtom("\\not"), operand));
            }
            case "label", "hspace" -> {
                source.readRawArgument();
                yield new Atom(name.equals("label") ? "" : "\u2003", Role.TEXT);
            }
            case "!", "displaystyle", "textstyle", "nolimits", "nonumber", "notag" -> Row.EMPTY;
            // Brackets are sized automatically, so size commands are ignored.
            default ->
                BRACKET_SIZE.matcher(name).matches()
                        ? parseArgument()
                        : TexSymbols.findCommand(name).orElse(createUnknownAtom("\\" + name));
        };
    }

    private TexNode parseEnvironment(String name) {
        String kind = name.replace("*", "");
        if (kind.equals("array") || kind.startsWith("alignat")) {
            source.readRawArgument();
        }
        List<List<Row>> rows = parseCells("\\end");
        source.readRawArgument();
        Table centered = new Table(rows, ColumnAlignment.CENTERED);
        return switch (kind) {
            case "aligned",
                    "align",
                    "alignat",
                    "split",
                    "equation",
                    "gather",
                    "gathered",
                    "multline",
                    "eqnarray",
                    "flalign",
                    "displaymath" ->
                rows.size() == 1 && rows.getFirst().size() == 1
                        ? rows.getFirst().getFirst()
                        : createAlignedTable(
                                kind.equals("eqnarray")
                                        ? rows.stream()
                                                .map(TexParser::mergeTrailingCells)
                                                .toList()
                                        : rows);
            case "cases", "dcases" -> new TexNode.Fenced("{", new Table(rows, ColumnAlignment.LEFT), "");
            case "array" -> new Table(rows, ColumnAlignment.LEFT);
            case "matrix" -> centered;
            case "pmatrix" -> new TexNode.Fenced("(", centered, ")");
            case "bmatrix" -> new TexNode.Fenced("[", centered, "]");
            default -> new Row(List.of(createUnknownAtom("\\begin{" + name + "}"), centered));
        };
    }

    /** Merges all cells after the first, because an eqnarray puts the relation in a separate cell. */
    private static List<Row> mergeTrailingCells(List<Row> cells) {
        return List.of(
                cells.getFirst(),
                new Row(cells.stream()
                        .skip(1)
                        .flatMap(cell -> cell.children().stream())
                        .toList()));
    }

    private static TexNode createBinomial(TexNode top, TexNode bottom) {
        return new TexNode.Fenced(
                "(",
                new Table(
                        List.of(List.of(new Row(List.of(top))), List.of(new Row(List.of(bottom)))),
                        ColumnAlignment.CENTERED),
                ")");
    }

    /** Parses one operand of an inline fraction, adding parentheses if it has several nodes. */
    private TexNode parseOperand() {
        TexNode operand = parseArgument();
        return operand.children().size() > 1 && operand instanceof Row
                ? new TexNode.Fenced("(", operand, ")")
                : operand;
    }

    /** Parses a text argument, which may contain nested formulas between dollar signs. */
    private TexNode parseText(Role role) {
        String[] segments = source.readRawArgument().split("(?<!\\\\)\\$", -1);
        List<TexNode> nodes = new ArrayList<>();
        for (int index = 0; index < segments.length; index++) {
            nodes.add(
                    index % 2 == 1
                            ? new TexParser(segments[index], depth).parseLines("")
                            : new Atom(
                                    segments[index]
                                            .replaceAll("\\\\([%$&#_{}])|[{}]", "$1")
                                            .replaceAll("\\\\[ ,;]|[~\\s\\p{Cc}]+", " "),
                                    role));
        }
        return unwrapRow(new Row(List.copyOf(nodes)));
    }

    private TexNode parseNamedOperator(Role role) {
        source.tryConsume("*");
        TexNode name = parseArgumentInAlphabet(Alphabet.ROMAN);
        boolean isWord = name.streamNodes()
                .allMatch(node -> node instanceof Row || (node instanceof Atom atom && atom.role() != Role.UNKNOWN));
        return isWord
                ? new Atom(
                        name.streamNodes()
                                .map(node -> node instanceof Atom atom ? atom.text() : "")
                                .collect(Collectors.joining()),
                        role)
                : name;
    }

    private TexNode parseArgumentInAlphabet(Alphabet inner) {
        Alphabet outer = alphabet;
        alphabet = inner;
        TexNode argument = parseArgument();
        alphabet = outer;
        return argument;
    }

    private TexNode switchAlphabet(Alphabet next) {
        alphabet = next;
        return Row.EMPTY;
    }

    private String parseDelimiter() {
        String text = !source.peek().isEmpty() && parseNode(false) instanceof Atom atom ? atom.text() : ".";
        return switch (text) {
            case "." -> "";
            case "<" -> "⟨";
            case ">" -> "⟩";
            default -> text;
        };
    }

    private static TexNode unwrapRow(TexNode node) {
        return node instanceof Row row && row.children().size() == 1
                ? row.children().getFirst()
                : node;
    }

    private static Atom createUnknownAtom(String input) {
        return new Atom(input, Role.UNKNOWN);
    }
}
