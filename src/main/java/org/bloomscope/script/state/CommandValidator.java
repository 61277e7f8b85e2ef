package org.bloomscope.script.state;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.core.FilterKind;
import org.bloomscope.core.registry.FilterKindRegistry;

/** Rejects operations that a filter kind does not support, with the reason in the error message. */
public final class CommandValidator {
    private CommandValidator() {}

    public static void requireCombinable(FilterKind kind) {
        requireSupport(kind, FilterKind::getCombineRestriction, "cannot be combined with another");
    }

    public static void requireInitialArraySupport(FilterKind kind) {
        requireSupport(kind, FilterKind::getInitialArrayRestriction, "cannot start from a given array");
    }

    private static void requireSupport(
            FilterKind kind, Function<FilterKind, Optional<String>> findRejectionReason, String description) {
        findRejectionReason.apply(kind).ifPresent(reason -> {
            List<String> supportedKinds = FilterKindRegistry.ALL.stream()
                    .filter(other -> findRejectionReason.apply(other).isEmpty())
                    .map(FilterKind::getName)
                    .toList();
            throw new InvalidInputException(TextUtils.capitalize(TextUtils.withArticle(kind.getName())) + " filter "
                    + description + ": " + reason + ". The " + TextUtils.formatList(supportedKinds) + " kinds can.");
        });
    }
}
