package org.bloomscope.view.graphics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.Font;
import java.awt.font.FontRenderContext;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FontSpecTest {
    private static final FontSpec FONT = FontSpec.ofRegular(20);

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void measureWidthMatchesBundledFont(boolean bold) throws Exception {
        Font font = Font.createFont(
                        Font.TRUETYPE_FONT,
                        Path.of("src/main/resources/org/bloomscope/desktop/theme/Inter-"
                                        + (bold ? "SemiBold" : "Regular") + ".otf")
                                .toFile())
                .deriveFont(1000f);
        FontRenderContext renderContext = new FontRenderContext(null, true, true);
        FontSpec fontSpec = new FontSpec(1000, bold);
        for (char letter = ' '; letter < 0x530; letter++) {
            double expectedWidth =
                    font.getStringBounds(String.valueOf(letter), renderContext).getWidth();
            if (letter <= '~') {
                assertThat(fontSpec.measureWidth(String.valueOf(letter)))
                        .as("%s", letter)
                        .isCloseTo(expectedWidth, within(1.0));
            } else if (font.canDisplay(letter) && Character.isLetter(letter) && expectedWidth < 1100) {
                assertThat(fontSpec.measureWidth(String.valueOf(letter)))
                        .as("%s", letter)
                        .isGreaterThan(expectedWidth - 1);
            }
        }
    }

    @Test
    void ellipsizeKeepsWholeGraphemes() {
        assertThat(FONT.ellipsize("banana", FONT.measureWidth("banana"))).isEqualTo("banana");
        assertThat(FONT.ellipsize("bananas", FONT.measureWidth("ban…") + 1)).isEqualTo("ban…");
        assertThat(FONT.ellipsize("👍🏽👍🏽👍🏽", 90)).isEqualTo("👍🏽…");
    }

    @Test
    void wrapKeepsAllTextAndFitsEveryLine() {
        Random random = new Random(1);
        for (int iteration = 0; iteration < 300; iteration++) {
            String text = random.ints(80, 0, 9)
                    .mapToObj(i -> "aWi語é. \n ".substring(i, i + 1))
                    .collect(Collectors.joining());
            double maxWidth = 25 + random.nextInt(300);
            List<String> lines = FONT.wrap(text, maxWidth);
            assertThat(String.join("", lines).replace(" ", "")).isEqualTo(text.replaceAll("\\s", ""));
            assertThat(lines).allMatch(line -> FONT.measureWidth(line) <= maxWidth + 1e-6);
        }
        assertThat(FONT.wrap("one two three four", FONT.measureWidth("three four")))
                .containsExactly("one two", "three four");
        assertThat(FONT.wrap("one two three four", FONT.measureWidth("three four"), 1))
                .containsExactly("one two…");
    }
}
