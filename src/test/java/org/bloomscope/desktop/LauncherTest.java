package org.bloomscope.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import javafx.application.Platform;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import org.bloomscope.Main;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class LauncherTest {
    @TempDir
    Path tempDirectory;

    /** Launches the application with a daemon JavaFX thread, as in the packaged application on macOS. */
    public static final class DaemonThreadApp {
        private DaemonThreadApp() {}

        public static void main(String[] args) throws InterruptedException {
            // A new thread inherits the daemon status of the thread that creates it.
            Thread starter = new Thread(() -> Main.main(args));
            starter.setDaemon(true);
            starter.start();
            starter.join();
            System.out.println("kept alive: "
                    + Thread.getAllStackTraces().keySet().stream()
                            .anyMatch(thread -> !thread.isDaemon() && !thread.equals(Thread.currentThread())));
            Platform.runLater(() -> {
                System.out.println("daemon: " + Thread.currentThread().isDaemon());
                Window window = Window.getWindows().getFirst();
                window.addEventHandler(WindowEvent.WINDOW_HIDDEN, _ -> System.out.println("closed"));
                window.fireEvent(new WindowEvent(window, WindowEvent.WINDOW_CLOSE_REQUEST));
            });
        }
    }

    @Test
    void jvmRunsUntilWindowClosesWhenFxThreadIsDaemon() throws Exception {
        Path log = tempDirectory.resolve("app.log");
        Process app = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        "-Dglass.platform=Headless",
                        "-Dprism.order=sw",
                        "-Duser.home=" + tempDirectory,
                        DaemonThreadApp.class.getName())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            assertThat(app.waitFor(2, TimeUnit.MINUTES))
                    .as("it ends once the window has closed")
                    .isTrue();
        } finally {
            app.destroyForcibly();
        }
        assertThat(Files.readAllLines(log)).containsSubsequence("kept alive: true", "daemon: true", "closed");
        assertThat(app.exitValue()).isZero();
    }
}
