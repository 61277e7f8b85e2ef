package org.bloomscope.web.page;

import java.util.List;
import org.bloomscope.common.text.Notation;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.export.site.LessonPageExporter;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.Question;
import org.bloomscope.script.model.Scene;
import org.bloomscope.script.model.StepDefinition;
import org.bloomscope.script.model.StepDisplay;

/** A lesson whose steps exceed a phone's screen and a printed page: a question, a derivation and a code listing. */
final class LongTextLesson {
    static final String INCORRECT_CHOICE = "The cache is bypassed for every later request";

    private static final Question QUESTION = Question.of(
            "A proxy asks its filter before it reads the disk, and the filter says possibly. What follows from that?",
            "The disk is read, and may not have the page",
            List.of(
                    INCORRECT_CHOICE,
                    "The page is certainly on the disk already",
                    "The filter has to be built again first"),
            "Only the answer “definitely not” is certain.");

    static final DemoScript SCRIPT = new DemoScript(
            "Long text",
            FilterConfig.DEFAULT,
            List.of(
                    new StepDefinition(
                            new Command.Add("pear"), "A proxy keeps a filter of its pages. ".repeat(4), QUESTION),
                    createSlide("Rows:\n$$\n" + "q &= \\left(1-\\frac{1}{m}\\right)^{kn} \\\\\n".repeat(6)
                                    + "p &= q\n$$\nThe end.")
                            .withQuestion(QUESTION),
                    createSlide("```\ndef check(key):\n    for seed in seeds:\n"
                            + "        found = found and bits[compute_hash(seed, key) % bit_count]\n"
                            + "    log(key)\n".repeat(18) + "```")));

    private LongTextLesson() {}

    static byte[] exportPage() {
        return LessonPageExporter.export(SCRIPT, Notation.DEFAULT);
    }

    private static StepDefinition createSlide(String note) {
        return new StepDefinition(
                new Command.ShowNote(),
                note,
                null,
                StepDisplay.DEFAULT.withScene(new Scene.Slide(), StepDisplay.Panel.NONE));
    }
}
