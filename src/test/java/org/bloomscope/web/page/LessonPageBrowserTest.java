package org.bloomscope.web.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.bloomscope.common.text.Notation;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.exercise.ExerciseType;
import org.bloomscope.exercise.grading.CellsField;
import org.bloomscope.export.site.LessonPageExporter;
import org.bloomscope.io.AtomicFiles;
import org.bloomscope.io.course.LessonEntry;
import org.bloomscope.lesson.player.QuestionIndex;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.Question;
import org.bloomscope.script.model.Scene;
import org.bloomscope.script.model.StepDefinition;
import org.bloomscope.script.model.StepDisplay;
import org.bloomscope.script.state.FilterState;
import org.bloomscope.view.graphics.SvgWriter;
import org.bloomscope.view.messages.course.Glossary;
import org.bloomscope.web.BrowserExtension;
import org.bloomscope.web.ExportedSite;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** Tests user interaction with the exported pages in Chromium. */
class LessonPageBrowserTest {
    @RegisterExtension
    static final BrowserExtension BROWSER = new BrowserExtension();

    private static final String SET_CELLS_EXPRESSION =
            "[...document.querySelectorAll('#board .set')].map(cell => cell.id.slice(4)).join()";
    private static final StepDefinition ADD_FRUIT_STEP =
            new StepDefinition(new Command.AddAll(FilterState.SAMPLE_KEYS), "Three fruit.", null);

    @TempDir
    Path directory;

    @BeforeEach
    void resetStorageAndTheme() {
        BROWSER.open(ExportedSite.getPage("index.html"), 390, 664);
        BROWSER.getDriver().executeScript("localStorage.clear()");
        emulateColorScheme("light");
    }

    private Path writePage(DemoScript script) {
        Path page = directory.resolve("page.html");
        AtomicFiles.write(page, LessonPageExporter.export(script, Notation.DEFAULT));
        return page;
    }

    private Path writePage(StepDefinition... definitions) {
        return writePage(new DemoScript("Fruit", FilterConfig.DEFAULT, List.of(definitions)));
    }

    private static void openPage(Path page) {
        openPage(page, "");
    }

    private static void openPage(Path page, String hash) {
        BROWSER.open(page, hash, 390, 664);
        BROWSER.waitUntilLive();
    }

