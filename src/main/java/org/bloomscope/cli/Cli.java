package org.bloomscope.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import org.bloomscope.common.platform.ProcessArguments;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.io.course.CourseFiles;
import org.bloomscope.io.script.BloomFormat;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Parameters;

/**
 * The command-line entry point. Dispatches to a subcommand, and reports invalid input as a one-line message with exit
 * code 2.
 */
@CommandLine.Command(
        name = "bloomscope",
        description = "A Bloom filter visualizer. With no command, it opens the window.",
        mixinStandardHelpOptions = true,
        versionProvider = Cli.VersionProvider.class,
        scope = CommandLine.ScopeType.INHERIT,
        sortOptions = false)
public final class Cli implements Runnable {
    private static final int EXIT_OUTPUT_FAILED = 1;
    private static final int EXIT_INVALID_INPUT = 2;

    private final GraphicsBackend graphics;

    @Parameters(
            arity = "0..1",
            paramLabel = "FILE.bloom|COURSE",
            description = "A demo, or a course’s folder or zip, to open in the window.")
    private @Nullable Path file;

    private Cli(GraphicsBackend graphics) {
        this.graphics = graphics;
    }

    public static int execute(String[] args, PrintWriter out, PrintWriter err, GraphicsBackend graphics) {
        int status = dispatch(args, out, err, graphics);
        // A PrintWriter reports a failed write only through checkError, which also flushes it.
        if (out.checkError() && status == 0) {
            reportError(err, "The output could not be written in full. The disk may be full, or the pipe closed.");
            status = EXIT_OUTPUT_FAILED;
        }
        err.flush();
        return status;
    }

    private static int dispatch(String[] args, PrintWriter out, PrintWriter err, GraphicsBackend graphics) {
        CommandLine commandLine = new CommandLine(new Cli(graphics))
                .addSubcommand(new RunCommand())
                .addSubcommand(new SizeCommand())
                .addSubcommand(new MeasureCommand())
                .addSubcommand(new CompareCommand())
                .addSubcommand(new SimulateCommand())
                .addSubcommand(new WorksheetCommand())
                .addSubcommand(new ExportCommand())
                .addSubcommand(new RenderCommand(graphics));
        commandLine
                .setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setParameterExceptionHandler((e, _) -> reportError(
                        err,
                        e.getCause() instanceof InvalidInputException invalidInput
                                ? invalidInput.getUserMessage()
                                : e.getMessage() + ". See “"
                                        + e.getCommandLine().getCommandSpec().qualifiedName() + " --help”."))
                .setExecutionExceptionHandler((e, _, _) -> switch (e) {
                    case InvalidInputException invalidInput -> reportError(err, invalidInput.getUserMessage());
                    case InvalidPathException invalidPath ->
                        reportError(
                                err, TextUtils.quote(invalidPath.getInput()) + " is not a file name on this system.");
                    default -> throw e;
                });
        try {
            return Arrays.stream(args)
                    .filter(arg -> arg.indexOf(ProcessArguments.REPLACEMENT_CHARACTER) >= 0)
                    .findFirst()
                    .map(
                            arg -> reportError(
                                    err,
                                    TextUtils.quote(arg)
                                            + " has characters that this terminal’s locale cannot pass on. Use a UTF-8 locale, or put the words in a file for add-file or check-file."))
                    .orElseGet(() -> commandLine.execute(args));
        } catch (OutOfMemoryError _) {
            return reportError(
                    err,
                    "This needs more than the "
                            + NumberFormats.formatBytes(
                                    (double) Runtime.getRuntime().maxMemory())
                            + " of memory that Java has. Ask for less, or raise -Xmx.");
        }
    }

    @Override
    public void run() {
        if (file != null
                && !Files.isRegularFile(file)
                && !CourseFiles.isCourse(file)
                && !BloomFormat.isBloomFile(file.toString())) {
            throw new InvalidInputException(
                    TextUtils.quote(file.toString())
                            + " is not a command. Use run, size, measure, compare, simulate, worksheet, export, render or a .bloom file.");
        }
        graphics.openWindow(Optional.ofNullable(file));
    }

    public static int reportError(PrintWriter err, String message) {
        err.println("bloomscope: " + TextUtils.sanitize(message));
        err.flush();
        return EXIT_INVALID_INPUT;
    }

    static final class VersionProvider implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() throws IOException {
            try (InputStream in = requireNonNull(Cli.class.getResourceAsStream("version.txt"))) {
                return new String[] {"Bloomscope " + new String(in.readAllBytes(), UTF_8).strip()};
            }
        }
    }
}
