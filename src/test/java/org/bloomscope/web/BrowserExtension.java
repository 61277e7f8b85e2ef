package org.bloomscope.web;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.bloomscope.common.text.TextResources;
import org.bloomscope.io.AtomicFiles;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.openqa.selenium.By;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.ImmutableCapabilities;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.firefox.FirefoxDriver;
import org.openqa.selenium.firefox.FirefoxOptions;
import org.openqa.selenium.firefox.GeckoDriverService;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.net.PortProber;
import org.openqa.selenium.remote.RemoteWebDriver;

/**
 * A JUnit extension that runs a browser for one test class, from a static {@code @RegisterExtension} field. If the
 * browser or its driver is not on the path, {@link ExternalTools} skips or fails the class. Screenshots and PDFs are
 * saved in {@code target/browser} for inspection.
 */
public final class BrowserExtension implements BeforeAllCallback, AfterAllCallback, AutoCloseable {
    private static final Path OUTPUT_DIRECTORY = Path.of("target", "browser");
    private static final Logger SELENIUM_LOGGER = Logger.getLogger("org.openqa.selenium");

    public enum BrowserType {
        CHROMIUM("chromium", "chromedriver"),
        FIREFOX("firefox-esr", "geckodriver"),
        WEBKIT("xvfb-run", "WebKitWebDriver");

        private final String program;
        private final String driver;

        BrowserType(String program, String driver) {
            this.program = program;
            this.driver = driver;
        }
    }

    public enum PaperSize {
        A4(8.27, 11.69),
        LETTER(8.5, 11);

        final double widthInches;
        final double heightInches;

        PaperSize(double widthInches, double heightInches) {
            this.widthInches = widthInches;
            this.heightInches = heightInches;
        }
    }

    private final BrowserType type;
    private @Nullable RemoteWebDriver driver;
    private @Nullable Process xvfbProcess;

    public BrowserExtension() {
        this(BrowserType.CHROMIUM);
    }

    public BrowserExtension(BrowserType type) {
        this.type = type;
    }

    @Override
    public void beforeAll(ExtensionContext context) throws IOException {
        start();
    }

    @Override
    public void afterAll(ExtensionContext context) {
        close();
    }

    public void start() throws IOException {
        Optional<File> program = findOnPath(type.program);
        Optional<File> driverExecutable = findOnPath(type.driver);
        if (program.isEmpty() || driverExecutable.isEmpty()) {
            ExternalTools.reportMissing(
                    type.name().toLowerCase(Locale.ROOT),
                    type.program + " and " + type.driver + " must be on the path.");
        }
        // Selenium logs warnings about DevTools bindings that these tests do not use.
        SELENIUM_LOGGER.setLevel(Level.SEVERE);
        driver = switch (type) {
            case CHROMIUM -> startChromium(program.orElseThrow(), driverExecutable.orElseThrow());
            case FIREFOX ->
                new FirefoxDriver(
                        new GeckoDriverService.Builder()
                                .usingDriverExecutable(driverExecutable.orElseThrow())
                                .build(),
                        new FirefoxOptions()
                                .setBinary(program.orElseThrow().toPath())
                                .addArguments("--headless"));
            case WEBKIT -> startWebKit(program.orElseThrow(), driverExecutable.orElseThrow());
        };
        driver.manage().timeouts().scriptTimeout(Duration.ofSeconds(170));
        if (type != BrowserType.CHROMIUM) {
            driver.manage().window().setSize(new Dimension(1500, 900));
        }
    }

