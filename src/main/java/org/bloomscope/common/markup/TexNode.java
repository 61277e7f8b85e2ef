package org.bloomscope.common.markup;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.bloomscope.common.text.NamedConstant;

/** A node in the syntax tree of a formula. */
public sealed interface TexNode {

    /** Returns the direct children of this node. */
    List<TexNode> children();

    /** Returns this node and its descendants in preorder. */
    default Stream<TexNode> streamNodes() {
        return Stream.concat(Stream.of(this), children().stream().flatMap(TexNode::streamNodes));
    }

    /** The role of an atom, which determines its font and spacing. */
    enum Role {
        NUMBER,
        NAME,
        BOLD,
        FUNCTION,
        /** A large operator, such as a sum or a product. */
        LARGE,
        OPERATOR,
        RELATION,
        PUNCTUATION,
        /** Upright words, or a space. */
        TEXT,
        /** The source text of an unrecognized command. */
        UNKNOWN
    }

    enum AccentType implements NamedConstant {
        HAT("hat"),
        BAR("bar"),
        TILDE("tilde"),
        ARROW("arrow"),
        DOT("dot"),
        UNDERLINE("underline"),
        UNDERBRACE("underbrace"),
        OVERBRACE("overbrace"),
        BOX("box");

        private final String storedName;

        AccentType(String storedName) {
            this.storedName = storedName;
        }

        @Override
        public String getStoredName() {
            return storedName;
        }
    }

    enum ColumnAlignment {
        /** Columns alternate between right and left alignment, so that each pair meets at a relation. */
        ALIGNED,
        LEFT,
        CENTERED
    }

    /** The hues that every theme has in a readable shade. */
    enum Color {
        DEFAULT,
        RED,
        GREEN,
        BLUE,
        PURPLE;

        /** The nearest hue to an xcolor name such as {@code ForestGreen}. Any other color is {@link #PURPLE}. */
        static Color fromName(String name) {
            String lowerCase = name.toLowerCase(Locale.ROOT);
            if (lowerCase.matches(".*(red|orange|brown|maroon).*")) {
                return RED;
            } else if (lowerCase.matches(".*(green|teal|olive|lime).*")) {
                return GREEN;
            } else if (lowerCase.matches(".*(blue|cyan|navy).*")) {
                return BLUE;
            }
            return lowerCase.matches(".*(black|white|gr[ae]y).*") ? DEFAULT : PURPLE;
        }
    }

    record Atom(String text, Role role, Color color) implements TexNode {
        public Atom(String text, Role role) {
            this(text, role, Color.DEFAULT);
        }

        /** Returns whether the atom is italic. Greek capitals and special alphabets are upright, as in TeX. */
        public boolean isItalic() {
            char first = text.isEmpty() ? ' ' : text.charAt(0);
            return role == Role.NAME && ((first < 'Α' && Character.isLetter(first)) || (first >= 'α' && first <= 'ω'));
        }

        public boolean isSpace() {
            return role == Role.TEXT && text.chars().allMatch(Character::isWhitespace);
        }

        @Override
        public List<TexNode> children() {
            return List.of();
        }
    }

    record Row(List<TexNode> children) implements TexNode {
        public static final Row EMPTY = new Row(List.of());

        /** Returns the table if it is this row's only child, as in a multiline derivation. */
        public Optional<Table> toTable() {
            return children.size() == 1 && children.getFirst() instanceof Table table
                    ? Optional.of(table)
                    : Optional.empty();
        }
    }

    record Fraction(TexNode numerator, TexNode denominator) implements TexNode {

        @Override
        public List<TexNode> children() {
            return List.of(numerator, denominator);
        }
    }

    record Scripts(TexNode base, TexNode below, TexNode above) implements TexNode {
        /**
         * Returns whether the scripts are placed under and over the base in a display formula, like the limits of a
         * sum.
         */
        public boolean hasLimits() {
            return base instanceof Atom atom
                    && (atom.role() == Role.LARGE
                            ? !atom.text().equals("∫")
                            : atom.role() == Role.FUNCTION && atom.text().matches("lim.*|(arg)?(min|max)|sup|inf|Pr"));
        }

        @Override
        public List<TexNode> children() {
            return List.of(base, below, above);
        }
    }

    /** Like {@link Scripts}, but always centered under and over the base. */
    record Stacked(TexNode base, TexNode below, TexNode above) implements TexNode {

        @Override
        public List<TexNode> children() {
            return List.of(base, below, above);
        }
    }

    /** A square root's index is the empty row. */
    record Root(TexNode content, TexNode index) implements TexNode {

        @Override
        public List<TexNode> children() {
            return List.of(content, index);
        }
    }

    record Fenced(String open, TexNode content, String close) implements TexNode {

        @Override
        public List<TexNode> children() {
            return List.of(content);
        }
    }

    record Accent(TexNode base, AccentType type) implements TexNode {

        @Override
        public List<TexNode> children() {
            return List.of(base);
        }
    }

    record Table(List<List<Row>> rows, ColumnAlignment alignment) implements TexNode {
        /** Returns the fraction of the unused width of {@code column} that lies to the left of its cells. */
        public double getAlignmentFraction(int column) {
            return switch (alignment) {
                case ALIGNED -> column % 2 == 0 ? 1 : 0;
                case LEFT -> 0;
                case CENTERED -> 0.5;
            };
        }

        /** Returns whether the cells of {@code column} continue those to their left, with no gap. */
        public boolean isContinuation(int column) {
            return alignment == ColumnAlignment.ALIGNED && column % 2 == 1;
        }

        @Override
        public List<TexNode> children() {
            return rows.stream().<TexNode>flatMap(List::stream).toList();
        }
    }
}
