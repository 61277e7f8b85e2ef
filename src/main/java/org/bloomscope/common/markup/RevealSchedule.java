package org.bloomscope.common.markup;

import java.util.ArrayList;
import java.util.List;

/**
 * The click at which each line of an incrementally revealed text appears. Lines before the first list or display
 * formula are visible initially, and each row of a derivation takes one click.
 *
 * @param clicks the 0-based click at which each line starts to appear
 * @param lastClick the click at which the whole text is visible
 */
public record RevealSchedule(List<Integer> clicks, int lastClick) {
    /** A click count at which any text is fully visible. */
    public static final int ALL = Integer.MAX_VALUE;

    public static RevealSchedule of(List<Markup.Line> lines) {
        List<Integer> clicks = new ArrayList<>();
        boolean isPreamble = lines.stream().anyMatch(RevealSchedule::isListedOrDisplayed);
        int click = -1;
        for (Markup.Line line : lines) {
            isPreamble &= !isListedOrDisplayed(line);
            boolean continuesItem = line.depth() > 0 && line.marker().isEmpty() && !line.displayed();
            boolean isBlank = line.spans().isEmpty() && line.marker().isEmpty();
            click = isPreamble || continuesItem || isBlank ? Math.max(0, click) : click + 1;
            clicks.add(click);
            if (line.displayed()) {
                click += TexParser.parse(line.spans().getFirst().text())
                        .toTable()
                        .map(table -> Math.max(0, table.rows().size() - 1))
                        .orElse(0);
            }
        }
        return new RevealSchedule(List.copyOf(clicks), Math.max(0, click));
    }

    private static boolean isListedOrDisplayed(Markup.Line line) {
        return line.displayed() || !line.marker().isEmpty();
    }
}
