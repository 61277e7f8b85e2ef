package org.bloomscope.web.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.bloomscope.export.site.CourseSiteExporter;
import org.bloomscope.io.course.Course;
import org.bloomscope.web.dom.DomEvent;
import org.bloomscope.web.dom.HtmlWriter;
import org.junit.jupiter.api.Test;

/** Tests several tabs of the Exercises page that share one browser storage. */
class ExercisesPageTest implements PageHost {
    private final Map<String, String> storage = new HashMap<>();

    @Override
    public Optional<String> load(String key) {
        return Optional.ofNullable(storage.get(key));
    }

    @Override
    public void store(String key, String value) {
        storage.put(key, value);
    }

    @Test
    void answerKeepsMasteryWhenGivenInOlderTab() {
        LivePage olderTab = openTab();
        LivePage newerTab = openTab();
        for (int index = 0; index < 3; index++) {
            answerCorrectly(newerTab);
            fireEvent(newerTab, "next", "click", "");
        }

        answerCorrectly(olderTab);

        assertThat(getText(olderTab, "streak")).isEqualTo("Mastered");
        assertThat(getText(openTab(), "streak")).isEqualTo("Mastered");
    }

    @Test
    void reloadGeneratesNewProblemWhenSolutionWasRevealed() {
        LivePage tab = openTab();
        String statement = getText(tab, "statement");
        assertThat(getText(openTab(), "statement")).isEqualTo(statement);

        fireEvent(tab, "show-solution", "click", "");

        assertThat(getText(openTab(), "statement")).isNotEqualTo(statement);
    }

    @Test
    void answerDoesNotCountWhenAnotherTabShowedItsSolution() {
        LivePage tab = openTab();
        fireEvent(openTab(), "show-solution", "click", "");

        answerCorrectly(tab);

        assertThat(getText(tab, "streak")).isEqualTo("0 of 3 in a row");
    }

    private LivePage openTab() {
        LivePage page =
                LivePage.open(CourseSiteExporter.createPageData(Course.getBuiltIn(), PageData.Type.EXERCISES), this);
        page.goToExercise("rate");
        return page;
    }

    private static void answerCorrectly(LivePage page) {
        double[] mkn = Pattern.compile("\\d+")
                .matcher(getText(page, "statement").replace(",", ""))
                .results()
                .mapToDouble(match -> Double.parseDouble(match.group()))
                .toArray();
        double rate = Math.pow(1 - Math.exp(-mkn[1] * mkn[2] / mkn[0]), mkn[1]);
        fireEvent(page, "answer", "input", Double.toString(rate));
        fireEvent(page, "next", "click", "");
        assertThat(getText(page, "mark")).contains("Correct");
        // Advance past the double-tap debounce interval.
        page.advance(1_000_000_000);
    }

    private static void fireEvent(LivePage page, String id, String event, String text) {
        assertThat(page.render().findById(id).orElseThrow().dispatchEvent(event, DomEvent.of(text)))
                .as(id)
                .isTrue();
    }

    private static String getText(LivePage page, String id) {
        return HtmlWriter.write(page.render().findById(id).orElseThrow(), _ -> "")
                .replaceAll("<[^>]*>", "");
    }
}
