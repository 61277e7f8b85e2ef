package org.bloomscope.io.script;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.TextUtils;
import org.jspecify.annotations.Nullable;

/** Type-checked access to the fields of one JSON object. */
public final class JsonFields {
    private final Map<?, ?> object;
    private final Set<String> knownKeys = new LinkedHashSet<>();

    public JsonFields(@Nullable Object tree) {
        if (!(tree instanceof Map<?, ?> map)) {
            throw new InvalidInputException(
                    "It is damaged, or not a Bloomscope file: a JSON object in { } is missing.");
        }
        object = map;
    }

    public boolean has(String key) {
        knownKeys.add(key);
        return object.get(key) != null;
    }

    public String getString(String key) {
        return (String) getValidated(key, String.class::isInstance, "text in quotes");
    }

    public String getString(String key, String defaultValue) {
        return has(key) ? getString(key) : defaultValue;
    }

    long getLong(String key) {
        return ((Number)
                        getValidated(key, value -> value instanceof Integer || value instanceof Long, "a whole number"))
                .longValue();
    }

    public int getInt(String key) {
        return ((Number) getValidated(
                        key,
                        value -> value instanceof Number number && number.intValue() == number.doubleValue(),
                        "a small whole number"))
                .intValue();
    }

    double getFraction(String key) {
        return ((Number) getValidated(
                        key,
                        value -> value instanceof Number number
                                && number.doubleValue() >= 0
                                && number.doubleValue() <= 1,
                        "a number from 0 to 1"))
                .doubleValue();
    }

    public boolean getBoolean(String key) {
        return has(key) && (Boolean) getValidated(key, Boolean.class::isInstance, "true or false");
    }

    public JsonFields getObject(String key) {
        return new JsonFields(getValidated(key, Map.class::isInstance, "an object in { }"));
    }

    public List<?> getList(String key) {
        return (List<?>) getValidated(key, List.class::isInstance, "a list in [ ]");
    }

    List<String> getStringList(String key) {
        return getTypedList(key, String.class, "a list of strings in quotes");
    }

    public List<Integer> getIntList(String key) {
        return getTypedList(key, Integer.class, "a list of whole numbers");
    }

    List<String> getNames() {
        return object.keySet().stream().map(String::valueOf).toList();
    }

    /** Rejects unknown keys, since the value of a misspelled key would be silently lost. */
    public void rejectUnknownFields() {
        getNames().forEach(key -> {
            if (!knownKeys.contains(key)) {
                throw new InvalidInputException(
                        TextUtils.quote(key) + " is not a key here. Use: " + String.join(", ", knownKeys) + ".");
            }
        });
    }

    private <T> List<T> getTypedList(String key, Class<T> type, String expected) {
        List<?> list = (List<?>) getValidated(
                key, value -> value instanceof List<?> items && items.stream().allMatch(type::isInstance), expected);
        return list.stream().map(type::cast).toList();
    }

    private Object getValidated(String key, Predicate<Object> validator, String expected) {
        Object value = object.get(key);
        if (!has(key) || value == null || !validator.test(value)) {
            throw new InvalidInputException(
                    TextUtils.quote(key) + " " + (has(key) ? "must be " : "is missing. It must be ") + expected + ".");
        }
        return value;
    }
}
