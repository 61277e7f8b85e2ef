package org.bloomscope.lesson.viewmodel;

import java.util.List;
import java.util.Optional;
import org.bloomscope.common.markup.SymbolMapping;
import org.bloomscope.common.text.NamedConstant;

/**
 * A question on the card. Its text and option texts are in markup.
 *
 * @param isPending whether it can still be answered
 * @param inputHint the input instructions, present if a response can be typed
 * @param response the response that the learner has typed or selected
 * @param acceptsCells whether a click on the board answers it
 */
public record QuestionViewModel(
        String text,
        boolean isPending,
        List<Option> options,
        Optional<String> inputHint,
        String response,
        boolean acceptsCells) {

    public enum OptionStyle implements NamedConstant {
        PLAIN("plain"),
        /** The correct choice, once the answer is revealed. */
        CORRECT("right"),
        /** An incorrect choice that the learner selected. */
        INCORRECT("mistaken");

        private final String storedName;

        OptionStyle(String storedName) {
            this.storedName = storedName;
        }

        @Override
        public String getStoredName() {
            return storedName;
        }
    }

    /**
     * A choice. {@code response} is what selecting it submits, in the symbols of the file. {@code key} is its number
     * key, or empty.
     */
    public record Option(String text, String response, String key, boolean selected, OptionStyle style) {}

    public QuestionViewModel withoutText() {
        return new QuestionViewModel("", isPending, options, inputHint, response, acceptsCells);
    }

    /** Returns this question with only the choices that are marked as correct or incorrect. */
    public QuestionViewModel withoutPlainOptions() {
        List<Option> markedOptions = options.stream()
                .filter(option -> option.style() != OptionStyle.PLAIN)
                .toList();
        return new QuestionViewModel(text, isPending, markedOptions, inputHint, response, acceptsCells);
    }

    /** Returns this question with its correct choice in the plain style. */
    public QuestionViewModel withoutCorrectMark() {
        List<Option> unmarkedOptions = options.stream()
                .map(option -> option.style() == OptionStyle.CORRECT
                        ? new Option(
                                option.text(), option.response(), option.key(), option.selected(), OptionStyle.PLAIN)
                        : option)
                .toList();
        return new QuestionViewModel(text, isPending, unmarkedOptions, inputHint, response, acceptsCells);
    }

    QuestionViewModel mapSymbols(SymbolMapping mapping) {
        List<Option> mappedOptions = options.stream()
                .map(option -> new Option(
                        mapping.mapMarkup(option.text()),
                        option.response(),
                        option.key(),
                        option.selected(),
                        option.style()))
                .toList();
        return new QuestionViewModel(
                mapping.mapMarkup(text), isPending, mappedOptions, inputHint, response, acceptsCells);
    }
}
