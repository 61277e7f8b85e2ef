package org.bloomscope.cli.options;

import java.io.PrintWriter;
import java.io.Writer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.bloomscope.common.platform.StandardStreams;
import org.bloomscope.io.JsonWriter;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The {@code --json} option, which selects whether a subcommand prints its result as text or as JSON. */
public final class OutputOptions {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Option(names = "--json", order = 100, description = "Print the result as JSON.")
    private boolean json;

    /** Prints the result in the selected format. {@code resultSupplier} is called only if {@code --json} is set. */
    public void printResult(Consumer<PrintWriter> textPrinter, Supplier<Record> resultSupplier) {
        PrintWriter out = command.commandLine().getOut();
        if (json) {
            JsonWriter.write(resultSupplier.get(), out);
        } else {
            textPrinter.accept(out);
        }
    }

    /**
     * Returns standard error if it is a terminal, or otherwise a null writer, because only a terminal can overwrite a
     * progress line.
     */
    public PrintWriter getProgressWriter() {
        return StandardStreams.isErrorTerminal()
                ? command.commandLine().getErr()
                : new PrintWriter(Writer.nullWriter());
    }

    public static void printRow(PrintWriter out, String label, String value) {
        out.println(label + " ".repeat(Math.max(1, 18 - label.length())) + value);
    }
}
