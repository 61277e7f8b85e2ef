package org.bloomscope.view.messages.course;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.bloomscope.script.playback.PlaybackSnapshot;

/** Selects the visible sections of a listing at a snapshot, and highlights the executing lines. */
public final class CodeHighlight {
    /** One line of code. A line with {@code startsSection} has extra space above it. */
    public record Line(String code, boolean startsSection, boolean running) {}

    private CodeHighlight() {}

    /**
     * Returns the lines to show. With {@code brief}, as in a lesson, only the fields and the executing operation are
     * included. The remove section is included only while it executes.
     */
    public static List<Line> createLines(CodeListing listing, PlaybackSnapshot snapshot, boolean masks, boolean brief) {
        Optional<String> running = CodeListing.getActiveSection(snapshot);
        List<String> sections = running.filter(name -> brief || name.equals("remove"))
                .map(name -> List.of("fields", name))
                .orElse(List.of("fields", "add", "check"));
        List<Line> lines = new ArrayList<>();
        for (String section : sections) {
            int first = lines.size();
            for (CodeListing.Line line : listing.getSection(section, masks)) {
                lines.add(new Line(
                        line.code(),
                        first > 0 && first == lines.size(),
                        running.equals(Optional.of(section))
                                && line.tags().contains(CodeListing.getActiveTag(snapshot))));
            }
        }
        return lines;
    }
}
