package org.bloomscope.common.text;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Formats and parses the stored names of enum constants, as used on the command line and in files. */
public final class EnumNames {
    private EnumNames() {}

    public static String format(NamedConstant value) {
        return value.getStoredName();
    }

    public static <E extends Enum<E> & NamedConstant> E parse(Class<E> choices, String fieldName, String input) {
        return parse(List.of(choices.getEnumConstants()), EnumNames::format, fieldName, input);
    }

    public static <T> T parse(List<T> choices, Function<T, String> nameFunction, String fieldName, String input) {
        return choices.stream()
                .filter(value -> nameFunction.apply(value).equalsIgnoreCase(TextUtils.trim(input)))
                .findFirst()
                .orElseThrow(() ->
                        new InvalidInputException(TextUtils.quote(input) + " is not a " + fieldName + ". Use one of: "
                                + choices.stream().map(nameFunction).collect(Collectors.joining(", ")) + "."));
    }
}
