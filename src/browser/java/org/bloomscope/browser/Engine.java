package org.bloomscope.browser;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.bloomscope.exercise.ExerciseType;
import org.bloomscope.io.script.ScriptDecoder;
import org.bloomscope.web.page.GradedPage;
import org.bloomscope.web.page.GradedPageData;
import org.bloomscope.web.page.LivePage;
import org.bloomscope.web.page.PageData;
import org.bloomscope.web.page.PageHost;
import org.bloomscope.web.scorm.Gradebook;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLDocument;

/** The global functions that the compiled engine exports to a page. */
public final class Engine {

    private Engine() {}

    /** Starts the document's page. Returns a promise if that is asynchronous, as it is for a SCORM package. */
    @JSExport
    public static @Nullable JSObject startBloomscope() {
        Optional<GradedPageData> graded = GradedPageData.fromRows(parseRows(getScriptText("page-data")));
        if (graded.isEmpty()) {
            new BrowserPage(host ->
                            LivePage.open(parsePageData(getScriptText("page-data"), getScriptText("demo")), host))
                    .start();
            return null;
        }
        HostFrame.fitToViewport();
        return BackupStore.open(database ->
                new BrowserPage(host -> openGradedPage(graded.get(), new BackupStore(database), host)).start());
    }

    private static LivePage openGradedPage(GradedPageData data, BackupStore backups, PageHost host) {
        return new GradedPage(
                data,
                lessonIndex -> parsePageData(
                                getScriptText("page-data-" + lessonIndex), getScriptText("demo-" + lessonIndex))
                        .lesson()
                        .orElseThrow(),
                new Gradebook(
                        ScormApiAdapter.find(),
                        backups,
                        Window.current().getLocation().getPathName(),
                        data.schema(),
                        System::currentTimeMillis),
                host);
    }

    private static String getScriptText(String id) {
        return HTMLDocument.current().getElementById(id).getTextContent();
    }

    /** Opens a page that is not attached to the document, from the JSON texts {@code data} and {@code scriptJson}. */
    @JSExport
    public static HeadlessPage openBloomscopePage(String data, String scriptJson) {
        return new HeadlessPage(LivePage.open(parsePageData(data, scriptJson), PageHost.NONE));
    }

    /** Generates the problem of the exercise type named {@code type} for {@code seed}. */
    @JSExport
    public static HeadlessProblem createBloomscopeProblem(String type, int seed) {
        return new HeadlessProblem(ExerciseType.parse(type).generateProblem(seed, 1));
    }

    @SuppressWarnings("unchecked") // The exporter serialized a list of string lists.
    private static List<List<String>> parseRows(String data) {
        return (List<List<String>>) Objects.requireNonNull(JsonTreeParser.parse(data));
    }

    private static PageData parsePageData(String data, String scriptJson) {
        return PageData.fromRows(
                parseRows(data),
                scriptJson.isEmpty()
                        ? Optional.empty()
                        : Optional.of(ScriptDecoder.decode(JsonTreeParser.parse(scriptJson))));
    }
}
