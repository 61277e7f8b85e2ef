package org.bloomscope.script.model;

import java.util.List;
import java.util.Optional;

/**
 * The scene that a step displays, with its inputs. Each input is the author's text, or empty for the default. Inputs
 * are parsed on display, so an invalid one does not prevent opening or saving a script.
 */
public sealed interface Scene {
    /** One scene of each type, with no inputs. */
    List<Scene> DEFAULTS = List.of(
            Board.DEFAULT,
            Slide.DEFAULT,
            Size.DEFAULT,
            Measure.DEFAULT,
            Practice.DEFAULT,
            NonMembers.DEFAULT,
            Memory.DEFAULT,
            Tuning.DEFAULT,
            CloseUp.DEFAULT,
            Derivation.DEFAULT,
            HalfFull.DEFAULT);

    /** A scene that embeds one of the application's screens. */
    sealed interface Screen extends Scene {}

    /** The filter's cells. The inputs configure the side panels. */
    record Board(Optional<String> hash, Optional<String> lines, Optional<String> language, Optional<String> masks)
            implements Scene {
        public static final Board DEFAULT =
                new Board(Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty());
    }

    /** The step's title, note and image, without the filter. */
    record Slide() implements Scene {
        public static final Slide DEFAULT = new Slide();
    }

    /** One view of the Size screen. */
    record Size(Sizing sizing, Optional<String> view, Optional<String> keyBytes) implements Screen {
        public static final Size DEFAULT = new Size(Sizing.DEFAULT, Optional.empty(), Optional.empty());
    }

    /** The result of an experiment on the Measure screen. */
    record Measure(Sizing sizing, Optional<String> study, Optional<String> seed) implements Screen {
        public static final Measure DEFAULT = new Measure(Sizing.DEFAULT, Optional.empty(), Optional.empty());
    }

    /** A simulation on the In practice screen. */
    record Practice(
            Optional<String> useCase,
            Optional<String> keys,
            Optional<String> absent,
            Optional<String> rate,
            Optional<String> lookup)
            implements Screen {
        public static final Practice DEFAULT =
                new Practice(Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty());
    }

    /** Non-members checked against the step's filter, optionally mixed with members. */
    record NonMembers(Optional<String> count, Optional<String> memberFraction, Optional<String> view) implements Scene {
        public static final NonMembers DEFAULT = new NonMembers(Optional.empty(), Optional.empty(), Optional.empty());
    }

    /** A hash set's memory use beside a filter's. */
    record Memory(Optional<String> keys, Optional<String> keyLength, Optional<String> rate) implements Scene {
        public static final Memory DEFAULT = new Memory(Optional.empty(), Optional.empty(), Optional.empty());
    }

    /**
     * Sliders over an array, with its fill ratio and false positive rate.
     *
     * @param plottedRange the range of slider values that is plotted from the start
     * @param target the value to which the slider is animated
     */
    record Tuning(
            Optional<String> bits,
            Optional<String> keys,
            Optional<String> hashes,
            Optional<String> slider,
            Optional<String> plottedRange,
            Optional<String> target)
            implements Scene {
        public static final Tuning DEFAULT = new Tuning(
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty());
    }

    /** The step's filter in its kind's interactive figure. Each kind reads only the inputs that it supports. */
    record CloseUp(Optional<String> view, Optional<String> add, Optional<String> check, Optional<String> evictFor)
            implements Scene {
        public static final CloseUp DEFAULT =
                new CloseUp(Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty());

        public CloseUp withView(String name) {
            return new CloseUp(Optional.of(name), add, check, evictFor);
        }

        public CloseUp withAdd(String text) {
            return new CloseUp(view, Optional.of(text), check, evictFor);
        }

        public CloseUp withCheck(String key) {
            return new CloseUp(view, add, Optional.of(key), evictFor);
        }

        public CloseUp withEvictFor(String key) {
            return new CloseUp(view, add, check, Optional.of(key));
        }
    }

    /** One line of the derivation of the false-positive rate, for the step's filter. */
    record Derivation(Optional<String> line, Optional<String> bit) implements Scene {
        public static final Derivation DEFAULT = new Derivation(Optional.empty(), Optional.empty());
    }

    /** One line of the derivation of the optimal hash count and the sizing formula. */
    record HalfFull(Optional<String> line, Optional<String> bits, Optional<String> keys, Optional<String> rate)
            implements Scene {
        public static final HalfFull DEFAULT =
                new HalfFull(Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty());
    }

    /** The inputs that {@link Size} and {@link Measure} share. */
    record Sizing(
            Optional<String> keys,
            Optional<String> bits,
            Optional<String> rate,
            Optional<String> hashes,
            Optional<String> kind) {
        public static final Sizing DEFAULT =
                new Sizing(Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty());
    }
}
