package org.bloomscope.view.messages.course;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bloomscope.common.text.EnumNames;
import org.bloomscope.common.text.NamedConstant;
import org.bloomscope.common.text.Notation;
import org.bloomscope.common.text.TextResources;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.core.FilterKind;
import org.bloomscope.core.Trace;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.playback.PlaybackSnapshot;
import org.bloomscope.view.messages.filter.FilterMessages;
import org.bloomscope.view.registry.KindViews;

/**
 * The source listing of a kind's operations. Each kind's view has one resource per language, divided into sections by
 * lines such as "== add". A line may end in "@@" and tags that say when it runs: an event type, START, or the result
 * YES or NO.
 */
public record CodeListing(Map<String, List<Line>> sections) {
    private static final int BYTE_BITS = 8;
    private static final String MASKS = " masks";

    public enum Language implements NamedConstant {
        PSEUDOCODE("pseudocode"),
        JAVA("java"),
        PYTHON("python");

        private final String storedName;

        Language(String storedName) {
            this.storedName = storedName;
        }

        @Override
        public String getStoredName() {
            return storedName;
        }
    }

    public record Line(String code, Set<String> tags) {}

    public static CodeListing of(FilterKind kind, Language language, Notation notation) {
        Map<String, List<Line>> sections = new LinkedHashMap<>();
        List<Line> section = new ArrayList<>();
        for (String line : notation.applyToCode(TextResources.findText(
                                KindViews.of(kind).getClass(),
                                kind.getName() + "-" + EnumNames.format(language) + ".listing")
                        .orElse(""))
                .lines()
                .toList()) {
            if (line.startsWith("== ")) {
                section = new ArrayList<>();
                sections.put(line.substring("== ".length()), section);
            } else {
                String[] codeAndTags = line.split(" @@ ", 2);
                section.add(new Line(
                        codeAndTags[0].stripTrailing(),
                        codeAndTags.length == 1 ? Set.of() : Set.of(codeAndTags[1].split(" "))));
            }
        }
        return new CodeListing(sections);
    }

    /** Returns whether the listing has a variant that packs bits and uses masks. */
    public boolean hasMasks() {
        return sections.containsKey("add" + MASKS);
    }

    /** Returns the lines of the section "fields", "add", "check" or "remove", or an empty list if the kind lacks it. */
    public List<Line> getSection(String name, boolean masks) {
        return sections.getOrDefault(masks && hasMasks() ? name + MASKS : name, List.of());
    }

    /** Returns the name of the section that is executing at {@code snapshot}. */
    public static Optional<String> getActiveSection(PlaybackSnapshot snapshot) {
        Command command = snapshot.displayedStep().getCommand();
        return snapshot.getKey().map(_ -> switch (command) {
            case Command.Add _ -> "add";
            case Command.Check _ -> "check";
            default -> "remove";
        });
    }

    /** Returns the tag of the line that is executing at {@code snapshot}. */
    public static String getActiveTag(PlaybackSnapshot snapshot) {
        if (snapshot.isFinished()) {
            return snapshot.displayedStep()
                            .getResult()
                            .getTrace()
                            .filter(Trace::succeeded)
                            .isPresent()
                    ? "YES"
                    : "NO";
        }
        return KindViews.getMessages(snapshot).getActiveTag(snapshot);
    }

    /** Returns the current variable values, such as "key = “apple”, i = 1, pos = 23". */
    public static List<String> formatVariables(PlaybackSnapshot snapshot, boolean masks) {
        if (snapshot.getKey().isEmpty()) {
            return List.of("Add or check a key to run it.");
        }
        FilterMessages messages = KindViews.getMessages(snapshot);
        String variableList = Stream.concat(
                        Stream.of("key = " + TextUtils.quote(snapshot.getKey().get())),
                        messages.formatVariables(snapshot).stream())
                .collect(Collectors.joining(", "));
        OptionalLong cell = messages.getCurrentCell(snapshot);
        if (!masks || cell.isEmpty()) {
            return List.of(variableList);
        }
        // The first cell is the most significant bit, so that a mask matches its row on the board.
        String mask = Long.toBinaryString((1L << BYTE_BITS) | (1L << (BYTE_BITS - 1 - cell.getAsLong() % BYTE_BITS)))
                .substring(1);
        return List.of(variableList, "byte " + cell.getAsLong() / BYTE_BITS + ", mask " + mask);
    }
}
