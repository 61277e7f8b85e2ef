package org.bloomscope.common.markup;

import java.util.ArrayList;
import java.util.List;
import org.bloomscope.common.markup.TexNode.Atom;
import org.bloomscope.common.markup.TexNode.Role;

/** TeX's rules for spacing and line breaking within a row, shared by the graphics and HTML renderers. */
public final class MathSpacing {
    private static final double THIN = 0.17;
    private static final double MEDIUM = 0.22;
    private static final double THICK = 0.28;
    private static final double SCRIPT_GAP = 0.04;
    private static final String OPENING = "([{⌊⌈⟨";
    private static final String CLOSING = ")]}⌋⌉⟩";

    /** Whether a line may break before a node. */
    public enum BreakRule {
        NEVER,
        DISCOURAGED,
        ALLOWED
    }

    /**
     * A node with its spacing.
     *
     * @param gap the space before the node, in ems
     */
    public record SpacedNode(TexNode node, double gap, BreakRule breakRule) {}

    private enum AtomClass {
        START,
        OPERAND,
        FUNCTION,
        OPERATOR,
        RELATION,
        OPEN,
        CLOSE,
        COMMA
    }

    private MathSpacing() {}

    /**
     * Computes the gap and break rule before each node of {@code row}. {@code isContinuation} is true for a cell that
     * continues the cell to its left.
     */
    public static List<SpacedNode> computeSpacing(TexNode.Row row, boolean inScript, boolean isContinuation) {
        List<SpacedNode> spaced = new ArrayList<>();
        List<TexNode> nodes = withTallBrackets(row.children());
        AtomClass previous = isContinuation ? AtomClass.OPERAND : AtomClass.START;
        double explicitSpace = 0;
        int bracketDepth = 0;
        // Prefer a break between side-by-side equations to a break within one.
        boolean sideBySide = nodes.stream()
                .anyMatch(node -> node instanceof Atom atom
                        && atom.isSpace()
                        && atom.text().contains("\u2003"));
        for (int index = 0; index < nodes.size(); index++) {
            TexNode node = nodes.get(index);
            if (node instanceof Atom atom && atom.isSpace()) {
                explicitSpace += atom.text()
                        .chars()
                        .mapToDouble(MathSpacing::getSpaceWidth)
                        .sum();
                continue;
            }
            AtomClass kind = classifyNode(node);
            boolean hasOperands =
                    (previous == AtomClass.OPERAND || previous == AtomClass.CLOSE) && index < nodes.size() - 1;
            boolean isWord = getAtomText(node).length() > 2;
            if (kind == AtomClass.OPERATOR && !hasOperands) {
                // A unary sign, not a binary operator.
                kind = isWord ? AtomClass.FUNCTION : AtomClass.OPEN;
            }
            double gap = node instanceof TexNode.Fenced && previous == AtomClass.FUNCTION
                    ? SCRIPT_GAP
                    : computeGap(previous, kind, getAtomText(node));
            boolean adjoinsWord =
                    isWord || (index > 0 && getAtomText(nodes.get(index - 1)).length() > 1);
            gap = inScript && gap > 0 ? (adjoinsWord ? THIN : SCRIPT_GAP) : gap;
            // Avoid leaving a single letter alone on a line.
            boolean followsSingleAtom = spaced.size() == 1 && spaced.getFirst().node() instanceof Atom;
            boolean isClause = explicitSpace >= 1 || (kind == AtomClass.RELATION && previous != AtomClass.RELATION);
            BreakRule breakRule = spaced.isEmpty()
                    ? BreakRule.NEVER
                    : bracketDepth == 0 && (explicitSpace >= 1 || (isClause && !followsSingleAtom && !sideBySide))
                            ? BreakRule.ALLOWED
                            : isClause || kind == AtomClass.OPERATOR || previous == AtomClass.COMMA
                                    ? BreakRule.DISCOURAGED
                                    : BreakRule.NEVER;
            spaced.add(new SpacedNode(node, explicitSpace + gap, breakRule));
            bracketDepth = Math.max(
                    0, bracketDepth + (isPunctuationIn(OPENING, node) ? 1 : isPunctuationIn(CLOSING, node) ? -1 : 0));
            previous = kind;
            explicitSpace = 0;
        }
        if (explicitSpace > 0) {
            spaced.add(new SpacedNode(TexNode.Row.EMPTY, explicitSpace, BreakRule.NEVER));
        }
        return spaced;
    }

    /** Splits {@code row} before each node whose break rule is at least {@code minBreakRule}. */
    public static List<List<SpacedNode>> splitAtBreaks(TexNode.Row row, BreakRule minBreakRule) {
        List<List<SpacedNode>> clauses = new ArrayList<>();
        for (SpacedNode node : computeSpacing(row, false, false)) {
            if (clauses.isEmpty() || node.breakRule().compareTo(minBreakRule) >= 0) {
                clauses.add(new ArrayList<>());
            }
            clauses.getLast().add(node);
        }
        return clauses;
    }

