package org.bloomscope.export.site;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.Notation;
import org.bloomscope.io.script.BloomWriter;
import org.bloomscope.lesson.question.InteractiveFigureFactory;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.Scene;
import org.bloomscope.view.scene.ResultView;
import org.bloomscope.view.scene.ScreenScenes;
import org.bloomscope.web.dom.StaticSvgWriter;
import org.bloomscope.web.page.HandoutRenderer;
import org.bloomscope.web.page.PageData;

/** Exports a script as one HTML file that embeds the playback engine. */
public final class LessonPageExporter {
    /** 1.5 MB, minus a margin for the handout's truncation notice and the file's checksum. */
    private static final int MAX_PAGE_BYTES = 1_499_000;

    /** Keeps the first steps readable without scripts when the lesson's own lists and images use up the limit. */
    private static final int MIN_HANDOUT_BYTES = 100_000;

    private LessonPageExporter() {}

    public static byte[] export(DemoScript script, Notation notation) {
        return export(createPageData(script, notation));
    }

    /** Returns the data for a standalone lesson. The digest of its content is the key of the stored progress. */
    public static PageData createPageData(DemoScript script, Notation notation) {
        return createPageData(
                new PageData.Site(
                        HtmlDocument.computeDigest(BloomWriter.toBytes(script.withoutSpeakerNotes())),
                        "",
                        notation.symbols(),
                        List.of()),
                script,
                "lesson",
                "",
                "");
    }

    static byte[] export(PageData data) {
        PageData.Content lesson = data.lesson().orElseThrow();
        return HtmlDocument.render(
                lesson.getTitle(),
                data,
                usedBytes -> HandoutRenderer.render(
                        lesson,
                        Math.max(MIN_HANDOUT_BYTES, MAX_PAGE_BYTES - usedBytes),
                        data.site().getNotation()));
    }

    /** Returns the page data with the Size, Measure and In practice figures prerendered, which can take seconds. */
    static PageData createPageData(
            PageData.Site site, DemoScript script, String name, String nextFile, String exercise) {
        InteractiveFigureFactory.validateFigures(script);
        Map<Scene.Screen, PageData.PrerenderedScreen> screens = new LinkedHashMap<>();
        for (int step = 1; step <= script.size(); step++) {
            if (script.getDefinition(step).display().scene() instanceof Scene.Screen scene) {
                try {
                    Scene.Screen normalized = ScreenScenes.normalize(scene);
                    if (!screens.containsKey(normalized)) {
                        screens.put(normalized, prerenderScreen(step, normalized, site.getNotation()));
                    }
                } catch (InvalidInputException e) {
                    throw e.withStepNumber(step);
                }
            }
        }
        return new PageData(
                PageData.Type.LESSON,
                site,
                Optional.of(new PageData.Content(
                        script.withoutSpeakerNotes(), name, nextFile, exercise, List.copyOf(screens.values()))));
    }

    private static PageData.PrerenderedScreen prerenderScreen(int step, Scene.Screen inputs, Notation notation) {
        ResultView resultView = ScreenScenes.createDisplay(inputs, notation);
        // The page scales one of the two layouts to fit. Their text stays at 12 px or more in the smallest frames.
        return new PageData.PrerenderedScreen(
                step,
                resultView.getPlainText().replace(".\n", "\n").replace("\n", ". "),
                StaticSvgWriter.write(resultView.draw(358, 268, 14), "narrow")
                        + StaticSvgWriter.write(resultView.draw(960, 410, 18), "wide"));
    }
}
