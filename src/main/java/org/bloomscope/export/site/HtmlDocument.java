package org.bloomscope.export.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.bloomscope.common.text.CssNames;
import org.bloomscope.common.text.TextResources;
import org.bloomscope.export.HtmlTemplate;
import org.bloomscope.io.JsonWriter;
import org.bloomscope.io.script.BloomWriter;
import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.graphics.Palette;
import org.bloomscope.web.dom.HtmlWriter;
import org.bloomscope.web.dom.MathMlWriter;
import org.bloomscope.web.dom.StaticSvgWriter;
import org.bloomscope.web.dom.Viewport;
import org.bloomscope.web.page.LivePage;
import org.bloomscope.web.page.PageData;
import org.bloomscope.web.page.PageHost;

/**
 * The HTML document common to all exported pages: head, style sheet, and a content security policy that forbids
 * external requests.
 */
public final class HtmlDocument {
    /** The first characters of every exported page. */
    public static final String PROLOGUE = "<!doctype html>\n<!-- A Bloomscope lesson page -->";

    public static final String EXTENSION = ".html";

    static final String ENGINE_FILE = "engine.js";

    private static final String LOADER = readResource("load.js");
    private static final HtmlTemplate TEMPLATE = new HtmlTemplate(HtmlDocument.class, "page.html");
    private static final String STYLE = ":root{" + formatColorVariables(Palette.LIGHT)
            + "}\n@media screen and (prefers-color-scheme:dark){:root{" + formatColorVariables(Palette.DARK) + "}}\n"
            + readResource("page.css") + readResource("index.css") + MathMlWriter.getCss();

    private HtmlDocument() {}

    /**
     * Renders a page that displays its initial view immediately, and becomes interactive once the engine has loaded.
     *
     * @param handout the HTML to print, and to display if scripts are blocked. If it is empty, the initial view is
     *     used.
     */
    static byte[] render(String title, PageData data, String handout) {
        return render(title, data, _ -> handout);
    }

    /** Renders a page whose handout depends on the size in bytes of the rest of the page. */
    static byte[] render(String title, PageData data, IntFunction<String> handoutFactory) {
        String initialHtml = HtmlWriter.write(
                LivePage.open(data, PageHost.NONE).render(),
                renderer -> StaticSvgWriter.writeResponsive(renderer, Viewport.PHONE, Viewport.LAPTOP));
        // The pages of a course share the engine file in their directory.
        Map<String, Object> values = createTemplateValues(
                title,
                initialHtml,
                "",
                createDataScripts(data, ""),
                !data.site().isCourse());
        values.put("handout", handoutFactory.apply(renderTemplate(values).length));
        return renderTemplate(values);
    }

    /** Returns the JSON that the engine reads, keyed by script element id. */
    static Map<String, String> createDataScripts(PageData data, String suffix) {
        return Map.of(
                "page-data" + suffix,
                toJson(data),
                "demo" + suffix,
                data.lesson()
                        .map(lesson -> new String(BloomWriter.toBytes(lesson.script()), UTF_8))
                        .orElse(""));
    }

    static byte[] render(
            String title, String initialHtml, String handout, Map<String, String> scripts, boolean standalone) {
        return renderTemplate(createTemplateValues(title, initialHtml, handout, scripts, standalone));
    }

    private static Map<String, Object> createTemplateValues(
            String title, String initialHtml, String handout, Map<String, String> scripts, boolean standalone) {
        String engine = standalone ? readEngine() : "";
        String policy =
                "default-src 'none'; base-uri 'none'; form-action 'none'; img-src data:; font-src data:; style-src "
                        + formatCspHash(STYLE) + "; script-src " + formatCspHash(LOADER) + " "
                        + (standalone ? formatCspHash(engine) : "'self'");
        return new HashMap<>(Map.of(
                "policy",
                policy,
                "title",
                title,
                "style",
                STYLE,
                "loader",
                LOADER,
                "first",
                initialHtml,
                "handout",
                handout,
                "scripts",
                new TreeMap<>(scripts)
                        .entrySet().stream()
                                .map(script ->
                                        Map.of("id", script.getKey(), "json", escapeForScript(script.getValue())))
                                .toList(),
                "engine",
                standalone ? compressEngine(engine) : ""));
    }

    private static byte[] renderTemplate(Map<String, Object> values) {
        return (PROLOGUE + "\n" + TEMPLATE.render(values)).getBytes(UTF_8);
    }

    /** Returns the JavaScript engine, which the build compiles from src/browser. */
    static String readEngine() {
        return readResource(ENGINE_FILE);
    }

    public static String toJson(PageData data) {
        return toJson(data.toRows());
    }

    static String toJson(List<List<String>> rows) {
        StringWriter text = new StringWriter();
        JsonWriter.write(rows, text);
        return text.toString();
    }

    /** Compresses {@code engine} with gzip, to a third of its size even after Base64 encoding. */
    private static String compressEngine(String engine) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (GZIPOutputStream out = new GZIPOutputStream(bytes)) {
            out.write(engine.getBytes(UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Base64.getEncoder().encodeToString(bytes.toByteArray());
    }

    /** Escapes {@code json} so that it cannot close its script element. */
    private static String escapeForScript(String json) {
        return json.replace("<", "\\u003c");
    }

    /** Reads the resource {@code name} with LF line endings, which are what the browser hashes. */
    private static String readResource(String name) {
        return TextResources.readText(HtmlDocument.class, name).replace("\r\n", "\n");
    }

    private static String formatColorVariables(Palette palette) {
        return Stream.of(ColorRole.values())
                .map(color -> "--" + CssNames.format(color) + ":" + palette.getColor(color))
                .collect(Collectors.joining(";"));
    }

    private static String formatCspHash(String source) {
        return "'sha256-" + computeDigest(source.getBytes(UTF_8)) + "'";
    }

    static String computeDigest(byte[] content) {
        try {
            return Base64.getEncoder()
                    .encodeToString(MessageDigest.getInstance("SHA-256").digest(content));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
