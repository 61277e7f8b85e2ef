package org.bloomscope.web.scorm;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import org.bloomscope.cli.ExportCommandScormTest;
import org.bloomscope.exercise.ExerciseType;
import org.bloomscope.exercise.Worksheet;
import org.bloomscope.web.BrowserExtension;
import org.bloomscope.web.ScormAgainServer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Runs SCORM packages in a browser against the third-party scorm-again runtime. */
class ScormBrowserTest {
    @RegisterExtension
    static final BrowserExtension BROWSER = new BrowserExtension();

    @TempDir
    Path directory;

    private ScormAgainServer exportAndServe(Object source, String... options) throws IOException {
        Path zip = directory.resolve("package.zip");
        assertThat(ExportCommandScormTest.runExport(source, zip, options).err()).isEmpty();
        resizeViewport(1024, 700);
        return new ScormAgainServer(zip);
    }

    private static void resizeViewport(int width, int height) {
        BROWSER.executeDevToolsCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
    }

    private static void launchPackage(ScormAgainServer server, String student) {
        BROWSER.getDriver().get(server.getUrl("/play?" + student));
        BROWSER.getDriver().switchTo().frame(0);
        BROWSER.waitUntilLive();
    }

    /** Simulates a crash: disables the SCORM API, and clears and disables local storage. */
    private static void simulateCrash() {
        assertThat(BROWSER.evaluate("parent.eval('errors')")).isEqualTo("[]");
        BROWSER.evaluate(
                "[Object.keys(parent.API).forEach(name => parent.API[name] = null), localStorage.clear(), Storage.prototype.setItem = null]");
    }

    @Test
    void courseResumesAndCompletesAfterCrash() throws IOException {
        try (ScormAgainServer server = exportAndServe(ExportCommandScormTest.createCourse(directory))) {
            launchPackage(server, "ann");
            assertThat(server.getLastCommit("ann"))
                    .contains("\"cmi.core.lesson_status\":\"incomplete\"", "\"cmi.core.exit\":\"suspend\"");
            BROWSER.click("#lesson-1", "#choice-3");
            assertThat(BROWSER.findAccessibilityViolations()).isEmpty();
            simulateCrash();

            launchPackage(server, "ann");
            assertThat(BROWSER.getText("#points")).isEqualTo("Second attempt: ½ mark");
            BROWSER.click("#choice-1", "#next", "#choice-2", "#next-lesson", "#choice-1", "#next");
            assertThat(server.getLastCommit("ann")).contains("\"cmi.core.score.raw\":\"63\"", "\"incomplete\"");
            BROWSER.click("#skip", "#give-up", "#next-lesson");
            assertThat(server.getLastCommit("ann")).contains("\"cmi.core.score.raw\":\"63\"", "\"completed\"");
            assertThat(BROWSER.getText("#score")).isEqualTo("Completed. Score 63%");
            assertThat(BROWSER.getText("#lesson-1")).contains("1½ of 2 marks · Finished");
            assertThat(BROWSER.findAccessibilityViolations()).isEmpty();

            BROWSER.getDriver().switchTo().defaultContent();
            BROWSER.evaluate("document.querySelector('iframe').src = 'about:blank'");
            BROWSER.waitUntil("calls.includes('LMSFinish')");
            assertThat(BROWSER.evaluate("calls.join(' ')"))
                    .containsOnlyOnce("LMSInitialize")
                    .containsOnlyOnce("LMSFinish")
                    .endsWith("LMSFinish");
            assertThat(BROWSER.evaluate("errors")).isEqualTo("[]");
        }
    }

    @Test
    void resumeRestoresPerStudentProblemsInLargestSet() throws IOException {
        String types = ExerciseType.ALL.stream().map(ExerciseType::getTypeName).collect(Collectors.joining(","));
        try (ScormAgainServer server =
                exportAndServe("exercises", "--count", "" + Worksheet.MAX_COUNT, "--types", types)) {
            launchPackage(server, "bob");
            BROWSER.click("#problem-10");
            String bobProblem = BROWSER.getText(".work-area");

            launchPackage(server, "ann");
            BROWSER.click("#problem-10");
            assertThat(BROWSER.getText(".work-area")).isNotEqualTo(bobProblem);
            BROWSER.click("#answer");
            BROWSER.pressKeys("99.9%\n");
            String annProblem = BROWSER.getText("#statement") + BROWSER.getText(".given-values");
            assertThat(BROWSER.findAccessibilityViolations()).isEmpty();
            BROWSER.saveScreenshot("scorm-exercises");
            simulateCrash();

            resizeViewport(375, 600);
            launchPackage(server, "ann");
            assertThat(BROWSER.getText("#statement") + BROWSER.getText(".given-values"))
                    .isEqualTo(annProblem);
            assertThat(BROWSER.getText("#streak")).isEqualTo("Second attempt: ½ mark");
            assertThat(BROWSER.hasHorizontalOverflow()).isFalse();
            BROWSER.saveScreenshot("scorm-exercises-phone");
        }
    }

    @Test
    void pageShowsWarningWhenResultsAreNotRecorded() throws IOException {
        try (ScormAgainServer server =
                exportAndServe(Files.writeString(directory.resolve("quiz.bloom"), ExportCommandScormTest.QUIZ))) {
            launchPackage(server, "ann");
            server.rejectCommits = true;
            BROWSER.click("#choice-1");
            assertThat(BROWSER.getText("#unrecorded")).contains("Your work is not being recorded", "did not confirm");
            assertThat(BROWSER.findAccessibilityViolations()).isEmpty();
            BROWSER.saveScreenshot("scorm-refused");
            server.rejectCommits = false;
            BROWSER.click("#save-again");
            assertThat(BROWSER.getText("#recording")).contains("Recorded");
            assertThat(server.getLastCommit("ann")).contains("\"cmi.core.score.raw\":\"50\"");

            // The runtime rejects a second LMSInitialize, so reloading only the frame fails.
            BROWSER.getDriver().switchTo().defaultContent();
            BROWSER.evaluate("frames[0].location.reload()");
            BROWSER.waitUntil(
                    "frames[0].document.getElementById('unrecorded')?.innerText.includes('refused to start')");

            BROWSER.getDriver().get(server.getUrl("/package/index.html"));
            BROWSER.waitUntilLive();
            assertThat(BROWSER.getText("#unrecorded")).contains("not being recorded", "No course site was found");

            // In a separate window, the page finds the API through window.opener.
            BROWSER.getDriver().get(server.getUrl("/play?bob"));
            BROWSER.waitUntil("calls.includes('LMSCommit')");
            BROWSER.evaluate("[calls.length = 0, window.opened = open('/package/index.html')].length");
            BROWSER.waitUntil("calls.includes('LMSInitialize')");
            BROWSER.evaluate("opened.close()");
        }
    }
}
