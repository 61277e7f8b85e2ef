package org.bloomscope.web.scorm;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.bloomscope.cli.ExportCommandScormTest;
import org.bloomscope.web.BrowserExtension;
import org.bloomscope.web.FakeMoodleServer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Runs a SCORM package in a browser against {@link FakeMoodleServer}. */
class MoodleBrowserTest {
    private static final String SCORE = "cmi.core.score.raw";
    private static final String STATUS = "cmi.core.lesson_status";

    @RegisterExtension
    static final BrowserExtension BROWSER = new BrowserExtension();

    private FakeMoodleServer server;

    @BeforeEach
    void startServer(@TempDir Path directory) throws IOException {
        Path zip = directory.resolve("package.zip");
        Path quiz = Files.writeString(directory.resolve("quiz.bloom"), ExportCommandScormTest.QUIZ);
        assertThat(ExportCommandScormTest.runExport(quiz, zip).err()).isEmpty();
        server = new FakeMoodleServer(zip);
        BROWSER.executeDevToolsCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", 1366, "height", 650, "deviceScaleFactor", 1, "mobile", false));
    }

    @AfterEach
    void stopServer() {
        server.close();
    }

    private void launchPackage(String path) {
        BROWSER.getDriver().get(server.getUrl(path));
        enterFrame();
    }

    private static void enterFrame() {
        BROWSER.getDriver().switchTo().frame(0);
        BROWSER.waitUntilLive();
    }

    @Test
    void attemptStaysOpenWhenPreviewed() {
        launchPackage("/play?browse");
        assertThat(server.storedValues).containsEntry(STATUS, "browsed");
        launchPackage("/play");
        BROWSER.click("#choice-1");
        assertThat(server.storedValues).containsEntry(SCORE, "50").containsEntry(STATUS, "incomplete");
    }

    @Test
    void pageDoesNotSayRecordedWhenCommitFallsBackToBeacon() {
        launchPackage("/play");
        server.unreachable = true;
        BROWSER.click("#choice-1", "#save-again");
        assertThat(BROWSER.getText("#unrecorded")).contains("did not confirm");
        assertThat(server.storedValues).doesNotContainKey(SCORE);

        server.unreachable = false;
        BROWSER.click("#save-again");
        assertThat(BROWSER.getText("#recording")).contains("Recorded");
        assertThat(server.storedValues.get(SCORE)).isEqualTo("50");
    }

    @Test
    void resultsAreRestoredWhenSignInClearsLocalStorageAfterFailedFirstVisit() {
        server.unreachable = true;
        launchPackage("/play");
        BROWSER.click("#choice-1");
        // Without LMSFinish, only the backup can recover the answer.
        BROWSER.evaluate("parent.API.LMSFinish = parent.API.LMSCommit = null");
        BROWSER.getDriver().get(server.getUrl("/sign-in"));
        server.unreachable = false;
        launchPackage("/play");
        assertThat(BROWSER.getText("#score")).contains("Score 50%");
        assertThat(server.storedValues).containsEntry(SCORE, "50");
    }

    @Test
    void pageMustBeReopenedWhenItWasHiddenForTenMinutes() {
        launchPackage("/play");
        BROWSER.evaluate("""
                (() => {
                  const setHidden = value => {
                    Object.defineProperty(document, 'hidden', {value, configurable: true});
                    document.dispatchEvent(new Event('visibilitychange', {bubbles: true}));
                  };
                  setHidden(true);
                  const later = Date.now() + 600000;
                  Date.now = Date.prototype.getTime = () => later;
                  setHidden(false);
                  parent.isOldPlayer = true;
                })()""");
        assertThat(BROWSER.evaluate("document.getElementById('choice-1') === null"))
                .isEqualTo("true");
        assertThat(BROWSER.findAccessibilityViolations()).isEmpty();

        BROWSER.getDriver().switchTo().defaultContent();
        BROWSER.evaluate("frames[0].document.getElementById('reopen').click()");
        BROWSER.waitUntil("!window.isOldPlayer && document.readyState === 'complete'");
        enterFrame();
        BROWSER.click("#choice-1");
        assertThat(server.storedValues).containsEntry(SCORE, "50");
    }

    @Test
    void wholePageIsVisibleWhenFrameExtendsBelowViewport() {
        launchPackage("/play");
        double frameTop = Double.parseDouble(BROWSER.evaluate("frameElement.getBoundingClientRect().top"));
        double nextBottom =
                Double.parseDouble(BROWSER.evaluate("document.getElementById('next').getBoundingClientRect().bottom"));
        assertThat(frameTop).isGreaterThanOrEqualTo(61);
        assertThat(frameTop + nextBottom).isLessThanOrEqualTo(650);
    }
}
