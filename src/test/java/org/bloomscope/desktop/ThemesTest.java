package org.bloomscope.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.scene.paint.Color;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ThemesTest {
    private static final List<String> COLOR_PAIRS = List.of(
            ("foreground/page foreground/surface foreground/sunken foreground/accent-background foreground/possibly-background foreground/not-background foreground/error-background muted/page muted/surface muted/sunken "
                            + "muted/possibly-background muted/not-background muted/error-background muted/accent-background accent/surface accent/accent-background on-accent/accent on-set/set on-set-muted/set "
                            + "error/surface error/page error/possibly-background error/not-background error/error-background "
                            + "surface/color-0 surface/color-1 surface/color-2 surface/color-3 surface/color-4 surface/color-5")
                    .split(" "));

    @ParameterizedTest
    @ValueSource(strings = {".root,", ".root:dark,", ".root:projector,"})
    void textContrastMeetsWcagAa(String theme) throws IOException {
        String css = Files.readString(Path.of("src/main/resources/org/bloomscope/desktop/theme/themes.css"));
        Map<String, Double> luminance = new HashMap<>();
        for (String block : List.of(".root,", theme)) {
            Pattern.compile(" -([\\w-]+): (#\\w{6})")
                    .matcher(css.substring(css.indexOf(block), css.indexOf('}', css.indexOf(block))))
                    .results()
                    .forEach(color -> luminance.put(color.group(1), computeLuminance(Color.web(color.group(2)))));
        }
        for (String pair : COLOR_PAIRS) {
            DoubleSummaryStatistics luminanceRange =
                    Stream.of(pair.split("/")).mapToDouble(luminance::get).summaryStatistics();
            assertThat((luminanceRange.getMax() + 0.05) / (luminanceRange.getMin() + 0.05))
                    .as(pair)
                    .isGreaterThanOrEqualTo(4.5);
        }
    }

    private static double computeLuminance(Color color) {
        DoubleUnaryOperator linear = value -> value <= 0.04045 ? value / 12.92 : Math.pow((value + 0.055) / 1.055, 2.4);
        return 0.2126 * linear.applyAsDouble(color.getRed())
                + 0.7152 * linear.applyAsDouble(color.getGreen())
                + 0.0722 * linear.applyAsDouble(color.getBlue());
    }
}