    private static void emulateColorScheme(String theme) {
        BROWSER.executeDevToolsCommand(
                "Emulation.setEmulatedMedia",
                Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", theme))));
    }

    private static void waitForText(String selector, String text) {
        BROWSER.waitUntil("document.querySelector('" + selector + "')?.textContent.includes('" + text + "')");
    }

    private static void typeInto(String selector, CharSequence... keys) {
        BROWSER.click(selector);
        BROWSER.getDriver().executeScript("document.activeElement.select()");
        BROWSER.pressKeys(keys);
    }

    private static void swipe(int fromX, int toX) {
        for (String type : List.of("touchstart", "touchend")) {
            BROWSER.getDriver().executeScript("""
                    const target = document.querySelector('#board');
                    const touches = [new Touch({identifier: 1, target, clientX: arguments[1], clientY: 300})];
                    target.dispatchEvent(new TouchEvent(arguments[0], {touches, changedTouches: touches, bubbles: true}));""", type, type.equals("touchstart") ? fromX : toX);
        }
    }

    private static void selectBitsExercise() {
        BROWSER.click("#type option:nth-child(" + (ExerciseType.ALL.indexOf(ExerciseType.BITS) + 1) + ")");
    }

    private static StepDefinition createNoteStep(String note) {
        return new StepDefinition(new Command.ShowNote(), note, null);
    }

    private static StepDefinition createQuestionStep(Question question) {
        return new StepDefinition(new Command.ShowNote(), "", question);
    }

    private static Question createNumericQuestion(String answer) {
        return new Question("How much?", List.of(), answer, "Because.", OptionalDouble.of(0.05), List.of());
    }

    @Test
    void nextDiscardsBranchAfterCustomKeysAndParameters() {
        openPage(writePage(createNoteStep("Empty."), ADD_FRUIT_STEP, createNoteStep("The end.")));
        typeInto("#word", "apple");
        BROWSER.click("#add");
        waitForText("#verdict", "Added “apple”");
        assertThat(BROWSER.evaluate(SET_CELLS_EXPRESSION)).isEqualTo("20,23,30");
        typeInto("#word", "mango", Keys.ENTER);
        waitForText("#verdict", "False positive");
        BROWSER.click("#settings", "#moreBits");
        waitForText("figcaption", "64 bits");
        BROWSER.click("#remove", "dialog .primary");
        waitForText("figcaption", "Counting filter");
        assertThat(BROWSER.getText("#next")).isEqualTo("Back to the lesson");
        BROWSER.click("#next");
        waitForText("figcaption", "0 of 32 bits");
        assertThat(BROWSER.getText("#steps")).isEqualTo("Step 1 of 3");
        assertThat(BROWSER.getRequestCount()).isZero();
    }

    @Test
    void buttonsKeysAndSwipeAdvanceOneHashAtATime() {
        openPage(writePage(
                new StepDefinition(new Command.Add("apple")), new StepDefinition(new Command.Check("mango", false))));
        assertThat(BROWSER.evaluate(SET_CELLS_EXPRESSION)).isEqualTo("30");
        BROWSER.pressKeys(Keys.SPACE);
        BROWSER.waitUntil(SET_CELLS_EXPRESSION + " === '23,30'");
        swipe(300, 100);
        BROWSER.waitUntil(SET_CELLS_EXPRESSION + " === '20,23,30'");
        swipe(100, 300);
        swipe(100, 110);
        assertThat(BROWSER.evaluate(SET_CELLS_EXPRESSION)).isEqualTo("23,30");
        BROWSER.click("#back");
        assertThat(BROWSER.evaluate(SET_CELLS_EXPRESSION)).isEqualTo("30");
        BROWSER.click("#next");
        BROWSER.pressKeys(Keys.PAGE_DOWN, Keys.ARROW_RIGHT, Keys.PAGE_DOWN, Keys.PAGE_UP);
        waitForText("#verdict", "Added “apple”");
        BROWSER.pressKeys(Keys.END);
        assertThat(BROWSER.getText("#steps")).isEqualTo("Step 2 of 2");
        BROWSER.pressKeys(Keys.HOME, Keys.ARROW_LEFT);
        assertThat(BROWSER.evaluate(SET_CELLS_EXPRESSION)).isEqualTo("30");
    }

    @Test
    void submitGradesAnswerAndKeepsKeyboardNavigation() {
        openPage(writePage(
                createQuestionStep(createNumericQuestion("12.5%")),
                createQuestionStep(Question.of("How many?", "Many", List.of("Few", "None"), "One each.")),
                createNoteStep("Recap.")));
        typeInto("#answer", "x", Keys.ENTER);
        assertThat(BROWSER.getText("#mark:not(.right, .wrong)")).contains("“x”");
        typeInto("#answer", "30%", Keys.ENTER);
        assertThat(BROWSER.getText("#mark.wrong")).contains("Incorrect");
        typeInto("#answer", "1 in 8", Keys.ENTER);
        waitForText("#mark.right", "Because.");
        BROWSER.pressKeys(Keys.ENTER);
        waitForText(".waiting", "How many?");
        BROWSER.pressKeys("2");
        waitForText("#mark.right", "One each.");
        BROWSER.pressKeys(Keys.ARROW_RIGHT);
        waitForText("#card", "Recap.");
    }

    @Test
    void stepShowsCustomQuestionBeforePrediction() {
        openPage(
                writePage(
                        ADD_FRUIT_STEP,
                        new StepDefinition(
                                new Command.Check("mango", true),
                                "",
                                Question.of("Was it added?", "No", List.of("Yes"), ""))),
                "#step=2");
        assertThat(BROWSER.getText(".waiting")).contains("Was it added?");
        BROWSER.click("#skip");
        waitForText(".waiting", "What will the filter say");
        BROWSER.click("#choice-2");
        waitForText("#mark.right", "Correct");
        assertThat(BROWSER.getText("#verdict")).contains("False positive");
    }

    @Test
    void boardHasAriaLabelAndSelectsCellsByPointerOrKeyboard() {
        openPage(
                writePage(
                        ADD_FRUIT_STEP,
                        createQuestionStep(
                                new Question("Which?", List.of(), "", "", OptionalDouble.empty(), List.of(6, 7)))),
                "#step=2");
        assertThat(BROWSER.evaluate("document.querySelector('#board').ariaLabel"))
                .contains("9 of 32 bits set: 6, 7, 12, 18, 20, 23, 24, 27 and 30");
        BROWSER.click("#bit-6");
        BROWSER.pressKeys(Keys.ARROW_RIGHT, Keys.SPACE);
        assertThat(BROWSER.getText(".cursor-caption")).isEqualTo("Bit 7 is 1, set by banana");
        assertThat(BROWSER.evaluate("document.querySelector('#answer').value")).isEqualTo("6, 7");
        BROWSER.click("#next");
        waitForText("#mark.right", "Correct");
    }

    @Test
    void indexLinksOpenNextLessonAndSkippedQuestions() {
        BROWSER.click("#continue");
        waitForText("[data-live] #steps", "Step 1 ");
        BROWSER.pressKeys(Keys.END);
        BROWSER.waitUntil("document.getElementById('retry')");
        BROWSER.click(".up");
        waitForText("[data-live] #continue", "Continue with lesson 2");
        assertThat(BROWSER.hasHorizontalOverflow()).isFalse();
        BROWSER.click("#revisit");
        int firstQuestionStep = QuestionIndex.of(LessonEntry.ALL.getFirst().load())
                .entries()
                .getFirst()
                .step();
        waitForText("[data-live] #steps", "Step " + firstQuestionStep + " ");
    }

    @Test
    void reloadRestoresCurrentStep() {
        LessonEntry lesson = LessonEntry.ALL.getFirst();
        openPage(ExportedSite.getPage(lesson), "#step=3");
        BROWSER.click("#steps", "#step-4");
        BROWSER.getDriver().navigate().refresh();
        waitForText("[data-live] #steps", "Step 4 ");
        BROWSER.click(".up");
        waitForText("[data-live] #lesson-1", "step 4");
        BROWSER.getDriver().navigate().back();
        waitForText("[data-live] #steps", "Step 4 ");
        openPage(ExportedSite.getPage(lesson));
        assertThat(BROWSER.getText("#steps")).startsWith("Step 4 ");
        BROWSER.getDriver().executeScript("location.hash = '#step=2'");
        waitForText("#steps", "Step 2 ");
    }

    @Test
    void nextAdvancesWhenFrameIsSandboxedWithoutStorage() {
        BROWSER.openFramed(
                writePage(createNoteStep("One."), createNoteStep("Two.")),
                "",
                "sandbox=allow-scripts width=380 height=600");
        BROWSER.waitUntilLive();
        assertThat(BROWSER.evaluate("(() => { try { return localStorage.length } catch (e) { return e.name } })()"))
                .isEqualTo("SecurityError");
        BROWSER.click("#next");
        waitForText("#card", "Two.");
    }

    @Test
    void pageShowsHandoutWhenScriptsOrEngineAreUnavailable() throws IOException {
        BROWSER.openFramed(
                writePage(ADD_FRUIT_STEP, createQuestionStep(createNumericQuestion("12.5%"))),
                "",
                "sandbox width=380 height=600");
        assertThat(BROWSER.getText("body"))
                .contains("Three fruit.", "9 of 32 bits set", "How much?", "The answer is 12.5%")
                .doesNotContain("Next");
        assertThat(BROWSER.hasHorizontalOverflow()).isFalse();
        BROWSER.open(
                Files.copy(ExportedSite.getPage(LessonEntry.ALL.getFirst()), directory.resolve("stray.html")),
                390,
                664);
        assertThat(BROWSER.getText("body")).contains("step 2 of").doesNotContain("Settings");
    }

    @Test
    void printOutputsOnePagePerStepWithoutUserAnswers() throws IOException {
        for (LessonEntry lesson : LessonEntry.ALL) {
            if (lesson.number() % 5 == 2) {
                openPage(ExportedSite.getPage(lesson));
                assertThat(BROWSER.printToPdf(
                                lesson.name(),
                                lesson.number() % 2 == 0
                                        ? BrowserExtension.PaperSize.A4
                                        : BrowserExtension.PaperSize.LETTER))
                        .isEqualTo(lesson.load().size());
            }
        }
        openPage(writePage(createQuestionStep(createNumericQuestion("12.5%"))));
        typeInto("#answer", "31%", Keys.ENTER);
        assertThat(BROWSER.printToPdf("answered", BrowserExtension.PaperSize.A4))
                .isEqualTo(1);
        assertThat(BROWSER.evaluate("document.querySelector('#handout').textContent"))
                .contains("The answer is 12.5%")
                .doesNotContain("31%", "Incorrect");
    }

    @Test
    void printShrinksTextWhenStepExceedsPage() throws IOException {
        openPage(writePage(LongTextLesson.SCRIPT));

        assertThat(BROWSER.printToPdf("long-text", BrowserExtension.PaperSize.A4))
                .isEqualTo(LongTextLesson.SCRIPT.size());

        BROWSER.getDriver().executeScript("document.querySelector('#handout').classList.add('measuring')");
        assertThat(BROWSER.evaluate("""
                [...document.querySelectorAll('.handout-page')].map(page => [...page.querySelectorAll('p, h2')]
                    .every(line => line.getBoundingClientRect().bottom <= page.getBoundingClientRect().bottom + 1))""")).isEqualTo("[true, true, true]");
    }

    @Test
    void hintScrollsIntoViewAndKeepsFigureSizeWhenCaptionOverflows() {
        openPage(writePage(LongTextLesson.SCRIPT));
        String figureBounds = "JSON.stringify(document.querySelector('#figure').getBoundingClientRect())";
        String boundsBefore = BROWSER.evaluate(figureBounds);
        assertThat(BROWSER.evaluate("document.querySelector('#card').hasAttribute('data-more-below')"))
                .isEqualTo("true");

        BROWSER.pressKeys(Integer.toString(
                LongTextLesson.SCRIPT.getDefinition(1).question().choices().indexOf(LongTextLesson.INCORRECT_CHOICE)
                        + 1));

        waitForText("#mark.wrong", "Incorrect");
        assertThat(isUncovered("#mark")).isTrue();
        assertThat(BROWSER.evaluate(figureBounds)).isEqualTo(boundsBefore);
    }

    @Test
    void answerFieldStaysVisibleWhenKeyboardShrinksViewport() {
        openPage(writePage(ADD_FRUIT_STEP, createQuestionStep(createNumericQuestion("3"))), "#step=2");
        BROWSER.click("#answer");

        BROWSER.executeDevToolsCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", 390, "height", 330, "deviceScaleFactor", 1, "mobile", false));

        BROWSER.waitUntil("document.querySelector('main').scrollTop > 0");
        assertThat(isUncovered("#answer")).isTrue();
        assertThat(isUncovered("#next")).isTrue();
    }

    /** Returns whether the top and bottom edges of the element {@code selector} are visible in the viewport. */
    private static boolean isUncovered(String selector) {
        return Boolean.TRUE.equals(BROWSER.getDriver().executeScript("""
                const element = document.querySelector(arguments[0]), bounds = element.getBoundingClientRect();
                return [bounds.top + 2, bounds.bottom - 2]
                    .every(y => element.contains(document.elementFromPoint(bounds.left + bounds.width / 2, y)));""", selector));
    }

    @Test
    void codeWrapsBeyondItsIndentationWhenLineIsTooLong() {
        openPage(writePage(LongTextLesson.SCRIPT), "#step=3");

        assertThat(BROWSER.getDriver().executeScript("""
                const text = document.querySelector('#page .indent-2 code').firstChild, range = new Range();
                range.setStart(text, text.data.search(/\\S/));
                range.setEnd(text, text.length);
                const [first, ...rest] = range.getClientRects();
                return rest.some(row => row.top > first.top) && rest.every(row => row.left > first.left);""")).isEqualTo(true);
    }

    @Test
    void forwardOpensNextLessonWhenLessonHasEnded() {
        for (Keys key : List.of(Keys.ARROW_RIGHT, Keys.PAGE_DOWN)) {
            openPage(ExportedSite.getPage(LessonEntry.ALL.getFirst()));
            BROWSER.pressKeys(Keys.END);
            for (int pressCount = 0;
                    BROWSER.evaluate("document.querySelector('#next-lesson')").equals("null");
                    pressCount++) {
                assertThat(pressCount).isLessThan(20);
                BROWSER.pressKeys(key);
            }

            BROWSER.pressKeys(key);

            assertThat(BROWSER.getDriver().getCurrentUrl())
                    .contains(ExportedSite.getPage(LessonEntry.ALL.get(1))
                            .getFileName()
                            .toString());
        }
    }

    @Test
    void phoneShowsEitherBoardOrPanel() {
        openPage(writePage(ADD_FRUIT_STEP.withDisplay(
                StepDisplay.DEFAULT.withScene(Scene.Board.DEFAULT, StepDisplay.Panel.CODE))));
        String visibility = "['#board', '#figure aside'].map(part => document.querySelector(part).checkVisibility())";
        assertThat(BROWSER.evaluate(visibility)).isEqualTo("[false, true]");

        BROWSER.click("#show-board");

        assertThat(BROWSER.evaluate(visibility)).isEqualTo("[true, false]");
        assertThat(BROWSER.evaluate("document.querySelector('#bit-31').getBoundingClientRect().width > 0"))
                .isEqualTo("true");
    }

    @Test
    void pageEscapesUserText() {
        String text = "</script><!--<script><img src=x>\"'{{a}}";
        openPage(writePage(new DemoScript(
                text,
                FilterConfig.DEFAULT,
                List.of(new StepDefinition(
                        new Command.Add("</script>"),
                        text + " $\\text{</script>} < 1$",
                        Question.of(text, text, List.of("<b>"), text))))));
        assertThat(BROWSER.getDriver().getTitle()).isEqualTo(text);
        for (String selector : List.of("h1", ".note", ".question h2", ".choices", "math")) {
            assertThat(BROWSER.evaluate("document.querySelector('#page " + selector + "').textContent"))
                    .as(selector)
                    .contains("</script>");
        }
        typeInto("#word", "<img src=x>", Keys.ENTER);
        waitForText("#verdict", "<img src=x>");
        assertThat(BROWSER.evaluate("[document.scripts.length, document.images.length]"))
                .isEqualTo("[5, 0]");
    }

    @Test
    void contentSecurityPolicyBlocksSiblingFile() throws IOException {
        Files.writeString(directory.resolve("beside.svg"), SvgWriter.ROOT_TAG_PREFIX + " width=\"1\" height=\"1\"/>");
        openPage(writePage(ADD_FRUIT_STEP));
        assertThat(BROWSER.getDriver().executeAsyncScript("""
                addEventListener('securitypolicyviolation', event => arguments[0](event.effectiveDirective));
                Object.assign(new Image(), {onload: () => arguments[0]('loaded'), src: 'beside.svg'});""")).isEqualTo("img-src");
    }

    @Test
    void pageTypesetsFormulasAndShowsGlossaryTerms() {
        openPage(writePage(createNoteStep("A false positive has chance $\\frac{1}{m^k}$.")));
        String topExpression = "document.querySelector('#card mfrac').children[%d].getBoundingClientRect().top";
        assertThat(BROWSER.evaluate(topExpression.formatted(0) + " + 8 < " + topExpression.formatted(1)))
                .isEqualTo("true");
        BROWSER.click(".term");
        assertThat(BROWSER.getText("dialog"))
                .contains(Glossary.findTerms("false positive")
                        .keySet()
                        .iterator()
                        .next()
                        .meaning());
        BROWSER.pressKeys(Keys.ESCAPE);
        BROWSER.click("#steps");
        assertThat(BROWSER.getText("#step-1")).contains("has chance").doesNotContain("frac", "^");
    }

    @Test
    void exploreFindsFalsePositiveAndAcceptsFormulas() {
        BROWSER.open(ExportedSite.getPage("explore.html"), 1366, 657);
        BROWSER.waitUntilLive();
        BROWSER.click("#find");
        waitForText("#verdict", "False positive");
        assertThat(BROWSER.evaluate(SET_CELLS_EXPRESSION)).isEqualTo("6,7,12,18,20,23,24,27,30");
        BROWSER.click("#scheme option:last-child", "dialog .primary");
        typeInto("#formula-1", "3x mod m");
        typeInto("#word", "5");
        BROWSER.click("#add");
        BROWSER.waitUntil(SET_CELLS_EXPRESSION + " === '13,15'");
        BROWSER.click("#panel option:nth-child(4)");
        assertThat(BROWSER.getText("aside")).contains("15");
    }

    @Test
    void exerciseGradesAnswerAndPersistsMastery() {
        openPage(ExportedSite.getPage("exercises.html"));
        selectBitsExercise();
        List<Integer> correctBits = ((CellsField)
                        ExerciseType.BITS.generateProblem(0).createFields().getFirst())
                .expected();
        IntStream.range(0, correctBits.size())
                .filter(bit -> correctBits.get(bit) == 1)
                .forEach(bit -> BROWSER.click("#bit-" + bit));
        BROWSER.click("#next");
        assertThat(BROWSER.getText("#mark.right")).contains("2 more in a row");
        openPage(ExportedSite.getPage("exercises.html"));
        selectBitsExercise();
        assertThat(BROWSER.getText("#streak")).isEqualTo("1 of 3 in a row");
        BROWSER.click("#show-solution");
        assertThat(BROWSER.getText("#card")).contains("Step 1 of");
    }

    @Test
    void axeReportsNoSeriousViolationsInEitherTheme() {
        Path lesson = writePage(
                ADD_FRUIT_STEP,
                new StepDefinition(
                        new Command.Check("mango", true),
                        "A hash.",
                        null,
                        StepDisplay.DEFAULT.withScene(Scene.Board.DEFAULT, StepDisplay.Panel.CODE)),
                createQuestionStep(createNumericQuestion("3"))
                        .withDisplay(StepDisplay.DEFAULT.withScene(Scene.Size.DEFAULT, StepDisplay.Panel.KEYS)));
        for (String theme : List.of("light", "dark")) {
            emulateColorScheme(theme);
            int width = theme.equals("light") ? 390 : 1366;
            for (Path page : List.of(
                    ExportedSite.getPage("index.html"),
                    ExportedSite.getPage("explore.html"),
                    ExportedSite.getPage("exercises.html"),
                    ExportedSite.getPage(LessonEntry.ALL.getFirst()),
                    lesson)) {
                BROWSER.open(page, "#step=1", width, 664);
                BROWSER.waitUntilLive();
                assertThat(BROWSER.findAccessibilityViolations())
                        .as(page + ", " + theme)
                        .isEmpty();
            }
            for (String control : List.of(
                    "#settings",
                    "#give-array",
                    "#cancel",
                    "#combine",
                    "#cancel",
                    "#steps",
                    "#step-2",
                    "#next",
                    "#choice-1",
                    "#steps",
                    "#step-3")) {
                BROWSER.click(control);
                BROWSER.waitUntil("!document.querySelector('[aria-busy=true]')");
                assertThat(BROWSER.findAccessibilityViolations())
                        .as(control + ", " + theme)
                        .isEmpty();
            }
            assertThat(BROWSER.evaluate("getComputedStyle(document.body).color"))
                    .isEqualTo(theme.equals("light") ? "rgb(20, 32, 46)" : "rgb(237, 242, 249)");
        }
    }
}
