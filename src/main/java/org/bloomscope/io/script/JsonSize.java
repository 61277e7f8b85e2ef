package org.bloomscope.io.script;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.NumberFormats;
import tools.jackson.core.JsonParser;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.json.JsonFactory;

/** The size of a JSON document in bytes and tokens, both of which {@link BloomReader} limits. */
record JsonSize(long byteCount, long tokenCount) {
    private static final JsonFactory FACTORY = new JsonFactory();
    /** Space reserved for the checksum that the command line appends to the JSON. */
    private static final int CHECKSUM_RESERVED_BYTES = 64;

    static JsonSize of(byte[] json) {
        try (JsonParser parser = FACTORY.createParser(ObjectReadContext.empty(), new String(json, UTF_8))) {
            long tokenCount = 0;
            while (parser.nextToken() != null) {
                tokenCount++;
            }
            return new JsonSize(json.length, tokenCount);
        }
    }

    JsonSize plus(JsonSize other) {
        return new JsonSize(byteCount + other.byteCount, tokenCount + other.tokenCount);
    }

    void requireWithinLimits() {
        if (byteCount + CHECKSUM_RESERVED_BYTES > BloomFormat.MAX_MEGABYTES * 1_000_000L) {
            throw new InvalidInputException(
                    "A demo’s file can have up to " + BloomFormat.MAX_MEGABYTES + " MB, and this would take "
                            + NumberFormats.formatCount(byteCount + CHECKSUM_RESERVED_BYTES) + " bytes.");
        }
        if (tokenCount > BloomReader.MAX_TOKENS) {
            throw new InvalidInputException("A demo’s file can have up to "
                    + NumberFormats.formatCount(BloomReader.MAX_TOKENS)
                    + " words, numbers and keys, and this would have " + NumberFormats.formatCount(tokenCount) + ".");
        }
    }
}
