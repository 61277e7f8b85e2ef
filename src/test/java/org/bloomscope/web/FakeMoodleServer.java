package org.bloomscope.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.ZipFile;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.ObjectMapper;

/** A fake LMS on the loopback address that reproduces the browser-side behavior of Moodle's SCORM player. */
public final class FakeMoodleServer implements AutoCloseable {
    /**
     * The player page. It has Moodle's fixed navigation bar and frame geometry, posts only changed values, and falls
     * back to a beacon.
     */
    private static final String PLAYER_HTML = """
            <!doctype html><body style="margin:0">
            <script>
              const values = STORED, sent = {...values};
              values["cmi.core.lesson_mode"] =
                  location.search === "?browse" ? "browse" : values["cmi.core.lesson_status"] === "completed" ? "review" : "normal";
              let unloading = false;
              addEventListener("beforeunload", () => unloading = true);
              function post() {
                const changes = JSON.stringify(Object.fromEntries(Object.entries(values).filter(([name, value]) => sent[name] !== value)));
                Object.assign(sent, values);
                try {
                  if (!unloading) {
                    const request = new XMLHttpRequest();
                    request.open("POST", "/commit", false);
                    request.send(changes);
                    return String(request.status === 200);
                  }
                } catch (networkError) {}
                return String(navigator.sendBeacon("/commit", changes));
              }
              window.API = {
                LMSInitialize: () => "true",
                LMSGetLastError: () => "0",
                LMSGetValue: name => values[name] ?? "",
                LMSSetValue: (name, value) => (values[name] = value, "true"),
                LMSCommit: post,
                LMSFinish() {
                  if (values["cmi.core.lesson_status"] === "not attempted") values["cmi.core.lesson_status"] = "completed";
                  return post();
                }
              };
            </script>
            <nav style="position:fixed;top:0;width:100%;height:61px;background:gray"></nav>
            <iframe src="/package/index.html" style="display:block;margin:260px auto 80px;width:714px;height:666px;border:0"></iframe>""";

    private static final ObjectMapper MAPPER = new ObjectMapper();

    public final Map<String, String> storedValues =
            new ConcurrentHashMap<>(Map.of("cmi.core.student_id", "ann", "cmi.core.lesson_status", "not attempted"));

    /** Whether a commit's connection is closed with no response, while the browser stays online. */
    public volatile boolean unreachable;

    private final HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);

    public FakeMoodleServer(Path zip) throws IOException {
        byte[] page;
        try (ZipFile file = new ZipFile(zip.toFile())) {
            page = file.getInputStream(file.getEntry("index.html")).readAllBytes();
        }
        server.createContext("/package/index.html", exchange -> sendHtml(exchange, page));
        server.createContext(
                "/play",
                exchange -> sendHtml(
                        exchange,
                        PLAYER_HTML
                                .replace("STORED", MAPPER.writeValueAsString(storedValues))
                                .getBytes(UTF_8)));
        server.createContext(
                "/sign-in", exchange -> sendHtml(exchange, "<script>localStorage.clear()</script>".getBytes(UTF_8)));
        server.createContext("/commit", exchange -> {
            if (unreachable) {
                exchange.close();
            } else {
                storedValues.putAll(
                        MAPPER.readValue(exchange.getRequestBody(), new TypeReference<Map<String, String>>() {}));
                sendHtml(exchange, "true".getBytes(UTF_8));
            }
        });
        server.start();
    }

    public String getUrl(String path) {
        return "http://localhost:" + server.getAddress().getPort() + path;
    }

    private static void sendHtml(HttpExchange exchange, byte[] body) throws IOException {
        try (exchange) {
            exchange.getResponseHeaders().add("Content-Type", "text/html");
            exchange.sendResponseHeaders(200, body.length);
            exchange.getResponseBody().write(body);
        }
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
