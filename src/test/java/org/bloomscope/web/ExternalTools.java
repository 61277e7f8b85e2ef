package org.bloomscope.web;

import java.util.List;
import org.junit.jupiter.api.Assumptions;

/** Decides whether a test fails or is skipped when a browser, a driver or an npm package is missing. */
final class ExternalTools {
    private static final String REQUIRED_TOOLS_PROPERTY = "requiredTools";

    private ExternalTools() {}

    /** Fails the test if the comma-separated system property {@code requiredTools} lists {@code tool}, or else skips it. */
    static void reportMissing(String tool, String message) {
        String requiredTools = System.getProperty(REQUIRED_TOOLS_PROPERTY, "");
        if (List.of(requiredTools.split(",", -1)).contains(tool)) {
            throw new AssertionError(
                    message + " " + REQUIRED_TOOLS_PROPERTY + "=" + requiredTools + " forbids skipping.");
        }
        System.out.println("Skipping tests. " + message);
        Assumptions.abort(message);
    }
}
