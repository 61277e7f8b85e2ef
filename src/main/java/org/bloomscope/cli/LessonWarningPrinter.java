package org.bloomscope.cli;

import java.util.stream.Stream;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.lesson.player.LessonTextValidator;
import org.bloomscope.lesson.question.ResolvedQuestion;
import org.bloomscope.script.playback.ExecutionHistory;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** Prints warnings about a lesson's invalid text and questions to standard error. */
@CommandLine.Command
final class LessonWarningPrinter {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    void printWarnings(ExecutionHistory history) {
        printWarnings("", history);
    }

    void printWarnings(String prefix, ExecutionHistory history) {
        Stream.concat(
                        LessonTextValidator.findWarnings(history).stream(),
                        ResolvedQuestion.findWarnings(history).stream())
                .forEach(line -> printWarnings(prefix + line));
    }

    void printWarnings(String warning) {
        command.commandLine().getErr().println("bloomscope: " + TextUtils.sanitize(warning));
    }
}
