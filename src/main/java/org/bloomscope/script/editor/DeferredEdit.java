package org.bloomscope.script.editor;

import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import org.bloomscope.common.text.InvalidInputException;

/**
 * A two-phase edit. The prepare phase replays steps on any thread without side effects, so it can fail or be canceled.
 * The runnable that it returns commits the edit or reports the error.
 *
 * @param prepare takes a listener for the completed fraction
 */
public record DeferredEdit(boolean isSlow, Function<DoubleConsumer, Runnable> prepare) {
    public static final DeferredEdit NONE = ofAction(() -> {});

    static DeferredEdit ofAction(Runnable action) {
        return new DeferredEdit(false, _ -> action);
    }

    public void apply() {
        prepare.apply(_ -> {}).run();
    }

    public DeferredEdit andThen(Runnable next) {
        return new DeferredEdit(isSlow, progress -> {
            Runnable first = prepare.apply(progress);
            return () -> {
                first.run();
                next.run();
            };
        });
    }

    /** Passes a validation error to {@code errorHandler} on the committing thread. */
    public DeferredEdit withErrorHandler(Consumer<InvalidInputException> errorHandler) {
        return new DeferredEdit(isSlow, progress -> {
            try {
                return prepare.apply(progress);
            } catch (InvalidInputException e) {
                return () -> errorHandler.accept(e);
            }
        });
    }

    /** Prepends {@code prefix} to the message of a validation error. */
    DeferredEdit withErrorPrefix(String prefix) {
        return withErrorHandler(error -> {
            throw new InvalidInputException(prefix + " " + error.getUserMessage());
        });
    }
}
