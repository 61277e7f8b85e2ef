package org.bloomscope.bench;

import java.awt.Rectangle;
import java.awt.Robot;
import java.io.File;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.layout.Background;
import javafx.scene.layout.StackPane;
import javafx.scene.paint.Color;
import javafx.stage.Stage;
import org.bloomscope.common.platform.NativeLibraries;
import picocli.CommandLine;

/** Times the packaged app against a bare JavaFX window and an empty picocli command. It needs a dark, idle display. */
public final class StartupBenchmark {
    private static final int ROUNDS = 11;
    // The light theme's accent color. A window shows a solid color before its first frame, but never this one.
    private static final int BLUE = 0xff1f56c4;
    private static final Rectangle CHECK_BUTTON_ROW = new Rectangle(300, 90, 400, 1);

    private StartupBenchmark() {}

    public static void main(String[] args) throws Exception {
        String launcher = "target/dist/bloomscope/bin/bloomscope";
        String plainJar = "target/bloomscope.jar" + File.pathSeparator + "target/test-classes";
        Robot robot = new Robot();
        Map<String, Double> seconds = ProcessTimer.measureMedians(
                ROUNDS,
                Map.of(
                        "Explore", () -> measureSecondsToPaint(robot, List.of(launcher)),
                        "bare window",
                                () -> measureSecondsToPaint(
                                        robot, ProcessTimer.createJavaCommand(plainJar, BareWindow.class)),
                        "run",
                                () -> ProcessTimer.measureSecondsToExit(
                                        List.of(launcher, "run", "add", "apple", "check", "mango")),
                        "size",
                                () -> ProcessTimer.measureSecondsToExit(
                                        List.of(launcher, "size", "--items", "1M", "--rate", "1%")),
                        "empty command",
                                () -> ProcessTimer.measureSecondsToExit(
                                        ProcessTimer.createJavaCommand(plainJar, EmptyCommand.class))));
        ProcessTimer.printComparison(seconds, "Explore", "bare window");
        ProcessTimer.printComparison(seconds, "run", "empty command");
        ProcessTimer.printComparison(seconds, "size", "empty command");
    }

    /**
     * Returns the seconds until the first frame is visible, detected by Explore's blue Check button or the bare
     * window's blue fill.
     */
    private static double measureSecondsToPaint(Robot robot, List<String> command)
            throws IOException, InterruptedException {
        long start = System.nanoTime();
        Process process = ProcessTimer.startProcess(command);
        while (process.isAlive()
                && Arrays.stream(robot.createScreenCapture(CHECK_BUTTON_ROW)
                                .getRGB(0, 0, CHECK_BUTTON_ROW.width, 1, null, 0, CHECK_BUTTON_ROW.width))
                        .noneMatch(pixel -> pixel == BLUE)) {
            Thread.sleep(5);
        }
        double seconds = (System.nanoTime() - start) / 1e9;
        if (!process.isAlive()) {
            throw new IllegalStateException("Failed: " + command);
        }
        process.destroyForcibly().waitFor();
        Thread.sleep(300);
        return seconds;
    }

    public static final class BareWindow {
        private BareWindow() {}

        public static void main(String[] args) {
            NativeLibraries.unpackForJavaFx();
            Platform.startup(() -> {
                Stage stage = new Stage();
                StackPane empty = new StackPane();
                empty.setBackground(Background.fill(Color.rgb(0x1f, 0x56, 0xc4)));
                stage.setScene(new Scene(empty, 1024, 768));
                stage.show();
            });
        }
    }

    @CommandLine.Command(name = "empty", mixinStandardHelpOptions = true)
    public static final class EmptyCommand implements Runnable {
        @Override
        public void run() {}

        public static void main(String[] args) {
            System.exit(new CommandLine(new EmptyCommand()).execute(args));
        }
    }
}
