package org.bloomscope.common.markup;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.bloomscope.common.text.Notation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SymbolMappingTest {
    private static final Notation SWAPPED = new Notation("nmdε");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            (1 - e^{-kn/m})^k                   | (1 - e^{-dm/n})^d
            m \\approx \\frac{-n \\ln p}{2}     | n \\approx \\frac{-m \\ln ε}{2}
            \\frac mn \\pm \\min \\text{in m}   | \\frac nm \\pm \\min \\text{in m}
            2kx mod m + ln p                    | 2dx mod n + ln ε
            \\begin{pmatrix}m\\\\n\\end{pmatrix} | \\begin{pmatrix}n\\\\m\\end{pmatrix}
            mbf + fpp + md5(x)                  | nbf + fpp + md5(x)
            m \\\\[2mm] n \\hspace{1cm} \\mathbb{n} | n \\\\[2mm] m \\hspace{1cm} \\mathbb{n}
            \\text{for $m$ bits, in m}          | \\text{for $n$ bits, in m}
            """)
    void mapMarkupSubstitutesSimultaneouslyAndIsInvertible(String original, String expected) {
        assertThat(new SymbolMapping(Notation.DEFAULT, SWAPPED).mapMarkup("m `$m$` $$" + original + "$$"))
                .isEqualTo("m `$m$` $$" + expected + "$$");
        assertThat(new SymbolMapping(SWAPPED, Notation.DEFAULT).mapMarkup("$$" + expected + "$$"))
                .isEqualTo("$$" + original + "$$");
    }

    @Test
    void mapMarkupKeepsCommandsIntactWhenSourceLetterIsGreek() {
        assertThat(new SymbolMapping(SWAPPED, Notation.DEFAULT).mapMarkup("$\\lnε + \\ln\\varepsilon + \\alpha$"))
                .isEqualTo("$\\ln p + \\ln{p} + \\alpha$");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            bnkp | $m / (b f)$             | prose            | 0
            bnkp | $m$                     | $2bf$            | 0
            mnkα | $p$                     | $\\alpha$        | 3
            mndp | $k$                     | $$\\text{$d$}$$  | 2
            nmkp | $m / n$                 | prose            |
            bnkp | $b$                     | $n$              |
            bnkp | $m \\text{b}$           | b and `$b$`      |
            mndp | $k mod m$               | prose            |
            mNkp | $n \\in \\mathbb{N}$    | prose            |
            mnlp | $$\\begin{array}{l}k\\end{array}$$ | prose |
            """)
    void findConflictReportsSymbolOnlyWhenTwoVariablesWouldMerge(
            String letters, String firstMarkup, String secondMarkup, Integer expectedIndex) {
        SymbolMapping mapping = new SymbolMapping(Notation.DEFAULT, new Notation(letters));

        assertThat(mapping.findConflict(List.of(firstMarkup, secondMarkup)))
                .isEqualTo(Optional.ofNullable(expectedIndex).map(SymbolMapping.Conflict::new));
    }
}