    private static RemoteWebDriver startChromium(File program, File driverExecutable) {
        ChromeOptions options = new ChromeOptions()
                .setBinary(program)
                .addArguments("--headless", "--disable-dev-shm-usage", "--hide-scrollbars");
        if ("root".equals(System.getProperty("user.name"))) {
            // Chromium's sandbox does not start as root.
            options.addArguments("--no-sandbox");
        }
        return new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(driverExecutable)
                        .build(),
                options);
    }

    /** Starts WebKit on a dedicated Xvfb display, because it has no headless mode. */
    private RemoteWebDriver startWebKit(File xvfb, File driverExecutable) throws IOException {
        int port = PortProber.findFreePort();
        ProcessBuilder server = new ProcessBuilder(
                        xvfb.toString(),
                        "--auto-servernum",
                        "--server-args=-screen 0 1600x1000x24",
                        driverExecutable.toString(),
                        "--port=" + port)
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD);
        // Without a GPU, compositing reduces the frame rate to a few frames per second.
        server.environment().put("WEBKIT_DISABLE_COMPOSITING_MODE", "1");
        xvfbProcess = server.start();
        PortProber.waitForPortUp(port, 60, TimeUnit.SECONDS);
        return new RemoteWebDriver(
                URI.create("http://127.0.0.1:" + port).toURL(),
                new ImmutableCapabilities("browserName", "MiniBrowser"));
    }

    @Override
    public void close() {
        try {
            if (driver != null) {
                driver.quit();
            }
        } finally {
            if (xvfbProcess != null) {
                // xvfb-run cleans up and exits once its child processes have terminated.
                xvfbProcess.descendants().forEach(ProcessHandle::destroy);
            }
        }
    }

    public RemoteWebDriver getDriver() {
        return requireNonNull(driver);
    }

    /** Executes the DevTools protocol {@code command}, and returns its result. Only Chromium supports this. */
    public Map<String, Object> executeDevToolsCommand(String command, Map<String, Object> options) {
        return ((ChromeDriver) getDriver()).executeCdpCommand(command, options);
    }

    public void open(Path page, int width, int height) {
        open(page, "", width, height);
    }

    /**
     * Opens {@code page} in a viewport of {@code width} by {@code height} pixels. Browsers other than Chromium use a
     * frame, because their windows cannot be as small as a phone screen.
     */
    public void open(Path page, String hash, int width, int height) {
        if (type == BrowserType.CHROMIUM) {
            executeDevToolsCommand(
                    "Emulation.setDeviceMetricsOverride",
                    Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
            getDriver().get("about:blank");
            getDriver().get(page.toUri() + hash);
        } else {
            openFramed(page, hash, "width=" + width + " height=" + height);
        }
    }

    public void openFramed(Path page, String hash, String attributes) {
        Path framePage = page.resolveSibling("frame-around.html");
        AtomicFiles.write(
                framePage,
                ("<!doctype html><body style='margin:0'><iframe style='border:0' " + attributes + " src='"
                                + page.getFileName() + hash + "'></iframe>")
                        .getBytes(StandardCharsets.UTF_8));
        getDriver().get("about:blank");
        getDriver().get(framePage.toUri().toString());
        getDriver().switchTo().frame(0);
    }

    /** Waits until the JavaScript expression {@code condition} is true, with a timeout of 30 seconds. */
    public void waitUntil(String condition) {
        Object isSatisfied = getDriver()
                .executeAsyncScript(
                        "const end = Date.now() + 30000, done = arguments[0];" + "const look = () => (" + condition
                                + ") ? done(true) : Date.now() > end ? done(false) : setTimeout(look, 10); look();");
        if (!Boolean.TRUE.equals(isSatisfied)) {
            throw new AssertionError(condition + " never held on: "
                    + evaluate("document.body.innerText").replace('\n', ' '));
        }
    }

    public void waitUntilLive() {
        waitUntil("document.querySelector('[data-live]')");
    }

    /** Evaluates the JavaScript {@code expression}, and returns its value as a string. */
    public String evaluate(String expression) {
        return String.valueOf(getDriver().executeScript("return " + expression));
    }

    public String getText(String selector) {
        return evaluate("document.querySelector(\"" + selector + "\").innerText");
    }

    public void click(String... selectors) {
        for (String selector : selectors) {
            waitUntilDebounced();
            getDriver().findElement(By.cssSelector(selector)).click();
        }
    }

    public void pressKeys(CharSequence... keys) {
        waitUntilDebounced();
        new Actions(getDriver()).sendKeys(keys).perform();
    }

    /** Waits out the short timeout after feedback appears, during which a page ignores its advance button. */
    private void waitUntilDebounced() {
        waitUntil("!document.querySelector('.transport [aria-disabled=true]')");
    }

    public boolean hasHorizontalOverflow() {
        return Boolean.parseBoolean(evaluate("document.documentElement.scrollWidth > innerWidth"));
    }

    /** Returns the number of resources that the page has requested. */
    public int getRequestCount() {
        return Integer.parseInt(evaluate("performance.getEntriesByType('resource').length"));
    }

    /** Returns the serious and critical violations that axe-core reports. */
    public List<?> findAccessibilityViolations() {
        if (evaluate("typeof axe").equals("undefined")) {
            getDriver().executeScript(TextResources.readText(BrowserExtension.class, "/axe.min.js"));
        }
        return (List<?>) requireNonNull(getDriver().executeAsyncScript("""
                axe.run({resultTypes: ['violations']}).then(found => arguments[0](found.violations
                    .filter(each => ['serious', 'critical'].includes(each.impact))
                    .map(each => each.id + ': ' + each.nodes.map(node => node.target))));"""));
    }

    public void saveScreenshot(String name) throws IOException {
        saveCommandOutput(name + ".png", "Page.captureScreenshot", Map.of("captureBeyondViewport", true));
    }

    /** Prints the page to a PDF file, and returns its page count. */
    public int printToPdf(String name, PaperSize paper) throws IOException {
        byte[] pdf = saveCommandOutput(
                name + "-" + paper.name().toLowerCase(Locale.ROOT) + ".pdf",
                "Page.printToPDF",
                Map.of("paperWidth", paper.widthInches, "paperHeight", paper.heightInches));
        return (int) Pattern.compile("/Type /Page\\b")
                .matcher(new String(pdf, StandardCharsets.ISO_8859_1))
                .results()
                .count();
    }

    private byte[] saveCommandOutput(String name, String command, Map<String, Object> options) throws IOException {
        byte[] bytes = Base64.getDecoder()
                .decode(String.valueOf(executeDevToolsCommand(command, options).get("data")));
        Files.write(Files.createDirectories(OUTPUT_DIRECTORY).resolve(name), bytes);
        return bytes;
    }

    private static Optional<File> findOnPath(String program) {
        return Stream.of(Objects.toString(System.getenv("PATH"), "").split(File.pathSeparator, -1))
                .map(directory -> new File(directory, program))
                .filter(File::canExecute)
                .findFirst();
    }
}
