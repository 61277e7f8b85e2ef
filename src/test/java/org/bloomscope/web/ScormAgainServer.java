package org.bloomscope.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.ZipFile;

/**
 * A fake LMS on the loopback address. It uses scorm-again as its runtime, and stores the data that scorm-again commits.
 */
public final class ScormAgainServer implements AutoCloseable {
    /**
     * The player page, which records each API call and error. scorm-again accepts more than SCORM's 4,096 characters of
     * suspend data, so the page records that as an error.
     */
    private static final String PLAYER_HTML = """
            <!doctype html><body style="margin:0"><script src="/scorm-again.js"></script>
            <script>
              const student = location.search.slice(1), calls = [], errors = [];
              const runtime = new Scorm12API({strict_errors: true, lmsCommitUrl: "/commit?" + student, dataCommitFormat: "flattened"});
              const saved = Object.entries(SAVED).filter(([name]) => /suspend_data|lesson_status|score/.test(name));
              runtime.loadFromFlattenedJSON({...Object.fromEntries(saved), "cmi.core.student_id": student,
                  "cmi.core.credit": "credit", "cmi.core.lesson_mode": "normal"});
              window.API = {};
              for (const name of ["LMSInitialize", "LMSFinish", "LMSGetValue", "LMSSetValue", "LMSCommit", "LMSGetLastError"]) {
                API[name] = (...values) => {
                  const result = runtime[name](...values);
                  calls.push(name);
                  if (runtime.LMSGetLastError() !== "0" || values[1]?.length > 4096) errors.push(name + " " + values);
                  return result;
                };
              }
            </script>
            <iframe src="/package/index.html" style="position:fixed;width:100%;height:100%;border:0"></iframe>""";

    public volatile boolean rejectCommits;

    private final byte[] runtime = Files.readAllBytes(NpmPackages.getScormAgainScript());
    private final HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    private final Map<String, String> commitsByStudent = new ConcurrentHashMap<>();
    private final byte[] page;

    public ScormAgainServer(Path zip) throws IOException {
        try (ZipFile file = new ZipFile(zip.toFile())) {
            page = file.getInputStream(file.getEntry("index.html")).readAllBytes();
        }
        server.createContext("/scorm-again.js", exchange -> sendResponse(exchange, "text/javascript", runtime));
        server.createContext("/package/index.html", exchange -> sendResponse(exchange, "text/html", page));
        server.createContext(
                "/play",
                exchange -> sendResponse(
                        exchange,
                        "text/html",
                        PLAYER_HTML
                                .replace(
                                        "SAVED",
                                        commitsByStudent.getOrDefault(
                                                exchange.getRequestURI().getQuery(), "{}"))
                                .getBytes(UTF_8)));
        server.createContext("/commit", exchange -> {
            String values = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
            if (!rejectCommits) {
                commitsByStudent.put(exchange.getRequestURI().getQuery(), values);
            }
            sendResponse(
                    exchange,
                    "application/json",
                    (rejectCommits ? "{\"result\": false, \"errorCode\": 101}" : "{\"result\": true, \"errorCode\": 0}")
                            .getBytes(UTF_8));
        });
        server.start();
    }

    public String getUrl(String path) {
        return "http://localhost:" + server.getAddress().getPort() + path;
    }

    /** Returns the last commit of {@code student} as JSON, or "" if there is none. */
    public String getLastCommit(String student) {
        return commitsByStudent.getOrDefault(student, "");
    }

    private static void sendResponse(HttpExchange exchange, String contentType, byte[] body) throws IOException {
        try (exchange) {
            exchange.getResponseHeaders().add("Content-Type", contentType);
            exchange.sendResponseHeaders(200, body.length);
            exchange.getResponseBody().write(body);
        }
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
