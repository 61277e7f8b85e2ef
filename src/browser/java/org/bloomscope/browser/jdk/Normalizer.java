package org.bloomscope.browser.jdk;

import org.teavm.jso.JSBody;

/** A substitute for {@code java.text.Normalizer} backed by the browser's {@code String.normalize}. */
public final class Normalizer {
    public enum Form {
        NFD,
        NFC,
        NFKD,
        NFKC
    }

    private Normalizer() {}

    public static String normalize(CharSequence text, Form form) {
        return jsNormalize(text.toString(), form.name());
    }

    @JSBody(
            params = {"text", "form"},
            script = "return text.normalize(form);")
    private static native String jsNormalize(String text, String form);
}
