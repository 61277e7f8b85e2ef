package org.bloomscope.view.graphics;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.bloomscope.view.graphics.GraphicNode.Group;
import org.bloomscope.view.graphics.GraphicNode.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BitArrayTest {
    @ParameterizedTest
    @CsvSource({"5,5", "16,8", "20,10", "32,8", "64,8", "100,10", "128,16", "1000,40", "4096,64"})
    void columnCountIsUnchangedWhenAreaChanges(int cellCount, int expectedColumnCount) {
        for (Rect area : List.of(new Rect(0, 0, 1184, 510), new Rect(0, 0, 200, 600))) {
            assertThat(BitArray.fitWithin(cellCount, area, 12).columnCount()).isEqualTo(expectedColumnCount);
            assertThat(BitArray.fitWithIndexes(cellCount, area, 12).columnCount())
                    .isEqualTo(expectedColumnCount);
        }
    }

    @Test
    void cellsAndIndexesStayInsideAreaWithoutOverlapWhenSizesAreRandom() {
        Random random = new Random(1);
        for (int trial = 0; trial < 200; trial++) {
            int cellCount = 5 + random.nextInt(trial % 4 == 0 ? 4092 : 100);
            Rect area = new Rect(10, 20, 300 + random.nextInt(900), 200 + random.nextInt(400));
            BitArray array = BitArray.fitWithIndexes(cellCount, area, 12 + random.nextInt(8));
            List<Rect> labels = ((Group) array.drawIndexes())
                    .nodes().stream().map(node -> ((Text) node).getBounds()).toList();
            for (int index : List.of(0, array.columnCount() - 1, random.nextInt(cellCount), cellCount - 1)) {
                Rect cell = array.getCellBounds(index);
                assertThat(area.expand(1).contains(cell.getRelativePoint(0, 0))).isTrue();
                assertThat(area.expand(1).contains(cell.getRelativePoint(1, 1))).isTrue();
                assertThat(array.findCellAt(cell.getCenter())).hasValue(index);
                assertThat(labels).isNotEmpty().noneMatch(cell::overlaps);
            }
            assertThat(labels)
                    .allMatch(label -> labels.stream().filter(label::overlaps).count() == 1);
        }
    }

    @Test
    void drawValuesIsEmptyWhenCellsAreSmallerThanMinFontSize() {
        Rect area = new Rect(0, 0, 700, 500);
        assertThat(((Group) BitArray.fitWithin(32, area, 18).drawValues(_ -> 1)).nodes())
                .hasSize(32);
        assertThat(((Group) BitArray.fitWithin(1000, area, 18).drawValues(_ -> 1)).nodes())
                .isEmpty();
    }
}
