package org.bloomscope.io.script;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Path;
import java.util.Objects;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.io.TextFiles;
import org.bloomscope.script.model.DemoScript;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.ObjectMapper;
import tools.jackson.databind.json.JsonMapper;

/** Reads {@code .bloom} files. They may be edited manually, so error messages include the location. */
public final class BloomReader {
    // Prevents a malicious file from exhausting the heap.
    static final int MAX_TOKENS = BloomFormat.MAX_KEYS + 50 * BloomFormat.MAX_STEPS;
    private static final ObjectMapper MAPPER = JsonMapper.builder(JsonFactory.builder()
                    .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                    .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxTokenCount(MAX_TOKENS)
                            .build())
                    .build())
            .build();

    private BloomReader() {}

    public static DemoScript open(Path file) {
        return TextFiles.read(file, BloomFormat.MAX_MEGABYTES, BloomReader::read);
    }

    public static DemoScript read(Reader reader) throws IOException {
        return ScriptDecoder.decode(parseTree(reader));
    }

    /** Parses JSON into the tree of maps and lists that {@link JsonFields} accepts. */
    public static Object parseTree(Reader reader) throws IOException {
        try {
            return Objects.requireNonNullElse(MAPPER.readValue(reader, Object.class), "");
        } catch (JacksonIOException e) {
            throw e.getCause();
        } catch (StreamConstraintsException _) {
            throw new InvalidInputException(
                    "It holds more than a demo can: up to " + NumberFormats.formatCount(BloomFormat.MAX_STEPS)
                            + " steps and " + NumberFormats.formatCount(BloomFormat.MAX_KEYS) + " words.");
        } catch (JacksonException e) {
            TokenStreamLocation location = e.getLocation();
            throw new InvalidInputException("It is damaged, or not a Bloomscope file: the JSON is invalid"
                    + (location == null
                            ? "."
                            : " at line " + location.getLineNr() + ", column " + location.getColumnNr() + ".")
                    + (String.valueOf(e.getOriginalMessage()).contains("character escape")
                            ? " In JSON, type each backslash twice, as in \\\\ln."
                            : ""));
        }
    }
}
