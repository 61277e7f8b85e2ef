package org.bloomscope.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Map;
import java.util.Optional;
import javax.imageio.ImageIO;
import org.bloomscope.view.graphics.SvgText;
import org.junit.jupiter.api.Test;

class SavedChartsTest extends WindowTest {
    @Test
    void saveSizingChartIncludesTitleAndInputs() throws IOException {
        click("#tab-size");
        typeText("#items", "1000");
        Map<String, String> titles =
                Map.of("byHashes", "Choosing hashes", "byItems", "Overfilling", "byRate", "Memory against rate");
        for (Map.Entry<String, String> chart : titles.entrySet()) {
            chosenFile = Optional.of(tempDirectory.resolve("chart.svg"));
            selectMenuItem("#save-" + chart.getKey(), "SVG");
            assertThat(SvgText.readText(chosenFile.get()))
                    .startsWith(chart.getValue())
                    .contains("1,000 keys in " + getText("#shape"));
            chosenFile = Optional.of(tempDirectory.resolve(chart.getKey() + ".png"));
            selectMenuItem("#save-" + chart.getKey(), "PNG");
            assertThat(ImageIO.read(chosenFile.get().toFile()).getWidth()).isEqualTo(1800);
        }
    }

    @Test
    void saveMeasurementChartUsesCurrentTheme() throws IOException {
        selectMenuItem("#view", "Dark");
        click("#tab-measure");
        typeText("#items", "1000");
        typeText("#probes", "5000");
        click("#run");
        chosenFile = Optional.of(tempDirectory.resolve("chart.svg"));
        click("#saveSvg");
        assertThat(SvgText.readText(chosenFile.get()))
                .contains(getText("#chartTitle"), "strong scheme", "5,000 probes", "Measured");
        assertThat(Files.readString(chosenFile.get())).contains("fill=\"#1a2330\"");
    }
}
