package org.bloomscope.lesson.player;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.bloomscope.common.markup.SymbolMapping;
import org.bloomscope.common.text.Notation;
import org.bloomscope.core.Filter;
import org.bloomscope.core.hash.formula.FormulaScheme;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.export.site.LessonPageExporter;
import org.bloomscope.io.script.BloomReader;
import org.bloomscope.lesson.viewmodel.QuestionViewModel;
import org.bloomscope.lesson.viewmodel.SceneViewModel;
import org.bloomscope.script.editor.LessonEditor;
import org.bloomscope.script.editor.ScriptDocument;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.playback.ExecutionHistory;
import org.bloomscope.view.messages.GradeFeedback;
import org.bloomscope.view.messages.PanelMessages;
import org.junit.jupiter.api.Test;

class NotationIsolationTest {
    private static final Notation GREEK = new Notation("μνκε");
    private static final Notation SWAPPED = new Notation("nmkp");

    @Test
    void exportUsesGivenNotationWhenAnotherIsInUse() throws IOException {
        DemoScript script = readLesson("""
                {"op": "add", "word": "apple", "note": "One key.", "show": {"panel": "rate", "inputs": {"lines": "5"}}}""");
        LessonPlayer player = createPlayer(script);
        player.setNotation(SWAPPED);

        CompletableFuture<byte[]> greekPage =
                CompletableFuture.supplyAsync(() -> LessonPageExporter.export(script, GREEK));
        byte[] defaultPage = LessonPageExporter.export(script, Notation.DEFAULT);

        assertThat(new String(greekPage.join(), UTF_8)).contains("Fill, X/μ").doesNotContain("Fill, X/n");
        assertThat(new String(defaultPage, UTF_8)).contains("Fill, X/m").doesNotContain("Fill, X/μ");
        assertThat(((SceneViewModel.BoardScene) player.getViewModel().scene())
                        .options()
                        .notation())
                .isEqualTo(SWAPPED);
    }

    @Test
    void formatRuleKeepsKeyWhenKeyIsASymbol() {
        FilterConfig config = FilterConfig.DEFAULT.withScheme(FormulaScheme.of(List.of("len(x) mod m")));
        Filter filter = ExecutionHistory.empty(config).createSnapshot(0, true).getFilter();

        assertThat(PanelMessages.formatRule(filter, filter.explainHash("m", 0), GREEK))
                .startsWith("h1(x) = len(x) mod μ\nh1(m) = ");
    }

    @Test
    void optionResponseIsGradedCorrectWhenPresentSwapsSymbols() throws IOException {
        LessonPlayer player = createPlayer(readLesson("""
                {"op": "say", "speaker": "$m$", "question":
                 {"text": "Bits per key?", "choices": ["$m/n$", "$n/m$"], "answer": "$m/n$", "because": "$m$ bits."}}"""));
        player.setSymbolMapping(new SymbolMapping(Notation.DEFAULT, SWAPPED));
        player.setPresenting(true);
        player.goToStep(1).apply();

        QuestionViewModel.Option option =
                player.getViewModel().card().question().orElseThrow().options().getFirst();
        assertThat(option.text()).isEqualTo("$n/m$");
        assertThat(SpeakerNotes.of(player).note()).isEqualTo("$n$");
        player.setResponse(option.response());
        player.goForward().apply();

        GradeFeedback feedback = player.getViewModel().card().feedback().orElseThrow();
        assertThat(feedback.result()).isEqualTo(GradeFeedback.Result.CORRECT);
        assertThat(feedback.reason()).contains("$n$ bits.");
    }

    private static DemoScript readLesson(String step) throws IOException {
        return BloomReader.read(new StringReader("""
            {"version": 3, "settings": {"bits": 32, "hashes": 3, "scheme": "classic"}, "steps": [%s]}""".formatted(step)));
    }

    private static LessonPlayer createPlayer(DemoScript script) {
        LessonEditor editor = new LessonEditor(_ -> {});
        LessonPlayer player = new LessonPlayer(editor);
        player.setAnimationEnabled(false);
        editor.open(() -> ScriptDocument.of(script), false).apply();
        return player;
    }
}