    /** Returns whether {@code tex} extends well above and below a line of text. */
    public static boolean isTall(TexNode tex) {
        return switch (tex) {
            case Atom atom -> atom.role() == Role.LARGE;
            case TexNode.Scripts scripts -> isTall(scripts.base());
            case TexNode.Fraction _, TexNode.Table _ -> true;
            case TexNode.Row _, TexNode.Stacked _, TexNode.Root _, TexNode.Fenced _, TexNode.Accent _ ->
                tex.children().stream().anyMatch(MathSpacing::isTall);
        };
    }

    private static double computeGap(AtomClass previous, AtomClass next, String text) {
        if (previous == AtomClass.START
                || previous == AtomClass.OPEN
                || next == AtomClass.CLOSE
                || next == AtomClass.COMMA) {
            return 0;
        } else if (previous == AtomClass.RELATION || next == AtomClass.RELATION) {
            return previous == next ? 0 : THICK;
        } else if (previous == AtomClass.OPERATOR || next == AtomClass.OPERATOR) {
            return MEDIUM;
        } else if (previous == AtomClass.COMMA) {
            return MEDIUM;
        }
        boolean isArgument = next == AtomClass.OPEN && OPENING.contains(text);
        return next == AtomClass.FUNCTION || (previous == AtomClass.FUNCTION && !isArgument) ? THIN : 0;
    }

    private static AtomClass classifyNode(TexNode node) {
        if (!(getBase(node) instanceof Atom atom)) {
            return AtomClass.OPERAND;
        }
        return switch (atom.role()) {
            case FUNCTION, LARGE, UNKNOWN -> AtomClass.FUNCTION;
            case OPERATOR -> AtomClass.OPERATOR;
            case RELATION -> AtomClass.RELATION;
            case PUNCTUATION ->
                isPunctuationIn(OPENING, atom)
                        ? AtomClass.OPEN
                        : isPunctuationIn(CLOSING + "!?", atom)
                                ? AtomClass.CLOSE
                                : isPunctuationIn(",;:", atom) ? AtomClass.COMMA : AtomClass.OPERAND;
            case NUMBER, NAME, BOLD, TEXT -> AtomClass.OPERAND;
        };
    }

    /** Converts plain brackets around tall content into stretchy delimiters. */
    private static List<TexNode> withTallBrackets(List<TexNode> nodes) {
        List<TexNode> result = new ArrayList<>();
        List<Integer> openIndexes = new ArrayList<>();
        for (TexNode node : nodes) {
            int openIndex = openIndexes.isEmpty() ? -1 : openIndexes.getLast();
            boolean isBar = isPunctuationIn("|‖", node);
            if (openIndex >= 0
                    && (isPunctuationIn(CLOSING, node)
                            || (isBar && getAtomText(result.get(openIndex)).equals(getAtomText(node))))) {
                // An unmatched bar, as in P(A|B), is not a bracket.
                while (!isBar && openIndexes.size() > 1 && isPunctuationIn("|‖", result.get(openIndex))) {
                    openIndexes.removeLast();
                    openIndex = openIndexes.getLast();
                }
                openIndexes.removeLast();
                TexNode.Row content = new TexNode.Row(List.copyOf(result.subList(openIndex + 1, result.size())));
                if (isTall(content)) {
                    TexNode fenced = new TexNode.Fenced(getAtomText(result.get(openIndex)), content, getAtomText(node));
                    result.subList(openIndex, result.size()).clear();
                    result.add(
                            node instanceof TexNode.Scripts scripts
                                    ? new TexNode.Scripts(fenced, scripts.below(), scripts.above())
                                    : fenced);
                    continue;
                }
            } else if (node instanceof Atom && (isBar || isPunctuationIn(OPENING, node))) {
                openIndexes.add(result.size());
            }
            result.add(node);
        }
        return result;
    }

    private static boolean isPunctuationIn(String characters, TexNode node) {
        return getBase(node) instanceof Atom atom
                && atom.role() == Role.PUNCTUATION
                && !(node instanceof TexNode.Stacked)
                && characters.contains(atom.text());
    }

    private static String getAtomText(TexNode node) {
        return getBase(node) instanceof Atom atom ? atom.text() : "";
    }

    private static TexNode getBase(TexNode node) {
        return switch (node) {
            case TexNode.Scripts scripts -> scripts.base();
            case TexNode.Stacked stacked -> stacked.base();
            case Atom _,
                    TexNode.Row _,
                    TexNode.Fraction _,
                    TexNode.Root _,
                    TexNode.Fenced _,
                    TexNode.Accent _,
                    TexNode.Table _ -> node;
        };
    }

    private static double getSpaceWidth(int space) {
        return switch (space) {
            case '\u2003' -> 1;
            case '\u2002' -> 0.5;
            case '\u2009' -> THIN;
            default -> THICK;
        };
    }
}
