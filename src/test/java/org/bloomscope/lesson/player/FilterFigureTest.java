package org.bloomscope.lesson.player;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.bloomscope.core.FilterKind;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.bloomscope.script.state.FilterState;
import org.bloomscope.view.interactive.model.InteractiveFigure;
import org.junit.jupiter.api.Test;

class FilterFigureTest {
    private static FilterState createState(FilterConfig config, int keyCount) {
        return FilterState.empty(config)
                .withKeysAdded(IntStream.range(0, keyCount)
                        .mapToObj(index -> "key" + index)
                        .toList());
    }

    private static List<String> getSliderValues(FilterState state) {
        return FilterFigure.TUNING.createFigure(state).getSliders().stream()
                .map(InteractiveFigure.Slider::formattedValue)
                .toList();
    }

    @Test
    void nonMembersFigureFinishesForEveryKind() {
        for (FilterKind kind : FilterKindRegistry.ALL) {
            for (int keyCount : new int[] {0, 3}) {
                FilterState state = createState(FilterConfig.DEFAULT.withKind(kind), keyCount);
                assertThat(FilterFigure.NON_MEMBERS.isSupported(state)).isTrue();
                InteractiveFigure figure =
                        FilterFigure.NON_MEMBERS.createFigure(state).advanceTime(Double.MAX_VALUE);
                assertThat(figure.getDescription()).as(kind.getName()).contains("1,000 non-members");
                assertThat(figure.layOut(900, 400, 15).figure().nodes()).isNotEmpty();
            }
        }
    }

    @Test
    void tuningIsSupportedOnlyForSingleArrayKinds() {
        assertThat(FilterKindRegistry.ALL.stream()
                        .filter(kind ->
                                FilterFigure.TUNING.isSupported(createState(FilterConfig.DEFAULT.withKind(kind), 3)))
                        .map(FilterKind::getName))
                .containsExactlyInAnyOrder("standard", "counting", "erasing");
    }

    @Test
    void tuningStartsAtFilterParametersWithinSliderLimits() {
        assertThat(getSliderValues(createState(FilterConfig.DEFAULT.withBits(50), 9)))
                .containsExactly("3", "50", "9");
        assertThat(getSliderValues(createState(FilterConfig.DEFAULT, 0))).containsExactly("3", "32", "1");
        assertThat(getSliderValues(createState(FilterConfig.DEFAULT.withBits(4096), 9)))
                .containsExactly("3");
        assertThat(FilterFigure.TUNING.isSupported(createState(FilterConfig.DEFAULT, 1001)))
                .isFalse();
    }
}
