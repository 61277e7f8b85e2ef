package org.bloomscope.browser;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSString;

/**
 * Parses JSON with {@code JSON.parse} into the same tree of maps, lists and scalars that Jackson produces on the JVM.
 */
final class JsonTreeParser {
    /**
     * Matches a JSON scalar or key. Each is passed through {@code JSON.parse} as a tagged string, because that function
     * would round 64-bit seeds and reorder numeric keys.
     */
    private static final Pattern SCALAR = Pattern.compile("\"[^\"\\\\]*(?:\\\\.[^\"\\\\]*)*\"|[-+.\\w]+");

    private JsonTreeParser() {}

    static @Nullable Object parse(String json) {
        return toJavaValue(jsParse(SCALAR.matcher(json)
                .replaceAll(match -> match.group().startsWith("\"")
                        ? "\"'" + Matcher.quoteReplacement(match.group().substring(1))
                        : "\"$0\"")));
    }

    private static @Nullable Object toJavaValue(JSObject value) {
        if (JSObjects.typeOf(value).equals("string")) {
            return parseScalar(((JSString) value).stringValue());
        }
        if (JSArray.isArray(value)) {
            List<@Nullable Object> items = new ArrayList<>();
            for (int index = 0; index < ((JSArray<?>) value).getLength(); index++) {
                items.add(toJavaValue(getProperty(value, Integer.toString(index))));
            }
            return items;
        }
        Map<String, @Nullable Object> members = new LinkedHashMap<>();
        for (String key : JSObjects.getOwnPropertyNames(value)) {
            members.put(key.substring(1), toJavaValue(getProperty(value, key)));
        }
        return members;
    }

    private static @Nullable Object parseScalar(String tagged) {
        if (tagged.startsWith("'")) {
            return tagged.substring(1);
        }
        if (tagged.matches("-?[0-9]+")) {
            long integer = Long.parseLong(tagged);
            return integer == (int) integer ? (Object) (int) integer : (Object) integer;
        }
        return switch (tagged) {
            case "null" -> null;
            case "true", "false" -> Boolean.valueOf(tagged);
            default -> Double.valueOf(tagged);
        };
    }

    @JSBody(params = "json", script = "return JSON.parse(json);")
    private static native JSObject jsParse(String json);

    @JSBody(
            params = {"parent", "key"},
            script = "return parent[key];")
    private static native JSObject getProperty(JSObject parent, String key);
}
