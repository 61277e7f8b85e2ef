package org.bloomscope.lesson.slide;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.bloomscope.common.text.Notation;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.io.course.LessonEntry;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.StepDefinition;
import org.bloomscope.script.playback.ExecutionHistory;
import org.bloomscope.view.graphics.SvgWriter;
import org.junit.jupiter.api.Test;

class LessonThumbnailTest {
    @Test
    void builtInThumbnailsAreDistinctAndSmallAndHaveNoIds() {
        List<String> thumbnails = LessonEntry.ALL.stream()
                .map(lesson -> LessonThumbnail.draw(lesson.load(), Notation.DEFAULT))
                .map(thumbnail -> SvgWriter.renderInline(thumbnail.nodes()))
                .toList();
        assertThat(thumbnails)
                .doesNotHaveDuplicates()
                .allSatisfy(svg ->
                        assertThat(svg).isNotEmpty().doesNotContain(" id=").hasSizeLessThan(60_000));
        assertThat(String.join("", thumbnails).length()).isLessThan(200_000);
    }

    @Test
    void selectStepReturnsLastKeyStepWhenOnlyBoardIsShown() {
        List<StepDefinition> steps = List.of(
                new StepDefinition(new Command.Add("apple")),
                new StepDefinition(new Command.Add("banana")),
                new StepDefinition(new Command.Clear()));
        assertThat(LessonThumbnail.selectStep(ExecutionHistory.of(new DemoScript("", FilterConfig.DEFAULT, steps))))
                .isEqualTo(2);
    }

    @Test
    void drawReturnsEmptyBoardWhenScriptHasNoSteps() {
        assertThat(SvgWriter.renderInline(
                        LessonThumbnail.draw(DemoScript.EMPTY, Notation.DEFAULT).nodes()))
                .matches(svg -> svg.split("<rect", -1).length > 32);
    }
}
